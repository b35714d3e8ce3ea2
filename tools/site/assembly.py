"""The static build: the client, with Python in a worker in the server's place."""

import gzip
import json
import re
import shutil
import subprocess
from base64 import b64encode
from hashlib import sha256
from pathlib import Path

from hatchling.builders.wheel import WheelBuilder

ROOT = Path(__file__).parents[2]
PACKAGES = ROOT / "node_modules"
SERVICE_WORKER = "service-worker.js"
PAGE = "index.html"

_LEFT_OUT = shutil.ignore_patterns(".*", "*.ts", "tsconfig.json")
# As .js, since some hosts send .mjs with a type that browsers will not run.
_VENDORED = {
    "pyodide.js": "pyodide/pyodide.mjs",
    "pyodide.asm.js": "pyodide/pyodide.asm.mjs",
    "uqr.js": "uqr/dist/index.mjs",
}


def assemble(site: Path) -> None:
    own = site / "standalone"  # the address that released sites have
    shutil.copytree(ROOT / "src/playchest/client", site, ignore=_LEFT_OUT)
    shutil.copytree(ROOT / "static_client", own, ignore=_LEFT_OUT)
    _write(site / "app/backend.js", 'export * from "../standalone/backend.js";\n')
    shutil.copy(ROOT / "LICENSE", site / "LICENSE.txt")
    (own / "worker" / SERVICE_WORKER).rename(site / SERVICE_WORKER)

    _vendor(own / "vendor")
    modules, weights = own / "modules.zip", own / "weights.zip"
    pack = ["node", Path(__file__).with_name("pack.mjs"), ROOT / "src", own]
    catalogue = subprocess.run(pack, check=True, stdout=subprocess.PIPE).stdout
    packed = _compress(modules, own) + _compress(
        PACKAGES / "pyodide/pyodide.asm.wasm", own / "vendor"
    )
    _compress(weights, own)
    modules.unlink()
    weights.unlink()
    [wheel] = WheelBuilder(str(ROOT)).build(directory=str(site), versions=["standard"])
    build = {
        "catalogue": json.loads(catalogue),
        "wheel": Path(wheel).name,
        "bytes": packed,
        "pyodide": json.loads(_read(PACKAGES / "pyodide/pyodide-lock.json"))["info"],
    }
    _write(own / "build.json", json.dumps(build))
    seal(site)


def seal(site: Path) -> None:
    """Name the files to keep offline in the service worker. Any change to it makes an update."""
    hashes = {
        file.relative_to(site).as_posix(): _integrity(file)
        for file in sorted(site.rglob("*"))
        if file.is_file() and file.name != SERVICE_WORKER and file.suffix != ".whl"
    }
    hashes[PAGE] = _stamp(site / PAGE)
    listed = f"const FILES = {json.dumps(hashes)};"
    script, count = re.subn(r"const FILES = .*;", listed, _read(site / SERVICE_WORKER))
    assert count == 1
    _write(site / SERVICE_WORKER, script)


def _stamp(page: Path) -> str:
    """Write the page's own hash into it, by which the service worker knows it."""
    bare = re.sub(r'<meta name="revision"[^>]*>', "", _read(page))
    revision = sha256(bare.encode()).hexdigest()
    _write(page, bare.replace("</head>", f'<meta name="revision" content="{revision}"></head>'))
    return revision


def _vendor(folder: Path) -> None:
    for name, source in _VENDORED.items():
        _write(folder / name, re.sub(r"//# sourceMappingURL=.*", "", _read(PACKAGES / source)))
    version = json.loads(_read(PACKAGES / "pyodide/package.json"))["version"]
    notices = [_read(folder / "NOTICE.txt").replace("VERSION", version)]
    notices += [
        f"{name}\n\n{_read(PACKAGES / name / 'LICENSE')}" for name in ("fflate", "idb", "uqr")
    ]
    _write(folder / "NOTICE.txt", "\n\n".join(notices))


def _compress(file: Path, folder: Path) -> int:
    """Many hosts would not. It is named .bin, since some hosts unpack a .gz and others do not."""
    return (folder / f"{file.name}.bin").write_bytes(gzip.compress(file.read_bytes(), mtime=0))


def _integrity(file: Path) -> str:
    return f"sha256-{b64encode(sha256(file.read_bytes()).digest()).decode()}"


def _read(file: Path) -> str:
    return file.read_text("utf-8")


def _write(file: Path, text: str) -> None:
    file.write_text(text, "utf-8", newline="\n")
