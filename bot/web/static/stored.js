// What the page remembers on the phone. Some web views refuse or lose it, so nothing needs it.

/** @template T @param {string} name @param {T} otherwise @returns {T} */
export function recall(name, otherwise) {
  try {
    return JSON.parse(localStorage.getItem(`fapai-${name}`) ?? "") ?? otherwise;
  } catch {
    return otherwise;
  }
}

/** @param {string} name @param {unknown} value */
export function remember(name, value) {
  try {
    localStorage.setItem(`fapai-${name}`, JSON.stringify(value));
  } catch {
    // It lasts until the page closes.
  }
}
