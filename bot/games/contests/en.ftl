## At the table

deal-of-daily = 📅 Today's deal <b>{ $number } of { $deals }</b>
deal-of-challenge = ⚔️ A friend's cards
deal-of-event = Round { $round }/{ $rounds } · deal <b>{ $number }/{ $deals }</b>
place-daily = Today's deals
place-challenge = Challenge
place-event = Club night
round-pause = The next deal follows in a few seconds.
closed-given-up = You gave this deal up, so it scores 0.
closed-time-up = This deal closed before you finished it, so it scores 0.
closed-night-stopped = The club night was stopped. This deal does not count.
leaving-night = You've left the club night. The computer finishes this deal for you, and it scores 0.
button-giveup = Give up
button-giveup-yes = Give up, and score 0

## One deal

you = You
best-player = Best player
list-separator = {", "}
compare-daily = 📅 { $game } · deal { $number }
compare-event = 🏅 { $game } · deal { $number }
compare-challenge = ⚔️ { $game } challenge
compare-score = Your <b>{ $points }</b> beats that share of the others who held these cards. A tie counts half.
compare-field = The others ({ $count }): { $results }
field-spread = best { $best }, middle { $middle }, worst { $worst }
compare-played-for = The computer had to play for you, so this deal scores 0.
compare-unfinished = You did not finish this deal, so it scores 0.
compare-parted = At your turn { $turn } you chose <b>{ $own }</b>, where { $who } chose <b>{ $theirs }</b>.
compare-moves = <i>Your score moves as others play.</i>
compare-steps = <i>▶ goes through their hand.</i>
compare-helped = <i>💡 Took a hint, or auto-play.</i>
steps-own = <b>{ $who }</b>: { $cards }
steps-at = <i>Step { $step } of { $steps }</i>
button-next-deal = Next deal
button-my-day = My day
button-standings = Standings

## Challenges

challenge-made = Whoever opens this link plays your cards against the same computers, once. Can they beat your <b>{ $points }</b>? It lasts a week, and I'll tell you how they do.
challenge-dare = I made { $points } with these { $game } cards. Can you do better?
challenge-helped = <i>💡 They will see that you took a hint, or auto-play.</i>
challenge-untried = Nobody else has played these cards yet.
challenge-ahead = Nobody has done as well as you with these cards.
challenge-level = You share the best result with these cards.
challenge-behind = Someone has done better with these cards.
button-challenge = Challenge a friend
button-who-tried = Results

## One person's day

day-title = 📅 { $game } · { $date }
day-about = Three deals a day, the same for everyone, with one try at each. You're compared only with those who held your cards.
day-unplayed = You finished none of that day's deals.
day-place = You came <b>{ $place }</b> of { $count }.
day-place-so-far = So far you're number <b>{ $place }</b> of { $count }.
day-alone = Nobody else has played yet, so you're compared with the computers.
day-streak = 🔥 { $days } days in a row
day-closes = <i>The day closes at { $time }.</i>
day-next = <i>That day has closed. The deals change at { $time }.</i>
deal-number = Deal { $number }
deal-in-play = In play
deal-unfinished = Not finished
deal-unplayed = Not played
button-daily = 📅 Today's deals
button-play = Play
button-share-day = Share my day
button-yesterday = Yesterday
button-today = Today

## A group's board

board-title = 📅 The day's deals · { $date }
board-empty = Tap Play, and your result shows here.
board-closed = <i>This day has closed. Play gives you today's deals.</i>
board-total = { $total } · { $days ->
        [one] 1 day
       *[other] { $days } days
    }
board-adds-up = <i>Each day's %, added up over { $days } days.</i>
board-tab-day = Day
board-tab-week = Week
board-tab-month = Month
board-winner = { $game }: <b>{ $who }</b>, { $mean }
board-winners = 🥇 Best of { $date } · { $winners }
board-left = You're off the board. /daily in the group puts you back.
button-play-game = Play { $game }
button-board = 📅 The day's board

## Club nights

night-title = 🏅 { $game } club night
night-about = { $rounds ->
        [one] 1 round
       *[other] { $rounds } rounds
    } of { $deals } deals. Every table gets the same cards, and you're compared with those who held yours. You play in your DM with me.
night-untimed = It starts when { $who } or an admin taps Start.
night-starts-at = ⏰ It starts itself at <b>{ $time }</b>.
night-waits = ⏰ It starts as soon as { $count } are in, or is off at { $time }.
night-entered = <b>Entered ({ $count })</b>: { $names }
night-you-are-in = ✅ <b>Entered</b>: { $names }
night-matched = <i>Those who pick no partner are given one.</i>
night-no-dm = ⚠️ Can't be seated until they open their DM with me: { $names }
night-you-are-out = You're not in the next round. Tap Enter to come back.
night-you-are-removed = { refused-removed }
night-call = ⏰ The { $game } club night starts at <b>{ $time }</b>. Entered so far: { $count }.
night-round-begun = 🏅 Round <b>{ $round } of { $rounds }</b> has begun. Your table is in your DM with me.
night-leading = {" "}Leading: { $who }, { $mean }.
night-starting = The first round is being seated.
night-playing = Round <b>{ $round } of { $rounds }</b> is in play, until { $time } at the latest.
night-between = Round <b>{ $round } of { $rounds }</b> is over.
night-tables-playing = Tables still playing: { $numbers }
night-still-playing = Still playing
night-standings = After { $count ->
        [one] 1 deal
       *[other] { $count } deals
    }
night-won = 🏆 <b>{ $who }</b> won the night.
your-place = #{ $place }
night-called-off = This club night is off. No deal was counted.
night-best = Your best: round { $round }, deal { $number }, <b>{ $score }</b>. You made { $points }; the others { $results }.
night-worst = Your worst: round { $round }, deal { $number }, <b>{ $score }</b>. You made { $points }; the others { $results }.
night-pick-partner = Pick your partner for the night.
night-all-paired = Nobody is free to pair with yet.
night-manage = The organiser or an admin can remove someone, or stop the night. The deals that every table has finished still count.
night-done-join = You're in.
night-done-leave = You've withdrawn.
night-done-partner = You're partners.
night-done-start = The tables are being seated.
night-done-stop = The night is stopped.
night-done-remove = They are out of the night.
nights-title = 🏅 Club nights · { $group }
nights-record = won { $won } of { $played }
nights-none = No club night has finished here yet.
group-about = A club night seats 4 to 64 people in rounds, with the same cards at every table, so that skill decides.
group-typed = To name its rounds and its time: <code>/event ddz 3 20:00</code>
button-event = 🏅 Club night
button-open-night = Open a { $game } night
button-night-join = Enter
button-night-leave = Withdraw
button-night-start = Start
button-night-stop = Stop the night
button-pick-partner = 🤝 Pick a partner
button-enter-by-dm = Open DM and enter
button-manage = Manage
button-watch = Watch table { $number }
button-my-table = Go to my table
button-past-nights = Past nights
button-best-deal = My best deal
button-worst-deal = My worst deal

## Being told

notify-on = 🔔 I'll tell you here when a table or a club night opens in { $group }, at most once an hour.
notify-off = 🔕 I won't tell you any more.
notify-needs-dm = I can only tell you once you have opened a DM with me: @{ $bot }
report-needs-dm = That page is for you alone. Open a DM with me, then tap again: @{ $bot }
notify-table = 🔔 A table of <b>{ $game }</b> has opened in { $group }.
notify-night = 🔔 Sign-up has opened.
button-notify-on = 🔔 Notify me
button-notify-off = 🔕 Stop these

## Refusals

refused-no-same-deals = The same deal for everyone is for { EACH_REVIEWED_GAME(", ") }.
refused-no-such-report = { refused-unknown-button }
refused-no-help = Others play these same cards for a score, so there are no hints and no auto-play.
refused-one-try = You get one try at this deal, and it waits for you. If you give it up, it scores 0.
refused-fixed-seats = Everyone gets the same cards here, so the seats and the deal can't be changed.
refused-already-tried = You had your try at these cards before you were forgotten.
refused-play-it-first = Only those who have finished that deal can see it, until it closes.
refused-nothing-to-challenge = First finish a hand of { EACH_REVIEWED_GAME(", ") } against computers, in your DM with me.
refused-challenge-after-close = That is one of today's deals, which your friends can still play with /daily. It can be a challenge once the day has closed.
refused-challenge-over = That challenge is over. /daily has today's deals.
refused-challenge-in-dm = /challenge is for a hand against computers, so send it in your DM with me.
refused-groups-only = That is for a group, so send it there.
refused-members-only = That is for the group's members. If you are one, use the buttons in the group itself.
refused-no-night = No club night is open. In a group, <code>/event ddz</code> opens one.
refused-night-is-open = This group has a club night open already. /event shows it.
refused-night-is-over = That club night is over, or in its last round.
refused-night-has-begun = The club night has already begun.
refused-night-is-full = A club night holds { $detail } people, and this one is full.
refused-bad-rounds = A club night has 1 to { $detail } rounds, like <code>/event ddz 3 20:00</code>
refused-bad-event = I can't read “{ $detail }”. Try <code>/event ddz 3 20:00</code>, or join, leave, start or stop.
refused-bad-switch = I can't read “{ $detail }”. Say on or off.
refused-too-few-entered = A club night needs { $detail } people who have entered and opened their DM with me.
refused-not-entered = You're not in this club night.
refused-no-such-entrant = Name one other person who is in the club night, or use its buttons.
refused-removed = You were removed from this club night.
refused-organiser-only = Only the night's organiser can do that, or an admin in the group.
verify-shared = Others may still play this deal. Its record opens { $time }.

## The menu and the page

command-daily = Today's deals, the same for everyone
command-event = A club night, for 4 to 64
page-go-on = Go on
page-challenge = Challenge
page-night-signing-up = Sign-up
page-night-over = Over
ui-daily = 📅 Today's deals
ui-about-daily = The same cards for everyone, one try each
ui-my-groups = My groups
