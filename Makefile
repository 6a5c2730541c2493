PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
# End-to-end tests mostly wait, so more workers than cores is right.
WORKERS ?= 4

.DEFAULT_GOAL := help
.PHONY: help up test lint

help: ## List the targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / {printf "  make %-16s %s\n", $$1, $$2}' $(MAKEFILE_LIST)

up: $(VENV)/.local ## Run a local cluster with a virtual node; ARGS='--nodes 3' adds flags
	@exec $(BIN)/minikubelet up $(ARGS)

test: $(VENV)/.dev ## Run the tests; ARGS='-k name' chooses some
	$(BIN)/pytest --numprocesses $(WORKERS) $(ARGS)

lint: $(VENV)/.dev ## Check style, types and layers
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("minikubelet needs Python 3.11 or newer: make PYTHON=/path/to/python")'
	$(PYTHON) -m venv $(VENV)

# One stamp for each extra, so that `make up` does not wait for the test tools.
$(VENV)/.local $(VENV)/.dev: $(VENV)/.%: pyproject.toml constraints.txt | $(BIN)/pip
	$(BIN)/pip install --quiet --constraint constraints.txt --editable '.[local,$*]'
	@touch $@
