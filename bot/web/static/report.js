// Reports: a day, a deal beside how others played it, a board, a club night or a puzzle.
/** @import {Report, ReportRow, Table} from "./types.js" */

import { button, query, run } from "./actions.js";
import { front } from "./cards.js";
import { find, make, picture, redraw } from "./dom.js";
import { fitRows } from "./screen.js";

const REFRESH_MS = 4000;

const dialog = /** @type {HTMLDialogElement} */ (find("#report"));
/** @type {Report[]} Each was opened from the one before it. */
let opened = [];
let underResult = "";

find("#close-report").onclick = backFromReport;
dialog.addEventListener("close", () => (opened = []));
setInterval(refresh, REFRESH_MS);
new ResizeObserver(() => fitRows(dialog)).observe(dialog);

/** One of a kind that is already open takes its place. @param {Report} report */
export function openReport(report) {
  const kind = (/** @type {Report} */ { path }) => path.split(" ")[0];
  const earlier = opened.findIndex((each) => kind(each) === kind(report));
  opened = [...opened.slice(0, earlier < 0 ? undefined : earlier), report];
  if (!dialog.open) dialog.showModal();
  draw();
  find("#report-body").scrollTop = 0;
}

export function backFromReport() {
  opened.pop();
  if (opened.length) draw();
  else closeReport();
}

export function closeReport() {
  dialog.close();
}

/** How a contest's hand compares, above its scoreboard. @param {Table} table */
export async function drawComparison({ report: path = "" }) {
  if (path === underResult) return;
  underResult = path;
  redraw(find("#comparison"), null, () => []);
  const { report } = path ? await query({ do: "refresh", arg: path }) : {};
  if (report && path === underResult) redraw(find("#comparison"), report, () => body(report));
}

async function refresh() {
  const shown = opened.at(-1);
  if (!shown?.path.match(/^(night|board) /) || document.hidden) return;
  const { report } = await query({ do: "refresh", arg: shown.path });
  if (!report || opened.at(-1) !== shown) return;
  opened[opened.length - 1] = report;
  draw();
}

function draw() {
  const report = opened[opened.length - 1];
  find("#report-title").textContent = report.title;
  redraw(find("#report-body"), report, () => [
    ...body(report),
    ...report.buttons.map((row) => make("div", "buttons", ...row.map(button))),
  ]);
  fitRows(dialog);
}

/** @param {Report} report */
function body({ figure, laid, lines, sections, notes }) {
  return [
    ...laid.map(({ name, cards, wilds }) =>
      make("section", "cards", make("h2", "", name), front(cards, wilds)),
    ),
    Boolean(figure) && make("p", "figure", figure),
    ...lines.map((line) => make("p", "", ...line.map(said))),
    ...sections.map(({ title, rows }) =>
      make("section", "", title && make("h2", "", title), ...rows.map(row)),
    ),
    ...notes.map((line) => make("p", "note", ...line.map(said))),
  ];
}

/** @param {ReportRow} shown */
function row({ lead, name, marks, value, is_own, do: action }) {
  const node = make(
    action ? "button" : "div",
    `report-row ${is_own ? "own" : ""}`,
    lead && make("span", "lead", lead),
    make("span", "lines", make("bdi", "", name), marks && make("small", "", marks)),
    make("b", "", value),
    action ? picture("next", "stroked") : make("span", "stroked"),
  );
  if (action) node.onclick = () => run(action);
  return node;
}

/** @param {string | number} part Text, or a time in seconds. */
function said(part) {
  if (typeof part === "string") return part;
  const language = document.documentElement.lang || undefined;
  return new Date(1000 * part).toLocaleTimeString(language, { timeStyle: "short" });
}
