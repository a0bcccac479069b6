import pytest

from sweeper.formats.text import decode


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("text", ["Player: 玩家\nBoard:\n", "h8"])
def test_saved_text_reads_as_clean_text(text, encoding, mark, ending):
    assert decode((mark + text.replace("\n", ending)).encode(encoding)) == text


def test_another_encoding_spoils_only_its_own_letters():
    assert decode("Jürgen\nBoard:".encode("latin-1")) == "J\ufffdrgen\nBoard:"
