which-play = ✨ Which play do you mean?
climb-few-cards = {" "}⚠️
climb-passed = { $who } passed
climb-played = { $who } played <b>{ $play }</b> · { $kind }
climb-to-beat = To beat: <b>{ $play }</b> from { $who }
climb-free-lead = A new lead: anything may be played.
climb-unseen = Unseen: { $ranks }
climb-cannot-beat = You have nothing higher, so you can only pass.
climb-went-out = no cards left
climb-or-pass = { $duty ->
        [must] {""}
       *[other] , or /pass
    }

kind-single = Single
kind-pair = Pair
kind-straight = Straight
kind-pair-run = Pair run
kind-airplane = Airplane
kind-bomb = 💣 Bomb
folder-bomb = Bomb
folder-airplane = Plane
folder-pair-run = Pairs
folder-more = More

needs-single = a higher single
needs-pair = a higher pair
needs-straight = a higher straight of { $size } cards
needs-pair-run = a higher pair run of { $size } cards
needs-airplane = a higher airplane of { $size } cards
needs-other = a higher play of the same kind and length


button-pass = Pass

page-small-joker = ☆
page-big-joker = ★
page-cards-left = { $cards } left

refused-which-reading = Those cards can be read in several ways. Say which, like <code>8899W=888</code>
refused-no-such-reading = { $detail } can't be read that way.
refused-must-lead = It's your lead, so you can't pass.
refused-not-held = You don't hold all of those. Missing: { $detail }
refused-not-a-play = { $detail } is not a play. /rules lists the kinds.
refused-too-low = Too low: it doesn't beat { $detail }. Play { $needs } or a bomb{ climb-or-pass }.
refused-wrong-kind = That doesn't beat { $detail }. Play { $needs } or a bomb{ climb-or-pass }.
refused-unbeatable = Nothing beats { $detail }, so you can only pass.
refused-needs-higher-bomb = That doesn't beat the bomb { $detail }. Play a higher bomb{ climb-or-pass }.
refused-sixes-need-play = In a group I take 666 as applause. To play it, type <code>/play 666</code>
refused-empty = Put the cards after it, like <code>/play 33344</code>, or pick a play from /hand. To pass, type pass.
refused-unreadable = I can't read “{ $detail }”. Type cards like 33344, 10 J Q K A or big joker. To pass, type pass.
refused-ambiguous = “{ $detail }” means different cards to different people. Type A for an ace, 10 for a ten, small joker or big joker.
refused-doubtful = I'm not sure which cards “{ $detail }” means. Write out every card, like 33344. To pass, type pass.
refused-which-joker = Which joker? Type small joker or big joker.
refused-too-many = A deck doesn't have that many: { $detail }
refused-unreadable-with-wilds = I can't read “{ $detail }”. Type cards like 33344, 10 J Q K A or big joker, with W for a wild. To pass, type pass.
refusal-small-joker = small joker
refusal-big-joker = big joker
refused-other-cards = The cards picked are not { $detail }.

page-refused-empty = Pick your cards
page-refused-not-a-play = Not a play
page-refused-which-reading = Those cards can be several plays. Tap “Choose a play”.
page-refused-too-low = Too low: needs { $needs } to beat { $detail }
page-refused-wrong-kind = Needs { $needs } to beat { $detail }
page-refused-needs-higher-bomb = Needs a higher bomb to beat { $detail }

## For a move

why-goes-out = it takes you out
why-clears-the-way = nothing can beat it, and then you go out with { $play }
why-leaves-plays = the rest goes in { $count ->
        [one] one play
       *[other] { $count } plays
    }
why-blocks-last-card = { $who } has one card, and can't follow it
why-feeds-partner = your partner has { $count ->
        [one] one card
       *[other] { $count } cards
    } left, and may go out on it
why-stops = it beats { $who }, who has only { $count ->
        [one] one card
       *[other] { $count } cards
    } left
why-nothing-beats = nothing that is left can beat it
why-only-a-bomb-beats = only a bomb can beat it
why-wins-it-back = you keep { $play } to win the trick back, which only a bomb could beat
why-keeps-wilds = it keeps your wilds
why-cannot-beat = you have nothing higher
why-partner-is-winning = your partner is winning this trick
why-keeps-bomb = only a bomb would beat it, and you keep your { $play }
why-keeps-whole = it keeps your { $play } whole
why-keeps-master = it keeps your { $play }, which only a bomb could beat
why-partner-may-answer = your partner has yet to answer it
why-keeps-plays = your hand goes in { $count ->
        [one] one play
       *[other] { $count } plays
    } as it is

## Against one

why-lets-through = it left the trick to { $who }, who had only { $count ->
        [one] one card
       *[other] { $count } cards
    } left
why-wastes-doubling = it went out with no bomb played
why-beats-partner = it beat your own partner
why-feeds-rival = { $who } had { $count ->
        [one] one card
       *[other] { $count } cards
    } left, and might have gone out on it
why-breaks-up = it broke up your { $play }
why-spends-bomb = it spent a bomb
why-spends-wild = it spent a wild
why-spends-master = it spent a play that only a bomb could beat
