BIN := .venv/bin
NODE_BIN := .venv/js/node_modules/.bin
PARALLEL := --numprocesses=auto --maxprocesses=4 --dist=worksteal
# The JavaScript files that are linted and type-checked say so in their first line. Every new one does.
CHECKED_JS = $(shell grep -rlx --include='*.js' '// @ts-check' src)
# Installs Debian's packages $(2), unless the command $(1) succeeds.
need = { $(1); } > /dev/null 2>&1 || $(if $(filter 0,$(shell id -u)),,sudo) sh -c "apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq $(2)"

.PHONY: run check test lint browser checkers lock

run: .venv/installed
	@$(MAKE) --no-print-directory browser > /dev/null || echo "No browser could be installed. The server starts without one."
	@echo "To try it on sample pages, with nothing kept: $(BIN)/clipwell demo"
	@$(BIN)/clipwell serve

# The quick checks: the linters, the types, and every test that needs no browser or service.
check: lint
	$(BIN)/pytest -q $(PARALLEL) -m "not external and not slow"

# Tests with a browser or a service run one at a time, since they have time limits that a busy machine would miss.
test: browser checkers check
	$(BIN)/pytest -q -m "external or slow"
	TEST_DATABASE=postgres $(BIN)/pytest -q tests/server

lint: .venv/installed .venv/js-checkers
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(NODE_BIN)/biome ci --error-on-warnings $(CHECKED_JS)
	$(NODE_BIN)/tsc

# clipwell uses the Chromium on PATH. Without one, root on Debian gets Debian's, and anyone else gets Playwright's.
browser: .venv/installed
	@command -v chromium || command -v chromium-browser || command -v google-chrome \
		|| { [ "$$(id -u)" = 0 ] && apt-get update -qq && apt-get install -y -qq chromium; } \
		|| $(BIN)/playwright install chromium

# The tests read our EPUBs and PDFs with other people's programs, print in several scripts, run the extension in Firefox
# and on a screen, and start PostgreSQL and Redis.
checkers: .venv/installed
	@$(call need,command -v epubcheck && command -v pdftotext,epubcheck poppler-utils)
	@$(call need,fc-list :lang=zh | grep . && fc-list :color=true | grep .,fontconfig fonts-noto-core fonts-noto-cjk fonts-noto-color-emoji)
	@$(call need,command -v firefox-esr || command -v firefox,firefox-esr)
	@$(call need,command -v Xvfb && command -v xdotool,xvfb xdotool)
	@$(call need,command -v npm,npm)
	@$(call need,command -v curl,curl)
	@$(call need,command -v initdb || ls /usr/lib/postgresql/*/bin/initdb,postgresql)
	@$(call need,command -v redis-server,redis-server)
	@test -e .venv/node_modules/.bin/web-ext || npm install --silent --no-save --prefix .venv web-ext@10.9.0

.venv/js-checkers: .venv/installed
	@$(call need,command -v npm,npm)
	npm install --silent --no-save --prefix .venv/js @biomejs/biome@2.6.12 typescript@7.1.2
	touch $@

.venv/installed: pyproject.toml requirements-dev.txt
	python3 -m venv .venv
	$(BIN)/pip install --quiet --requirement requirements-dev.txt --editable .
	touch $@

# Pins the newest versions that pyproject.toml allows. Needs uv.
lock:
	uv pip compile --quiet --upgrade --universal --python-version 3.11 --no-header --no-annotate \
		--all-extras --group dev pyproject.toml --output-file requirements-dev.txt
