## 加倍 and 明牌

rule-doubling = 鬥地主：{ $value ->
        [on] 可以加倍
       *[off] 不加倍
    }
rule-reveal = 鬥地主：{ $value ->
        [on] 可以明牌
       *[off] 不明牌
    }
ddz-doubling = 加倍嗎？三家都選完才公開。還沒選：{ $who }
ddz-my-double = 你選了 ×{ $times }。
ddz-doubles = 加倍：{ $doubles }
ddz-doubled = 基礎輸贏 <b>{ $each }</b> 分：{ $factors }。每個農民再乘上自己和地主的倍數。
ddz-revealed = { $who } 明牌，翻一倍
ddz-open-hand = 地主明牌：{ $cards }
ddz-factor-reveal = × 2（明牌）
button-double1 = 不加倍
button-double2 = 加倍 ×2
button-double4 = 超級加倍 ×4
button-reveal = 明牌 ×2
ui-open-hand = 明牌
page-doubling = 加倍嗎？三家都選完才公開。
page-has-chosen = 已選好
refused-still-doubling = 三家先選加不加倍：/double 2、/double 4 或 /pass。
page-refused-still-doubling = 三家先選加不加倍。
refused-no-doubling = 這一桌沒開加倍，管理員可以在 /settings 裡開啟。
refused-doubling-over = 加不加倍你已經選過了。
refused-bad-double = 可以加 2 倍或 4 倍，不加就 /pass。
refused-no-revealing = 這一桌沒開明牌，管理員可以在 /settings 裡開啟。
refused-cannot-reveal = 只有地主能明牌，要在第一次出牌之前。

## 癞子

game-laizi = 癩子
about-laizi = 鬥地主，加四張萬能牌
ddz-wild = ✨ 癩子是 <b>{ $rank }</b>
page-wild = 癩子
bomb-soft = 💣軟炸
bomb-hard = 💣硬炸
bomb-four-wilds = 💣純癩子炸
which-play = ✨ 要當成哪一手出？
refused-which-reading = 這幾張牌有好幾種出法，請說明，比如 <code>8899癩=888</code>
refused-no-such-reading = { $detail } 不能這樣當。
ui-wild = 癩子
page-wild-ddz = 癩
ui-choose = 選擇出法…
rules-laizi = ✨ <b>癩子</b>：定下地主後抽一個點數，這四張是癩子，可以當除大小王以外的任何牌。只出癩子時按本身點數算。輸入時寫「癩」或它本身的點數；有好幾種出法時我會問你。
    炸彈從小到大：軟炸（帶癩子，×2）、硬炸（×4）、純癩子炸（×4）、王炸（×4）。
