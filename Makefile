PYTHON ?= python3
BIN := .venv/bin

.PHONY: play site test quick lint bench engines screenshots browser

# Build the site, serve it and print its URL. Example: make play ARGS="--host 0.0.0.0"
play: .venv/.game
	$(BIN)/tumblewell serve $(ARGS)

site: .venv/.game
	$(BIN)/tumblewell build $(ARGS)

# The runtime is built first, so that its progress is not hidden inside pytest.
test: browser node_modules/.installed
	$(BIN)/tumblewell build
	$(BIN)/pytest --numprocesses 2 --ignore tests/browser/engines $(ARGS)

# For the edit loop: no browser and no build.
quick: .venv/.dev
	$(BIN)/pytest --numprocesses 2 --ignore tests/browser --ignore tests/web -m "not slow" $(ARGS)

lint: .venv/.dev node_modules/.installed
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python -m tests.tools npm run --silent lint
	$(BIN)/python -m tests.tools actionlint

# Example: make bench ARGS="download startup"
bench: browser node_modules/.installed
	$(BIN)/python -m tests.benchmarks $(ARGS)

# Firefox and WebKitGTK.
engines: .venv/.dev
	$(BIN)/pytest tests/browser/engines $(ARGS)

screenshots: browser
	$(BIN)/python -m tests.screenshots $(ARGS)

browser: .venv/.dev
	$(BIN)/python -m tests.tools chromium

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.game: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable .
	touch $@

.venv/.dev: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable ".[dev]"
	touch $@ .venv/.game

node_modules/.installed: package.json | .venv/.dev
	$(BIN)/python -m tests.tools npm install --no-audit --no-fund
	touch $@
