// Fetches and plays the recorded speech. Python names each clip by its text.

const FETCH_PATIENCE_MS = 6000;
const JOIN_SECONDS = 0.04;
const SENTENCE_GAP_SECONDS = 0.3;
const MOST_KEPT = 150;
const COUNTING = /^\d+[.!]?$/;

/** @type {Map<string, Promise<Record<string, string> | null>>} */
const indexes = new Map();
/** @type {Map<string, Promise<AudioBuffer | null>>} */
const buffers = new Map();

/** Fetch and read a file once. A failure gives null, and is tried again the next time.
 * @template T @param {Map<string, Promise<T | null>>} kept @param {string} address
 * @param {(answer: Response) => Promise<T>} read */
function fetchOnce(kept, address, read) {
  const giveUp = new AbortController();
  const fetching =
    kept.get(address) ??
    // A hub refuses a script's usual kind of request unless it carries a form's token.
    fetch(address, { mode: "no-cors", signal: giveUp.signal })
      .then((answer) => (answer.ok ? read(answer) : Promise.reject()))
      .catch(() => {
        kept.delete(address);
        return null;
      });
  if (!kept.delete(address)) setTimeout(() => giveUp.abort(), FETCH_PATIENCE_MS);
  kept.set(address, fetching);
  if (kept.size > MOST_KEPT) kept.delete([...kept.keys()][0]);
  return fetching;
}

/** Each clip's file by its text, or null if that list cannot be had.
 * @param {string} folder the address of one language's clips */
export const clipIndex = (folder) =>
  fetchOnce(indexes, `${folder}index.json`, (answer) => answer.json());

/** @param {AudioContext} context @param {string} folder @param {string} name */
const clipAudio = (context, folder, name) =>
  fetchOnce(buffers, `${folder}${name}.mp3`, async (answer) => {
    const bytes = await answer.arrayBuffer();
    // Safari 14 has only this form of the call.
    return new Promise((resolve, reject) =>
      context.decodeAudioData(bytes, resolve, reject)?.catch(reject),
    );
  });

/** Have the numbers ready, so that each is said as its hop is made.
 * @param {AudioContext} context @param {string} folder */
export async function fetchNumbers(context, folder) {
  for (const [text, name] of Object.entries((await clipIndex(folder)) ?? {})) {
    if (COUNTING.test(text) && !(await clipAudio(context, folder, name))) return;
  }
}

/**
 * Play sentences in turn, each as soon as all of its clips have come. One that cannot be had ends
 * the speech, since what follows might mislead without it. Resolves to whether any was played.
 * @param {AudioContext} context @param {string} folder @param {string[][]} sentences their files
 * @param {AbortSignal} stopped @param {() => void} started
 */
export async function playClips(context, folder, sentences, stopped, started) {
  let time = 0;
  let ended = null;
  for (const names of sentences) {
    const fetched = await Promise.all(names.map((name) => clipAudio(context, folder, name)));
    const clips = fetched.filter((clip) => clip !== null);
    if (stopped.aborted || clips.length < names.length) break;
    time = Math.max(time, context.currentTime);
    for (const clip of clips) {
      const source = context.createBufferSource();
      source.buffer = clip;
      source.connect(context.destination);
      source.start(time);
      stopped.addEventListener("abort", () => source.stop());
      ended = new Promise((resolve) => source.addEventListener("ended", resolve));
      time += clip.duration + JOIN_SECONDS;
    }
    time += SENTENCE_GAP_SECONDS;
    started();
  }
  await ended;
  return ended !== null;
}
