game-showdown = Showdown
typed-showdown = showdown
about-showdown = Three cards, best hand wins
help-showdown = { game-showdown }: /show
tip-showdown = <i>To see your hand, tap My cards or open the DM.</i>

showdown-pot = Pot <b>{ $pot }</b>
showdown-ready = ✅ { $who }
showdown-deciding = ▫️ { $who }
showdown-prompt = Tap <b>Show</b> when you're ready. All hands turn over together.

button-show = Show

page-ready = Ready

refused-already-shown = You're ready. The others aren't yet.

# Each house rule is a variable here, so the text is always the game as this table plays it.
rules-showdown =
    🃏 <b>Showdown</b> (比大小) · 2-17 players

    Everyone antes 1 point and gets three cards. Tap Show when you're ready. Once all have, or after { $clock }, the best hand takes the pot. Equal hands split it.

    { three-card-ranks }
