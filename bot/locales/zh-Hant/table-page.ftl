## In the chat

button-page = 🎴 開啟牌桌
page-offer = 按下面的按鈕開啟牌桌。
page-not-served = 牌桌頁面已關閉，仍可在聊天裡玩：/hand 看手牌，/deal 開桌。

## At the table

page-hint = 提示：{ $move }
page-auto = 託管中，電腦替你打。
page-out-of-time = ⏰ 你逾時了。
page-watching = 觀戰中
page-leave-queue = 退出排隊
page-may-deal = 人齊了就按「發牌」。
page-too-few = 等人中，也可以加個電腦。
page-next-hand = 下一局
page-hands = { $hands } 局
page-unseat = 請 { $who } 離座
page-table-over = 那一桌已經散了。

## At home

page-your-turn = 輪到你了
page-in-play = 進行中
page-waiting = 等人中
page-record = { $hands } 局 { $wins } 勝 · 最長 { $streak } 連勝

## Refusals of the page's own

refused-bad-frame = 看不懂這個請求，請檢查其中的「{ $detail }」。
refused-moved-on = 牌局已經往下走了，這一步沒有算。
refused-join-in-group = Telegram 沒告訴我你是否在這個群組裡，請到群組裡按「加入」。
refused-not-invited = 可以觀戰；要入座，請找桌上的玩家要邀請連結。
refused-reacts-too-fast = 傳得太快了，過幾秒再傳。

## In place of the chat's refusals, which name commands or would not fit the Play button

page-refused-not-in-group = 只有這個群組的成員才能入座，你可以觀戰。
page-refused-join-in-group = 你在旁觀。想玩的話，請到群組裡按「加入」。
page-refused-table-gone = 那一局已經結束了。
page-refused-mid-hand = 你還有一局人機對局沒打完。先打完，或在那一桌的選單裡作廢。
page-refused-seated-elsewhere = 你已經坐在這個群組的另一桌了。
page-refused-too-many-tables = 這個群組已經開了 { $detail } 桌。
page-refused-already-dealt = 已經發牌了。
page-refused-already-queued = 你已經在排隊了。
page-refused-queue-full = 排隊最多 { $detail } 人，已經滿了。
page-refused-bad-seat = 對方已經不在桌上了。
page-refused-seats-held = 座位正留給剛才的玩家。
page-refused-link-expired = 邀請已失效，請再要一個。
page-refused-too-few-seats = 這個玩法要 { $detail } 個人。
page-refused-no-such-move = 這個玩法裡沒有這一步。
page-refused-not-your-turn = 還沒輪到你

## The script's own. These are sent to the page as they stand, so they take no variables.

ui-connecting = 正在連線…
ui-offline = 連線斷了，正在重連…
ui-not-signed = 請在 Telegram 裡從機器人開啟這個頁面。
ui-expired = 這個頁面已超過一天，無法驗證你的身分。在聊天裡也能接著玩。
ui-replaced = 你開啟的牌桌頁面太多了。
ui-too-fast = 操作太快了。
ui-blocked = { refused-blocked }
ui-reconnect = 在這裡繼續
ui-my-tables = 我的牌桌
ui-computers = 🃏 和電腦玩
ui-about-computers = 馬上開一局，可以看提示
ui-record = 我的戰績
ui-for-points = 只記分，不玩錢
ui-home = 首頁
ui-menu = 選單
ui-close = 關閉
ui-rules = { button-rules }
ui-hint = { button-hint }
ui-share = { button-share }
ui-my-cards = { button-hand }
ui-play = 出牌
ui-pick = { page-refused-empty }
ui-your-turn = { page-your-turn }
ui-to-play = 操作中
ui-counter = 記牌器
ui-kitty = 底牌
ui-pot = 底池
ui-paid = 已下
ui-cards-left = 剩餘張數
ui-total = 總分
ui-total-mark = 總
ui-auto = 託管
ui-empty-seat = 空位
ui-seal = 封條
ui-you-win = 你贏了！
ui-face-down = 未翻開的牌
ui-spades = 黑桃
ui-hearts = 紅桃
ui-clubs = 梅花
ui-diamonds = 方塊
ui-small-joker = 小王
ui-big-joker = 大王
ui-small-joker-face = 小王
ui-big-joker-face = 大王
ui-partner = 隊友
ui-group = 理成一列
ui-ungroup = 恢復
ui-sets = 同花順
ui-wild = 百搭
ui-choose = 選擇出法…
ui-arrange = 一鍵理牌
ui-by-rank = 恢復
ui-sound = 聲音
ui-react = 表情
ui-mute = 隱藏別人的表情
ui-to-chat = 前往聊天
ui-to-group = 回到群組
ui-received = 收到的牌
ui-chart = 每局之後各人的總分
ui-copy = 複製
ui-copied = 已複製
ui-seal-about = 發牌前先存一份，打完用 /verify 可以證明牌沒被換過。
ui-this-hand = 本局
