## At the table

deal-of-daily = 📅 今日牌局 <b>{ $number }/{ $deals }</b>
deal-of-challenge = ⚔️ 好友的同一副牌
deal-of-event = 第 { $round }/{ $rounds } 輪 · 第 <b>{ $number }/{ $deals }</b> 副
place-daily = 今日牌局
place-challenge = 挑戰
place-event = 比賽
round-pause = 幾秒後發下一副。
closed-given-up = 你放棄了這副牌，記 0 分。
closed-time-up = 這副牌到截止時還沒打完，記 0 分。
closed-night-stopped = 比賽已終止，這副牌不計。
leaving-night = 你已退出比賽。這副牌由電腦代打，你記 0 分。
button-giveup = 放棄這副牌
button-giveup-yes = 放棄，記 0 分

## One deal

you = 你
best-player = 最佳玩家
list-separator = 、
compare-daily = 📅 { $game } · 第 { $number } 副
compare-event = 🏅 { $game } · 第 { $number } 副
compare-challenge = ⚔️ { $game }挑戰
compare-score = 拿同一手牌的人裡，你的 <b>{ $points }</b> 勝過了這麼多；打平算一半。
compare-field = 其他 { $count } 家：{ $results }
field-spread = 最高 { $best }，居中 { $middle }，最低 { $worst }
compare-played-for = 這副牌由電腦代打過，記 0 分。
compare-unfinished = 這副牌你沒打完，記 0 分。
compare-parted = 第 { $turn } 手起不一樣：你選了 <b>{ $own }</b>，{ $who } 選了 <b>{ $theirs }</b>。
compare-moves = 別人打完後，你的得分還會變。
compare-steps = 點 ▶ 看對方是怎麼打的。
compare-helped = 💡 用過提示或託管。
steps-own = <b>{ $who }</b>：{ $cards }
steps-at = 第 { $step }/{ $steps } 步
button-next-deal = 下一副
button-my-day = 今日成績
button-standings = 名次

## Challenges

challenge-made = 點開連結的人會拿你這手牌，對同樣的電腦打一次。看看誰能超過你的 <b>{ $points }</b>。連結一週內有效，有人打完我會告訴你。
challenge-dare = 這手{ $game }我打了 { $points }，你能更好嗎？
challenge-helped = 💡 對方會看到你用過提示或託管。
challenge-untried = 還沒有別人打過這手牌。
challenge-ahead = 這手牌，你打得最好。
challenge-level = 這手牌，你並列第一。
challenge-behind = 這手牌，有人打得更好。
button-challenge = 挑戰朋友
button-who-tried = 看結果

## One person's day

day-title = 📅 { $game } · { $date }
day-about = 每天三副牌，人人相同，每副只打一次。你只和拿同一手牌的人比。
day-unplayed = 那天的牌你一副也沒打完。
day-place = { $count } 人中，你排第 <b>{ $place }</b>。
day-place-so-far = 目前 { $count } 人中，你排第 <b>{ $place }</b>。
day-alone = 還沒有別人打過，先和電腦比。
day-streak = 🔥 連續 { $days } 天
day-closes = 今天的牌局 { $time } 截止。
day-next = 那天的牌局已截止。每天 { $time } 換新牌。
deal-number = 第 { $number } 副
deal-in-play = 進行中
deal-unfinished = 未打完
deal-unplayed = 未打
button-daily = 📅 今日牌局
button-play = 開打
button-share-day = 分享成績
button-yesterday = 昨天
button-today = 今天

## A group's board

board-title = 📅 今日牌局 · { $date }
board-empty = 按「開打」，你的成績就會顯示在這裡。
board-closed = 這一天已截止。按「開打」打今天的牌。
board-total = { $total } · { $days } 天
board-adds-up = 最近 { $days } 天每天得分之和。
board-tab-day = 當天
board-tab-week = 7 天
board-tab-month = 30 天
board-winner = { $game }：<b>{ $who }</b> { $mean }
board-winners = 🥇 { $date } 第一名 · { $winners }
board-left = 你已退出榜單。在群組裡傳 /daily 可以回來。
button-play-game = 開打{ $game }
button-board = 📅 今日榜單

## Club nights

night-title = 🏅 { $game }比賽
night-about = 共 { $rounds } 輪，每輪 { $deals } 副。各桌拿同樣的牌，你只和同一座位的人比。牌桌在你和我的私訊裡。
night-untimed = 由 { $who } 或管理員按「開始」。
night-starts-at = ⏰ <b>{ $time }</b> 自動開始。
night-waits = ⏰ 湊滿 { $count } 人就開始，到 { $time } 還不夠就取消。
night-entered = <b>已報名 { $count } 人</b>：{ $names }
night-you-are-in = ✅ <b>已報名</b>：{ $names }
night-matched = 沒選搭檔的人會自動配對。
night-no-dm = ⚠️ 還沒打開和我的私訊，暫時不能入座：{ $names }
night-you-are-out = 你不在下一輪裡。按「報名」可以回來。
night-you-are-removed = { refused-removed }
night-call = ⏰ { $game }比賽 <b>{ $time }</b> 開始，已有 { $count } 人報名。
night-round-begun = 🏅 第 <b>{ $round }/{ $rounds }</b> 輪開始，牌桌在私訊裡。
night-leading = 領先：{ $who } { $mean }。
night-starting = 正在安排第一輪的座位。
night-playing = 第 <b>{ $round }/{ $rounds }</b> 輪進行中，最晚 { $time } 結束。
night-between = 第 <b>{ $round }/{ $rounds }</b> 輪已結束。
night-tables-playing = 還在打的桌：{ $numbers }
night-still-playing = 還在打
night-standings = { $count } 副牌後的名次
night-won = 🏆 <b>{ $who }</b> 奪冠！
your-place = 第 { $place } 名
night-called-off = 比賽已取消，沒有成績。
night-best = 你最好的一副：第 { $round } 輪第 { $number } 副，<b>{ $score }</b>。你 { $points }，別人 { $results }。
night-worst = 你最差的一副：第 { $round } 輪第 { $number } 副，<b>{ $score }</b>。你 { $points }，別人 { $results }。
night-pick-partner = 選一位今晚的搭檔。
night-all-paired = 暫時沒有可選的搭檔。
night-manage = 主辦人或管理員可以請人退賽，或終止比賽。各桌都已打完的牌仍然計分。
night-done-join = 已報名。
night-done-leave = 已退出。
night-done-partner = 已結成搭檔。
night-done-start = 正在安排座位。
night-done-stop = 比賽已終止。
night-done-remove = 已請對方退賽。
nights-title = 🏅 歷屆比賽 · { $group }
nights-record = { $played } 場 { $won } 冠
nights-none = 這裡還沒有打完的比賽。
group-about = 比賽可以有 4 到 64 人，分輪排座，各桌拿同樣的牌，比的是牌技。
group-typed = 指定輪數和時間：<code>/event 鬥地主 3 20:00</code>
button-event = 🏅 比賽
button-open-night = 辦一場{ $game }比賽
button-night-join = 報名
button-night-leave = 退賽
button-night-start = 開始
button-night-stop = 終止比賽
button-pick-partner = 🤝 選搭檔
button-enter-by-dm = 打開私訊並報名
button-manage = 管理
button-watch = 看 { $number } 號桌
button-my-table = 去我的牌桌
button-past-nights = 歷屆比賽
button-best-deal = 最好的一副
button-worst-deal = 最差的一副

## Being told

notify-on = 🔔「{ $group }」開桌或辦比賽時，我會在這裡通知你，每小時最多一次。
notify-off = 🔕 不再通知你了。
notify-needs-dm = 請先打開和我的私訊，我才能通知你：@{ $bot }
report-needs-dm = 這一頁只給你看。請先私訊我，再按一次：@{ $bot }
notify-table = 🔔「{ $group }」開了一桌<b>{ $game }</b>。
notify-night = 🔔 開始報名了。
button-notify-on = 🔔 開桌通知我
button-notify-off = 🔕 不再通知

## Refusals

refused-no-same-deals = 只有{ EACH_REVIEWED_GAME("、") }可以打同一副牌。
refused-no-such-report = { refused-unknown-button }
refused-no-help = 這副牌要和別人比分，不能用提示和託管。
refused-one-try = 這副牌只能打一次，它會一直等你。放棄的話記 0 分。
refused-fixed-seats = 這裡人人拿同樣的牌，座位和牌都不能改。
refused-already-tried = 刪除紀錄之前，你已經打過這些牌了。
refused-play-it-first = 截止之前，只有打完那副牌的人才能看。
refused-nothing-to-challenge = 請先在私訊裡跟電腦打完一局{ EACH_REVIEWED_GAME("、") }。
refused-challenge-after-close = 這是今天的牌，朋友還能用 /daily 打。當天截止後才能用來挑戰。
refused-challenge-over = 這個挑戰已經結束了。今天的牌在 /daily。
refused-challenge-in-dm = /challenge 用於跟電腦打的牌，請私訊我傳送。
refused-groups-only = 這個指令要在群組裡傳。
refused-members-only = 這只對群組成員開放。如果你在群組裡，請直接按群組裡的按鈕。
refused-no-night = 現在沒有比賽。在群組裡傳 <code>/event 鬥地主</code> 可以辦一場。
refused-night-is-open = 本群已經有一場比賽了，用 /event 查看。
refused-night-is-over = 那場比賽已經結束，或已到最後一輪。
refused-night-has-begun = 比賽已經開始了。
refused-night-is-full = 一場比賽最多 { $detail } 人，已經滿了。
refused-bad-rounds = 一場比賽是 1 到 { $detail } 輪，比如 <code>/event 鬥地主 3 20:00</code>
refused-bad-event = 看不懂「{ $detail }」。可以傳 <code>/event 鬥地主 3 20:00</code>，或報名、退賽、開始、終止。
refused-bad-switch = 看不懂「{ $detail }」。請寫「開」或「關」。
refused-too-few-entered = 至少要 { $detail } 人報名，並且打開了和我的私訊。
refused-not-entered = 你沒有參加這場比賽。
refused-no-such-entrant = 請寫出另一位參賽者的名字，或使用比賽訊息上的按鈕。
refused-removed = 你已被請出這場比賽。
refused-organiser-only = 只有主辦人，或群組裡的管理員，才能這樣做。
verify-shared = 別人可能還要打這副牌，紀錄{ $time }公開。

## The menu and the page

command-daily = 今日牌局：人人同一副牌
command-event = 辦比賽，4 到 64 人
page-go-on = 繼續
page-challenge = 挑戰
page-night-signing-up = 報名中
page-night-over = 已結束
ui-daily = 📅 今日牌局
ui-about-daily = 人人同一副牌，每副只打一次
ui-my-groups = 我的群組
