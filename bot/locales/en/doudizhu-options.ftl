## 加倍 and 明牌

rule-doubling = Doubling: { $value } (Dou Dizhu)
rule-reveal = Open hand: { $value } (Dou Dizhu)
ddz-doubling = Double? Nobody sees a choice until all have chosen. Still to say: { $who }
ddz-my-double = You chose ×{ $times }.
ddz-doubles = Doubles: { $doubles }
ddz-doubled = The stake is <b>{ $each }</b> ({ $factors }). For each peasant, it is multiplied by their own double and the landlord's.
ddz-revealed = { $who } laid their hand open, which doubles the stake
ddz-open-hand = Landlord's hand: { $cards }
ddz-factor-reveal = × 2 for an open hand
button-double1 = No double
button-double2 = Double ×2
button-double4 = Super ×4
button-reveal = Reveal ×2
ui-open-hand = Open hand
page-doubling = Double? All choices are shown together.
page-has-chosen = Has chosen
refused-still-doubling = First all three say whether they double: /double 2, /double 4 or /pass.
page-refused-still-doubling = First all three say whether they double.
refused-no-doubling = Doubling is off at this table. An admin can turn it on in /settings.
refused-doubling-over = You have already chosen whether to double.
refused-bad-double = You can double by 2 or by 4, or /pass.
refused-no-revealing = Open hands are off at this table. An admin can turn them on in /settings.
refused-cannot-reveal = Only the landlord can lay their hand open, once, before leading.

## 癞子

game-laizi = Laizi
about-laizi = Dou Dizhu with four wild cards
ddz-wild = ✨ <b>{ $rank }</b> is wild
page-wild = Wild
bomb-soft = 💣 Soft bomb
bomb-hard = 💣 Hard bomb
bomb-four-wilds = 💣 Four wilds
which-play = ✨ Which play do you mean?
refused-which-reading = Those cards can be read in several ways. Say which, like <code>8899W=888</code>
refused-no-such-reading = { $detail } can't be read that way.
ui-wild = Wild
page-wild-ddz = W
ui-choose = Choose a play…
rules-laizi = ✨ <b>Laizi</b> (癞子). After the bidding one rank is drawn. Its four cards are wild: each stands for any rank but a joker. With no other card they keep their own rank. Type a wild as W or as its own rank; if your cards can be read in several ways, I ask which.
    Bombs, rising: soft (with wilds, ×2), hard (none, ×4), four wilds (×4), the rocket (×4).
