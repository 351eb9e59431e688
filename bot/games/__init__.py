"""How each game is shown, in words, in the chat and on the page. Front ends name no game."""
