# Needs Python 3.11+ and make. Each target sets up what it uses, in .venv and node_modules.

PYTHON ?= python3
BIN := .venv/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --no-compile -c constraints.txt
NODE_MODULES := node_modules/.package-lock.json

# pip compiles nothing, since most is never imported. So Python must keep what it compiles.
unexport PYTHONDONTWRITEBYTECODE
# The tests fill every core already, and NumPy's idle threads would spin beside them.
test: export OPENBLAS_NUM_THREADS = 1

.PHONY: run site test kernels check format pictures check-install

run: .venv/run.stamp
	$(BIN)/python -m playchest $(ARGS)

# This, `check` and `format` need Node too.
site: .venv/site.stamp $(NODE_MODULES)
	$(BIN)/python -m tools.site site

# Without Node, the static build's tests are skipped, and it says so.
test: .venv/dev.stamp kernels $(if $(shell command -v npm),$(NODE_MODULES))
	$(if $(shell command -v npm),npm test --silent,@echo "Without Node, the client's own tests are skipped.")
	$(BIN)/python -m tests.support.chromium
	$(BIN)/python -m pytest -n 3 --dist worksteal $(ARGS)

kernels: .venv/run.stamp
	$(BIN)/python -m playchest.ai.warmup

check: .venv/dev.stamp $(NODE_MODULES)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	npm run --silent check

format: .venv/dev.stamp $(NODE_MODULES)
	$(BIN)/python -m tools.client_api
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
	$(BIN)/python -m tools.install
	@touch $@

.venv/site.stamp: .venv/made.stamp constraints.txt
	$(INSTALL) hatchling
	@touch $@

.venv/dev.stamp: .venv/run.stamp
	$(BIN)/python -m tools.install dev
	@touch $@ .venv/site.stamp

$(NODE_MODULES): package-lock.json
	npm ci --silent --no-audit --no-fund
