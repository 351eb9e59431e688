game-pdk = 跑得快
typed-pdk = { game-pdk }
about-pdk = 兩人或三人，先出完的贏
help-pdk = { game-pdk }：/play 出牌
tip-pdk = 按「我的牌」或到私訊出牌，也可以回覆這則訊息：<code>對3</code>、<code>333帶45</code>

pdk-seat = ▫️ { $who } · 剩 { $cards } 張
pdk-bombs = 💣 { $points }
pdk-lowest-leads = { $who } 有最小的牌，先出
pdk-winner-leads = { $who } 贏了上一局，先出
pdk-passed = { $who } 要不起
pdk-must-beat = 有牌必出：管得上就得管。
pdk-play-highest = 下家報單，出單張必須出最大的。
pdk-typing-tip = 按下方按鈕出牌，也可以輸入 <code>/play 對3</code>、<code>/play 333帶45</code>
pdk-last-trio = 三張
pdk-pays = { $who } 剩一張算一分，輸 <b>{ $points }</b>。
pdk-last-card = { $who } 只剩一張，不輸分。
pdk-shut-out = { $who } 被關門，加倍輸 <b>{ $points }</b>。
pdk-bomb = 💣 { $who } 的炸彈沒人壓，每家給 <b>{ $points }</b>。

kind-trio-two = 三帶二
folder-trio-two = 三帶二

needs-trio-two = 更大的三帶二

page-bombs = 炸彈
page-cannot-beat = 要不起
page-last-card = { $who } 報單
page-shut-out = 關門 ×2

refused-must-beat = 有牌必出：管得上就得管，沒有別的牌就出炸彈。要不起時我會替你過。
refused-play-highest = 下家報單，出單張必須出最大的：{ $detail }
refused-needs-kickers = 每個三張要帶任意兩張，最後一手才能少帶。{ $detail } 帶少了。
refused-no-cards = 請在後面寫上牌，例如 <code>/play 33345</code>，或用 /hand 點選。
refused-unreadable-ranks = 看不懂「{ $detail }」是哪些牌。可以寫 33345、對3、5到9。

page-refused-play-highest = 下家報單，要出最大的 { $detail }
page-refused-needs-kickers = 每個三張要帶兩張
page-refused-no-cards = { page-refused-empty }

rule-passing = { $value ->
        [on] 管得上也可以不要
       *[off] 有牌必出
    }
rule-aces-bomb = AAA { $value ->
        [on] 是最大的炸彈
       *[off] 不算炸彈
    }

# Each house rule is a variable here, so the text is always the game as this table plays it.
rules-pdk =
    🃏 <b>跑得快</b> · 2-3 人

    各打各的，每人 16 張，先出完的贏。沒有大小王，只有一張 2、三張 A。兩人玩時，另外 16 張不發。有最小的牌的人先出，同點按 ♠♥♣♦ 的順序；連打時由上一局的贏家先出。

    <b>出牌</b>：用同牌型、同長度的更大的牌壓過上家。{ $passing ->
        [on] 也可以不要。
       *[off] 有牌必出，沒有別的牌就得出炸彈；要不起時自動過。
    }沒人壓，就可以任意出。從小到大：3 到 K、A、2。
    單張 <code>3</code> · 對子 <code>33</code> · 連對（2 對起）<code>3344</code>
    順子（5 張起）<code>34567</code>，最多連到 A。
    三帶二，帶任意兩張 <code>33345</code>
    飛機，兩三個相連的三張，各帶任意兩張 <code>3334445678</code>
    最後一手，三張和飛機可以少帶或不帶。
    炸彈 <code>3333</code> 壓以上所有牌型。{ $aces_bomb ->
        [on] <code>AAA</code> 是最大的炸彈。
       *[off] {""}
    }
    下家只剩一張（報單）時，出單張必須出最大的。

    <b>計分</b>：輸家每剩一張給贏家 1 分；只剩一張不輸分，一張沒出（關門）輸 32 分。炸彈沒人壓，每家另給 10 分，不論這局誰贏。

    每回合限 { $clock }，連續逾時兩次自動託管。

## For a newcomer

goal-pdk = 🎯 先出完牌就贏。有牌能壓就必須壓。
terms-pdk =
    <b>首出</b>：一輪裡第一個出，什麼牌型都行；別人用同樣的牌型壓。
    <b>三帶二</b>：三張相同，帶任意兩張。
    <b>炸彈</b>：四張相同，能壓其他任何牌型。
    <b>記牌器</b>：別人手裡可能還有的牌。
learn-pdk-1-1 = 先把牌出完就贏。現在你先出，出什麼都行。先出 <b>4</b>：小牌留到後面最難出手。
learn-pdk-1-1-not = 4 幾乎壓不住任何牌，趁自己先出把它出掉。
learn-pdk-1-2 = 大家輪流壓上一手牌。從小到大是 3 到 K、A、2。用最大的 <b>2</b> 壓住 K。
learn-pdk-1-2-not = 只有 2 壓得住 K。
learn-pdk-1-3 = 沒人壓得住，又輪到你先出。兩張相同是對子：出 <b>99</b> 就出完了。
learn-pdk-1-3-not = 只出一張 9 還剩一張，出對子就直接出完了。
learn-pdk-1-done = 🎉 你先出完了。別人手裡剩幾張牌，就輸給你幾分。
learn-pdk-2-1 = 牌可以成組出：對子、兩對以上的連對、五張以上的順子。出連對 <b>33 44</b>。
learn-pdk-2-1-not = 33 44 能一次甩掉最小的四張。
learn-pdk-2-2 = 要壓一手牌，得用牌型和張數都一樣、但更大的牌，或者用炸彈（四張相同）。出 <b>10·10 JJ</b>。
learn-pdk-2-2-not = 要用更大的連對來壓。
learn-pdk-2-3 = 三張相同的牌，可以帶任意兩張。出 <b>777 8 9</b>，出完。
learn-pdk-2-3-not = 三帶二正好帶走兩張散牌，直接出完。
learn-pdk-2-done = 🎉 十三張牌，三手出完。手數越少，牌就越好。
learn-pdk-3-1 = 跑得快的特別之處：有牌能壓就必須壓。出 <b>A</b>。
learn-pdk-3-1-not = 只有 A 壓得住 Q。
learn-pdk-3-2 = { $seat1 }只剩一張了，這時你出單張，必須出最大的。不過一張牌跟不了對子，出 <b>88</b>。
learn-pdk-3-2-not = 對方最後一張可能比 8 大，那就輸了。
learn-pdk-3-3 = 對方要不起。出 <b>5</b>，出完。
learn-pdk-3-3-not = 你只剩這張 5 了。
learn-pdk-3-done = 🎉 你贏了。真正的一局每人 16 張，兩三個人都能玩。要不起的時候，我會替你過。
