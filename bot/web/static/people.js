// A player as the felt and the scoreboard both show them.

/** @import {Seat} from "./types.js" */
import { clockFace } from "./clock.js";
import { make, picture } from "./dom.js";
import { portrait } from "./portraits.js";

const HUES = [200, 24, 282, 338, 168, 48, 232];
const TEAM_HUES = [4, 212];

/** @param {number} index @param {number} [team] */
export function hueOf(index, team) {
  return String(TEAM_HUES[team ?? -1] ?? HUES[index % HUES.length]);
}

/** @param {Pick<Seat, "name" | "computer" | "crowned">} seat @param {boolean} [isTimed] */
export function avatar({ name, computer, crowned }, isTimed = false) {
  const initial = name.match(/[\p{L}\p{N}\p{Emoji_Presentation}]/u)?.[0].toUpperCase();
  const face = computer ? portrait(computer) : make("span", "", initial);
  face.setAttribute("aria-hidden", "true");
  return make("span", "avatar", face, isTimed && clockFace(), crowned && picture("crown", "crown"));
}

/** @param {string} name @param {...(HTMLElement | false | "" | undefined)} marks */
export function nameLines(name, ...marks) {
  const shown = make("bdi", "name", name.replace("🤖", ""));
  return make("span", "lines", shown, make("span", "marks", ...marks));
}
