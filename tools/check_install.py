"""Install the last commit outside the checkout, and use it.

First from a wheel with the lowest versions that it allows, and then from a git URL with the pinned.
"""

import os
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

from playchest.web.client_files import CLIENT
from tests.support.server import Server
from tests.support.tables import ADA, Device
from tools.install import PROJECT, ROOT, requirements_of


def run(*command: object, env: dict[str, str] | None = None) -> None:
    subprocess.run(list(map(str, command)), check=True, stdout=subprocess.DEVNULL, env=env)


def use(scripts: Path, scratch: Path) -> None:
    """Nothing is on the PATH, so neither Node nor the checkout can help."""
    env = {"PATH": str(scripts), "PLAYCHEST_DATA_DIR": str(scratch / "data")}
    env["PLAYCHEST_JIT"] = "off"  # the tests cover the compiled kernels, which take a while
    program = [scripts / "playchest"]
    server = Server("serve", "--no-browser", "--port", "0", program=program, cwd=scratch, env=env)
    try:
        for file in filter(Path.is_file, CLIENT.rglob("*")):
            if file.suffix != ".ts":  # types, which only the checker reads
                server.http.get(file.relative_to(CLIENT).as_posix()).raise_for_status()
        for game in server.http.get("/api/games").json()["games"]:
            host = Device.open(server.http, game["name"], [{"bot": "expert"}, ADA])
            host.finish()
            with host.live() as live:
                live.next("snapshot")
        for command in (["--help"], ["backup", scratch / "games.zip"]):
            run(*program, *command, env=env)
    finally:
        output = server.kill()
    if "Traceback" in output:
        sys.exit(output)


def lowest_versions() -> list[str]:
    wanted = [*PROJECT["dependencies"], *requirements_of("postgres")]
    return [requirement.replace(">=", "==") for requirement in wanted]


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        run(sys.executable, "-m", "build", "--quiet", "--no-isolation", "--outdir", scratch, ROOT)
        venv.create(scratch / "venv")
        scripts = scratch / "venv" / ("Scripts" if os.name == "nt" else "bin")
        pip = (sys.executable, "-m", "pip", "--python", scripts / "python")
        sources = {
            "a wheel, with the lowest versions": [*scratch.glob("*.whl"), *lowest_versions()],
            "a git URL": [f"git+{ROOT.as_uri()}", "--constraint", ROOT / "constraints.txt"],
        }
        for kind, source in sources.items():
            run(*pip, "install", "--quiet", "--no-compile", *source)
            use(scripts, scratch)
            run(*pip, "uninstall", "--yes", "playchest")
            print(f"Installed from {kind}, playchest serves its client and plays every game.")


if __name__ == "__main__":
    main()
