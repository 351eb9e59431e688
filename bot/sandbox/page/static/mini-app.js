// The window in which a Mini App opens, and the buttons and links that lead to it.

import { Bridge, darkScheme } from "./mini-app-bridge.js";

/**
 * @typedef {object} Host The chat page, acting as the current player.
 * @property {(path: string, fields: object) => Promise<unknown>} post Gives null on failure.
 * @property {(address: string) => void} open
 * @property {(text: string) => void} share Sends the text to the group.
 * @property {() => void} draw
 */

/**
 * @typedef {object} View
 * @property {number} playerId
 * @property {{name: string, username: string, hasMainWebApp: boolean}} bot
 * @property {{text: string, url: string} | null} menuButton
 */

/** @typedef {{url: string} | {startParam: string, chat: string}} Source A button or a link. */

export class MiniApp {
  /** @type {View | null} */
  #view = null;
  /** @type {Source | null} */
  #source = null;
  /** @type {Bridge | null} */
  #bridge = null;
  /** @type {import("./mini-app-bridge.js").Launch | null} */
  #signed = null;
  #launches = 0;
  #menuButton = document.createElement("button");
  #root;
  #host;

  /**
   * @param {HTMLElement} root
   * @param {HTMLElement} composer The private chat's, which gets the menu button.
   * @param {Host} host
   */
  constructor(root, composer, host) {
    this.#root = root;
    this.#host = host;
    this.#part(".back").onclick = () => this.#bridge?.pressBack();
    this.#part(".close").onclick = () => this.#close();
    this.#part(".minimise").onclick = () => this.#setMinimised(true);
    this.#part(".reload").onclick = () => this.#load();
    // Android's hardware key.
    addEventListener("keydown", ({ key }) => {
      if (key !== "Escape" || client() !== "android" || root.hidden) return;
      this.#part(this.#part(".back").hidden ? ".close" : ".back").click();
    });
    document.querySelector("#client")?.addEventListener("change", () => this.#load());
    Object.assign(this.#menuButton, { id: "mini-app-menu", type: "button", hidden: true });
    this.#menuButton.onclick = () => {
      if (this.#bridge && root.hidden) this.#setMinimised(false);
      else if (this.#view?.menuButton) this.open(this.#view.menuButton.url);
    };
    composer.prepend(this.#menuButton);
  }

  /** @param {View} view */
  draw(view) {
    const switched = view.playerId !== this.#view?.playerId;
    this.#view = view;
    this.#part(".name").textContent = view.bot.name;
    this.#menuButton.hidden = !view.menuButton;
    const label = view.menuButton?.text ?? "";
    if (this.#menuButton.textContent !== label) this.#menuButton.textContent = label;
    if (switched && this.#source) this.#launch(this.#source);
  }

  /** @param {string} url The address on a `web_app` button. */
  open(url) {
    this.#launch({ url });
  }

  /**
   * Follows a share link, or a link to the bot's main Mini App.
   * @param {string} address
   * @param {string} [chat] Where it was tapped.
   * @returns {boolean} Whether it was one of those.
   */
  follow(address, chat = "dm") {
    const [, path, query] = address.match(/^(?:https?:\/\/)?t\.me\/([\w/]+?)\/?\?(.*)$/s) ?? [];
    // An iPhone keeps a plus, where the others read a space.
    const parameters = new URLSearchParams(
      client() === "iphone" ? query?.replaceAll("+", "%2B") : query,
    );
    if (path === "share/url" && parameters.get("url")) {
      this.#host.share(`${parameters.get("url")}\n${parameters.get("text") ?? ""}`);
      return true;
    }
    const bot = this.#view?.bot;
    const startParam = parameters.get("startapp");
    if (!bot?.hasMainWebApp || path !== bot.username || startParam === null) return false;
    this.#launch({ startParam, chat });
    return true;
  }

  /** @param {Source} source */
  async #launch(source) {
    // A frame can't be reused: a change to the hash alone would not reload it.
    this.#show(source);
    const number = this.#launches;
    const launch = await this.#host.post("/launch", { ...source, dark: darkScheme.matches });
    if (number !== this.#launches) return; // closed, or another player chosen, meanwhile
    if (!launch) return this.#close();
    this.#signed = /** @type {import("./mini-app-bridge.js").Launch} */ (launch);
    this.#load();
  }

  /** @param {boolean} isMinimised */
  #setMinimised(isMinimised) {
    this.#root.hidden = isMinimised;
    this.#bridge?.setVisible(!isMinimised);
    this.#host.draw();
  }

  /** A reload keeps the launch's address, with its signed data and its theme. */
  #load() {
    if (!this.#signed) return;
    this.#bridge?.remove();
    this.#root.dataset.client = client();
    this.#bridge = new Bridge(this.#root, this.#view?.bot.name ?? "", this.#signed, client(), {
      showBack: (visible) => (this.#part(".back").hidden = !visible),
      allowWriting: async () => Boolean(await this.#host.post("/allow-writing", {})),
      openLink: (address) => this.#openLink(address),
      close: () => this.#close(),
    });
  }

  /** @param {string} address */
  #openLink(address) {
    if (this.follow(address)) return;
    this.#close(); // it would cover the chat that the link leads to
    this.#host.open(address);
  }

  #close() {
    this.#show(null);
    this.#host.draw(); // the chats that it covered now count as read
  }

  /**
   * Empties the window, and hides it if there is nothing to launch.
   * @param {Source | null} source
   */
  #show(source) {
    this.#launches += 1;
    this.#source = source;
    this.#bridge?.remove();
    this.#bridge = this.#signed = null;
    this.#part(".back").hidden = true;
    this.#root.hidden = !source;
  }

  /** @param {string} selector */
  #part(selector) {
    return /** @type {HTMLElement} */ (this.#root.querySelector(selector));
  }
}

/** Whose Telegram app the window behaves as. */
function client() {
  const chosen = /** @type {HTMLInputElement} */ (document.querySelector("#client :checked"));
  return /** @type {import("./mini-app-bridge.js").Client} */ (chosen.value);
}
