# Every message is Telegram HTML. Buttons and toasts show it without the tags.

language = English
nameless = Player
name-separator = {" & "}
small-joker = 🃏small
big-joker = 🃏big
seconds = { $seconds } s
minutes = { $minutes } min
an-hour = 1 h
in-seconds = in { $seconds } s
in-minutes = in { $minutes } min
in-hours = in { $hours } h
place-private = With computers

## The lobby

lobby-title = 🃏 <b>{ $game }</b> · { $seated } of { $most } seats taken
lobby-alone = Friends tap <b>Join</b>. Nobody around? Add a computer.
lobby-short = Tap <b>Join</b> or add a computer. A full table deals itself.
lobby-ready = Tap <b>Join</b> to play, and <b>Deal</b> when everyone is in.
lobby-rematch = Waiting for { $names } to tap <b>Join</b>. Then it deals itself.
lobby-switched = The game has changed. Waiting for { $names } to tap <b>Join</b> and play this one.
lobby-closes = <i>If nobody deals, it closes { $time }.</i>
# Apps show three lines of the quote until it is tapped.
lobby-commitment =
    <blockquote expandable>🔒 The deck is sealed.
    To cut it, send <code>/cut</code> and any word.
    Tap here to see and copy its seal.
    <code>{ $commitment }</code></blockquote>
lobby-cuts = ✂️ Cuts: { $cuts }
house-rules = <b>House rules</b>
seated = You're in.

## A hand in play

title = 🃏 <b>{ $game }</b>
title-in = 🃏 <b>{ $game }</b> · { $place }
seal = 🔒 Deck seal <code>{ $commitment }</code>
seat-auto = {" "}· auto
out-of-time = {" "}· ⏰ out of time
turn-of = 👉 <b>{ $who }</b> to play · time's up { $time }
turn-thinking = 👉 <b>{ $who }</b> is thinking…
turn-yours = 👉 <b>Your turn</b> · time's up { $time }
turn-all = ⏳ Time's up { $time }
turn-of-untimed = 👉 <b>{ $who }</b> to play
turn-yours-untimed = 👉 <b>Your turn</b>
turn-all-untimed = ⏳ Take your time
reminder = ⏰ { $who }, it's your turn. Time's up { $time }.
my-cards = Your cards (seat { $seat }): <b>{ $cards }</b>
my-last-cards = That hand is over. You were dealt <b>{ $cards }</b>
panel-waiting = Waiting for the others…
panel-auto = 🤖 The computer is playing your seat. Any move takes it back.
panel-ended = The hand is over. Your points: <b>{ $points }</b>
panel-winners = 🏆 { $who } won
panel-shown = { $who }: { $cards }
hint = 💡 Hint: <b>{ $move }</b> (or type <code>{ $command }</code>)
auto-on = The computer is playing your seat.
auto-off = You have your seat back.
whisper = { $name }, I have an answer for you alone.
answered-by-dm = <i>You asked in { $place }:</i>
page-in-chat = It's in the chat. I post each page once, so it may be above.
page-by-dm = Look in your DM with me, or here if I can't reach it.
placeholder = ⏳ One moment. If nothing appears here, ask again.
look-in-dm = 📬 Look in your DM with me. Private answers go there, and so do others while this chat is busy.
which-table = There are several tables. Which one do you mean?
cards-will-come = All set. Your cards will come here when the table in { $place } deals.
done-at = Done. The table in { $place } shows it.

## The end of a hand

result-title = 🏆 <b>{ $who }</b> { $count ->
        [one] wins
       *[other] win
    } · { $game }
result-winner = 🏆 { $who }  <b>{ $points }</b>
result-loser = ▫️ { $who }  <b>{ $points }</b>
closed-cancelled = The table was closed. No points moved.
closed-empty = Everyone left, so the table closed.
closed-expired = Nobody dealt for ten minutes, so the table closed.
closed-unshown = I couldn't show the table for ten minutes, so it closed. No points moved.
closed-broken = Something went wrong with this table, so it closed. No points moved. Sorry!
closed-dropped = The players agreed to drop the hand. No points moved.
closed-unseated = The table's maker put a player out, so this hand is off. No points moved.
closed-stopped = The players agreed to end the match.
closed-deserted = Nobody was playing, so the match stopped. This hand moved no points.
closed-lapsed = This hand waited a week, so it closed. No points moved.
closed-left = You're no longer at this table.

## Buttons

button-deal = 🃏 Deal
button-deal-game = 🃏 Deal { $game }
button-join = Join
button-begin = Deal
button-addbot = Add computer
button-leave = Leave
button-cancel = Close
button-switch = ⇄ { $game }
button-rules = Rules
button-dm = Open DM
button-hand = My cards
button-hint = Hint
button-auto-on = Auto-play
button-auto-off = Take my seat back
button-back = ‹ Back
button-again = Again
button-score = My score
button-top = Ranking
button-verify = Verify
button-whisper = Show me
button-help = Help
button-settings = Settings
button-add-to-group = Add me to a group
button-forget = Yes, erase me
