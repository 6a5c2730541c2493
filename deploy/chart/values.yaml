image:
  repository: minikubelet
  tag: "" # the chart's appVersion
  pullPolicy: IfNotPresent
imagePullSecrets: []

# Each replica is an instance of its own, named after its pod, with all the nodes of `config`.
replicas: 1

# The agent's config file, whose keys are the flags of `minikubelet run`.
config: {}
#  nodes: 10
#  cpu: 8
#  time-scale: 10
#  guesses: fail
#  adopt: [kwok.x-k8s.io/node=fake] # the replicas split these Nodes between them

# Containers' behaviour, by selector.
profiles: []
#  - match: {labels: {app: train}}
#    set: {run-for: 20s..40s}

# Pods that every virtual node runs: a manifest, or its text, under each name. With any here,
# the agent gets the right to create pods, for their mirrors.
staticPods: {}

rbac:
  # Without this right, every Secret counts as present and empty.
  readSecrets: true
  # For devices that somebody else publishes for our nodes. `devices` and `adopt` in `config` imply it.
  readResourceClaims: false

# Where the agent's own pods run. They never run on a virtual node, whatever these say.
nodeSelector: {}
tolerations: []
priorityClassName: ""
podLabels: {}
podAnnotations: {}
resources:
  requests: {cpu: 100m, memory: 128Mi}

# Both need the Prometheus Operator. `labels` are those by which your Prometheus selects them.
podMonitor:
  enabled: false
  labels: {}
prometheusRule:
  enabled: false
  labels: {}
