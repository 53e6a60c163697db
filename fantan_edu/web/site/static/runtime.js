// Fetches and starts Pyodide, whatever types the host gives its files and whatever it compresses.

/** @param {import("./python.js").News} news */
export const tell = (news) => postMessage(news);

const PYTHONPATH = "/python";

/** The names of the files that are still on their way. @type {Set<string>} */
const awaited = new Set();
let received = 0;

const tellProgress = () => tell({ received, awaited: [...awaited][0] });

/** @param {any} error @param {string} [cause] unless the browser could not read the code
 * @param {string} [detail] */
export function tellFailure(error, cause = "broken", detail = String(error)) {
  const tooNew = error instanceof SyntaxError || error instanceof WebAssembly.CompileError;
  tell({ failed: tooNew ? "old" : cause, detail });
}

/** @template T @param {string} address @param {(address: string) => Promise<T>} get */
async function watched(address, get) {
  const name = address.split("/").slice(-2).join("/");
  awaited.add(name);
  tellProgress();
  try {
    const arrived = await get(address);
    awaited.delete(name);
    tellProgress();
    return arrived;
  } catch (error) {
    tellFailure(error, "unfetched", `${name} (${error})`);
    throw error;
  }
}

/** Gzip's checksum also catches a file that was cut short, or a filter's page in its place.
 * @param {string} address */
async function unpack(address) {
  const response = await fetch(address);
  if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);
  const counting = new TransformStream({
    transform(chunk, onward) {
      received += chunk.length;
      tellProgress();
      onward.enqueue(chunk);
    },
  });
  const plain = response.body.pipeThrough(counting).pipeThrough(new DecompressionStream("gzip"));
  return new Response(plain).arrayBuffer();
}

/** A file that the build packed. @param {string} address */
const download = (address) => watched(address, unpack);

/** @param {string} address */
const downloadText = async (address) => new TextDecoder().decode(await download(address));

/** Pyodide waits for ever on a binary that the browser cannot compile, so it is checked first.
 * @param {ArrayBuffer} bytes */
function checkedWasm(bytes) {
  if (!WebAssembly.validate(bytes)) throw new WebAssembly.CompileError("pyodide.asm.wasm");
  return new Blob([bytes], { type: "application/wasm" });
}

/** @param {any} FS Pyodide's file system @param {Record<string, string>} texts by path */
function writeFiles(FS, texts) {
  const encoder = new TextEncoder();
  for (const [name, text] of Object.entries(texts)) {
    const path = `${PYTHONPATH}/${name}`;
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, encoder.encode(text), { canOwn: true });
  }
}

/** @param {string} runtime the address of Pyodide's folder
 * @param {string} project the address of the project's own Python */
export async function startPyodide(runtime, project) {
  /** @param {string} name */
  const script = (name) => watched(runtime + name, (address) => import(address));
  const [loader, machine, wasm, lockFileContents, library, ours] = await Promise.all([
    script("pyodide.js"),
    script("pyodide.asm.js"),
    download(`${runtime}pyodide.asm.wasm.bin`).then(checkedWasm),
    downloadText(`${runtime}pyodide-lock.json.bin`),
    downloadText(`${runtime}python_stdlib.json.bin`).then(JSON.parse),
    downloadText(project).then(JSON.parse),
  ]);
  const wasmAddress = URL.createObjectURL(wasm);
  try {
    return await loader.loadPyodide({
      // Pyodide adds its binary's name to this address. After a "#", that name is ignored.
      indexURL: `${wasmAddress}#`,
      lockFileContents,
      createPyodideModule: machine.default,
      // The library comes as plain files, because a module in a zip is compiled twice.
      stdLibURL: "data:,",
      env: { PYTHONPATH },
      fsInit: async (/** @type {any} */ FS) => writeFiles(FS, { ...library, ...ours }),
    });
  } finally {
    URL.revokeObjectURL(wasmAddress);
  }
}
