welcome-group =
    🃏 Hello! I deal Chinese card games, for points and never for money.

    { games }

    Pick one to open a table.
    <i>If I ever miss a plain /deal, send /deal@{ $bot } or tap one of my buttons.</i>
welcome-private =
    🃏 Hello! I deal Chinese card games, for points and never for money.

    { games }

    Pick one to play against computers now, or add me to a group to play with friends. Your cards from group games will come here.
games =
    <b>Showdown</b>: three cards, best hand wins
    <b>Zha Jin Hua</b>: three cards, bet and bluff
    <b>Dou Dizhu</b>: one against two, first out wins
help =
    <b>Getting a game going</b>
    /deal opens a table; send it again to deal
    <code>/deal showdown</code>, <code>/deal zjh</code>, <code>/deal ddz</code>
    /join · /leave · /addbot seats a computer
    /table reposts the table · /cancel closes it

    <b>Playing</b>
    /hand shows your cards to you alone
    /hint advises · /auto plays for you
    Showdown: /show
    Zha Jin Hua: /look /call /raise /compare /fold
    Dou Dizhu: /bid /play /pass

    <b>More</b>
    /rules · /score · /top · /settings
    /cut and /verify prove the deal was fair
    /forget erases you

    <i>If I miss a command in a group, add my name: /deal@{ $bot }</i>

## Scores

score-title = 📊 <b>{ $name }</b>
score-line = { $label }  <b>{ $points }</b> · won { $wins } of { $hands }
score-none = You haven't finished a hand here yet. /deal starts one.
top-title = 🏆 <b>Ranking</b>
top-none = No ranking yet. It counts a group's hands with no computer at the table.

## The fair deal, and privacy

verify-record =
    🔓 The record of the deal. Its commitment should match the 🔒 shown before the cards went out. To check the rest, copy it and run <code>fapai verify</code>.
    <pre>{ $record }</pre>
verify-sealed = Bluffs stay secret for an hour. This deal opens { $time }: tap Verify then, or send <code>/verify { $id }</code>
forget-confirm = This erases your name, id and scores from every chat, for good. Past hands stay, with nobody in your seat. Tap below, or send <code>/forget yes</code>
forgotten = Done. Your name, id and scores are erased.

## Settings

settings =
    ⚙️ <b>Settings</b>
    The language, the turn clock (now { $seconds } s) and house rules. Tap a rule to change it. Changes apply from the next hand.
settings-saved = Saved. It applies from the next hand.
rule-hints = Hints: { $value }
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
rule-blind-rounds = Zha Jin Hua, forced blind rounds: { $value }
rule-double-compare = Zha Jin Hua, compare costs { $value ->
        [on] double
       *[off] one call
    }
rule-round-cap = Zha Jin Hua, most rounds: { $value }
rule-open-deal = Zha Jin Hua, deal opened: { $value ->
       *[on] after an hour
        [off] never
    }
rule-bonus = Zha Jin Hua, big-hand bonus: { $value }
rule-grab = Dou Dizhu, landlord by { $value ->
        [on] grabbing
       *[off] bidding 1-3
    }

## The command menu

command-deal = Open a table, or deal: showdown, zjh, ddz
command-join = Sit down
command-hand = See my cards, privately
command-hint = Get private advice
command-show = Showdown: show my hand
command-look = Zha Jin Hua: look at my cards
command-call = Zha Jin Hua: call
command-raise = Zha Jin Hua: raise to 2, 5 or 10
command-compare = Zha Jin Hua: compare with a seat
command-fold = Zha Jin Hua: fold
command-bid = Dou Dizhu: bid 1, 2 or 3
command-play = Dou Dizhu: play cards, like 33344
command-pass = Dou Dizhu: pass
command-auto = Let the computer play my seat, or stop it
command-addbot = Seat a computer
command-leave = Stand up
command-table = Post the table again
command-cancel = Close the table
command-rules = How to play
command-score = My points
command-top = This chat's ranking
command-settings = Language, clock and house rules
command-cut = Cut the deck with a word
command-verify = Check the last deal
command-forget = Erase my name and scores
command-help = All commands
command-start = Welcome
