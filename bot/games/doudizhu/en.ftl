game-laizi = Laizi
game-ddz = Dou Dizhu
typed-ddz = ddz
typed-laizi = laizi
about-laizi = Dou Dizhu with four wild cards
about-ddz = One against two, first out wins
help-ddz = { game-ddz }: /bid /play /pass /double /reveal
tip-ddz = <i>Play from My cards or the DM, or reply here with a bid or a play, like</i> <code>33344</code>

ddz-doubling = Double? Nobody sees a choice until all have chosen. Still to say: { $who }
ddz-my-double = You chose ×{ $times }.
ddz-doubles = Doubles: { $doubles }
ddz-doubled = The stake is <b>{ $each }</b> ({ $factors }). For each peasant, it is multiplied by their own double and the landlord's.
ddz-revealed = { $who } laid their hand open, which doubles the stake
ddz-open-hand = Landlord's hand: { $cards }
ddz-factor-reveal = × 2 for an open hand
ddz-wild = ✨ <b>{ $rank }</b> is wild
bomb-soft = 💣 Soft bomb
bomb-hard = 💣 Hard bomb
bomb-four-wilds = 💣 Four wilds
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
ddz-said-bid = { $who } bid { $bid }
ddz-said-no-bid = { $who } passed
ddz-said-claim = { $who } called for landlord
ddz-said-no-claim = { $who } passed
ddz-said-grab = { $who } grabbed
ddz-said-no-grab = { $who } didn't grab
ddz-typing-tip = <i>Tap a play, or type one like</i> <code>/play 33344</code>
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

kind-trio = Trio
kind-trio-single = Trio + single
kind-trio-pair = Trio + pair
kind-airplane-singles = Airplane + singles
kind-airplane-pairs = Airplane + pairs
kind-four-singles = Four + singles
kind-four-pairs = Four + pairs
kind-rocket = 🚀 Rocket
folder-trio-single = Trio+1
folder-trio-pair = Trio+2
folder-airplane-singles = Plane+1
folder-airplane-pairs = Plane+2
folder-four-singles = Four+1
folder-four-pairs = Four+2

needs-trio = a higher trio
needs-trio-single = a higher trio with a single
needs-trio-pair = a higher trio with a pair
needs-airplane-singles = a higher airplane with singles ({ $size } cards)
needs-airplane-pairs = a higher airplane with pairs ({ $size } cards)
needs-four-singles = a higher four with two singles
needs-four-pairs = a higher four with two pairs
why-as-landlord = as landlord, these cards win about { $count }% of the time
why-high-cards = you hold { $count } of the six 2s and jokers


button-double1 = No double
button-double2 = Double ×2
button-double4 = Super ×4
button-reveal = Reveal ×2
button-bid = Bid { $bid }
button-no-bid = Pass
button-claim = Call landlord
button-no-claim = Pass
button-grab = Grab ×2
button-no-grab = Pass

page-doubling = Double? All choices are shown together.
page-has-chosen = Has chosen
page-wild-ddz = W
page-bid = Bid
page-multiplier = Multiplier
page-is-landlord = { $who } is landlord
page-times-grabs = Grabs
page-times-bombs = 💣
page-times-open = Open
page-open-hand = { $who }'s open hand
page-reveal-sure = Show everyone my hand, and double the stake

refused-still-doubling = First all three say whether they double: /double 2, /double 4 or /pass.
refused-no-doubling = Doubling is off at this table. An admin can turn it on in /settings.
refused-doubling-over = You have already chosen whether to double.
refused-bad-double = You can double by 2 or by 4, or /pass.
refused-no-revealing = Open hands are off at this table. An admin can turn them on in /settings.
refused-cannot-reveal = Only the landlord can lay their hand open, once, before leading.
refused-still-bidding = The bidding isn't over. Type a bid like 2, or /pass.
refused-bidding-over = The bidding is over. Type a play like 33344, or /pass.
refused-bad-bid = You can bid { $detail }, or /pass.
refused-unreadable-bid = I can't read “{ $detail }”. We're choosing the landlord: type a bid like 2, grab, or pass.

page-refused-still-doubling = First all three say whether they double.
page-refused-still-bidding = The bidding isn't over.
page-refused-bidding-over = The bidding is over.

rule-doubling = Doubling: { $value }
rule-reveal = Open hand: { $value }
rule-grab = Landlord by { $value ->
        [on] grabbing
       *[off] bidding 1-3
    }

# Each house rule is a variable here, so the text is always the game as this table plays it.
rules-laizi = ✨ <b>Laizi</b> (癞子). After the bidding one rank is drawn. Its four cards are wild: each stands for any rank but a joker. With no other card they keep their own rank. Type a wild as W or as its own rank; if your cards can be read in several ways, I ask which.
    Bombs, rising: soft (with wilds, ×2), hard (none, ×4), four wilds (×4), the rocket (×4).
rules-ddz =
    🃏 <b>Dou Dizhu</b> (斗地主) · 3 players

    One landlord against two peasants. The first to run out of cards wins for their side.

    { $grab ->
        [on] <b>Grabbing.</b> One player calls for landlord, then others may grab it; each grab doubles the score.
       *[off] <b>Bidding.</b> Bid 1, 2 or 3, or pass. The highest bid is landlord.
    } If all pass, the cards are dealt again; the third time, the first to speak is landlord. The landlord takes the three spare cards (the kitty) and leads.

    <b>Playing.</b> Beat the last play with a higher one of the same kind and length (equal is not enough), or pass. After two passes, lead anything. Low to high: 3 to K, A, 2, small joker, big joker.
    Single <code>3</code> · pair <code>33</code> · trio <code>333</code>, <code>3334</code>, <code>33344</code>
    Straight, five or more: <code>34567</code> · pair run, three or more: <code>334455</code>
    Airplane <code>333444</code>, bare or with a single or a pair for each trio. Runs stop at the ace.
    Four with two <code>333345</code>, <code>33334455</code>
    The extra cards (kickers) don't count for rank. They can't be a rank of the main cards, both jokers, four alike, or a trio that would lengthen the airplane. Four with two is no bomb.
    A bomb <code>3333</code> beats all those; the rocket (both jokers) beats everything.

    <b>Score.</b> Each peasant wins or pays the bid, doubled for each bomb or rocket, and again for a spring (春天: neither peasant played a card) or an anti-spring (the landlord played only the first lead).{ $doubling ->
        [on] {"\u000A"}<b>Doubling.</b> Once there is a landlord, all three choose ×1, ×2 or ×4 in secret. A peasant's stake is multiplied by their own choice and the landlord's.
       *[off] {""}
    }{ $reveal ->
        [on] {"\u000A"}<b>Open hand.</b> Before leading, the landlord may show their hand for the rest of it, which doubles the stake.
       *[off] {""}
    }

    You have { $clock } a turn. Miss two and the computer takes over.

## For a newcomer

goal-ddz = 🎯 Be first out of cards: as the landlord, alone, or as either of the two peasants.
terms-ddz =
    <b>Bid</b>: the stake that you offer to play for as landlord. With weak cards, pass.
    <b>Kitty</b>: three spare cards, which go to the landlord.
    <b>Lead</b>: start a round with any play. The others beat it with the same kind, or pass.
    <b>Multiplier</b>: each bomb (four alike) doubles the stake.
    <b>Unseen</b> lists the cards that the others may still hold.
learn-ddz-1-1 = The goal is to be first out of cards. You lead, so you may play anything. Play the <b>4</b>: low cards are the hardest to get rid of later.
learn-ddz-1-1-not = the 4 can beat almost nothing, so a lead is its best chance to go.
learn-ddz-1-2 = Each player in turn beats the last play, or passes. Cards rank from 3 up to K, A, 2, and then the jokers. Beat the K with your <b>2</b>.
learn-ddz-1-2-not = if you pass, { $seat1 } leads next, and may go out before you.
learn-ddz-1-3 = Both passed, so you lead again. Two alike are a pair: play <b>99</b>, and you are out.
learn-ddz-1-3-not = one 9 would leave you the other. The pair ends it now.
learn-ddz-1-done = 🎉 You went out first, and won. Shed low cards when you lead, and use high ones to win the lead back.
learn-ddz-2-1 = Cards go faster together: pairs, trios (alone, or with one card or a pair), and straights of five or more in a row. Lead <b>3 4 5 6 7</b>.
learn-ddz-2-1-not = 3 to 7 sheds five low cards at once, and keeps your four 8s together.
learn-ddz-2-2 = A play is beaten only by a higher one of the same kind and length, or by a bomb: four alike. { $seat1 } has one card left, so play <b>8888</b>.
learn-ddz-2-2-not = { $seat1 } would then lead their last card, and win.
learn-ddz-2-3 = Only a higher bomb, or both jokers together (the rocket), could have beaten that. Go out with your <b>A</b>.
learn-ddz-2-3-not = the A is all that you have left.
learn-ddz-2-done = 🎉 You won, and your bomb doubled the score.
learn-ddz-3-1 = Now the twist: it is one against two. { $seat2 } bid highest, and is the landlord. You and { $seat1 } are peasants, and both win if either goes out. Beat the pair cheaply, with <b>88</b>.
learn-ddz-3-1-not = 88 is enough here, and your aces will be needed later.
learn-ddz-3-2 = Your aces could beat that, but the kings are your partner's. <b>Pass</b>, and let them lead.
learn-ddz-3-2-not = your side is winning this round already, so it only wastes your aces.
learn-ddz-3-3 = Your partner has one card left, and the landlord is winning this round. Take it with an <b>A</b>.
learn-ddz-3-3-not = the landlord would lead, and would choose a play that one card can't follow.
learn-ddz-3-4 = Your partner plays next. Lead your lowest single, the <b>3</b>, for them to go out on.
learn-ddz-3-4-not = the lower your card, the surer it is that your partner can beat it.
learn-ddz-3-done = 🎉 Your partner went out, so you both won. A real hand has 17 cards each, and begins with the bidding: bid if you hold several 2s and jokers, and otherwise pass.
