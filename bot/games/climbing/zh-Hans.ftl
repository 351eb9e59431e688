which-play = ✨ 要当成哪一手出？
climb-few-cards = {" "}⚠️
climb-passed = { $who } 不要
climb-played = { $who } 出 <b>{ $play }</b> · { $kind }
climb-to-beat = 要压过 { $who } 的 <b>{ $play }</b>
climb-free-lead = 任意出牌。
climb-unseen = 记牌器：{ $ranks }
climb-cannot-beat = 没有能压过的牌，要不起。
climb-went-out = 已出完
climb-or-pass = { $duty ->
        [must] {""}
       *[other] ，或输入“不要”
    }

kind-single = 单张
kind-pair = 对子
kind-straight = 顺子
kind-pair-run = 连对
kind-airplane = 飞机
kind-bomb = 💣炸弹
folder-bomb = 炸弹
folder-airplane = 飞机
folder-pair-run = 连对
folder-more = 更多

needs-single = 更大的单张
needs-pair = 更大的对子
needs-straight = 更大的 { $size } 张顺子
needs-pair-run = 更大的 { $size } 张连对
needs-airplane = 更大的 { $size } 张飞机
needs-other = 同牌型、同张数且更大的牌


button-pass = 不要

page-small-joker = 小
page-big-joker = 大
page-cards-left = 剩 { $cards } 张

refused-which-reading = 这几张牌有好几种出法，请说明，比如 <code>8899癞=888</code>
refused-no-such-reading = { $detail } 不能这样当。
refused-must-lead = 该你先出，必须出牌。
refused-not-held = 你手里没有这些牌，缺：{ $detail }
refused-not-a-play = { $detail } 不成牌型，用 /rules 查看牌型。
refused-too-low = 太小了，压不过 { $detail }。请出{ $needs }或炸弹{ climb-or-pass }。
refused-wrong-kind = 压不过 { $detail }。请出{ $needs }或炸弹{ climb-or-pass }。
refused-unbeatable = { $detail } 最大，只能不要。
refused-needs-higher-bomb = 压不过炸弹 { $detail }。请出更大的炸弹{ climb-or-pass }。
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
refused-other-cards = 选中的牌不是 { $detail }。

page-refused-empty = 请选牌
page-refused-not-a-play = 不成牌型
page-refused-which-reading = 这几张牌有好几种出法，请点“选择出法”。
page-refused-too-low = 不够大，压 { $detail } 要{ $needs }
page-refused-wrong-kind = 压 { $detail } 要{ $needs }
page-refused-needs-higher-bomb = 压 { $detail } 要更大的炸弹

## For a move

why-goes-out = 出完了
why-clears-the-way = 没人管得上，接着出 { $play } 就走完了
why-leaves-plays = 剩下的牌 { $count } 手能出完
why-blocks-last-card = { $who } 只剩一张，跟不了
why-feeds-partner = 队友只剩 { $count } 张，可能顺走
why-stops = 压住只剩 { $count } 张的 { $who }
why-nothing-beats = 外面已经没有牌管得上
why-only-a-bomb-beats = 只有炸弹管得上
why-wins-it-back = 留着 { $play } 收回来，那只有炸弹管得上
why-keeps-wilds = 留着百搭
why-cannot-beat = 你要不起
why-partner-is-winning = 这一轮队友最大
why-keeps-bomb = 只能用炸弹管，先留着 { $play }
why-keeps-whole = 不用拆 { $play }
why-keeps-master = 留着 { $play }，那只有炸弹管得上
why-partner-may-answer = 队友在后面，还有机会管
why-keeps-plays = 手里的牌现在 { $count } 手能出完

## Against one

why-lets-through = 放过了只剩 { $count } 张的 { $who }
why-wastes-doubling = 直接走完，少打了炸弹
why-beats-partner = 压了自己的队友
why-feeds-rival = { $who } 只剩 { $count } 张，可能顺走
why-breaks-up = 拆了 { $play }
why-spends-bomb = 用掉了炸弹
why-spends-wild = 用掉了百搭
why-spends-master = 用掉了只有炸弹管得上的大牌
