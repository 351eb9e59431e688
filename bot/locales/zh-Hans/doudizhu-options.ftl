## 加倍 and 明牌

rule-doubling = 斗地主：{ $value ->
        [on] 可以加倍
       *[off] 不加倍
    }
rule-reveal = 斗地主：{ $value ->
        [on] 可以明牌
       *[off] 不明牌
    }
ddz-doubling = 加倍吗？三家都选完才公开。还没选：{ $who }
ddz-my-double = 你选了 ×{ $times }。
ddz-doubles = 加倍：{ $doubles }
ddz-doubled = 基础输赢 <b>{ $each }</b> 分：{ $factors }。每个农民再乘上自己和地主的倍数。
ddz-revealed = { $who } 明牌，翻一倍
ddz-open-hand = 地主明牌：{ $cards }
ddz-factor-reveal = × 2（明牌）
button-double1 = 不加倍
button-double2 = 加倍 ×2
button-double4 = 超级加倍 ×4
button-reveal = 明牌 ×2
ui-open-hand = 明牌
page-doubling = 加倍吗？三家都选完才公开。
page-has-chosen = 已选好
refused-still-doubling = 三家先选加不加倍：/double 2、/double 4 或 /pass。
page-refused-still-doubling = 三家先选加不加倍。
refused-no-doubling = 这一桌没开加倍，管理员可以在 /settings 里打开。
refused-doubling-over = 加不加倍你已经选过了。
refused-bad-double = 可以加 2 倍或 4 倍，不加就 /pass。
refused-no-revealing = 这一桌没开明牌，管理员可以在 /settings 里打开。
refused-cannot-reveal = 只有地主能明牌，要在第一次出牌之前。

## 癞子

game-laizi = 癞子
about-laizi = 斗地主，加四张万能牌
ddz-wild = ✨ 癞子是 <b>{ $rank }</b>
page-wild = 癞子
bomb-soft = 💣软炸
bomb-hard = 💣硬炸
bomb-four-wilds = 💣纯癞子炸
which-play = ✨ 要当成哪一手出？
refused-which-reading = 这几张牌有好几种出法，请说明，比如 <code>8899癞=888</code>
refused-no-such-reading = { $detail } 不能这样当。
ui-wild = 癞子
page-wild-ddz = 癞
ui-choose = 选择出法…
rules-laizi = ✨ <b>癞子</b>：定下地主后抽一个点数，这四张是癞子，可以当除大小王以外的任何牌。只出癞子时按本身点数算。输入时写“癞”或它本身的点数；有好几种出法时我会问你。
    炸弹从小到大：软炸（带癞子，×2）、硬炸（×4）、纯癞子炸（×4）、王炸（×4）。
