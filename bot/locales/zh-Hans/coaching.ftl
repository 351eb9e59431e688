## Computer players

computer-names = 汤圆 豆豆 荔枝 花椒 小姜 芒果 豆腐 芝麻 话梅 芋头 莲子 红枣 甜瓜 拉面 柚子 包子 韭黄
with-level = { $who }（{ $level }）
level-easy = 简单
level-normal = 普通
level-hard = 困难
rule-computers = 电脑难度：{ $value ->
        [easy] { level-easy }
       *[normal] { level-normal }
        [hard] { level-hard }
    }
refused-unknown-level = 没有“{ $detail }”这个难度。可以选简单、普通、困难。

## Hints

hint-chance = 胜率 { $percent }%

## Review

button-review = 复盘
review-title = 🔍 <b>{ $game }</b> · { $points }
review-chances = 开局时，你这一方的胜率是 <b>{ $first }%</b>。
review-lessons = 这几手损失最大：
review-well-played = 👍 打得好，没有哪一手明显吃亏。
review-some-own = { $moves } 手里有 { $own } 手是你自己打的，没有哪一手明显吃亏。
review-none-own = 这一局都是托管代打的，没有你自己打的牌可评。
review-no-turn = 还没轮到你，这一局就结束了。
review-turn = 你的第 { $number } 手
review-chose = 你选了 { $made }
review-by-clock = 你超时了，只好 { $made }
review-better = { $what }。更好的是 { $best }。
review-bid = 你的叫牌
review-figures = { $move }（{ $figures }）
review-because = { $move }：{ $why }
review-gain = 约多 { $points } 分
reason-separator = ；
button-try-turn = 🔁 重打：{ $turn }
button-try-again = 🔁 从这里重打
review-note = 每一手只按你当时能看到的牌来评。胜率假定大家都按困难电脑的水平打。
review-by-dm = 复盘已发到私聊。
review-needs-dm = 复盘只给你自己看。请私聊我，发送 /review。
refused-nothing-to-review = 只有打完的{ EACH_REVIEWED_GAME("、") }才能复盘，你还没有这样的牌局。
refused-not-your-hand = 只有这一局的玩家才能复盘。
page-as-dealt = 刚发完牌
ui-level = 电脑难度
ui-recent = 最近的牌局
ui-step = 第几手
ui-step-back = 上一手
ui-step-on = 下一手
ui-chances = 你这一方的胜率变化
