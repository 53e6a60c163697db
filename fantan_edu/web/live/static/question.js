// The question that comes before one of the teacher's actions interrupts something.

/** It opens over any other dialog, so that saying no loses nothing that she has chosen there.
 * @param {string} html a form with the method "dialog" @returns {Promise<boolean>} */
export function agrees(html) {
  const dialog = document.createElement("dialog");
  dialog.id = "question";
  dialog.setAttribute("role", "alertdialog");
  dialog.setAttribute("aria-labelledby", "question-title");
  dialog.setAttribute("aria-describedby", "question-text");
  dialog.innerHTML = html;
  document.getElementById(dialog.id)?.remove();
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue === "yes");
    });
  });
}
