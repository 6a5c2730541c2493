sysctls:
  steps:
  - {create: unsafe, spec: {securityContext: {sysctls: [{name: net.core.somaxconn, value: "1024"}]}, containers: [{}]}}
  - {create: safe, spec: {securityContext: {sysctls: [{name: net.ipv4.ip_local_port_range, value: "2000 60000"}]}, containers: [{}]}}
  - {until: unsafe, has: {phase: Failed}}
  - {ready: safe}
  - {look: unsafe}
  - {events: unsafe}
  - {look: safe}
operating-system-label:
  steps:
  - {create: a, metadata: {labels: {kubernetes.io/os: windows}}, spec: {containers: [{}]}}
  - {until: a, has: {phase: Failed}}
  - {look: a}
  - {events: a}
node-affinity:
  steps:
  - create: a
    spec:
      affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [&elsewhere {key: kubernetes.io/os, operator: NotIn, values: [linux]}]}]}}}
      containers: [{}]
  - create: either
    spec:
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms: [{matchExpressions: [*elsewhere]}, {matchFields: [{key: metadata.name, operator: In, values: [$NODE]}]}]
      containers: [{}]
  - {until: a, has: {phase: Failed}}
  - {ready: either}
  - {look: a}
  - {events: a}
huge-pages:
  steps:
  - {create: a, spec: {containers: [{resources: {limits: {hugepages-2Mi: 4Mi, memory: 32Mi}}}]}}
  - {until: a, has: {phase: Failed}}
  - {look: a}
  - {events: a}
# The taint controller deletes the pod as the kubelet rejects it, so a finalizer keeps it in view.
# This leaves the node with no taints at all.
no-execute-taint:
  alone: true
  steps:
  - {node: {spec: {taints: [{key: example.com/drain, effect: NoExecute}]}}, undo: {spec: {taints: null}}}
  - {sleep: 2}
  - {create: tolerant, spec: {tolerations: [{key: example.com/drain, operator: Exists}], containers: [{}]}}
  - {create: a, metadata: {finalizers: [example.com/keep]}, spec: {containers: [{}]}}
  - {ready: tolerant}
  - {events: a}
