// How much of the page is in sight, and making the felt and each row of cards fit in it.

import { childrenOf, find } from "./dom.js";
import { on, post } from "./telegram.js";

const SHORT_UNDER = 660;
const SIDE_UP_TO = 500;
const DESK_FROM = 700;
// In card widths.
const NARROWEST_STEP = 0.4;
const WIDEST_STEP = 0.5;
const APART_STEP = 1.06;
const APART_UP_TO = 3; // cards
// The felt's text and cards, in pixels, from the smallest that can be read to the largest.
const TEXT = { least: 11, phone: 17, desk: 22 };
const CARD = { least: 21, phone: 68, desk: 88 };
const TIGHT_UNDER = 0.3; // of the way from the smallest to the largest

const root = document.documentElement;
/** @type {number | null} As Telegram reports it: the web view can be taller than what shows. */
let reported = null;
let fitted = "";

/** @param {() => void} onChange */
export function watchScreen(onChange) {
  const measure = () => {
    const [width, height] = [innerWidth, Math.min(reported ?? innerHeight, innerHeight)];
    const isSide = height <= SIDE_UP_TO && width > 1.2 * height;
    root.style.setProperty("--height", `${height}px`);
    root.classList.toggle("side", isSide);
    root.classList.toggle("short", !isSide && height < SHORT_UNDER);
    root.classList.toggle("desk", !isSide && width >= DESK_FROM);
    onChange();
  };
  on("viewport_changed", ({ height, is_state_stable }) => {
    if (is_state_stable === false || !(height > 0)) return;
    reported = height;
    measure();
  });
  addEventListener("resize", () => {
    reported = null; // and some clients never say
    measure();
    post("web_app_request_viewport");
  });
  measure();
  post("web_app_request_viewport");
}

export function isCramped() {
  return root.matches(".short, .side");
}

/**
 * Sizes stay as they are through a hand, unless something no longer fits.
 * @param {string} layout Changes when the seats do.
 */
export function fitFelt(layout) {
  const felt = find("#felt");
  const overflows = () => felt.scrollHeight > felt.clientHeight;
  const size = root.matches(".desk") ? "desk" : "phone";
  /** @param {number} share */
  const scale = (share) => {
    felt.style.fontSize = `${TEXT.least + share * (TEXT[size] - TEXT.least)}px`;
    felt.style.setProperty("--card", `${CARD.least + share * (CARD[size] - CARD.least)}px`);
  };
  const largest = () => {
    let [fits, share] = [0, 1];
    for (let step = 0.5; step > 0.02 && fits < 1; step /= 2) {
      scale(share);
      if (!overflows()) fits = share;
      share = fits + step;
    }
    scale(fits);
    return fits;
  };
  const now = [layout, root.className, felt.clientWidth, felt.clientHeight].join();
  if (!felt.hidden && (now !== fitted || overflows())) {
    fitted = now;
    felt.classList.remove("tight");
    if (largest() < TIGHT_UNDER) {
      felt.classList.add("tight");
      largest();
    }
  }
  fitRows(find("#table"));
}

/** Each row of cards takes the width that its neighbour leaves. @param {HTMLElement} within */
export function fitRows(within) {
  for (const front of within.querySelectorAll(".front")) {
    const [row, beside] = childrenOf(front);
    const gaps = row.children.length - 1;
    if (gaps < 0) continue;
    const takesRoom = beside?.offsetWidth && getComputedStyle(beside).position === "static";
    const room = front.clientWidth - (takesRoom ? beside.offsetWidth + 4 : 0);
    row.style.setProperty("--fits", `${room / (1 + gaps * NARROWEST_STEP)}px`);
    const widths = room / Number.parseFloat(getComputedStyle(row).fontSize);
    const isApart = gaps < APART_UP_TO && widths >= 1 + gaps * APART_STEP;
    const step = isApart ? APART_STEP : Math.min((widths - 1) / gaps, WIDEST_STEP);
    row.style.setProperty("--step", String(step));
    row.classList.toggle("apart", isApart);
  }
}
