# `make demo` and `make test` set up .venv themselves, from the versions in constraints.txt.
# They find or download the Python in .python-version; PYTHON=/path/to/python names it instead.
PYTHON_VERSION := $(shell cat .python-version)
VENV := .venv
BIN := $(VENV)/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --only-binary :all: -c constraints.txt
PYTEST := $(BIN)/pytest -n auto --maxprocesses 8 --dist loadfile

.PHONY: demo test test-3.15 test-scoring lint constraints check-python

demo: $(VENV)/.build
	$(BIN)/codecontests demo

test: $(VENV)/.dev
	$(BIN)/codecontests doctor
	$(PYTEST)

# Beam has no build for Python 3.15, so this tests the judge and scoring in a second environment.
test-3.15:
	$(MAKE) test-scoring PYTHON_VERSION=3.15 VENV=.venv-3.15 PYTHON=

test-scoring: $(VENV)/.test
	$(PYTEST) tests/judge tests/scoring tests/evaluation tests/execution tests/cli tests/report tests/test_python_versions.py

lint: $(VENV)/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# Pin the versions now installed. Torch's own requirements depend on the platform and are left to it.
constraints: | check-python
	$(BIN)/python -m pip freeze --exclude-editable | grep -Ev '^(nvidia|cuda|triton)' \
		| sed 's/+cpu$$//' > constraints.txt

# Replaces an environment of another Python version.
check-python:
	@scripts/create-venv.sh $(VENV) $(PYTHON_VERSION) "$(PYTHON)"

$(VENV)/pyvenv.cfg: check-python ;

$(VENV)/.build: EXTRAS := build
$(VENV)/.test: EXTRAS := test
$(VENV)/.dev: EXTRAS := all,dev
$(VENV)/.build $(VENV)/.test $(VENV)/.dev: pyproject.toml constraints.txt $(VENV)/pyvenv.cfg
	$(INSTALL) --editable '.[$(EXTRAS)]'
	@touch $@
