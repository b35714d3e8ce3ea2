import pytest

from playchest.web.settings import read_public_url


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
