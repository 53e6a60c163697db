// Puts one of Python's answers on the report's page.

import { byId } from "./dom.js";
import { languageTag } from "./look.js";

/**
 * @typedef {object} Report
 * @property {string} html in which Python has escaped every name
 * @property {string} language that of the html
 * @property {[string, string][]} classes each one's id and title
 * @property {string} class
 * @property {string[]} names
 * @property {string} learner the child on show, if only one is
 * @property {string[]} joined the other names that count as hers
 * @property {number} groups
 * @property {boolean} can_save
 * @property {Record<string, string>} [group_buttons] a live class's, by the group's number
 */

/** @param {Report} report */
export function showReport(report) {
  showBody(report);
  showChoices(report);
  showChanges(report);
}

/** @param {{message?: string, problem?: string, question?: string, agreement?: string}} answer */
export function showNotes({ message = "", problem = "", question = "", agreement = "" }) {
  byId("report-message").textContent = message;
  byId("report-problem").textContent = problem;
  byId("report-listing").innerHTML = question;
  byId("report-question").hidden = !question;
  Object.assign(byId("report-delete"), { value: agreement, hidden: !agreement });
}

/** @param {Report} report */
function showBody(report) {
  const body = byId("report-body");
  body.innerHTML = report.html;
  body.lang = languageTag(report.language);
  for (const [number, buttons] of Object.entries(report.group_buttons ?? {})) {
    body.querySelector(`.box[data-group="${number}"]`)?.insertAdjacentHTML("beforeend", buttons);
  }
  // A wide table scrolls in a frame of its own, which the keyboard has to be able to reach.
  let title = "";
  for (const part of body.querySelectorAll("h2, h3, table")) {
    if (part.tagName !== "TABLE") {
      title = part.textContent;
      continue;
    }
    const frame = Object.assign(document.createElement("div"), { className: "wide", tabIndex: 0 });
    frame.setAttribute("role", "group");
    frame.setAttribute("aria-label", title);
    part.replaceWith(frame);
    frame.append(part);
  }
}

/** @param {Report} report */
function showChoices({ classes, names, learner, ...report }) {
  byId("report-class").replaceChildren(...classes.map(([id, title]) => new Option(title, id)));
  byId("report-class").value = report.class;
  byId("report-classes").hidden = classes.length < 2;

  const who = byId("report-who");
  const everyone = who.options[0];
  const { language } = document.documentElement.dataset;
  everyone.label = everyone.getAttribute(`data-${language}`) ?? everyone.label;
  everyone.disabled = names.length === 1;
  who.replaceChildren(everyone, ...names.map((name) => new Option(name, name)));
  who.value = learner;
  byId("report-back").hidden = !learner || names.length === 1;

  byId("report-groups").value = report.groups;
  byId("report-grouping").hidden = names.length < 2 || Boolean(learner);
  byId("report-save").hidden = !report.can_save;
}

/** @param {Report} report */
function showChanges({ classes, names, learner, joined, ...report }) {
  byId("report-child").hidden = !learner;
  byId("report-remove").hidden = !learner;
  byId("report-no-child").hidden = Boolean(learner) || !names.length;
  byId("report-name").value = learner;

  const others = names.filter((name) => name !== learner);
  byId("report-other").replaceChildren(...others.map((name) => new Option(name, name)));
  byId("report-other").selectedIndex = -1;
  byId("report-joining").hidden = !others.length;
  byId("report-joined").textContent = joined.join(", ");
  byId("report-parting").hidden = !joined.length;

  const elsewhere = classes.filter(([id]) => id !== report.class);
  byId("report-to-class").replaceChildren(...elsewhere.map(([, it]) => new Option(it, it)));
  byId("report-moving").hidden = !elsewhere.length;
}
