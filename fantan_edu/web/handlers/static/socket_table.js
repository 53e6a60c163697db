// A table whose scenes come down a socket.

import { keepConnected } from "./connection.js";
import { mountTable } from "./table.js";

/**
 * Each connection has a table of its own, since a new server numbers its pictures afresh.
 * @param {HTMLElement} frame
 * @param {string} root the address under which the lessons' files are
 * @param {() => string} path the socket's
 * @param {{shown?: (scene: any, send: (event: object) => void) => void,
 *   lost?: (code: number) => void}} listener
 */
export function mountSocketTable(frame, root, path, { shown, lost }) {
  /** @type {ReturnType<typeof mountTable> | undefined} */
  let table;
  /** @type {(event: object) => void} */
  let sendNow = () => {};
  keepConnected(path, {
    opened(send) {
      sendNow = send;
      table?.close();
      table = mountTable(frame, send, root);
    },
    heard(scene) {
      table?.show(scene);
      shown?.(scene, sendNow);
    },
    lost: (code) => lost?.(code),
  });
}
