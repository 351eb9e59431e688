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
