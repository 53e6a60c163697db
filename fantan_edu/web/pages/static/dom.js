// What the grown-ups' pages share.

/** Puts a request to Python, wherever that runs. @typedef {(request: object) => Promise<any>} Ask */

/** @param {string} id @returns {any} */
export const byId = (id) => document.getElementById(id);
