// The anywidget: holds the report's page in a frame, and passes its requests to the kernel.

// Jupyter closes a kernel's socket if one message is over 10 MB.
const PIECE_LENGTH = 1_000_000;

/** Each piece has to be valid text by itself, so none may end with half a character.
 * @param {object} request */
const asAscii = (request) =>
  JSON.stringify(request).replace(
    /[\u0080-\uffff]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );

/** @param {{model: any, el: HTMLElement, host: any}} view */
async function render({ model, el, host }) {
  // Answers come by way of a plain widget; relayed.py says why.
  const relay = await host.getModel(model.get("_relay_name"));
  /** @type {Map<string, (answer: any) => void>} */
  const waiting = new Map();

  /** @param {{id: string, answer: any}} message */
  function receive({ id, answer }) {
    waiting.get(id)?.(answer);
    waiting.delete(id);
  }

  /** A restarted kernel will never answer what it was asked, and sending to it fails. */
  function giveUp() {
    for (const id of waiting.keys()) receive({ id, answer: undefined });
  }

  /** @type {import("./dom.js").Ask} */
  function ask(request) {
    // Every view of this widget hears every answer.
    const [id, text] = [crypto.getRandomValues(new Uint32Array(2)).join(), asAscii(request)];
    return new Promise((resolve) => {
      waiting.set(id, resolve);
      for (let at = 0; at < text.length; at += PIECE_LENGTH) {
        const end = at + PIECE_LENGTH;
        model.send({ id, piece: text.slice(at, end), last: end >= text.length });
      }
    });
  }

  relay.on("msg:custom", receive);
  relay.on("comm_live_update", giveUp);
  const frame = document.createElement("iframe");
  Object.assign(frame, { title: "Progress report", srcdoc: model.get("_html"), ask });
  frame.style.cssText = "display:block;width:100%;border:0;border-radius:12px";
  el.append(frame);
  return () => {
    relay.off("msg:custom", receive);
    relay.off("comm_live_update", giveUp);
  };
}

export default { render };
