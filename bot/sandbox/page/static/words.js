// The page's own words, in the current player's language.

const WORDS = {
  playingAs: ["Playing as", "当前玩家", "目前玩家"],
  options: ["Options", "选项", "選項"],
  appLanguage: ["This player’s app language", "该玩家的应用语言", "這位玩家的應用程式語言"],
  server: ["Bot API server", "Bot API 服务器", "Bot API 伺服器"],
  serverNote: [
    "10.3 has ephemeral messages, which one member of a group sees.",
    "10.3 支持临时消息，群里只有一个人能看到。",
    "10.3 支援臨時訊息，群組裡只有一個人看得到。",
  ],
  budget: [
    "Ephemeral messages count towards the group’s 20 a minute",
    "临时消息计入群组每分钟 20 条的限额",
    "臨時訊息計入群組每分鐘 20 則的限額",
  ],
  client: ["The table page opens as in", "牌桌页面模拟的客户端", "牌桌頁面模擬的用戶端"],
  addPlayer: ["Add a player", "添加玩家", "新增玩家"],
  reload: ["Reload", "刷新", "重新載入"],
  minimise: ["Minimise", "最小化", "最小化"],
  done: ["Done", "完成", "完成"],
  ok: ["OK", "好", "好"],
  start: ["Start", "开始", "開始"],
  send: ["Send", "发送", "傳送"],
  message: ["Message", "输入消息", "輸入訊息"],
  commands: ["Commands", "命令", "指令"],
  reply: ["Reply", "回复", "回覆"],
  cancelReply: ["Cancel the reply", "取消回复", "取消回覆"],
  back: ["Back", "返回", "返回"],
  close: ["Close", "关闭", "關閉"],
  shared: ["Sent to the group.", "已发到群里。", "已傳到群組。"],
  onlyYou: ["Only you see this", "仅你可见", "只有你看得到"],
  members: ["# members", "# 位成员", "# 位成員"],
  privateChat: ["private chat", "私聊", "私訊"],
  howTo: [
    "You play everyone here.\nTap a name at the top to become that player. Each has a private chat with the bot too.",
    "这里每个人都由你扮演。\n点上方的名字切换玩家，每人还有一个和机器人的私聊。",
    "這裡每個人都由你扮演。\n按上方的名字切換玩家，每人還有一個和機器人的私訊。",
  ],
  noMessages: [
    "Your cards will come here. To play alone against computers, send /start.",
    "你的手牌会发到这里。想单独和电脑玩，请发送 /start。",
    "你的手牌會傳到這裡。想單獨跟電腦玩，請傳送 /start。",
  ],
  notStarted: [
    "The bot can’t write to you until you press Start.",
    "点“开始”后，机器人才能给你发消息。",
    "按「開始」後，機器人才能傳訊息給你。",
  ],
  noAnswer: ["The bot did not answer.", "机器人没有响应。", "機器人沒有回應。"],
  failed: ["That did not go through.", "没有发送成功。", "沒有傳送成功。"],
  offline: [
    "The sandbox has stopped. Waiting for it…",
    "沙盒已停止，正在等待重连…",
    "沙盒已停止，正在等待重新連線…",
  ],
};
const LANGUAGES = ["en", "zh-hans", "zh-hant"];

export let language = "en";

export function setLanguage(tag) {
  const traditional = /^zh-(hant|tw|hk|mo)/i.test(tag);
  language = traditional ? "zh-hant" : /^zh/i.test(tag) ? "zh-hans" : "en";
  document.documentElement.lang = language;
}

export function word(key) {
  return WORDS[key][LANGUAGES.indexOf(language)];
}

export function translate(root) {
  for (const node of root.querySelectorAll("[data-word]")) {
    if (node.textContent !== word(node.dataset.word)) node.textContent = word(node.dataset.word);
  }
  for (const node of root.querySelectorAll("[data-label]")) {
    node.ariaLabel = word(node.dataset.label);
    if (node.matches("input")) node.placeholder = node.ariaLabel;
    else if (node.matches("button")) node.title = node.ariaLabel;
  }
}
