PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt

.PHONY: run verify test lint

# Serves Telegram if TELEGRAM_BOT_TOKEN is set, here or in .env, and the demo if not.
run: .venv/has-run
	@$(BIN)/fapai run --or-demo

# Checks the record of a deal that is pasted in.
verify: .venv/has-run
	@$(BIN)/fapai verify

# Tests often wait on a bot or a browser, so it takes three workers to fill two cores.
test: .venv/has-test
	$(BIN)/pytest --numprocesses 3 --dist worksteal

lint: .venv/has-lint node_modules/.package-lock.json
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	npm run --silent lint

node_modules/.package-lock.json: package-lock.json
	npm ci --silent --ignore-scripts

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null || { \
		echo "fapai needs Python 3.11 or newer, and $(PYTHON) is $$($(PYTHON) -V 2>/dev/null || echo 'missing or too old')."; \
		echo "Install one and name it, as in: make $(or $(MAKECMDGOALS),run) PYTHON=python3.13"; \
		exit 1; } >&2
	$(PYTHON) -m venv .venv

.venv/has-test: EXTRAS := [test]
# mypy reads tools/ too, and so needs what they import.
.venv/has-lint: EXTRAS := [lint,test,train]
.venv/has-lint: INCLUDES := .venv/has-test
.venv/has-run .venv/has-test .venv/has-lint: pyproject.toml constraints.txt | $(BIN)/pip
	@echo "Installing packages into .venv; the first time takes a minute."
	@$(INSTALL) --editable '.$(EXTRAS)'
	@touch $@ $(INCLUDES)
