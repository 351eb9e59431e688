refused-no-table = 現在沒有牌桌，選個遊戲開一桌吧。
refused-table-gone = 那一桌已經結束了，用 /deal 再開一桌。
refused-not-seated = 你不在這一桌。發牌前可以加入，或者等下一局。
refused-anonymous = 匿名管理員和頻道身份我認不出是誰。請直接點按鈕，按鈕認的是你本人。
refused-unknown-game = 沒有「{ $detail }」這個遊戲。可以玩比大小、炸金花、鬥地主。
refused-unknown-command = 沒看懂。/deal 開局，/hand 看自己的牌，/help 檢視全部指令。
refused-unknown-button = 這個按鈕已失效。
refused-too-long = 太長了，最多 200 個字元。
refused-admins-only = 只有本群組管理員可以這樣做。
refused-admin-unknown = 暫時查不到你是不是管理員。請再試一次，或把我設為管理員。
refused-hints-off = 本桌已關閉提示。
refused-cut-too-early = 請等牌桌顯示封條 🔒 後再切牌。
refused-say-it-there = 請到群組裡操作。
refused-no-hand-yet = 這裡沒有這樣一局已結束的牌。
refused-never-opened = 按本桌規矩，這一局的牌永不公開。
refused-not-yours = 這個按鈕是給別人的。
refused-still-seated = 你還在牌桌上。請打完這局（未發牌可用 /leave 離座）再試。
refused-our-fault = 我這邊出了點問題，牌局沒有變動，請再試一次。

## The table

refused-already-seated = 你已經在桌上了。
refused-already-dealt = 已經發牌了。用 /table 檢視當前牌局。
refused-not-dealt = 還沒發牌。
refused-table-full = 已經坐滿了，等下一局吧！
refused-too-few-seats = 這個遊戲要 { $detail } 人才能開。再等等朋友，或用 /addbot 加個電腦。
refused-too-many-seats = 那個遊戲最多 { $detail } 人，現在桌上人太多了。
refused-turn-over = 那一回合已經過去了。
refused-price-changed = 注額變了，請看最新的按鈕。
refused-bad-cut = 請在後面加一個詞，最多 { $detail } 個字元，比如 /cut 好運
refused-too-many-cuts = 最多切 { $detail } 次牌。
refused-not-your-turn = 還沒輪到你。
refused-no-such-move = 這個遊戲裡沒有這個操作，用 /rules 檢視規則。
refused-hand-over = 本局已經結束。

## Showdown and Zha Jin Hua

refused-already-shown = 你已經亮牌了，等等其他人。
refused-already-out = 你本局已出局。
refused-already-looked = 你已經看過牌了。點「我的牌」或用 /hand 可以再看。
refused-must-stay-blind = 本桌規矩：前 { $detail } 輪必悶，不能看牌。
refused-bad-raise = 可以加註到 { $detail }。
refused-stake-at-top = 單注已封頂，可以跟注、比牌或棄牌。
refused-compare-too-early = 第 2 輪起，或只剩兩人時才能比牌。
refused-bad-rival = 沒有這位還在局中的對手。請選座位號：{ $detail }。
refused-which-rival = 跟誰比？請在 /compare 後面加座位號：{ $detail }。

## Dou Dizhu

refused-still-bidding = 還在叫地主，請用 /bid 或 /pass。
refused-bidding-over = 地主已經定了，請用 /play 或 /pass。
refused-bad-bid = 可以 /bid { $detail }，或 /pass 不叫。
refused-must-lead = 該你先出，必須出牌。
refused-not-held = 你手裡沒有這些牌，缺：{ $detail }
refused-not-a-play = { $detail } 不成牌型，用 /rules 檢視牌型。
refused-too-low = 太小了，壓不過 { $detail }。
refused-wrong-kind = 壓不過 { $detail }。要出同牌型、同張數且更大的牌，或者炸彈。
refused-sixes-need-play = 群組裡的 666 我當作喝彩。要出這手牌，請輸入 /play 666
refused-empty = 請在後面寫上牌，比如 /play 33344，或用 /hand 點選。
refused-unreadable = 看不懂「{ $detail }」。牌是 3-9、10、J、Q、K、A、2、小王、大王。
refused-ambiguous = 「{ $detail }」各處含義不同。請直接寫 A、10、小王或大王。
refused-which-joker = 哪張王？請寫小王或大王。
refused-too-many = 一副牌裡沒有這麼多：{ $detail }
