// One message: its bubble, picture and inline keyboard, updated in place as the bot edits it.

import { element, initial, redraw, tint } from "./dom.js";
import { absoluteTime, formatted } from "./text.js";

// `actions` has command(text), open(url), reply(message) and press(messageId, data).
export function drawMessage(node, message, own, actions) {
  const part = (selector) => node.querySelector(selector);
  const { sender, photo, quote, buttons } = message;
  node.classList.toggle("own", own);
  node.classList.toggle("ephemeral", message.ephemeral);
  node.classList.toggle("wide", Boolean(photo) || buttons.length > 0);
  tint(node, sender.id);
  part(".avatar").textContent = initial(sender.name);
  part(".sender").textContent = sender.name;
  part(".stamp time").textContent = absoluteTime(message.sentAt, "t");
  part(".stamp").onclick = () => actions.reply(message);
  redraw(part(".quote"), quote, () => (quote ? quoted(quote) : []));
  redraw(part(".text"), [message.text, message.entities], () => formatted(message, actions));
  redraw(part(".keyboard"), buttons, () =>
    buttons.map((row) => element("div", {}, ...row.map((key) => button(key, message.id, actions)))),
  );
  drawPhoto(part("img"), photo);
}

export function quoted({ name, text }) {
  return [element("bdi", {}, name), element("span", { dir: "auto" }, text)];
}

function drawPhoto(image, photo) {
  image.hidden = !photo;
  if (!photo || image.dataset.id === photo.id) return;
  image.dataset.id = photo.id;
  Object.assign(image, { width: photo.width, height: photo.height, src: `/photos/${photo.id}` });
}

function button({ text, data, url, webApp, style }, messageId, actions) {
  const node = element("button", { className: style ?? "", disabled: !(data || url || webApp) }, text);
  node.classList.toggle("link", Boolean(url));
  node.onclick = async () => {
    if (url) return actions.open(url);
    if (webApp) return actions.openMiniApp(webApp);
    node.ariaBusy = "true";
    await actions.press(messageId, data);
    node.ariaBusy = null;
  };
  return node;
}
