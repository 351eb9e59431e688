refused-no-table = 现在没有牌桌，选个游戏开一桌吧。
refused-no-table-of-yours = 你还没有入座。要玩群里的牌桌，请到群里点“加入”；也可以选个游戏和电脑玩。
refused-table-gone = 那一桌已经结束了，用 /deal 再开一桌。
refused-mid-hand = 这局还没打完。/table 回到牌局，/cancel 结束本局。
refused-not-seated = 你不在这一桌。发牌前可以加入，或者等下一局。
refused-seated-elsewhere = 你已经坐在另一桌了。请先打完，或用 /leave 离座。
refused-too-many-tables = 这里已经有 { $detail } 桌了，可以用 /join 排队。
refused-bad-length = 一场可以打 1 到 { $detail } 局，比如 <code>/deal 斗地主 10</code>
refused-mid-match = 本场已经开始，不能再改游戏或局数。
refused-no-match = 这一桌没有在连打。
refused-bad-seat = 请在后面加上别人的座位号，比如 <code>/kick 3</code>
refused-seats-held = 座位和玩法都给刚才的玩家留着。请稍等，或点 ✖️ 请他们离座。
refused-not-agreed = 还有人没确认新玩法。等他们点“加入”，或用 ✖️ 请他们离座。
refused-queue-waits = 有人在排队等这个玩法，现在不能换。
refused-not-absent = 只能请走电脑或不在的人；刚打完的人有半分钟时间回来。
refused-link-expired = 这个邀请已失效。请让朋友重新邀请，或选个游戏和电脑玩。
refused-invite-in-dm = /invite 用来开不在群里的牌桌，请私聊我发送。在群里用 /deal 开桌。
refused-maker-only = 只有发起邀请的人能更改或关闭这一桌。你可以离开。
refused-unknown-ranking = 没有“{ $detail }”这个榜。可以写今晚、本周、本月，也可以加上游戏名。
refused-already-queued = 你已经在排队了，用 /leave 退出。
refused-queue-full = 排队最多 { $detail } 人，已经满了。可以用 /deal 另开一桌。
refused-not-in-group = 你已经不在那个群里了。
refused-other-game-waiting = 那一桌换了玩法。想玩就在它最新的消息上点“加入”。
refused-anonymous = 匿名管理员和频道身份我认不出是谁。请直接点按钮，按钮认的是你本人。
refused-unknown-game = 没有“{ $detail }”这个游戏。可以玩比大小、炸金花、斗地主、癞子、掼蛋。
refused-unknown-command = 没看懂。/deal 开局，/hand 看自己的牌，/help 查看全部命令。
refused-unknown-button = 这个按钮已失效。
refused-too-long = 太长了，最多 200 个字符。
refused-admins-only = 只有本群管理员可以这样做。
refused-admins-only-tap = 只有本群管理员可以这样做。如果你是匿名管理员，请发送：/settings { $detail }
refused-too-fast = 发得太快了，有几条我没处理。请等几秒再试。
refused-admin-unknown = 暂时查不到你是不是管理员。请再试一次，或把我设为管理员。
refused-hints-off = 本桌已关闭提示。
refused-cut-too-early = 请等牌桌显示封条 🔒 后再切牌。
refused-say-it-there = 请到群里操作。
refused-no-hand-yet = 这里没有找到已结束的这一局。
refused-never-opened = 按本桌规矩，这一局的牌永不公开。
refused-not-yours = 这个按钮是给别人的。
refused-forget-lapsed = 这个按钮已失效，这次没有删除任何内容。需要的话请重新发送 /forget
refused-tapped-twice = 连点只算一次。如果确实要点，请再点一下。
refused-sent-twice = 这条收到了两遍，只算一次。如果确实要这样出，请再发一次。
refused-still-seated = 你还在牌桌上。请打完这局（未发牌可用 /leave 离座）再试。
refused-our-fault = 我这边出了点问题，牌局没有变动，请再试一次。

## The table

refused-already-seated = 你已经在桌上了。
refused-already-dealt = 已经发牌了。用 /table 查看当前牌局。
refused-not-dealt = 还没发牌。
refused-table-full = 已经坐满了，等下一局吧！
refused-too-few-seats = 这个游戏要 { $detail } 人才能开。再等等朋友，或用 /addbot 加个电脑。
refused-too-many-seats = 那个游戏最多 { $detail } 人，现在桌上人太多了。
refused-turn-over = 那一回合已经过去了。
refused-price-changed = 注额变了，请看最新的按钮。
refused-bad-cut = 请在后面加一个词，最多 { $detail } 个字符，比如 <code>/cut 好运</code>
refused-too-many-cuts = 最多切 { $detail } 次牌。
refused-not-your-turn = 还没轮到你。
refused-no-such-move = 这个游戏里没有这个操作，用 /rules 查看规则。
refused-hand-over = 本局已经结束。

## Showdown and Zha Jin Hua

refused-already-shown = 你已经亮牌了，等等其他人。
refused-already-out = 你本局已出局。
refused-already-looked = 你已经看过牌了。点“我的牌”或用 /hand 可以再看。
refused-must-stay-blind = 本桌规矩：前 { $detail } 轮必闷，不能看牌。
refused-bad-raise = 可以加注到 { $detail }。
refused-unreadable-bet = 看不懂“{ $detail }”。可以输入：跟注、加注5、比牌2、看牌、弃牌。
refused-other-price = 现在跟注要付 { $detail } 分，所以没有执行。跟注请发 /call，加注请发 /raise
refused-stake-at-top = 单注已封顶，可以跟注、比牌或弃牌。
refused-compare-too-early = 第 2 轮起，或只剩两人时才能比牌。
refused-bad-rival = 这位不是还在局中的对手。请选座位号：{ $detail }。
refused-which-rival = 跟谁比？请在 /compare 后面加座位号：{ $detail }。

## Dou Dizhu

refused-still-bidding = 还在叫地主，请输入“2分”“叫地主”或“不叫”。
refused-bidding-over = 地主已经定了，请出牌（如“对3”）或输入“不要”。
refused-bad-bid = 可以叫 { $detail } 分，或 /pass 不叫。
refused-unreadable-bid = 看不懂“{ $detail }”。现在是叫地主，可以输入：2分、叫地主、不叫。
refused-must-lead = 该你先出，必须出牌。
refused-not-held = 你手里没有这些牌，缺：{ $detail }
refused-not-a-play = { $detail } 不成牌型，用 /rules 查看牌型。
refused-too-low = 太小了，压不过 { $detail }。请出{ $needs }或炸弹，或输入“不要”。
refused-wrong-kind = 压不过 { $detail }。请出{ $needs }或炸弹，或输入“不要”。
refused-rocket-is-top = 王炸最大，只能不要。
refused-needs-higher-bomb = 压不过炸弹 { $detail }。请出更大的炸弹，或输入“不要”。
refused-sixes-need-play = 群里的 666 我当作喝彩。要出这手牌，请输入 <code>/play 666</code>
refused-empty = 请在后面写上牌，比如 <code>/play 33344</code>，或用 /hand 点选；不出请输入“不要”。
refused-unreadable = 看不懂“{ $detail }”。出牌可以写 33344、对3、大王；不出请输入“不要”。
refused-ambiguous = “{ $detail }”各处含义不同。请直接写 A、10、小王或大王。
refused-doubtful = 不确定“{ $detail }”是哪几张牌。请把每张都写出来，比如 33344；不出请输入“不要”。
refused-which-joker = 哪张王？请写小王或大王。
refused-too-many = 一副牌里没有这么多：{ $detail }
refused-unreadable-with-wilds = 看不懂“{ $detail }”。出牌可以写 33344、对3、大王，万能牌写 W；不出请输入“不要”。
refusal-small-joker = 小王
refusal-big-joker = 大王
needs-higher = { $kind ->
        [single] 更大的单张
        [pair] 更大的对子
        [trio] 更大的三张
        [triple] 更大的三同张
        [trio-single] 更大的三带一
        [trio-pair] 更大的三带二
        [full-house] 更大的三带二
        [straight] 更大的 { $size } 张顺子
        [pair-run] 更大的 { $size } 张连对
        [tube] 更大的三连对
        [airplane] 更大的 { $size } 张飞机
        [plate] 更大的钢板
        [airplane-singles] 更大的飞机带单（{ $size } 张）
        [airplane-pairs] 更大的飞机带对（{ $size } 张）
        [four-singles] 更大的四带二
        [four-pairs] 更大的四带两对
       *[other] 同牌型、同张数且更大的牌
    }
