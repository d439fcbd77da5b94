# Each target does its own set-up, in .venv. All it needs is Python 3.11 or newer.
PYTHON ?= $(shell command -v python3.11 || command -v python3)
BIN := .venv/bin
BENCH := .venv-bench

.PHONY: play test test-live lint bench transcripts

play: .venv/.play
	@$(BIN)/wuxia play $(ARGS)

test: .venv/.dev
	$(BIN)/pytest -q -n auto $(ARGS)

test-live: .venv/.dev
	$(BIN)/pytest -q -m live tests/live $(ARGS)

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# Each tool is installed as its users would have it, bytecode and all, in a venv of its own.
bench: $(BENCH)/llm/bin/llm
	$(PYTHON) -m venv $(BENCH)/wuxia
	$(BENCH)/wuxia/bin/pip install --quiet '.[pdf]' httpx pexpect
	$(BENCH)/wuxia/bin/python -m benchmarks.speed $< $(ARGS)

transcripts: .venv/.dev
	$(BIN)/python transcripts/remake.py
	$(BIN)/python docs/picture.py

$(BIN)/python:
	$(PYTHON) -m venv .venv

$(BENCH)/llm/bin/llm:
	$(PYTHON) -m venv $(BENCH)/llm
	$(BENCH)/llm/bin/pip install --quiet llm

.venv/.play: pyproject.toml | $(BIN)/python
	@echo "Setting up, this once..." >&2
	@$(BIN)/pip install --quiet --editable . >&2
	@touch $@

.venv/.dev: pyproject.toml | $(BIN)/python
	$(BIN)/pip install --quiet --editable '.[dev]'
	@touch $@ .venv/.play
