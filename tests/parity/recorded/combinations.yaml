container-ends-during-its-pre-stop-hook:
  5 look a:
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
    containerStatuses.main.state.terminated.exitCode: 3
    containerStatuses.main.state.terminated.finishedAt: <time>
    containerStatuses.main.state.terminated.reason: Error
    containerStatuses.main.state.terminated.startedAt: <time>
    hostIP: <hostIP>
    hostIPs.0.ip: <hostIP>
    observedGeneration: 2
    phase: Failed
    qosClass: BestEffort
    startTime: <start1>
  6 events a:
    Normal Pulled spec.containers{main}: true
    Normal Created spec.containers{main}: true
    Normal Started spec.containers{main}: true
    Normal Killing spec.containers{main}: true
    Warning FailedPreStopHook spec.containers{main}: true
    Warning FailedKillPod: <varies>
deadline-passes-while-a-secret-is-missing:
  7 look a:
    phases: Pending Failed
    conditions.ContainersReady.lastTransitionTime: <time>
    conditions.ContainersReady.reason: PodFailed
    conditions.ContainersReady.status: 'False'
    conditions.Initialized.lastTransitionTime: <time>
    conditions.Initialized.status: 'True'
    conditions.PodReadyToStartContainers.lastTransitionTime: <time>
    conditions.PodReadyToStartContainers.status: 'False'
    conditions.PodScheduled.lastTransitionTime: <time>
    conditions.PodScheduled.status: 'True'
    conditions.Ready.lastTransitionTime: <time>
    conditions.Ready.reason: PodFailed
    conditions.Ready.status: 'False'
    containerStatuses.main.image: busybox:1.36
    containerStatuses.main.imageID: ''
    containerStatuses.main.ready: false
    containerStatuses.main.restartCount: 0
    containerStatuses.main.started: false
    containerStatuses.main.state.terminated.exitCode: 137
    containerStatuses.main.state.terminated.message: The container could not be located when the pod was terminated
    containerStatuses.main.state.terminated.reason: ContainerStatusUnknown
    hostIP: <hostIP>
    hostIPs.0.ip: <hostIP>
    message: Pod was active on the node longer than the specified deadline
    phase: Failed
    qosClass: BestEffort
    reason: DeadlineExceeded
    startTime: <start1>
  8 events a:
    Normal Pulled spec.containers{main}: true
    Warning Failed spec.containers{main}: true
    Normal DeadlineExceeded: true
deadline-stops-a-sidecar:
  6 look a:
    phases: Pending Running Failed
    conditions.ContainersReady.lastTransitionTime: <time>
    conditions.ContainersReady.reason: PodFailed
    conditions.ContainersReady.status: 'False'
    conditions.Initialized.lastTransitionTime: <time>
    conditions.Initialized.status: 'True'
    conditions.PodReadyToStartContainers.lastTransitionTime: <time>
    conditions.PodReadyToStartContainers.status: 'False'
    conditions.PodScheduled.lastTransitionTime: <time>
    conditions.PodScheduled.status: 'True'
    conditions.Ready.lastTransitionTime: <time>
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
    initContainerStatuses.side.containerID: <container2>
    initContainerStatuses.side.image: docker.io/library/busybox:1.36
    initContainerStatuses.side.imageID: <imageID>
    initContainerStatuses.side.ready: false
    initContainerStatuses.side.restartCount: 0
    initContainerStatuses.side.started: false
    initContainerStatuses.side.state.terminated.containerID: <container2>
    initContainerStatuses.side.state.terminated.exitCode: 0
    initContainerStatuses.side.state.terminated.finishedAt: <time>
    initContainerStatuses.side.state.terminated.reason: Completed
    initContainerStatuses.side.state.terminated.startedAt: <time>
    message: Pod was active on the node longer than the specified deadline
    phase: Failed
    qosClass: BestEffort
    reason: DeadlineExceeded
    startTime: <start1>
  7 events a:
    Normal Pulled spec.initContainers{side}: true
    Normal Created spec.initContainers{side}: true
    Normal Started spec.initContainers{side}: true
    Normal Pulled spec.containers{main}: true
    Normal Created spec.containers{main}: true
    Normal Started spec.containers{main}: true
    Normal DeadlineExceeded: true
    Normal Killing spec.initContainers{side}: true
    Normal Killing spec.containers{main}: true
deleted-after-a-restart:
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
    containerStatuses.main.restartCount: 1
    containerStatuses.main.started: false
    containerStatuses.main.state.terminated.containerID: <container1>
    containerStatuses.main.state.terminated.exitCode: 0
    containerStatuses.main.state.terminated.finishedAt: <time>
    containerStatuses.main.state.terminated.reason: Completed
    containerStatuses.main.state.terminated.startedAt: <time>
    containerStatuses.main.volumeMounts.work.mountPath: /work
    containerStatuses.other.containerID: <container2>
    containerStatuses.other.image: docker.io/library/busybox:1.36
    containerStatuses.other.imageID: <imageID>
    containerStatuses.other.ready: false
    containerStatuses.other.restartCount: 0
    containerStatuses.other.started: false
    containerStatuses.other.state.terminated.containerID: <container2>
    containerStatuses.other.state.terminated.exitCode: 137
    containerStatuses.other.state.terminated.finishedAt: <time>
    containerStatuses.other.state.terminated.reason: Error
    containerStatuses.other.state.terminated.startedAt: <time>
    hostIP: <hostIP>
    hostIPs.0.ip: <hostIP>
    observedGeneration: 2
    phase: Failed
    qosClass: BestEffort
    startTime: <start1>
deleted-after-the-deadline:
  8 look a:
    phases: Pending Running Failed
    conditions.ContainersReady.lastTransitionTime: <time>
    conditions.ContainersReady.reason: PodFailed
    conditions.ContainersReady.status: 'False'
    conditions.Initialized.lastTransitionTime: <time>
    conditions.Initialized.status: 'True'
    conditions.PodReadyToStartContainers.lastTransitionTime: <time>
    conditions.PodReadyToStartContainers.status: 'False'
    conditions.PodScheduled.lastTransitionTime: <time>
    conditions.PodScheduled.status: 'True'
    conditions.Ready.lastTransitionTime: <time>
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
    containerStatuses.main.state.terminated.message: 'late

      '
    containerStatuses.main.state.terminated.reason: Completed
    containerStatuses.main.state.terminated.startedAt: <time>
    hostIP: <hostIP>
    hostIPs.0.ip: <hostIP>
    message: Pod was active on the node longer than the specified deadline
    phase: Failed
    qosClass: BestEffort
    reason: DeadlineExceeded
    startTime: <start1>
deleted-during-a-post-start-hook:
  5 look a:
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
    hostIP: <hostIP>
    hostIPs.0.ip: <hostIP>
    observedGeneration: 2
    phase: Succeeded
    qosClass: BestEffort
    startTime: <start1>
  6 events a:
    Normal Pulled spec.containers{main}: true
    Normal Created spec.containers{main}: true
    Normal Started spec.containers{main}: true
    Normal Killing spec.containers{main}: true
deleted-while-a-sidecar-starts:
  6 look a:
    phases: Pending Failed
    conditions.ContainersReady.lastTransitionTime: <time>
    conditions.ContainersReady.message: 'containers with unready status: [side main]'
    conditions.ContainersReady.observedGeneration: 2
    conditions.ContainersReady.reason: ContainersNotReady
    conditions.ContainersReady.status: 'False'
    conditions.Initialized.lastTransitionTime: <time>
    conditions.Initialized.message: 'containers with incomplete status: [side setup]'
    conditions.Initialized.observedGeneration: 2
    conditions.Initialized.reason: ContainersNotInitialized
    conditions.Initialized.status: 'False'
    conditions.PodReadyToStartContainers.lastTransitionTime: <time>
    conditions.PodReadyToStartContainers.observedGeneration: 2
    conditions.PodReadyToStartContainers.status: 'False'
    conditions.PodScheduled.lastTransitionTime: <time>
    conditions.PodScheduled.observedGeneration: 2
    conditions.PodScheduled.status: 'True'
    conditions.Ready.lastTransitionTime: <time>
    conditions.Ready.message: 'containers with unready status: [side main]'
    conditions.Ready.observedGeneration: 2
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
    initContainerStatuses.setup.image: busybox:1.36
    initContainerStatuses.setup.imageID: ''
    initContainerStatuses.setup.ready: false
    initContainerStatuses.setup.restartCount: 0
    initContainerStatuses.setup.started: false
    initContainerStatuses.setup.state.waiting.reason: PodInitializing
    initContainerStatuses.side.containerID: <container1>
    initContainerStatuses.side.image: docker.io/library/busybox:1.36
    initContainerStatuses.side.imageID: <imageID>
    initContainerStatuses.side.ready: false
    initContainerStatuses.side.restartCount: 0
    initContainerStatuses.side.started: false
    initContainerStatuses.side.state.terminated.containerID: <container1>
    initContainerStatuses.side.state.terminated.exitCode: 0
    initContainerStatuses.side.state.terminated.finishedAt: <time>
    initContainerStatuses.side.state.terminated.reason: Completed
    initContainerStatuses.side.state.terminated.startedAt: <time>
    observedGeneration: 2
    phase: Failed
    qosClass: BestEffort
    startTime: <start1>
  7 events a:
    Normal Pulled spec.initContainers{side}: true
    Normal Created spec.initContainers{side}: true
    Normal Started spec.initContainers{side}: true
    Warning Unhealthy spec.initContainers{side}: true
    Normal Killing spec.initContainers{side}: true
deleted-with-a-resize-pending:
  7 look a:
    phases: Pending Running Failed
    conditions.ContainersReady.lastTransitionTime: <time>
    conditions.ContainersReady.observedGeneration: 3
    conditions.ContainersReady.reason: PodFailed
    conditions.ContainersReady.status: 'False'
    conditions.Initialized.lastTransitionTime: <time>
    conditions.Initialized.observedGeneration: 3
    conditions.Initialized.status: 'True'
    conditions.PodReadyToStartContainers.lastTransitionTime: <time>
    conditions.PodReadyToStartContainers.observedGeneration: 3
    conditions.PodReadyToStartContainers.status: 'False'
    conditions.PodScheduled.lastTransitionTime: <time>
    conditions.PodScheduled.observedGeneration: 3
    conditions.PodScheduled.status: 'True'
    conditions.Ready.lastTransitionTime: <time>
    conditions.Ready.observedGeneration: 3
    conditions.Ready.reason: PodFailed
    conditions.Ready.status: 'False'
    containerStatuses.main.allocatedResources.cpu: 20m
    containerStatuses.main.containerID: <container1>
    containerStatuses.main.image: docker.io/library/busybox:1.36
    containerStatuses.main.imageID: <imageID>
    containerStatuses.main.ready: false
    containerStatuses.main.resources.requests.cpu: 20m
    containerStatuses.main.restartCount: 0
    containerStatuses.main.started: false
    containerStatuses.main.state.terminated.containerID: <container1>
    containerStatuses.main.state.terminated.exitCode: 137
    containerStatuses.main.state.terminated.finishedAt: <time>
    containerStatuses.main.state.terminated.reason: Error
    containerStatuses.main.state.terminated.startedAt: <time>
    hostIP: <hostIP>
    hostIPs.0.ip: <hostIP>
    observedGeneration: 3
    phase: Failed
    qosClass: Burstable
    startTime: <start1>
ephemeral-container-cannot-start:
  7 look a:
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
    ephemeralContainerStatuses.debug.image: registry.invalid/app:1
    ephemeralContainerStatuses.debug.imageID: ''
    ephemeralContainerStatuses.debug.ready: false
    ephemeralContainerStatuses.debug.restartCount: 0
    ephemeralContainerStatuses.debug.state.waiting.message: Container image "registry.invalid/app:1" is not present with pull policy of Never
    ephemeralContainerStatuses.debug.state.waiting.reason: ErrImageNeverPull
    hostIP: <hostIP>
    hostIPs.0.ip: <hostIP>
    observedGeneration: 2
    phase: Running
    podIP: <ip1>
    podIPs.0.ip: <ip1>
    qosClass: BestEffort
    startTime: <start1>
  8 events a:
    Normal Pulled spec.containers{main}: true
    Normal Created spec.containers{main}: true
    Normal Started spec.containers{main}: true
    Warning ErrImageNeverPull spec.ephemeralContainers{debug}: true
    Warning Failed spec.ephemeralContainers{debug}: true
  11 look a:
    phases: Pending Running Failed
    conditions.ContainersReady.lastTransitionTime: <time>
    conditions.ContainersReady.observedGeneration: 3
    conditions.ContainersReady.reason: PodFailed
    conditions.ContainersReady.status: 'False'
    conditions.Initialized.lastTransitionTime: <time>
    conditions.Initialized.observedGeneration: 3
    conditions.Initialized.status: 'True'
    conditions.PodReadyToStartContainers.lastTransitionTime: <time>
    conditions.PodReadyToStartContainers.observedGeneration: 3
    conditions.PodReadyToStartContainers.status: 'False'
    conditions.PodScheduled.lastTransitionTime: <time>
    conditions.PodScheduled.observedGeneration: 3
    conditions.PodScheduled.status: 'True'
    conditions.Ready.lastTransitionTime: <time>
    conditions.Ready.observedGeneration: 3
    conditions.Ready.reason: PodFailed
    conditions.Ready.status: 'False'
    containerStatuses.main.containerID: <container1>
    containerStatuses.main.image: docker.io/library/busybox:1.36
    containerStatuses.main.imageID: <imageID>
    containerStatuses.main.ready: false
    containerStatuses.main.restartCount: 0
    containerStatuses.main.started: false
    containerStatuses.main.state.terminated.containerID: <container1>
    containerStatuses.main.state.terminated.exitCode: 137
    containerStatuses.main.state.terminated.finishedAt: <time>
    containerStatuses.main.state.terminated.reason: Error
    containerStatuses.main.state.terminated.startedAt: <time>
    ephemeralContainerStatuses.debug.image: registry.invalid/app:1
    ephemeralContainerStatuses.debug.imageID: ''
    ephemeralContainerStatuses.debug.ready: false
    ephemeralContainerStatuses.debug.restartCount: 0
    ephemeralContainerStatuses.debug.state.waiting.reason: ContainerCreating
    hostIP: <hostIP>
    hostIPs.0.ip: <hostIP>
    observedGeneration: 3
    phase: Failed
    qosClass: BestEffort
    startTime: <start1>
ephemeral-container-during-init:
  5 look a:
    phases: Pending
    conditions.ContainersReady.lastTransitionTime: <time>
    conditions.ContainersReady.message: 'containers with unready status: [main]'
    conditions.ContainersReady.observedGeneration: 2
    conditions.ContainersReady.reason: ContainersNotReady
    conditions.ContainersReady.status: 'False'
    conditions.Initialized.lastTransitionTime: <time>
    conditions.Initialized.message: 'containers with incomplete status: [setup]'
    conditions.Initialized.observedGeneration: 2
    conditions.Initialized.reason: ContainersNotInitialized
    conditions.Initialized.status: 'False'
    conditions.PodReadyToStartContainers.lastTransitionTime: <time>
    conditions.PodReadyToStartContainers.observedGeneration: 2
    conditions.PodReadyToStartContainers.status: 'True'
    conditions.PodScheduled.lastTransitionTime: <time>
    conditions.PodScheduled.observedGeneration: 2
    conditions.PodScheduled.status: 'True'
    conditions.Ready.lastTransitionTime: <time>
    conditions.Ready.message: 'containers with unready status: [main]'
    conditions.Ready.observedGeneration: 2
    conditions.Ready.reason: ContainersNotReady
    conditions.Ready.status: 'False'
    containerStatuses.main.image: busybox:1.36
    containerStatuses.main.imageID: ''
    containerStatuses.main.ready: false
    containerStatuses.main.restartCount: 0
    containerStatuses.main.started: false
    containerStatuses.main.state.waiting.reason: PodInitializing
    ephemeralContainerStatuses.debug.containerID: <container1>
    ephemeralContainerStatuses.debug.image: docker.io/library/busybox:1.36
    ephemeralContainerStatuses.debug.imageID: <imageID>
    ephemeralContainerStatuses.debug.ready: false
    ephemeralContainerStatuses.debug.restartCount: 0
    ephemeralContainerStatuses.debug.state.running.startedAt: <time>
    hostIP: <hostIP>
    hostIPs.0.ip: <hostIP>
    initContainerStatuses.setup.containerID: <container2>
    initContainerStatuses.setup.image: docker.io/library/busybox:1.36
    initContainerStatuses.setup.imageID: <imageID>
    initContainerStatuses.setup.ready: false
    initContainerStatuses.setup.restartCount: 0
    initContainerStatuses.setup.started: true
    initContainerStatuses.setup.state.running.startedAt: <time>
    observedGeneration: 2
    phase: Pending
    podIP: <ip1>
    podIPs.0.ip: <ip1>
    qosClass: BestEffort
    startTime: <start1>
  6 events a:
    Normal Pulled spec.initContainers{setup}: true
    Normal Created spec.initContainers{setup}: true
    Normal Started spec.initContainers{setup}: true
    Normal Pulled spec.ephemeralContainers{debug}: true
    Normal Created spec.ephemeralContainers{debug}: true
    Normal Started spec.ephemeralContainers{debug}: true
  9 look a:
    phases: Pending Failed
    conditions.ContainersReady.lastTransitionTime: <time>
    conditions.ContainersReady.message: 'containers with unready status: [main]'
    conditions.ContainersReady.observedGeneration: 3
    conditions.ContainersReady.reason: ContainersNotReady
    conditions.ContainersReady.status: 'False'
    conditions.Initialized.lastTransitionTime: <time>
    conditions.Initialized.message: 'containers with incomplete status: [setup]'
    conditions.Initialized.observedGeneration: 3
    conditions.Initialized.reason: ContainersNotInitialized
    conditions.Initialized.status: 'False'
    conditions.PodReadyToStartContainers.lastTransitionTime: <time>
    conditions.PodReadyToStartContainers.observedGeneration: 3
    conditions.PodReadyToStartContainers.status: 'False'
    conditions.PodScheduled.lastTransitionTime: <time>
    conditions.PodScheduled.observedGeneration: 3
    conditions.PodScheduled.status: 'True'
    conditions.Ready.lastTransitionTime: <time>
    conditions.Ready.message: 'containers with unready status: [main]'
    conditions.Ready.observedGeneration: 3
    conditions.Ready.reason: ContainersNotReady
    conditions.Ready.status: 'False'
    containerStatuses.main.image: busybox:1.36
    containerStatuses.main.imageID: ''
    containerStatuses.main.ready: false
    containerStatuses.main.restartCount: 0
    containerStatuses.main.started: false
    containerStatuses.main.state.waiting.reason: PodInitializing
    ephemeralContainerStatuses.debug.containerID: <container1>
    ephemeralContainerStatuses.debug.image: docker.io/library/busybox:1.36
    ephemeralContainerStatuses.debug.imageID: <imageID>
    ephemeralContainerStatuses.debug.ready: false
    ephemeralContainerStatuses.debug.restartCount: 0
    ephemeralContainerStatuses.debug.state.terminated.containerID: <container1>
    ephemeralContainerStatuses.debug.state.terminated.exitCode: 137
    ephemeralContainerStatuses.debug.state.terminated.finishedAt: <time>
    ephemeralContainerStatuses.debug.state.terminated.reason: Error
    ephemeralContainerStatuses.debug.state.terminated.startedAt: <time>
    hostIP: <hostIP>
    hostIPs.0.ip: <hostIP>
    initContainerStatuses.setup.containerID: <container2>
    initContainerStatuses.setup.image: docker.io/library/busybox:1.36
    initContainerStatuses.setup.imageID: <imageID>
    initContainerStatuses.setup.ready: false
    initContainerStatuses.setup.restartCount: 0
    initContainerStatuses.setup.started: false
    initContainerStatuses.setup.state.terminated.containerID: <container2>
    initContainerStatuses.setup.state.terminated.exitCode: 137
    initContainerStatuses.setup.state.terminated.finishedAt: <time>
    initContainerStatuses.setup.state.terminated.reason: Error
    initContainerStatuses.setup.state.terminated.startedAt: <time>
    observedGeneration: 3
    phase: Failed
    qosClass: BestEffort
    startTime: <start1>
ephemeral-container-in-a-finished-pod:
  6 look a:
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
    containerStatuses.main.state.terminated.reason: Completed
    containerStatuses.main.state.terminated.startedAt: <time>
    hostIP: <hostIP>
    hostIPs.0.ip: <hostIP>
    observedGeneration: 1
    phase: Succeeded
    qosClass: BestEffort
    startTime: <start1>
  7 logs a:
    status: 400
    text: container "debug" in pod "a" is not available
every-container-ends-for-good-under-always:
  3 look a:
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
    containerStatuses.once.containerID: <container1>
    containerStatuses.once.image: docker.io/library/busybox:1.36
    containerStatuses.once.imageID: <imageID>
    containerStatuses.once.ready: false
    containerStatuses.once.restartCount: 0
    containerStatuses.once.started: false
    containerStatuses.once.state.terminated.containerID: <container1>
    containerStatuses.once.state.terminated.exitCode: 0
    containerStatuses.once.state.terminated.finishedAt: <time>
    containerStatuses.once.state.terminated.reason: Completed
    containerStatuses.once.state.terminated.startedAt: <time>
    containerStatuses.retried.containerID: <container2>
    containerStatuses.retried.image: docker.io/library/busybox:1.36
    containerStatuses.retried.imageID: <imageID>
    containerStatuses.retried.ready: true
    containerStatuses.retried.restartCount: 0
    containerStatuses.retried.started: true
    containerStatuses.retried.state.running.startedAt: <time>
    hostIP: <hostIP>
    hostIPs.0.ip: <hostIP>
    observedGeneration: 1
    phase: Running
    podIP: <ip1>
    podIPs.0.ip: <ip1>
    qosClass: BestEffort
    startTime: <start1>
  6 look a:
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
    containerStatuses.once.containerID: <container1>
    containerStatuses.once.image: docker.io/library/busybox:1.36
    containerStatuses.once.imageID: <imageID>
    containerStatuses.once.ready: false
    containerStatuses.once.restartCount: 0
    containerStatuses.once.started: false
    containerStatuses.once.state.terminated.containerID: <container1>
    containerStatuses.once.state.terminated.exitCode: 0
    containerStatuses.once.state.terminated.finishedAt: <time>
    containerStatuses.once.state.terminated.reason: Completed
    containerStatuses.once.state.terminated.startedAt: <time>
    containerStatuses.retried.containerID: <container2>
    containerStatuses.retried.image: docker.io/library/busybox:1.36
    containerStatuses.retried.imageID: <imageID>
    containerStatuses.retried.ready: false
    containerStatuses.retried.restartCount: 0
    containerStatuses.retried.started: false
    containerStatuses.retried.state.terminated.containerID: <container2>
    containerStatuses.retried.state.terminated.exitCode: 0
    containerStatuses.retried.state.terminated.finishedAt: <time>
    containerStatuses.retried.state.terminated.reason: Completed
    containerStatuses.retried.state.terminated.startedAt: <time>
    hostIP: <hostIP>
    hostIPs.0.ip: <hostIP>
    observedGeneration: 1
    phase: Succeeded
    qosClass: BestEffort
    startTime: <start1>
evicted-pod-exits-cleanly:
  5 look a:
    phases: Pending Running
    conditions.ContainersReady.lastTransitionTime: <time>
    conditions.ContainersReady.observedGeneration: 2
    conditions.ContainersReady.status: 'True'
    conditions.DisruptionTarget.lastTransitionTime: <time>
    conditions.DisruptionTarget.message: 'Eviction API: evicting'
    conditions.DisruptionTarget.reason: EvictionByEvictionAPI
    conditions.DisruptionTarget.status: 'True'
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
    conditions.DisruptionTarget.lastTransitionTime: <time>
    conditions.DisruptionTarget.message: 'Eviction API: evicting'
    conditions.DisruptionTarget.reason: EvictionByEvictionAPI
    conditions.DisruptionTarget.status: 'True'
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
    hostIP: <hostIP>
    hostIPs.0.ip: <hostIP>
    observedGeneration: 2
    phase: Succeeded
    qosClass: BestEffort
    startTime: <start1>
image-change-runs-the-hooks-and-probes-again:
  5 look a:
    phases: Pending Running
    conditions.ContainersReady.lastTransitionTime: <time>
    conditions.ContainersReady.message: 'containers with unready status: [main]'
    conditions.ContainersReady.observedGeneration: 2
    conditions.ContainersReady.reason: ContainersNotReady
    conditions.ContainersReady.status: 'False'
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
    conditions.Ready.message: 'containers with unready status: [main]'
    conditions.Ready.observedGeneration: 2
    conditions.Ready.reason: ContainersNotReady
    conditions.Ready.status: 'False'
    containerStatuses.main.containerID: <container1>
    containerStatuses.main.imageID: <imageID>
    containerStatuses.main.lastState.terminated.containerID: <container2>
    containerStatuses.main.lastState.terminated.exitCode: 0
    containerStatuses.main.lastState.terminated.finishedAt: <time>
    containerStatuses.main.lastState.terminated.reason: Completed
    containerStatuses.main.lastState.terminated.startedAt: <time>
    containerStatuses.main.ready: false
    containerStatuses.main.restartCount: 1
    containerStatuses.main.started: true
    containerStatuses.main.state.running.startedAt: <time>
    containerStatuses.main.volumeMounts.work.mountPath: /work
    hostIP: <hostIP>
    hostIPs.0.ip: <hostIP>
    observedGeneration: 2
    phase: Running
    podIP: <ip1>
    podIPs.0.ip: <ip1>
    qosClass: BestEffort
    startTime: <start1>
  6 exec a:
    exit: 0
    stdout: 'start

      stop

      start

      '
image-changed-under-never:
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
    containerStatuses.main.imageID: <imageID>
    containerStatuses.main.lastState.terminated.containerID: <container2>
    containerStatuses.main.lastState.terminated.exitCode: 137
    containerStatuses.main.lastState.terminated.finishedAt: <time>
    containerStatuses.main.lastState.terminated.reason: Error
    containerStatuses.main.lastState.terminated.startedAt: <time>
    containerStatuses.main.ready: true
    containerStatuses.main.restartCount: 1
    containerStatuses.main.started: true
    containerStatuses.main.state.running.startedAt: <time>
    containerStatuses.other.containerID: <container3>
    containerStatuses.other.imageID: <imageID>
    containerStatuses.other.ready: true
    containerStatuses.other.restartCount: 0
    containerStatuses.other.started: true
    containerStatuses.other.state.running.startedAt: <time>
    hostIP: <hostIP>
    hostIPs.0.ip: <hostIP>
    observedGeneration: 2
    phase: Running
    podIP: <ip1>
    podIPs.0.ip: <ip1>
    qosClass: BestEffort
    startTime: <start1>
  6 events a:
    Normal Pulled spec.containers{main}: true
    Normal Created spec.containers{main}: true
    Normal Started spec.containers{main}: true
    Normal Pulled spec.containers{other}: true
    Normal Created spec.containers{other}: true
    Normal Started spec.containers{other}: true
    Normal Killing spec.containers{main}: true
image-of-a-running-init-container-changed:
  5 look a:
    phases: Pending
    conditions.ContainersReady.lastTransitionTime: <time>
    conditions.ContainersReady.message: 'containers with unready status: [main]'
    conditions.ContainersReady.observedGeneration: 2
    conditions.ContainersReady.reason: ContainersNotReady
    conditions.ContainersReady.status: 'False'
    conditions.Initialized.lastTransitionTime: <time>
    conditions.Initialized.message: 'containers with incomplete status: [setup]'
    conditions.Initialized.observedGeneration: 2
    conditions.Initialized.reason: ContainersNotInitialized
    conditions.Initialized.status: 'False'
    conditions.PodReadyToStartContainers.lastTransitionTime: <time>
    conditions.PodReadyToStartContainers.observedGeneration: 2
    conditions.PodReadyToStartContainers.status: 'True'
    conditions.PodScheduled.lastTransitionTime: <time>
    conditions.PodScheduled.observedGeneration: 2
    conditions.PodScheduled.status: 'True'
    conditions.Ready.lastTransitionTime: <time>
    conditions.Ready.message: 'containers with unready status: [main]'
    conditions.Ready.observedGeneration: 2
    conditions.Ready.reason: ContainersNotReady
    conditions.Ready.status: 'False'
    containerStatuses.main.imageID: ''
    containerStatuses.main.ready: false
    containerStatuses.main.restartCount: 0
    containerStatuses.main.started: false
    containerStatuses.main.state.waiting.reason: PodInitializing
    hostIP: <hostIP>
    hostIPs.0.ip: <hostIP>
    initContainerStatuses.setup.containerID: <container1>
    initContainerStatuses.setup.imageID: <imageID>
    initContainerStatuses.setup.ready: false
    initContainerStatuses.setup.restartCount: 0
    initContainerStatuses.setup.started: true
    initContainerStatuses.setup.state.running.startedAt: <time>
    observedGeneration: 2
    phase: Pending
    podIP: <ip1>
    podIPs.0.ip: <ip1>
    qosClass: BestEffort
    startTime: <start1>
  6 events a:
    Normal Pulled spec.initContainers{setup}: true
    Normal Created spec.initContainers{setup}: true
    Normal Started spec.initContainers{setup}: true
image-of-an-ended-container-changed:
  5 look a:
    phases: Pending Running
    conditions.ContainersReady.lastTransitionTime: <time>
    conditions.ContainersReady.message: 'containers with unready status: [short]'
    conditions.ContainersReady.observedGeneration: 2
    conditions.ContainersReady.reason: ContainersNotReady
    conditions.ContainersReady.status: 'False'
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
    conditions.Ready.message: 'containers with unready status: [short]'
    conditions.Ready.observedGeneration: 2
    conditions.Ready.reason: ContainersNotReady
    conditions.Ready.status: 'False'
    containerStatuses.long.containerID: <container1>
    containerStatuses.long.imageID: <imageID>
    containerStatuses.long.ready: true
    containerStatuses.long.restartCount: 0
    containerStatuses.long.started: true
    containerStatuses.long.state.running.startedAt: <time>
    containerStatuses.short.containerID: <container2>
    containerStatuses.short.imageID: <imageID>
    containerStatuses.short.ready: false
    containerStatuses.short.restartCount: 0
    containerStatuses.short.started: false
    containerStatuses.short.state.terminated.containerID: <container2>
    containerStatuses.short.state.terminated.exitCode: 0
    containerStatuses.short.state.terminated.finishedAt: <time>
    containerStatuses.short.state.terminated.reason: Completed
    containerStatuses.short.state.terminated.startedAt: <time>
    hostIP: <hostIP>
    hostIPs.0.ip: <hostIP>
    initContainerStatuses.setup.containerID: <container3>
    initContainerStatuses.setup.imageID: <imageID>
    initContainerStatuses.setup.ready: true
    initContainerStatuses.setup.restartCount: 0
    initContainerStatuses.setup.started: false
    initContainerStatuses.setup.state.terminated.containerID: <container3>
    initContainerStatuses.setup.state.terminated.exitCode: 0
    initContainerStatuses.setup.state.terminated.finishedAt: <time>
    initContainerStatuses.setup.state.terminated.reason: Completed
    initContainerStatuses.setup.state.terminated.startedAt: <time>
    observedGeneration: 2
    phase: Running
    podIP: <ip1>
    podIPs.0.ip: <ip1>
    qosClass: BestEffort
    startTime: <start1>
infeasible-resize-is-taken-back:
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
    conditions.PodResizePending.lastProbeTime: <time>
    conditions.PodResizePending.lastTransitionTime: <time>
    conditions.PodResizePending.message: 'Node didn''t have enough capacity: memory, requested: 8589934592, capacity: 4294967296'
    conditions.PodResizePending.observedGeneration: 2
    conditions.PodResizePending.reason: Infeasible
    conditions.PodResizePending.status: 'True'
    conditions.PodScheduled.lastTransitionTime: <time>
    conditions.PodScheduled.observedGeneration: 2
    conditions.PodScheduled.status: 'True'
    conditions.Ready.lastTransitionTime: <time>
    conditions.Ready.observedGeneration: 2
    conditions.Ready.status: 'True'
    containerStatuses.main.allocatedResources.memory: 32Mi
    containerStatuses.main.containerID: <container1>
    containerStatuses.main.image: docker.io/library/busybox:1.36
    containerStatuses.main.imageID: <imageID>
    containerStatuses.main.ready: true
    containerStatuses.main.resources.requests.memory: 32Mi
    containerStatuses.main.restartCount: 0
    containerStatuses.main.started: true
    containerStatuses.main.state.running.startedAt: <time>
    hostIP: <hostIP>
    hostIPs.0.ip: <hostIP>
    observedGeneration: 2
    phase: Running
    podIP: <ip1>
    podIPs.0.ip: <ip1>
    qosClass: Burstable
    startTime: <start1>
  8 look a:
    phases: Pending Running
    conditions.ContainersReady.lastTransitionTime: <time>
    conditions.ContainersReady.observedGeneration: 3
    conditions.ContainersReady.status: 'True'
    conditions.Initialized.lastTransitionTime: <time>
    conditions.Initialized.observedGeneration: 3
    conditions.Initialized.status: 'True'
    conditions.PodReadyToStartContainers.lastTransitionTime: <time>
    conditions.PodReadyToStartContainers.observedGeneration: 3
    conditions.PodReadyToStartContainers.status: 'True'
    conditions.PodScheduled.lastTransitionTime: <time>
    conditions.PodScheduled.observedGeneration: 3
    conditions.PodScheduled.status: 'True'
    conditions.Ready.lastTransitionTime: <time>
    conditions.Ready.observedGeneration: 3
    conditions.Ready.status: 'True'
    containerStatuses.main.allocatedResources.memory: 32Mi
    containerStatuses.main.containerID: <container1>
    containerStatuses.main.image: docker.io/library/busybox:1.36
    containerStatuses.main.imageID: <imageID>
    containerStatuses.main.ready: true
    containerStatuses.main.resources.requests.memory: 32Mi
    containerStatuses.main.restartCount: 0
    containerStatuses.main.started: true
    containerStatuses.main.state.running.startedAt: <time>
    hostIP: <hostIP>
    hostIPs.0.ip: <hostIP>
    observedGeneration: 3
    phase: Running
    podIP: <ip1>
    podIPs.0.ip: <ip1>
    qosClass: Burstable
    startTime: <start1>
  9 events a:
    Normal Pulled spec.containers{main}: true
    Normal Created spec.containers{main}: true
    Normal Started spec.containers{main}: true
job-pods-are-rejected: {}
job-restarts-in-place-by-a-rule: {}
key-goes-before-a-restart:
  6 exec a:
    exit: 0
    stdout: ''
  8 look a:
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
    containerStatuses.main.restartCount: 0
    containerStatuses.main.started: false
    containerStatuses.main.state.waiting.message: couldn't find key mode in ConfigMap <namespace>/settings
    containerStatuses.main.state.waiting.reason: CreateContainerConfigError
    hostIP: <hostIP>
    hostIPs.0.ip: <hostIP>
    observedGeneration: 1
    phase: Running
    podIP: <ip1>
    podIPs.0.ip: <ip1>
    qosClass: BestEffort
    startTime: <start1>
  9 logs a:
    status: 200
    text: 'fast

      '
liveness-is-not-probed-while-stopping:
  6 look a:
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
    hostIP: <hostIP>
    hostIPs.0.ip: <hostIP>
    observedGeneration: 2
    phase: Running
    podIP: <ip1>
    podIPs.0.ip: <ip1>
    qosClass: BestEffort
    startTime: <start1>
  8 look a:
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
    hostIP: <hostIP>
    hostIPs.0.ip: <hostIP>
    observedGeneration: 2
    phase: Succeeded
    qosClass: BestEffort
    startTime: <start1>
  9 events a:
    Normal Pulled spec.containers{main}: true
    Normal Created spec.containers{main}: true
    Normal Started spec.containers{main}: true
    Normal Killing spec.containers{main}: true
mirror-pod-is-deleted:
  3 look web:
    conditions.ContainersReady.lastTransitionTime: <time>
    conditions.ContainersReady.status: 'True'
    conditions.Initialized.lastTransitionTime: <time>
    conditions.Initialized.status: 'True'
    conditions.PodReadyToStartContainers.lastTransitionTime: <time>
    conditions.PodReadyToStartContainers.status: 'True'
    conditions.PodScheduled.lastTransitionTime: <time>
    conditions.PodScheduled.status: 'True'
    conditions.Ready.lastTransitionTime: <time>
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
    phase: Running
    podIP: <ip1>
    podIPs.0.ip: <ip1>
    qosClass: BestEffort
    startTime: <start1>
  7 look web:
    conditions.ContainersReady.lastTransitionTime: <time>
    conditions.ContainersReady.status: 'True'
    conditions.Initialized.lastTransitionTime: <time>
    conditions.Initialized.status: 'True'
    conditions.PodReadyToStartContainers.lastTransitionTime: <time>
    conditions.PodReadyToStartContainers.status: 'True'
    conditions.PodScheduled.lastTransitionTime: <time>
    conditions.PodScheduled.status: 'True'
    conditions.Ready.lastTransitionTime: <time>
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
    phase: Running
    podIP: <ip1>
    podIPs.0.ip: <ip1>
    qosClass: BestEffort
    startTime: <start2>
  8 metrics:
    kubelet_active_pods{static=true}: 1
    kubelet_desired_pods{static=true}: 1
    kubelet_mirror_pods{}: 1
    kubelet_running_pods{}: 1
    kubelet_working_pods{config=desired,lifecycle=sync,static=true}: 1
post-start-hook-fails-in-one-of-two:
  4 look a:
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
    containerStatuses.main.ready: false
    containerStatuses.main.restartCount: 0
    containerStatuses.main.started: false
    containerStatuses.main.state.terminated.containerID: <container1>
    containerStatuses.main.state.terminated.exitCode: 0
    containerStatuses.main.state.terminated.finishedAt: <time>
    containerStatuses.main.state.terminated.reason: Completed
    containerStatuses.main.state.terminated.startedAt: <time>
    containerStatuses.other.containerID: <container2>
    containerStatuses.other.image: docker.io/library/busybox:1.36
    containerStatuses.other.imageID: <imageID>
    containerStatuses.other.ready: true
    containerStatuses.other.restartCount: 0
    containerStatuses.other.started: true
    containerStatuses.other.state.running.startedAt: <time>
    hostIP: <hostIP>
    hostIPs.0.ip: <hostIP>
    observedGeneration: 1
    phase: Running
    podIP: <ip1>
    podIPs.0.ip: <ip1>
    qosClass: BestEffort
    startTime: <start1>
  5 events a:
    Normal Pulled spec.containers{main}: true
    Normal Created spec.containers{main}: true
    Normal Started spec.containers{main}: true
    Warning FailedPostStartHook spec.containers{main}: true
    Normal Killing spec.containers{main}: true
    Normal Pulled spec.containers{other}: true
    Normal Created spec.containers{other}: true
    Normal Started spec.containers{other}: true
preempted-pod-with-a-sidecar:
  5 look victim:
    phases: Pending Running Succeeded
    conditions.ContainersReady.lastTransitionTime: <time>
    conditions.ContainersReady.observedGeneration: 1
    conditions.ContainersReady.reason: PodCompleted
    conditions.ContainersReady.status: 'False'
    conditions.DisruptionTarget.lastTransitionTime: <time>
    conditions.DisruptionTarget.message: Pod was preempted by Kubelet to accommodate a critical pod.
    conditions.DisruptionTarget.observedGeneration: 1
    conditions.DisruptionTarget.reason: TerminationByKubelet
    conditions.DisruptionTarget.status: 'True'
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
    containerStatuses.main.allocatedResources.cpu: 500m
    containerStatuses.main.containerID: <container1>
    containerStatuses.main.image: docker.io/library/busybox:1.36
    containerStatuses.main.imageID: <imageID>
    containerStatuses.main.ready: false
    containerStatuses.main.resources.requests.cpu: 500m
    containerStatuses.main.restartCount: 0
    containerStatuses.main.started: false
    containerStatuses.main.state.terminated.containerID: <container1>
    containerStatuses.main.state.terminated.exitCode: 0
    containerStatuses.main.state.terminated.finishedAt: <time>
    containerStatuses.main.state.terminated.reason: Completed
    containerStatuses.main.state.terminated.startedAt: <time>
    hostIP: <hostIP>
    hostIPs.0.ip: <hostIP>
    initContainerStatuses.side.allocatedResources.cpu: '1'
    initContainerStatuses.side.containerID: <container2>
    initContainerStatuses.side.image: docker.io/library/busybox:1.36
    initContainerStatuses.side.imageID: <imageID>
    initContainerStatuses.side.ready: false
    initContainerStatuses.side.resources.requests.cpu: '1'
    initContainerStatuses.side.restartCount: 0
    initContainerStatuses.side.started: false
    initContainerStatuses.side.state.terminated.containerID: <container2>
    initContainerStatuses.side.state.terminated.exitCode: 0
    initContainerStatuses.side.state.terminated.finishedAt: <time>
    initContainerStatuses.side.state.terminated.reason: Completed
    initContainerStatuses.side.state.terminated.startedAt: <time>
    observedGeneration: 1
    phase: Succeeded
    qosClass: Burstable
    startTime: <start1>
  6 events victim:
    Normal Pulled spec.initContainers{side}: true
    Normal Created spec.initContainers{side}: true
    Normal Started spec.initContainers{side}: true
    Normal Pulled spec.containers{main}: true
    Normal Created spec.containers{main}: true
    Normal Started spec.containers{main}: true
    Warning Preempting: true
    Normal Killing spec.initContainers{side}: true
    Normal Killing spec.containers{main}: true
  7 metrics:
    kubelet_active_pods{}: 1
    kubelet_desired_pods{}: 2
    kubelet_running_pods{}: 1
    kubelet_working_pods{config=desired,lifecycle=sync}: 1
    kubelet_working_pods{config=desired,lifecycle=terminated}: 1
readiness-gate-closes-again:
  6 exec a:
    exit: 0
    stdout: ''
  8 look a:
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
    conditions.example.com/lb.reason: Draining
    conditions.example.com/lb.status: 'False'
    containerStatuses.main.containerID: <container1>
    containerStatuses.main.image: docker.io/library/busybox:1.36
    containerStatuses.main.imageID: <imageID>
    containerStatuses.main.ready: false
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
  9 exec a:
    exit: 0
    stdout: ''
  11 look a:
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
    conditions.example.com/lb.reason: Draining
    conditions.example.com/lb.status: 'False'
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
rejected-pod-with-a-finalizer:
  3 logs a:
    status: 400
    text: container "main" in pod "a" is not available
  6 look a:
    phases: Pending Failed
    conditions.ContainersReady.lastTransitionTime: <time>
    conditions.ContainersReady.observedGeneration: 2
    conditions.ContainersReady.reason: PodFailed
    conditions.ContainersReady.status: 'False'
    conditions.Initialized.lastTransitionTime: <time>
    conditions.Initialized.message: 'containers with incomplete status: [setup]'
    conditions.Initialized.observedGeneration: 2
    conditions.Initialized.reason: ContainersNotInitialized
    conditions.Initialized.status: 'False'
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
    containerStatuses.main.image: busybox:1.36
    containerStatuses.main.imageID: ''
    containerStatuses.main.ready: false
    containerStatuses.main.restartCount: 0
    containerStatuses.main.started: false
    containerStatuses.main.state.waiting.reason: PodInitializing
    hostIP: <hostIP>
    hostIPs.0.ip: <hostIP>
    initContainerStatuses.setup.image: busybox:1.36
    initContainerStatuses.setup.imageID: ''
    initContainerStatuses.setup.ready: false
    initContainerStatuses.setup.restartCount: 0
    initContainerStatuses.setup.started: false
    initContainerStatuses.setup.state.terminated.exitCode: 137
    initContainerStatuses.setup.state.terminated.message: The container could not be located when the pod was terminated
    initContainerStatuses.setup.state.terminated.reason: ContainerStatusUnknown
    message: 'Pod was rejected: Predicate NodeAffinity failed: node(s) didn''t match Pod''s node affinity/selector'
    observedGeneration: 2
    phase: Failed
    qosClass: BestEffort
    reason: NodeAffinity
    startTime: <start1>
resized-during-init:
  5 look a:
    phases: Pending
    conditions.ContainersReady.lastTransitionTime: <time>
    conditions.ContainersReady.message: 'containers with unready status: [main]'
    conditions.ContainersReady.observedGeneration: 2
    conditions.ContainersReady.reason: ContainersNotReady
    conditions.ContainersReady.status: 'False'
    conditions.Initialized.lastTransitionTime: <time>
    conditions.Initialized.message: 'containers with incomplete status: [setup]'
    conditions.Initialized.observedGeneration: 2
    conditions.Initialized.reason: ContainersNotInitialized
    conditions.Initialized.status: 'False'
    conditions.PodReadyToStartContainers.lastTransitionTime: <time>
    conditions.PodReadyToStartContainers.observedGeneration: 2
    conditions.PodReadyToStartContainers.status: 'True'
    conditions.PodScheduled.lastTransitionTime: <time>
    conditions.PodScheduled.observedGeneration: 2
    conditions.PodScheduled.status: 'True'
    conditions.Ready.lastTransitionTime: <time>
    conditions.Ready.message: 'containers with unready status: [main]'
    conditions.Ready.observedGeneration: 2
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
    initContainerStatuses.setup.ready: false
    initContainerStatuses.setup.restartCount: 0
    initContainerStatuses.setup.started: true
    initContainerStatuses.setup.state.running.startedAt: <time>
    observedGeneration: 2
    phase: Pending
    podIP: <ip1>
    podIPs.0.ip: <ip1>
    qosClass: Burstable
    startTime: <start1>
  7 look a:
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
    containerStatuses.main.allocatedResources.cpu: 50m
    containerStatuses.main.containerID: <container2>
    containerStatuses.main.image: docker.io/library/busybox:1.36
    containerStatuses.main.imageID: <imageID>
    containerStatuses.main.ready: true
    containerStatuses.main.resources.requests.cpu: 50m
    containerStatuses.main.restartCount: 0
    containerStatuses.main.started: true
    containerStatuses.main.state.running.startedAt: <time>
    hostIP: <hostIP>
    hostIPs.0.ip: <hostIP>
    initContainerStatuses.setup.containerID: <container1>
    initContainerStatuses.setup.image: docker.io/library/busybox:1.36
    initContainerStatuses.setup.imageID: <imageID>
    initContainerStatuses.setup.ready: true
    initContainerStatuses.setup.restartCount: 0
    initContainerStatuses.setup.started: false
    initContainerStatuses.setup.state.terminated.containerID: <container1>
    initContainerStatuses.setup.state.terminated.exitCode: 0
    initContainerStatuses.setup.state.terminated.finishedAt: <time>
    initContainerStatuses.setup.state.terminated.reason: Completed
    initContainerStatuses.setup.state.terminated.startedAt: <time>
    observedGeneration: 2
    phase: Running
    podIP: <ip1>
    podIPs.0.ip: <ip1>
    qosClass: Burstable
    startTime: <start1>
restart-rule-after-a-liveness-kill:
  3 exec a:
    exit: 0
    stdout: ''
  5 look a:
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
    conditions.PodReadyToStartContainers.status: 'False'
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
    containerStatuses.main.ready: false
    containerStatuses.main.restartCount: 0
    containerStatuses.main.started: false
    containerStatuses.main.state.terminated.containerID: <container1>
    containerStatuses.main.state.terminated.exitCode: 137
    containerStatuses.main.state.terminated.finishedAt: <time>
    containerStatuses.main.state.terminated.reason: Error
    containerStatuses.main.state.terminated.startedAt: <time>
    hostIP: <hostIP>
    hostIPs.0.ip: <hostIP>
    observedGeneration: 1
    phase: Running
    podIP: <ip1>
    podIPs.0.ip: <ip1>
    qosClass: BestEffort
    startTime: <start1>
  6 events a:
    Normal Pulled spec.containers{main}: true
    Normal Created spec.containers{main}: true
    Normal Started spec.containers{main}: true
    Warning Unhealthy spec.containers{main}: true
    Normal Killing spec.containers{main}: true
restart-rule-on-a-clean-exit:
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
    containerStatuses.main.restartCount: 1
    containerStatuses.main.started: false
    containerStatuses.main.state.terminated.containerID: <container1>
    containerStatuses.main.state.terminated.exitCode: 9
    containerStatuses.main.state.terminated.finishedAt: <time>
    containerStatuses.main.state.terminated.reason: Error
    containerStatuses.main.state.terminated.startedAt: <time>
    containerStatuses.main.volumeMounts.work.mountPath: /work
    hostIP: <hostIP>
    hostIPs.0.ip: <hostIP>
    observedGeneration: 1
    phase: Failed
    qosClass: BestEffort
    startTime: <start1>
sidecar-exits-while-the-pod-stops:
  5 look a:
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
    containerStatuses.main.volumeMounts.work.mountPath: /work
    hostIP: <hostIP>
    hostIPs.0.ip: <hostIP>
    initContainerStatuses.side.containerID: <container2>
    initContainerStatuses.side.image: docker.io/library/busybox:1.36
    initContainerStatuses.side.imageID: <imageID>
    initContainerStatuses.side.ready: false
    initContainerStatuses.side.restartCount: 0
    initContainerStatuses.side.started: false
    initContainerStatuses.side.state.terminated.containerID: <container2>
    initContainerStatuses.side.state.terminated.exitCode: 5
    initContainerStatuses.side.state.terminated.finishedAt: <time>
    initContainerStatuses.side.state.terminated.reason: Error
    initContainerStatuses.side.state.terminated.startedAt: <time>
    initContainerStatuses.side.volumeMounts.work.mountPath: /work
    observedGeneration: 2
    phase: Succeeded
    qosClass: BestEffort
    startTime: <start1>
sidecar-fails-its-liveness-probe:
  3 exec a:
    exit: 0
    stdout: ''
  5 look a:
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
    containerStatuses.main.volumeMounts.work.mountPath: /work
    hostIP: <hostIP>
    hostIPs.0.ip: <hostIP>
    initContainerStatuses.side.containerID: <container2>
    initContainerStatuses.side.image: docker.io/library/busybox:1.36
    initContainerStatuses.side.imageID: <imageID>
    initContainerStatuses.side.lastState.terminated.containerID: <container3>
    initContainerStatuses.side.lastState.terminated.exitCode: 137
    initContainerStatuses.side.lastState.terminated.finishedAt: <time>
    initContainerStatuses.side.lastState.terminated.reason: Error
    initContainerStatuses.side.lastState.terminated.startedAt: <time>
    initContainerStatuses.side.ready: true
    initContainerStatuses.side.restartCount: 1
    initContainerStatuses.side.started: true
    initContainerStatuses.side.state.running.startedAt: <time>
    initContainerStatuses.side.volumeMounts.work.mountPath: /work
    observedGeneration: 1
    phase: Running
    podIP: <ip1>
    podIPs.0.ip: <ip1>
    qosClass: BestEffort
    startTime: <start1>
  6 events a:
    Normal Pulled spec.initContainers{side}: true
    Normal Created spec.initContainers{side}: true
    Normal Started spec.initContainers{side}: true
    Normal Pulled spec.containers{main}: true
    Normal Created spec.containers{main}: true
    Normal Started spec.containers{main}: true
    Warning Unhealthy spec.initContainers{side}: true
    Normal Killing spec.initContainers{side}: true
sidecar-image-changed:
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
    containerStatuses.main.imageID: <imageID>
    containerStatuses.main.ready: true
    containerStatuses.main.restartCount: 0
    containerStatuses.main.started: true
    containerStatuses.main.state.running.startedAt: <time>
    hostIP: <hostIP>
    hostIPs.0.ip: <hostIP>
    initContainerStatuses.side.containerID: <container2>
    initContainerStatuses.side.imageID: <imageID>
    initContainerStatuses.side.lastState.terminated.containerID: <container3>
    initContainerStatuses.side.lastState.terminated.exitCode: 0
    initContainerStatuses.side.lastState.terminated.finishedAt: <time>
    initContainerStatuses.side.lastState.terminated.reason: Completed
    initContainerStatuses.side.lastState.terminated.startedAt: <time>
    initContainerStatuses.side.ready: true
    initContainerStatuses.side.restartCount: 1
    initContainerStatuses.side.started: true
    initContainerStatuses.side.state.running.startedAt: <time>
    observedGeneration: 2
    phase: Running
    podIP: <ip1>
    podIPs.0.ip: <ip1>
    qosClass: BestEffort
    startTime: <start1>
  6 events a:
    Normal Pulled spec.initContainers{side}: true
    Normal Created spec.initContainers{side}: true
    Normal Started spec.initContainers{side}: true
    Normal Pulled spec.containers{main}: true
    Normal Created spec.containers{main}: true
    Normal Started spec.containers{main}: true
    Normal Killing spec.initContainers{side}: true
sidecar-is-resized:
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
    hostIP: <hostIP>
    hostIPs.0.ip: <hostIP>
    initContainerStatuses.side.allocatedResources.cpu: 50m
    initContainerStatuses.side.containerID: <container2>
    initContainerStatuses.side.image: docker.io/library/busybox:1.36
    initContainerStatuses.side.imageID: <imageID>
    initContainerStatuses.side.ready: true
    initContainerStatuses.side.resources.limits.cpu: 300m
    initContainerStatuses.side.resources.requests.cpu: 50m
    initContainerStatuses.side.restartCount: 0
    initContainerStatuses.side.started: true
    initContainerStatuses.side.state.running.startedAt: <time>
    observedGeneration: 2
    phase: Running
    podIP: <ip1>
    podIPs.0.ip: <ip1>
    qosClass: Burstable
    startTime: <start1>
  6 events a:
    Normal Pulled spec.initContainers{side}: true
    Normal Created spec.initContainers{side}: true
    Normal Started spec.initContainers{side}: true
    Normal Pulled spec.containers{main}: true
    Normal Created spec.containers{main}: true
    Normal Started spec.containers{main}: true
    Normal ResizeCompleted: true
sidecar-never-passes-its-startup-probe:
  3 look a:
    phases: Pending
    conditions.ContainersReady.lastTransitionTime: <time>
    conditions.ContainersReady.message: 'containers with unready status: [side main]'
    conditions.ContainersReady.observedGeneration: 1
    conditions.ContainersReady.reason: ContainersNotReady
    conditions.ContainersReady.status: 'False'
    conditions.Initialized.lastTransitionTime: <time>
    conditions.Initialized.message: 'containers with incomplete status: [side]'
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
    conditions.Ready.message: 'containers with unready status: [side main]'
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
    initContainerStatuses.side.containerID: <container1>
    initContainerStatuses.side.image: docker.io/library/busybox:1.36
    initContainerStatuses.side.imageID: <imageID>
    initContainerStatuses.side.lastState.terminated.containerID: <container2>
    initContainerStatuses.side.lastState.terminated.exitCode: 137
    initContainerStatuses.side.lastState.terminated.finishedAt: <time>
    initContainerStatuses.side.lastState.terminated.reason: Error
    initContainerStatuses.side.lastState.terminated.startedAt: <time>
    initContainerStatuses.side.ready: false
    initContainerStatuses.side.restartCount: 1
    initContainerStatuses.side.started: false
    initContainerStatuses.side.state.running.startedAt: <time>
    observedGeneration: 1
    phase: Pending
    podIP: <ip1>
    podIPs.0.ip: <ip1>
    qosClass: BestEffort
    startTime: <start1>
  4 events a:
    Normal Pulled spec.initContainers{side}: true
    Normal Created spec.initContainers{side}: true
    Normal Started spec.initContainers{side}: true
    Warning Unhealthy spec.initContainers{side}: true
    Normal Killing spec.initContainers{side}: true
sidecar-post-start-hook-fails:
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
    initContainerStatuses.side.containerID: <container2>
    initContainerStatuses.side.image: docker.io/library/busybox:1.36
    initContainerStatuses.side.imageID: <imageID>
    initContainerStatuses.side.lastState.terminated.containerID: <container3>
    initContainerStatuses.side.lastState.terminated.exitCode: 137
    initContainerStatuses.side.lastState.terminated.finishedAt: <time>
    initContainerStatuses.side.lastState.terminated.reason: Error
    initContainerStatuses.side.lastState.terminated.startedAt: <time>
    initContainerStatuses.side.ready: true
    initContainerStatuses.side.restartCount: 1
    initContainerStatuses.side.started: true
    initContainerStatuses.side.state.running.startedAt: <time>
    initContainerStatuses.side.volumeMounts.work.mountPath: /work
    observedGeneration: 1
    phase: Running
    podIP: <ip1>
    podIPs.0.ip: <ip1>
    qosClass: BestEffort
    startTime: <start1>
  4 events a:
    Normal Pulled spec.initContainers{side}: true
    Normal Created spec.initContainers{side}: true
    Normal Started spec.initContainers{side}: true
    Warning FailedPostStartHook spec.initContainers{side}: true
    Normal Killing spec.initContainers{side}: true
    Normal Pulled spec.containers{main}: true
    Normal Created spec.containers{main}: true
    Normal Started spec.containers{main}: true
sidecar-pre-stop-hook-runs-when-main-ends:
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
    containerStatuses.main.state.terminated.exitCode: 4
    containerStatuses.main.state.terminated.finishedAt: <time>
    containerStatuses.main.state.terminated.reason: Error
    containerStatuses.main.state.terminated.startedAt: <time>
    hostIP: <hostIP>
    hostIPs.0.ip: <hostIP>
    initContainerStatuses.side.containerID: <container2>
    initContainerStatuses.side.image: docker.io/library/busybox:1.36
    initContainerStatuses.side.imageID: <imageID>
    initContainerStatuses.side.ready: false
    initContainerStatuses.side.restartCount: 0
    initContainerStatuses.side.started: false
    initContainerStatuses.side.state.terminated.containerID: <container2>
    initContainerStatuses.side.state.terminated.exitCode: 0
    initContainerStatuses.side.state.terminated.finishedAt: <time>
    initContainerStatuses.side.state.terminated.message: 'flushed

      '
    initContainerStatuses.side.state.terminated.reason: Completed
    initContainerStatuses.side.state.terminated.startedAt: <time>
    observedGeneration: 1
    phase: Failed
    qosClass: BestEffort
    startTime: <start1>
  4 events a:
    Normal Pulled spec.initContainers{side}: true
    Normal Created spec.initContainers{side}: true
    Normal Started spec.initContainers{side}: true
    Normal Pulled spec.containers{main}: true
    Normal Created spec.containers{main}: true
    Normal Started spec.containers{main}: true
    Normal Killing spec.initContainers{side}: true
sidecar-runs-while-main-cannot-start:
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
    conditions.PodReadyToStartContainers.status: 'True'
    conditions.PodScheduled.lastTransitionTime: <time>
    conditions.PodScheduled.observedGeneration: 1
    conditions.PodScheduled.status: 'True'
    conditions.Ready.lastTransitionTime: <time>
    conditions.Ready.message: 'containers with unready status: [main]'
    conditions.Ready.observedGeneration: 1
    conditions.Ready.reason: ContainersNotReady
    conditions.Ready.status: 'False'
    containerStatuses.main.image: registry.invalid/app:1
    containerStatuses.main.imageID: ''
    containerStatuses.main.ready: false
    containerStatuses.main.restartCount: 0
    containerStatuses.main.started: false
    containerStatuses.main.state.waiting.message: Container image "registry.invalid/app:1" is not present with pull policy of Never
    containerStatuses.main.state.waiting.reason: ErrImageNeverPull
    hostIP: <hostIP>
    hostIPs.0.ip: <hostIP>
    initContainerStatuses.side.containerID: <container1>
    initContainerStatuses.side.image: docker.io/library/busybox:1.36
    initContainerStatuses.side.imageID: <imageID>
    initContainerStatuses.side.ready: true
    initContainerStatuses.side.restartCount: 0
    initContainerStatuses.side.started: true
    initContainerStatuses.side.state.running.startedAt: <time>
    observedGeneration: 1
    phase: Pending
    podIP: <ip1>
    podIPs.0.ip: <ip1>
    qosClass: BestEffort
    startTime: <start1>
  6 look a:
    phases: Pending Failed
    conditions.ContainersReady.lastTransitionTime: <time>
    conditions.ContainersReady.message: 'containers with unready status: [side main]'
    conditions.ContainersReady.observedGeneration: 2
    conditions.ContainersReady.reason: ContainersNotReady
    conditions.ContainersReady.status: 'False'
    conditions.Initialized.lastTransitionTime: <time>
    conditions.Initialized.message: 'containers with incomplete status: [side]'
    conditions.Initialized.observedGeneration: 2
    conditions.Initialized.reason: ContainersNotInitialized
    conditions.Initialized.status: 'False'
    conditions.PodReadyToStartContainers.lastTransitionTime: <time>
    conditions.PodReadyToStartContainers.observedGeneration: 2
    conditions.PodReadyToStartContainers.status: 'False'
    conditions.PodScheduled.lastTransitionTime: <time>
    conditions.PodScheduled.observedGeneration: 2
    conditions.PodScheduled.status: 'True'
    conditions.Ready.lastTransitionTime: <time>
    conditions.Ready.message: 'containers with unready status: [side main]'
    conditions.Ready.observedGeneration: 2
    conditions.Ready.reason: ContainersNotReady
    conditions.Ready.status: 'False'
    containerStatuses.main.image: registry.invalid/app:1
    containerStatuses.main.imageID: ''
    containerStatuses.main.ready: false
    containerStatuses.main.restartCount: 0
    containerStatuses.main.started: false
    containerStatuses.main.state.terminated.exitCode: 137
    containerStatuses.main.state.terminated.message: The container could not be located when the pod was terminated
    containerStatuses.main.state.terminated.reason: ContainerStatusUnknown
    hostIP: <hostIP>
    hostIPs.0.ip: <hostIP>
    initContainerStatuses.side.containerID: <container1>
    initContainerStatuses.side.image: docker.io/library/busybox:1.36
    initContainerStatuses.side.imageID: <imageID>
    initContainerStatuses.side.ready: false
    initContainerStatuses.side.restartCount: 0
    initContainerStatuses.side.started: false
    initContainerStatuses.side.state.terminated.containerID: <container1>
    initContainerStatuses.side.state.terminated.exitCode: 0
    initContainerStatuses.side.state.terminated.finishedAt: <time>
    initContainerStatuses.side.state.terminated.reason: Completed
    initContainerStatuses.side.state.terminated.startedAt: <time>
    observedGeneration: 2
    phase: Failed
    qosClass: BestEffort
    startTime: <start1>
sidecar-waits-for-a-config-map:
  3 look a:
    phases: Pending
    conditions.ContainersReady.lastTransitionTime: <time>
    conditions.ContainersReady.message: 'containers with unready status: [side main]'
    conditions.ContainersReady.observedGeneration: 1
    conditions.ContainersReady.reason: ContainersNotReady
    conditions.ContainersReady.status: 'False'
    conditions.Initialized.lastTransitionTime: <time>
    conditions.Initialized.message: 'containers with incomplete status: [side]'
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
    conditions.Ready.message: 'containers with unready status: [side main]'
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
    initContainerStatuses.setup.ready: true
    initContainerStatuses.setup.restartCount: 0
    initContainerStatuses.setup.started: false
    initContainerStatuses.setup.state.terminated.containerID: <container1>
    initContainerStatuses.setup.state.terminated.exitCode: 0
    initContainerStatuses.setup.state.terminated.finishedAt: <time>
    initContainerStatuses.setup.state.terminated.reason: Completed
    initContainerStatuses.setup.state.terminated.startedAt: <time>
    initContainerStatuses.side.image: busybox:1.36
    initContainerStatuses.side.imageID: ''
    initContainerStatuses.side.ready: false
    initContainerStatuses.side.restartCount: 0
    initContainerStatuses.side.started: false
    initContainerStatuses.side.state.waiting.message: configmap "settings" not found
    initContainerStatuses.side.state.waiting.reason: CreateContainerConfigError
    observedGeneration: 1
    phase: Pending
    podIP: <ip1>
    podIPs.0.ip: <ip1>
    qosClass: BestEffort
    startTime: <start1>
  6 look a:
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
    initContainerStatuses.setup.containerID: <container1>
    initContainerStatuses.setup.image: docker.io/library/busybox:1.36
    initContainerStatuses.setup.imageID: <imageID>
    initContainerStatuses.setup.ready: true
    initContainerStatuses.setup.restartCount: 0
    initContainerStatuses.setup.started: false
    initContainerStatuses.setup.state.terminated.containerID: <container1>
    initContainerStatuses.setup.state.terminated.exitCode: 0
    initContainerStatuses.setup.state.terminated.finishedAt: <time>
    initContainerStatuses.setup.state.terminated.reason: Completed
    initContainerStatuses.setup.state.terminated.startedAt: <time>
    initContainerStatuses.side.containerID: <container3>
    initContainerStatuses.side.image: docker.io/library/busybox:1.36
    initContainerStatuses.side.imageID: <imageID>
    initContainerStatuses.side.ready: true
    initContainerStatuses.side.restartCount: 0
    initContainerStatuses.side.started: true
    initContainerStatuses.side.state.running.startedAt: <time>
    observedGeneration: 1
    phase: Running
    podIP: <ip1>
    podIPs.0.ip: <ip1>
    qosClass: BestEffort
    startTime: <start1>
static-pod-runs-to-its-end:
  3 look once:
    conditions.ContainersReady.lastTransitionTime: <time>
    conditions.ContainersReady.reason: PodCompleted
    conditions.ContainersReady.status: 'False'
    conditions.Initialized.lastTransitionTime: <time>
    conditions.Initialized.reason: PodCompleted
    conditions.Initialized.status: 'True'
    conditions.PodReadyToStartContainers.lastTransitionTime: <time>
    conditions.PodReadyToStartContainers.status: 'False'
    conditions.PodScheduled.lastTransitionTime: <time>
    conditions.PodScheduled.status: 'True'
    conditions.Ready.lastTransitionTime: <time>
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
    initContainerStatuses.setup.containerID: <container2>
    initContainerStatuses.setup.image: docker.io/library/busybox:1.36
    initContainerStatuses.setup.imageID: <imageID>
    initContainerStatuses.setup.ready: true
    initContainerStatuses.setup.restartCount: 0
    initContainerStatuses.setup.started: false
    initContainerStatuses.setup.state.terminated.containerID: <container2>
    initContainerStatuses.setup.state.terminated.exitCode: 0
    initContainerStatuses.setup.state.terminated.finishedAt: <time>
    initContainerStatuses.setup.state.terminated.reason: Completed
    initContainerStatuses.setup.state.terminated.startedAt: <time>
    phase: Succeeded
    qosClass: BestEffort
    startTime: <start1>
  4 logs once:
    status: 200
    text: 'done

      '
  5 metrics:
    kubelet_desired_pods{static=true}: 1
    kubelet_mirror_pods{}: 1
    kubelet_working_pods{config=desired,lifecycle=terminated,static=true}: 1
