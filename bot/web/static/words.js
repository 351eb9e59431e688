// The page's own words, from the bot's catalogues.

/** @type {Record<string, string>} */
let words = {};

/** Keeps the words that it has if the network fails. @param {string} language */
export async function loadWords(language) {
  if (words.tag === language) return;
  const address = `words.json?${new URLSearchParams({ language })}`;
  words = await fetch(address, { signal: AbortSignal.timeout?.(5000) })
    .then((response) => response.json())
    .catch(() => words);
  document.documentElement.lang = words.tag ?? "";
  for (const node of document.querySelectorAll("[data-word]")) {
    node.textContent = word(node.getAttribute("data-word") ?? "");
  }
  for (const node of document.querySelectorAll("[data-label]")) {
    const label = word(node.getAttribute("data-label") ?? "");
    node.setAttribute("aria-label", label);
    if (node.matches("button")) node.setAttribute("title", label);
  }
}

/** @param {string} name */
export function word(name) {
  return words[name] ?? "";
}
