// A chart on a lesson's page. Its controls choose a frame, which a server draws or the site has.

/** @typedef {{image?: string, alt?: string, problem?: string}} Frame */

/** Each control's label, the index of its choice among all that the chart has, and its name.
 * @param {HTMLElement} chart @returns {{label: string, index: number, value: string}[]} */
function readControls(chart) {
  return [...chart.querySelectorAll(".ft-setting")].map((setting) => {
    const input = /** @type {any} */ (setting.querySelector("input, select"));
    const position =
      input.selectedIndex ?? Number(input.type === "range" ? input.value : input.checked);
    const [index, value] = JSON.parse(setting.getAttribute("data-choices") ?? "")[position];
    setting.querySelector("b")?.replaceChildren(value);
    if (input.type === "range") input.setAttribute("aria-valuetext", value);
    return { label: setting.querySelector("label")?.textContent ?? "", index, value };
  });
}

/** @param {string} address @returns {Promise<Frame>} */
const fetchFrame = async (address) => (await fetch(address, { mode: "no-cors" })).json();

/** @param {HTMLElement} chart @param {Frame[] | undefined} frames @param {string} values */
function showFrames(chart, frames, values) {
  const [pictures, problem, failed] = [...chart.children].slice(1);
  const [first] = frames ?? [];
  failed.toggleAttribute("hidden", Boolean(first));
  problem.textContent = first?.problem ?? "";
  // The last picture keeps its room, so that the controls do not move under a finger.
  pictures.toggleAttribute("data-stale", !first?.image);
  if (!frames || !first?.image) return;
  for (const [at, { image }] of frames.entries()) {
    const picture = pictures.children[at] ?? pictures.appendChild(new Image());
    Object.assign(picture, { src: image, alt: "" });
  }
  pictures.setAttribute("aria-label", frames.length > 1 ? values : (first.alt ?? ""));
}

/** Bring a chart's picture up to date with its controls. It asks for one frame at a time.
 * @param {HTMLElement} chart @param {string} root */
export async function drawChart(chart, root) {
  const controls = readControls(chart);
  const indexes = controls.map(({ index }) => index);
  const name = `frame${indexes.map((index) => `-${index}`).join("")}`;
  if (chart.dataset.frame === name || chart.hasAttribute("aria-busy")) return;
  // In a chart of layers, each control has a frame in which the others are at their first choice.
  const layer = (/** @type {number} */ own) =>
    `frame${indexes.map((index, at) => `-${at === own ? index : 0}`).join("")}`;
  const names = "layers" in chart.dataset ? indexes.map((_, own) => layer(own)) : [name];
  chart.setAttribute("aria-busy", "true");
  const frames = await Promise.all(
    names.map((each) => fetchFrame(`${root}${chart.dataset.frames}/${each}.json`)),
  ).catch(() => undefined);
  chart.removeAttribute("aria-busy");
  chart.dataset.frame = frames ? name : "";
  showFrames(chart, frames, controls.map(({ label, value }) => `${label} ${value}`).join(", "));
  const moved = String(readControls(chart).map(({ index }) => index)) !== String(indexes);
  if (moved) drawChart(chart, root);
}

/** @param {HTMLElement} text @param {string} root */
export function watchCharts(text, root) {
  /** @param {Element} part */
  const redraw = (part) => {
    const chart = part.closest(".ft-chart");
    if (chart instanceof HTMLElement) drawChart(chart, root);
  };
  text.addEventListener("input", ({ target }) => redraw(/** @type {Element} */ (target)));
  text.addEventListener("click", ({ target }) => {
    const button = /** @type {Element} */ (target).closest("[data-by]");
    const slider = button?.parentElement?.querySelector("input");
    if (!button || !slider) return;
    slider.stepUp(Number(button.getAttribute("data-by")));
    redraw(slider);
  });
}
