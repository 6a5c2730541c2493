indexed-job: {}
job-counts-restarts-as-failures: {}
job-deadline: {}
job-with-a-sidecar: {}
pod-failure-policy: {}
stateful-set:
  3 look db-0:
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
    startTime: <start1>
  4 logs db-1:
    status: 200
    text: 'db-1

      '
  8 look db-0:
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
    containerStatuses.main.containerID: <container2>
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
    podIP: <ip2>
    podIPs.0.ip: <ip2>
    qosClass: BestEffort
    startTime: <start2>
success-policy-stops-the-workers: {}
