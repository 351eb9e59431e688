## Computer players

computer-names = Mochi Bean Lychee Pepper Ginger Mango Tofu Sesame Plum Taro Lotus Date Melon Noodle Yuzu Bun Chive
with-level = { $who } ({ $level })
level-easy = Easy
level-normal = Normal
level-hard = Hard
rule-computers = Computers: { $value ->
        [easy] { level-easy }
       *[normal] { level-normal }
        [hard] { level-hard }
    }
refused-unknown-level = I don't know the level “{ $detail }”. There are easy, normal and hard.

## Hints

hint-chance = { $percent }% to win

## Review

button-review = Review
review-title = 🔍 <b>{ $game }</b> · { $points }
review-chances = Your side's chance of winning began at <b>{ $first }%</b>.
review-lessons = The moves that cost you most:
review-well-played = 👍 Well played. No move from your seat cost much.
review-some-own = You made { $own } of your seat's { $moves } moves yourself, and none cost much.
review-none-own = Your seat was played for you, so there is no move of yours to judge.
review-no-turn = The hand ended before you had a turn.
review-turn = Your turn { $number }
review-chose = You chose { $made }
review-by-clock = Your time ran out, so it was { $made }
review-better = { $what }. Better: { $best }.
review-bid = Your bid
review-figures = { $move } ({ $figures })
review-because = { $move }: { $why }
review-gain = about +{ $points } points
reason-separator = {"; "}
button-try-turn = 🔁 Try again: { $turn }
button-try-again = 🔁 Play from here
review-note = <i>Each move is judged only by what you could see then. Chances assume that everyone plays as the hard computer does.</i>
review-by-dm = Your review is in your DM with me.
review-needs-dm = A review is for you alone. Open a DM with me, and send /review there.
refused-nothing-to-review = You have no finished hand of a game that I review: { EACH_REVIEWED_GAME(", ") }.
refused-not-your-hand = Only those who played a hand can review it.
page-as-dealt = The cards as dealt
ui-level = Computers' level
ui-recent = My recent hands
ui-step = Move
ui-step-back = Previous move
ui-step-on = Next move
ui-chances = Your side's chance through the hand
