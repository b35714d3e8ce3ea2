"""What the client's tests ask of Python: python -m tests.support.for_node FUNCTION < ARGUMENTS"""

import io
import json
import sys
import zipfile


def scripts():
    from playchest.web.client_files import CLIENT, for_the_browser

    return [
        {
            "path": file.relative_to(CLIENT).as_posix(),
            "source": file.read_text("utf-8"),
            "sent": for_the_browser(file.read_bytes(), ".js").decode(),
        }
        for file in CLIENT.rglob("*.js")
    ]


def catalogue():
    from playchest.tables.catalogue import catalogue

    return catalogue()


def zip64(files):
    """With every size and offset in its long form, as streaming writers make it."""
    zipfile.ZIP64_LIMIT = zipfile.ZIP_FILECOUNT_LIMIT = 0
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as made:
        for name, text in files:
            made.writestr(name, text)
    return list(buffer.getvalue())


def snapshots(wishes):
    """By name, what the host is told at a table after these moves."""
    from playchest import write_record
    from playchest.pyodide_backend.dispatch import Dispatch
    from tests.support.games import hunt, lay, play, race

    def ask(rows, file=b"", **request):
        dispatch = Dispatch(json.dumps(request), file)
        rows += json.loads(dispatch.run(json.dumps(rows))).values()
        return json.loads(dispatch.answer())["content"]

    def snapshot(game, laid="", moves="", seats=({}, {}), **options):
        state = race(**options) if game == "throttle" else hunt(**options)
        state = play(lay(state, laid) if laid else state, *filter(None, moves.split(", ")))
        record = f"# players: {json.dumps(seats)}\n# robot_pause: 60\n{write_record(state)}"
        opened = ask(rows := [], record.encode(), operation="open_record")
        return ask(rows, operation="look", table=opened["id"], parameters={"since": 0})

    return {name: snapshot(**wish) for name, wish in wishes.items()}


if __name__ == "__main__":
    print(json.dumps(globals()[sys.argv[1]](*json.load(sys.stdin))))
