## Matches, queues, several tables and invitations

game-at-table = { $game } · { $number } 號桌
place-invited = 好友對局
match-of = 共打 <b>{ $length }</b> 局
match-hand = 第 <b>{ $number }/{ $length }</b> 局
match-so-far = 📊 第 <b>{ $number }/{ $length }</b> 局後的總分
match-won = 🏁 <b>{ $who }</b> 贏得本場
match-drawn = 🏁 本場平手：<b>{ $who }</b>
match-played = { $game } · 共 { $hands } 局
match-stopped = 原定 { $length } 局，提前結束。
match-deserted = 原定 { $length } 局，因為沒人操作而結束。
match-line = { $mark } { $who }  <b>{ $points }</b>
match-best = 單局最高：{ $who } { $points }
lobby-pause = { $time }自動開始下一局，在這之前可以切牌或離座。
lobby-invited = 把連結傳給朋友，點開就能入座；人齊了按<b>發牌</b>。
lobby-link = 🔗 { $link }
invitation = 來跟我玩{ $game }吧
seat-away = {" "}· 暫離
queue = 🚶 排隊：{ $names }
queued = 你排在第 { $place } 位，有座位時會通知你。也可以用 /deal 另開一桌。
unqueued = 已退出排隊。
seated-from-queue = 🪑 { $who }，輪到你上桌了：「{ $place }」的{ $game }。
made-way = 🚶 { $who }，你輸得最多，座位讓給排隊的人了（{ $table }）。
match-stalled = ⏸ 人不夠，連打暫停了（{ $table }）。可以找朋友加入、加個電腦，或者就此結束。
leaving-match = 這局打完你就離開本場；再操作一次可以取消。
drop-votes = ✋ 想作廢本局（不計分）：{ $names }
stop-votes = ✋ 想結束本場：{ $names }
voted-to-drop = 記下了。所有玩家都同意就作廢本局；你再出手就算撤回。
voted-to-stop = 記下了。所有玩家都同意後，就不再發下一局。
auto-pass-on = 要不起時，我會在幾秒後替你過。用 /autopass 關閉。
auto-pass-off = 以後由你自己按「不要」。
button-hands = { $hands } 局
button-match = 連打 { $hands } 局
button-again-match = 再來一場
button-choices = ⇄ 換遊戲或連打
button-queue = 排隊
button-drop = 作廢本局
button-stop = 結束本場
button-share = 分享連結
button-invite = 邀請朋友
button-auto-pass = 要不起時自動過
button-auto-pass-off = 關閉自動過

## Partners

team-0 = 🔴 紅隊
team-1 = 🔵 藍隊
team-line-0 = 🔴 { $who }
team-line-1 = 🔵 { $who }
open-seat = 空位
button-partner = 🤝 和 { $who } 一隊
button-fill = 電腦補齊
refused-no-partners = 這個遊戲不用選隊友。
refused-partner-taken = 對方已經有隊友了。請另選一位，或者直接加入。
refused-partners-fixed = 一場之內不換隊友。
refused-bad-partner = 請選桌上的另一位：點按鈕，或寫座位號，比如 <code>/partner 1</code>
page-refused-bad-partner = 對方已經不在桌上了。
