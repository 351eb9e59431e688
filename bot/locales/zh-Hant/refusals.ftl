refused-no-table = 目前沒有牌桌，選個遊戲開一桌吧。
refused-no-table-of-yours = 你還沒有入座。要玩群組的牌桌，請到群組按「加入」；也可以選個遊戲跟電腦玩。
refused-table-gone = 那一桌已經結束了，用 /deal 再開一桌。
refused-mid-hand = 這局還沒打完。/table 回到牌局，/cancel 結束本局。
refused-not-seated = 你不在這一桌。發牌前可以加入，或者等下一局。
refused-seated-elsewhere = 你已經坐在另一桌了。請先打完，或用 /leave 離座。
refused-too-many-tables = 這裡已經有 { $detail } 桌了，可以用 /join 排隊。
refused-bad-length = 一場可以打 1 到 { $detail } 局，例如 <code>/deal 鬥地主 10</code>
refused-mid-match = 本場已經開始，不能再改遊戲或局數。
refused-no-match = 這一桌沒有在連打。
refused-bad-seat = 請在後面加上別人的座位號，例如 <code>/kick 3</code>
refused-seats-held = 座位和玩法都為剛才的玩家留著。請稍等，或點 ✖️ 請他們離座。
refused-not-agreed = 還有人沒確認新玩法。等他們點「加入」，或用 ✖️ 請他們離座。
refused-queue-waits = 有人在排隊等這個玩法，現在不能換。
refused-not-absent = 只能請走電腦或不在的人；剛打完的人有半分鐘可以回來。
refused-link-expired = 這個邀請已失效。請朋友重新邀請，或選個遊戲跟電腦玩。
refused-invite-in-dm = /invite 用來開不在群組裡的牌桌，請私訊我。在群組裡用 /deal 開桌。
refused-maker-only = 只有發起邀請的人能更改或關閉這一桌。你可以離開。
refused-unknown-ranking = 沒有「{ $detail }」這個榜。可以寫今晚、本週、本月，也可以加上遊戲名稱。
refused-already-queued = 你已經在排隊了，用 /leave 退出。
refused-queue-full = 排隊最多 { $detail } 人，已經滿了。可以用 /deal 另開一桌。
refused-not-in-group = 你已經不在那個群組裡了。
refused-other-game-waiting = 那一桌換了玩法。想玩就在它最新的訊息上點「加入」。
refused-anonymous = 用匿名管理員或頻道身分發言，我認不出是誰。請直接按按鈕，就會算在你本人身上。
refused-unknown-game = 沒有「{ $detail }」這個遊戲。可以玩比大小、炸金花、鬥地主、癩子、摜蛋。
refused-unknown-command = 我看不懂。/deal 開局，/hand 看自己的牌，/help 查看所有指令。
refused-unknown-button = 這個按鈕已失效。
refused-too-long = 太長了，最多 200 個字元。
refused-admins-only = 只有群組管理員可以這麼做。
refused-admins-only-tap = 只有群組管理員可以這麼做。如果你是匿名管理員，請傳送：/settings { $detail }
refused-too-fast = 傳得太快了，有幾則我沒處理。請等幾秒再試。
refused-admin-unknown = 暫時查不到你是不是管理員。請再試一次，或把我設為管理員。
refused-hints-off = 本桌已關閉提示。
refused-cut-too-early = 請等牌桌顯示封條 🔒 後再切牌。
refused-say-it-there = 請到群組裡操作。
refused-no-hand-yet = 這裡找不到已結束的這一局。
refused-never-opened = 依本桌規則，這一局的牌永不公開。
refused-not-yours = 這個按鈕是給別人的。
refused-forget-lapsed = 這個按鈕已失效，這次沒有刪除任何內容。需要的話請重新傳送 /forget
refused-tapped-twice = 連按只算一次。如果確實要按，請再按一下。
refused-sent-twice = 這則收到了兩遍，只算一次。如果確實要這樣出，請再傳一次。
refused-still-seated = 你還在牌桌上。請先打完這局（還沒發牌可用 /leave 離座）再試。
refused-our-fault = 我這邊出了點問題，牌局不受影響，請再試一次。

## The table

refused-already-seated = 你已經入座了。
refused-already-dealt = 已經發牌了。用 /table 查看目前的牌局。
refused-not-dealt = 還沒發牌。
refused-table-full = 已經坐滿了，等下一局吧！
refused-too-few-seats = 這個遊戲要 { $detail } 人才能開始。再等一下朋友，或用 /addbot 加個電腦。
refused-too-many-seats = 那個遊戲最多 { $detail } 人，目前入座的人太多了。
refused-turn-over = 那個回合已經結束了。
refused-price-changed = 注額變了，請看最新的按鈕。
refused-bad-cut = 請在後面加一個詞，最多 { $detail } 個字元，例如 <code>/cut 好運</code>
refused-too-many-cuts = 最多切 { $detail } 次牌。
refused-not-your-turn = 還沒輪到你。
refused-no-such-move = 這個遊戲沒有這個動作，用 /rules 查看規則。
refused-hand-over = 本局已經結束。

## Showdown and Zha Jin Hua

refused-already-shown = 你已經亮牌了，請等其他人。
refused-already-out = 這局你已經出局了。
refused-already-looked = 你已經看過牌了。按「我的牌」或用 /hand 可以再看。
refused-must-stay-blind = 本桌規則：前 { $detail } 輪必須悶牌，不能看牌。
refused-bad-raise = 可以加注到 { $detail }。
refused-unreadable-bet = 看不懂「{ $detail }」。可以輸入：跟注、加注5、比牌2、看牌、棄牌。
refused-other-price = 現在跟注要付 { $detail } 分，所以沒有執行。跟注請傳 /call，加注請傳 /raise
refused-stake-at-top = 單注已達上限，可以跟注、比牌或棄牌。
refused-compare-too-early = 第 2 輪起，或只剩兩人時才能比牌。
refused-bad-rival = 這位不是還在局中的對手。請選座位號：{ $detail }。
refused-which-rival = 跟誰比？請在 /compare 後面加座位號：{ $detail }。

## Dou Dizhu

refused-still-bidding = 還在叫地主，請輸入「2分」「叫地主」或「不叫」。
refused-bidding-over = 地主已經定了，請出牌（如「對3」）或輸入「不要」。
refused-bad-bid = 可以叫 { $detail } 分，或 /pass 不叫。
refused-unreadable-bid = 看不懂「{ $detail }」。現在是叫地主，可以輸入：2分、叫地主、不叫。
refused-must-lead = 輪到你先出，一定要出牌。
refused-not-held = 你手上沒有這些牌，少了：{ $detail }
refused-not-a-play = { $detail } 不是有效的牌型，用 /rules 查看牌型。
refused-too-low = 太小了，要大過 { $detail }。請出{ $needs }或炸彈，或輸入「不要」。
refused-wrong-kind = 這手牌壓不過 { $detail }。請出{ $needs }或炸彈，或輸入「不要」。
refused-rocket-is-top = 王炸最大，只能不要。
refused-needs-higher-bomb = 壓不過炸彈 { $detail }。請出更大的炸彈，或輸入「不要」。
refused-sixes-need-play = 群組裡的 666 我會當成喝采。要出這手牌，請輸入 <code>/play 666</code>
refused-empty = 請在後面加上要出的牌，例如 <code>/play 33344</code>，或用 /hand 點選；不出請輸入「不要」。
refused-unreadable = 看不懂「{ $detail }」。出牌可以寫 33344、對3、大王；不出請輸入「不要」。
refused-ambiguous = 「{ $detail }」在各地指的牌不一樣。請直接輸入 A、10、小王或大王。
refused-doubtful = 不確定「{ $detail }」是哪幾張牌。請把每張都寫出來，例如 33344；不出請輸入「不要」。
refused-which-joker = 哪一張王？請輸入小王或大王。
refused-too-many = 一副牌裡沒有這麼多張：{ $detail }
refused-unreadable-with-wilds = 看不懂「{ $detail }」。出牌可以寫 33344、對3、大王，萬能牌寫 W；不出請輸入「不要」。
refusal-small-joker = 小王
refusal-big-joker = 大王
needs-higher = { $kind ->
        [single] 更大的單張
        [pair] 更大的對子
        [trio] 更大的三張
        [triple] 更大的三同張
        [trio-single] 更大的三帶一
        [trio-pair] 更大的三帶二
        [full-house] 更大的三帶二
        [straight] 更大的 { $size } 張順子
        [pair-run] 更大的 { $size } 張連對
        [tube] 更大的三連對
        [airplane] 更大的 { $size } 張飛機
        [plate] 更大的鋼板
        [airplane-singles] 更大的飛機帶單（{ $size } 張）
        [airplane-pairs] 更大的飛機帶對（{ $size } 張）
        [four-singles] 更大的四帶二
        [four-pairs] 更大的四帶兩對
       *[other] 同牌型、同張數且更大的牌
    }
