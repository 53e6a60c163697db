// Files on their way to the report, and from it.

/** @param {File} file @returns {Promise<string | null>} its bytes in base64, if it can be read */
export function readBase64(file) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => resolve(null);
    reader.readAsDataURL(file);
  });
}

/** Files as Python takes them. One that is past a limit is only named.
 * @param {File[]} chosen @param {HTMLElement} picker the input, which holds the limits */
export async function readFiles(chosen, picker) {
  const files = [];
  let room = Number(picker.dataset.mostAtOnce);
  for (const file of chosen) {
    const fits = file.size <= Math.min(room, Number(picker.dataset.mostEach));
    if (fits) room -= file.size;
    const content = fits ? await readBase64(file) : null;
    files.push({ name: file.name, size: file.size, content, no_room: !fits });
  }
  return files;
}

let lastSaved = "";

/** @param {{name: string, content: string}} file whose content is in base64 */
export function saveFile({ name, content }) {
  const text = atob(content);
  const bytes = new Uint8Array(text.length).map((_, at) => text.charCodeAt(at));
  URL.revokeObjectURL(lastSaved);
  lastSaved = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href: lastSaved, download: name }).click();
}
