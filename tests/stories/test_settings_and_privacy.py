import re
import sqlite3
import threading

from bot.chat.pictures import render
from core.record import check_record
from tests.stage import cards_in, labels


async def test_a_group_speaks_its_first_dealers_language_and_each_dm_its_own(stage):
    li = stage.newcomer("李", language="zh-hans")
    chen = stage.newcomer("陳", language="zh-hant-tw")
    await stage.deal("zjh", [li, chen, stage.ann])
    assert "闷牌" in stage.table().text
    assert "弃牌" in labels(stage.panel(li))
    assert "棄牌" in labels(stage.panel(chen))
    assert "Fold" in labels(stage.panel(stage.ann))
    assert "今日牌局：人人同一副牌" in [
        c.description for c in stage.sandbox.menu(stage.ann, stage.group)
    ]
    await stage.dm(chen, "/start")
    assert "解一道殘局" in [c.description for c in stage.sandbox.menu(chen, chen.dm)]


async def test_both_languages_can_be_changed(stage):
    await stage.dm(stage.bo, "/settings")
    await stage.tap(stage.bo, stage.last(stage.bo.dm), "繁體中文")
    await stage.say(stage.ann, "/settings")
    await stage.tap(stage.ann, stage.last(), "简体中文")
    assert "✓ 简体中文" in labels(stage.last())
    await stage.deal("zjh")
    assert "弃牌" in labels(stage.table())
    assert "棄牌" in labels(stage.panel(stage.bo))


async def test_only_admins_change_settings(stage):
    await stage.say(stage.bo, "/settings")
    assert "Only an admin" in stage.last().text
    await stage.say(stage.ann, "/settings")
    assert "Only an admin" in (await stage.tap(stage.bo, stage.last(), "Hints")).text
    assert "Hints: on" in labels(stage.last())


async def test_changes_apply_from_the_next_hand_and_are_shown(stage):
    await stage.deal("zjh")
    await stage.choose("blind_rounds=2", "clock=20", "straight_over_flush=on")
    await stage.say(stage.ann, "/look")
    assert len(stage.cards(stage.ann)) == 3
    await stage.say(stage.ann, "/rules")
    assert "Flush · Straight ·" in stage.last().text
    await stage.say(stage.ann, "/cancel")

    await stage.say(stage.ann, "/rules")
    assert "Straight · Flush" in stage.last().text
    await stage.say(stage.ann, "/deal")
    await stage.choose("bonus=on")
    assert re.search("Blind rounds: 2.*bonus: on", stage.table().text, re.DOTALL)
    await stage.say(stage.bo, "/join")
    await stage.say(stage.bo, "/deal")
    assert "no looking" in (await stage.tap(stage.ann, stage.table(), "Look")).text
    await stage.wait(20)
    assert stage.is_over()


async def test_the_record_bears_out_the_commitment_the_cuts_and_the_cards(stage):
    await stage.say(stage.ann, "/deal")
    commitment = re.search("[0-9a-f]{64}", stage.table().text)[0]
    await stage.say(stage.bo, "/join")
    await stage.say(stage.cy, "/cut  <好运>  来 ")
    assert "<好运> 来" in stage.table().text
    await stage.say(stage.cy, "/cut " + "x" * 33)
    assert "32 characters" in stage.last().text
    await stage.say(stage.bo, "/deal")
    await stage.say(stage.cy, "/cut late")
    await stage.say(stage.cy, "/verify")
    assert "no such finished hand" in stage.last().text
    await stage.wait(45)
    await stage.tap(stage.cy, stage.table(), "Verify")
    record = check_record(stage.ephemeral(stage.cy).text)
    assert (record["commitment"], record["cuts"]) == (commitment, ["<好运> 来"])
    for hand, user in zip(record["hands"], (stage.ann, stage.bo), strict=True):
        assert set(cards_in(hand)) == set(stage.cards(user))


async def test_a_cut_counts_only_once_the_commitment_is_out(stage):
    stage.sandbox.mute_bot(stage.group)
    await stage.say(stage.ann, "/deal")
    await stage.dm(stage.ann, "/cut early")
    assert "Wait for the table" in stage.last(stage.ann.dm).text


async def test_a_bluff_stays_secret_for_an_hour(stage):
    await stage.deal("zjh", [stage.ann, stage.bo])
    await stage.say(stage.ann, "/fold")
    await stage.restart(down_for=3599)
    await stage.say(stage.ann, "/verify")
    command = re.search(r"/verify \w+", stage.last().text)[0]
    assert stage.public_cards() == set()
    await stage.wait(1)
    await stage.dm(stage.cy, command)
    assert "no such finished hand" in stage.last(stage.cy.dm).text
    await stage.say(stage.ann, command)
    assert len(stage.public_cards()) == 6


async def test_or_for_ever_by_house_rule(stage):
    await stage.choose("open_deal=off")
    await stage.deal("zjh", [stage.ann, stage.bo])
    await stage.say(stage.ann, "/fold")
    await stage.restart(down_for=10**6)
    await stage.say(stage.ann, "/verify")
    assert "never opened" in stage.last().text


async def test_forget_erases_a_name_and_an_id_after_a_confirmation(stage, database_file):
    zed = stage.newcomer("Zebedee", username="zebedee_z")
    await stage.dm(zed, "/deal")
    await stage.dm(zed, "/show")
    await stage.deal("showdown", [stage.ann, zed])
    await stage.say(zed, "/forget")
    assert "still at a table" in stage.last().text
    await stage.wait(45)
    await stage.say(zed, "/forget")
    question = stage.last()
    assert "someone else" in (await stage.tap(stage.ann, question, "Yes")).text
    await stage.say(stage.ann, "/top")
    assert "Zebedee" in stage.last().text

    assert "erased" in (await stage.tap(zed, question, "Yes")).text
    await stage.say(stage.ann, "/top")
    assert "Zebedee" not in stage.last().text
    with sqlite3.connect(database_file) as db:
        everything = "\n".join(db.iterdump())
        assert db.execute("SELECT count(*) FROM hands").fetchone() == (2,)
    assert "zebedee" not in everything.lower()
    assert str(zed.id) not in everything


async def test_forget_leaves_no_name_in_an_old_reminder(stage, database_file):
    zed = stage.newcomer("Zebedee", started=False)
    await stage.deal("showdown", [stage.ann, zed])
    await stage.wait(45)
    assert any(m.text.startswith("⏰ 2·Zebedee") for m in stage.group.history)
    assert not any(m.text.startswith("⏰") for m in stage.said())
    await stage.say(zed, "/forget yes")
    with sqlite3.connect(database_file) as db:
        assert "Zebedee" not in "".join(db.iterdump())


async def test_a_picture_that_repeats_is_sent_by_file_id(stage):
    await stage.deal("zjh")
    sent = len(stage.sandbox.calls)
    await stage.say(stage.on_turn(), "/call")
    photos = [call for call in stage.sandbox.calls[sent:] if call.method == "sendPhoto"]
    assert [bool(call.text("photo")) for call in photos] == [True]


async def test_pictures_are_drawn_off_the_event_loop(stage, monkeypatch):
    threads = []

    def watched(rows):
        threads.append(threading.current_thread())
        return render(rows)

    monkeypatch.setattr("bot.chat.delivery.photos.render", watched)
    await stage.deal("showdown")
    assert len(threads) == 3
    assert threading.current_thread() not in threads
