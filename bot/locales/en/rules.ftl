# Each house rule is a variable here, so the text is always the game as this chat plays it.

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
rules-showdown =
    🃏 <b>Showdown</b> (比大小) · 2-17 players

    Everyone antes 1 point and gets three cards. Tap Show when you're ready. Once all have, or after { $clock }, the best hand takes the pot. Equal hands split it.

    { three-card-ranks }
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
rules-alone = <i>Alone against computers, there is no clock.</i>
