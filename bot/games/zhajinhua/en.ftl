game-zjh = Zha Jin Hua
typed-zjh = zjh
about-zjh = Three cards, bet and bluff
help-zjh = { game-zjh }: /look /call /raise /compare /fold
tip-zjh = <i>Look shows your hand to you alone, but then you pay double. You can also reply here with</i> <code>call</code> <i>or</i> <code>raise 5</code>

zjh-status = Pot <b>{ $pot }</b> · Stake <b>{ $stake }</b> · Round { $round }/{ $cap }
zjh-seat-blind = 🙈 { $who } · blind · paid { $paid }
zjh-seat-seen = 👀 { $who } · seen · paid { $paid }
zjh-seat-out = ✖️ <s>{ $who }</s> · out · paid { $paid }
zjh-look = { $who } looked
zjh-fold = { $who } folded
zjh-timeout = { $who } ran out of time
zjh-call = { $who } called, paying { $paid }
zjh-call-blind = { $who } called blind, paying { $paid }
zjh-raise = { $who } raised to { $stake }, paying { $paid }
zjh-raise-blind = { $who } raised blind to { $stake }
zjh-compare-won = { $who } challenged { $rival } and won
zjh-compare-lost = { $who } challenged { $rival } and lost
zjh-forced-blind = No looking until round { $rounds } is over.
zjh-rivals = ⚔️ Compare with a rival for { $price }: the loser is out.
zjh-blind = You're blind, so you pay half until you look.
zjh-out-compared = ⚔️ You lost a compare with { $rival }, so you're out of this hand.
zjh-out-timeout = ⏰ Your time ran out, so you're out of this hand.
zjh-out-folded = You folded, so you're out of this hand.
zjh-capped = Round { $cap } was the last, so everyone still in showed.
zjh-pot = The pot was { $pot }.
zjh-bonus = Bonus: each other player paid { $who } { $points }.

button-look = Look
button-looked = 👀 Seen
button-call = Call { $price }
button-raise = Raise to { $arg } (−{ $price })
button-compare = ⚔️ Pay { $price } · compare { $arg }
button-rival = ⚔️ { $who }
button-fold = Fold

page-blind = Blind
page-seen = Seen
page-out = Out
page-stake = Stake
page-round = Round
page-call = Call
page-raise = Raise
page-compare = Compare
page-said-call = Call { $paid }
page-said-raise = Raise to { $stake }
page-said-fold = Fold
page-won-compare = Won a compare
page-lost-compare = Lost a compare
page-out-of-hand = You're out of this hand.

refused-already-out = You're out of this hand.
refused-already-looked = You've already looked. My cards, or /hand, shows them again.
refused-must-stay-blind = House rule: no looking until round { $detail } is over.
refused-bad-raise = You can raise to { $detail }.
refused-unreadable-bet = I can't read “{ $detail }”. Type call, raise 5, compare 2, look or fold.
refused-other-price = A call costs { $detail } now, so I did nothing. Send /call to pay it, or /raise to lift the stake.
refused-stake-at-top = The stake is at its top. You can call, compare or fold.
refused-compare-too-early = Comparing opens in round 2, or when two players are left.
refused-bad-rival = That isn't a rival still in the hand. Pick a seat number: { $detail }.
refused-which-rival = With whom? Put a seat number after /compare: { $detail }.

page-refused-already-looked = You've already looked.

rule-blind-rounds = Blind rounds: { $value }
rule-double-compare = Compare costs { $value ->
        [on] double
       *[off] one call
    }
rule-round-cap = Most rounds: { $value }
rule-open-deal = Deal opens { $value ->
       *[on] in an hour
        [off] never
    }
rule-bonus = Big-hand bonus: { $value }

# Each house rule is a variable here, so the text is always the game as this table plays it.
rules-zjh =
    🃏 <b>Zha Jin Hua</b> (炸金花) · 2-10 players

    Everyone antes 1 and gets three cards, face down. The last one in takes the pot: have the best hand, or scare the others off.

    <b>On your turn</b> ({ $clock }, or you fold)
    /call pays the stake, double if you've looked
    /raise lifts the stake to 2, 5 or 10, and calls
    /compare pays { $double_compare ->
        [on] two calls
       *[off] one call
    } to challenge one player, from round 2 or once two are left. The loser is out; a tie goes against you.

    <b>At any time</b>
    /look shows your cards to you{ $blind_rounds ->
        [none] {""}
       *[other] , after round { $blind_rounds }
    }
    /fold gives up

    After round { $round_cap }, everyone still in shows, and equal hands split the pot.{ $bonus ->
        [on] {" "}Winning with three of a kind earns 10 more from each player; with a straight flush, 5.
       *[off] {""}
    }

    { three-card-ranks }
