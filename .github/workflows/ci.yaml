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

  versions:
    name: Find the three newest Kubernetes versions
    runs-on: ubuntu-latest
    timeout-minutes: 5
    outputs:
      newest: ${{ steps.find.outputs.newest }}
    steps:
    - id: find
      env:
        GH_TOKEN: ${{ github.token }}
        NEWEST: |
          map(.tagName | select(test("^v[0-9.]+$"))[1:] | split(".") | map(tonumber))
          | group_by(.[:2])[-3:] | map("v" + (max | map(tostring) | join("."))) | tojson
      run: |
        newest=$(gh release list --repo kubernetes/kubernetes --limit 60 --json tagName --jq "$NEWEST")
        echo "newest=$newest" >>"$GITHUB_OUTPUT"

  kind:
    name: kind, Kubernetes ${{ matrix.version }}
    needs: versions
    runs-on: ubuntu-latest
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        version: ${{ fromJSON(needs.versions.outputs.newest) }}
    env:
      KIND_IMAGE: kind-node:${{ matrix.version }}
      VERSION: ${{ matrix.version }}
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
    # Only the newest kind knows the newest Kubernetes, and it publishes images of few versions.
    - run: go install sigs.k8s.io/kind@latest
    - run: kind build node-image --type release --image "$KIND_IMAGE" "$VERSION"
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
