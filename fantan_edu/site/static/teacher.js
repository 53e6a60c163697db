// The teacher's pages: making a link, and this device's report.

/** @typedef {(request: object) => Promise<any>} Ask */

/** @param {string} id @returns {any} */
export const byId = (id) => document.getElementById(id);

/** @param {Ask} ask */
export function watchLinkForm(ask) {
  const form = byId("link-form");
  form.addEventListener("submit", async (/** @type {Event} */ event) => {
    event.preventDefault();
    const chosen = new FormData(form);
    const fields = new URLSearchParams({ station: chosen.getAll("station").join(",") });
    for (const name of ["play", "level", "lang", "code", "cards"]) {
      fields.set(name, String(chosen.get(name)).trim());
    }
    const base = location.href.split("#")[0];
    const link = await ask({
      ask: "link",
      fragment: `${fields}`,
      base,
      same_deal: chosen.has("same"),
    });
    byId("link-problem").textContent = link.problem ?? "";
    byId("link-problem").hidden = !link.problem;
    byId("link-made").hidden = Boolean(link.problem);
    if (link.problem) return;
    byId("link-qr").src = link.qr;
    Object.assign(byId("link-address"), { href: link.address, textContent: link.address });
    byId("link-local").hidden = !["localhost", "127.0.0.1"].includes(location.hostname);
    await byId("link-qr").decode(); // until then it has no height to scroll to
    byId("link-made").scrollIntoView();
  });
}

/** @param {{html: string, file: string}} report */
export function showReport({ html, file }) {
  // Python has escaped every name in this.
  byId("report-body").innerHTML = html;
  const save = byId("report-save");
  URL.revokeObjectURL(save.href);
  save.href = URL.createObjectURL(new Blob([file], { type: "application/octet-stream" }));
  save.download = `fantan-progress-${Date.now()}.jsonl`;
  save.hidden = !file;
}

/** @param {Ask} ask */
export function watchReport(ask) {
  const button = byId("report-forget");
  button.addEventListener("click", async () => {
    if (confirm(button.dataset.question)) showReport(await ask({ ask: "forget" }));
  });
}
