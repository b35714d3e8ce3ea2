# Needs only Python 3.11+ and make. Each target sets up what it uses, in .venv.

PYTHON ?= python3
BIN := .venv/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt

.PHONY: run test check format pictures check-install

run: .venv/run.stamp
	$(BIN)/python -m playchest $(ARGS)

test: .venv/dev.stamp
	$(BIN)/python -m tests.support.chromium
	$(BIN)/python -c "import playchest.games as games; games.warm_up()"
	$(BIN)/python -m pytest -n 3 --dist worksteal $(ARGS)

# This and `format` need Node too, for the client's linter and type checker.
check: .venv/dev.stamp node_modules/.package-lock.json
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	npm run --silent check

format: .venv/dev.stamp node_modules/.package-lock.json
	$(BIN)/ruff check --fix-only --quiet .
	$(BIN)/ruff format --quiet .
	npm run --silent format

pictures: .venv/dev.stamp
	$(BIN)/python -m tools.pictures

check-install: .venv/dev.stamp
	$(BIN)/python -m tools.check_install

.venv/made.stamp:
	@$(PYTHON) -c "import sys; sys.exit(sys.version_info < (3, 11) and 'playchest needs Python 3.11 or newer; name one with make PYTHON=...')"
	$(PYTHON) -m venv .venv
	@touch $@

.venv/run.stamp: .venv/made.stamp pyproject.toml constraints.txt
	$(INSTALL) -e .
	@touch $@

.venv/dev.stamp: .venv/made.stamp pyproject.toml constraints.txt
	$(INSTALL) -e ".[dev]"
	@touch $@ .venv/run.stamp

node_modules/.package-lock.json: package-lock.json
	npm ci --silent --no-audit --no-fund
