// Makes the table screen match a frame, and marks what has happened since the one before.

/** @import {Table} from "./types.js" */
import { button, complain, noteTap, query } from "./actions.js";
import { setClock } from "./clock.js";
import { Dock } from "./dock.js";
import { find, make } from "./dom.js";
import { drawFelt } from "./felt.js";
import { announce, celebrate } from "./motion.js";
import { drawReactions } from "./reactions.js";
import { closeReport } from "./report.js";
import { drawResult } from "./result.js";
import { closeReview } from "./review.js";
import { drawSeats, refitSeats } from "./seats.js";
import { openSheet, speak, turnHasEnded } from "./sheet.js";
import { sound } from "./sound.js";
import { haptic } from "./telegram.js";
import { word } from "./words.js";

const dock = new Dock();
/** @type {Table | null} */
let onFelt = null;
/** @type {Table | null} */
let latest = null;

find("#felt").onclick = () => dock.hand.pick([]);

new ResizeObserver(refitSeats).observe(find("#felt"));

/** @param {Table} table */
export function drawTable(table) {
  const before = onFelt?.id === table.id ? onFelt : null;
  // A result stays up while the next hand is awaited, until the reader sits down to a new one.
  const isUnasked = table.lobby?.pause || table.seat === null || before?.queued;
  const keepsResult = before?.result && table.lobby && isUnasked;
  [onFelt, latest] = [keepsResult ? before : table, table];
  setClock(table.clock);
  redrawTable();
  if (before?.turn !== table.turn) turnHasEnded();
  if (!keepsResult) markNews(before?.hand === table.hand ? before : null, table);
}

/** As when the screen changes shape. */
export function redrawTable() {
  const [shown, table] = [onFelt, latest];
  if (!shown || !table) return;
  const [places, { classList }] = [dock.hand.places, find("#table")];
  classList.toggle("my-turn", isMyTurn(table));
  classList.toggle("in-lobby", Boolean(shown.lobby));
  classList.toggle("aside", !shown.result && !shown.long_hands);
  classList.toggle("stacks", Boolean(shown.stacked) && !shown.result);
  find("#open-menu").onclick = () => openMenu(table);
  drawFelt({ ...shown, notes: table.notes });
  drawResult(shown);
  drawReactions(shown);
  const review = shown.actions.filter(({ send }) => shown !== table && send?.do === "review");
  dock.draw({ ...table, actions: [...review, ...table.actions] }, shown);
  drawSeats(shown, places);
}

/** @param {Table} table */
function isMyTurn({ waiting, seat }) {
  return waiting.includes(seat ?? -1);
}

/** @param {Table | null} before @param {Table} table */
function markNews(before, table) {
  const { highlight, result, log = [] } = table;
  // A short log can repeat a line, so the turn counts too.
  const known = log.lastIndexOf(before?.log?.at(-1) ?? "", before?.turn === table.turn ? -1 : -2);
  log.slice(known + 1).forEach(speak);
  if (before && highlight && highlight.number !== before.highlight?.number) announce(highlight);
  if (table.turn && !before?.turn && !result) sound("deal");
  if (result && before && !before.result) {
    [result.title, ...result.lines, result.match?.title ?? ""].forEach(speak);
    if (result.winners.includes(table.seat ?? -1)) celebrate();
    else if (table.seat !== null) haptic("warning");
  }
  if (isMyTurn(table) && before?.turn !== table.turn) {
    if (table.clock) {
      closeReview();
      closeReport();
    }
    speak(word("your-turn"));
    haptic("medium");
    sound("turn");
  }
}

/** @param {Table} table */
function openMenu({ title, menu = [], seal }) {
  const rules = make("button", "button", word("rules"));
  rules.onclick = async () => {
    noteTap();
    const { text, refused } = await query({ do: "rules" });
    if (refused) return complain(refused);
    const page = make("p", "rules", text);
    page.tabIndex = -1;
    openSheet(word("rules"), [page]);
    page.focus({ preventScroll: true });
  };
  const sealed = make("button", "button", `🔒 ${word("seal")}`);
  sealed.onclick = () => openSeal(seal);
  noteTap();
  openSheet(title, [rules, ...menu.map(button), sealed]);
}

/** @param {string} seal */
function openSeal(seal) {
  const code = make("code", "seal", seal);
  const copy = make("button", "button", word("copy"));
  // A framed page may not use the clipboard's own interface.
  copy.onclick = () => {
    getSelection()?.selectAllChildren(code);
    if (document.execCommand("copy")) copy.textContent = word("copied");
  };
  noteTap();
  openSheet(word("seal"), [make("p", "", word("seal-about")), code, copy]);
}
