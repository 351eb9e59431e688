// A message's text and entities as DOM nodes. Offsets are UTF-16 units, as in JavaScript.

import { element } from "./dom.js";
import { language } from "./words.js";

const TAGS = {
  bold: "b",
  italic: "i",
  underline: "u",
  strikethrough: "s",
  code: "code",
  pre: "pre",
  blockquote: "blockquote",
  expandable_blockquote: "blockquote",
  text_link: "a",
  date_time: "time",
};
const COMMAND = /((?<![\p{L}\p{N}_/<>])\/\w{1,64}(?:@\w{3,32})?(?![\p{L}\p{N}_/<>]))/u;
const UNITS = [["day", 86400], ["hour", 3600], ["minute", 60], ["second", 1]];

let clockOffset = 0;

export function setClock(serverSeconds) {
  clockOffset = serverSeconds - Date.now() / 1000;
}

// `actions` has command(text) and open(url).
export function formatted({ text, entities }, actions) {
  // The server lists outer entities before the ones inside them.
  const queue = entities.filter(({ type }) => type !== "bot_command");

  function between(start, end, literal) {
    const nodes = [];
    const plain = (piece) => (literal ? [piece] : withCommands(piece, actions));
    while (queue.length && queue[0].offset < end) {
      const entity = queue.shift();
      nodes.push(...plain(text.slice(start, entity.offset)));
      start = entity.offset + entity.length;
      const inert = literal || ["code", "pre", "text_link", "text_mention"].includes(entity.type);
      nodes.push(wrap(entity, between(entity.offset, start, inert), actions));
      // A block ends its own line.
      if (/pre|blockquote/.test(entity.type) && start < end && text[start] === "\n") start += 1;
    }
    return [...nodes, ...plain(text.slice(start, end))];
  }

  return between(0, text.length, false);
}

function withCommands(text, actions) {
  return text.split(COMMAND).map((piece, index) =>
    index % 2 ? link(element("a", {}, piece), () => actions.command(piece)) : piece,
  );
}

function wrap(entity, children, actions) {
  const node = element(TAGS[entity.type] ?? "span", { className: entity.type }, ...children);
  if (entity.type === "text_link") return link(node, () => actions.open(entity.url));
  if (entity.type === "spoiler" || entity.type === "expandable_blockquote") {
    node.onclick = () => node.classList.toggle("open");
  }
  if (entity.type === "date_time" && entity.date_time_format) {
    Object.assign(node.dataset, { unix: entity.unix_time, format: entity.date_time_format });
    showTime(node);
  }
  return node;
}

function link(node, follow) {
  node.href = "#";
  node.onclick = (event) => {
    event.preventDefault();
    follow();
  };
  return node;
}

export function tickTimes() {
  document.querySelectorAll("time[data-unix]").forEach(showTime);
}

function showTime(node) {
  const { unix, format } = node.dataset;
  const text = format === "r" ? relativeTime(Number(unix)) : absoluteTime(Number(unix), format);
  if (node.textContent !== text) node.textContent = text;
}

function relativeTime(unix) {
  const seconds = Math.round(unix - Date.now() / 1000 - clockOffset);
  const [unit, size] = UNITS.find(([, size]) => Math.abs(seconds) >= size) ?? UNITS.at(-1);
  return new Intl.RelativeTimeFormat(language).format(Math.round(seconds / size), unit);
}

export function absoluteTime(unix, format) {
  const options = { hourCycle: "h23" };
  if (/w/.test(format)) options.weekday = "long";
  if (/d/i.test(format)) {
    Object.assign(options, { year: "numeric", day: "numeric" });
    options.month = /D/.test(format) ? "long" : "numeric";
  }
  if (/t/i.test(format)) Object.assign(options, { hour: "2-digit", minute: "2-digit" });
  if (/T/.test(format)) options.second = "2-digit";
  return new Date(unix * 1000).toLocaleString(language, options);
}
