game-guandan = Guandan
typed-guandan = guandan
about-guandan = Two against two, with two packs
help-guandan = { game-guandan }: /play /pass /give · <code>/partner 1</code> /fill
tip-guandan = <i>Play from My cards or the DM, or reply here with a play, like</i> <code>33344</code>

team-levels = Levels: 🔴 <b>{ $red }</b> · 🔵 <b>{ $blue }</b>
match-passed = 🎉 They passed A, which wins the match.
guandan-level = Level <b>{ $level }</b>: only jokers rank higher, and its hearts are wild ✨
guandan-left = {" "}· { $cards } left
guandan-place = { $place ->
        [1] 1st out
        [2] 2nd out
        [3] 3rd out
       *[4] Last
    }
guandan-partner = Your partner: { $who }
guandan-flushes = Straight flushes: { $plays }
guandan-count = <b>{ $rank }</b>×{ $count }
guandan-inherits = The winner of the trick is out, so their partner leads.
guandan-bomb = 💣 Bomb of { $size }
guandan-typing-tip = <i>Tap a play, or type one like</i> <code>/play 33344</code><i>, with W for a wild</i>
guandan-rise = { $rise ->
        [3] Partners came first and second: each wins <b>3</b> from a rival.
        [2] Partners came first and third: each wins <b>2</b> from a rival.
       *[1] Partners came first and last: each wins <b>1</b> from a rival.
    }
guandan-failed = { $team } did not pass A.
guandan-sent-back = { $team } failed at A three times, and is back at 2.
guandan-paying = Tribute: waiting for { $who } to pay.
guandan-returning = Tribute: waiting for { $who } to give a card back.
guandan-pay-what = Pay { $who } your highest card that is not wild.
guandan-return-what = Give { $who } a card from 2 to 10, not of the level.
guandan-my-gift = You chose { $card }.
guandan-paid = { $who } paid { $taker } <b>{ $card }</b>
guandan-returned = { $who } gave { $taker } back <b>{ $card }</b>
guandan-refused = { $who } showed both big jokers, so no tribute is paid

kind-triple = Triple
kind-full-house = Full house
kind-tube = Tube
kind-plate = Plate
kind-straight-flush = 💣 Straight flush
kind-jokers = 🚀 Four jokers
folder-full-house = House
folder-straight-flush = Flush

needs-triple = a higher triple
needs-full-house = a higher full house
needs-tube = a higher tube
needs-plate = a higher plate


button-give = Pay
button-give-back = Give back

page-level = Level
page-inherits = { $who } leads for their partner
page-you-are-out = You're out. The others play on for their places.
page-wild-guandan = W
page-pays = Pays { $who }
page-returns = Back to { $who }
page-refuses = No tribute

refused-needs-four-jokers = The jokers' bomb takes all four: both small jokers and both big jokers.
refused-tribute-first = The tribute comes first.
refused-nothing-to-give = You have no card to give just now.
refused-pay-highest = Tribute is one card, your highest that is not wild: { $detail }
refused-return-low = Give back one card of these: { $detail }

page-refused-pay-highest = Pay one { $detail }
page-refused-return-low = Pick one bright card

rule-tribute = Tribute: { $value }
rule-open-counts = Card counts: { $value ->
        [on] always
       *[off] from 10
    }
rule-three-tries = Tries at A: { $value ->
        [on] three
       *[off] any
    }

# Each house rule is a variable here, so the text is always the game as this table plays it.
rules-guandan =
    🃏 <b>Guandan</b> (掼蛋) · 4 players

    Two against two, partners opposite, with two packs: 27 cards each. As in Dou Dizhu, beat the last play with a higher one of its kind, bomb it, or pass. There is no bidding. The first to run out wins for their team, and the rest play on for places.

    <b>The level.</b> Each hand is played at a level, 2 at first. Low to high: 2 to A, the level's rank, small joker, big joker. The level's two hearts are <b>wild</b> ✨: any card but a joker.

    <b>Plays</b> have fixed lengths, and no kickers but a full house's pair.
    Single <code>3</code> · pair <code>33</code> · triple <code>333</code> · full house <code>33344</code>
    Straight, exactly five: <code>34567</code> · tube, three pairs: <code>334455</code> · plate, two triples: <code>333444</code>
    In those runs the level keeps its printed place, and A is low or high: <code>A2345</code>, <code>10JQKA</code>.

    <b>Bombs</b> beat all that. Rising: 4 alike, 5 alike, a straight flush <code>♠34567</code>, 6 or more alike, all four jokers. Two jokers are only a pair, and must match.

    <b>Partners.</b> When all pass, the last to play leads; if they are out, their partner does (接风). Card counts show { $open_counts ->
        [on] at all times.
       *[off] from ten down.
    }

    <b>Score.</b> The first player's team wins 3, 2 or 1 each, for a partner who came second, third or last. In a match (<code>/deal guandan 10</code>) it rises as many levels, and the next hand is at its level. To win, pass A: come first at your own A, with your partner not last. Otherwise the higher level wins.{ $three_tries ->
        [on] {" "}Three failed hands at A send a team back to 2.
       *[off] {""}
    }{ $tribute ->
        [on] {"\u000A\u000A"}<b>Tribute</b> (进贡), from a match's second hand. The last player pays the first their highest card that is not wild, gets back one from 2 to 10, and leads. If partners came first and second, both losers pay. Payers who hold both big jokers pay nothing, and the first player leads.
       *[off] {""}
    }

    Type W for a wild, and a suit only for a straight flush. You have { $clock } a turn. Miss two and the computer takes over.

## For a newcomer

goal-guandan = 🎯 Be first out of cards, or help your partner, who sits opposite, to be.
terms-guandan =
    <b>Level</b>: this hand's special rank. Only jokers beat it.
    <b>Wild</b> ✨: the level's two hearts, which stand for any card but a joker.
    <b>Lead</b>: start a round with any play. The others beat it with the same kind, or pass.
    <b>Bomb</b>: four or more alike, or five in a row of one suit.
    <b>Unseen</b> lists the cards that the others may still hold.
learn-guandan-1-1 = It is two against two, and { $seat2 } is your partner. Whoever is first out of cards wins for their team. You lead: play the <b>4</b>, as low cards are the hardest to get rid of later.
learn-guandan-1-1-not = the 4 can beat almost nothing, so a lead is its best chance to go.
learn-guandan-1-2 = Each player in turn beats the last play, or passes. Beat the K with your <b>A</b>.
learn-guandan-1-2-not = if you pass, { $seat1 } leads next, and may go out before you.
learn-guandan-1-3 = All three passed, so you lead again. Two alike are a pair: play <b>99</b>, and you are out.
learn-guandan-1-3-not = one 9 would leave you the other. The pair ends it now.
learn-guandan-1-done = 🎉 You came first. Nobody beat your last play, so your partner led, and came second. That wins 3; a partner who comes third wins 2, and last, 1.
learn-guandan-2-1 = Cards go faster together: pairs, triples, straights of exactly five, and a full house, which is a triple with a pair. Lead <b>333 44</b>.
learn-guandan-2-1-not = the full house sheds your five lowest cards at once.
learn-guandan-2-2 = Four or more alike are a bomb, which beats any other kind. A longer bomb beats a shorter, whatever its rank. Play all five: <b>66666</b>.
learn-guandan-2-2-not = { $seat1 } has two cards left, and would lead.
learn-guandan-2-3 = Go out with your <b>K</b>.
learn-guandan-2-3-not = the K is all that you have left.
learn-guandan-2-done = 🎉 First and second again. With two packs, bombs are common: keep one to win the lead at the end.
learn-guandan-3-1 = Now the twist: each hand has a level, and here it is 7. So 7s rank above aces, and below only the jokers. Beat the A with your plain <b>7</b>.
learn-guandan-3-1-not = the ♠7 wins you the lead, and keeps the ♥7 for something better.
learn-guandan-3-2 = The level's hearts are wild ✨, and stand for any card but a joker. Let yours be a Q, and go out with the straight <b>9 10 J ✨ K</b>.
learn-guandan-3-2-not = with the wild as a Q, all five cards go at once.
learn-guandan-3-done = 🎉 You won. A real hand has 27 cards each. In a match, the winners' level rises, and the first team to pass A wins.
