PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
TEST_OPTIONS ?= -n auto

.PHONY: demo test lint schemas

demo: $(VENV)/.has-cardwright
	$(BIN)/cardwright build cards/gow --play -o site/gow
	$(BIN)/cardwright build cards/idc --play -o site/idc
	$(BIN)/cardwright build cards/duel --play -o site/duel
	@echo
	@echo "Open index.html in site/duel, site/gow or site/idc, in a browser."
	@echo "To start a match, press Play there; that downloads a Python runtime for the browser."
	@echo "To play offline, run $(BIN)/cardwright serve cards/duel, and open the address that it gives."
	@echo "The command is $(BIN)/cardwright; try it with --help."

test: $(VENV)/.has-test
	$(BIN)/python -m pytest -rs $(TEST_OPTIONS)

lint: $(VENV)/.has-test $(VENV)/.has-lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python .ci/schemas.py --check
	$(BIN)/python .ci/meanings.py --check
	$(BIN)/python .ci/parsers.py --check

schemas: $(VENV)/.has-cardwright
	$(BIN)/python .ci/meanings.py
	$(BIN)/python .ci/parsers.py
	$(BIN)/python .ci/schemas.py
	$(BIN)/python .ci/diagnostics_page.py
	$(BIN)/python .ci/effects_page.py

$(BIN)/pip:
	$(PYTHON) -m venv $(VENV)

$(VENV)/.has-cardwright: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check -e .
	touch $@

$(VENV)/.has-%: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check -e ".[$*]"
	touch $@
