// Who is playing in this tab, kept over a reload. A browser may forbid that, and play goes on.

const TAB_KEY = "fantan-learner";

export function recallTab() {
  try {
    return sessionStorage.getItem(TAB_KEY) ?? "";
  } catch {
    return "";
  }
}

/** @param {string} learner */
export function rememberTab(learner) {
  try {
    sessionStorage.setItem(TAB_KEY, learner);
  } catch {
    // The device's latest learner is used instead.
  }
}
