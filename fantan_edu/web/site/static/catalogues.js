// Fetches a language's catalogue for the site's Python.

const PATIENCE_MS = 20000;

/** @type {Map<string, Promise<Uint8Array | undefined>>} */
const fetched = new Map();

/** @param {string} language */
async function download(language) {
  const address = new URL(`catalogue-${language}.bin`, import.meta.url);
  const { body } = await fetch(address, { signal: AbortSignal.timeout(PATIENCE_MS) });
  const plain = body?.pipeThrough(new DecompressionStream("gzip"));
  return plain && new Uint8Array(await new Response(plain).arrayBuffer());
}

/** A compiled catalogue, or nothing if it cannot be had. Each is asked for once.
 * @param {string} language */
export function fetchCatalogue(language) {
  const coming = fetched.get(language) ?? download(language).catch(() => undefined);
  fetched.set(language, coming);
  return coming;
}
