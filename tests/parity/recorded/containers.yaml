container-policy-overrides-the-pod:
  4 look a:
    phases: Pending Running
    conditions.ContainersReady.lastTransitionTime: <time>
    conditions.ContainersReady.message: 'containers with unready status: [once]'
    conditions.ContainersReady.observedGeneration: 1
    conditions.ContainersReady.reason: ContainersNotReady
    conditions.ContainersReady.status: 'False'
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
    conditions.Ready.message: 'containers with unready status: [once]'
    conditions.Ready.observedGeneration: 1
    conditions.Ready.reason: ContainersNotReady
    conditions.Ready.status: 'False'
    containerStatuses.long.containerID: <container1>
    containerStatuses.long.image: docker.io/library/busybox:1.36
    containerStatuses.long.imageID: <imageID>
    containerStatuses.long.ready: true
    containerStatuses.long.restartCount: 0
    containerStatuses.long.started: true
    containerStatuses.long.state.running.startedAt: <time>
    containerStatuses.once.containerID: <container2>
    containerStatuses.once.image: docker.io/library/busybox:1.36
    containerStatuses.once.imageID: <imageID>
    containerStatuses.once.ready: false
    containerStatuses.once.restartCount: 0
    containerStatuses.once.started: false
    containerStatuses.once.state.terminated.containerID: <container2>
    containerStatuses.once.state.terminated.exitCode: 1
    containerStatuses.once.state.terminated.finishedAt: <time>
    containerStatuses.once.state.terminated.reason: Error
    containerStatuses.once.state.terminated.startedAt: <time>
    hostIP: <hostIP>
    hostIPs.0.ip: <hostIP>
    observedGeneration: 1
    phase: Running
    podIP: <ip1>
    podIPs.0.ip: <ip1>
    qosClass: BestEffort
    startTime: <start1>
  6 look b:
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
    containerStatuses.main.containerID: <container3>
    containerStatuses.main.image: docker.io/library/busybox:1.36
    containerStatuses.main.imageID: <imageID>
    containerStatuses.main.lastState.terminated.containerID: <container4>
    containerStatuses.main.lastState.terminated.exitCode: 0
    containerStatuses.main.lastState.terminated.finishedAt: <time>
    containerStatuses.main.lastState.terminated.reason: Completed
    containerStatuses.main.lastState.terminated.startedAt: <time>
    containerStatuses.main.ready: true
    containerStatuses.main.restartCount: 1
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
  7 look a:
    phases: Pending Running
    conditions.ContainersReady.lastTransitionTime: <time>
    conditions.ContainersReady.message: 'containers with unready status: [once]'
    conditions.ContainersReady.observedGeneration: 1
    conditions.ContainersReady.reason: ContainersNotReady
    conditions.ContainersReady.status: 'False'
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
    conditions.Ready.message: 'containers with unready status: [once]'
    conditions.Ready.observedGeneration: 1
    conditions.Ready.reason: ContainersNotReady
    conditions.Ready.status: 'False'
    containerStatuses.long.containerID: <container1>
    containerStatuses.long.image: docker.io/library/busybox:1.36
    containerStatuses.long.imageID: <imageID>
    containerStatuses.long.ready: true
    containerStatuses.long.restartCount: 0
    containerStatuses.long.started: true
    containerStatuses.long.state.running.startedAt: <time>
    containerStatuses.once.containerID: <container2>
    containerStatuses.once.image: docker.io/library/busybox:1.36
    containerStatuses.once.imageID: <imageID>
    containerStatuses.once.ready: false
    containerStatuses.once.restartCount: 0
    containerStatuses.once.started: false
    containerStatuses.once.state.terminated.containerID: <container2>
    containerStatuses.once.state.terminated.exitCode: 1
    containerStatuses.once.state.terminated.finishedAt: <time>
    containerStatuses.once.state.terminated.reason: Error
    containerStatuses.once.state.terminated.startedAt: <time>
    hostIP: <hostIP>
    hostIPs.0.ip: <hostIP>
    observedGeneration: 1
    phase: Running
    podIP: <ip1>
    podIPs.0.ip: <ip1>
    qosClass: BestEffort
    startTime: <start1>
deadline-added-under-always:
  6 look a:
    phases: Pending Running Failed
    conditions.ContainersReady.lastTransitionTime: <time>
    conditions.ContainersReady.observedGeneration: 2
    conditions.ContainersReady.reason: PodFailed
    conditions.ContainersReady.status: 'False'
    conditions.Initialized.lastTransitionTime: <time>
    conditions.Initialized.observedGeneration: 2
    conditions.Initialized.status: 'True'
    conditions.PodReadyToStartContainers.lastTransitionTime: <time>
    conditions.PodReadyToStartContainers.observedGeneration: 2
    conditions.PodReadyToStartContainers.status: 'False'
    conditions.PodScheduled.lastTransitionTime: <time>
    conditions.PodScheduled.observedGeneration: 2
    conditions.PodScheduled.status: 'True'
    conditions.Ready.lastTransitionTime: <time>
    conditions.Ready.observedGeneration: 2
    conditions.Ready.reason: PodFailed
    conditions.Ready.status: 'False'
    containerStatuses.main.containerID: <container1>
    containerStatuses.main.image: docker.io/library/busybox:1.36
    containerStatuses.main.imageID: <imageID>
    containerStatuses.main.ready: false
    containerStatuses.main.restartCount: 0
    containerStatuses.main.started: false
    containerStatuses.main.state.terminated.containerID: <container1>
    containerStatuses.main.state.terminated.exitCode: 0
    containerStatuses.main.state.terminated.finishedAt: <time>
    containerStatuses.main.state.terminated.reason: Completed
    containerStatuses.main.state.terminated.startedAt: <time>
    hostIP: <hostIP>
    hostIPs.0.ip: <hostIP>
    message: Pod was active on the node longer than the specified deadline
    observedGeneration: 2
    phase: Failed
    qosClass: BestEffort
    reason: DeadlineExceeded
    startTime: <start1>
  7 events a:
    Normal Pulled spec.containers{main}: true
    Normal Created spec.containers{main}: true
    Normal Started spec.containers{main}: true
    Normal DeadlineExceeded: true
    Normal Killing spec.containers{main}: true
deadline-during-init:
  6 look a:
    phases: Pending Failed
    conditions.ContainersReady.lastTransitionTime: <time>
    conditions.ContainersReady.observedGeneration: 1
    conditions.ContainersReady.reason: PodFailed
    conditions.ContainersReady.status: 'False'
    conditions.Initialized.lastTransitionTime: <time>
    conditions.Initialized.message: 'containers with incomplete status: [setup]'
    conditions.Initialized.observedGeneration: 1
    conditions.Initialized.reason: ContainersNotInitialized
    conditions.Initialized.status: 'False'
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
    containerStatuses.main.image: busybox:1.36
    containerStatuses.main.imageID: ''
    containerStatuses.main.ready: false
    containerStatuses.main.restartCount: 0
    containerStatuses.main.started: false
    containerStatuses.main.state.waiting.reason: PodInitializing
    hostIP: <hostIP>
    hostIPs.0.ip: <hostIP>
    initContainerStatuses.setup.containerID: <container1>
    initContainerStatuses.setup.image: docker.io/library/busybox:1.36
    initContainerStatuses.setup.imageID: <imageID>
    initContainerStatuses.setup.ready: false
    initContainerStatuses.setup.restartCount: 0
    initContainerStatuses.setup.started: false
    initContainerStatuses.setup.state.terminated.containerID: <container1>
    initContainerStatuses.setup.state.terminated.exitCode: 137
    initContainerStatuses.setup.state.terminated.finishedAt: <time>
    initContainerStatuses.setup.state.terminated.reason: Error
    initContainerStatuses.setup.state.terminated.startedAt: <time>
    message: Pod was active on the node longer than the specified deadline
    observedGeneration: 1
    phase: Failed
    qosClass: BestEffort
    reason: DeadlineExceeded
    startTime: <start1>
  7 events a:
    Normal Pulled spec.initContainers{setup}: true
    Normal Created spec.initContainers{setup}: true
    Normal Started spec.initContainers{setup}: true
    Normal DeadlineExceeded: true
    Normal Killing spec.initContainers{setup}: true
ephemeral-container-outlives-the-pod:
  5 look a:
    phases: Pending Running
    conditions.ContainersReady.lastTransitionTime: <time>
    conditions.ContainersReady.observedGeneration: 2
    conditions.ContainersReady.status: 'True'
    conditions.Initialized.lastTransitionTime: <time>
    conditions.Initialized.observedGeneration: 2
    conditions.Initialized.status: 'True'
    conditions.PodReadyToStartContainers.lastTransitionTime: <time>
    conditions.PodReadyToStartContainers.observedGeneration: 2
    conditions.PodReadyToStartContainers.status: 'True'
    conditions.PodScheduled.lastTransitionTime: <time>
    conditions.PodScheduled.observedGeneration: 2
    conditions.PodScheduled.status: 'True'
    conditions.Ready.lastTransitionTime: <time>
    conditions.Ready.observedGeneration: 2
    conditions.Ready.status: 'True'
    containerStatuses.main.containerID: <container1>
    containerStatuses.main.image: docker.io/library/busybox:1.36
    containerStatuses.main.imageID: <imageID>
    containerStatuses.main.ready: true
    containerStatuses.main.restartCount: 0
    containerStatuses.main.started: true
    containerStatuses.main.state.running.startedAt: <time>
    ephemeralContainerStatuses.debug.containerID: <container2>
    ephemeralContainerStatuses.debug.image: docker.io/library/busybox:1.36
    ephemeralContainerStatuses.debug.imageID: <imageID>
    ephemeralContainerStatuses.debug.ready: false
    ephemeralContainerStatuses.debug.restartCount: 0
    ephemeralContainerStatuses.debug.state.running.startedAt: <time>
    hostIP: <hostIP>
    hostIPs.0.ip: <hostIP>
    observedGeneration: 2
    phase: Running
    podIP: <ip1>
    podIPs.0.ip: <ip1>
    qosClass: BestEffort
    startTime: <start1>
  7 look a:
    phases: Pending Running Succeeded
    conditions.ContainersReady.lastTransitionTime: <time>
    conditions.ContainersReady.observedGeneration: 2
    conditions.ContainersReady.reason: PodCompleted
    conditions.ContainersReady.status: 'False'
    conditions.Initialized.lastTransitionTime: <time>
    conditions.Initialized.observedGeneration: 2
    conditions.Initialized.reason: PodCompleted
    conditions.Initialized.status: 'True'
    conditions.PodReadyToStartContainers.lastTransitionTime: <time>
    conditions.PodReadyToStartContainers.observedGeneration: 2
    conditions.PodReadyToStartContainers.status: 'False'
    conditions.PodScheduled.lastTransitionTime: <time>
    conditions.PodScheduled.observedGeneration: 2
    conditions.PodScheduled.status: 'True'
    conditions.Ready.lastTransitionTime: <time>
    conditions.Ready.observedGeneration: 2
    conditions.Ready.reason: PodCompleted
    conditions.Ready.status: 'False'
    containerStatuses.main.containerID: <container1>
    containerStatuses.main.image: docker.io/library/busybox:1.36
    containerStatuses.main.imageID: <imageID>
    containerStatuses.main.ready: false
    containerStatuses.main.restartCount: 0
    containerStatuses.main.started: false
    containerStatuses.main.state.terminated.containerID: <container1>
    containerStatuses.main.state.terminated.exitCode: 0
    containerStatuses.main.state.terminated.finishedAt: <time>
    containerStatuses.main.state.terminated.reason: Completed
    containerStatuses.main.state.terminated.startedAt: <time>
    ephemeralContainerStatuses.debug.containerID: <container2>
    ephemeralContainerStatuses.debug.image: docker.io/library/busybox:1.36
    ephemeralContainerStatuses.debug.imageID: <imageID>
    ephemeralContainerStatuses.debug.ready: false
    ephemeralContainerStatuses.debug.restartCount: 0
    ephemeralContainerStatuses.debug.state.terminated.containerID: <container2>
    ephemeralContainerStatuses.debug.state.terminated.exitCode: 137
    ephemeralContainerStatuses.debug.state.terminated.finishedAt: <time>
    ephemeralContainerStatuses.debug.state.terminated.reason: Error
    ephemeralContainerStatuses.debug.state.terminated.startedAt: <time>
    hostIP: <hostIP>
    hostIPs.0.ip: <hostIP>
    observedGeneration: 2
    phase: Succeeded
    qosClass: BestEffort
    startTime: <start1>
  8 events a:
    Normal Pulled spec.containers{main}: true
    Normal Created spec.containers{main}: true
    Normal Started spec.containers{main}: true
    Normal Pulled spec.ephemeralContainers{debug}: true
    Normal Created spec.ephemeralContainers{debug}: true
    Normal Started spec.ephemeralContainers{debug}: true
    Normal Killing spec.ephemeralContainers{debug}: true
init-container-crash-loop:
  6 look a:
    phases: Pending
    conditions.ContainersReady.lastTransitionTime: <time>
    conditions.ContainersReady.message: 'containers with unready status: [main]'
    conditions.ContainersReady.observedGeneration: 1
    conditions.ContainersReady.reason: ContainersNotReady
    conditions.ContainersReady.status: 'False'
    conditions.Initialized.lastTransitionTime: <time>
    conditions.Initialized.message: 'containers with incomplete status: [setup]'
    conditions.Initialized.observedGeneration: 1
    conditions.Initialized.reason: ContainersNotInitialized
    conditions.Initialized.status: 'False'
    conditions.PodReadyToStartContainers.lastTransitionTime: <time>
    conditions.PodReadyToStartContainers.observedGeneration: 1
    conditions.PodReadyToStartContainers.status: 'True'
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
    containerStatuses.main.state.waiting.reason: PodInitializing
    hostIP: <hostIP>
    hostIPs.0.ip: <hostIP>
    initContainerStatuses.setup.containerID: <container1>
    initContainerStatuses.setup.image: docker.io/library/busybox:1.36
    initContainerStatuses.setup.imageID: <imageID>
    initContainerStatuses.setup.lastState.terminated.containerID: <container1>
    initContainerStatuses.setup.lastState.terminated.exitCode: 1
    initContainerStatuses.setup.lastState.terminated.finishedAt: <time>
    initContainerStatuses.setup.lastState.terminated.reason: Error
    initContainerStatuses.setup.lastState.terminated.startedAt: <time>
    initContainerStatuses.setup.ready: false
    initContainerStatuses.setup.restartCount: 1
    initContainerStatuses.setup.started: false
    initContainerStatuses.setup.state.waiting.message: back-off 10s restarting failed container=setup pod=a_<namespace>(<uid>)
    initContainerStatuses.setup.state.waiting.reason: CrashLoopBackOff
    observedGeneration: 1
    phase: Pending
    podIP: <ip1>
    podIPs.0.ip: <ip1>
    qosClass: BestEffort
    startTime: <start1>
  7 events a:
    Normal Pulled spec.initContainers{setup}: true
    Normal Created spec.initContainers{setup}: true
    Normal Started spec.initContainers{setup}: true
    Warning BackOff spec.initContainers{setup}: true
init-container-is-retried:
  3 look a:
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
    initContainerStatuses.setup.containerID: <container2>
    initContainerStatuses.setup.image: docker.io/library/busybox:1.36
    initContainerStatuses.setup.imageID: <imageID>
    initContainerStatuses.setup.ready: true
    initContainerStatuses.setup.restartCount: 1
    initContainerStatuses.setup.started: false
    initContainerStatuses.setup.state.terminated.containerID: <container2>
    initContainerStatuses.setup.state.terminated.exitCode: 0
    initContainerStatuses.setup.state.terminated.finishedAt: <time>
    initContainerStatuses.setup.state.terminated.reason: Completed
    initContainerStatuses.setup.state.terminated.startedAt: <time>
    initContainerStatuses.setup.volumeMounts.work.mountPath: /work
    observedGeneration: 1
    phase: Running
    podIP: <ip1>
    podIPs.0.ip: <ip1>
    qosClass: BestEffort
    startTime: <start1>
  4 events a:
    Normal Pulled spec.initContainers{setup}: true
    Normal Created spec.initContainers{setup}: true
    Normal Started spec.initContainers{setup}: true
    Normal Pulled spec.containers{main}: true
    Normal Created spec.containers{main}: true
    Normal Started spec.containers{main}: true
init-container-restart-rule:
  3 look a:
    phases: Pending Failed
    conditions.ContainersReady.lastTransitionTime: <time>
    conditions.ContainersReady.observedGeneration: 1
    conditions.ContainersReady.reason: PodFailed
    conditions.ContainersReady.status: 'False'
    conditions.Initialized.lastTransitionTime: <time>
    conditions.Initialized.message: 'containers with incomplete status: [setup]'
    conditions.Initialized.observedGeneration: 1
    conditions.Initialized.reason: ContainersNotInitialized
    conditions.Initialized.status: 'False'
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
    containerStatuses.main.image: busybox:1.36
    containerStatuses.main.imageID: ''
    containerStatuses.main.ready: false
    containerStatuses.main.restartCount: 0
    containerStatuses.main.started: false
    containerStatuses.main.state.waiting.reason: PodInitializing
    hostIP: <hostIP>
    hostIPs.0.ip: <hostIP>
    initContainerStatuses.setup.containerID: <container1>
    initContainerStatuses.setup.image: docker.io/library/busybox:1.36
    initContainerStatuses.setup.imageID: <imageID>
    initContainerStatuses.setup.ready: false
    initContainerStatuses.setup.restartCount: 1
    initContainerStatuses.setup.started: false
    initContainerStatuses.setup.state.terminated.containerID: <container1>
    initContainerStatuses.setup.state.terminated.exitCode: 1
    initContainerStatuses.setup.state.terminated.finishedAt: <time>
    initContainerStatuses.setup.state.terminated.reason: Error
    initContainerStatuses.setup.state.terminated.startedAt: <time>
    initContainerStatuses.setup.volumeMounts.work.mountPath: /work
    observedGeneration: 1
    phase: Failed
    qosClass: BestEffort
    startTime: <start1>
init-container-tried-only-once:
  3 look a:
    phases: Pending Failed
    conditions.ContainersReady.lastTransitionTime: <time>
    conditions.ContainersReady.observedGeneration: 1
    conditions.ContainersReady.reason: PodFailed
    conditions.ContainersReady.status: 'False'
    conditions.Initialized.lastTransitionTime: <time>
    conditions.Initialized.message: 'containers with incomplete status: [setup]'
    conditions.Initialized.observedGeneration: 1
    conditions.Initialized.reason: ContainersNotInitialized
    conditions.Initialized.status: 'False'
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
    containerStatuses.main.image: busybox:1.36
    containerStatuses.main.imageID: ''
    containerStatuses.main.ready: false
    containerStatuses.main.restartCount: 0
    containerStatuses.main.started: false
    containerStatuses.main.state.waiting.reason: PodInitializing
    hostIP: <hostIP>
    hostIPs.0.ip: <hostIP>
    initContainerStatuses.setup.containerID: <container1>
    initContainerStatuses.setup.image: docker.io/library/busybox:1.36
    initContainerStatuses.setup.imageID: <imageID>
    initContainerStatuses.setup.ready: false
    initContainerStatuses.setup.restartCount: 0
    initContainerStatuses.setup.started: false
    initContainerStatuses.setup.state.terminated.containerID: <container1>
    initContainerStatuses.setup.state.terminated.exitCode: 1
    initContainerStatuses.setup.state.terminated.finishedAt: <time>
    initContainerStatuses.setup.state.terminated.reason: Error
    initContainerStatuses.setup.state.terminated.startedAt: <time>
    observedGeneration: 1
    phase: Failed
    qosClass: BestEffort
    startTime: <start1>
  4 events a:
    Normal Pulled spec.initContainers{setup}: true
    Normal Created spec.initContainers{setup}: true
    Normal Started spec.initContainers{setup}: true
instant-exit-under-never:
  5 look good:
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
    containerStatuses.main.containerID: <container1>
    containerStatuses.main.image: docker.io/library/busybox:1.36
    containerStatuses.main.imageID: <imageID>
    containerStatuses.main.ready: false
    containerStatuses.main.restartCount: 0
    containerStatuses.main.started: false
    containerStatuses.main.state.terminated.containerID: <container1>
    containerStatuses.main.state.terminated.exitCode: 0
    containerStatuses.main.state.terminated.finishedAt: <time>
    containerStatuses.main.state.terminated.reason: Completed
    containerStatuses.main.state.terminated.startedAt: <time>
    hostIP: <hostIP>
    hostIPs.0.ip: <hostIP>
    observedGeneration: 1
    phase: Succeeded
    qosClass: BestEffort
    startTime: <start1>
  6 look bad:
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
    containerStatuses.main.containerID: <container2>
    containerStatuses.main.image: docker.io/library/busybox:1.36
    containerStatuses.main.imageID: <imageID>
    containerStatuses.main.ready: false
    containerStatuses.main.restartCount: 0
    containerStatuses.main.started: false
    containerStatuses.main.state.terminated.containerID: <container2>
    containerStatuses.main.state.terminated.exitCode: 1
    containerStatuses.main.state.terminated.finishedAt: <time>
    containerStatuses.main.state.terminated.reason: Error
    containerStatuses.main.state.terminated.startedAt: <time>
    hostIP: <hostIP>
    hostIPs.0.ip: <hostIP>
    observedGeneration: 1
    phase: Failed
    qosClass: BestEffort
    startTime: <start2>
  7 events good:
    Normal Pulled spec.containers{main}: true
    Normal Created spec.containers{main}: true
    Normal Started spec.containers{main}: true
  8 events bad:
    Normal Pulled spec.containers{main}: true
    Normal Created spec.containers{main}: true
    Normal Started spec.containers{main}: true
instant-failure-under-on-failure:
  6 look a:
    phases: Pending Running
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
    conditions.PodReadyToStartContainers.status: 'True'
    conditions.PodScheduled.lastTransitionTime: <time>
    conditions.PodScheduled.observedGeneration: 1
    conditions.PodScheduled.status: 'True'
    conditions.Ready.lastTransitionTime: <time>
    conditions.Ready.message: 'containers with unready status: [main]'
    conditions.Ready.observedGeneration: 1
    conditions.Ready.reason: ContainersNotReady
    conditions.Ready.status: 'False'
    containerStatuses.main.containerID: <container1>
    containerStatuses.main.image: docker.io/library/busybox:1.36
    containerStatuses.main.imageID: <imageID>
    containerStatuses.main.lastState.terminated.containerID: <container1>
    containerStatuses.main.lastState.terminated.exitCode: 1
    containerStatuses.main.lastState.terminated.finishedAt: <time>
    containerStatuses.main.lastState.terminated.reason: Error
    containerStatuses.main.lastState.terminated.startedAt: <time>
    containerStatuses.main.ready: false
    containerStatuses.main.restartCount: 1
    containerStatuses.main.started: false
    containerStatuses.main.state.waiting.message: back-off 10s restarting failed container=main pod=a_<namespace>(<uid>)
    containerStatuses.main.state.waiting.reason: CrashLoopBackOff
    hostIP: <hostIP>
    hostIPs.0.ip: <hostIP>
    observedGeneration: 1
    phase: Running
    podIP: <ip1>
    podIPs.0.ip: <ip1>
    qosClass: BestEffort
    startTime: <start1>
  7 events a:
    Normal Pulled spec.containers{main}: true
    Normal Created spec.containers{main}: true
    Normal Started spec.containers{main}: true
    Warning BackOff spec.containers{main}: true
instant-success-under-always:
  6 look a:
    phases: Pending Running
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
    conditions.PodReadyToStartContainers.status: 'True'
    conditions.PodScheduled.lastTransitionTime: <time>
    conditions.PodScheduled.observedGeneration: 1
    conditions.PodScheduled.status: 'True'
    conditions.Ready.lastTransitionTime: <time>
    conditions.Ready.message: 'containers with unready status: [main]'
    conditions.Ready.observedGeneration: 1
    conditions.Ready.reason: ContainersNotReady
    conditions.Ready.status: 'False'
    containerStatuses.main.containerID: <container1>
    containerStatuses.main.image: docker.io/library/busybox:1.36
    containerStatuses.main.imageID: <imageID>
    containerStatuses.main.lastState.terminated.containerID: <container1>
    containerStatuses.main.lastState.terminated.exitCode: 0
    containerStatuses.main.lastState.terminated.finishedAt: <time>
    containerStatuses.main.lastState.terminated.reason: Completed
    containerStatuses.main.lastState.terminated.startedAt: <time>
    containerStatuses.main.ready: false
    containerStatuses.main.restartCount: 1
    containerStatuses.main.started: false
    containerStatuses.main.state.waiting.message: back-off 10s restarting failed container=main pod=a_<namespace>(<uid>)
    containerStatuses.main.state.waiting.reason: CrashLoopBackOff
    hostIP: <hostIP>
    hostIPs.0.ip: <hostIP>
    observedGeneration: 1
    phase: Running
    podIP: <ip1>
    podIPs.0.ip: <ip1>
    qosClass: BestEffort
    startTime: <start1>
  7 events a:
    Normal Pulled spec.containers{main}: true
    Normal Created spec.containers{main}: true
    Normal Started spec.containers{main}: true
    Warning BackOff spec.containers{main}: true
instant-success-under-on-failure:
  3 look a:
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
    containerStatuses.main.containerID: <container1>
    containerStatuses.main.image: docker.io/library/busybox:1.36
    containerStatuses.main.imageID: <imageID>
    containerStatuses.main.ready: false
    containerStatuses.main.restartCount: 0
    containerStatuses.main.started: false
    containerStatuses.main.state.terminated.containerID: <container1>
    containerStatuses.main.state.terminated.exitCode: 0
    containerStatuses.main.state.terminated.finishedAt: <time>
    containerStatuses.main.state.terminated.reason: Completed
    containerStatuses.main.state.terminated.startedAt: <time>
    hostIP: <hostIP>
    hostIPs.0.ip: <hostIP>
    observedGeneration: 1
    phase: Succeeded
    qosClass: BestEffort
    startTime: <start1>
  4 events a:
    Normal Pulled spec.containers{main}: true
    Normal Created spec.containers{main}: true
    Normal Started spec.containers{main}: true
one-succeeds-and-one-fails:
  3 look a:
    phases: Pending Running
    conditions.ContainersReady.lastTransitionTime: <time>
    conditions.ContainersReady.message: 'containers with unready status: [zebra]'
    conditions.ContainersReady.observedGeneration: 1
    conditions.ContainersReady.reason: ContainersNotReady
    conditions.ContainersReady.status: 'False'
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
    conditions.Ready.message: 'containers with unready status: [zebra]'
    conditions.Ready.observedGeneration: 1
    conditions.Ready.reason: ContainersNotReady
    conditions.Ready.status: 'False'
    containerStatuses.ant.containerID: <container1>
    containerStatuses.ant.image: docker.io/library/busybox:1.36
    containerStatuses.ant.imageID: <imageID>
    containerStatuses.ant.ready: true
    containerStatuses.ant.restartCount: 0
    containerStatuses.ant.started: true
    containerStatuses.ant.state.running.startedAt: <time>
    containerStatuses.zebra.containerID: <container2>
    containerStatuses.zebra.image: docker.io/library/busybox:1.36
    containerStatuses.zebra.imageID: <imageID>
    containerStatuses.zebra.ready: false
    containerStatuses.zebra.restartCount: 0
    containerStatuses.zebra.started: false
    containerStatuses.zebra.state.terminated.containerID: <container2>
    containerStatuses.zebra.state.terminated.exitCode: 5
    containerStatuses.zebra.state.terminated.finishedAt: <time>
    containerStatuses.zebra.state.terminated.reason: Error
    containerStatuses.zebra.state.terminated.startedAt: <time>
    hostIP: <hostIP>
    hostIPs.0.ip: <hostIP>
    observedGeneration: 1
    phase: Running
    podIP: <ip1>
    podIPs.0.ip: <ip1>
    qosClass: BestEffort
    startTime: <start1>
  5 look a:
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
    containerStatuses.ant.containerID: <container1>
    containerStatuses.ant.image: docker.io/library/busybox:1.36
    containerStatuses.ant.imageID: <imageID>
    containerStatuses.ant.ready: false
    containerStatuses.ant.restartCount: 0
    containerStatuses.ant.started: false
    containerStatuses.ant.state.terminated.containerID: <container1>
    containerStatuses.ant.state.terminated.exitCode: 0
    containerStatuses.ant.state.terminated.finishedAt: <time>
    containerStatuses.ant.state.terminated.reason: Completed
    containerStatuses.ant.state.terminated.startedAt: <time>
    containerStatuses.zebra.containerID: <container2>
    containerStatuses.zebra.image: docker.io/library/busybox:1.36
    containerStatuses.zebra.imageID: <imageID>
    containerStatuses.zebra.ready: false
    containerStatuses.zebra.restartCount: 0
    containerStatuses.zebra.started: false
    containerStatuses.zebra.state.terminated.containerID: <container2>
    containerStatuses.zebra.state.terminated.exitCode: 5
    containerStatuses.zebra.state.terminated.finishedAt: <time>
    containerStatuses.zebra.state.terminated.reason: Error
    containerStatuses.zebra.state.terminated.startedAt: <time>
    hostIP: <hostIP>
    hostIPs.0.ip: <hostIP>
    observedGeneration: 1
    phase: Failed
    qosClass: BestEffort
    startTime: <start1>
restart-rule-does-not-match:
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
    containerStatuses.main.containerID: <container1>
    containerStatuses.main.image: docker.io/library/busybox:1.36
    containerStatuses.main.imageID: <imageID>
    containerStatuses.main.ready: false
    containerStatuses.main.restartCount: 0
    containerStatuses.main.started: false
    containerStatuses.main.state.terminated.containerID: <container1>
    containerStatuses.main.state.terminated.exitCode: 3
    containerStatuses.main.state.terminated.finishedAt: <time>
    containerStatuses.main.state.terminated.reason: Error
    containerStatuses.main.state.terminated.startedAt: <time>
    hostIP: <hostIP>
    hostIPs.0.ip: <hostIP>
    observedGeneration: 1
    phase: Failed
    qosClass: BestEffort
    startTime: <start1>
second-attempt-succeeds:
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
    containerStatuses.main.containerID: <container1>
    containerStatuses.main.image: docker.io/library/busybox:1.36
    containerStatuses.main.imageID: <imageID>
    containerStatuses.main.ready: false
    containerStatuses.main.restartCount: 1
    containerStatuses.main.started: false
    containerStatuses.main.state.terminated.containerID: <container1>
    containerStatuses.main.state.terminated.exitCode: 0
    containerStatuses.main.state.terminated.finishedAt: <time>
    containerStatuses.main.state.terminated.reason: Completed
    containerStatuses.main.state.terminated.startedAt: <time>
    containerStatuses.main.volumeMounts.work.mountPath: /work
    hostIP: <hostIP>
    hostIPs.0.ip: <hostIP>
    observedGeneration: 1
    phase: Succeeded
    qosClass: BestEffort
    startTime: <start1>
  4 events a:
    Normal Pulled spec.containers{main}: true
    Normal Created spec.containers{main}: true
    Normal Started spec.containers{main}: true
second-init-container-fails:
  3 look a:
    phases: Pending Failed
    conditions.ContainersReady.lastTransitionTime: <time>
    conditions.ContainersReady.observedGeneration: 1
    conditions.ContainersReady.reason: PodFailed
    conditions.ContainersReady.status: 'False'
    conditions.Initialized.lastTransitionTime: <time>
    conditions.Initialized.message: 'containers with incomplete status: [second third]'
    conditions.Initialized.observedGeneration: 1
    conditions.Initialized.reason: ContainersNotInitialized
    conditions.Initialized.status: 'False'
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
    containerStatuses.main.image: busybox:1.36
    containerStatuses.main.imageID: ''
    containerStatuses.main.ready: false
    containerStatuses.main.restartCount: 0
    containerStatuses.main.started: false
    containerStatuses.main.state.waiting.reason: PodInitializing
    hostIP: <hostIP>
    hostIPs.0.ip: <hostIP>
    initContainerStatuses.first.containerID: <container1>
    initContainerStatuses.first.image: docker.io/library/busybox:1.36
    initContainerStatuses.first.imageID: <imageID>
    initContainerStatuses.first.ready: true
    initContainerStatuses.first.restartCount: 0
    initContainerStatuses.first.started: false
    initContainerStatuses.first.state.terminated.containerID: <container1>
    initContainerStatuses.first.state.terminated.exitCode: 0
    initContainerStatuses.first.state.terminated.finishedAt: <time>
    initContainerStatuses.first.state.terminated.reason: Completed
    initContainerStatuses.first.state.terminated.startedAt: <time>
    initContainerStatuses.second.containerID: <container2>
    initContainerStatuses.second.image: docker.io/library/busybox:1.36
    initContainerStatuses.second.imageID: <imageID>
    initContainerStatuses.second.ready: false
    initContainerStatuses.second.restartCount: 0
    initContainerStatuses.second.started: false
    initContainerStatuses.second.state.terminated.containerID: <container2>
    initContainerStatuses.second.state.terminated.exitCode: 2
    initContainerStatuses.second.state.terminated.finishedAt: <time>
    initContainerStatuses.second.state.terminated.reason: Error
    initContainerStatuses.second.state.terminated.startedAt: <time>
    initContainerStatuses.third.image: busybox:1.36
    initContainerStatuses.third.imageID: ''
    initContainerStatuses.third.ready: false
    initContainerStatuses.third.restartCount: 0
    initContainerStatuses.third.started: false
    initContainerStatuses.third.state.waiting.reason: PodInitializing
    observedGeneration: 1
    phase: Failed
    qosClass: BestEffort
    startTime: <start1>
  4 events a:
    Normal Pulled spec.initContainers{first}: true
    Normal Created spec.initContainers{first}: true
    Normal Started spec.initContainers{first}: true
    Normal Pulled spec.initContainers{second}: true
    Normal Created spec.initContainers{second}: true
    Normal Started spec.initContainers{second}: true
termination-message-from-logs:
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
    containerStatuses.fails.containerID: <container1>
    containerStatuses.fails.image: docker.io/library/busybox:1.36
    containerStatuses.fails.imageID: <imageID>
    containerStatuses.fails.ready: false
    containerStatuses.fails.restartCount: 0
    containerStatuses.fails.started: false
    containerStatuses.fails.state.terminated.containerID: <container1>
    containerStatuses.fails.state.terminated.exitCode: 1
    containerStatuses.fails.state.terminated.finishedAt: <time>
    containerStatuses.fails.state.terminated.message: 'reading

      no such table

      '
    containerStatuses.fails.state.terminated.reason: Error
    containerStatuses.fails.state.terminated.startedAt: <time>
    containerStatuses.file.containerID: <container2>
    containerStatuses.file.image: docker.io/library/busybox:1.36
    containerStatuses.file.imageID: <imageID>
    containerStatuses.file.ready: false
    containerStatuses.file.restartCount: 0
    containerStatuses.file.started: false
    containerStatuses.file.state.terminated.containerID: <container2>
    containerStatuses.file.state.terminated.exitCode: 1
    containerStatuses.file.state.terminated.finishedAt: <time>
    containerStatuses.file.state.terminated.message: why
    containerStatuses.file.state.terminated.reason: Error
    containerStatuses.file.state.terminated.startedAt: <time>
    containerStatuses.succeeds.containerID: <container3>
    containerStatuses.succeeds.image: docker.io/library/busybox:1.36
    containerStatuses.succeeds.imageID: <imageID>
    containerStatuses.succeeds.ready: false
    containerStatuses.succeeds.restartCount: 0
    containerStatuses.succeeds.started: false
    containerStatuses.succeeds.state.terminated.containerID: <container3>
    containerStatuses.succeeds.state.terminated.exitCode: 0
    containerStatuses.succeeds.state.terminated.finishedAt: <time>
    containerStatuses.succeeds.state.terminated.reason: Completed
    containerStatuses.succeeds.state.terminated.startedAt: <time>
    hostIP: <hostIP>
    hostIPs.0.ip: <hostIP>
    observedGeneration: 1
    phase: Failed
    qosClass: BestEffort
    startTime: <start1>
termination-message-path:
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
    containerStatuses.main.containerID: <container1>
    containerStatuses.main.image: docker.io/library/busybox:1.36
    containerStatuses.main.imageID: <imageID>
    containerStatuses.main.ready: false
    containerStatuses.main.restartCount: 0
    containerStatuses.main.started: false
    containerStatuses.main.state.terminated.containerID: <container1>
    containerStatuses.main.state.terminated.exitCode: 0
    containerStatuses.main.state.terminated.finishedAt: <time>
    containerStatuses.main.state.terminated.message: 'one

      two

      '
    containerStatuses.main.state.terminated.reason: Completed
    containerStatuses.main.state.terminated.startedAt: <time>
    hostIP: <hostIP>
    hostIPs.0.ip: <hostIP>
    observedGeneration: 1
    phase: Succeeded
    qosClass: BestEffort
    startTime: <start1>
two-readiness-gates:
  3 look a:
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
    conditions.Ready.message: corresponding condition of pod readiness gate "example.com/lb" does not exist., corresponding condition of pod readiness gate "example.com/dns" does not exist.
    conditions.Ready.observedGeneration: 1
    conditions.Ready.reason: ReadinessGatesNotReady
    conditions.Ready.status: 'False'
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
  8 look a:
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
    conditions.Ready.message: the status of pod readiness gate "example.com/dns" is not "True", but False
    conditions.Ready.observedGeneration: 1
    conditions.Ready.reason: ReadinessGatesNotReady
    conditions.Ready.status: 'False'
    conditions.example.com/dns.reason: Withdrawn
    conditions.example.com/dns.status: 'False'
    conditions.example.com/lb.status: 'True'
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
