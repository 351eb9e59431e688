game-showdown = 比大小
typed-showdown = { game-showdown }
about-showdown = 三張牌，一把定輸贏
help-showdown = { game-showdown }：/show 亮牌
tip-showdown = 想看自己的牌，按「我的牌」或前往私訊。

showdown-pot = 底池 <b>{ $pot }</b>
showdown-ready = ✅ { $who }
showdown-deciding = ▫️ { $who }
showdown-prompt = 準備好就按<b>亮牌</b>，所有人的牌一起翻開。

button-show = 亮牌

page-ready = 已亮牌

refused-already-shown = 你已經亮牌了，請等其他人。

# Each house rule is a variable here, so the text is always the game as this table plays it.
rules-showdown =
    🃏 <b>比大小</b> · 2-17 人

    每人下 1 分底注，發三張牌。準備好就按「亮牌」；全部亮牌或 { $clock }後一起翻開，最大的贏走底池，一樣大則平分。

    { three-card-ranks }
