## Three-card hands

hand-high-card = High card
hand-pair = Pair
hand-straight = Straight
hand-flush = Flush
hand-straight-flush = Straight flush
hand-three-of-a-kind = Three of a kind
my-type = { $type }
my-type-beats = { $type } · beats { $percent }% of hands
upset-235 = 2-3-5 beats three of a kind!

## Showdown

showdown-pot = Pot <b>{ $pot }</b>
showdown-ready = ✅ { $who }
showdown-deciding = ▫️ { $who }
showdown-prompt = Tap <b>Show</b> when you're ready. All hands turn over together.
tip-showdown = <i>To see your hand, tap My cards or open the DM.</i>
button-show = Show

## Zha Jin Hua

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
tip-zjh = <i>Look shows your hand to you alone, but then you pay double. You can also reply here with</i> <code>call</code> <i>or</i> <code>raise 5</code>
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

## Dou Dizhu

landlord = Landlord
peasant = Peasant
ddz-bidding = The highest bid is landlord: 3 more cards, alone against two.
ddz-grabbing = The last to call or grab is landlord. Each grab doubles the score.
ddz-redealt = Everyone passed, so this is deal { $number } of 3.
ddz-forced-landlord = Nobody bid in three deals, so the first to speak, { $who }, is landlord.
ddz-status = Kitty { $kitty } · Bid { $base } · Multiplier <b>×{ $multiplier }</b>
ddz-seat-bidder = ▫️ { $who } · { $cards } cards
ddz-seat-landlord = 👑 { $who } · landlord · { $cards } left
ddz-seat-peasant = 🌾 { $who } · peasant · { $cards } left
climb-few-cards = {" "}⚠️
ddz-said-bid = { $who } bid { $bid }
ddz-said-no-bid = { $who } passed
ddz-said-claim = { $who } called for landlord
ddz-said-no-claim = { $who } passed
ddz-said-grab = { $who } grabbed
ddz-said-no-grab = { $who } didn't grab
climb-passed = { $who } passed
climb-played = { $who } played <b>{ $play }</b> · { $kind }
climb-to-beat = To beat: <b>{ $play }</b> from { $who }
climb-free-lead = A new lead: anything may be played.
climb-unseen = Unseen: { $ranks }
climb-cannot-beat = You have nothing higher, so you can only pass.
ddz-typing-tip = <i>Tap a play, or type one like</i> <code>/play 33344</code>
tip-ddz = <i>Play from My cards or the DM, or reply here with a bid or a play, like</i> <code>33344</code>
climb-went-out = no cards left
ddz-factor-bid = bid { $bid }
ddz-factor-grabs = × { $times } for { $count ->
        [one] a grab
       *[other] { $count } grabs
    }
ddz-factor-bombs = × { $times } for { $count ->
        [one] a bomb
       *[other] { $count } bombs
    }
ddz-factor-spring = × 2 for a spring
ddz-factor-anti-spring = × 2 for an anti-spring
ddz-landlord-won = Each peasant pays the landlord <b>{ $each }</b> ({ $factors }).
ddz-lost = The landlord pays each peasant <b>{ $each }</b> ({ $factors }).
button-bid = Bid { $bid }
button-no-bid = Pass
button-claim = Call landlord
button-no-claim = Pass
button-grab = Grab ×2
button-no-grab = Pass
button-pass = Pass
kind-single = Single
kind-pair = Pair
kind-trio = Trio
kind-trio-single = Trio + single
kind-trio-pair = Trio + pair
kind-straight = Straight
kind-pair-run = Pair run
kind-airplane = Airplane
kind-airplane-singles = Airplane + singles
kind-airplane-pairs = Airplane + pairs
kind-four-singles = Four + singles
kind-four-pairs = Four + pairs
kind-bomb = 💣 Bomb
kind-rocket = 🚀 Rocket
