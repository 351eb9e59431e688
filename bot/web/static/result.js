// The scoreboard: each seat's points and why, the totals and, when a match ends, its chart.

/** @import {Match, Table} from "./types.js" */
import { front } from "./cards.js";
import { find, make, named, redraw, shape, signed } from "./dom.js";
import { avatar, hueOf, nameLines } from "./people.js";
import { drawComparison } from "./report.js";
import { word } from "./words.js";

const SHORT_ROW = 3; // cards, which lie beside the name

/** @param {Table} table */
export function drawResult(table) {
  const { result, seats, seat: own } = table;
  [find("#result").hidden, find("#felt").hidden] = [!result, Boolean(result)];
  drawComparison(table);
  if (!result) return;
  find("#scores").classList.toggle("compared", Boolean(table.report));
  const { match, winners, points } = result;
  const hasWon = match
    ? match.lines.some(({ seat, won }) => won && seat !== null && seat === own)
    : winners.includes(own ?? -1);
  const title = match?.title ?? (hasWon ? word("you-win") : result.title);
  const isNew = redraw(find("#outcome"), [table.hand, result, own], () => [
    make("h2", hasWon ? "won" : "", title),
    match && chart(match, table),
  ]);
  if (isNew) find("#result").scrollTop = 0;
  const order = [...seats.keys()].sort((one, other) => points[other] - points[one]);
  redraw(find("#scores"), [result, seats, own], () =>
    match
      ? match.lines.map((line) =>
          line.seat === null ? leaver(line) : row(table, line.seat, line.won),
        )
      : order.map((index) => row(table, index, winners.includes(index))),
  );
  const lines = match ? [`${word("this-hand")}: ${result.title}`, ...result.lines] : result.lines;
  redraw(find("#why"), lines, () => lines.map((line) => make("p", "", line)));
}

/** @param {Table} table @param {number} index @param {boolean} hasWon */
function row({ seats, result, wilds, seat: own, cards: held }, index, hasWon) {
  const seat = seats[index];
  const points = result?.points[index] ?? 0;
  const faces = seat.left ?? (index === own ? held : []);
  const cards = front(faces, wilds);
  cards.classList.toggle("long", faces.length > SHORT_ROW);
  const node = make(
    "div",
    `score-row ${hasWon ? "won" : ""} ${index === own ? "own" : ""} team-${seat.team}`,
    avatar(seat),
    nameLines(seat.name, make("span", "", seat.why)),
    faces.length > 0 && cards,
    make("b", points > 0 ? "points gain" : "points", signed(points)),
    seat.total !== null && total(seat.total),
  );
  node.dataset.seat = String(index);
  node.style.setProperty("--hue", hueOf(index));
  node.setAttribute("role", "row");
  return node;
}

/** Someone who left the match before its last hand. @param {Match["lines"][0]} line */
function leaver({ name, totals }) {
  const parts = [avatar({ name, computer: 0 }), nameLines(name), total(totals.at(-1) ?? 0)];
  return make("div", "score-row", ...parts);
}

/** @param {number} points */
function total(points) {
  return named(word("total"), "total", `${word("total-mark")} ${signed(points)}`);
}

/** @param {Match} match @param {Table} table */
function chart({ lines }, { seats }) {
  const all = lines.flatMap(({ totals }) => totals);
  const [low, high] = [Math.min(-1, ...all), Math.max(1, ...all)];
  const y = (/** @type {number} */ points) => (100 * (high - points)) / (high - low);
  const drawn = lines.map(({ totals, seat, won }, place) => {
    const points = [0, ...totals].map((each, hand) => `${(100 * hand) / totals.length},${y(each)}`);
    const line = shape("polyline", { points: points.join(" "), class: won ? "won" : "" });
    line.style.setProperty("--hue", hueOf(seat ?? seats.length + place, seats[seat ?? -1]?.team));
    return line;
  });
  const box = { viewBox: "0 0 100 100", preserveAspectRatio: "none" };
  const about = { class: "chart", role: "img", "aria-label": word("chart") };
  return shape(
    "svg",
    { ...box, ...about },
    shape("path", { d: `M0 ${y(0)}H100` }),
    ...drawn.reverse(),
  );
}
