game-zjh = 炸金花
typed-zjh = { game-zjh }
about-zjh = 三张牌，下注斗心眼
help-zjh = { game-zjh }：/look 看牌 /call 跟注 /raise 加注 /compare 比牌 /fold 弃牌
tip-zjh = 看牌只有自己能看到，看过后下注加倍。也可以回复本消息：<code>跟注</code>、<code>加注5</code>

zjh-status = 底池 <b>{ $pot }</b> · 单注 <b>{ $stake }</b> · 第 { $round }/{ $cap } 轮
zjh-seat-blind = 🙈 { $who } · 闷牌 · 已下 { $paid }
zjh-seat-seen = 👀 { $who } · 已看牌 · 已下 { $paid }
zjh-seat-out = ✖️ <s>{ $who }</s> · 出局 · 已下 { $paid }
zjh-look = { $who } 看牌
zjh-fold = { $who } 弃牌
zjh-timeout = { $who } 超时出局
zjh-call = { $who } 跟注 { $paid }
zjh-call-blind = { $who } 闷跟 { $paid }
zjh-raise = { $who } 加注到 { $stake }，下 { $paid }
zjh-raise-blind = { $who } 闷加到 { $stake }
zjh-compare-won = { $who } 找 { $rival } 比牌，赢了
zjh-compare-lost = { $who } 找 { $rival } 比牌，输了
zjh-forced-blind = 前 { $rounds } 轮必闷，不能看牌。
zjh-rivals = ⚔️ 付 { $price } 分选一人比牌，输的出局。
zjh-blind = 闷牌中，看牌前下注只付一半。
zjh-out-compared = ⚔️ 你和 { $rival } 比牌输了，本局出局。
zjh-out-timeout = ⏰ 你超时了，本局出局。
zjh-out-folded = 你已弃牌，本局出局。
zjh-capped = 已满 { $cap } 轮，剩下的玩家一起开牌。
zjh-pot = 底池共 { $pot } 分。
zjh-bonus = 喜钱：其他人各付 { $who } { $points } 分。

button-look = 看牌
button-looked = 👀 已看牌
button-call = 跟注 { $price }
button-raise = 加到 { $arg } · 付 { $price }
button-compare = ⚔️ 付 { $price } · 比牌 { $arg }
button-rival = ⚔️ { $who }
button-fold = 弃牌

page-blind = 闷牌
page-seen = 已看牌
page-out = 出局
page-stake = 单注
page-round = 轮次
page-call = 跟注
page-raise = 加注
page-compare = 比牌
page-said-call = 跟注 { $paid }
page-said-raise = 加到 { $stake }
page-said-fold = 弃牌
page-won-compare = 比牌赢了
page-lost-compare = 比牌输了
page-out-of-hand = 你本局已出局。

refused-already-out = 你本局已出局。
refused-already-looked = 你已经看过牌了。点“我的牌”或用 /hand 可以再看。
refused-must-stay-blind = 本桌规矩：前 { $detail } 轮必闷，不能看牌。
refused-bad-raise = 可以加注到 { $detail }。
refused-unreadable-bet = 看不懂“{ $detail }”。可以输入：跟注、加注5、比牌2、看牌、弃牌。
refused-other-price = 现在跟注要付 { $detail } 分，所以没有执行。跟注请发 /call，加注请发 /raise
refused-stake-at-top = 单注已封顶，可以跟注、比牌或弃牌。
refused-compare-too-early = 第 2 轮起，或只剩两人时才能比牌。
refused-bad-rival = 这位不是还在局中的对手。请选座位号：{ $detail }。
refused-which-rival = 跟谁比？请在 /compare 后面加座位号：{ $detail }。

page-refused-already-looked = 你已经看过牌了。

rule-blind-rounds = 炸金花：{ $value ->
        [none] 随时可看牌
       *[other] 必闷 { $value } 轮
    }
rule-double-compare = 炸金花：比牌{ $value ->
        [on] 付双倍
       *[off] 付一注
    }
rule-round-cap = 炸金花：最多 { $value } 轮
rule-open-deal = 炸金花：手牌{ $value ->
       *[on] 一小时后公开
        [off] 永不公开
    }
rule-bonus = 炸金花：{ $value ->
        [on] 有喜钱
       *[off] 无喜钱
    }

# Each house rule is a variable here, so the text is always the game as this table plays it.
rules-zjh =
    🃏 <b>炸金花</b> · 2-10 人

    每人下 1 分底注，发三张暗牌。留到最后的人赢走底池：要么牌大，要么把别人吓跑。

    <b>轮到你时</b>（限 { $clock }，超时弃牌）
    /call 跟注：闷牌付一注，看过牌付双倍
    /raise 加注：把单注提到 2、5 或 10，再跟注
    /compare 比牌：付{ $double_compare ->
        [on] 两次
       *[off] 一次
    }跟注的分数，和一位对手比，输的出局，一样大算发起者输。第 2 轮起或只剩两人时可用。

    <b>随时可以</b>
    /look 看牌{ $blind_rounds ->
        [none] {""}
       *[other] （前 { $blind_rounds } 轮必闷）
    } · /fold 弃牌

    满 { $round_cap } 轮后，剩下的人一起开牌，一样大则平分。{ $bonus ->
        [on] 喜钱：用豹子获胜，其他人各付 10 分；同花顺各付 5 分。
       *[off] {""}
    }

    { three-card-ranks }
