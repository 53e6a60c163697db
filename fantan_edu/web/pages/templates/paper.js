// Points the Print button at the paper that the teacher's country uses.

const USES_LETTER = /-(US|CA|MX|PR|PH|CL|CO|VE|CR|GT|DO|PA|SV)$/i;
const [print, letter] = ["print", "letter"].map((id) => document.getElementById(id));
if (USES_LETTER.test(navigator.language)) {
  print?.setAttribute("href", letter?.getAttribute("href") ?? "");
}
