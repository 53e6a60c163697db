// A socket that comes back by itself. Nothing is ever sent again, so no tap can count twice.

const SILENCE_MS = 12000;
const REDIAL_MS = 1000;
const REFUSED_REDIAL_MS = 4000;
const FIRST_REFUSAL = 1009;
/** The closing code which says that another tab has this one's place. */
export const REPLACED = 4004;

/**
 * @typedef {object} Listener
 * @property {(send: (message: object) => void) => void} opened
 * @property {(message: any) => void} heard
 * @property {(code: number) => void} lost with the socket's closing code, or 0
 */

/** @param {() => string} path @param {Listener} listener */
export function keepConnected(path, { opened, heard, lost }) {
  /** @type {WebSocket | undefined} */
  let socket;
  let timer = 0;
  let heardAt = 0;

  /** @param {number} code */
  function drop(code) {
    const old = socket;
    socket = undefined;
    old?.close();
    lost(code);
    clearTimeout(timer);
    const wait = code >= FIRST_REFUSAL ? REFUSED_REDIAL_MS : REDIAL_MS;
    timer = setTimeout(dial, code === REPLACED ? 0 : wait * (0.5 + Math.random()));
  }

  // The server says something every few seconds. Lost Wi-Fi closes nothing, and is only silent.
  function expectMore() {
    heardAt = Date.now();
    clearTimeout(timer);
    timer = setTimeout(() => drop(0), SILENCE_MS);
  }

  function dial() {
    const own = new WebSocket(new URL(path(), location.href).href.replace(/^http/, "ws"));
    socket = own;
    expectMore();
    own.onopen = () => {
      if (own === socket) opened((message) => own === socket && own.send(JSON.stringify(message)));
    };
    own.onmessage = ({ data }) => {
      if (own !== socket) return;
      expectMore();
      if (data !== "{}") heard(JSON.parse(data));
    };
    own.onclose = ({ code }) => own === socket && drop(code);
  }

  // A sleeping tablet's timers stand still.
  document.addEventListener("visibilitychange", () => {
    if (socket && Date.now() - heardAt > SILENCE_MS) drop(0);
  });
  addEventListener("offline", () => socket && drop(0));
  dial();
}
