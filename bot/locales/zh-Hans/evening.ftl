## Matches, queues, several tables and invitations

game-at-table = { $game } · { $number } 号桌
place-invited = 好友对局
match-of = 共打 <b>{ $length }</b> 局
match-hand = 第 <b>{ $number }/{ $length }</b> 局
match-so-far = 📊 第 <b>{ $number }/{ $length }</b> 局后的总分
match-won = 🏁 <b>{ $who }</b> 赢下本场
match-drawn = 🏁 本场打平：<b>{ $who }</b>
match-played = { $game } · 共 { $hands } 局
match-stopped = 原定 { $length } 局，提前结束。
match-deserted = 原定 { $length } 局，因为没人操作而结束。
match-line = { $mark } { $who }  <b>{ $points }</b>
match-best = 单局最高：{ $who } { $points }
lobby-pause = { $time }自动开始下一局，在这之前可以切牌或离座。
lobby-invited = 把链接发给朋友，点开就能入座；人齐了点<b>发牌</b>。
lobby-link = 🔗 { $link }
invitation = 来和我玩{ $game }吧
seat-away = {" "}· 暂离
queue = 🚶 排队：{ $names }
queued = 你排在第 { $place } 位，有座位时会通知你。也可以用 /deal 另开一桌。
unqueued = 已退出排队。
seated-from-queue = 🪑 { $who }，轮到你上桌了：「{ $place }」的{ $game }。
made-way = 🚶 { $who }，你输得最多，座位让给排队的人了（{ $table }）。
match-stalled = ⏸ 人不够，连打暂停了（{ $table }）。可以叫朋友加入、加个电脑，或者就此结束。
leaving-match = 这局打完你就离开本场；再操作一次可以取消。
drop-votes = ✋ 想作废本局（不计分）：{ $names }
stop-votes = ✋ 想结束本场：{ $names }
voted-to-drop = 记下了。所有玩家都同意就作废本局；你再出手就算撤回。
voted-to-stop = 记下了。所有玩家都同意后，就不再发下一局。
auto-pass-on = 要不起时，我会在几秒后替你过。用 /autopass 关闭。
auto-pass-off = 以后由你自己点“不要”。
button-hands = { $hands } 局
button-match = 连打 { $hands } 局
button-again-match = 再来一场
button-choices = ⇄ 换游戏或连打
button-queue = 排队
button-drop = 作废本局
button-stop = 结束本场
button-share = 分享链接
button-invite = 邀请朋友
button-auto-pass = 要不起时自动过
button-auto-pass-off = 关闭自动过

## Partners

team-0 = 🔴 红队
team-1 = 🔵 蓝队
team-line-0 = 🔴 { $who }
team-line-1 = 🔵 { $who }
open-seat = 空位
button-partner = 🤝 和 { $who } 一队
button-fill = 电脑补齐
refused-no-partners = 这个游戏不用选队友。
refused-partner-taken = 对方已经有队友了。请另选一位，或者直接加入。
refused-partners-fixed = 一场之内不换队友。
refused-bad-partner = 请选桌上的另一位：点按钮，或写座位号，比如 <code>/partner 1</code>
page-refused-bad-partner = 对方已经不在桌上了。
