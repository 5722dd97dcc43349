# Tools that scripts/setup.sh had to install live here, and come first on PATH.
export RINGLEADER_TOOLS ?= $(HOME)/.cache/ringleader
export PATH := $(RINGLEADER_TOOLS)/cargo/bin:$(RINGLEADER_TOOLS)/conda/bin:$(RINGLEADER_TOOLS)/etcd/bin:$(CURDIR)/node_modules/.bin:$(PATH)
# With the default shell, the make that macOS ships would ignore that PATH.
SHELL := /usr/bin/env bash

CLIPPY_WASM := cargo clippy --lib --target wasm32-unknown-unknown
NODE_TEST := node --test --test-reporter=spec
# The tests of the packages set these.
WHEEL_PROFILE := release
WHEELS := target/wheels
ZIPS := target

.PHONY: serve dist wheel zip dev page quick test test-rust test-unit test-git lint lint-rust lint-release lint-web lint-python format soak mutants fuzz bench demo pictures translate tools linters

# Serves the site of `make dev` on loopback, rebuilding when a source changes.
serve: tools
	@echo "==> Building the site, then serving it at http://127.0.0.1:8080. A first build takes a few minutes."
	trunk serve

# Writes the static site to dist/.
dist: tools
	trunk build --release

# Packs the command line and the site for pip, for this system.
wheel: dist
	@scripts/setup.sh --wheel
	scripts/wheel-data.sh
	$(RINGLEADER_TOOLS)/maturin/bin/maturin build --profile $(WHEEL_PROFILE) --out "$(WHEELS)"

# Packs the site, which opens from the folder that it is unpacked to.
zip: dist
	@node scripts/zip.js "$(ZIPS)"

# The same site around one lightly optimised engine: quick to build, but too large to publish.
dev: tools
	trunk build

# Bundles the page again around the engine that was last built, whatever has changed in the Rust.
page: node_modules/.package-lock.json
	RINGLEADER_KEEP_ENGINE=1 trunk build

# The checks worth running before each commit.
quick: linters
	$(MAKE) --jobs quick-web quick-rust

.PHONY: quick-web quick-rust test-web

quick-web: dev
	$(MAKE) lint-web test-unit

quick-rust:
	cargo fmt --check
	cargo test --lib --test cases --test command_line --test released --quiet

# The optimised engines keep only one core busy, so the Rust is checked beside them.
test:
	@scripts/system-packages.sh
	$(MAKE) linters
	@scripts/setup.sh --tests
	$(MAKE) --jobs test-web test-rust
	$(NODE_TEST) --test-concurrency=2 tests/browser/*.test.js
	$(NODE_TEST) tests/packages/npm.test.js tests/packages/wheel.test.js tests/packages/zip.test.js

# What can be checked of the site without a browser.
test-web: dist
	$(MAKE) lint-web test-unit

test-rust:
	@scripts/system-packages.sh --no-browsers
	@scripts/setup.sh --tests
	$(MAKE) lint-rust lint-release lint-python
	cargo test
	$(NODE_TEST) tests/packages/crate.test.js tests/packages/git-source.test.js

# The page's pure logic, in Node. `make test-unit ONLY=layout` runs tests/unit/layout.test.js alone.
test-unit: node_modules/.package-lock.json
	@node scripts/unit-tests.js $(ONLY)

# Installs both packages from the git URL of the last commit, which means building them afresh.
test-git: tools
	$(NODE_TEST) tests/packages/from-git.js

lint: lint-rust lint-release lint-web lint-python

lint-rust: linters
	cargo fmt --check
	rustfmt --check --edition 2024 tools/bindgen/main.rs
	cargo clippy --all-targets -- -D warnings
	$(CLIPPY_WASM) -- -D warnings
	$(CLIPPY_WASM) --no-default-features -- -D warnings

# What otherwise only a release would try: the workflows, and the code for Windows.
lint-release: linters
	@scripts/setup.sh --release
	PATH="$(RINGLEADER_TOOLS)/actionlint/bin:$$PATH" actionlint .github/workflows/*.yml
	cargo clippy --target x86_64-pc-windows-msvc -- -D warnings

# Checks against the types that the latest build generated from the engine.
lint-web: node_modules/.package-lock.json
	@node scripts/words.js
	biome check --error-on-warnings
	tsc --project www
	tsc --project scripts

lint-python:
	@scripts/setup.sh --python
	$(RINGLEADER_TOOLS)/python/bin/ruff check
	$(RINGLEADER_TOOLS)/python/bin/ruff format --check
	$(RINGLEADER_TOOLS)/python/bin/mypy --strict --cache-dir target/mypy python/boot.py python/ringleader

format: linters
	cargo fmt
	biome check --write

# 100,000 random fault schedules for each algorithm, on one thread. `ONLY=omega` takes one.
soak:
	cargo test --lib random_faults::soak -- --ignored --nocapture

# Every small change to the larger reference solutions is caught, or is listed as harmless.
mutants:
	cargo test --test assignments mutant -- --ignored

# The readers' seeded fuzz tests, at 200 times their usual length.
fuzz:
	FUZZ_SCALE=200 cargo test --lib fuzz
	FUZZ_SCALE=200 $(MAKE) test-unit ONLY=fuzz

# Prints Markdown tables for docs/performance.md.
bench: dist
	@node benches/main.js

# Lists the texts that are missing or outdated in each language, or in one: `make translate TO=es`.
translate: node_modules/.package-lock.json
	@node scripts/translate.js $(TO)

# Makes the README's moving picture.
demo: dev
	node scripts/demo.js

# Makes the manual's pictures, by following its guides.
pictures: dev
	node scripts/guide-pictures.js
	node scripts/recording-pictures.js

tools: node_modules/.package-lock.json
	@scripts/setup.sh

linters: node_modules/.package-lock.json
	@scripts/setup.sh --linters

node_modules/.package-lock.json: package-lock.json
	@node -e 'process.exit(zlib.crc32 ? 0 : 1)' 2>/dev/null || \
		{ echo "Node.js 20.15 or later is needed: install it from nodejs.org." >&2; exit 1; }
	@echo "==> Installing the npm packages."
	npm ci --ignore-scripts --no-audit --no-fund
