// Shows the site's progress as it starts, or why it cannot. This is part of the page, and is
// ES5, so that it still runs when no other file arrives and in a browser too old for the rest.
// biome-ignore-all lint/complexity/useArrowFunction: ES5
// biome-ignore-all lint/style/useTemplate: ES5
(function () {
  var DOWNLOAD_PATIENCE_MS = 8000;
  var PYTHON_PATIENCE_MS = 45000;

  /** @param {string} id @returns {any} */
  function byId(id) {
    return document.getElementById(id);
  }

  var config = JSON.parse(byId("config").textContent);
  var scripts = config.app + "/*.js";
  var watchdog = 0;
  var failed = false;

  /** @param {string} cause one of the alert's paragraphs, or "" for no alert
   * @param {string} [detail] */
  function show(cause, detail) {
    var paragraphs = byId("failed").querySelectorAll("[data-cause]");
    Array.prototype.forEach.call(paragraphs, function (paragraph) {
      paragraph.hidden = paragraph.getAttribute("data-cause") !== cause;
    });
    byId("failed-detail").textContent = detail || "";
    byId("failed").hidden = !cause;
  }

  /** The first failure is the cause of any others.
   * @param {string} cause @param {string} [detail] */
  function fail(cause, detail) {
    if (failed) return;
    failed = true;
    clearTimeout(watchdog);
    byId("loading").hidden = true;
    show(cause, detail);
  }

  /** Loading goes on behind this alert, and any news takes it away.
   * @param {number} patience @param {string} cause @param {string} [detail] */
  function expectNews(patience, cause, detail) {
    clearTimeout(watchdog);
    if (!byId("failed").hidden) show("");
    watchdog = setTimeout(show, patience, cause, detail);
  }

  /** @param {any} event its detail is the `News` of python.js */
  function hear(event) {
    var news = event.detail;
    if (news.failed) fail(news.failed, news.detail);
    if (failed) return;
    if (news.ready) {
      removeEventListener("error", noticeError, true);
      clearTimeout(watchdog);
      byId("loading").hidden = true;
      show("");
      return;
    }
    byId("progress").value = (0.85 * news.received) / config.bytes;
    if (news.awaited) expectNews(DOWNLOAD_PATIENCE_MS, "stalled", news.awaited);
    else expectNews(PYTHON_PATIENCE_MS, "slow");
  }

  /** @param {any} event */
  function noticeError(event) {
    if (event.target.id === "site-script") fail("unfetched", scripts);
    if (event.target.id === "table-style") fail("unfetched", event.target.getAttribute("href"));
    if (String(event.filename).indexOf(config.app) < 0) return;
    fail(event.error instanceof SyntaxError ? "old" : "broken", event.message);
  }

  /** A host that sends no cache headers lets the browser show an old page without asking. */
  function reloadIfOutdated() {
    var visit = /** @type {any} */ (performance.getEntriesByType("navigation")[0]);
    if (!visit || visit.type === "reload") return;
    var request = new XMLHttpRequest();
    request.open("GET", location.href);
    request.setRequestHeader("Cache-Control", "no-cache");
    request.onload = function () {
      var newest = /"build": "(\w+)"/.exec(request.responseText);
      if (newest && newest[1] !== config.build) location.reload();
    };
    request.send();
  }

  var lacking = ["WebAssembly", "DecompressionStream", "BroadcastChannel"].filter(function (name) {
    return !(name in window);
  });
  if (location.protocol === "file:") return fail("file");
  if (lacking.length) return fail("old", lacking.join(", "));
  // Before the menu is read, or its pictures would be fetched ahead of what a link needs.
  if (location.hash.indexOf("#play=") === 0) document.documentElement.dataset.showing = "play";
  addEventListener("error", noticeError, true);
  addEventListener("fantan-loading", hear);
  expectNews(DOWNLOAD_PATIENCE_MS, "stalled", config.app + "/");
  reloadIfOutdated();
})();
