BIN := .venv/bin

.PHONY: run test lint browser lock

run: .venv/installed
	@PATH="$(CURDIR)/$(BIN):$$PATH" sh examples/tour.sh

test: lint browser
	$(BIN)/pytest -q

lint: .venv/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# The tests use the Chromium on PATH. Without one, root on Debian gets Debian's, and anyone else gets Playwright's.
browser: .venv/installed
	@command -v chromium || command -v chromium-browser || command -v google-chrome \
		|| { [ "$$(id -u)" = 0 ] && apt-get update -qq && apt-get install -y -qq chromium; } \
		|| $(BIN)/playwright install chromium

.venv/installed: pyproject.toml requirements-dev.txt
	python3 -m venv .venv
	$(BIN)/pip install --quiet --requirement requirements-dev.txt --editable .
	touch $@

# Pins the newest versions that pyproject.toml allows. Needs uv.
lock:
	uv pip compile --quiet --upgrade --universal --python-version 3.11 --no-header --no-annotate \
		--group dev pyproject.toml --output-file requirements-dev.txt
