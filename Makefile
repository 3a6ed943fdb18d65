# `make run` and `make test` need only Python 3.11 or later: each sets up .venv by itself.
PYTHON ?= python3
BIN := .venv/bin
PIP := SANGAR_COMPILE=0 $(BIN)/python -m pip install --quiet --constraint constraints.txt
# Where PYTHONDONTWRITEBYTECODE is set, every start would otherwise compile the engine afresh.
COMPILE := $(BIN)/python -m compileall -q sim agents

.PHONY: run test fast digests lint wheel-check bench strength soak mutation showcase recorded generated lock

run: .venv/engine
	$(BIN)/sangar batch outpost -n 200

test: .venv/tools
	SANGAR_COMPILE=0 $(BIN)/pytest -n auto -q

# Compile the checkout. The build is used only for as long as the source stays as it was.
fast: .venv/engine
	rm -rf build
	$(BIN)/python -m pip install --quiet --no-deps --target build/fast .
	$(BIN)/sangar --version

digests: .venv/tools
	$(BIN)/python tools/record.py

lint: .venv/tools
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

wheel-check: .venv/tools
	PYTHON=$(BIN)/python bash tools/wheel-check.sh

bench: .venv/engine
	$(BIN)/sangar bench

strength: .venv/engine
	$(BIN)/python tools/strength.py

soak: .venv/tools
	$(BIN)/python tools/soak.py --battles 20000 --jobs 2

mutation: .venv/engine
	$(BIN)/python tools/mutation.py

showcase: .venv/engine
	$(BIN)/python tools/showcase.py

# Renew the recorded games. Say in the commit why they moved.
recorded: .venv/tools
	$(BIN)/python tools/record.py --renew

# Renew the files that are written from others: the schema, the rules manual and the case index.
generated: .venv/engine
	$(BIN)/python tools/generate.py

lock:
	$(PYTHON) -m venv --clear .venv
	SANGAR_COMPILE=0 $(BIN)/python -m pip install --quiet --editable '.[dev,cluster,rl]'
	$(BIN)/python -m pip freeze --exclude-editable > constraints.txt

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/engine: pyproject.toml constraints.txt | $(BIN)/python
	$(PIP) --editable .
	$(COMPILE)
	touch $@

.venv/tools: pyproject.toml constraints.txt | $(BIN)/python
	$(PIP) --editable '.[dev,cluster,rl]'
	$(COMPILE)
	touch .venv/engine $@
