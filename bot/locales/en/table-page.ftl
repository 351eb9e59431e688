## In the chat

button-page = 🎴 Open the table
page-offer = Tap below to open the table.
page-not-served = The table page is switched off. You can still play in the chat: /hand shows your cards, and /deal opens a table.

## At the table

page-hint = Hint: { $move }
page-auto = The computer is playing your seat.
page-out-of-time = ⏰ Your time ran out.
page-watching = You're watching.
page-leave-queue = Leave the queue
page-may-deal = Tap Deal when everyone is in.
page-too-few = Waiting for players. You can add a computer.
page-next-hand = Next hand
page-hands = { $hands ->
        [one] 1 hand
       *[other] { $hands } hands
    }
page-unseat = Unseat { $who }
page-table-over = That table is over.

## At home

page-your-turn = Your turn
page-in-play = In play
page-waiting = Waiting
page-record = Won { $wins } of { $hands } · longest streak { $streak }

## Refusals of the page's own

refused-bad-frame = I can't read that request. Check its “{ $detail }”.
refused-moved-on = The table has moved on, so I did nothing.
refused-join-in-group = Telegram won't tell me whether you're in this group. Tap Join in the group itself.
refused-not-invited = You can watch, but sitting here takes an invitation from one of the players.
refused-reacts-too-fast = Wait a few seconds between reactions.

## In place of the chat's refusals, which name commands or would not fit the Play button

page-refused-not-in-group = Only members of this table's group can sit here. You can watch.
page-refused-join-in-group = You're watching. To play, tap Join in the group.
page-refused-table-gone = That hand is over.
page-refused-mid-hand = You already have a hand against computers. Finish it, or drop it from its menu.
page-refused-seated-elsewhere = You're already at another table in that group.
page-refused-too-many-tables = That group has { $detail } tables already.
page-refused-already-dealt = The cards are already out.
page-refused-already-queued = You're already in the queue.
page-refused-queue-full = The queue holds { $detail }, and is full.
page-refused-bad-seat = They are no longer at the table.
page-refused-seats-held = Seats are being kept for those who have just played.
page-refused-link-expired = That invitation no longer works. Ask for a new one.
page-refused-too-few-seats = This game needs { $detail } players.
page-refused-no-such-move = That's not a move in this game.
page-refused-not-your-turn = Not your turn

## The script's own. These are sent to the page as they stand, so they take no variables.

ui-connecting = Connecting…
ui-offline = Connection lost. Reconnecting…
ui-not-signed = Open this page from the bot, in Telegram.
ui-expired = This page is over a day old, and can't sign you in. Every game can also be played in the chat.
ui-replaced = You have the table open in too many places.
ui-too-fast = That was too much at once.
ui-blocked = { refused-blocked }
ui-reconnect = Use it here
ui-my-tables = My tables
ui-computers = 🃏 Play computers
ui-about-computers = Start a hand now, with hints
ui-record = My record
ui-for-points = For points, never money
ui-home = Home
ui-menu = Menu
ui-close = Close
ui-rules = { button-rules }
ui-hint = { button-hint }
ui-share = { button-share }
ui-my-cards = { button-hand }
ui-play = Play
ui-pick = { page-refused-empty }
ui-your-turn = { page-your-turn }
ui-to-play = to play
ui-counter = Card counter
ui-kitty = Kitty
ui-pot = Pot
ui-paid = Paid
ui-cards-left = Cards left
ui-total = Total
ui-total-mark = Σ
ui-auto = Auto
ui-empty-seat = Empty seat
ui-seal = Deck seal
ui-you-win = You win!
ui-face-down = Face down
ui-spades = Spades
ui-hearts = Hearts
ui-clubs = Clubs
ui-diamonds = Diamonds
ui-small-joker = Small joker
ui-big-joker = Big joker
ui-small-joker-face = small joker
ui-big-joker-face = BIG JOKER
ui-partner = Partner
ui-group = Group
ui-ungroup = Ungroup
ui-sets = Flushes
ui-wild = Wild
ui-choose = Choose a play…
ui-arrange = Arrange
ui-by-rank = By rank
ui-sound = Sound
ui-react = Reactions
ui-mute = Hide others' reactions
ui-to-chat = Open the chat
ui-to-group = Back to the group
ui-received = Received
ui-chart = Each player's total, hand by hand
ui-copy = Copy
ui-copied = Copied
ui-seal-about = Keep a copy from before the deal. /verify then proves that the deck was not changed.
ui-this-hand = Hand
