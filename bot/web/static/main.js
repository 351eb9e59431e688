// Joins the socket, Telegram and the two screens.

/** @import {Frame, Request, Table} from "./types.js" */
import { noteTap, sendBy } from "./actions.js";
import { setWayBack } from "./back.js";
import { setClock } from "./clock.js";
import { find } from "./dom.js";
import { drawHome } from "./home.js";
import { showReaction } from "./reactions.js";
import { closeReport, openReport } from "./report.js";
import { closeReview, openReview } from "./review.js";
import { watchScreen } from "./screen.js";
import { closeSheet, toast } from "./sheet.js";
import { Connection } from "./socket.js";
import { drawTable, redrawTable } from "./table.js";
import * as telegram from "./telegram.js";
import { loadWords, word } from "./words.js";

const HOME_REFRESH_MS = 5000;
const SITTING_DOWN = ["join", "partner", "invite", "again", "night", "notify"];

/** @type {Table | null} */
let table = null;
// What to open on coming back. Null leaves it to the signed link; empty is the home.
let link = new URLSearchParams(location.search).get("table");
let isMinimised = false;
let hasAskedToWrite = false;
let hasBeenHome = false;

const connection = new Connection({
  greeting: () => ({
    auth: telegram.initData,
    table: link,
    hand: table?.hand,
    looking: isLooking(),
  }),
  show,
  report,
});

/** @param {Frame} frame */
async function show(frame) {
  if (frame.language) await loadWords(frame.language);
  const wasAtTable = table !== null;
  if (frame.table || frame.home) turnTo(frame.table ?? null);
  if (frame.table) drawTable(frame.table);
  if (frame.home) drawHome(frame.home);
  if (frame.table && !wasAtTable) {
    toast("");
    find("#dock").focus();
  }
  if (frame.report) openReport(frame.report);
  if (frame.review) openReview(frame.review);
  if (frame.reaction) showReaction(frame.reaction);
  if (frame.clock) setClock(frame.clock);
  if (frame.closed) toast(frame.closed);
  if (frame.gone) goHome();
}

/** @param {Table | null} next */
function turnTo(next) {
  if (find(next ? "#table" : "#home").hidden) closeSheet();
  if (next && next.id !== table?.id) {
    closeReport();
    closeReview();
  }
  hasBeenHome ||= next === null;
  [table, link] = [next, next ? `table-${next.id}` : ""];
  // So that a reload comes back here, and not to the table that launched the page.
  if (next && new URLSearchParams(location.search).get("table") !== link) {
    history.replaceState(null, "", `?table=${link}${location.hash}`);
  }
  [find("#table").hidden, find("#home").hidden] = [!next, Boolean(next)];
  offerHome();
}

function offerHome() {
  setWayBack(table && hasBeenHome && find("#connection").hidden ? goHome : null);
}

/** @param {string} trouble */
function report(trouble) {
  find("#connection").hidden = !trouble;
  find("#connection span").textContent = word(trouble) || "…";
  find("#reconnect").hidden = !["replaced", "too-fast"].includes(trouble);
  find("#to-chat").hidden = !["expired", "not-signed"].includes(trouble);
  find("#close-page").hidden = !["expired", "not-signed", "blocked"].includes(trouble);
  offerHome();
}

/** @param {Request} request */
function ask(request) {
  // So that their turn can reach them once they have closed the page.
  if (SITTING_DOWN.includes(request.do ?? "") && !telegram.user.allows_write_to_pm) {
    if (!hasAskedToWrite) telegram.post("web_app_request_write_access");
    hasAskedToWrite = true;
  }
  return connection.ask({ hand: table?.hand ?? "", ...request });
}

function goHome() {
  link = "";
  connection.tell({ do: "open" });
}

function isLooking() {
  return !document.hidden && !isMinimised;
}

function tellIfLooking() {
  connection.tell({ do: "look", arg: isLooking() ? "here" : "away" });
}

sendBy(ask);
find("#go-home").onclick = () => {
  noteTap();
  goHome();
};
find("#reconnect").onclick = () => connection.open();
find("#close-page").onclick = () => telegram.post("web_app_close");
find("#to-chat").onclick = () => {
  telegram.post("web_app_open_tg_link", { path_full: `/${word("bot")}` });
  telegram.post("web_app_close");
};
document.addEventListener("visibilitychange", tellIfLooking);
telegram.on("visibility_changed", ({ is_visible }) => {
  isMinimised = !is_visible;
  tellIfLooking();
});
setInterval(() => {
  const isIdleAtHome = !find("#home").hidden && !find("body.busy, #report[open]");
  if (isIdleAtHome && isLooking()) goHome();
}, HOME_REFRESH_MS);
// A page that can't be played in must not keep a player's turns from their DM.
if (!document.documentElement.matches(".too-old")) {
  telegram.start();
  watchScreen(redrawTable);
  loadWords(telegram.user.language_code ?? navigator.language).then(() => {
    report("connecting");
    connection.open();
  });
}
