from bot.sandbox import Fault
from tests.stage import cards_in, labels

PLACEHOLDER = "⏳ One moment. If nothing appears here, ask again."


async def test_a_whole_hand_with_no_dm_at_all(stage):
    players = [stage.newcomer(name, started=False) for name in ("Dee", "Eli", "Fay")]
    await stage.deal("ddz", players)
    await stage.tap(players[0], stage.table(), "My cards")
    for user in players[1:]:
        await stage.say(user, "/hand")
    hands = [cards_in(stage.ephemeral(user).text.partition("Your cards")[2]) for user in players]
    assert len({card for hand in hands for card in hand}) == 51
    assert stage.public_cards() == set()
    while not stage.is_over():
        panel = stage.ephemeral(user := stage.on_turn())
        await stage.tap(user, panel, "Hint")
        await stage.tap(user, stage.ephemeral(user), "💡")
    assert all(user.dm.messages == [] for user in players)
    assert len([m for m in stage.group.messages if m.from_bot and m.receiver]) == 3


async def test_only_a_placeholder_is_sent_until_the_server_proves_it_private(stage):
    await stage.deal("showdown")
    await stage.say(stage.ann, "/hand")
    sends = [c for c in stage.sandbox.calls if "ephemeral_message_parameters" in c.fields]
    assert [call.text("text") for call in sends] == [PLACEHOLDER]
    assert cards_in(stage.ephemeral(stage.ann).text) == stage.cards(stage.ann)


async def test_a_server_that_posts_it_publicly_is_never_given_a_card(stage):
    await stage.deal("showdown")
    stage.sandbox.version = "10.0"
    first = await stage.tap(stage.ann, stage.table(), "My cards")
    second = await stage.tap(stage.ann, stage.table(), "My cards")
    assert cards_in(first.text) == cards_in(second.text) == stage.cards(stage.ann)
    assert second.alert
    assert not any(call.method == "editEphemeralMessageText" for call in stage.sandbox.calls)
    assert stage.public_cards() == set()
    assert stage.said() == [stage.table()]


async def test_the_host_can_switch_it_off(unstarted):
    stage = unstarted
    await stage.start(ephemeral=False)
    await stage.deal("showdown")
    assert (await stage.tap(stage.ann, stage.table(), "My cards")).alert
    assert not any(c.ephemeral for c in stage.sandbox.menu(stage.ann, stage.group))
    assert not any(message.receiver for message in stage.group.history)


async def test_a_refusal_goes_the_same_way_or_else_by_dm(stage):
    await stage.deal("ddz")
    await stage.say(user := stage.on_turn(), "/play 33")
    assert "bidding isn't over" in stage.ephemeral(user).text
    late = Fault(status=400, description="Bad Request: REPLY_TO_INVALID")
    stage.sandbox.fault = lambda call: late if call.text("text") == PLACEHOLDER else None
    await stage.say(user, "/play 3?")
    assert "can't read" in stage.last(user.dm).text


async def test_with_no_private_route_the_answer_waits_behind_a_button(stage):
    dee = stage.newcomer(started=False)
    await stage.deal("ddz", [stage.ann, stage.bo, dee])
    await stage.say(dee, "/play 3?", ephemeral=False)
    reply = stage.last()
    assert labels(reply) == ["Show me"]
    assert "?" not in reply.text
    await stage.say(stage.bo, "/play 4!", ephemeral=False)
    assert "someone else" in (await stage.tap(stage.bo, reply, "Show me")).text
    assert "can't read “?”" in (await stage.tap(dee, reply, "Show me")).text


async def test_my_cards_shows_a_bystander_nothing(stage):
    await stage.deal("showdown", [stage.ann, stage.bo])
    assert "not at this table" in (await stage.tap(stage.cy, stage.table(), "My cards")).text
    assert not any(message.receiver for message in stage.group.history)


async def test_a_placeholder_that_went_to_someone_else_is_never_filled(stage):
    await stage.deal("showdown")
    stage.group.bot_status = "administrator"  # which may address anyone

    def misdirect(call):
        if "ephemeral_message_parameters" in call.fields:
            call.fields["ephemeral_message_parameters"] = f'{{"receiver_user_id": {stage.bo.id}}}'

    stage.sandbox.fault = misdirect
    await stage.tap(stage.ann, stage.table(), "My cards")
    assert [m.text for m in stage.group.history if m.receiver == stage.bo.id] == [PLACEHOLDER]
    assert not any(message.receiver for message in stage.group.messages)
    assert not any(call.method == "editEphemeralMessageText" for call in stage.sandbox.calls)


async def test_a_failed_probe_does_not_switch_the_feature_off(unstarted):
    stage = unstarted
    stage.sandbox.fault = lambda c: Fault(status=502) if c.method.startswith("deleteEph") else None
    await stage.start()
    await stage.deal("showdown")
    await stage.tap(stage.ann, stage.table(), "My cards")
    assert cards_in(stage.ephemeral(stage.ann).text) == stage.cards(stage.ann)


async def test_in_a_busy_group_a_refusal_goes_by_dm_at_once(unstarted):
    stage = unstarted
    await stage.start(pacing=True)
    await stage.knows_that_ephemeral_counts()
    await stage.deal("ddz")
    for number in range(8):
        await stage.say(stage.cy, f"/deal x{number}")
        await stage.wait(1)
    await stage.say(stage.ann, "/play 3?")
    assert "can't read" in stage.last(stage.ann.dm).text
