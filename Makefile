# Needs only Python 3.11 or later. With a C compiler the engine is compiled; without one it runs interpreted.

PYTHON ?= python3
BIN := .venv/bin
SOURCE := pyproject.toml setup.py $(shell find src/affray -type f -not -name '*.pyc')

.PHONY: demo serve test lint benchmark clean

demo: .venv/installed
	$(BIN)/affray odds orc-patrol

serve: .venv/installed
	$(BIN)/affray serve

# The installed copy is the compiled one. PYTHONPATH puts the source first, which runs interpreted.
test: .venv/installed lint
	$(BIN)/affray --version
	PYTHONPATH=src $(BIN)/pytest -q -n 2 tests/engine
	$(BIN)/pytest -q -n 2

lint: .venv/tools
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	PYTHONPATH=src $(BIN)/lint-imports

benchmark: .venv/installed
	$(BIN)/python benchmarks/engine.py

clean:
	rm -rf .venv build src/affray.egg-info

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/installed: $(SOURCE) | $(BIN)/pip
	@echo "Installing Affray. Compiling its engine takes a minute or two."
	rm -rf build/lib*
	$(BIN)/pip install --quiet .
	touch $@

.venv/tools: pyproject.toml | $(BIN)/pip
	$(BIN)/python -c "import tomllib; project = tomllib.load(open('pyproject.toml', 'rb'))['project']; \
	print(*project['dependencies'], *project['optional-dependencies']['dev'], sep='\n')" > $@.txt
	$(BIN)/pip install --quiet -r $@.txt
	touch $@
