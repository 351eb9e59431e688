# Each may be shown as a toast, which holds 200 characters.

refused-no-table = There's no table open. Pick a game to start one.
refused-no-table-of-yours = You're not at a table. To sit at a group's, tap Join there. Or pick a game to play computers.
refused-table-gone = That table is over. /deal opens a new one.
refused-mid-hand = You're in the middle of a hand. /table shows it, and /cancel ends it.
refused-not-seated = You're not at this table. Join while it's open, or wait for the next hand.
refused-seated-elsewhere = You're already at another table here. Finish there, or /leave it, first.
refused-too-many-tables = There are { $detail } tables here already. /join queues for one.
refused-bad-length = A match is 1 to { $detail } hands, like <code>/deal ddz 10</code>
refused-mid-match = The match has begun, so its game and length are fixed.
refused-no-match = No match is under way at this table.
refused-bad-seat = Put another player's seat number after it, like <code>/kick 3</code>
refused-seats-held = Seats, and the game, are being kept for those who have just played. Give them a moment, or unseat them with ✖️.
refused-not-agreed = Not everyone has agreed to this game yet. Wait for them to tap Join, or unseat them with ✖️.
refused-queue-waits = People are queueing for this game, so it can't be changed now.
refused-not-absent = Only a computer or someone absent can be unseated. Those who have just played get half a minute to come back.
refused-link-expired = That invitation no longer works. Ask for a new one, or pick a game to play computers.
refused-invite-in-dm = /invite is for a table with no group, so send it in your DM with me. Here, /deal opens one.
refused-maker-only = Only whoever made the invitation can change or close this table. You can leave.
refused-unknown-ranking = I don't know the ranking “{ $detail }”. Name tonight, week or month, a game, or both.
refused-already-queued = You're already in the queue. /leave takes you out.
refused-queue-full = The queue holds { $detail }, and is full. /deal opens another table.
refused-not-in-group = You're no longer in that group.
refused-other-game-waiting = That table now plays another game. Tap Join on its latest message to play it.
refused-anonymous = I can't tell who is behind an anonymous admin or a channel. Use the buttons: a tap is always you.
refused-unknown-game = I don't know the game “{ $detail }”. There are showdown, zjh, ddz, laizi and guandan.
refused-unknown-command = I didn't understand that. /deal starts a game, /hand shows your cards and /help lists the rest.
refused-unknown-button = That button no longer works.
refused-too-long = That's too long: I read at most 200 characters.
refused-admins-only = Only an admin of this chat can do that.
refused-admins-only-tap = Only an admin of this chat can do that. If you're an anonymous admin, send: /settings { $detail }
refused-too-fast = That's more than I take from one person or group at once, so I skipped some. Wait a few seconds and try again.
refused-admin-unknown = Telegram wouldn't tell me whether you're an admin. Try again, or make me an admin.
refused-hints-off = Hints are off at this table.
refused-cut-too-early = Wait for the table to show its seal 🔒, then cut.
refused-say-it-there = Please do that in the group itself.
refused-no-hand-yet = I have no such finished hand here.
refused-never-opened = This hand was played under the house rule that its deal is never opened.
refused-not-yours = That button is for someone else.
refused-forget-lapsed = That button has lapsed, and erased nothing. Send /forget for a new one.
refused-tapped-twice = A double tap counts once. Tap again if you meant it.
refused-sent-twice = That came twice, so I took it once. If you meant it, send it again.
refused-still-seated = You're still at a table. Finish the hand, or /leave the lobby, and ask again.
refused-our-fault = Something went wrong on my side, and nothing changed. Please try again.

## The table

refused-already-seated = You're already at the table.
refused-already-dealt = The cards are already out. /table shows the hand in progress.
refused-not-dealt = The cards haven't been dealt yet.
refused-table-full = The table is full. Catch the next hand!
refused-too-few-seats = This game needs { $detail } players. Wait for a friend, or seat a computer with /addbot.
refused-too-many-seats = That game seats at most { $detail }, and more are sitting here.
refused-turn-over = That turn is over.
refused-price-changed = The price has changed. Check the new buttons.
refused-bad-cut = Put a word of up to { $detail } characters after it, like <code>/cut lucky</code>
refused-too-many-cuts = The deck can be cut at most { $detail } times.
refused-not-your-turn = It's not your turn.
refused-no-such-move = That's not a move in this game. /rules lists them.
refused-hand-over = The hand is over.

## Showdown and Zha Jin Hua

refused-already-shown = You're ready. The others aren't yet.
refused-already-out = You're out of this hand.
refused-already-looked = You've already looked. My cards, or /hand, shows them again.
refused-must-stay-blind = House rule: no looking until round { $detail } is over.
refused-bad-raise = You can raise to { $detail }.
refused-unreadable-bet = I can't read “{ $detail }”. Type call, raise 5, compare 2, look or fold.
refused-other-price = A call costs { $detail } now, so I did nothing. Send /call to pay it, or /raise to lift the stake.
refused-stake-at-top = The stake is at its top. You can call, compare or fold.
refused-compare-too-early = Comparing opens in round 2, or when two players are left.
refused-bad-rival = That isn't a rival still in the hand. Pick a seat number: { $detail }.
refused-which-rival = With whom? Put a seat number after /compare: { $detail }.

## Dou Dizhu

refused-still-bidding = The bidding isn't over. Type a bid like 2, or /pass.
refused-bidding-over = The bidding is over. Type a play like 33344, or /pass.
refused-bad-bid = You can bid { $detail }, or /pass.
refused-unreadable-bid = I can't read “{ $detail }”. We're choosing the landlord: type a bid like 2, grab, or pass.
refused-must-lead = It's your lead, so you can't pass.
refused-not-held = You don't hold all of those. Missing: { $detail }
refused-not-a-play = { $detail } is not a play. /rules lists the kinds.
refused-too-low = Too low: it doesn't beat { $detail }. Play { $needs } or a bomb, or /pass.
refused-wrong-kind = That doesn't beat { $detail }. Play { $needs } or a bomb, or /pass.
refused-rocket-is-top = Nothing beats the rocket, so you can only pass.
refused-needs-higher-bomb = That doesn't beat the bomb { $detail }. Play a higher bomb, or /pass.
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
needs-higher = { $kind ->
        [single] a higher single
        [pair] a higher pair
        [trio] a higher trio
        [triple] a higher triple
        [trio-single] a higher trio with a single
        [trio-pair] a higher trio with a pair
        [full-house] a higher full house
        [straight] a higher straight of { $size } cards
        [pair-run] a higher pair run of { $size } cards
        [tube] a higher tube
        [airplane] a higher airplane of { $size } cards
        [plate] a higher plate
        [airplane-singles] a higher airplane with singles ({ $size } cards)
        [airplane-pairs] a higher airplane with pairs ({ $size } cards)
        [four-singles] a higher four with two singles
        [four-pairs] a higher four with two pairs
       *[other] a higher play of the same kind and length
    }
