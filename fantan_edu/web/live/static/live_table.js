// A table whose scenes come down a socket.

import { keepLine } from "./line.js";
import { mountTable } from "./table.js";

/**
 * Each connection has a table of its own, since a new server numbers its pictures afresh.
 * @param {HTMLElement} frame @param {() => string} path
 * @param {() => void} shown @param {(code: number) => void} lost
 */
export function mountLiveTable(frame, path, shown, lost) {
  /** @type {ReturnType<typeof mountTable> | undefined} */
  let table;
  keepLine(path, {
    opened(send) {
      table?.close();
      table = mountTable(frame, send);
    },
    heard(scene) {
      table?.show(scene);
      shown();
    },
    lost,
  });
}
