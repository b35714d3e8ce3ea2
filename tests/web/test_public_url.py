import pytest

from playchest.web.settings import SettingError, read_public_url


@pytest.mark.parametrize(
    ("typed", "host"),
    [
        ("straße.example", "xn--strae-oqa.example"),
        ("BÜCHER.example", "xn--bcher-kva.example"),
        ("class_room.example", "class_room.example"),
    ],
)
def test_a_public_url_names_the_domain_that_browsers_visit(typed, host):
    assert read_public_url(f"https://{typed}") == f"https://{host}/"


@pytest.mark.parametrize(
    "typed", ["https://games.example", "games,example", "games example", "games.example:0"]
)
def test_a_slip_in_a_public_url_is_refused(typed):
    with pytest.raises(SettingError, match="must be like"):
        read_public_url(f"https://{typed}")
