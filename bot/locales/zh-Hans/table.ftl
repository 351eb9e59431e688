language = 简体中文
nameless = 玩家
name-separator = 、
small-joker = 小王
big-joker = 大王
seconds = { $seconds }秒
minutes = { $minutes }分钟
an-hour = 1小时
in-seconds = { $seconds }秒后
in-minutes = { $minutes }分钟后
in-hours = { $hours } 小时后
place-private = 人机对局

## The lobby

lobby-title = 🃏 <b>{ $game }</b> · 已入座 { $seated }/{ $most }
lobby-alone = 想玩的点<b>加入</b>。缺人可以加个电脑。
lobby-short = 点<b>加入</b>或加个电脑，坐满自动发牌。
lobby-ready = 点<b>加入</b>一起玩，人齐了就点<b>发牌</b>。
lobby-rematch = 等 { $names } 点<b>加入</b>，到齐就自动发牌。
lobby-switched = 玩法换了。等 { $names } 点<b>加入</b>，确认玩这个。
lobby-closes = 没人发牌的话，{ $time }自动解散。
# Apps show three lines of the quote until it is tapped.
lobby-commitment =
    <blockquote expandable>🔒 牌已封好。
    可发 <code>/cut</code> 加一个词切牌。
    点这里查看、复制封条。
    <code>{ $commitment }</code></blockquote>
lobby-cuts = ✂️ 切牌：{ $cuts }
house-rules = <b>本桌规矩</b>
seated = 已入座。

## A hand in play

title = 🃏 <b>{ $game }</b>
title-in = 🃏 <b>{ $game }</b> · { $place }
seal = 🔒 封条 <code>{ $commitment }</code>
seat-auto = {" "}· 托管中
out-of-time = {" "}· ⏰ 超时
turn-of = 👉 轮到 <b>{ $who }</b> · { $time }超时
turn-thinking = 👉 轮到 <b>{ $who }</b> · 思考中…
turn-yours = 👉 <b>轮到你了</b> · { $time }超时
turn-all = ⏳ { $time }超时
turn-of-untimed = 👉 轮到 <b>{ $who }</b>
turn-yours-untimed = 👉 <b>轮到你了</b>
turn-all-untimed = ⏳ 不限时
reminder = ⏰ { $who }，轮到你了，{ $time }超时。
my-cards = 你的牌（{ $seat }号位）：<b>{ $cards }</b>
my-last-cards = 那局已经结束。你拿到的是 <b>{ $cards }</b>
panel-waiting = 等待其他玩家……
panel-auto = 🤖 托管中，自己操作一次即可取消。
panel-ended = 本局结束，你的得分：<b>{ $points }</b>
panel-winners = 🏆 { $who } 获胜
panel-shown = { $who }：{ $cards }
hint = 💡 提示：<b>{ $move }</b>（可输入 <code>{ $command }</code>）
auto-on = 已托管，电脑替你打。
auto-off = 已取消托管。
whisper = { $name }，有条消息只给你看。
answered-by-dm = <i>你在「{ $place }」里问的：</i>
page-in-chat = 已发在群里。同一页不重复发，可能在上面。
page-by-dm = 请看私聊；私聊发不了的话就发在这里。
placeholder = ⏳ 请稍等。如果这里一直没有内容，请再试一次。
look-in-dm = 📬 请看私聊。只给你看的内容会发到那里；群里太忙时，其他回复也是。
which-table = 有好几桌，是指哪一桌？
cards-will-come = 准备好了。「{ $place }」一发牌，你的牌就会发到这里。
done-at = 好了，见「{ $place }」里的牌桌。

## The end of a hand

result-title = 🏆 <b>{ $who }</b> { $count ->
        [1] 获胜
       *[other] 一起获胜
    } · { $game }
result-winner = 🏆 { $who }  <b>{ $points }</b>
result-loser = ▫️ { $who }  <b>{ $points }</b>
closed-cancelled = 牌桌已解散，本局不计分。
closed-empty = 大家都离座了，牌桌已解散。
closed-expired = 十分钟无人发牌，牌桌已解散。
closed-unshown = 牌桌连续十分钟发不出来，已解散，本局不计分。
closed-broken = 抱歉，这一桌出了故障，已解散，本局不计分。
closed-dropped = 大家同意作废本局，不计分。
closed-unseated = 房主请走了一位玩家，这一局作废，不计分。
closed-stopped = 大家同意结束本场。
closed-deserted = 没人操作，本场结束，这一局不计分。
closed-lapsed = 这一局等了一周，已解散，不计分。
closed-left = 你已不在这一桌。

## Buttons

button-deal = 🃏 开一桌
button-deal-game = 🃏 来一局{ $game }
button-join = 加入
button-begin = 发牌
button-addbot = 🤖 加电脑
button-leave = 离座
button-cancel = 解散
button-switch = ⇄ { $game }
button-rules = 规则
button-dm = 去私聊
button-hand = 我的牌
button-hint = 提示
button-auto-on = 托管
button-auto-off = 取消托管
button-back = ‹ 返回
button-again = 再来一局
button-score = 我的战绩
button-top = 排行榜
button-verify = 验牌
button-whisper = 点我查看
button-help = 帮助
button-settings = 设置
button-add-to-group = 把我加进群
button-forget = 确认删除
