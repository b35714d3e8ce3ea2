import pytest

from tests.support.tables import ADA, Device

DEPTHS = [*range(900, 1010, 3), 1500, 10_000]


@pytest.mark.parametrize(
    ("path", "body"),
    [
        ("/api/tables", '{"game": "throttle", "seats": [{}, {}], "options": {"track": DEEP}}'),
        ("/api/tables", '{"game": DEEP, "seats": [{}]}'),
        ("/api/tables", '{"game": "treasure", "seats": [{"name": DEEP}]}'),
        ("/api/shelf", '{"tokens": DEEP}'),
        ("/api/join", "DEEP"),
        ("/api/tables/ID/moves", '{"version": DEEP, "move": "draw"}'),
    ],
)
def test_nesting_of_any_depth_is_refused_as_malformed(site, path, body):
    host = Device.open(site.http, "treasure", [ADA])
    path, headers = path.replace("ID", host.id), {"Authorization": f"Bearer {host.token}"}
    for depth in DEPTHS:
        content = body.replace("DEEP", "[" * depth + "]" * depth)
        assert site.http.post(path, content=content, headers=headers).status_code == 422, depth
