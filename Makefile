PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt

.PHONY: run test quick lint chaos bench

run: .venv/run-ready
	@$(BIN)/starpost

test: .venv/dev-ready
	$(BIN)/pytest --numprocesses auto

quick: .venv/dev-ready
	$(BIN)/pytest --numprocesses auto -m "not slow"

lint: .venv/dev-ready
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

chaos: .venv/dev-ready
	$(BIN)/python -m tests.chaos

bench: .venv/dev-ready
	$(BIN)/python -m benchmarks

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(not (3, 11) <= sys.version_info < (3, 15) and "Starpost needs Python 3.11 to 3.14, as aiogram does not run on a later one; try: make run PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

.venv/run-ready: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) --editable .
	@touch $@

.venv/dev-ready: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) --editable '.[dev]'
	@touch $@ .venv/run-ready
