BIN := .venv/bin

.PHONY: play site test soak quick lint bench engines screenshots browser build-venv dev-venv
# The targets share one .venv.
.NOTPARALLEL:

# Build the site, serve it and print its URL. Example: make play ARGS="--host 0.0.0.0"
play: build-venv
	$(BIN)/tumblewell serve $(ARGS)

site: build-venv
	$(BIN)/tumblewell build $(ARGS)

# The runtime is built first, so that its progress is not hidden inside pytest.
test: browser node_modules/.installed
	$(BIN)/tumblewell build
	$(BIN)/pytest --numprocesses 3 --dist worksteal --ignore tests/browser/engines $(ARGS)

# The same, with the long forms.
soak: override ARGS += --soak
soak: test

# For the edit loop: no browser and no build.
quick: dev-venv
	$(BIN)/pytest --numprocesses 2 --ignore tests/browser --ignore tests/web -m "not slow" $(ARGS)

lint: dev-venv node_modules/.installed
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
engines: dev-venv
	$(BIN)/pytest tests/browser/engines $(ARGS)

screenshots: browser
	$(BIN)/python -m tests.screenshots $(ARGS)

browser: dev-venv
	$(BIN)/python -m tests.tools chromium

# Both return at once if .venv works and is up to date. To choose its Python: make play PYTHON=python3.13
build-venv:
	@sh web/prepare_venv.sh build

dev-venv:
	@sh web/prepare_venv.sh dev

node_modules/.installed: package.json | dev-venv
	$(BIN)/python -m tests.tools npm install --no-audit --no-fund
	touch $@
