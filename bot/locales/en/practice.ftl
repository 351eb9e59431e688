## Practice

ui-practice = 🎓 Learn and practise
ui-about-practice = A game in three minutes, and puzzles
place-practice = Practice
button-practice = 🔁 Practice
about-practice = { $due ->
        [0] Your lessons come back tomorrow
        [one] One lesson is due
       *[other] { $due } lessons are due
    }
button-once-more = Once more
button-next-lesson = Next lesson
practice-line = 🔁 Practice, for no score
practice-real = The real hand: { $move }
practice-again = This time: { $move }
practice-right = ✅ This time you played that turn well.
practice-helped = 💡 You had help, so this lesson will come back.
practice-wrong = That turn still cost something. The review says why.
practice-note = <i>Practice counts in no score.</i>
practice-later = Nothing is due today. { $count ->
        [one] One lesson comes
       *[other] { $count } lessons come
    } back tomorrow.
practice-none = You have no lessons waiting. Review a hand, and the turns that cost you most come back here on a later day.
practice-learnt = Lessons learnt: { $count }
practice-in-dm = That is played in your DM with me: <a href="{ $link }">open it</a>.
refused-no-such-lesson = That was no turn of yours. Open the hand's review, and try again from there.

## Puzzles

command-puzzle = Solve an endgame
button-puzzle = 🧩 Puzzles
about-puzzle = Endgames with both hands open
button-next-puzzle = Next puzzle
button-my-progress = My progress
button-take-back = ↩ Take back
drill-to-beat = To beat
puzzle-title = 🧩 Puzzle { $number } · { $grade }
puzzle-grade = { $grade ->
       *[1] Quick
        [2] Tricky
        [3] Hard
        [4] Fiendish
    }
puzzle-goal = You lead. Go out first, against perfect defence. Just one first move wins.
puzzle-on = ✅ You are still winning.
puzzle-hint = 💡 <b>{ $move }</b> wins.
puzzle-refuted = ❌ Now nothing wins. Take it back, or play on to see. It may go:
puzzle-lost = ❌ The defence went out first. Take a move back.
puzzle-solved = ⭐ Solved, with no help!
puzzle-solved-helped = 🎉 Solved!
puzzle-dare = Can you solve endgame { $number }?
puzzles-unaided = ⭐ With no hint or take-back: { $count }
refused-no-such-puzzle = The puzzles are numbered from 1 to { $detail }.

## Guided hands

command-learn = Learn a game in three minutes
button-learn = 🎓 Learn
about-learn = Three tiny guided hands
learn-about = Three tiny hands, with each move explained. They take about three minutes. Which game?
learn-title = 🎓 { $game } · { $number } of { $hands }
learn-astray = ✋ That is allowed, but { $why }
button-next-hand = Next hand
button-real-hand = Play a real hand
refused-nothing-to-learn = I teach these games: { EACH_REVIEWED_GAME(", ") }.
