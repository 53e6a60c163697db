// The secret by which a pupil's page finds its place again, after a reload or a closed tab.

const DEVICE_KEY = "fantan-device";

/** A browser may refuse its storage. @param {() => string | null | void} work */
function ifAllowed(work) {
  try {
    return work() || "";
  } catch {
    return "";
  }
}

function freshId() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

const ownId = ifAllowed(() => sessionStorage.getItem(DEVICE_KEY));
let inheritedId = ownId ? "" : ifAllowed(() => localStorage.getItem(DEVICE_KEY));
let deviceId = ownId || inheritedId || freshId();

export function deviceQuery() {
  const sibling = ifAllowed(() => localStorage.getItem(DEVICE_KEY));
  return `device=${deviceId}&sibling=${sibling}${inheritedId ? "&inherited=yes" : ""}`;
}

/** The class has taken this id. @param {boolean} hasChild whether the next tab should inherit it */
export function keepDeviceId(hasChild) {
  inheritedId = "";
  ifAllowed(() => sessionStorage.setItem(DEVICE_KEY, deviceId));
  if (hasChild) ifAllowed(() => localStorage.setItem(DEVICE_KEY, deviceId));
}

/** Another tab has this id, so this one becomes another device. */
export function changeDeviceId() {
  deviceId = freshId();
  keepDeviceId(false);
}
