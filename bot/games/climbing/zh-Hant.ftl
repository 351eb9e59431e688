which-play = ✨ 要當成哪一手出？
climb-few-cards = {" "}⚠️
climb-passed = { $who } 不要
climb-played = { $who } 出 <b>{ $play }</b> · { $kind }
climb-to-beat = 要大過 { $who } 的 <b>{ $play }</b>
climb-free-lead = 自由出牌。
climb-unseen = 記牌器：{ $ranks }
climb-cannot-beat = 手上沒有更大的牌，要不起。
climb-went-out = 已出完
climb-or-pass = { $duty ->
        [must] {""}
       *[other] ，或輸入「不要」
    }

kind-single = 單張
kind-pair = 對子
kind-straight = 順子
kind-pair-run = 連對
kind-airplane = 飛機
kind-bomb = 💣炸彈
folder-bomb = 炸彈
folder-airplane = 飛機
folder-pair-run = 連對
folder-more = 更多

needs-single = 更大的單張
needs-pair = 更大的對子
needs-straight = 更大的 { $size } 張順子
needs-pair-run = 更大的 { $size } 張連對
needs-airplane = 更大的 { $size } 張飛機
needs-other = 同牌型、同張數且更大的牌


button-pass = 不要

page-small-joker = 小
page-big-joker = 大
page-cards-left = 剩 { $cards } 張

refused-which-reading = 這幾張牌有好幾種出法，請說明，比如 <code>8899癩=888</code>
refused-no-such-reading = { $detail } 不能這樣當。
refused-must-lead = 輪到你先出，一定要出牌。
refused-not-held = 你手上沒有這些牌，少了：{ $detail }
refused-not-a-play = { $detail } 不是有效的牌型，用 /rules 查看牌型。
refused-too-low = 太小了，要大過 { $detail }。請出{ $needs }或炸彈{ climb-or-pass }。
refused-wrong-kind = 這手牌壓不過 { $detail }。請出{ $needs }或炸彈{ climb-or-pass }。
refused-unbeatable = { $detail } 最大，只能不要。
refused-needs-higher-bomb = 壓不過炸彈 { $detail }。請出更大的炸彈{ climb-or-pass }。
refused-sixes-need-play = 群組裡的 666 我會當成喝采。要出這手牌，請輸入 <code>/play 666</code>
refused-empty = 請在後面加上要出的牌，例如 <code>/play 33344</code>，或用 /hand 點選；不出請輸入「不要」。
refused-unreadable = 看不懂「{ $detail }」。出牌可以寫 33344、對3、大王；不出請輸入「不要」。
refused-ambiguous = 「{ $detail }」在各地指的牌不一樣。請直接輸入 A、10、小王或大王。
refused-doubtful = 不確定「{ $detail }」是哪幾張牌。請把每張都寫出來，例如 33344；不出請輸入「不要」。
refused-which-joker = 哪一張王？請輸入小王或大王。
refused-too-many = 一副牌裡沒有這麼多張：{ $detail }
refused-unreadable-with-wilds = 看不懂「{ $detail }」。出牌可以寫 33344、對3、大王，萬能牌寫 W；不出請輸入「不要」。
refusal-small-joker = 小王
refusal-big-joker = 大王
refused-other-cards = 選中的牌不是 { $detail }。

page-refused-empty = 請選牌
page-refused-not-a-play = 不成牌型
page-refused-which-reading = 這幾張牌有好幾種出法，請點「選擇出法」。
page-refused-too-low = 不夠大，壓 { $detail } 要{ $needs }
page-refused-wrong-kind = 壓 { $detail } 要{ $needs }
page-refused-needs-higher-bomb = 壓 { $detail } 要更大的炸彈

## For a move

why-goes-out = 出完了
why-clears-the-way = 沒人管得上，接著出 { $play } 就走完了
why-leaves-plays = 剩下的牌 { $count } 手能出完
why-blocks-last-card = { $who } 只剩一張，跟不了
why-feeds-partner = 隊友只剩 { $count } 張，可能順走
why-stops = 壓住只剩 { $count } 張的 { $who }
why-nothing-beats = 外面已經沒有牌管得上
why-only-a-bomb-beats = 只有炸彈管得上
why-wins-it-back = 留著 { $play } 收回來，那只有炸彈管得上
why-keeps-wilds = 留著百搭
why-cannot-beat = 你要不起
why-partner-is-winning = 這一輪隊友最大
why-keeps-bomb = 只能用炸彈管，先留著 { $play }
why-keeps-whole = 不用拆 { $play }
why-keeps-master = 留著 { $play }，那只有炸彈管得上
why-partner-may-answer = 隊友在後面，還有機會管
why-keeps-plays = 手裡的牌現在 { $count } 手能出完

## Against one

why-lets-through = 放過了只剩 { $count } 張的 { $who }
why-wastes-doubling = 直接走完，少打了炸彈
why-beats-partner = 壓了自己的隊友
why-feeds-rival = { $who } 只剩 { $count } 張，可能順走
why-breaks-up = 拆了 { $play }
why-spends-bomb = 用掉了炸彈
why-spends-wild = 用掉了百搭
why-spends-master = 用掉了只有炸彈管得上的大牌
