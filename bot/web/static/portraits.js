// Each computer's face: the food that it is named for.

import { shape } from "./dom.js";

const BODIES = {
  round: "M20 9a13 13 0 1 0 .1 0",
  squat: "M20 12C30 12 35 20 35 26C35 33 28 34 20 34S5 33 5 26C5 20 10 12 20 12",
  tall: "M20 7C28 7 31 16 31 23C31 31 27 36 20 36S9 31 9 23C9 16 12 7 20 7",
  block: "M11 11H29Q33 11 33 15V30Q33 34 29 34H11Q7 34 7 30V15Q7 11 11 11",
  drop: "M20 6C25 12 33 17 33 25C33 32 27 35 20 35S7 32 7 25C7 17 15 12 20 6",
};
const TOPS = {
  leaf: "M20 11Q19 3 29 3Q29 10 20 11",
  sprout: "M20 12Q10 11 11 4Q19 4 20 10Q21 4 29 4Q30 11 20 12",
  cap: "M10 14Q20 4 30 14L24 13L20 16L16 13ZM19 10V4H22V10",
  seeds: "M14 14l2-2l1 3zM20 12l3-1v3zM25 15l3-1l-1 3z",
  fringe: "M8 19Q10 7 20 8Q30 7 32 19Q28 12 26 17Q23 10 20 17Q17 10 14 17Q12 12 8 19",
  pleats: "M19 9l-5 7l1 1l5-6l5 6l1-1l-5-7z",
};
const EYES = {
  open: "M15 22v1M25 22v1",
  glad: "M13.5 23q1.5-2.5 3 0M23.5 23q1.5-2.5 3 0",
  wink: "M15 22v1M23.5 23h3",
};
/** In the order of the catalogues' names. @type {[string, string, string, string, string][]} */
const FACES = [
  [BODIES.squat, "#fffaf2", TOPS.seeds, "#f4a6b8", EYES.glad],
  [BODIES.tall, "#9ed36a", TOPS.sprout, "#3f8f3a", EYES.open],
  [BODIES.round, "#f27b86", TOPS.leaf, "#4c9a45", EYES.wink],
  [BODIES.tall, "#f0503c", TOPS.cap, "#3f8f3a", EYES.open],
  [BODIES.squat, "#e6bd7d", TOPS.sprout, "#7bb84f", EYES.wink],
  [BODIES.tall, "#ffc13b", TOPS.leaf, "#3f8f3a", EYES.glad],
  [BODIES.block, "#fff6dc", TOPS.seeds, "#5aa845", EYES.open],
  [BODIES.drop, "#ead9b4", TOPS.seeds, "#3a332c", EYES.open],
  [BODIES.round, "#b985d6", TOPS.leaf, "#6fbf5a", EYES.glad],
  [BODIES.drop, "#cdb6e6", TOPS.fringe, "#7a5a48", EYES.wink],
  [BODIES.drop, "#ffc4d8", TOPS.pleats, "#e56a9a", EYES.glad],
  [BODIES.tall, "#d9744f", TOPS.seeds, "#8c3320", EYES.wink],
  [BODIES.round, "#7fd08a", TOPS.fringe, "#2c7a43", EYES.open],
  [BODIES.squat, "#fff0c8", TOPS.fringe, "#f0c04a", EYES.open],
  [BODIES.round, "#f6e44e", TOPS.cap, "#4c9a45", EYES.glad],
  [BODIES.drop, "#fffaf2", TOPS.pleats, "#d8c8a8", EYES.wink],
  [BODIES.block, "#b4e08a", TOPS.sprout, "#2c7a43", EYES.glad],
];

/** @param {number} computer Which of them, from 1. */
export function portrait(computer) {
  const [body, colour, top, topColour, eyes] = FACES[(computer - 1) % FACES.length];
  const pen = { fill: "none", stroke: "#3a2a20", "stroke-linecap": "round" };
  return shape(
    "svg",
    { class: "portrait", viewBox: "0 0 40 40", "aria-hidden": "true" },
    shape("path", { d: body, fill: colour }),
    shape("path", { d: top, fill: topColour }),
    shape("path", { d: "M12 27h.1M28 27h.1", ...pen, stroke: "#ff6f6f66", "stroke-width": 4.5 }),
    shape("path", { d: eyes, ...pen, "stroke-width": eyes === EYES.glad ? 1.5 : 2.4 }),
    shape("path", { d: "M17.5 27q2.5 2.8 5 0", ...pen, "stroke-width": 1.4 }),
  );
}
