game-pdk = Pao De Kuai
typed-pdk = pdk
about-pdk = For two or three, first out wins
help-pdk = { game-pdk }: /play
tip-pdk = <i>Play from My cards or the DM, or reply here with a play, like</i> <code>33345</code>

pdk-seat = ▫️ { $who } · { $cards } left
pdk-bombs = 💣 { $points }
pdk-lowest-leads = { $who } holds the lowest card, and leads
pdk-winner-leads = { $who } won the last hand, and leads
pdk-passed = { $who } can't beat it
pdk-must-beat = You can beat it, so you must.
pdk-play-highest = The next player has one card, so a single must be your highest.
pdk-typing-tip = <i>Tap a play, or type one like</i> <code>/play 33345</code>
pdk-last-trio = Trio
pdk-pays = { $who } pays <b>{ $points }</b>, one for each card left.
pdk-last-card = { $who } pays nothing for a last card.
pdk-shut-out = { $who } never played a card, and pays double: <b>{ $points }</b>.
pdk-bomb = 💣 { $who } takes <b>{ $points }</b> from each other player for an unbeaten bomb.

kind-trio-two = Trio + two
folder-trio-two = Trio+2

needs-trio-two = a higher trio with two

page-bombs = Bombs
page-cannot-beat = Can't beat it
page-last-card = { $who } has one card left
page-shut-out = Shut out ×2

refused-must-beat = You can beat it, so you must, with a bomb if nothing else will. I pass for you when you can't.
refused-play-highest = The next player has one card, so a single must be your highest: { $detail }
refused-needs-kickers = Each trio takes any two more cards, unless they are your last. { $detail } has too few.
refused-no-cards = Put the cards after it, like <code>/play 33345</code>, or pick a play from /hand.
refused-unreadable-ranks = I can't tell which cards “{ $detail }” means. Type them like 33345 or 10 J Q K A.

page-refused-play-highest = A single must be your highest: { $detail }
page-refused-needs-kickers = Each trio takes two more cards
page-refused-no-cards = { page-refused-empty }

rule-passing = Passing: { $value ->
        [on] allowed
       *[off] only if you can't beat it
    }
rule-aces-bomb = AAA is { $value ->
        [on] the highest bomb
       *[off] only a trio
    }

# Each house rule is a variable here, so the text is always the game as this table plays it.
rules-pdk =
    🃏 <b>Pao De Kuai</b> (跑得快) · 2-3 players

    Each for themselves, with 16 cards: the first to run out wins. The deck has no jokers, one 2 and three aces. With two players, 16 cards stay unseen. The lowest card leads, by ♠♥♣♦ among equals; in a match, the last winner does.

    <b>Playing.</b> Beat the last play with a higher one of the same kind and length. { $passing ->
        [on] Or pass.
       *[off] If you can, you must, with a bomb if nothing else will; if you can't, I pass for you.
    } When nobody beats you, lead anything. Low to high: 3 to K, A, 2.
    Single <code>3</code> · pair <code>33</code> · pair run, two or more: <code>3344</code>
    Straight, five or more: <code>34567</code>. Runs stop at the ace.
    Trio with any two cards: <code>33345</code>
    Airplane, two or three trios with any two cards each: <code>3334445678</code>
    As your last play, a trio or an airplane may carry fewer.
    A bomb <code>3333</code> beats all those.{ $aces_bomb ->
        [on] {" "}<code>AAA</code> is the highest bomb.
       *[off] {""}
    }
    While the next player has one card, a single must be your highest.

    <b>Score.</b> Each loser pays the winner 1 for each card left: nothing for one card, and 32 for all sixteen (关门). A bomb that nobody beats takes 10 from each other player, whoever wins.

    You have { $clock } a turn. Miss two and the computer takes over.

## For a newcomer

goal-pdk = 🎯 Be first out of cards. If you can beat a play, you must.
terms-pdk =
    <b>Lead</b>: start a round with any play. The others beat it with the same kind.
    <b>Trio + two</b>: three alike, with any two other cards.
    <b>Bomb</b>: four alike, which beat any other kind.
    <b>Unseen</b> lists the cards that the others may still hold.
learn-pdk-1-1 = The goal is to be first out of cards. You lead, so you may play anything. Play the <b>4</b>: low cards are the hardest to get rid of later.
learn-pdk-1-1-not = the 4 can beat almost nothing, so a lead is its best chance to go.
learn-pdk-1-2 = Each player in turn beats the last play. Cards rank from 3 up to K, A and 2. Beat the K with your <b>2</b>, the highest card there is.
learn-pdk-1-2-not = only your 2 beats the K.
learn-pdk-1-3 = Nobody could beat it, so you lead again. Two alike are a pair: play <b>99</b>, and you are out.
learn-pdk-1-3-not = one 9 would leave you the other. The pair ends it now.
learn-pdk-1-done = 🎉 You went out first. The others pay you a point for each card that they still hold.
learn-pdk-2-1 = Cards go faster together: pairs, two or more pairs in a row, and straights of five or more. Lead the pair run <b>33 44</b>.
learn-pdk-2-1-not = 33 44 sheds your four lowest cards at once.
learn-pdk-2-2 = A play is beaten only by a higher one of the same kind and length, or by a bomb: four alike. Answer with <b>10·10 JJ</b>.
learn-pdk-2-2-not = a higher pair run is what beats it.
learn-pdk-2-3 = Three alike take any two other cards along. Go out with <b>777 8 9</b>.
learn-pdk-2-3-not = the trio takes both odd cards with it, and ends the hand now.
learn-pdk-2-done = 🎉 Thirteen cards in three plays. The fewer plays a hand needs, the better it is.
learn-pdk-3-1 = Now the twist: if you can beat a play, you must. Play your <b>A</b>.
learn-pdk-3-1-not = only your A beats the Q.
learn-pdk-3-2 = { $seat1 } has one card left, so any single that you play must be your highest. One card can't follow a pair, though. Lead <b>88</b>.
learn-pdk-3-2-not = their last card may beat one 8, and then they win.
learn-pdk-3-3 = They couldn't follow it. Go out with your <b>5</b>.
learn-pdk-3-3-not = the 5 is all that you have left.
learn-pdk-3-done = 🎉 You won. A real hand has 16 cards each, for two or three players. When you can't beat a play, I pass for you.
