## Matches, queues, several tables and invitations

game-at-table = { $game } · Table { $number }
place-invited = With invited friends
match-of = A match of <b>{ $length }</b> hands
match-hand = Hand <b>{ $number } of { $length }</b>
match-so-far = 📊 After hand <b>{ $number } of { $length }</b>
match-won = 🏁 <b>{ $who }</b> won the match
match-drawn = 🏁 The match is a draw: <b>{ $who }</b>
match-played = { $game } · hands played: { $hands }
match-stopped = <i>It was to be { $length }, and ended early.</i>
match-deserted = <i>It was to be { $length }, but nobody was playing.</i>
match-line = { $mark } { $who }  <b>{ $points }</b>
match-best = Biggest hand: { $who }, { $points }
lobby-pause = The next hand deals itself { $time }. Until then, anyone may cut or leave.
lobby-invited = Share the link. Whoever opens it sits down; tap <b>Deal</b> when everyone is in.
lobby-link = 🔗 { $link }
invitation = Come and play { $game } with me
seat-away = {" "}· away
queue = 🚶 Next up: { $names }
queued = You're number { $place } in the queue, and I'll tell you when you have a seat. Or /deal opens another table.
unqueued = You've left the queue.
seated-from-queue = 🪑 { $who }, you have a seat at { $game } in { $place }.
made-way = 🚶 { $who }, you lost the most, so your seat goes to the next in the queue ({ $table }).
match-stalled = ⏸ The match is waiting for another player ({ $table }). Get a friend to join, add a computer, or end it.
leaving-match = You'll leave the match after this hand, unless you move again.
drop-votes = ✋ Asking to drop this hand, with no points moved: { $names }
stop-votes = ✋ Asking to end the match: { $names }
voted-to-drop = Noted. The hand is dropped if every player agrees; a move takes your vote back.
voted-to-stop = Noted. Once every player agrees, no further hand is dealt.
auto-pass-on = When you can't beat a play, I'll pass for you after a few seconds. /autopass turns it off.
auto-pass-off = You'll pass for yourself.
button-hands = ×{ $hands }
button-match = Play { $hands } hands
button-again-match = Again
button-choices = ⇄ Other games, or a match
button-queue = Play next
button-drop = Drop hand
button-stop = End match
button-share = Share link
button-invite = Invite a friend
button-auto-pass = Always pass when stuck
button-auto-pass-off = Stop passing for me

## Partners

team-0 = 🔴 Red
team-1 = 🔵 Blue
team-line-0 = 🔴 { $who }
team-line-1 = 🔵 { $who }
open-seat = <i>free</i>
button-partner = 🤝 With { $who }
button-fill = Fill with computers
refused-no-partners = Nobody picks a partner in this game.
refused-partner-taken = They have already paired with someone. Pick another partner, or just join.
refused-partners-fixed = Partners stay together through a match.
refused-bad-partner = Pick someone else at the table, by their button or seat number, like <code>/partner 1</code>
page-refused-bad-partner = They are no longer at the table.
