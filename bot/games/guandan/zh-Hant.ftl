game-guandan = 摜蛋
typed-guandan = { game-guandan }
about-guandan = 兩副牌，二對二
help-guandan = { game-guandan }：/give 進貢、還貢 <code>/partner 1</code> 選隊友 /fill 電腦補齊
tip-guandan = 點「我的牌」或去私聊出牌，也可以回覆本消息：<code>對3</code>、<code>99配</code>、<code>不要</code>

team-levels = 級數：🔴 <b>{ $red }</b> · 🔵 <b>{ $blue }</b>
match-passed = 🎉 過 A，贏下本場。
guandan-level = 本局打 <b>{ $level }</b>，紅桃級牌是逢人配 ✨
guandan-left = {" "}· 剩 { $cards } 張
guandan-place = { $place ->
        [1] 頭游
        [2] 二游
        [3] 三游
       *[4] 末游
    }
guandan-partner = 你的隊友：{ $who }
guandan-flushes = 同花順：{ $plays }
guandan-count = <b>{ $rank }</b>×{ $count }
guandan-inherits = 接風：出完牌的人沒人壓，由隊友先出。
guandan-bomb = 💣{ $size } 張炸
guandan-typing-tip = 點按鈕出牌，也可以輸入 <code>/play 對3</code>、<code>/play 99配</code>
guandan-rise = { $rise ->
        [3] 包攬頭游、二游，對方雙下：每人輸贏 <b>3</b> 分。
        [2] 頭游加三游：每人輸贏 <b>2</b> 分。
       *[1] 頭游加末游：每人輸贏 <b>1</b> 分。
    }
guandan-failed = { $team }沒能過 A。
guandan-sent-back = { $team }三次不過 A，退回打 2。
guandan-paying = 等 { $who } 進貢。
guandan-returning = 等 { $who } 還貢。
guandan-pay-what = 請向 { $who } 進貢：逢人配以外最大的一張。
guandan-return-what = 請向 { $who } 還貢：2 到 10 的一張，級牌除外。
guandan-my-gift = 你選了 { $card }。
guandan-paid = { $who } 向 { $taker } 進貢 <b>{ $card }</b>
guandan-returned = { $who } 還給 { $taker } <b>{ $card }</b>
guandan-refused = { $who } 亮出兩張大王，抗貢

kind-triple = 三同張
kind-full-house = 三帶二
kind-tube = 三連對
kind-plate = 鋼板
kind-straight-flush = 💣同花順
kind-jokers = 🚀四大天王
folder-full-house = 三帶二
folder-straight-flush = 同花順

needs-triple = 更大的三同張
needs-full-house = 更大的三帶二
needs-tube = 更大的三連對
needs-plate = 更大的鋼板


button-give = 進貢
button-give-back = 還貢

page-level = 本局打
page-inherits = { $who } 接風
page-you-are-out = 你已出完，等其他人決出名次。
page-wild-guandan = 配
page-pays = 貢給 { $who }
page-returns = 還給 { $who }
page-refuses = 抗貢

refused-needs-four-jokers = 摜蛋的王炸要四張王齊全：兩張小王、兩張大王。
refused-tribute-first = 先進貢、還貢，再出牌。
refused-nothing-to-give = 現在不用你進貢或還貢。
refused-pay-highest = 只貢一張，要逢人配以外最大的：{ $detail }
refused-return-low = 請從這些牌裡還一張：{ $detail }

page-refused-pay-highest = 要貢一張 { $detail }
page-refused-return-low = 選一張亮著的牌

rule-tribute = 摜蛋：{ $value ->
       *[on] 要進貢
        [off] 不進貢
    }
rule-open-counts = 摜蛋：{ $value ->
        [on] 一直顯示剩牌數
       *[off] 十張起報牌
    }
rule-three-tries = 摜蛋：{ $value ->
        [on] 三次不過 A 退回 2
       *[off] 打 A 不限次數
    }

# Each house rule is a variable here, so the text is always the game as this table plays it.
rules-guandan =
    🃏 <b>摜蛋</b> · 4 人

    兩副牌，每人 27 張，對家是隊友。和鬥地主一樣，用同牌型更大的牌壓，或者炸，或者不要；不用叫分。先出完的是頭游，那一隊獲勝，其他人接著爭名次。

    <b>級牌</b>：每局打一個級數，從 2 打起。從小到大：2 到 A、級牌、小王、大王。兩張紅桃級牌是<b>逢人配</b> ✨，可以當王以外的任何牌。

    <b>牌型</b>張數固定，只有三帶二能帶牌。
    單張 <code>3</code> · 對子 <code>33</code> · 三同張 <code>333</code> · 三帶二 <code>33344</code>
    順子（只能 5 張）<code>34567</code> · 三連對 <code>334455</code> · 鋼板 <code>333444</code>
    連牌裡級牌按本身點數算，A 可大可小：<code>A2345</code>、<code>10JQKA</code>。

    <b>炸彈</b>壓以上所有牌型。從小到大：4 張炸、5 張炸、同花順 <code>♠34567</code>、6 張及以上的炸、四大天王。兩張相同的王只算對子，一大一小不成牌。

    <b>接風</b>：都不要時，由最後出牌的人先出；若已出完，由其隊友先出。{ $open_counts ->
        [on] 剩牌數一直顯示。
       *[off] 剩十張起顯示張數。
    }

    <b>計分</b>：頭游的隊友是二游、三游、末游，這一隊每人分別得 3、2、1 分。連打時（<code>/deal 摜蛋 10</code>）升同樣的級數，下一局打贏家的級。打自己的 A 時拿到頭游、隊友不是末游，就算過 A，贏下本場；打滿局數則級高的贏。{ $three_tries ->
        [on] 三次不過 A 退回打 2。
       *[off] {""}
    }{ $tribute ->
        [on] {"\u000A\u000A"}<b>進貢</b>（連打的第二局起）：末游把逢人配以外最大的一張給頭游，換回一張 2 到 10 的牌，然後先出。雙下時兩人都要貢。進貢方有兩張大王可以抗貢，由頭游先出。
       *[off] {""}
    }

    輸入時逢人配寫「配」，只有同花順要寫花色。每步限 { $clock }，連續超時兩次自動託管。

## For a newcomer

goal-guandan = 🎯 對家是隊友。你們有一個人最先出完就贏。
terms-guandan =
    <b>級牌</b>：這一局打的那個點數，只比王小。
    <b>百搭</b>（逢人配）✨：兩張紅桃級牌，能當王以外的任何牌。
    <b>首出</b>：一輪裡第一個出，什麼牌型都行；別人用同樣的牌型壓，或者不出。
    <b>炸彈</b>：四張以上相同，或者同花順。
    <b>記牌器</b>：別人手裡可能還有的牌。
learn-guandan-1-1 = 摜蛋是二打二，{ $seat2 }是你的隊友。誰先出完，誰那隊就贏。現在你先出：出 <b>4</b>，小牌留到後面最難出手。
learn-guandan-1-1-not = 4 幾乎壓不住任何牌，趁自己先出把它出掉。
learn-guandan-1-2 = 大家輪流壓上一手牌，或者不出。用 <b>A</b> 壓住 K。
learn-guandan-1-2-not = 不出的話就輪到{ $seat1 }先出，可能比你先走。
learn-guandan-1-3 = 三家都不出，又輪到你先出。兩張相同是對子：出 <b>99</b> 就出完了。
learn-guandan-1-3-not = 只出一張 9 還剩一張，出對子就直接出完了。
learn-guandan-1-done = 🎉 你是頭遊。最後一手沒人壓，隊友接風，拿了二遊。這樣贏 3 分；隊友第三贏 2 分，最後贏 1 分。
learn-guandan-2-1 = 牌可以成組出：對子、三張、正好五張的順子，還有三帶二（三張帶一對）。出 <b>333 44</b>。
learn-guandan-2-1-not = 三帶二能一次甩掉最小的五張。
learn-guandan-2-2 = 四張以上相同是炸彈，能壓其他牌型。張數多的炸彈更大，不看點數。五張一起出：<b>66666</b>。
learn-guandan-2-2-not = { $seat1 }只剩兩張，這樣就輪到對方先出了。
learn-guandan-2-3 = 出 <b>K</b>，出完。
learn-guandan-2-3-not = 你只剩這張 K 了。
learn-guandan-2-done = 🎉 又是雙上。兩副牌炸彈很多，留一個到最後搶出牌權。
learn-guandan-3-1 = 摜蛋的特別之處：每局都有級牌，這局打 7。7 比 A 大，只比王小。用普通的那張 <b>7</b> 壓住 A。
learn-guandan-3-1-not = 出 ♠7 就能拿到出牌權，♥7 留著更有用。
learn-guandan-3-2 = 紅桃級牌是逢人配 ✨，能當王以外的任何牌。把它當 Q，出順子 <b>9 10 J ✨ K</b>，出完。
learn-guandan-3-2-not = 把逢人配當 Q，五張能一次出完。
learn-guandan-3-done = 🎉 你贏了。真正的一局每人 27 張。連打時贏家升級，先打過 A 的一隊獲勝。
