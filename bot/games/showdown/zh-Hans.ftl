game-showdown = 比大小
typed-showdown = { game-showdown }
about-showdown = 三张牌，一把定输赢
help-showdown = { game-showdown }：/show 亮牌
tip-showdown = 想看自己的牌，点“我的牌”或去私聊。

showdown-pot = 底池 <b>{ $pot }</b>
showdown-ready = ✅ { $who }
showdown-deciding = ▫️ { $who }
showdown-prompt = 准备好就点<b>亮牌</b>，所有人的牌一起翻开。

button-show = 亮牌

page-ready = 已亮牌

refused-already-shown = 你已经亮牌了，等等其他人。

# Each house rule is a variable here, so the text is always the game as this table plays it.
rules-showdown =
    🃏 <b>比大小</b> · 2-17 人

    每人下 1 分底注，发三张牌。准备好就点亮牌；全部亮牌或 { $clock }后一起翻开，最大的赢走底池，一样大则平分。

    { three-card-ranks }
