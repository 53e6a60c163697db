// Points every link to a PDF at the chosen paper and language, and remembers the choices.

const USES_LETTER = /-(US|CA|MX|PR|PH|CL|CO|VE|CR|GT|DO|PA|SV)$/i;
const choices = /** @type {HTMLElement} */ (document.getElementById("paper-choices"));
const [paper, language] = choices.querySelectorAll("select");

function pointLinks() {
  for (const link of document.querySelectorAll("[data-pdf]")) {
    const name = link.getAttribute("data-pdf");
    // The observation grid is the teacher's, and is in English alone.
    const folder = name?.startsWith("observation-grid-") ? "" : language.value;
    link.setAttribute("href", `${choices.dataset.folder}${paper.value}/${folder}${name}.pdf`);
  }
}

if (USES_LETTER.test(navigator.language)) paper.value = "letter";
for (const select of [paper, language]) {
  const key = `fantan-${select.id}`;
  select.addEventListener("change", pointLinks);
  try {
    const kept = localStorage.getItem(key);
    if ([...select.options].some((option) => option.value === kept)) select.value = kept ?? "";
    select.addEventListener("change", () => localStorage.setItem(key, select.value));
  } catch {
    // Storage is blocked, so the choice lasts for this page alone.
  }
}
addEventListener("pageshow", pointLinks);
pointLinks();
