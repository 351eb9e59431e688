game-guandan = 掼蛋
typed-guandan = { game-guandan }
about-guandan = 两副牌，二对二
help-guandan = { game-guandan }：/give 进贡、还贡 <code>/partner 1</code> 选队友 /fill 电脑补齐
tip-guandan = 点“我的牌”或去私聊出牌，也可以回复本消息：<code>对3</code>、<code>99配</code>、<code>不要</code>

team-levels = 级数：🔴 <b>{ $red }</b> · 🔵 <b>{ $blue }</b>
match-passed = 🎉 过 A，赢下本场。
guandan-level = 本局打 <b>{ $level }</b>，红桃级牌是逢人配 ✨
guandan-left = {" "}· 剩 { $cards } 张
guandan-place = { $place ->
        [1] 头游
        [2] 二游
        [3] 三游
       *[4] 末游
    }
guandan-partner = 你的队友：{ $who }
guandan-flushes = 同花顺：{ $plays }
guandan-count = <b>{ $rank }</b>×{ $count }
guandan-inherits = 接风：出完牌的人没人压，由队友先出。
guandan-bomb = 💣{ $size } 张炸
guandan-typing-tip = 点按钮出牌，也可以输入 <code>/play 对3</code>、<code>/play 99配</code>
guandan-rise = { $rise ->
        [3] 包揽头游、二游，对方双下：每人输赢 <b>3</b> 分。
        [2] 头游加三游：每人输赢 <b>2</b> 分。
       *[1] 头游加末游：每人输赢 <b>1</b> 分。
    }
guandan-failed = { $team }没能过 A。
guandan-sent-back = { $team }三次不过 A，退回打 2。
guandan-paying = 等 { $who } 进贡。
guandan-returning = 等 { $who } 还贡。
guandan-pay-what = 请向 { $who } 进贡：逢人配以外最大的一张。
guandan-return-what = 请向 { $who } 还贡：2 到 10 的一张，级牌除外。
guandan-my-gift = 你选了 { $card }。
guandan-paid = { $who } 向 { $taker } 进贡 <b>{ $card }</b>
guandan-returned = { $who } 还给 { $taker } <b>{ $card }</b>
guandan-refused = { $who } 亮出两张大王，抗贡

kind-triple = 三同张
kind-full-house = 三带二
kind-tube = 三连对
kind-plate = 钢板
kind-straight-flush = 💣同花顺
kind-jokers = 🚀四大天王
folder-full-house = 三带二
folder-straight-flush = 同花顺

needs-triple = 更大的三同张
needs-full-house = 更大的三带二
needs-tube = 更大的三连对
needs-plate = 更大的钢板


button-give = 进贡
button-give-back = 还贡

page-level = 本局打
page-inherits = { $who } 接风
page-you-are-out = 你已出完，等其他人决出名次。
page-wild-guandan = 配
page-pays = 贡给 { $who }
page-returns = 还给 { $who }
page-refuses = 抗贡

refused-needs-four-jokers = 掼蛋的王炸要四张王齐全：两张小王、两张大王。
refused-tribute-first = 先进贡、还贡，再出牌。
refused-nothing-to-give = 现在不用你进贡或还贡。
refused-pay-highest = 只贡一张，要逢人配以外最大的：{ $detail }
refused-return-low = 请从这些牌里还一张：{ $detail }

page-refused-pay-highest = 要贡一张 { $detail }
page-refused-return-low = 选一张亮着的牌

rule-tribute = 掼蛋：{ $value ->
       *[on] 要进贡
        [off] 不进贡
    }
rule-open-counts = 掼蛋：{ $value ->
        [on] 一直显示剩牌数
       *[off] 十张起报牌
    }
rule-three-tries = 掼蛋：{ $value ->
        [on] 三次不过 A 退回 2
       *[off] 打 A 不限次数
    }

# Each house rule is a variable here, so the text is always the game as this table plays it.
rules-guandan =
    🃏 <b>掼蛋</b> · 4 人

    两副牌，每人 27 张，对家是队友。和斗地主一样，用同牌型更大的牌压，或者炸，或者不要；不用叫分。先出完的是头游，那一队获胜，其他人接着争名次。

    <b>级牌</b>：每局打一个级数，从 2 打起。从小到大：2 到 A、级牌、小王、大王。两张红桃级牌是<b>逢人配</b> ✨，可以当王以外的任何牌。

    <b>牌型</b>张数固定，只有三带二能带牌。
    单张 <code>3</code> · 对子 <code>33</code> · 三同张 <code>333</code> · 三带二 <code>33344</code>
    顺子（只能 5 张）<code>34567</code> · 三连对 <code>334455</code> · 钢板 <code>333444</code>
    连牌里级牌按本身点数算，A 可大可小：<code>A2345</code>、<code>10JQKA</code>。

    <b>炸弹</b>压以上所有牌型。从小到大：4 张炸、5 张炸、同花顺 <code>♠34567</code>、6 张及以上的炸、四大天王。两张相同的王只算对子，一大一小不成牌。

    <b>接风</b>：都不要时，由最后出牌的人先出；若已出完，由其队友先出。{ $open_counts ->
        [on] 剩牌数一直显示。
       *[off] 剩十张起显示张数。
    }

    <b>计分</b>：头游的队友是二游、三游、末游，这一队每人分别得 3、2、1 分。连打时（<code>/deal 掼蛋 10</code>）升同样的级数，下一局打赢家的级。打自己的 A 时拿到头游、队友不是末游，就算过 A，赢下本场；打满局数则级高的赢。{ $three_tries ->
        [on] 三次不过 A 退回打 2。
       *[off] {""}
    }{ $tribute ->
        [on] {"\u000A\u000A"}<b>进贡</b>（连打的第二局起）：末游把逢人配以外最大的一张给头游，换回一张 2 到 10 的牌，然后先出。双下时两人都要贡。进贡方有两张大王可以抗贡，由头游先出。
       *[off] {""}
    }

    输入时逢人配写“配”，只有同花顺要写花色。每步限 { $clock }，连续超时两次自动托管。

## For a newcomer

goal-guandan = 🎯 对家是队友。你们有一个人最先出完就赢。
terms-guandan =
    <b>级牌</b>：这一局打的那个点数，只比王小。
    <b>百搭</b>（逢人配）✨：两张红桃级牌，能当王以外的任何牌。
    <b>首出</b>：一轮里第一个出，什么牌型都行；别人用同样的牌型压，或者不出。
    <b>炸弹</b>：四张以上相同，或者同花顺。
    <b>记牌器</b>：别人手里可能还有的牌。
learn-guandan-1-1 = 掼蛋是二打二，{ $seat2 }是你的队友。谁先出完，谁那队就赢。现在你先出：出 <b>4</b>，小牌留到后面最难出手。
learn-guandan-1-1-not = 4 几乎压不住任何牌，趁自己先出把它出掉。
learn-guandan-1-2 = 大家轮流压上一手牌，或者不出。用 <b>A</b> 压住 K。
learn-guandan-1-2-not = 不出的话就轮到{ $seat1 }先出，可能比你先走。
learn-guandan-1-3 = 三家都不出，又轮到你先出。两张相同是对子：出 <b>99</b> 就出完了。
learn-guandan-1-3-not = 只出一张 9 还剩一张，出对子就直接出完了。
learn-guandan-1-done = 🎉 你是头游。最后一手没人压，队友接风，拿了二游。这样赢 3 分；队友第三赢 2 分，最后赢 1 分。
learn-guandan-2-1 = 牌可以成组出：对子、三张、正好五张的顺子，还有三带二（三张带一对）。出 <b>333 44</b>。
learn-guandan-2-1-not = 三带二能一次甩掉最小的五张。
learn-guandan-2-2 = 四张以上相同是炸弹，能压其他牌型。张数多的炸弹更大，不看点数。五张一起出：<b>66666</b>。
learn-guandan-2-2-not = { $seat1 }只剩两张，这样就轮到对方先出了。
learn-guandan-2-3 = 出 <b>K</b>，出完。
learn-guandan-2-3-not = 你只剩这张 K 了。
learn-guandan-2-done = 🎉 又是双上。两副牌炸弹很多，留一个到最后抢出牌权。
learn-guandan-3-1 = 掼蛋的特别之处：每局都有级牌，这局打 7。7 比 A 大，只比王小。用普通的那张 <b>7</b> 压住 A。
learn-guandan-3-1-not = 出 ♠7 就能拿到出牌权，♥7 留着更有用。
learn-guandan-3-2 = 红桃级牌是逢人配 ✨，能当王以外的任何牌。把它当 Q，出顺子 <b>9 10 J ✨ K</b>，出完。
learn-guandan-3-2-not = 把逢人配当 Q，五张能一次出完。
learn-guandan-3-done = 🎉 你赢了。真正的一局每人 27 张。连打时赢家升级，先打过 A 的一队获胜。
