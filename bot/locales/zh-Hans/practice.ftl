## Practice

ui-practice = 🎓 学牌和练习
ui-about-practice = 三分钟学会一种玩法，还有残局
place-practice = 练习
button-practice = 🔁 错题练习
about-practice = { $due ->
        [0] 错题明天再来
       *[other] 有 { $due } 道错题待练
    }
button-once-more = 再试一次
button-next-lesson = 下一题
practice-line = 🔁 练习，不计分
practice-real = 实战：{ $move }
practice-again = 这次：{ $move }
practice-right = ✅ 这次这一手打对了。
practice-helped = 💡 这次用了帮助，这道题以后还会再来。
practice-wrong = 这一手还是亏了，复盘里有原因。
practice-note = <i>练习不计入任何积分。</i>
practice-later = 今天没有要练的了，明天有 { $count } 道错题。
practice-none = 还没有错题。打完一局看看复盘，亏得最多的几手，第二天起会出现在这里。
practice-learnt = 已掌握 { $count } 道
practice-in-dm = 这个要在私聊里玩：<a href="{ $link }">点这里开始</a>。
refused-no-such-lesson = 那一手不是你出的。请打开这局的复盘，从那里再试。

## Puzzles

command-puzzle = 解一道残局
button-puzzle = 🧩 残局
about-puzzle = 明牌对弈，只有一条路能赢
button-next-puzzle = 下一道
button-my-progress = 我的进度
button-take-back = ↩ 悔一步
drill-to-beat = 要压的牌
puzzle-title = 🧩 残局 { $number } · { $grade }
puzzle-grade = { $grade ->
       *[1] 入门
        [2] 进阶
        [3] 高手
        [4] 烧脑
    }
puzzle-goal = 你先出，对手不会犯错。先出完就赢，第一手只有一种出法能赢。
puzzle-on = ✅ 还是必胜，继续。
puzzle-hint = 💡 <b>{ $move }</b> 能赢。
puzzle-refuted = ❌ 这样就赢不了了。可以悔一步，也可以接着试。比如：
puzzle-lost = ❌ 对手先出完了，悔一步再试试。
puzzle-solved = ⭐ 独立解开了！
puzzle-solved-helped = 🎉 解开了！
puzzle-dare = 残局 { $number }，你解得开吗？
puzzles-unaided = ⭐ 没用提示和悔牌：{ $count } 道
refused-no-such-puzzle = 残局的编号是 1 到 { $detail }。

## Guided hands

command-learn = 三分钟学会一种玩法
button-learn = 🎓 新手教学
about-learn = 三小局，手把手教
learn-about = 三小局，每一步都有讲解，大约三分钟。想学哪一种？
learn-title = 🎓 { $game } · { $number }/{ $hands }
learn-astray = ✋ 可以这样出，不过{ $why }
button-next-hand = 下一局
button-real-hand = 来一局真的
refused-nothing-to-learn = 有教学的玩法：{ EACH_REVIEWED_GAME("、") }。
