## Three-card hands

hand-high-card = 单牌
hand-pair = 对子
hand-straight = 顺子
hand-flush = 同花
hand-straight-flush = 同花顺
hand-three-of-a-kind = 豹子
my-type = { $type }
my-type-beats = { $type } · 能赢 { $percent }% 的牌
upset-235 = 235 吃豹子！

## Showdown

showdown-pot = 底池 <b>{ $pot }</b>
showdown-ready = ✅ { $who }
showdown-deciding = ▫️ { $who }
showdown-prompt = 准备好就点<b>亮牌</b>，所有人的牌一起翻开。
tip-showdown = 想看自己的牌，点“我的牌”或去私聊。
button-show = 亮牌

## Zha Jin Hua

zjh-status = 底池 <b>{ $pot }</b> · 单注 <b>{ $stake }</b> · 第 { $round }/{ $cap } 轮
zjh-seat-blind = 🙈 { $who } · 闷牌 · 已下 { $paid }
zjh-seat-seen = 👀 { $who } · 已看牌 · 已下 { $paid }
zjh-seat-out = ✖️ <s>{ $who }</s> · 出局 · 已下 { $paid }
zjh-look = { $who } 看牌
zjh-fold = { $who } 弃牌
zjh-timeout = { $who } 超时出局
zjh-call = { $who } 跟注 { $paid }
zjh-call-blind = { $who } 闷跟 { $paid }
zjh-raise = { $who } 加注到 { $stake }，下 { $paid }
zjh-raise-blind = { $who } 闷加到 { $stake }
zjh-compare-won = { $who } 找 { $rival } 比牌，赢了
zjh-compare-lost = { $who } 找 { $rival } 比牌，输了
zjh-forced-blind = 前 { $rounds } 轮必闷，不能看牌。
zjh-rivals = ⚔️ 付 { $price } 分选一人比牌，输的出局。
zjh-blind = 闷牌中，看牌前下注只付一半。
tip-zjh = 看牌只有自己能看到，看过后下注加倍。也可以回复本消息：<code>跟注</code>、<code>加注5</code>
zjh-out-compared = ⚔️ 你和 { $rival } 比牌输了，本局出局。
zjh-out-timeout = ⏰ 你超时了，本局出局。
zjh-out-folded = 你已弃牌，本局出局。
zjh-capped = 已满 { $cap } 轮，剩下的玩家一起开牌。
zjh-pot = 底池共 { $pot } 分。
zjh-bonus = 喜钱：其他人各付 { $who } { $points } 分。
button-look = 看牌
button-looked = 👀 已看牌
button-call = 跟注 { $price }
button-raise = 加到 { $arg } · 付 { $price }
button-compare = ⚔️ 付 { $price } · 比牌 { $arg }
button-rival = ⚔️ { $who }
button-fold = 弃牌

## Dou Dizhu

landlord = 地主
peasant = 农民
ddz-bidding = 叫分中，叫得最高的当地主。
ddz-grabbing = 抢地主中，每抢一次翻一倍。
ddz-redealt = 无人叫地主，第 { $number } 次发牌（最多 3 次）。
ddz-forced-landlord = 连发三次都没人叫，由先叫的 { $who } 当地主。
ddz-status = 底牌 { $kitty } · 底分 { $base } · 倍数 <b>×{ $multiplier }</b>
ddz-seat-bidder = ▫️ { $who } · { $cards } 张
ddz-seat-landlord = 👑 { $who } · 地主 · 剩 { $cards } 张
ddz-seat-peasant = 🌾 { $who } · 农民 · 剩 { $cards } 张
climb-few-cards = {" "}⚠️
ddz-said-bid = { $who } 叫 { $bid } 分
ddz-said-no-bid = { $who } 不叫
ddz-said-claim = { $who } 叫地主
ddz-said-no-claim = { $who } 不叫
ddz-said-grab = { $who } 抢地主
ddz-said-no-grab = { $who } 不抢
climb-passed = { $who } 不要
climb-played = { $who } 出 <b>{ $play }</b> · { $kind }
climb-to-beat = 要压过 { $who } 的 <b>{ $play }</b>
climb-free-lead = 任意出牌。
climb-unseen = 记牌器：{ $ranks }
climb-cannot-beat = 没有能压过的牌，要不起。
ddz-typing-tip = 点按钮出牌，也可以输入 <code>/play 对3</code>、<code>/play 5到9</code>
tip-ddz = 点“我的牌”或去私聊出牌，也可以回复本消息：<code>2分</code>、<code>对3</code>、<code>不要</code>
climb-went-out = 已出完
ddz-factor-bid = 底分 { $bid }
ddz-factor-grabs = × { $times }（抢 { $count } 次）
ddz-factor-bombs = × { $times }（{ $count } 炸）
ddz-factor-spring = × 2（春天）
ddz-factor-anti-spring = × 2（反春）
ddz-landlord-won = 农民各付地主 <b>{ $each }</b> 分：{ $factors }。
ddz-lost = 地主付农民各 <b>{ $each }</b> 分：{ $factors }。
button-bid = { $bid } 分
button-no-bid = 不叫
button-claim = 叫地主
button-no-claim = 不叫
button-grab = 抢地主 ×2
button-no-grab = 不抢
button-pass = 不要
kind-single = 单张
kind-pair = 对子
kind-trio = 三张
kind-trio-single = 三带一
kind-trio-pair = 三带二
kind-straight = 顺子
kind-pair-run = 连对
kind-airplane = 飞机
kind-airplane-singles = 飞机带单
kind-airplane-pairs = 飞机带对
kind-four-singles = 四带二
kind-four-pairs = 四带两对
kind-bomb = 💣炸弹
kind-rocket = 🚀王炸
