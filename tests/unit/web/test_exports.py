from sweeper.core.game import Move
from sweeper.core.match import Match
from sweeper.core.rng import Rng
from sweeper.flags.rules import Flags, deal
from sweeper.formats import move_list
from sweeper.formats.recognise import read_file
from sweeper.mines.rules import FLAG, OPEN, Minesweeper
from sweeper.mines.setup import DIFFICULTIES, Setup
from sweeper.player.labels import HELPED, SHARED
from sweeper.web.panels import exports
from tests.boards import match_on


def offered(match, shown=None):
    return {export.title: export for export in exports.of_match(match, shown or match.game)}


def test_a_game_in_play_gives_its_board_and_position_at_the_cost_of_its_rank():
    match = match_on("*.*", "...")
    match.play(Move(OPEN, 1), 0)
    match.play(Move(FLAG, 0), 0)
    board, link, position = offered(match).values()
    for data in (board.binary(), board.text().encode(), link.text().encode()):
        assert read_file(data) == match.game.setup
    assert position.text() == "3x2x2\nF2H\nHHH\n"
    assert (board.label, link.label, position.label) == (SHARED, SHARED, HELPED)


def test_a_replay_gives_the_whole_game_but_the_position_that_is_shown():
    match = match_on("*.*", "...")
    match.play(Move(OPEN, 1), 0)
    match.play(Move(OPEN, 0), 500)
    found = offered(match, match.rewound(0).game)
    assert read_file(found["Replay link"].text().fragment().encode()).moves == tuple(match.moves)
    assert found[".mine position"].text() == "3x2x2\nHHH\nHHH\n"


def test_mines_that_are_not_laid_or_are_an_opponents_secret_are_not_offered():
    assert list(offered(Match("a", Minesweeper(Setup(*DIFFICULTIES["easy"]))))) == [
        ".mine position"
    ]
    match = Match("a", Flags(deal(Rng("a"))))
    match.play(Move(OPEN, 0), 0)
    assert not offered(match)
    match.forfeit(1)
    assert list(offered(match)) == ["Replay link"]


def test_a_move_list_is_help():
    (export,) = offered(move_list.read("h8 i9", "a")).values()
    assert (export.text(), export.label) == ("h8 i9\n", HELPED)
