// The groups that a player makes of their cards. They are kept on the phone, and never sent.

import { recall, remember } from "./stored.js";

const HANDS_KEPT = 8; // someone may sit at several tables

/** @typedef {[handId: string, cards: [face: string, group: string, place?: string][]][]} Kept */

/** @param {HTMLElement[]} nodes In the order that they are to lie. @param {HTMLElement[]} all */
export function group(nodes, all) {
  const next = 1 + Math.max(0, ...all.map((node) => Number(node.dataset.group ?? 0)));
  nodes.forEach((node, place) => {
    Object.assign(node.dataset, { group: next, place });
  });
}

/** @param {HTMLElement[]} nodes */
export function ungroup(nodes) {
  for (const node of nodes) delete node.dataset.group;
}

/** @param {HTMLElement[]} nodes */
export function isOneGroup(nodes) {
  const first = nodes[0]?.dataset.group;
  return Boolean(first) && nodes.every((node) => node.dataset.group === first);
}

/** @param {string} handId @param {HTMLElement[]} nodes */
export function saveGroups(handId, nodes) {
  const grouped = nodes.filter((node) => node.dataset.group);
  const cards = grouped.map(({ dataset }) => [dataset.face, dataset.group, dataset.place]);
  const others = kept().filter(([id]) => id !== handId);
  remember("groups", [[handId, cards], ...others].slice(0, HANDS_KEPT));
}

/** @param {string} handId @param {HTMLElement[]} nodes */
export function restoreGroups(handId, nodes) {
  for (const [face, group, place = "0"] of kept().find(([id]) => id === handId)?.[1] ?? []) {
    const node = nodes.find(({ dataset }) => dataset.face === face && !dataset.group);
    if (node) Object.assign(node.dataset, { group, place });
  }
}

function kept() {
  return recall("groups", /** @type {Kept} */ ([]));
}
