// The report page: files and buttons go to Python, and what it answers is shown.

import { byId } from "./dom.js";

/** @typedef {import("./dom.js").Ask} Ask */

/** @param {File} file @returns {Promise<string | null>} its bytes in base64, if it can be read */
function readBase64(file) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => resolve(null);
    reader.readAsDataURL(file);
  });
}

/** Files as Python takes them. @param {File[]} chosen @param {number} mostBytes */
export async function readFiles(chosen, mostBytes) {
  const files = [];
  for (const file of chosen) {
    const content = file.size > mostBytes ? null : await readBase64(file);
    files.push({ name: file.name, size: file.size, content });
  }
  return files;
}

/** @param {any} report */
function show(report) {
  // Python has escaped every name in these two.
  byId("report-body").innerHTML = report.html;
  byId("report-listing").innerHTML = report.question;
  byId("report-question").hidden = !report.question;
  byId("report-delete").hidden = !report.deletable;
  byId("report-message").textContent = report.message;
  byId("report-message").hidden = !report.message;

  const who = byId("report-who");
  const chosen = report.names.includes(who.value) ? who.value : "";
  const names = report.names.map((/** @type {string} */ name) => new Option(name, name));
  who.replaceChildren(who.options[0], ...names);
  who.value = chosen;
  byId("report-changes").hidden = !chosen;
  byId("report-name").value = chosen;
  const others = report.names.filter((/** @type {string} */ name) => name !== chosen);
  byId("report-other").replaceChildren(...others.map((/** @type {string} */ n) => new Option(n)));
  byId("report-joining").hidden = !others.length;
  byId("report-part").hidden = !report.joined.length;
  const counts = Array.from({ length: report.most_groups }, (_, n) => new Option(`${n + 1}`));
  byId("report-groups").replaceChildren(...counts);
  byId("report-groups").value = report.groups;

  const save = byId("report-save");
  URL.revokeObjectURL(save.href);
  save.href = URL.createObjectURL(new Blob([report.file], { type: "application/octet-stream" }));
  save.download = `fantan-progress-${Date.now()}.jsonl`;
  save.hidden = !report.file;
}

/** @param {Ask} ask @returns {() => Promise<void>} what brings the page up to date */
export function watchReport(ask) {
  let mostBytes = Promise.resolve(0);

  /** @param {object} [more] */
  async function refresh(more) {
    const [learner, groups] = [byId("report-who").value, Number(byId("report-groups").value)];
    const answer = ask({ ask: "report", learner, groups, ...more });
    const known = mostBytes;
    mostBytes = answer.then((report) => report?.most_bytes ?? known);
    byId("report-busy").hidden = false;
    const report = await answer;
    if (report) show(report); // there is none if a server has stopped
    byId("report-busy").hidden = true;
  }

  /** @param {File[]} chosen */
  async function add(chosen) {
    await refresh({ files: await readFiles(chosen, await mostBytes) });
  }

  const picker = byId("report-files");
  byId("report-add").addEventListener("click", () => picker.click());
  picker.addEventListener("change", () => {
    add([...picker.files]);
    picker.value = "";
  });
  addEventListener("dragover", (event) => {
    if (!byId("report").hidden) event.preventDefault();
  });
  addEventListener("drop", (event) => {
    if (byId("report").hidden) return;
    event.preventDefault();
    add([...(event.dataTransfer?.files ?? [])]);
  });
  byId("report-who").addEventListener("change", () => refresh());
  byId("report-groups").addEventListener("change", () => refresh());
  for (const button of byId("report").querySelectorAll("[data-action]")) {
    const { action, field } = button.dataset;
    button.addEventListener("click", () =>
      refresh({ action, other: (field ? byId(field) : button).value }),
    );
  }
  return () => refresh();
}
