game-pdk = 跑得快
typed-pdk = { game-pdk }
about-pdk = 两人或三人，先出完的赢
help-pdk = { game-pdk }：/play 出牌
tip-pdk = 点“我的牌”或去私聊出牌，也可以回复本消息：<code>对3</code>、<code>333带45</code>

pdk-seat = ▫️ { $who } · 剩 { $cards } 张
pdk-bombs = 💣 { $points }
pdk-lowest-leads = { $who } 有最小的牌，先出
pdk-winner-leads = { $who } 赢了上一局，先出
pdk-passed = { $who } 要不起
pdk-must-beat = 有牌必出：管得上就得管。
pdk-play-highest = 下家报单，出单张必须出最大的。
pdk-typing-tip = 点按钮出牌，也可以输入 <code>/play 对3</code>、<code>/play 333带45</code>
pdk-last-trio = 三张
pdk-pays = { $who } 剩一张算一分，输 <b>{ $points }</b>。
pdk-last-card = { $who } 只剩一张，不输分。
pdk-shut-out = { $who } 被关门，加倍输 <b>{ $points }</b>。
pdk-bomb = 💣 { $who } 的炸弹没人压，每家给 <b>{ $points }</b>。

kind-trio-two = 三带二
folder-trio-two = 三带二

needs-trio-two = 更大的三带二

page-bombs = 炸弹
page-cannot-beat = 要不起
page-last-card = { $who } 报单
page-shut-out = 关门 ×2

refused-must-beat = 有牌必出：管得上就得管，没有别的牌就出炸弹。要不起时我会替你过。
refused-play-highest = 下家报单，出单张必须出最大的：{ $detail }
refused-needs-kickers = 每个三张要带任意两张，最后一手才能少带。{ $detail } 带少了。
refused-no-cards = 请在后面写上牌，比如 <code>/play 33345</code>，或用 /hand 点选。
refused-unreadable-ranks = 看不懂“{ $detail }”是哪些牌。可以写 33345、对3、5到9。

page-refused-play-highest = 下家报单，要出最大的 { $detail }
page-refused-needs-kickers = 每个三张要带两张
page-refused-no-cards = { page-refused-empty }

rule-passing = { $value ->
        [on] 管得上也可以不要
       *[off] 有牌必出
    }
rule-aces-bomb = AAA { $value ->
        [on] 是最大的炸弹
       *[off] 不算炸弹
    }

# Each house rule is a variable here, so the text is always the game as this table plays it.
rules-pdk =
    🃏 <b>跑得快</b> · 2-3 人

    各打各的，每人 16 张，先出完的赢。没有大小王，只有一张 2、三张 A。两人玩时，另外 16 张不发。有最小的牌的人先出，同点按 ♠♥♣♦ 的顺序；连打时由上一局的赢家先出。

    <b>出牌</b>：用同牌型、同长度的更大的牌压过上家。{ $passing ->
        [on] 也可以不要。
       *[off] 有牌必出，没有别的牌就得出炸弹；要不起时自动过。
    }没人压，就可以任意出。从小到大：3 到 K、A、2。
    单张 <code>3</code> · 对子 <code>33</code> · 连对（2 对起）<code>3344</code>
    顺子（5 张起）<code>34567</code>，最多连到 A。
    三带二，带任意两张 <code>33345</code>
    飞机，两三个相连的三张，各带任意两张 <code>3334445678</code>
    最后一手，三张和飞机可以少带或不带。
    炸弹 <code>3333</code> 压以上所有牌型。{ $aces_bomb ->
        [on] <code>AAA</code> 是最大的炸弹。
       *[off] {""}
    }
    下家只剩一张（报单）时，出单张必须出最大的。

    <b>计分</b>：输家每剩一张给赢家 1 分；只剩一张不输分，一张没出（关门）输 32 分。炸弹没人压，每家另给 10 分，不论这局谁赢。

    每步限 { $clock }，连续超时两次自动托管。

## For a newcomer

goal-pdk = 🎯 先出完牌就赢。有牌能压就必须压。
terms-pdk =
    <b>首出</b>：一轮里第一个出，什么牌型都行；别人用同样的牌型压。
    <b>三带二</b>：三张相同，带任意两张。
    <b>炸弹</b>：四张相同，能压其他任何牌型。
    <b>记牌器</b>：别人手里可能还有的牌。
learn-pdk-1-1 = 先把牌出完就赢。现在你先出，出什么都行。先出 <b>4</b>：小牌留到后面最难出手。
learn-pdk-1-1-not = 4 几乎压不住任何牌，趁自己先出把它出掉。
learn-pdk-1-2 = 大家轮流压上一手牌。从小到大是 3 到 K、A、2。用最大的 <b>2</b> 压住 K。
learn-pdk-1-2-not = 只有 2 压得住 K。
learn-pdk-1-3 = 没人压得住，又轮到你先出。两张相同是对子：出 <b>99</b> 就出完了。
learn-pdk-1-3-not = 只出一张 9 还剩一张，出对子就直接出完了。
learn-pdk-1-done = 🎉 你先出完了。别人手里剩几张牌，就输给你几分。
learn-pdk-2-1 = 牌可以成组出：对子、两对以上的连对、五张以上的顺子。出连对 <b>33 44</b>。
learn-pdk-2-1-not = 33 44 能一次甩掉最小的四张。
learn-pdk-2-2 = 要压一手牌，得用牌型和张数都一样、但更大的牌，或者用炸弹（四张相同）。出 <b>10·10 JJ</b>。
learn-pdk-2-2-not = 要用更大的连对来压。
learn-pdk-2-3 = 三张相同的牌，可以带任意两张。出 <b>777 8 9</b>，出完。
learn-pdk-2-3-not = 三带二正好带走两张散牌，直接出完。
learn-pdk-2-done = 🎉 十三张牌，三手出完。手数越少，牌就越好。
learn-pdk-3-1 = 跑得快的特别之处：有牌能压就必须压。出 <b>A</b>。
learn-pdk-3-1-not = 只有 A 压得住 Q。
learn-pdk-3-2 = { $seat1 }只剩一张了，这时你出单张，必须出最大的。不过一张牌跟不了对子，出 <b>88</b>。
learn-pdk-3-2-not = 对方最后一张可能比 8 大，那就输了。
learn-pdk-3-3 = 对方要不起。出 <b>5</b>，出完。
learn-pdk-3-3-not = 你只剩这张 5 了。
learn-pdk-3-done = 🎉 你赢了。真正的一局每人 16 张，两三个人都能玩。要不起的时候，我会替你过。
