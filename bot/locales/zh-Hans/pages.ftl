game-line = <b>{ $game }</b>：{ $about }
welcome-group =
    🃏 大家好！我来发牌：{ $games }。只记分，不赌钱。

    <i>如果 /deal 没反应，请发送 /deal@{ $bot }，或直接点按钮。</i>
welcome-private =
    🃏 你好！我来发牌：{ $games }。只记分，不赌钱。

    群里牌局的手牌也会发到这里。/help 查看全部功能。
button-computers = 🃏 和电脑玩
button-friends = 👥 和朋友玩
with-friends = 把牌桌链接发给朋友；或者把我拉进群，在群里发送 /deal。
help =
    <b>开局</b>
    /deal 开一桌，再发一次就发牌
    <code>/deal 斗地主</code> 指定玩法：{ EACH_GAME("typed", "、") }
    <code>/deal 斗地主 10</code> 连打十局 · /stop 提前结束
    /join 加入或排队 · /leave 离座
    /addbot 加电脑 · <code>/kick 3</code> 请走
    <code>/addbot 简单</code>、<code>普通</code>、<code>困难</code> 选难度
    /invite 邀请朋友，不用建群
    /table 重发牌桌 · /cancel 解散

    <b>人人同一副牌</b>
    /daily 打今天的三副牌；在群里是发榜单
    /challenge 让朋友打你刚才那手牌
    <code>/event 斗地主 20:00</code> 办一场比赛
    /notify 开桌时通知我

    <b>打牌</b>
    /hand 看自己的牌，别人看不到
    /hint 提示 · /auto 托管 · /autopass 要不起时自动过
    { EACH_GAME("help", "\u000A") }

    <b>提高</b>
    /learn 三分钟学会一种玩法
    /review 复盘，看看哪一手打错了
    /practice 重练错题 · /puzzle 残局

    <b>其他</b>
    /rules 规则 · /score 战绩 · /top 排行 · /settings 设置
    <code>/cut 好运</code> 切牌 · /verify 验牌
    /forget 删除我的记录

    群里命令没反应时，请带上我的名字：/deal@{ $bot }
rules-alone = 一个人和电脑玩不限时。

## Scores

score-title = 📊 <b>{ $name }</b>
score-line = { $label }  <b>{ $points }</b> · { $hands } 局 { $wins } 胜
score-bests = {"\u2003"}单局最高 { $best } · 连胜 { $streak }，最长 { $longest }
score-more = 详情见 /score
score-none = 你在这里还没打完过一局，用 /deal 开一桌吧。
top-title = 🏆 <b>排行榜</b>
top-note = 有电脑参加的牌局不计入排行，只记在 /score 里。
top-empty = 还没有牌局。
period-tonight = 今晚
period-week = 近7天
period-month = 近30天
period-all = 总榜
every-game = 全部游戏
top-none = 还没有排行。只有全是真人的群内牌局才计入排行。

## The fair deal, and privacy

verify-record =
    🔓 这是本局的发牌记录。其中的 commitment 应与发牌前的封条 🔒 一致；要核对其余内容，请在电脑上下载 fapai 源码，在其目录运行 <code>make verify</code> 并粘贴这条消息；已安装 fapai 的可直接运行 <code>fapai verify</code>。
    <pre>{ $record }</pre>
verify-sealed = 有没有诈，先保密一小时。本局{ $time }公开，到时点“验牌”或发送 <code>/verify { $id }</code>
forget-confirm = 这会永久删除你在所有聊天里的名字、ID 和积分。过去的牌局会保留，但不再记有你。点下方按钮，或发送 <code>/forget 确认</code>
forgotten = 已删除你的名字、ID 和积分。

## Settings

settings =
    ⚙️ <b>设置</b>
    语言、每步时限和各个玩法的规矩。点一条规矩即可切换；时限和规矩下一局起生效。
settings-game =
    ⚙️ <b>{ $game }</b>的规矩
    点一条即可切换，下一局起生效。
settings-saved = 已保存，下一局起生效。{ $value }
settings-language = 已保存。语言：{ $language }
settings-clock = 每步时限：{ $length }
rule-hints = 提示：{ $value ->
       *[on] 开
        [off] 关
    }

## The command menu

command-deal = 开桌或发牌：{ EACH_GAME("typed", "、") }
command-invite = 邀请朋友，不用建群
command-hand = 看我的牌（仅自己可见）
command-hint = 提示（仅自己可见）
command-play = 出牌，如 33344
command-rules = 游戏规则
command-score = 我的战绩
command-top = 本群排行榜
command-settings = 语言、时限和规矩
command-forget = 删除我的名字和积分
command-help = 全部命令

## What the host has barred

refused-blocked = 机器人的管理者已禁止你参加牌局。
refused-group-blocked = 机器人的管理者已停用本群。
refused-group-not-allowed = 这个机器人只在管理者允许的群里发牌。本群的 ID 是 { $detail }。
refused-game-not-offered = 管理者没有开放这个游戏，请另选一个。
closed-blocked = 机器人的管理者关闭了这一桌，不计分。
group-blocked = 管理者已停用本群，我要退群了。这里的牌桌都已关闭，不计分。
