## Computer players

computer-names = 湯圓 豆豆 荔枝 花椒 小姜 芒果 豆腐 芝麻 話梅 芋頭 蓮子 紅棗 甜瓜 拉麵 柚子 包子 韭黃
with-level = { $who }（{ $level }）
level-easy = 簡單
level-normal = 普通
level-hard = 困難
rule-computers = 電腦難度：{ $value ->
        [easy] { level-easy }
       *[normal] { level-normal }
        [hard] { level-hard }
    }
refused-unknown-level = 沒有「{ $detail }」這個難度。可以選簡單、普通、困難。

## Hints

hint-chance = 勝率 { $percent }%

## Review

button-review = 復盤
review-title = 🔍 <b>{ $game }</b> · { $points }
review-chances = 開局時，你這一方的勝率是 <b>{ $first }%</b>。
review-lessons = 這幾手損失最大：
review-well-played = 👍 打得好，沒有哪一手明顯吃虧。
review-some-own = { $moves } 手裡有 { $own } 手是你自己打的，沒有哪一手明顯吃虧。
review-none-own = 這一局都是託管代打的，沒有你自己打的牌可評。
review-no-turn = 還沒輪到你，這一局就結束了。
review-turn = 你的第 { $number } 手
review-chose = 你選了 { $made }
review-by-clock = 你超時了，只好 { $made }
review-better = { $what }。更好的是 { $best }。
review-bid = 你的叫牌
review-figures = { $move }（{ $figures }）
review-because = { $move }：{ $why }
review-gain = 約多 { $points } 分
reason-separator = ；
button-try-turn = 🔁 重打：{ $turn }
button-try-again = 🔁 從這裡重打
review-note = 每一手只按你當時能看到的牌來評。勝率假定大家都按困難電腦的水平打。
review-by-dm = 復盤已發到私訊。
review-needs-dm = 復盤只給你自己看。請私訊我，傳送 /review。
refused-nothing-to-review = 只有打完的{ EACH_REVIEWED_GAME("、") }才能復盤，你還沒有這樣的牌局。
refused-not-your-hand = 只有這一局的玩家才能復盤。
page-as-dealt = 剛發完牌
ui-level = 電腦難度
ui-recent = 最近的牌局
ui-step = 第幾手
ui-step-back = 上一手
ui-step-on = 下一手
ui-chances = 你這一方的勝率變化
