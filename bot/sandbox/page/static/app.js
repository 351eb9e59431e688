// Follows the sandbox, and sends it what the current player does.

import { Chat } from "./chat.js";
import { element, initial, markUnread, redraw, tint } from "./dom.js";
import { MiniApp } from "./mini-app.js";
import { setClock, tickTimes } from "./text.js";
import { markRead, unread } from "./unread.js";
import { language, setLanguage, translate, word } from "./words.js";

const TOAST_MS = 3000;
const RETRY_MS = 1000;
const byId = (id) => document.getElementById(id);

let screens = null;
let playerId = null;
let startPayload = "";
let toastTimer = 0;

const app = { select, say, press, open, start, openMiniApp: (url) => miniApp.open(url) };
const chats = [new Chat("group", app), new Chat("dm", app)];
const miniApp = new MiniApp(byId("mini-app"), chats[1].input.form, { post, open, share, draw });

function player() {
  return screens.players.find(({ id }) => id === playerId) ?? screens.players[0];
}

function draw() {
  if (!screens?.players.length) return;
  const current = player();
  const { bot, groupTitle, players } = screens;
  setLanguage(current.language);
  document.title = `${bot.name} · ${groupTitle}`;
  for (const chat of chats) {
    const inGroup = chat.name === "group";
    if (chat.visible) markRead(current, chat.name);
    chat.draw({
      ...current[chat.name],
      playerId: current.id,
      botUsername: bot.username,
      title: inGroup ? groupTitle : bot.name,
      subtitle: inGroup ? word("members").replace("#", players.length + 1) : word("privateChat"),
      started: inGroup || current.started,
      unread: unread(current, [chat.name]),
    });
  }
  miniApp.draw({ playerId: current.id, bot, menuButton: current.menuButton });
  drawPlayers(current);
  byId("add-player").hidden = !screens.hasGuests;
  translate(document);
}

function drawPlayers(current) {
  const names = screens.players.map(({ id, name }) => ({ id, name }));
  redraw(byId("players"), names, () => names.map(playerButton));
  screens.players.forEach((someone, index) => {
    const button = byId("players").children[index];
    button.ariaPressed = String(someone === current);
    const chatNames = someone === current ? [] : ["group", "dm"];
    markUnread(button.lastChild, unread(someone, chatNames, { privateOnly: true }));
  });
}

function playerButton({ id, name }) {
  const button = element(
    "button",
    {},
    element("span", { className: "avatar", ariaHidden: "true" }, initial(name)),
    element("bdi", {}, name),
    element("span", { className: "unread" }),
  );
  tint(button, id);
  button.onclick = () => {
    [playerId, startPayload] = [id, ""];
    byId("toast").classList.remove("shown");
    draw();
  };
  return button;
}

function select(name) {
  for (const chat of chats) chat.root.classList.toggle("selected", chat.name === name);
  draw();
  chats.find((chat) => chat.name === name).scrollToEnd();
}

async function post(path, fields) {
  const body = JSON.stringify({ player: player().id, ...fields });
  const headers = { "Content-Type": "application/json" };
  const response = await fetch(path, { method: "POST", headers, body }).catch(() => null);
  if (response?.ok) return response.json();
  toast(word("failed"));
  return null;
}

function say(chat, text, replyTo) {
  return post("/say", { chat, text, replyTo });
}

async function press(chat, message, data) {
  const presser = player().id;
  const answer = await post("/press", { chat, message, data });
  if (!answer || presser !== player().id) return; // an answer is for the presser's eyes alone
  if (!answer.answered) toast(word("noAnswer"));
  if (answer.text) (answer.alert ? showAlert : toast)(answer.text);
  if (answer.url) open(answer.url, chat);
}

async function share(text) {
  select("group");
  if (await say("group", text)) toast(word("shared"));
}

function open(address, chat) {
  if (miniApp.follow(address, chat)) return;
  const link = address.match(/^(?:https?:\/\/)?t\.me\/(\w+)\/?(?:\?(start\w*)(?:=([\w-]*))?)?$/);
  if (link?.[1] !== screens.bot.username) {
    if (/^https?:/.test(address)) window.open(address, "_blank", "noopener,noreferrer");
    return;
  }
  const [, , action, payload = ""] = link;
  select(action === "startgroup" ? "group" : "dm");
  if (action !== "start") return;
  // Someone new to the bot presses Start first, which then carries the payload.
  startPayload = payload;
  if (player().started) start();
}

function start() {
  say("dm", `/start ${startPayload}`);
  startPayload = "";
}

function toast(text) {
  byId("toast").textContent = text;
  byId("toast").classList.add("shown");
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => byId("toast").classList.remove("shown"), TOAST_MS);
}

function showAlert(text) {
  byId("alert").querySelector("p").textContent = text;
  byId("alert").showModal();
}

function wireOptions() {
  const form = byId("options").querySelector("form");
  const fields = form.elements;
  byId("open-options").onclick = () => {
    fields.language.value = language;
    fields.version.value = screens.version;
    fields.budget.checked = screens.ephemeralSpendsBudget;
    byId("options").showModal();
  };
  form.onchange = () =>
    post("/options", {
      language: fields.language.value,
      version: fields.version.value,
      ephemeralSpendsBudget: fields.budget.checked,
    });
}

async function follow() {
  for (let revision = 0; ; ) {
    const latest = await fetch(`/screens?after=${revision}`)
      .then((response) => response.json())
      .catch(() => null);
    byId("offline").hidden = latest !== null;
    revision = latest?.revision ?? 0;
    if (latest) {
      screens = latest;
      setClock(screens.now);
      draw();
    } else {
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}

byId("chats").append(...chats.map((chat) => chat.root));
for (const dialog of document.querySelectorAll("dialog")) {
  dialog.onclick = ({ target }) => {
    if (target === dialog) dialog.close(); // the backdrop
  };
}
byId("add-player").onclick = () => post("/add-player", {});
addEventListener("resize", draw);
setInterval(tickTimes, 250);
translate(document);
wireOptions();
select("group");
follow();
