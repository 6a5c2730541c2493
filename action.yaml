name: minikubelet
description: Start a local Kubernetes cluster with virtual nodes, and point kubectl at it

inputs:
  args:
    description: Flags of `minikubelet up`, such as `--nodes 10 --guesses fail`, split as a shell would
    default: ""
  python-version:
    description: The Python that runs minikubelet. The job's own is left as it is
    default: "3.11"

outputs:
  kubeconfig:
    description: The path of the cluster's kubeconfig, which is also in KUBECONFIG
    value: ${{ steps.up.outputs.kubeconfig }}

runs:
  using: composite
  steps:
  - id: python
    uses: actions/setup-python@v6
    with:
      python-version: ${{ inputs.python-version }}
      update-environment: false
  - id: install
    shell: bash
    env:
      PYTHON: ${{ steps.python.outputs.python-path }}
      ARGS: ${{ inputs.args }}
    run: '"$GITHUB_ACTION_PATH/hack/action" install'
  - uses: actions/cache@v5
    with:
      path: ${{ steps.install.outputs.cache }}
      key: minikubelet-${{ runner.os }}-${{ runner.arch }}-${{ steps.install.outputs.key }}
  - id: up
    shell: bash
    env:
      ARGS: ${{ inputs.args }}
    run: '"$GITHUB_ACTION_PATH/hack/action" up'
