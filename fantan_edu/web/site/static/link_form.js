// The teacher's page for making a link.

import { byId } from "./dom.js";

/** No tablet can open an address like this one. */
export const isLocal = () => ["localhost", "127.0.0.1"].includes(location.hostname);

/** @param {import("./dom.js").Ask} ask */
export function watchLinkForm(ask) {
  const form = byId("link-form");
  let changes = 0;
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
