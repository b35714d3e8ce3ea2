"""Write the static build into a folder: python -m tools.site FOLDER"""

import shutil
import sys
import tempfile
from pathlib import Path

from tools.site.assembly import SERVICE_WORKER, assemble


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    folder = Path(sys.argv[1])
    if folder.exists() and any(folder.iterdir()) and not (folder / SERVICE_WORKER).exists():
        sys.exit(f"{folder} holds something other than a built site, so it is left alone")
    with tempfile.TemporaryDirectory() as scratch:
        assemble(fresh := Path(scratch, "site"))
        shutil.rmtree(folder, ignore_errors=True)
        shutil.move(fresh, folder)
    size = sum(file.stat().st_size for file in folder.rglob("*") if file.is_file())
    print(f"Wrote {folder} ({size / 1e6:.1f} MB). To try it:")
    print(f"  python3 -m http.server --bind 127.0.0.1 --directory {folder}")


main()
