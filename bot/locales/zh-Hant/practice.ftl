## Practice

ui-practice = 🎓 學牌和練習
ui-about-practice = 三分鐘學會一種玩法，還有殘局
place-practice = 練習
button-practice = 🔁 錯題練習
about-practice = { $due ->
        [0] 錯題明天再來
       *[other] 有 { $due } 道錯題待練
    }
button-once-more = 再試一次
button-next-lesson = 下一題
practice-line = 🔁 練習，不計分
practice-real = 實戰：{ $move }
practice-again = 這次：{ $move }
practice-right = ✅ 這次這一手打對了。
practice-helped = 💡 這次用了幫助，這道題以後還會再來。
practice-wrong = 這一手還是虧了，復盤裡有原因。
practice-note = <i>練習不計入任何積分。</i>
practice-later = 今天沒有要練的了，明天有 { $count } 道錯題。
practice-none = 還沒有錯題。打完一局看看復盤，虧得最多的幾手，第二天起會出現在這裡。
practice-learnt = 已掌握 { $count } 道
practice-in-dm = 這個要在私訊裡玩：<a href="{ $link }">點這裡開始</a>。
refused-no-such-lesson = 那一手不是你出的。請打開這局的復盤，從那裡再試。

## Puzzles

command-puzzle = 解一道殘局
button-puzzle = 🧩 殘局
about-puzzle = 明牌對弈，只有一條路能贏
button-next-puzzle = 下一道
button-my-progress = 我的進度
button-take-back = ↩ 悔一步
drill-to-beat = 要壓的牌
puzzle-title = 🧩 殘局 { $number } · { $grade }
puzzle-grade = { $grade ->
       *[1] 入門
        [2] 進階
        [3] 高手
        [4] 燒腦
    }
puzzle-goal = 你先出，對手不會犯錯。先出完就贏，第一手只有一種出法能贏。
puzzle-on = ✅ 還是必勝，繼續。
puzzle-hint = 💡 <b>{ $move }</b> 能贏。
puzzle-refuted = ❌ 這樣就贏不了了。可以悔一步，也可以接著試。比如：
puzzle-lost = ❌ 對手先出完了，悔一步再試試。
puzzle-solved = ⭐ 獨立解開了！
puzzle-solved-helped = 🎉 解開了！
puzzle-dare = 殘局 { $number }，你解得開嗎？
puzzles-unaided = ⭐ 沒用提示和悔牌：{ $count } 道
refused-no-such-puzzle = 殘局的編號是 1 到 { $detail }。

## Guided hands

command-learn = 三分鐘學會一種玩法
button-learn = 🎓 新手教學
about-learn = 三小局，手把手教
learn-about = 三小局，每一步都有講解，大約三分鐘。想學哪一種？
learn-title = 🎓 { $game } · { $number }/{ $hands }
learn-astray = ✋ 可以這樣出，不過{ $why }
button-next-hand = 下一局
button-real-hand = 來一局真的
refused-nothing-to-learn = 有教學的玩法：{ EACH_REVIEWED_GAME("、") }。
