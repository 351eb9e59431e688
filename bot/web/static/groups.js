// The groups that a player makes of their cards. They are kept on the phone, and never sent.

const STORE = "fapai-groups";
const HANDS_KEPT = 8; // someone may sit at several tables

/** @typedef {[face: string, group: string][]} Groups */

/** Cards that are all of one group come out of it; any others become a group. @param {HTMLElement[]} picked @param {HTMLElement[]} all */
export function regroup(picked, all) {
  const next = 1 + Math.max(0, ...all.map((node) => Number(node.dataset.group ?? 0)));
  const undoes = isOneGroup(picked);
  for (const node of picked) {
    if (undoes) delete node.dataset.group;
    else node.dataset.group = String(next);
  }
}

/** @param {HTMLElement[]} nodes */
export function isOneGroup(nodes) {
  const group = nodes[0]?.dataset.group;
  return Boolean(group) && nodes.every((node) => node.dataset.group === group);
}

/** @param {string} handId @param {HTMLElement[]} nodes */
export function saveGroups(handId, nodes) {
  const groups = nodes.flatMap(({ dataset: { face, group } }) => (group ? [[face, group]] : []));
  const others = stored().filter(([id]) => id !== handId);
  try {
    localStorage.setItem(STORE, JSON.stringify([[handId, groups], ...others].slice(0, HANDS_KEPT)));
  } catch {
    // Without storage, they last until the page closes.
  }
}

/** @param {string} handId @param {HTMLElement[]} nodes */
export function restoreGroups(handId, nodes) {
  for (const [face, group] of stored().find(([id]) => id === handId)?.[1] ?? []) {
    const node = nodes.find(({ dataset }) => dataset.face === face && !dataset.group);
    if (node) node.dataset.group = group;
  }
}

/** @returns {[handId: string, groups: Groups][]} */
function stored() {
  try {
    return JSON.parse(localStorage.getItem(STORE) ?? "[]");
  } catch {
    return [];
  }
}
