game-laizi = 癩子
game-ddz = 鬥地主
typed-ddz = { game-ddz }
typed-laizi = { game-laizi }
about-laizi = 鬥地主，加四張萬能牌
about-ddz = 一打二，先出完的贏
help-ddz = { game-ddz }：/bid 叫分 /play 出牌 /pass 不要 /double 加倍 /reveal 明牌
tip-ddz = 按「我的牌」或到私訊出牌，也可以回覆這則訊息：<code>2分</code>、<code>對3</code>、<code>不要</code>

ddz-doubling = 加倍嗎？三家都選完才公開。還沒選：{ $who }
ddz-my-double = 你選了 ×{ $times }。
ddz-doubles = 加倍：{ $doubles }
ddz-doubled = 基礎輸贏 <b>{ $each }</b> 分：{ $factors }。每個農民再乘上自己和地主的倍數。
ddz-revealed = { $who } 明牌，翻一倍
ddz-open-hand = 地主明牌：{ $cards }
ddz-factor-reveal = × 2（明牌）
ddz-wild = ✨ 癩子是 <b>{ $rank }</b>
bomb-soft = 💣軟炸
bomb-hard = 💣硬炸
bomb-four-wilds = 💣純癩子炸
landlord = 地主
peasant = 農民
ddz-bidding = 叫分中，叫得最高的人當地主。
ddz-grabbing = 搶地主中，每搶一次就加倍。
ddz-redealt = 沒人叫地主，第 { $number } 次發牌（最多 3 次）。
ddz-forced-landlord = 連發三次都沒人叫，由先叫的 { $who } 當地主。
ddz-status = 底牌 { $kitty } · 底分 { $base } · 倍數 <b>×{ $multiplier }</b>
ddz-seat-bidder = ▫️ { $who } · { $cards } 張
ddz-seat-landlord = 👑 { $who } · 地主 · 剩 { $cards } 張
ddz-seat-peasant = 🌾 { $who } · 農民 · 剩 { $cards } 張
ddz-said-bid = { $who } 叫 { $bid } 分
ddz-said-no-bid = { $who } 不叫
ddz-said-claim = { $who } 叫地主
ddz-said-no-claim = { $who } 不叫
ddz-said-grab = { $who } 搶地主
ddz-said-no-grab = { $who } 不搶
ddz-typing-tip = 按下方按鈕出牌，也可以輸入 <code>/play 對3</code>、<code>/play 5到9</code>
ddz-factor-bid = 底分 { $bid }
ddz-factor-grabs = × { $times }（搶 { $count } 次）
ddz-factor-bombs = × { $times }（{ $count } 炸）
ddz-factor-spring = × 2（春天）
ddz-factor-anti-spring = × 2（反春）
ddz-landlord-won = 每位農民付地主 <b>{ $each }</b> 分：{ $factors }。
ddz-lost = 地主付每位農民 <b>{ $each }</b> 分：{ $factors }。

kind-trio = 三張
kind-trio-single = 三帶一
kind-trio-pair = 三帶二
kind-airplane-singles = 飛機帶單
kind-airplane-pairs = 飛機帶對
kind-four-singles = 四帶二
kind-four-pairs = 四帶兩對
kind-rocket = 🚀王炸
folder-trio-single = 三帶一
folder-trio-pair = 三帶二
folder-airplane-singles = 飛機帶單
folder-airplane-pairs = 飛機帶對
folder-four-singles = 四帶二
folder-four-pairs = 四帶兩對

needs-trio = 更大的三張
needs-trio-single = 更大的三帶一
needs-trio-pair = 更大的三帶二
needs-airplane-singles = 更大的飛機帶單（{ $size } 張）
needs-airplane-pairs = 更大的飛機帶對（{ $size } 張）
needs-four-singles = 更大的四帶二
needs-four-pairs = 更大的四帶兩對
why-as-landlord = 這手牌當地主，勝率約 { $count }%
why-high-cards = 六張 2 和王裡，你有 { $count } 張


button-double1 = 不加倍
button-double2 = 加倍 ×2
button-double4 = 超級加倍 ×4
button-reveal = 明牌 ×2
button-bid = { $bid } 分
button-no-bid = 不叫
button-claim = 叫地主
button-no-claim = 不叫
button-grab = 搶地主 ×2
button-no-grab = 不搶

page-doubling = 加倍嗎？三家都選完才公開。
page-has-chosen = 已選好
page-wild-ddz = 癩
page-bid = 底分
page-multiplier = 倍數
page-is-landlord = { $who } 當地主
page-times-grabs = 搶
page-times-bombs = 💣
page-times-open = 明牌
page-open-hand = { $who } 的明牌
page-reveal-sure = 亮出手牌，輸贏翻倍

refused-still-doubling = 三家先選加不加倍：/double 2、/double 4 或 /pass。
refused-no-doubling = 這一桌沒開加倍，管理員可以在 /settings 裡開啟。
refused-doubling-over = 加不加倍你已經選過了。
refused-bad-double = 可以加 2 倍或 4 倍，不加就 /pass。
refused-no-revealing = 這一桌沒開明牌，管理員可以在 /settings 裡開啟。
refused-cannot-reveal = 只有地主能明牌，要在第一次出牌之前。
refused-still-bidding = 還在叫地主，請輸入「2分」「叫地主」或「不叫」。
refused-bidding-over = 地主已經定了，請出牌（如「對3」）或輸入「不要」。
refused-bad-bid = 可以叫 { $detail } 分，或 /pass 不叫。
refused-unreadable-bid = 看不懂「{ $detail }」。現在是叫地主，可以輸入：2分、叫地主、不叫。

page-refused-still-doubling = 三家先選加不加倍。
page-refused-still-bidding = 還在叫地主。
page-refused-bidding-over = 地主已經定了。

rule-doubling = 鬥地主：{ $value ->
        [on] 可以加倍
       *[off] 不加倍
    }
rule-reveal = 鬥地主：{ $value ->
        [on] 可以明牌
       *[off] 不明牌
    }
rule-grab = 鬥地主：{ $value ->
        [on] 搶地主
       *[off] 叫分
    }

# Each house rule is a variable here, so the text is always the game as this table plays it.
rules-laizi = ✨ <b>癩子</b>：定下地主後抽一個點數，這四張是癩子，可以當除大小王以外的任何牌。只出癩子時按本身點數算。輸入時寫「癩」或它本身的點數；有好幾種出法時我會問你。
    炸彈從小到大：軟炸（帶癩子，×2）、硬炸（×4）、純癩子炸（×4）、王炸（×4）。
rules-ddz =
    🃏 <b>鬥地主</b> · 3 人

    一個地主對兩個農民，誰先出完牌，那一方就獲勝。

    { $grab ->
        [on] <b>搶地主</b>：一人叫地主後，其他人可以搶，每搶一次就加倍。
       *[off] <b>叫分</b>：叫 1、2、3 分或不叫，最高的當地主。
    }都不叫就重新發牌，第三次還沒人叫，由先叫的人當地主。地主拿三張底牌，先出牌。

    <b>出牌</b>：用同牌型、同張數且更大的牌壓過上家，或者不要。兩家都不要，就可以自由出牌。由小到大：3 到 K、A、2、小王、大王。
    單張 <code>3</code> · 對子 <code>33</code> · 三張 <code>333</code>、<code>3334</code>、<code>33344</code>
    順子（5 張起）<code>34567</code> · 連對（3 對起）<code>334455</code>
    飛機 <code>333444</code>，可帶同樣數量的單張或對子。最多連到 A。
    四帶二 <code>333345</code>、<code>33334455</code>
    帶的牌不比大小，但不能和主牌點數相同，不能是雙王或四張一樣的，也不能是能讓飛機更長的三張。四帶二不算炸彈。
    炸彈 <code>3333</code> 大過以上所有牌型，王炸最大。

    <b>計分</b>：每個農民輸贏一份底分，每出一個炸彈或王炸就加倍，春天（農民一張沒出）或反春（地主只出了第一手）再加倍。{ $doubling ->
        [on] {"\u000A"}<b>加倍</b>：定下地主後，三家同時暗選不加倍、加倍（×2）或超級加倍（×4）。每個農民的輸贏再乘上自己和地主的倍數。
       *[off] {""}
    }{ $reveal ->
        [on] {"\u000A"}<b>明牌</b>：地主出第一手之前可以亮出手牌打完整局，輸贏翻一倍。
       *[off] {""}
    }

    每回合限 { $clock }，連續逾時兩次就由電腦託管。

## For a newcomer

goal-ddz = 🎯 先出完牌就贏：地主一個人打，兩個農民有一個先出完就都贏。
terms-ddz =
    <b>叫分</b>：想當地主就叫，叫幾分就按幾分算輸贏；牌不好就不叫。
    <b>底牌</b>：留出的三張牌，歸地主。
    <b>首出</b>：一輪裡第一個出，什麼牌型都行；別人用同樣的牌型壓，或者不出。
    <b>倍數</b>：每出一個炸彈（四張相同），輸贏翻一倍。
    <b>記牌器</b>：別人手裡可能還有的牌。
learn-ddz-1-1 = 先把牌出完就贏。現在你先出，出什麼都行。先出 <b>4</b>：小牌留到後面最難出手。
learn-ddz-1-1-not = 4 幾乎壓不住任何牌，趁自己先出把它出掉。
learn-ddz-1-2 = 大家輪流壓上一手牌，或者不出。從小到大是 3 到 K、A、2，再是小王、大王。用 <b>2</b> 壓住 K。
learn-ddz-1-2-not = 不出的話就輪到{ $seat1 }先出，可能比你先走。
learn-ddz-1-3 = 兩家都不出，又輪到你先出。兩張相同是對子：出 <b>99</b> 就出完了。
learn-ddz-1-3-not = 只出一張 9 還剩一張，出對子就直接出完了。
learn-ddz-1-done = 🎉 你先出完，贏了。自己先出時甩小牌，再用大牌把出牌權收回來。
learn-ddz-2-1 = 牌可以成組出：對子、三張（可帶一張或一對），還有五張以上連著的順子。出 <b>3 4 5 6 7</b>。
learn-ddz-2-1-not = 3 到 7 一次甩掉五張小牌，還不拆四個 8。
learn-ddz-2-2 = 要壓一手牌，得用牌型和張數都一樣、但更大的牌，或者用炸彈（四張相同）。{ $seat1 }只剩一張了，出 <b>8888</b>。
learn-ddz-2-2-not = 這樣{ $seat1 }就能出掉最後一張，贏了。
learn-ddz-2-3 = 只有更大的炸彈或者王炸（大小王）才壓得住它。出 <b>A</b>，出完。
learn-ddz-2-3-not = 你只剩這張 A 了。
learn-ddz-2-done = 🎉 你贏了，炸彈還讓得分翻了一倍。
learn-ddz-3-1 = 鬥地主是一打二。{ $seat2 }叫分最高，是地主；你和{ $seat1 }是農民，誰先出完都算一起贏。用小一點的 <b>88</b> 壓住這對牌。
learn-ddz-3-1-not = 88 就夠了，A 留著後面有用。
learn-ddz-3-2 = 你的對 A 壓得住，但這對 K 是隊友出的。<b>不要</b>，讓隊友接著出。
learn-ddz-3-2-not = 這一輪本來就是你們這邊大，白白浪費一對 A。
learn-ddz-3-3 = 隊友只剩一張了，可現在是地主的牌大。用 <b>A</b> 搶回來。
learn-ddz-3-3-not = 這樣地主就能先出，專挑一張牌跟不上的牌型。
learn-ddz-3-4 = 下一個就是隊友。出最小的單張 <b>3</b>，送隊友走。
learn-ddz-3-4-not = 你出得越小，隊友越壓得住。
learn-ddz-3-done = 🎉 隊友出完了，你們一起贏。真正的一局每人 17 張，先叫分：手裡 2 和王多就叫，不多就不叫。
