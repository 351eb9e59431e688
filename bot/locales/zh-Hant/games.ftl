## Three-card hands

hand-high-card = 單牌
hand-pair = 對子
hand-straight = 順子
hand-flush = 同花
hand-straight-flush = 同花順
hand-three-of-a-kind = 豹子
my-type = { $type }
my-type-beats = { $type } · 贏過 { $percent }% 的牌
upset-235 = 235 吃豹子！

## Showdown

showdown-pot = 底池 <b>{ $pot }</b>
showdown-ready = ✅ { $who }
showdown-deciding = ▫️ { $who }
showdown-prompt = 準備好就按<b>亮牌</b>，所有人的牌一起翻開。
tip-showdown = 想看自己的牌，按「我的牌」或前往私訊。
button-show = 亮牌

## Zha Jin Hua

zjh-status = 底池 <b>{ $pot }</b> · 單注 <b>{ $stake }</b> · 第 { $round }/{ $cap } 輪
zjh-seat-blind = 🙈 { $who } · 悶牌 · 已下 { $paid }
zjh-seat-seen = 👀 { $who } · 已看牌 · 已下 { $paid }
zjh-seat-out = ✖️ <s>{ $who }</s> · 出局 · 已下 { $paid }
zjh-look = { $who } 看牌
zjh-fold = { $who } 棄牌
zjh-timeout = { $who } 逾時出局
zjh-call = { $who } 跟注 { $paid }
zjh-call-blind = { $who } 悶跟 { $paid }
zjh-raise = { $who } 加注到 { $stake }，下 { $paid }
zjh-raise-blind = { $who } 悶加到 { $stake }
zjh-compare-won = { $who } 找 { $rival } 比牌，贏了
zjh-compare-lost = { $who } 找 { $rival } 比牌，輸了
zjh-forced-blind = 前 { $rounds } 輪必須悶牌，不能看牌。
zjh-rivals = ⚔️ 付 { $price } 分選一人比牌，輸的出局。
zjh-blind = 悶牌中，看牌前下注只付一半。
tip-zjh = 看牌只有自己看得到，看過之後下注加倍。也可以回覆這則訊息：<code>跟注</code>、<code>加注5</code>
zjh-out-compared = ⚔️ 你和 { $rival } 比牌輸了，這局出局。
zjh-out-timeout = ⏰ 你逾時了，這局出局。
zjh-out-folded = 你已棄牌，這局出局。
zjh-capped = 已滿 { $cap } 輪，剩下的玩家一起開牌。
zjh-pot = 底池共 { $pot } 分。
zjh-bonus = 喜錢：其他人各付 { $who } { $points } 分。
button-look = 看牌
button-looked = 👀 已看牌
button-call = 跟注 { $price }
button-raise = 加到 { $arg } · 付 { $price }
button-compare = ⚔️ 付 { $price } · 比牌 { $arg }
button-rival = ⚔️ { $who }
button-fold = 棄牌

## Dou Dizhu

landlord = 地主
peasant = 農民
ddz-bidding = 叫分中，叫得最高的人當地主。
ddz-grabbing = 搶地主中，每搶一次就加倍。
ddz-redealt = 沒人叫地主，第 { $number } 次發牌（最多 3 次）。
ddz-forced-landlord = 連發三次都沒人叫，由先叫的 { $who } 當地主。
ddz-status = 底牌 { $kitty } · 底分 { $base } · 倍數 <b>×{ $multiplier }</b>
ddz-seat-bidder = ▫️ { $who } · { $cards } 張
ddz-seat-landlord = 👑 { $who } · 地主 · 剩 { $cards } 張
ddz-seat-peasant = 🌾 { $who } · 農民 · 剩 { $cards } 張
climb-few-cards = {" "}⚠️
ddz-said-bid = { $who } 叫 { $bid } 分
ddz-said-no-bid = { $who } 不叫
ddz-said-claim = { $who } 叫地主
ddz-said-no-claim = { $who } 不叫
ddz-said-grab = { $who } 搶地主
ddz-said-no-grab = { $who } 不搶
climb-passed = { $who } 不要
climb-played = { $who } 出 <b>{ $play }</b> · { $kind }
climb-to-beat = 要大過 { $who } 的 <b>{ $play }</b>
climb-free-lead = 自由出牌。
climb-unseen = 記牌器：{ $ranks }
climb-cannot-beat = 手上沒有更大的牌，要不起。
ddz-typing-tip = 按下方按鈕出牌，也可以輸入 <code>/play 對3</code>、<code>/play 5到9</code>
tip-ddz = 按「我的牌」或到私訊出牌，也可以回覆這則訊息：<code>2分</code>、<code>對3</code>、<code>不要</code>
climb-went-out = 已出完
ddz-factor-bid = 底分 { $bid }
ddz-factor-grabs = × { $times }（搶 { $count } 次）
ddz-factor-bombs = × { $times }（{ $count } 炸）
ddz-factor-spring = × 2（春天）
ddz-factor-anti-spring = × 2（反春）
ddz-landlord-won = 每位農民付地主 <b>{ $each }</b> 分：{ $factors }。
ddz-lost = 地主付每位農民 <b>{ $each }</b> 分：{ $factors }。
button-bid = { $bid } 分
button-no-bid = 不叫
button-claim = 叫地主
button-no-claim = 不叫
button-grab = 搶地主 ×2
button-no-grab = 不搶
button-pass = 不要
kind-single = 單張
kind-pair = 對子
kind-trio = 三張
kind-trio-single = 三帶一
kind-trio-pair = 三帶二
kind-straight = 順子
kind-pair-run = 連對
kind-airplane = 飛機
kind-airplane-singles = 飛機帶單
kind-airplane-pairs = 飛機帶對
kind-four-singles = 四帶二
kind-four-pairs = 四帶兩對
kind-bomb = 💣炸彈
kind-rocket = 🚀王炸
