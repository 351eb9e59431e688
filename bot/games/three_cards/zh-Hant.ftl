hand-high-card = 單牌
hand-pair = 對子
hand-straight = 順子
hand-flush = 同花
hand-straight-flush = 同花順
hand-three-of-a-kind = 豹子
my-type = { $type }
my-type-beats = { $type } · 贏過 { $percent }% 的牌
upset-235 = 235 吃豹子！

rule-two-three-five = 235 { $value ->
       *[any] 吃所有豹子
        [aces] 只吃 AAA
        [off] 不吃豹子
    }
rule-a23-high = A23 { $value ->
        [on] 僅次於 QKA
       *[off] 是最小的順子
    }
rule-straight-over-flush = { $value ->
        [on] 順子大於同花
       *[off] 同花大於順子
    }

three-card-ranks =
    <b>牌型（由大到小）</b>
    豹子 · 同花順 · { $straight_over_flush ->
        [on] 順子 · 同花
       *[off] 同花 · 順子
    } · 對子 · 單牌
    順子是三張點數相連，同花是三張花色相同，兩樣都有就是同花順。牌型相同時從大牌比起（對子先比對子），點數全一樣就是平手。
    A 最大，不比花色，KA2 不算順子。A23 { $a23_high ->
        [on] 僅次於 QKA。
       *[off] 是最小的順子。
    }{ $two_three_five ->
       *[any] 雜色 235 最小，卻能吃所有豹子。
        [aces] 雜色 235 最小，卻能吃 AAA。
        [off] 雜色 235 就是最小的牌。
    }
