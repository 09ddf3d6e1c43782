PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt
# A file's tests may share servers, so each file stays in one process. Without cached bytecode, each server and command
# that a test starts would compile the project again.
PYTEST := PYTHONDONTWRITEBYTECODE= $(BIN)/pytest --numprocesses=auto --maxprocesses=4 --dist=loadfile

# The benchmarks that `make bench` runs: all of them, or as in `make bench NAME=pages`.
NAME := $(patsubst tests/benchmarks/bench_%.py,%,$(sort $(wildcard tests/benchmarks/bench_*.py)))

.PHONY: run test test-all bench check-agents lint format constraints

run: .venv/installed-run
	$(BIN)/rubric serve $(ARGS)

# The two tiers of the suite. Paths in ARGS run whole, whichever tier their tests are in.
test: .venv/installed-test
	$(PYTEST) --tier=quick $(ARGS)

test-all: .venv/installed-test
	$(PYTEST) --tier=rest $(ARGS)

# One that misses a target doesn't stop the rest.
bench: .venv/installed-test $(NAME:%=tests/benchmarks/bench_%.py)
	@failed=; for name in $(NAME); do \
		echo "== $$name"; $(BIN)/python -m tests.benchmarks.bench_$$name $(ARGS) || failed="$$failed $$name"; \
	done; [ -z "$$failed" ] || { echo "Missed a target or failed:$$failed"; exit 1; }

# Downloads the agents from npm, so it is no part of `make test`.
check-agents: .venv/installed-test
	$(BIN)/python -u -m tests.agents.check_agents $(ARGS)

# mypy and the migration check load the settings, which would otherwise create the real data folder.
lint: export RUBRIC_DATA_DIR := .venv/lint-data
lint: .venv/installed-lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python manage.py makemigrations --check --dry-run

format: .venv/installed-lint
	$(BIN)/ruff check --fix-only .
	$(BIN)/ruff format .

# Needs uv. Existing pins are kept; ARGS=--upgrade moves them.
constraints:
	uv pip compile --quiet --universal --python-version 3.11 --all-extras --no-annotate --no-header \
		pyproject.toml --output-file constraints.txt $(ARGS)

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Rubric needs Python 3.11 or later: make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

.venv/installed-run: pyproject.toml constraints.txt | $(BIN)/pip
	@echo "Installing Rubric into .venv. The first time takes a minute or so."
	$(INSTALL) --editable .
	@echo > $@

# installed-test, installed-lint and so on: one for each extra in pyproject.toml.
.venv/installed-%: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) --editable '.[$*]'
	@echo > $@
