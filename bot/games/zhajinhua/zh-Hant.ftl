game-zjh = 炸金花
typed-zjh = { game-zjh }
about-zjh = 三張牌，下注鬥心眼
help-zjh = { game-zjh }：/look 看牌 /call 跟注 /raise 加注 /compare 比牌 /fold 棄牌
tip-zjh = 看牌只有自己看得到，看過之後下注加倍。也可以回覆這則訊息：<code>跟注</code>、<code>加注5</code>

zjh-status = 底池 <b>{ $pot }</b> · 單注 <b>{ $stake }</b> · 第 { $round }/{ $cap } 輪
zjh-seat-blind = 🙈 { $who } · 悶牌 · 已下 { $paid }
zjh-seat-seen = 👀 { $who } · 已看牌 · 已下 { $paid }
zjh-seat-out = ✖️ <s>{ $who }</s> · 出局 · 已下 { $paid }
zjh-look = { $who } 看牌
zjh-fold = { $who } 棄牌
zjh-timeout = { $who } 逾時出局
zjh-call = { $who } 跟注 { $paid }
zjh-call-blind = { $who } 悶跟 { $paid }
zjh-raise = { $who } 加注到 { $stake }，下 { $paid }
zjh-raise-blind = { $who } 悶加到 { $stake }
zjh-compare-won = { $who } 找 { $rival } 比牌，贏了
zjh-compare-lost = { $who } 找 { $rival } 比牌，輸了
zjh-forced-blind = 前 { $rounds } 輪必須悶牌，不能看牌。
zjh-rivals = ⚔️ 付 { $price } 分選一人比牌，輸的出局。
zjh-blind = 悶牌中，看牌前下注只付一半。
zjh-out-compared = ⚔️ 你和 { $rival } 比牌輸了，這局出局。
zjh-out-timeout = ⏰ 你逾時了，這局出局。
zjh-out-folded = 你已棄牌，這局出局。
zjh-capped = 已滿 { $cap } 輪，剩下的玩家一起開牌。
zjh-pot = 底池共 { $pot } 分。
zjh-bonus = 喜錢：其他人各付 { $who } { $points } 分。

button-look = 看牌
button-looked = 👀 已看牌
button-call = 跟注 { $price }
button-raise = 加到 { $arg } · 付 { $price }
button-compare = ⚔️ 付 { $price } · 比牌 { $arg }
button-rival = ⚔️ { $who }
button-fold = 棄牌

page-blind = 悶牌
page-seen = 已看牌
page-out = 出局
page-stake = 單注
page-round = 輪次
page-call = 跟注
page-raise = 加注
page-compare = 比牌
page-said-call = 跟注 { $paid }
page-said-raise = 加到 { $stake }
page-said-fold = 棄牌
page-won-compare = 比牌贏了
page-lost-compare = 比牌輸了
page-out-of-hand = 你這局已出局。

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

page-refused-already-looked = 你已經看過牌了。

rule-blind-rounds = 炸金花：{ $value ->
        [none] 隨時可看牌
       *[other] 必悶 { $value } 輪
    }
rule-double-compare = 炸金花：比牌{ $value ->
        [on] 付雙倍
       *[off] 付一注
    }
rule-round-cap = 炸金花：最多 { $value } 輪
rule-open-deal = 炸金花：手牌{ $value ->
       *[on] 一小時後公開
        [off] 永不公開
    }
rule-bonus = 炸金花：{ $value ->
        [on] 有喜錢
       *[off] 無喜錢
    }

# Each house rule is a variable here, so the text is always the game as this table plays it.
rules-zjh =
    🃏 <b>炸金花</b> · 2-10 人

    每人下 1 分底注，發三張暗牌。留到最後的人贏走底池：不是靠牌大，就是靠嚇跑對手。

    <b>輪到你時</b>（限 { $clock }，逾時棄牌）
    /call 跟注：悶牌付一注，看過牌付雙倍
    /raise 加注：把單注提到 2、5 或 10，再跟注
    /compare 比牌：付{ $double_compare ->
        [on] 兩次
       *[off] 一次
    }跟注的分數，和一位對手比大小，輸的出局，一樣大算挑戰者輸。第 2 輪起或只剩兩人時可用。

    <b>隨時可以</b>
    /look 看牌{ $blind_rounds ->
        [none] {""}
       *[other] （前 { $blind_rounds } 輪必悶）
    } · /fold 棄牌

    滿 { $round_cap } 輪後，剩下的人一起開牌，一樣大則平分。{ $bonus ->
        [on] 喜錢：用豹子獲勝，其他人各付 10 分；同花順各付 5 分。
       *[off] {""}
    }

    { three-card-ranks }
