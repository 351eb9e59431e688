## In the chat

button-page = 🎴 打开牌桌
page-offer = 点下面的按钮打开牌桌。
page-not-served = 牌桌页面已关闭，仍可在聊天里玩：/hand 看手牌，/deal 开桌。

## At the table

page-hint = 提示：{ $move }
page-auto = 托管中，电脑替你打。
page-out-of-time = ⏰ 你超时了。
page-watching = 观战中
page-leave-queue = 退出排队
page-may-deal = 人齐了就点“发牌”。
page-too-few = 等人中，也可以加个电脑。
page-next-hand = 下一局
page-hands = { $hands } 局
page-unseat = 请 { $who } 离座
page-table-over = 那一桌已经散了。

## At home

page-your-turn = 轮到你了
page-in-play = 进行中
page-waiting = 等人中
page-record = { $hands } 局 { $wins } 胜 · 最长 { $streak } 连胜

## Refusals of the page's own

refused-bad-frame = 看不懂这个请求，请检查其中的“{ $detail }”。
refused-moved-on = 牌局已经往下走了，这一步没有算。
refused-join-in-group = Telegram 没告诉我你是否在这个群里，请到群里点“加入”。
refused-not-invited = 可以观战；要入座，请找桌上的玩家要邀请链接。
refused-reacts-too-fast = 发得太快了，过几秒再发。

## In place of the chat's refusals, which name commands or would not fit the Play button

page-refused-not-in-group = 只有这个群的成员才能入座，你可以观战。
page-refused-join-in-group = 你在旁观。想玩的话，请到群里点“加入”。
page-refused-table-gone = 那一局已经结束了。
page-refused-mid-hand = 你还有一局人机对局没打完。先打完，或在那一桌的菜单里作废。
page-refused-seated-elsewhere = 你已经坐在这个群的另一桌了。
page-refused-too-many-tables = 这个群已经开了 { $detail } 桌。
page-refused-already-dealt = 已经发牌了。
page-refused-already-queued = 你已经在排队了。
page-refused-queue-full = 排队最多 { $detail } 人，已经满了。
page-refused-bad-seat = 对方已经不在桌上了。
page-refused-seats-held = 座位正留给刚才的玩家。
page-refused-link-expired = 邀请已失效，请再要一个。
page-refused-too-few-seats = 这个玩法要 { $detail } 个人。
page-refused-no-such-move = 这个玩法里没有这一步。
page-refused-not-your-turn = 还没轮到你

## The script's own. These are sent to the page as they stand, so they take no variables.

ui-connecting = 正在连接…
ui-offline = 连接断了，正在重连…
ui-not-signed = 请在 Telegram 里从机器人打开这个页面。
ui-expired = 这个页面已超过一天，无法验证你的身份。在聊天里也能接着玩。
ui-replaced = 你打开的牌桌页面太多了。
ui-too-fast = 操作太快了。
ui-blocked = { refused-blocked }
ui-reconnect = 在这里继续
ui-my-tables = 我的牌桌
ui-computers = 🃏 和电脑玩
ui-about-computers = 马上开一局，可以看提示
ui-record = 我的战绩
ui-for-points = 只记分，不玩钱
ui-home = 首页
ui-menu = 菜单
ui-close = 关闭
ui-rules = { button-rules }
ui-hint = { button-hint }
ui-share = { button-share }
ui-my-cards = { button-hand }
ui-play = 出牌
ui-pick = { page-refused-empty }
ui-your-turn = { page-your-turn }
ui-to-play = 操作中
ui-counter = 记牌器
ui-kitty = 底牌
ui-pot = 底池
ui-paid = 已下
ui-cards-left = 剩余张数
ui-total = 总分
ui-total-mark = 总
ui-auto = 托管
ui-empty-seat = 空位
ui-seal = 封条
ui-you-win = 你赢了！
ui-face-down = 未翻开的牌
ui-spades = 黑桃
ui-hearts = 红桃
ui-clubs = 梅花
ui-diamonds = 方块
ui-small-joker = 小王
ui-big-joker = 大王
ui-small-joker-face = 小王
ui-big-joker-face = 大王
ui-partner = 队友
ui-group = 理成一列
ui-ungroup = 恢复
ui-sets = 同花顺
ui-wild = 百搭
ui-choose = 选择出法…
ui-arrange = 一键理牌
ui-by-rank = 恢复
ui-sound = 声音
ui-react = 表情
ui-mute = 屏蔽别人的表情
ui-to-chat = 去聊天
ui-to-group = 回到群里
ui-received = 收到的牌
ui-chart = 每局之后各人的总分
ui-copy = 复制
ui-copied = 已复制
ui-seal-about = 发牌前先存一份，打完用 /verify 可以证明牌没被换过。
ui-this-hand = 本局
