## At the table

deal-of-daily = 📅 今日牌局 <b>{ $number }/{ $deals }</b>
deal-of-challenge = ⚔️ 好友的同一副牌
deal-of-event = 第 { $round }/{ $rounds } 轮 · 第 <b>{ $number }/{ $deals }</b> 副
place-daily = 今日牌局
place-challenge = 挑战
place-event = 比赛
round-pause = 几秒后发下一副。
closed-given-up = 你放弃了这副牌，记 0 分。
closed-time-up = 这副牌到截止时还没打完，记 0 分。
closed-night-stopped = 比赛已终止，这副牌不计。
leaving-night = 你已退出比赛。这副牌由电脑代打，你记 0 分。
button-giveup = 放弃这副牌
button-giveup-yes = 放弃，记 0 分

## One deal

you = 你
best-player = 最佳玩家
list-separator = 、
compare-daily = 📅 { $game } · 第 { $number } 副
compare-event = 🏅 { $game } · 第 { $number } 副
compare-challenge = ⚔️ { $game }挑战
compare-score = 拿同一手牌的人里，你的 <b>{ $points }</b> 胜过了这么多；打平算一半。
compare-field = 其他 { $count } 家：{ $results }
field-spread = 最高 { $best }，居中 { $middle }，最低 { $worst }
compare-played-for = 这副牌由电脑代打过，记 0 分。
compare-unfinished = 这副牌你没打完，记 0 分。
compare-parted = 第 { $turn } 手起不一样：你选了 <b>{ $own }</b>，{ $who } 选了 <b>{ $theirs }</b>。
compare-moves = 别人打完后，你的得分还会变。
compare-steps = 点 ▶ 看对方是怎么打的。
compare-helped = 💡 用过提示或托管。
steps-own = <b>{ $who }</b>：{ $cards }
steps-at = 第 { $step }/{ $steps } 步
button-next-deal = 下一副
button-my-day = 今日成绩
button-standings = 名次

## Challenges

challenge-made = 点开链接的人会拿你这手牌，对同样的电脑打一次。看看谁能超过你的 <b>{ $points }</b>。链接一周内有效，有人打完我会告诉你。
challenge-dare = 这手{ $game }我打了 { $points }，你能更好吗？
challenge-helped = 💡 对方会看到你用过提示或托管。
challenge-untried = 还没有别人打过这手牌。
challenge-ahead = 这手牌，你打得最好。
challenge-level = 这手牌，你并列第一。
challenge-behind = 这手牌，有人打得更好。
button-challenge = 挑战朋友
button-who-tried = 看结果

## One person's day

day-title = 📅 { $game } · { $date }
day-about = 每天三副牌，人人相同，每副只打一次。你只和拿同一手牌的人比。
day-unplayed = 那天的牌你一副也没打完。
day-place = { $count } 人中，你排第 <b>{ $place }</b>。
day-place-so-far = 目前 { $count } 人中，你排第 <b>{ $place }</b>。
day-alone = 还没有别人打过，先和电脑比。
day-streak = 🔥 连续 { $days } 天
day-closes = 今天的牌局 { $time } 截止。
day-next = 那天的牌局已截止。每天 { $time } 换新牌。
deal-number = 第 { $number } 副
deal-in-play = 进行中
deal-unfinished = 未打完
deal-unplayed = 未打
button-daily = 📅 今日牌局
button-play = 开打
button-share-day = 分享成绩
button-yesterday = 昨天
button-today = 今天

## A group's board

board-title = 📅 今日牌局 · { $date }
board-empty = 点“开打”，你的成绩就会显示在这里。
board-closed = 这一天已截止。点“开打”打今天的牌。
board-total = { $total } · { $days } 天
board-adds-up = 最近 { $days } 天每天得分之和。
board-tab-day = 当天
board-tab-week = 7 天
board-tab-month = 30 天
board-winner = { $game }：<b>{ $who }</b> { $mean }
board-winners = 🥇 { $date } 第一名 · { $winners }
board-left = 你已退出榜单。在群里发 /daily 可以回来。
button-play-game = 开打{ $game }
button-board = 📅 今日榜单

## Club nights

night-title = 🏅 { $game }比赛
night-about = 共 { $rounds } 轮，每轮 { $deals } 副。各桌拿同样的牌，你只和同一座位的人比。牌桌在你和我的私聊里。
night-untimed = 由 { $who } 或管理员点“开始”。
night-starts-at = ⏰ <b>{ $time }</b> 自动开始。
night-waits = ⏰ 凑够 { $count } 人就开始，到 { $time } 还不够就取消。
night-entered = <b>已报名 { $count } 人</b>：{ $names }
night-you-are-in = ✅ <b>已报名</b>：{ $names }
night-matched = 没选搭档的人会自动配对。
night-no-dm = ⚠️ 还没打开和我的私聊，暂时不能入座：{ $names }
night-you-are-out = 你不在下一轮里。点“报名”可以回来。
night-you-are-removed = { refused-removed }
night-call = ⏰ { $game }比赛 <b>{ $time }</b> 开始，已有 { $count } 人报名。
night-round-begun = 🏅 第 <b>{ $round }/{ $rounds }</b> 轮开始，牌桌在私聊里。
night-leading = 领先：{ $who } { $mean }。
night-starting = 正在安排第一轮的座位。
night-playing = 第 <b>{ $round }/{ $rounds }</b> 轮进行中，最晚 { $time } 结束。
night-between = 第 <b>{ $round }/{ $rounds }</b> 轮已结束。
night-tables-playing = 还在打的桌：{ $numbers }
night-still-playing = 还在打
night-standings = { $count } 副牌后的名次
night-won = 🏆 <b>{ $who }</b> 夺冠！
your-place = 第 { $place } 名
night-called-off = 比赛已取消，没有成绩。
night-best = 你最好的一副：第 { $round } 轮第 { $number } 副，<b>{ $score }</b>。你 { $points }，别人 { $results }。
night-worst = 你最差的一副：第 { $round } 轮第 { $number } 副，<b>{ $score }</b>。你 { $points }，别人 { $results }。
night-pick-partner = 选一位今晚的搭档。
night-all-paired = 暂时没有可选的搭档。
night-manage = 组织者或管理员可以请人退赛，或终止比赛。各桌都已打完的牌仍然计分。
night-done-join = 已报名。
night-done-leave = 已退出。
night-done-partner = 已结成搭档。
night-done-start = 正在安排座位。
night-done-stop = 比赛已终止。
night-done-remove = 已请对方退赛。
nights-title = 🏅 历届比赛 · { $group }
nights-record = { $played } 场 { $won } 冠
nights-none = 这里还没有打完的比赛。
group-about = 比赛可以有 4 到 64 人，分轮排座，各桌拿同样的牌，比的是牌技。
group-typed = 指定轮数和时间：<code>/event 斗地主 3 20:00</code>
button-event = 🏅 比赛
button-open-night = 办一场{ $game }比赛
button-night-join = 报名
button-night-leave = 退赛
button-night-start = 开始
button-night-stop = 终止比赛
button-pick-partner = 🤝 选搭档
button-enter-by-dm = 打开私聊并报名
button-manage = 管理
button-watch = 看 { $number } 号桌
button-my-table = 去我的牌桌
button-past-nights = 历届比赛
button-best-deal = 最好的一副
button-worst-deal = 最差的一副

## Being told

notify-on = 🔔「{ $group }」开桌或办比赛时，我会在这里通知你，每小时最多一次。
notify-off = 🔕 不再通知你了。
notify-needs-dm = 请先打开和我的私聊，我才能通知你：@{ $bot }
report-needs-dm = 这一页只给你看。请先私聊我，再点一次：@{ $bot }
notify-table = 🔔「{ $group }」开了一桌<b>{ $game }</b>。
notify-night = 🔔 开始报名了。
button-notify-on = 🔔 开桌通知我
button-notify-off = 🔕 不再通知

## Refusals

refused-no-same-deals = 只有{ EACH_REVIEWED_GAME("、") }可以打同一副牌。
refused-no-such-report = { refused-unknown-button }
refused-no-help = 这副牌要和别人比分，不能用提示和托管。
refused-one-try = 这副牌只能打一次，它会一直等你。放弃的话记 0 分。
refused-fixed-seats = 这里人人拿同样的牌，座位和牌都不能改。
refused-already-tried = 删除记录之前，你已经打过这些牌了。
refused-play-it-first = 截止之前，只有打完那副牌的人才能看。
refused-nothing-to-challenge = 请先在私聊里和电脑打完一局{ EACH_REVIEWED_GAME("、") }。
refused-challenge-after-close = 这是今天的牌，朋友还能用 /daily 打。当天截止后才能用来挑战。
refused-challenge-over = 这个挑战已经结束了。今天的牌在 /daily。
refused-challenge-in-dm = /challenge 用于和电脑打的牌，请私聊我发送。
refused-groups-only = 这个命令要在群里发。
refused-members-only = 这只对群成员开放。如果你在群里，请直接点群里的按钮。
refused-no-night = 现在没有比赛。在群里发 <code>/event 斗地主</code> 可以办一场。
refused-night-is-open = 本群已经有一场比赛了，用 /event 查看。
refused-night-is-over = 那场比赛已经结束，或已到最后一轮。
refused-night-has-begun = 比赛已经开始了。
refused-night-is-full = 一场比赛最多 { $detail } 人，已经满了。
refused-bad-rounds = 一场比赛是 1 到 { $detail } 轮，比如 <code>/event 斗地主 3 20:00</code>
refused-bad-event = 看不懂“{ $detail }”。可以发 <code>/event 斗地主 3 20:00</code>，或报名、退赛、开始、终止。
refused-bad-switch = 看不懂“{ $detail }”。请写“开”或“关”。
refused-too-few-entered = 至少要 { $detail } 人报名，并且打开了和我的私聊。
refused-not-entered = 你没有参加这场比赛。
refused-no-such-entrant = 请写出另一位参赛者的名字，或使用比赛消息上的按钮。
refused-removed = 你已被请出这场比赛。
refused-organiser-only = 只有组织者，或群里的管理员，才能这样做。
verify-shared = 别人可能还要打这副牌，记录{ $time }公开。

## The menu and the page

command-daily = 今日牌局：人人同一副牌
command-event = 办比赛，4 到 64 人
page-go-on = 继续
page-challenge = 挑战
page-night-signing-up = 报名中
page-night-over = 已结束
ui-daily = 📅 今日牌局
ui-about-daily = 人人同一副牌，每副只打一次
ui-my-groups = 我的群
