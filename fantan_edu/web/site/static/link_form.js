// The teacher's page for making a link.

import { byId } from "./dom.js";
import { recallTab } from "./tab.js";

const MAT = "mat";

/** No tablet can open an address like this one. */
export const isLocal = () => ["localhost", "127.0.0.1"].includes(location.hostname);

/**
 * For the mat, the form has its text in place of a game's deck. That begins as the mat that was
 * last on show, or else as the one that this device has kept.
 * @param {any} form @param {import("./dom.js").Ask} ask
 */
function watchMat(form, ask) {
  const { play, cards, arrangement } = form.elements;
  async function follow() {
    byId("link-mat").hidden = play.value !== MAT;
    cards.closest("label").hidden = play.value === MAT;
    if (play.value !== MAT || arrangement.value) return;
    const kept = await ask({ ask: "mat", tab: recallTab() });
    if (!arrangement.value) fill(kept.cards);
  }
  /** @param {string} text */
  function fill(text) {
    arrangement.value = text;
    arrangement.dispatchEvent(new Event("input", { bubbles: true }));
  }
  play.addEventListener("change", follow);
  // A browser may put back the form's choices after a reload.
  addEventListener("pageshow", follow);
  addEventListener("hashchange", async (event) => {
    const fragment = new URL(event.oldURL).hash.slice(1);
    if (new URLSearchParams(fragment).get("play") !== MAT) return;
    fill((await ask({ ask: "mat", fragment })).cards ?? "");
  });
}

/** @param {import("./dom.js").Ask} ask */
export function watchLinkForm(ask) {
  const form = byId("link-form");
  let changes = 0;
  watchMat(form, ask);
  // A QR code for the earlier choices would send the class to the wrong place.
  form.addEventListener("input", () => {
    changes++;
    byId("link-made").hidden = true;
    byId("link-problem").hidden = true;
  });
  form.addEventListener("submit", async (/** @type {Event} */ event) => {
    event.preventDefault();
    const changesThen = changes;
    const chosen = new FormData(form);
    const fields = new URLSearchParams();
    for (const name of ["play", "level", "lang", "code", "cards", "station", "house"]) {
      fields.set(name, chosen.getAll(name).join(",").trim());
    }
    if (chosen.get("play") === MAT) fields.set("cards", `${chosen.get("arrangement")}`.trim());
    const base = location.href.split("#")[0];
    const link = await ask({
      ask: "link",
      fragment: `${fields}`,
      base,
      same_deal: chosen.has("same"),
    });
    if (changes !== changesThen) return;
    byId("link-problem").textContent = link.problem ?? "";
    byId("link-problem").hidden = !link.problem;
    byId("link-made").hidden = Boolean(link.problem);
    if (link.problem) return;
    byId("link-qr").src = link.qr;
    Object.assign(byId("link-address"), { href: link.address, textContent: link.address });
    byId("link-local").hidden = !isLocal();
    await byId("link-qr").decode(); // until then it has no height to scroll to
    byId("link-made").scrollIntoView();
  });
}
