hand-high-card = 单牌
hand-pair = 对子
hand-straight = 顺子
hand-flush = 同花
hand-straight-flush = 同花顺
hand-three-of-a-kind = 豹子
my-type = { $type }
my-type-beats = { $type } · 能赢 { $percent }% 的牌
upset-235 = 235 吃豹子！

rule-two-three-five = 235 { $value ->
       *[any] 吃所有豹子
        [aces] 只吃 AAA
        [off] 不吃豹子
    }
rule-a23-high = A23 { $value ->
        [on] 仅次于 QKA
       *[off] 是最小的顺子
    }
rule-straight-over-flush = { $value ->
        [on] 顺子大于同花
       *[off] 同花大于顺子
    }

three-card-ranks =
    <b>牌型（从大到小）</b>
    豹子 · 同花顺 · { $straight_over_flush ->
        [on] 顺子 · 同花
       *[off] 同花 · 顺子
    } · 对子 · 单牌
    顺子是三张点数相连，同花是三张花色相同，两样都有就是同花顺。牌型相同时从大牌比起（对子先比对子），点数全一样就是平手。
    A 最大，不比花色，KA2 不算顺子。A23 { $a23_high ->
        [on] 仅次于 QKA。
       *[off] 是最小的顺子。
    }{ $two_three_five ->
       *[any] 杂色 235 最小，却能吃所有豹子。
        [aces] 杂色 235 最小，却能吃 AAA。
        [off] 杂色 235 就是最小的牌。
    }
