// A finished hand, a step at a time with every hand open, above whichever screen is showing.

/** @import {Review, Step} from "./types.js" */
import { button } from "./actions.js";
import { front } from "./cards.js";
import { find, make, signed } from "./dom.js";
import { fitRows } from "./screen.js";

const dialog = /** @type {HTMLDialogElement} */ (find("#review"));
const slider = /** @type {HTMLInputElement} */ (find("#step"));
/** @type {Review | null} */
let review = null;

slider.oninput = () => goTo(slider.valueAsNumber);
find("#step-back").onclick = () => goTo(slider.valueAsNumber - 1);
find("#step-on").onclick = () => goTo(slider.valueAsNumber + 1);
find("#close-review").onclick = closeReview;
new ResizeObserver(() => fitRows(dialog)).observe(dialog);

/** @param {Review} opened */
export function openReview(opened) {
  review = opened;
  const { title, steps, lessons, verdict = "", note = "", start = 0 } = opened;
  find("#review-title").textContent = title;
  find("#stepper").hidden = steps.length === 1;
  slider.max = String(steps.length - 1);
  drawChances(opened);
  find("#lessons").replaceChildren(
    make("p", "", verdict),
    ...lessons.flatMap(({ step, text, retry }) => {
      const node = make("button", "lesson", text);
      node.onclick = () => {
        goTo(step);
        find("#review-body").scrollTop = 0;
      };
      return retry ? [node, button(retry)] : [node];
    }),
    make("small", "", note),
  );
  if (!dialog.open) dialog.showModal();
  goTo(start);
  find("#review-body").scrollTop = 0;
}

export function closeReview() {
  dialog.close();
}

/** @param {number} wanted */
function goTo(wanted) {
  const step = review?.steps[wanted];
  if (!review || !step) return;
  const { names, points, steps } = review;
  const isLast = wanted === steps.length - 1;
  slider.value = String(wanted);
  slider.setAttribute("aria-valuetext", step.text);
  find("#step-text").replaceChildren(step.text, make("b", "", step.remark));
  const rows = names.map((name, seat) => row(name, step, seat, isLast ? signed(points[seat]) : ""));
  find("#open-hands").replaceChildren(...rows);
  fitRows(dialog);
}

/** @param {string} name @param {Step} step @param {number} seat @param {string} points */
function row(name, { seats, wilds = {} }, seat, points) {
  const { role, says, hand, cards = [], moved, team } = seats[seat];
  const who = make("span", "lines", make("bdi", "name", name), make("small", "", role));
  const held = front(hand, wilds);
  held.classList.add("held");
  const header = make("header", "", who, front(cards, wilds, says), make("b", "points", points));
  return make("section", `${moved ? "moved" : ""} team-${team ?? "none"}`, header, held);
}

/** @param {Review} opened */
function drawChances({ steps, lessons }) {
  const at = (/** @type {number} */ step) =>
    `${(100 * step) / (steps.length - 1)},${100 - (steps[step].chance ?? 0)}`;
  const known = [...steps.keys()].filter((step) => steps[step].chance !== undefined);
  find("#chances polyline").setAttribute("points", known.map(at).join(" "));
  find("#chances .lesson-marks").setAttribute(
    "d",
    lessons.map(({ step }) => `M${at(step)}h0`).join(""),
  );
}
