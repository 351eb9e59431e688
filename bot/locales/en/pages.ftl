game-line = <b>{ $game }</b>: { $about }
welcome-group =
    🃏 Hello! I deal { $games }. It is for points, never money.

    <i>If I ever miss a plain /deal, send /deal@{ $bot } or tap one of my buttons.</i>
welcome-private =
    🃏 Hello! I deal { $games }. It is for points, never money.

    Your cards from group games will come here. /help lists all that I do.
button-computers = 🃏 Play computers
button-friends = 👥 Play with friends
with-friends = Send a friend a link to a table, or add me to a group and send /deal there.
help =
    <b>Getting a game going</b>
    /deal opens a table; send it again to deal
    <code>/deal ddz</code> names the game: { EACH_GAME("typed", ", ") }
    <code>/deal ddz 10</code> plays ten hands · /stop ends them
    /join sits or queues · /leave
    /addbot seats a computer · <code>/kick 3</code> unseats
    <code>/addbot easy</code>, <code>normal</code> or <code>hard</code> sets its level
    /invite plays with a friend, with no group
    /table reposts the table · /cancel closes it

    <b>The same cards for everyone</b>
    /daily plays today's three deals, or posts a group's board
    /challenge offers a friend your last hand
    <code>/event ddz 20:00</code> opens a club night
    /notify tells you when a table opens

    <b>Playing</b>
    /hand shows your cards to you alone
    /hint advises · /auto plays for you
    /autopass passes when you can't beat the play
    { EACH_GAME("help", "\u000A") }

    <b>Getting better</b>
    /learn teaches a game in three minutes
    /review shows where you went wrong
    /practice brings those turns back · /puzzle

    <b>More</b>
    /rules · /score · /top · /settings
    <code>/cut WORD</code> and /verify prove the deal was fair
    /forget erases you

    <i>If I miss a command in a group, add my name: /deal@{ $bot }</i>
rules-alone = <i>Alone against computers, there is no clock.</i>

## Scores

score-title = 📊 <b>{ $name }</b>
score-line = { $label }  <b>{ $points }</b> · won { $wins } of { $hands }
score-bests = {"\u2003"}best hand { $best } · streak { $streak }, longest { $longest }
score-more = /score has more.
score-none = You haven't finished a hand here yet. /deal starts one.
top-title = 🏆 <b>Ranking</b>
top-note = <i>Hands with a computer at the table count only in /score.</i>
top-empty = No hands yet.
period-tonight = Tonight
period-week = Week
period-month = Month
period-all = All
every-game = Every game
top-none = No ranking yet. It counts a group's hands with no computer at the table.

## The fair deal, and privacy

verify-record =
    🔓 The record of the deal. Its commitment should match the 🔒 shown before the cards went out. To check the rest on a computer, get fapai's source, run <code>make verify</code> in its folder, and paste this. If fapai is installed, <code>fapai verify</code> does the same.
    <pre>{ $record }</pre>
verify-sealed = Bluffs stay secret for an hour. This deal opens { $time }: tap Verify then, or send <code>/verify { $id }</code>
forget-confirm = This erases your name, id and scores from every chat, for good. Past hands stay, with nobody in your seat. Tap below, or send <code>/forget yes</code>
forgotten = Done. Your name, id and scores are erased.

## Settings

settings =
    ⚙️ <b>Settings</b>
    The language, the turn clock, and each game's house rules. Tap a rule to change it. Clock and rules apply from the next hand.
settings-game =
    ⚙️ <b>{ $game }</b> · house rules
    Tap a rule to change it, from the next hand.
settings-saved = Saved, from the next hand. { $value }
settings-language = Saved. Language: { $language }
settings-clock = Turn clock: { $length }
rule-hints = Hints: { $value }

## The command menu

command-deal = Open a table, or deal: { EACH_GAME("typed", ", ") }
command-invite = Play with a friend, with no group
command-hand = See my cards, privately
command-hint = Get private advice
command-play = Play cards, like 33344
command-rules = How to play
command-score = My points
command-top = This chat's ranking
command-settings = Language, clock and house rules
command-forget = Erase my name and scores
command-help = All commands

## What the host has barred

refused-blocked = This bot's host has blocked you from playing.
refused-group-blocked = This bot's host has blocked this group.
refused-group-not-allowed = This bot plays only in groups that its host has listed. This group's id is { $detail }.
refused-game-not-offered = This bot's host has turned that game off. Pick another.
closed-blocked = The bot's host closed this table. No points moved.
group-blocked = My host has blocked this group, so I'm leaving. Any table here is closed, with no points moved.
