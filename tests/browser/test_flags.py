import json

from playwright.sync_api import expect

from sweeper.core.layout import Layout
from sweeper.core.rng import Rng
from sweeper.flags.rules import GRID, deal
from tests.browser.duellist import Duellist
from tests.browser.player import PHONE

LAYOUT = deal(Rng("a"))
MINES = [GRID.xy(cell) for cell in sorted(LAYOUT.mines)]

# Each digit on each side's tint, in every theme.
LEAST_CONTRAST = """() => {
    const light = colour => colour.match(/[\\d.]+/g).slice(0, 3)
        .map(part => part / 255)
        .map(part => part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4)
        .reduce((sum, part, index) => sum + part * [0.2126, 0.7152, 0.0722][index], 0.05);
    const cell = document.querySelector("#flags-rules [data-state='2']");
    const ratios = [];
    for (const theme of ["dark", "classic", "contrast", "light"]) {
        applyTheme(theme);
        for (const owner of "12") for (const state of "12345678") {
            Object.assign(cell.dataset, {owner, state});
            const ink = light(getComputedStyle(cell, "::after").color);
            const paper = light(getComputedStyle(cell).backgroundColor);
            ratios.push(Math.max(ink / paper, paper / ink));
        }
    }
    return Math.min(...ratios);
}"""


def showing(value, layout=LAYOUT):
    return [GRID.xy(cell) for cell in range(GRID.size) if layout.values[cell] == value]


def square(left, top):
    return {(left + x, top + y) for x in range(5) for y in range(5)}


def saved_layout(player):
    (game,) = (json.loads(text) for text in player.stored().values() if '"setup"' in text)
    return Layout.unpacked(GRID, game["setup"]["layout"])


def test_two_people_play_to_the_end(page, site_url):
    player = Duellist(page, site_url).visit("#flags?players=local&seed=a")
    assert (player.status, player.body("turn")) == ("ready", "1")
    player.click(*MINES[0], button="right")
    assert player.status == "ready"

    player.click(*MINES[0]).press("b")
    assert player.cells("[data-state=flag][data-owner='1']") == {MINES[0]}
    expect(player.alert).to_contain_text("while you are behind")
    player.click(*MINES[0])
    expect(player.alert).to_contain_text("already taken")
    assert player.body("turn") == "1"
    miss = showing(2)[-1]
    player.click(*miss)
    assert player.body("turn") == "2"
    expect(page.get_by_role("img", name="Player 2 to move.")).to_be_visible()

    avatar = player.panel(2).locator(".player-avatar path")
    before = avatar.get_attribute("d")
    player.panel(2).get_by_label("Name").fill("<img src=x>")
    assert avatar.get_attribute("d") != before

    player.button("Bomb").click()
    page.mouse.move(*player.centre(15, 0))
    assert player.cells(".blast") == square(11, 0)
    player.press("Escape")
    assert not player.cells(".blast")
    player.press("b").click(15, 0)
    haul = square(11, 0) & set(MINES)
    expect(player.message).to_contain_text("<img src=x> bombed")

    player.reload()
    assert player.cells("[data-state=flag][data-owner='2']") == haul
    assert not player.cells("[data-state=closed]") & square(11, 0)
    assert (player.cells(".last-1"), player.cells(".last-2")) == ({miss}, square(11, 0))
    expect(player.panel(2).get_by_label("Name")).to_have_value("<img src=x>")
    expect(player.panel(2).get_by_label("Bomb used")).to_be_visible()
    expect(page.locator("#duel-mines-left")).to_have_text(str(50 - len(haul)))

    player.play(*[mine for mine in MINES[1:] if mine not in haul][:25]).settle()
    assert (player.status, player.body("winner")) == ("won", "1")
    expect(player.message).to_contain_text(f"Player 1 won by 26 to {len(haul)}.")
    assert len(player.cells("[data-state=mine]")) == 25 - len(haul)

    player.button("Rematch").click()
    assert (player.status, len(player.cells("[data-state=closed]"))) == ("ready", 256)
    expect(player.panel(1).get_by_label("Name")).to_have_value("<img src=x>")
    player.button("Rules").click()
    assert page.evaluate(LEAST_CONTRAST) >= 4.5


def test_practice_keeps_the_best_result_and_no_forfeit(page, site_url):
    player = Duellist(page, site_url).visit("#flags?players=practice")
    expect(player.button("Bomb")).to_have_count(0)
    layout = saved_layout(player)
    player.play(*showing(1, layout)[:2], *map(GRID.xy, sorted(layout.mines)[:26])).settle()
    expect(player.message).to_contain_text("You took 26 mines in 3 turns. New record!")

    player.press("r", "Enter")
    assert player.status == "playing"
    player.button("Forfeit").click()
    player.confirm("Forfeit").expect_status("ready")
    assert player.figures("Practice") == (1, 1)
    expect(page.locator("#statistics-best")).to_contain_text("3 turns")
    assert sum(":history:" in key for key in player.stored()) == 1


def test_against_the_bot_on_a_phone(new_context, site_url):
    player = Duellist(new_context(**PHONE).new_page(), site_url).visit()
    player.button("Flags").tap()
    expect(player.panel(2).get_by_label("Name")).to_have_value("Medium bot")
    player.tap(8, 8)
    moves = player.cells("[data-owner='1']")
    assert (8, 8) in moves

    player.button("Medium bot").tap()
    player.button("Hard").tap()
    player.confirm("Cancel")
    assert player.cells("[data-owner='1']") == moves
    player.button("Medium bot").tap()
    player.button("Hard").tap()
    player.confirm("Forfeit").expect_status("ready")
    assert player.figures("Medium bot") == (1, 0)

    # A click on the bot's turn is refused, and a reload then lets the bot think again.
    player.visit("#flags?level=hard&seed=a")
    miss = showing(2)[-1]
    player.play(miss, MINES[0]).reload()
    assert player.cells("[data-owner='1']") == {miss}
    assert player.cells("[data-owner='2']")
    assert player.body("turn") == "1"
    player.button("Forfeit").tap()
    player.confirm("Forfeit").expect_status("lost")
    assert player.body("winner") == "2"

    player.visit("#flags?players=local&seed=a").play(MINES[0], miss)
    player.button("Bomb").tap()
    player.tap(3, 12).tap(0, 15)
    assert (player.cells(".blast"), player.body("turn")) == (square(0, 11), "2")
    player.tap(0, 15)
    assert (player.cells(".last-2"), player.body("turn")) == (square(0, 11), "1")
