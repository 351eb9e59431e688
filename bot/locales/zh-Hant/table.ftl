language = 繁體中文
nameless = 玩家
name-separator = 、
small-joker = 小王
big-joker = 大王
seconds = { $seconds }秒
minutes = { $minutes }分鐘
an-hour = 1小時
in-seconds = { $seconds }秒後
in-minutes = { $minutes }分鐘後
in-hours = { $hours } 小時後
place-private = 跟電腦對戰

## The lobby

lobby-title = 🃏 <b>{ $game }</b> · 已入座 { $seated }/{ $most }
lobby-alone = 想玩的按<b>加入</b>。缺人可以加個電腦。
lobby-short = 按<b>加入</b>或加個電腦，坐滿就自動發牌。
lobby-ready = 按<b>加入</b>一起玩，人齊了就按<b>發牌</b>。
lobby-rematch = 等 { $names } 按<b>加入</b>，到齊就自動發牌。
lobby-switched = 玩法換了。等 { $names } 點<b>加入</b>，確認玩這個。
lobby-closes = 如果沒人發牌，{ $time }自動解散。
# Apps show three lines of the quote until it is tapped.
lobby-commitment =
    <blockquote expandable>🔒 牌已封好。
    可傳 <code>/cut</code> 加一個詞切牌。
    按這裡查看、複製封條。
    <code>{ $commitment }</code></blockquote>
lobby-cuts = ✂️ 切牌：{ $cuts }
house-rules = <b>本桌規則</b>
seated = 已入座。

## A hand in play

title = 🃏 <b>{ $game }</b>
title-in = 🃏 <b>{ $game }</b> · { $place }
seal = 🔒 封條 <code>{ $commitment }</code>
seat-auto = {" "}· 託管中
out-of-time = {" "}· ⏰ 逾時
turn-of = 👉 輪到 <b>{ $who }</b> · { $time }逾時
turn-thinking = 👉 輪到 <b>{ $who }</b> · 思考中…
turn-yours = 👉 <b>輪到你了</b> · { $time }逾時
turn-all = ⏳ { $time }逾時
turn-of-untimed = 👉 輪到 <b>{ $who }</b>
turn-yours-untimed = 👉 <b>輪到你了</b>
turn-all-untimed = ⏳ 不限時
reminder = ⏰ { $who }，輪到你了，{ $time }逾時。
my-cards = 你的牌（{ $seat }號位）：<b>{ $cards }</b>
my-last-cards = 那局已經結束。你拿到的是 <b>{ $cards }</b>
panel-waiting = 等待其他玩家……
panel-auto = 🤖 託管中，自己操作一次就會取消。
panel-ended = 本局結束，你的得分：<b>{ $points }</b>
panel-winners = 🏆 { $who } 獲勝
panel-shown = { $who }：{ $cards }
hint = 💡 提示：<b>{ $move }</b>（可輸入 <code>{ $command }</code>）
auto-on = 已託管，電腦會幫你打。
auto-off = 已取消託管。
whisper = { $name }，有一則訊息只給你看。
answered-by-dm = <i>你在「{ $place }」裡問的：</i>
page-in-chat = 已貼在群組裡。同一頁不重複貼，可能在上面。
page-by-dm = 請看私訊；私訊傳不了的話就貼在這裡。
placeholder = ⏳ 請稍等。如果這裡一直沒有內容，請再試一次。
look-in-dm = 📬 請看私訊。只給你看的內容會傳到那裡；群組太忙時，其他回覆也是。
which-table = 有好幾桌，是指哪一桌？
cards-will-come = 準備好了。「{ $place }」一發牌，你的牌就會傳到這裡。
done-at = 好了，請看「{ $place }」裡的牌桌。

## The end of a hand

result-title = 🏆 <b>{ $who }</b> { $count ->
        [1] 獲勝
       *[other] 一起獲勝
    } · { $game }
result-winner = 🏆 { $who }  <b>{ $points }</b>
result-loser = ▫️ { $who }  <b>{ $points }</b>
closed-cancelled = 牌桌已解散，本局不計分。
closed-empty = 大家都離座了，牌桌已解散。
closed-expired = 十分鐘都沒人發牌，牌桌已解散。
closed-unshown = 連續十分鐘無法顯示牌桌，已解散，本局不計分。
closed-broken = 抱歉，這一桌發生錯誤，已解散，本局不計分。
closed-dropped = 大家同意作廢本局，不計分。
closed-unseated = 房主請走了一位玩家，這一局作廢，不計分。
closed-stopped = 大家同意結束本場。
closed-deserted = 沒人操作，本場結束，這一局不計分。
closed-lapsed = 這一局等了一週，已解散，不計分。
closed-left = 你已不在這一桌。

## Buttons

button-deal = 🃏 開一桌
button-deal-game = 🃏 來一局{ $game }
button-join = 加入
button-begin = 發牌
button-addbot = 🤖 加電腦
button-leave = 離座
button-cancel = 解散
button-switch = ⇄ { $game }
button-rules = 規則
button-dm = 前往私訊
button-hand = 我的牌
button-hint = 提示
button-auto-on = 託管
button-auto-off = 取消託管
button-back = ‹ 返回
button-again = 再來一局
button-score = 我的戰績
button-top = 排行榜
button-verify = 驗牌
button-whisper = 按我查看
button-help = 說明
button-settings = 設定
button-add-to-group = 把我加入群組
button-forget = 確認刪除
