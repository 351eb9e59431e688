from concurrent.futures import ThreadPoolExecutor
from io import BytesIO

import pytest
from PIL import Image, ImageChops, ImageColor, ImageDraw

from bot.chat.pictures import Chart, Row, faces, render
from bot.chat.pictures.chart import COLOURS, draw
from bot.chat.pictures.layout import WIDTH, lay_out
from core.cards import Card, Suit

DECK = (*(Card(rank, suit) for rank in range(2, 15) for suit in Suit), Card(16), Card(17))


def results(seats, winner=0):
    return tuple(Row(DECK[3 * s : 3 * s + 3], str(s + 1), s == winner) for s in range(seats))


SHAPES = [
    *((Row(DECK[-count:]),) for count in range(1, 21)),
    *(results(seats) for seats in range(2, 18)),
    *((Row(DECK[:n], "1"), Row((), "2", True), Row(DECK[-17:], "3")) for n in (1, 12, 13, 20)),
    (Row((None,) * 3),),
    (Row((None,) * 20),),
    (Row(()),),
]


def test_every_shape_is_a_photo_that_fits_a_phone():
    for rows in SHAPES:
        photo = Image.open(BytesIO(render(rows)))
        assert photo.format == "JPEG"
        assert photo.height <= photo.width * (0.45 if len(rows) == 1 else 1.2)


def test_every_card_is_on_the_table_in_order_with_its_index_uncovered():
    for rows in SHAPES:
        layout = lay_out(rows)
        width, height = faces.card_size(layout.card_width)
        assert [tuple(spot.card for spot in c.spots) for c in layout.cells] == [
            row.cards for row in rows
        ]
        spots = [spot for cell in layout.cells for spot in cell.spots]
        for place, spot in enumerate(spots):
            assert 0 <= spot.x <= WIDTH - width and 0 <= spot.y <= layout.height - height
            for later in spots[place + 1 :]:
                beside = not -width < later.x - spot.x < 0.42 * width
                below = not -height < later.y - spot.y < 0.65 * height
                assert beside or below


def test_a_long_hand_is_not_split_through_a_pair():
    spots = lay_out((Row(DECK[:20]),)).cells[0].spots
    assert len({(spot.card.rank, spot.y) for spot in spots}) == 5


@pytest.mark.parametrize("width", [76, 176])
def test_the_corner_alone_tells_all_54_cards_and_the_back_apart(width):
    corner = (0, 0, round(0.42 * width), round(0.9 * width))
    assert len({faces.sprite(card, width).crop(corner).tobytes() for card in (*DECK, None)}) == 55


@pytest.mark.parametrize("rank", range(2, 11))
def test_a_number_card_has_that_many_pips(rank):
    middle = faces.sprite(Card(rank, Suit.DIAMONDS), 200).crop((52, 10, 148, 270))
    ink = middle.convert("L").point(lambda light: 255 * (light < 160))
    pips = 0
    while (first := ink.tobytes().find(255)) >= 0:
        ImageDraw.floodfill(ink, divmod(first, ink.width)[::-1], 0)
        pips += 1
    assert pips == rank


def test_winning_changes_the_winners_row_alone():
    plain, marked = (Image.open(BytesIO(render(results(4, winner)))) for winner in (None, 3))
    left, top, _, _ = ImageChops.difference(plain, marked).getbbox()
    assert left > 0.45 * plain.width and top > 0.45 * plain.height


def test_a_label_with_no_glyphs_is_left_out():
    assert render((Row(DECK[:3], "地主 1"),)) == render((Row(DECK[:3], "1"),))


def test_threads_draw_the_same_pictures():
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(render, SHAPES)) == list(map(render, SHAPES))


def test_a_charts_lines_end_in_the_order_of_the_totals_and_ties_stay_apart():
    picture = draw(Chart(((-2, 6), (1, -3), (1, -3))))
    edge = [picture.getpixel((WIDTH - 32, y)) for y in range(picture.height)]
    leader, *tied = (edge.index(ImageColor.getrgb(colour)) for colour in COLOURS[:3])
    assert leader < picture.height / 4
    assert min(tied) > picture.height / 2
