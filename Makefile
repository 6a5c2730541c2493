PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
# End-to-end tests mostly wait, so more workers than cores is right.
WORKERS ?= 4
# The recordings bound each step in real seconds, so they get the cores to themselves.
TIMED := tests/parity
# These recordings would take `make test` past ten minutes.
FURTHER := charts or combinations or everyday or services or tasks or variations or workloads
BUSYBOX ?= $(VENV)/busybox/busybox

# The tests start hundreds of agents, and each would compile the package anew.
unexport PYTHONDONTWRITEBYTECODE

.DEFAULT_GOAL := help
.PHONY: help up test lint

help: ## List the targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / {printf "  make %-16s %s\n", $$1, $$2}' $(MAKEFILE_LIST)

up: $(VENV)/.local ## Run a local cluster with a virtual node; ARGS='--nodes 3' adds flags
	@exec $(BIN)/minikubelet up $(ARGS)

test: $(VENV)/.dev ## Run the tests; ARGS='-k name' chooses some
ifdef ARGS
	$(BIN)/pytest --numprocesses $(WORKERS) $(ARGS)
else
	$(BIN)/pytest --numprocesses $(WORKERS) --ignore $(TIMED)
	$(BIN)/pytest $(TIMED) -k 'not ($(FURTHER))'
endif

lint: $(VENV)/.dev ## Check style, types and layers
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("minikubelet needs Python 3.11 or newer: make PYTHON=/path/to/python")'
	$(PYTHON) -m venv $(VENV)

# One stamp for each extra, so that `make up` does not wait for the test tools.
$(VENV)/.local $(VENV)/.dev $(VENV)/.browser: $(VENV)/.%: pyproject.toml constraints.txt | $(BIN)/pip
	$(BIN)/pip install --quiet --constraint constraints.txt --editable '.[$*]'
	@$(BIN)/python -m compileall -q minikubelet
	@touch $@

.PHONY: oldest-test
oldest-test: | $(BIN)/pip ## Run a sample of the tests on the oldest libraries that pyproject.toml allows
	$(PYTHON) -m venv $(VENV)/oldest
	sed -n '/^dependencies/,/^]/s/ *"\(.*\)>=\(.*\)".*/\1==\2/p' pyproject.toml >$(VENV)/oldest/pins.txt
	$(VENV)/oldest/bin/pip install --quiet --requirement $(VENV)/oldest/pins.txt --editable '.[local]' \
	  hypothesis psutil pytest-asyncio pytest-timeout pytest-xdist
	$(VENV)/oldest/bin/pytest --numprocesses $(WORKERS) tests/cli tests/kube/test_credentials.py \
	  tests/runtime/test_scripts.py tests/e2e/test_kubelet_routes.py tests/e2e/test_pods_command.py

.PHONY: parity-test
parity-test: $(VENV)/.dev ## Play the recordings that `make test` has no time for
	$(BIN)/pytest $(TIMED) -k '$(FURTHER)'

.PHONY: simulate
simulate: $(VENV)/.dev ## Play 100,000 simulated sequences on all cores; ARGS='--jobs 1' for one
	$(BIN)/python -m tests.simulation $(ARGS)

.PHONY: shell-test
shell-test: $(VENV)/.dev $(BUSYBOX) ## Compare the script interpreter with real shells; ARGS='COUNT SEED' or ARGS=record
	$(BIN)/python -m tests.shell.against_real $(BUSYBOX) $(ARGS)

# Debian's busybox, unpacked without root. Elsewhere: make shell-test BUSYBOX=/path/to/busybox
$(VENV)/busybox/busybox: | $(BIN)/pip
	mkdir -p $(@D)/partial
	cd $(@D) && apt="apt-get -qq -o Dir::State::lists=$$PWD -o Dir::Cache=$$PWD -o APT::Sandbox::User=$$(id -un)" \
	  && $$apt update && $$apt download busybox && dpkg-deb --extract busybox_*.deb root \
	  && cp "$$(find root -type f -path '*bin/busybox')" busybox

.PHONY: manifests kind-up kind-test kind-down incluster-test
manifests: $(VENV)/.dev ## Render deploy/base from the chart
	$(BIN)/python -m tests.support.chart >$(VENV)/rendered.yaml
	mv $(VENV)/rendered.yaml deploy/base/rendered.yaml

kind-up: $(VENV)/.local ## Make a kind cluster and install minikubelet in it; ARGS goes to helm
	BIN=$(BIN) hack/kind up $(ARGS)

kind-test: $(VENV)/.dev ## Run the end-to-end tests in that cluster
	BIN=$(BIN) hack/kind test --numprocesses $(WORKERS) $(ARGS)

kind-down: $(VENV)/.local ## Remove that cluster
	BIN=$(BIN) hack/kind down

incluster-test: $(VENV)/.dev ## Test the image and deploy/ under a real kubelet; needs root and Debian
	BIN=$(BIN) hack/incluster --numprocesses $(WORKERS) $(ARGS)

.PHONY: bench
bench: $(VENV)/.dev ## Measure speed and memory (Linux); KWOK=binary KWOK_STAGES=folder adds that peer
	$(BIN)/python -m bench $(if $(KWOK),--kwok $(KWOK) --kwok-stages $(KWOK_STAGES)) $(ARGS)

.PHONY: picture
picture: $(VENV)/.dev ## Draw docs/pods.svg from a run of `minikubelet pods`
	$(BIN)/python -m tests.support.picture docs/pods.svg

.PHONY: page-test report-picture
page-test: $(VENV)/.browser ## Test the report's page; needs chromium and chromedriver on PATH
	$(BIN)/pytest tests/page $(ARGS)

report-picture: $(VENV)/.browser ## Draw docs/report.png from two real runs; needs them too
	$(BIN)/python -m tests.page.picture docs/report.png

.PHONY: fault-test soak device-test
fault-test: $(VENV)/.dev ## Break the cluster, the network and the agent under pod churn
	$(BIN)/pytest tests/faults --numprocesses 8 $(ARGS)

device-test: $(VENV)/.dev ## Give 1,600 pods a device each on 200 nodes, through a kill -9
	$(BIN)/pytest tests/faults/many_devices.py -s $(ARGS)
soak: $(VENV)/.dev ## Churn 50,000 pods and look for leaks; ARGS='--pods 3000' for fewer
	$(BIN)/python -m tests.faults.soak $(ARGS)
