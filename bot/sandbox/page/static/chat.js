// One chat: its heading, its messages, the command menu and the composer.

import { element, fromTemplate, initial, markUnread, redraw } from "./dom.js";
import { drawMessage, quoted } from "./message.js";
import { word } from "./words.js";

export class Chat {
  #nodes = new Map();
  #view = null;
  #replyTo = null;
  #menuOpen = false;

  // `app` has select(name), say(name, text, replyTo), press(name, id, data), open(url) and start().
  constructor(name, app) {
    this.name = name;
    this.app = app;
    this.root = fromTemplate("chat");
    this.root.id = name;
    this.input = this.#part(".composer input");
    this.actions = {
      command: (text) => this.#command(text),
      open: (url) => app.open(url, name),
      openMiniApp: (url) => app.openMiniApp(url),
      press: (id, data) => app.press(name, id, data),
      reply: (message) => this.#reply(message),
    };
    this.#part(".heading").onclick = () => app.select(name);
    this.#part(".start").onclick = () => app.start();
    this.#part(".replying button").onclick = () => this.#reply(null);
    this.#part(".commands").onclick = () => this.#drawMenu(!this.#menuOpen);
    this.#part(".scroller").onclick = () => this.#drawMenu(false);
    this.input.oninput = () => this.#drawMenu(false);
    this.input.onkeydown = ({ key }) => {
      if (key === "Escape") this.#reply(null);
    };
    this.#part(".composer").onsubmit = (event) => {
      event.preventDefault();
      if (this.input.value.trim()) this.#send(this.input.value);
    };
  }

  get visible() {
    return this.#part(".body").offsetParent !== null;
  }

  draw(view) {
    const switched = view.playerId !== this.#view?.playerId;
    this.#view = view;
    if (switched) this.#clearComposer();
    this.#part(".heading .avatar").textContent = initial(view.title);
    this.#part(".title").textContent = view.title;
    this.#part(".heading small").textContent = view.subtitle;
    markUnread(this.#part(".unread"), view.unread);
    this.#part(".composer").hidden = !view.started;
    this.#part(".start").hidden = view.started;
    this.#part(".note").hidden = this.name === "dm" && view.messages.length > 0;
    const note = this.name === "group" ? "howTo" : view.started ? "noMessages" : "notStarted";
    this.#part(".note").textContent = word(note);
    this.#drawMessages(view);
    this.#drawMenu(this.#menuOpen);
    if (switched) this.scrollToEnd();
  }

  scrollToEnd() {
    this.#part(".scroller").scrollTop = 0;
  }

  #part(selector) {
    return this.root.querySelector(selector);
  }

  #drawMessages({ messages, playerId }) {
    const list = this.#part(".messages");
    // Private chats number their messages alike, so the key names the player too.
    const keys = messages.map(({ id }) => (this.name === "dm" ? `${playerId}:${id}` : id));
    for (const [key, node] of this.#nodes) {
      if (keys.includes(key)) continue;
      node.remove();
      this.#nodes.delete(key);
    }
    messages.forEach((message, index) => {
      const node = this.#nodes.get(keys[index]) ?? fromTemplate("message");
      this.#nodes.set(keys[index], node);
      drawMessage(node, message, message.sender.id === playerId, this.actions);
      if (list.children[index] !== node) list.insertBefore(node, list.children[index] ?? null);
    });
  }

  #drawMenu(open) {
    this.#menuOpen = open;
    const prefix = open ? "" : this.input.value.match(/^\/(\w*)$/)?.[1].toLowerCase();
    const matches = ([name]) => prefix !== undefined && name.startsWith(prefix);
    const commands = this.#view?.menu.filter(matches) ?? [];
    this.#part(".commands").ariaExpanded = String(open);
    this.#part(".menu").hidden = commands.length === 0;
    redraw(this.#part(".menu"), commands, () =>
      commands.map(([name, description]) =>
        element(
          "button",
          { onclick: () => this.#command(`/${name}`) },
          element("b", {}, `/${name}`),
          element("span", {}, description),
        ),
      ),
    );
  }

  #reply(message) {
    this.#replyTo = message?.id ?? null;
    this.#part(".replying").hidden = !message;
    if (!message) return;
    const quote = quoted({ name: message.sender.name, text: message.text });
    this.#part(".replying .quote").replaceChildren(...quote);
    this.input.focus();
  }

  // Like a real app, names the bot in a group, so that privacy mode lets the command through.
  #command(text) {
    const bare = this.name === "group" && !text.includes("@");
    this.#send(bare ? `${text}@${this.#view.botUsername}` : text);
  }

  #send(text) {
    this.app.say(this.name, text, this.#replyTo);
    this.#clearComposer();
    this.scrollToEnd();
  }

  #clearComposer() {
    this.input.value = "";
    this.#reply(null);
    this.#drawMenu(false);
  }
}
