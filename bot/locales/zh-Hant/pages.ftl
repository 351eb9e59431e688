game-line = <b>{ $game }</b>：{ $about }
welcome-group =
    🃏 大家好！我來發牌：{ $games }。只記分，不賭錢。

    <i>如果 /deal 沒反應，請傳送 /deal@{ $bot }，或直接點按鈕。</i>
welcome-private =
    🃏 你好！我來發牌：{ $games }。只記分，不賭錢。

    群裡牌局的手牌也會發到這裡。/help 查看全部功能。
button-computers = 🃏 和電腦玩
button-friends = 👥 和朋友玩
with-friends = 把牌桌連結發給朋友；或者把我拉進群，在群裡傳送 /deal。
help =
    <b>開局</b>
    /deal 開桌，再傳一次就發牌
    <code>/deal 鬥地主</code> 指定玩法：{ EACH_GAME("typed", "、") }
    <code>/deal 鬥地主 10</code> 連打十局 · /stop 提前結束
    /join 加入或排隊 · /leave 離座
    /addbot 加電腦 · <code>/kick 3</code> 請走
    <code>/addbot 簡單</code>、<code>普通</code>、<code>困難</code> 選難度
    /invite 邀請朋友，不用建群組
    /table 重新顯示牌桌 · /cancel 解散

    <b>人人同一副牌</b>
    /daily 打今天的三副牌；在群組裡是發榜單
    /challenge 讓朋友打你剛才那手牌
    <code>/event 鬥地主 20:00</code> 辦一場比賽
    /notify 開桌時通知我

    <b>打牌</b>
    /hand 看自己的牌，別人看不到
    /hint 提示 · /auto 託管 · /autopass 要不起時自動過
    { EACH_GAME("help", "\u000A") }

    <b>進步</b>
    /learn 三分鐘學會一種玩法
    /review 復盤，看看哪一手打錯了
    /practice 重練錯題 · /puzzle 殘局

    <b>其他</b>
    /rules 規則 · /score 戰績 · /top 排行 · /settings 設定
    <code>/cut 好運</code> 切牌 · /verify 驗牌
    /forget 刪除我的紀錄

    指令在群組裡沒反應時，請加上我的名字：/deal@{ $bot }
rules-alone = 一個人跟電腦玩不限時。

## Scores

score-title = 📊 <b>{ $name }</b>
score-line = { $label }  <b>{ $points }</b> · { $hands } 局 { $wins } 勝
score-bests = {"\u2003"}單局最高 { $best } · 連勝 { $streak }，最長 { $longest }
score-more = 詳情見 /score
score-none = 你還沒在這裡打完任何一局，用 /deal 開一桌吧。
top-title = 🏆 <b>排行榜</b>
top-note = 有電腦參加的牌局不列入排行榜，只記在 /score 裡。
top-empty = 還沒有牌局。
period-tonight = 今晚
period-week = 近7天
period-month = 近30天
period-all = 總榜
every-game = 全部遊戲
top-none = 還沒有排名。只有全是真人的群組牌局才會列入排行榜。

## The fair deal, and privacy

verify-record =
    🔓 這是本局的發牌紀錄。其中的 commitment 應與發牌前的封條 🔒 一致；要核對其餘內容，請在電腦上下載 fapai 原始碼，在其目錄執行 <code>make verify</code> 並貼上這則訊息；已安裝 fapai 的可直接執行 <code>fapai verify</code>。
    <pre>{ $record }</pre>
verify-sealed = 有沒有人虛張聲勢，先保密一小時。本局{ $time }公開，到時按「驗牌」或傳送 <code>/verify { $id }</code>
forget-confirm = 這會永久刪除你在所有對話中的名字、ID 和積分。過去的牌局會保留，但不再顯示是你。請按下方按鈕，或傳送 <code>/forget 確認</code>
forgotten = 已刪除你的名字、ID 和積分。

## Settings

settings =
    ⚙️ <b>設定</b>
    語言、每回合時限和各種玩法的規則。按一下規則就能切換；時限和規則從下一局開始生效。
settings-game =
    ⚙️ <b>{ $game }</b>的規則
    按一下就能切換，從下一局開始生效。
settings-saved = 已儲存，從下一局開始生效。{ $value }
settings-language = 已儲存。語言：{ $language }
settings-clock = 每回合時限：{ $length }
rule-hints = 提示：{ $value ->
       *[on] 開
        [off] 關
    }

## The command menu

command-deal = 開桌或發牌：{ EACH_GAME("typed", "、") }
command-invite = 邀請朋友，不用建群組
command-hand = 看我的牌（只有自己看得到）
command-hint = 提示（只有自己看得到）
command-play = 出牌，如 33344
command-rules = 遊戲規則
command-score = 我的戰績
command-top = 群組排行榜
command-settings = 語言、時限和規則
command-forget = 刪除我的名字和積分
command-help = 所有指令

## What the host has barred

refused-blocked = 機器人的管理者已禁止你參加牌局。
refused-group-blocked = 機器人的管理者已停用本群。
refused-group-not-allowed = 這個機器人只在管理者允許的群裡發牌。本群的 ID 是 { $detail }。
refused-game-not-offered = 管理者沒有開放這個遊戲，請另選一個。
closed-blocked = 機器人的管理者關閉了這一桌，不計分。
group-blocked = 管理者已停用本群，我要退群了。這裡的牌桌都已關閉，不計分。
