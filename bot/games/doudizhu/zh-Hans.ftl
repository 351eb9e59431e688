game-laizi = 癞子
game-ddz = 斗地主
typed-ddz = { game-ddz }
typed-laizi = { game-laizi }
about-laizi = 斗地主，加四张万能牌
about-ddz = 一打二，先出完的赢
help-ddz = { game-ddz }：/bid 叫分 /play 出牌 /pass 不要 /double 加倍 /reveal 明牌
tip-ddz = 点“我的牌”或去私聊出牌，也可以回复本消息：<code>2分</code>、<code>对3</code>、<code>不要</code>

ddz-doubling = 加倍吗？三家都选完才公开。还没选：{ $who }
ddz-my-double = 你选了 ×{ $times }。
ddz-doubles = 加倍：{ $doubles }
ddz-doubled = 基础输赢 <b>{ $each }</b> 分：{ $factors }。每个农民再乘上自己和地主的倍数。
ddz-revealed = { $who } 明牌，翻一倍
ddz-open-hand = 地主明牌：{ $cards }
ddz-factor-reveal = × 2（明牌）
ddz-wild = ✨ 癞子是 <b>{ $rank }</b>
bomb-soft = 💣软炸
bomb-hard = 💣硬炸
bomb-four-wilds = 💣纯癞子炸
landlord = 地主
peasant = 农民
ddz-bidding = 叫分中，叫得最高的当地主。
ddz-grabbing = 抢地主中，每抢一次翻一倍。
ddz-redealt = 无人叫地主，第 { $number } 次发牌（最多 3 次）。
ddz-forced-landlord = 连发三次都没人叫，由先叫的 { $who } 当地主。
ddz-status = 底牌 { $kitty } · 底分 { $base } · 倍数 <b>×{ $multiplier }</b>
ddz-seat-bidder = ▫️ { $who } · { $cards } 张
ddz-seat-landlord = 👑 { $who } · 地主 · 剩 { $cards } 张
ddz-seat-peasant = 🌾 { $who } · 农民 · 剩 { $cards } 张
ddz-said-bid = { $who } 叫 { $bid } 分
ddz-said-no-bid = { $who } 不叫
ddz-said-claim = { $who } 叫地主
ddz-said-no-claim = { $who } 不叫
ddz-said-grab = { $who } 抢地主
ddz-said-no-grab = { $who } 不抢
ddz-typing-tip = 点按钮出牌，也可以输入 <code>/play 对3</code>、<code>/play 5到9</code>
ddz-factor-bid = 底分 { $bid }
ddz-factor-grabs = × { $times }（抢 { $count } 次）
ddz-factor-bombs = × { $times }（{ $count } 炸）
ddz-factor-spring = × 2（春天）
ddz-factor-anti-spring = × 2（反春）
ddz-landlord-won = 农民各付地主 <b>{ $each }</b> 分：{ $factors }。
ddz-lost = 地主付农民各 <b>{ $each }</b> 分：{ $factors }。

kind-trio = 三张
kind-trio-single = 三带一
kind-trio-pair = 三带二
kind-airplane-singles = 飞机带单
kind-airplane-pairs = 飞机带对
kind-four-singles = 四带二
kind-four-pairs = 四带两对
kind-rocket = 🚀王炸
folder-trio-single = 三带一
folder-trio-pair = 三带二
folder-airplane-singles = 飞机带单
folder-airplane-pairs = 飞机带对
folder-four-singles = 四带二
folder-four-pairs = 四带两对

needs-trio = 更大的三张
needs-trio-single = 更大的三带一
needs-trio-pair = 更大的三带二
needs-airplane-singles = 更大的飞机带单（{ $size } 张）
needs-airplane-pairs = 更大的飞机带对（{ $size } 张）
needs-four-singles = 更大的四带二
needs-four-pairs = 更大的四带两对
why-as-landlord = 这手牌当地主，胜率约 { $count }%
why-high-cards = 六张 2 和王里，你有 { $count } 张


button-double1 = 不加倍
button-double2 = 加倍 ×2
button-double4 = 超级加倍 ×4
button-reveal = 明牌 ×2
button-bid = { $bid } 分
button-no-bid = 不叫
button-claim = 叫地主
button-no-claim = 不叫
button-grab = 抢地主 ×2
button-no-grab = 不抢

page-doubling = 加倍吗？三家都选完才公开。
page-has-chosen = 已选好
page-wild-ddz = 癞
page-bid = 底分
page-multiplier = 倍数
page-is-landlord = { $who } 当地主
page-times-grabs = 抢
page-times-bombs = 💣
page-times-open = 明牌
page-open-hand = { $who } 的明牌
page-reveal-sure = 亮出手牌，输赢翻倍

refused-still-doubling = 三家先选加不加倍：/double 2、/double 4 或 /pass。
refused-no-doubling = 这一桌没开加倍，管理员可以在 /settings 里打开。
refused-doubling-over = 加不加倍你已经选过了。
refused-bad-double = 可以加 2 倍或 4 倍，不加就 /pass。
refused-no-revealing = 这一桌没开明牌，管理员可以在 /settings 里打开。
refused-cannot-reveal = 只有地主能明牌，要在第一次出牌之前。
refused-still-bidding = 还在叫地主，请输入“2分”“叫地主”或“不叫”。
refused-bidding-over = 地主已经定了，请出牌（如“对3”）或输入“不要”。
refused-bad-bid = 可以叫 { $detail } 分，或 /pass 不叫。
refused-unreadable-bid = 看不懂“{ $detail }”。现在是叫地主，可以输入：2分、叫地主、不叫。

page-refused-still-doubling = 三家先选加不加倍。
page-refused-still-bidding = 还在叫地主。
page-refused-bidding-over = 地主已经定了。

rule-doubling = 斗地主：{ $value ->
        [on] 可以加倍
       *[off] 不加倍
    }
rule-reveal = 斗地主：{ $value ->
        [on] 可以明牌
       *[off] 不明牌
    }
rule-grab = 斗地主：{ $value ->
        [on] 抢地主
       *[off] 叫分
    }

# Each house rule is a variable here, so the text is always the game as this table plays it.
rules-laizi = ✨ <b>癞子</b>：定下地主后抽一个点数，这四张是癞子，可以当除大小王以外的任何牌。只出癞子时按本身点数算。输入时写“癞”或它本身的点数；有好几种出法时我会问你。
    炸弹从小到大：软炸（带癞子，×2）、硬炸（×4）、纯癞子炸（×4）、王炸（×4）。
rules-ddz =
    🃏 <b>斗地主</b> · 3 人

    一个地主对两个农民，谁先出完牌，谁那一方就赢。

    { $grab ->
        [on] <b>抢地主</b>：一人叫地主后，其他人可以抢，每抢一次翻一倍。
       *[off] <b>叫分</b>：叫 1、2、3 分或不叫，最高的当地主。
    }都不叫就重新发牌，第三次还没人叫，由先叫的人当地主。地主拿三张底牌，先出牌。

    <b>出牌</b>：用同牌型、同张数的更大的牌压过上家，或者不要。两家都不要，就可以任意出。从小到大：3 到 K、A、2、小王、大王。
    单张 <code>3</code> · 对子 <code>33</code> · 三张 <code>333</code>、<code>3334</code>、<code>33344</code>
    顺子（5 张起）<code>34567</code> · 连对（3 对起）<code>334455</code>
    飞机 <code>333444</code>，可带同样数量的单张或对子。最多连到 A。
    四带二 <code>333345</code>、<code>33334455</code>
    带的牌不比大小，但不能和主牌点数相同，不能是双王或四张一样的，也不能是能让飞机更长的三张。四带二不算炸弹。
    炸弹 <code>3333</code> 压以上所有牌型，王炸最大。

    <b>计分</b>：每个农民输赢一份底分，每出一个炸弹或王炸翻一倍，春天（农民一张没出）或反春（地主只出了第一手）再翻一倍。{ $doubling ->
        [on] {"\u000A"}<b>加倍</b>：定下地主后，三家同时暗选不加倍、加倍（×2）或超级加倍（×4）。每个农民的输赢再乘上自己和地主的倍数。
       *[off] {""}
    }{ $reveal ->
        [on] {"\u000A"}<b>明牌</b>：地主出第一手之前可以亮出手牌打完整局，输赢翻一倍。
       *[off] {""}
    }

    每步限 { $clock }，连续超时两次自动托管。

## For a newcomer

goal-ddz = 🎯 先出完牌就赢：地主一个人打，两个农民有一个先出完就都赢。
terms-ddz =
    <b>叫分</b>：想当地主就叫，叫几分就按几分算输赢；牌不好就不叫。
    <b>底牌</b>：留出的三张牌，归地主。
    <b>首出</b>：一轮里第一个出，什么牌型都行；别人用同样的牌型压，或者不出。
    <b>倍数</b>：每出一个炸弹（四张相同），输赢翻一倍。
    <b>记牌器</b>：别人手里可能还有的牌。
learn-ddz-1-1 = 先把牌出完就赢。现在你先出，出什么都行。先出 <b>4</b>：小牌留到后面最难出手。
learn-ddz-1-1-not = 4 几乎压不住任何牌，趁自己先出把它出掉。
learn-ddz-1-2 = 大家轮流压上一手牌，或者不出。从小到大是 3 到 K、A、2，再是小王、大王。用 <b>2</b> 压住 K。
learn-ddz-1-2-not = 不出的话就轮到{ $seat1 }先出，可能比你先走。
learn-ddz-1-3 = 两家都不出，又轮到你先出。两张相同是对子：出 <b>99</b> 就出完了。
learn-ddz-1-3-not = 只出一张 9 还剩一张，出对子就直接出完了。
learn-ddz-1-done = 🎉 你先出完，赢了。自己先出时甩小牌，再用大牌把出牌权收回来。
learn-ddz-2-1 = 牌可以成组出：对子、三张（可带一张或一对），还有五张以上连着的顺子。出 <b>3 4 5 6 7</b>。
learn-ddz-2-1-not = 3 到 7 一次甩掉五张小牌，还不拆四个 8。
learn-ddz-2-2 = 要压一手牌，得用牌型和张数都一样、但更大的牌，或者用炸弹（四张相同）。{ $seat1 }只剩一张了，出 <b>8888</b>。
learn-ddz-2-2-not = 这样{ $seat1 }就能出掉最后一张，赢了。
learn-ddz-2-3 = 只有更大的炸弹或者王炸（大小王）才压得住它。出 <b>A</b>，出完。
learn-ddz-2-3-not = 你只剩这张 A 了。
learn-ddz-2-done = 🎉 你赢了，炸弹还让得分翻了一倍。
learn-ddz-3-1 = 斗地主是一打二。{ $seat2 }叫分最高，是地主；你和{ $seat1 }是农民，谁先出完都算一起赢。用小一点的 <b>88</b> 压住这对牌。
learn-ddz-3-1-not = 88 就够了，A 留着后面有用。
learn-ddz-3-2 = 你的对 A 压得住，但这对 K 是队友出的。<b>不要</b>，让队友接着出。
learn-ddz-3-2-not = 这一轮本来就是你们这边大，白白浪费一对 A。
learn-ddz-3-3 = 队友只剩一张了，可现在是地主的牌大。用 <b>A</b> 抢回来。
learn-ddz-3-3-not = 这样地主就能先出，专挑一张牌跟不上的牌型。
learn-ddz-3-4 = 下一个就是队友。出最小的单张 <b>3</b>，送队友走。
learn-ddz-3-4-not = 你出得越小，队友越压得住。
learn-ddz-3-done = 🎉 队友出完了，你们一起赢。真正的一局每人 17 张，先叫分：手里 2 和王多就叫，不多就不叫。
