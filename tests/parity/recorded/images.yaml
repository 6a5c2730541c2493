image-fixed-after-a-failed-pull:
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
    observedGeneration: 2
    phase: Running
    podIP: <ip1>
    podIPs.0.ip: <ip1>
    qosClass: BestEffort
    startTime: <start1>
  6 events a:
    Normal Pulling spec.containers{main}: true
    Warning Failed spec.containers{main}: true
    Normal BackOff spec.containers{main}: true
    Normal Pulled spec.containers{main}: true
    Normal Created spec.containers{main}: true
    Normal Started spec.containers{main}: true
init-container-image-fails:
  3 look a:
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
    initContainerStatuses.setup.image: registry.invalid/setup:1
    initContainerStatuses.setup.imageID: ''
    initContainerStatuses.setup.ready: false
    initContainerStatuses.setup.restartCount: 0
    initContainerStatuses.setup.started: false
    initContainerStatuses.setup.state.waiting.reason: ImagePullBackOff
    observedGeneration: 1
    phase: Pending
    podIP: <ip1>
    podIPs.0.ip: <ip1>
    qosClass: BestEffort
    startTime: <start1>
  4 events a:
    Normal Pulling spec.initContainers{setup}: true
    Warning Failed spec.initContainers{setup}: true
    Normal BackOff spec.initContainers{setup}: true
never-pull-an-absent-image:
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
    observedGeneration: 1
    phase: Pending
    podIP: <ip1>
    podIPs.0.ip: <ip1>
    qosClass: BestEffort
    startTime: <start1>
  4 events a:
    Warning ErrImageNeverPull spec.containers{main}: true
    Warning Failed spec.containers{main}: true
one-of-two-images-fails:
  3 look a:
    phases: Pending
    conditions.ContainersReady.lastTransitionTime: <time>
    conditions.ContainersReady.message: 'containers with unready status: [bad]'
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
    conditions.Ready.message: 'containers with unready status: [bad]'
    conditions.Ready.observedGeneration: 1
    conditions.Ready.reason: ContainersNotReady
    conditions.Ready.status: 'False'
    containerStatuses.bad.image: registry.invalid/app:1
    containerStatuses.bad.imageID: ''
    containerStatuses.bad.ready: false
    containerStatuses.bad.restartCount: 0
    containerStatuses.bad.started: false
    containerStatuses.bad.state.waiting.reason: ImagePullBackOff
    containerStatuses.good.containerID: <container1>
    containerStatuses.good.image: docker.io/library/busybox:1.36
    containerStatuses.good.imageID: <imageID>
    containerStatuses.good.ready: true
    containerStatuses.good.restartCount: 0
    containerStatuses.good.started: true
    containerStatuses.good.state.running.startedAt: <time>
    hostIP: <hostIP>
    hostIPs.0.ip: <hostIP>
    observedGeneration: 1
    phase: Pending
    podIP: <ip1>
    podIPs.0.ip: <ip1>
    qosClass: BestEffort
    startTime: <start1>
  4 events a:
    Normal Pulling spec.containers{bad}: true
    Warning Failed spec.containers{bad}: true
    Normal Pulled spec.containers{good}: true
    Normal Created spec.containers{good}: true
    Normal Started spec.containers{good}: true
    Normal BackOff spec.containers{bad}: true
running-image-changed-to-a-bad-one:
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
    containerStatuses.main.image: docker.io/library/busybox:1.36
    containerStatuses.main.imageID: <imageID>
    containerStatuses.main.lastState.terminated.containerID: <container1>
    containerStatuses.main.lastState.terminated.exitCode: 0
    containerStatuses.main.lastState.terminated.finishedAt: <time>
    containerStatuses.main.lastState.terminated.reason: Completed
    containerStatuses.main.lastState.terminated.startedAt: <time>
    containerStatuses.main.ready: false
    containerStatuses.main.restartCount: 0
    containerStatuses.main.started: false
    containerStatuses.main.state.waiting.reason: ImagePullBackOff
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
    Normal Killing spec.containers{main}: true
    Normal Pulling spec.containers{main}: true
    Warning Failed spec.containers{main}: true
    Normal BackOff spec.containers{main}: true
