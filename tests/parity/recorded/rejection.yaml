huge-pages:
  3 look a:
    phases: Pending Failed
    message: 'Pod was rejected: Node didn''t have enough resource: hugepages-2Mi, requested: 4194304, used: 0, capacity: 0'
    observedGeneration: 1
    phase: Failed
    qosClass: Burstable
    reason: OutOfhugepages-2Mi
    startTime: <start1>
  4 events a:
    Warning OutOfhugepages-2Mi: true
no-execute-taint:
  6 events a:
    Warning TaintToleration: true
node-affinity:
  5 look a:
    phases: Pending Failed
    message: 'Pod was rejected: Predicate NodeAffinity failed: node(s) didn''t match Pod''s node affinity/selector'
    observedGeneration: 1
    phase: Failed
    qosClass: BestEffort
    reason: NodeAffinity
    startTime: <start1>
  6 events a:
    Warning NodeAffinity: true
operating-system-label:
  3 look a:
    phases: Pending Failed
    message: 'Pod was rejected: Failed to admit pod as the `kubernetes.io/os` label doesn''t match node label'
    observedGeneration: 1
    phase: Failed
    qosClass: BestEffort
    reason: PodOSSelectorNodeLabelDoesNotMatch
    startTime: <start1>
  4 events a:
    Warning PodOSSelectorNodeLabelDoesNotMatch: true
sysctls:
  5 look unsafe:
    phases: Pending Failed
    message: 'Pod was rejected: forbidden sysctl: "net.core.somaxconn" not allowlisted'
    observedGeneration: 1
    phase: Failed
    qosClass: BestEffort
    reason: SysctlForbidden
    startTime: <start1>
  6 events unsafe:
    Warning SysctlForbidden: true
  7 look safe:
    phases: Pending Running
    conditions.ContainersReady.lastTransitionTime: <time>
    conditions.ContainersReady.observedGeneration: 1
    conditions.ContainersReady.status: 'True'
    conditions.Initialized.lastTransitionTime: <time>
    conditions.Initialized.observedGeneration: 1
    conditions.Initialized.status: 'True'
    conditions.PodReadyToStartContainers.lastTransitionTime: <time>
    conditions.PodReadyToStartContainers.observedGeneration: 1
    conditions.PodReadyToStartContainers.status: 'True'
    conditions.PodScheduled.lastTransitionTime: <time>
    conditions.PodScheduled.observedGeneration: 1
    conditions.PodScheduled.status: 'True'
    conditions.Ready.lastTransitionTime: <time>
    conditions.Ready.observedGeneration: 1
    conditions.Ready.status: 'True'
    containerStatuses.main.containerID: <container1>
    containerStatuses.main.image: docker.io/library/busybox:1.36
    containerStatuses.main.imageID: <imageID>
    containerStatuses.main.ready: true
    containerStatuses.main.restartCount: 0
    containerStatuses.main.started: true
    containerStatuses.main.state.running.startedAt: <time>
    hostIP: <hostIP>
    hostIPs.0.ip: <hostIP>
    observedGeneration: 1
    phase: Running
    podIP: <ip1>
    podIPs.0.ip: <ip1>
    qosClass: BestEffort
    startTime: <start2>
