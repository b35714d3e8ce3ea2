"""What the client's tests ask of Python: python -m tests.support.for_node FUNCTION < ARGUMENTS"""

import json
import sys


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


if __name__ == "__main__":
    print(json.dumps(globals()[sys.argv[1]](*json.load(sys.stdin))))
