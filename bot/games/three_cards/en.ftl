hand-high-card = High card
hand-pair = Pair
hand-straight = Straight
hand-flush = Flush
hand-straight-flush = Straight flush
hand-three-of-a-kind = Three of a kind
my-type = { $type }
my-type-beats = { $type } · beats { $percent }% of hands
upset-235 = 2-3-5 beats three of a kind!

rule-two-three-five = 2-3-5 beats { $value ->
       *[any] any three of a kind
        [aces] only AAA
        [off] nothing special
    }
rule-a23-high = A-2-3 is { $value ->
        [on] second to Q-K-A
       *[off] the lowest straight
    }
rule-straight-over-flush = { $value ->
        [on] A straight beats a flush
       *[off] A flush beats a straight
    }

three-card-ranks =
    <b>Hands, best first</b>
    Three of a kind · Straight flush · { $straight_over_flush ->
        [on] Straight · Flush
       *[off] Flush · Straight
    } · Pair · High card
    A straight is three ranks in a row, a flush is three of one suit, and a straight flush is both. Between two hands of one type, the higher cards win, the pair before the odd card; equal ranks tie.
    Aces are high, K-A-2 is no straight, and suits never rank. A-2-3 is { $a23_high ->
        [on] second to Q-K-A.
       *[off] the lowest straight.
    } { $two_three_five ->
       *[any] An unsuited 2-3-5 is the worst hand, yet beats any three of a kind.
        [aces] An unsuited 2-3-5 is the worst hand, yet beats AAA.
        [off] An unsuited 2-3-5 is simply the worst hand.
    }
