# Needs Python 3.11 or newer. To choose one: make play PYTHON=/path/to/python
PYTHON ?= $(shell for name in python3 python3.14 python3.13 python3.12 python3.11 python; do \
	$$name -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null && echo $$name && break; done)
BIN := .venv/bin

.PHONY: play site test lint other-browsers pictures messages

# Options go in ARGS: make play ARGS="--port 9000 --no-open"
play: $(BIN)/python
	@$(BIN)/python -m spider play $(ARGS)

site: $(BIN)/python
	@$(BIN)/python -m spider build dist $(ARGS)

test: lint
	$(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist worksteal $(ARGS)

lint: .venv/tools
	$(BIN)/ruff format --check
	$(BIN)/ruff check
	$(BIN)/mypy
	$(BIN)/lint-imports

other-browsers: .venv/tools
	$(BIN)/python -m tests.other_browsers $(ARGS)

# Brings the translations up to date with the source. To start one: make messages ARGS=nl
messages: .venv/tools
	$(BIN)/python -m spider.tools.messages $(ARGS)

# The README's pictures, the one that a link shows in a chat, and the app's icons.
pictures: .venv/tools
	$(BIN)/python -m spider.tools.pictures

# Building and serving the site need nothing but the standard library.
$(BIN)/python:
	$(if $(PYTHON),,$(error Python 3.11 or newer was not found. Install it, or name it with PYTHON=))
	$(PYTHON) -m venv --without-pip .venv

# Debian's Python has no ensurepip of its own; its pip can fill the environment from outside.
.venv/tools: pyproject.toml | $(BIN)/python
	$(BIN)/python -m ensurepip >/dev/null || $(PYTHON) -m pip --python $(BIN)/python install --quiet pip
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable '.[dev]'
	touch $@
