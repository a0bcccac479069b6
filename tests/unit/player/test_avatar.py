import re

from sweeper.player.avatar import draw_avatar


def test_a_name_always_gives_its_own_avatar():
    avatars = [draw_avatar(f"Player {number}") for number in range(50)]
    assert len(set(avatars)) == len(avatars)
    assert draw_avatar("Player 7") == avatars[7]


def test_any_text_gives_a_mirrored_picture_made_only_of_squares():
    for name in ("", '"/><script>', "\ud800", "名前"):
        path = draw_avatar(name).path
        assert re.fullmatch(r"(M[0-6] [0-6]h1v1h-1z)+", path)
        squares = {(int(x), int(y)) for x, y in re.findall(r"M(\d) (\d)", path)}
        assert squares == {(6 - x, y) for x, y in squares}
