import unicodedata

from playchest.core.text import tidy


def test_a_long_run_of_accents_is_normalised_in_short_pieces(monkeypatch):
    lengths, normalize = [], unicodedata.normalize
    monkeypatch.setattr(
        unicodedata,
        "normalize",
        lambda form, text: lengths.append(len(text)) or normalize(form, text),
    )
    assert tidy("\uff2d\uff2f\uff36\uff25 " + "\u0301\u0316" * 25_000).startswith("move ")
    assert max(lengths) <= 100
