memory-volume-counts-against-the-limit:
  3 look a:
    phases: Pending Running Failed
    conditions.ContainersReady.lastTransitionTime: <time>
    conditions.ContainersReady.observedGeneration: 1
    conditions.ContainersReady.reason: PodFailed
    conditions.ContainersReady.status: 'False'
    conditions.Initialized.lastTransitionTime: <time>
    conditions.Initialized.observedGeneration: 1
    conditions.Initialized.status: 'True'
    conditions.PodReadyToStartContainers.lastTransitionTime: <time>
    conditions.PodReadyToStartContainers.observedGeneration: 1
    conditions.PodReadyToStartContainers.status: 'False'
    conditions.PodScheduled.lastTransitionTime: <time>
    conditions.PodScheduled.observedGeneration: 1
    conditions.PodScheduled.status: 'True'
    conditions.Ready.lastTransitionTime: <time>
    conditions.Ready.observedGeneration: 1
    conditions.Ready.reason: PodFailed
    conditions.Ready.status: 'False'
    containerStatuses.main.allocatedResources.memory: 32Mi
    containerStatuses.main.containerID: <container1>
    containerStatuses.main.image: docker.io/library/busybox:1.36
    containerStatuses.main.imageID: <imageID>
    containerStatuses.main.ready: false
    containerStatuses.main.resources.limits.memory: 32Mi
    containerStatuses.main.resources.requests.memory: 32Mi
    containerStatuses.main.restartCount: 0
    containerStatuses.main.started: false
    containerStatuses.main.state.terminated.containerID: <container1>
    containerStatuses.main.state.terminated.exitCode: 137
    containerStatuses.main.state.terminated.finishedAt: <time>
    containerStatuses.main.state.terminated.reason: OOMKilled
    containerStatuses.main.state.terminated.startedAt: <time>
    containerStatuses.main.volumeMounts.s.mountPath: /s
    hostIP: <hostIP>
    hostIPs.0.ip: <hostIP>
    observedGeneration: 1
    phase: Failed
    qosClass: Burstable
    startTime: <start1>
  4 logs a:
    status: 200
    text: '32768

      '
one-mebibyte-is-too-little:
  3 look a:
    phases: Pending
    conditions.ContainersReady.lastTransitionTime: <time>
    conditions.ContainersReady.message: 'containers with unready status: [main]'
    conditions.ContainersReady.observedGeneration: 1
    conditions.ContainersReady.reason: ContainersNotReady
    conditions.ContainersReady.status: 'False'
    conditions.Initialized.lastTransitionTime: <time>
    conditions.Initialized.observedGeneration: 1
    conditions.Initialized.status: 'True'
    conditions.PodReadyToStartContainers.lastTransitionTime: <time>
    conditions.PodReadyToStartContainers.observedGeneration: 1
    conditions.PodReadyToStartContainers.status: 'False'
    conditions.PodScheduled.lastTransitionTime: <time>
    conditions.PodScheduled.observedGeneration: 1
    conditions.PodScheduled.status: 'True'
    conditions.Ready.lastTransitionTime: <time>
    conditions.Ready.message: 'containers with unready status: [main]'
    conditions.Ready.observedGeneration: 1
    conditions.Ready.reason: ContainersNotReady
    conditions.Ready.status: 'False'
    containerStatuses.main.image: busybox:1.36
    containerStatuses.main.imageID: ''
    containerStatuses.main.ready: false
    containerStatuses.main.restartCount: 0
    containerStatuses.main.started: false
    containerStatuses.main.state.waiting.reason: ContainerCreating
    hostIP: <hostIP>
    hostIPs.0.ip: <hostIP>
    observedGeneration: 1
    phase: Pending
    qosClass: Burstable
    startTime: <start1>
  4 events a:
    Warning FailedCreatePodSandBox: true
only-the-greedy-process-is-killed:
  3 look a:
    phases: Pending Running Succeeded
    conditions.ContainersReady.lastTransitionTime: <time>
    conditions.ContainersReady.observedGeneration: 1
    conditions.ContainersReady.reason: PodCompleted
    conditions.ContainersReady.status: 'False'
    conditions.Initialized.lastTransitionTime: <time>
    conditions.Initialized.observedGeneration: 1
    conditions.Initialized.reason: PodCompleted
    conditions.Initialized.status: 'True'
    conditions.PodReadyToStartContainers.lastTransitionTime: <time>
    conditions.PodReadyToStartContainers.observedGeneration: 1
    conditions.PodReadyToStartContainers.status: 'False'
    conditions.PodScheduled.lastTransitionTime: <time>
    conditions.PodScheduled.observedGeneration: 1
    conditions.PodScheduled.status: 'True'
    conditions.Ready.lastTransitionTime: <time>
    conditions.Ready.observedGeneration: 1
    conditions.Ready.reason: PodCompleted
    conditions.Ready.status: 'False'
    containerStatuses.main.allocatedResources.memory: 32Mi
    containerStatuses.main.containerID: <container1>
    containerStatuses.main.image: docker.io/library/busybox:1.36
    containerStatuses.main.imageID: <imageID>
    containerStatuses.main.ready: false
    containerStatuses.main.resources.limits.memory: 32Mi
    containerStatuses.main.resources.requests.memory: 32Mi
    containerStatuses.main.restartCount: 0
    containerStatuses.main.started: false
    containerStatuses.main.state.terminated.containerID: <container1>
    containerStatuses.main.state.terminated.exitCode: 0
    containerStatuses.main.state.terminated.finishedAt: <time>
    containerStatuses.main.state.terminated.reason: OOMKilled
    containerStatuses.main.state.terminated.startedAt: <time>
    hostIP: <hostIP>
    hostIPs.0.ip: <hostIP>
    observedGeneration: 1
    phase: Succeeded
    qosClass: Burstable
    startTime: <start1>
  4 logs a:
    status: 200
    text: 'Killed

      after 137

      '
own-files-past-the-storage-limit:
  3 events a:
    Normal Pulled spec.containers{main}: true
    Normal Created spec.containers{main}: true
    Normal Started spec.containers{main}: true
    Warning Evicted: true
    Normal Killing spec.containers{main}: true
