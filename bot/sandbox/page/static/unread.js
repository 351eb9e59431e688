// Which of the bot's messages have not been on screen yet, or have changed since.

const shown = new Map();

// One person plays every part, so a public message is read once for all of them.
function key(player, chat, message) {
  return chat === "dm" ? `${player.id}:${message.id}` : message.id;
}

export function markRead(player, chat) {
  for (const message of player[chat].messages) {
    shown.set(key(player, chat, message), message.changedAt);
  }
}

export function unread(player, chats, { privateOnly = false } = {}) {
  const count = { fresh: 0, edited: 0 };
  for (const chat of chats) {
    for (const message of player[chat].messages) {
      if (!message.fromBot || (privateOnly && chat === "group" && !message.ephemeral)) continue;
      const version = shown.get(key(player, chat, message));
      if (version === undefined) count.fresh += 1;
      else if (version !== message.changedAt) count.edited += 1;
    }
  }
  return count;
}
