name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  check:
    name: Lint and test
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
    - uses: actions/checkout@v6
    - uses: actions/setup-python@v6
      with:
        python-version: "3.11"
        cache: pip
        cache-dependency-path: constraints.txt
    - uses: actions/cache@v5
      with:
        path: ~/.cache/minikubelet
        key: programs-${{ hashFiles('minikubelet/controlplane/programs.py', 'tests/support/tools.py') }}
    # Ubuntu keeps ordinary users from the namespaces in which local programs run.
    - run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
    - run: .ci/run

  action:
    name: The action
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
    - uses: actions/checkout@v6
    - id: cluster
      uses: ./
      with:
        args: --nodes 3
    - run: kubectl --kubeconfig "$CONFIG" wait node --all --for condition=Ready && minikubelet status
      env:
        CONFIG: ${{ steps.cluster.outputs.kubeconfig }}

  kind:
    name: kind, Kubernetes ${{ matrix.version }}
    runs-on: ubuntu-latest
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        version: ["1.34", "1.35", "1.36", "1.37"]
    env:
      KUBERNETES: ${{ matrix.version }}
    steps:
    - uses: actions/checkout@v6
    - uses: actions/setup-python@v6
      with:
        python-version: "3.11"
        cache: pip
        cache-dependency-path: constraints.txt
    - uses: actions/setup-go@v6
      with:
        go-version: stable
        cache: false
    - run: go install "sigs.k8s.io/kind@$(hack/kind tool)"
    - run: make kind-up
    - run: make kind-test
    - if: failure()
      run: kind export logs --name minikubelet kind-logs
    - if: failure()
      uses: actions/upload-artifact@v7
      with:
        name: kind-logs-${{ matrix.version }}
        path: kind-logs
    - if: always()
      run: make kind-down
