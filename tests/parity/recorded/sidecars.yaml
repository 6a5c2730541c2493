init-container-fails-after-a-sidecar:
  3 look a:
    phases: Pending Failed
    conditions.ContainersReady.lastTransitionTime: <time>
    conditions.ContainersReady.observedGeneration: 1
    conditions.ContainersReady.reason: PodFailed
    conditions.ContainersReady.status: 'False'
    conditions.Initialized.lastTransitionTime: <time>
    conditions.Initialized.message: 'containers with incomplete status: [side setup]'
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
    initContainerStatuses.setup.state.terminated.exitCode: 4
    initContainerStatuses.setup.state.terminated.finishedAt: <time>
    initContainerStatuses.setup.state.terminated.reason: Error
    initContainerStatuses.setup.state.terminated.startedAt: <time>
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
    observedGeneration: 1
    phase: Failed
    qosClass: BestEffort
    startTime: <start1>
  4 events a:
    Normal Pulled spec.initContainers{side}: true
    Normal Created spec.initContainers{side}: true
    Normal Started spec.initContainers{side}: true
    Normal Pulled spec.initContainers{setup}: true
    Normal Created spec.initContainers{setup}: true
    Normal Started spec.initContainers{setup}: true
    Normal Killing spec.initContainers{side}: true
killed-sidecar-does-not-fail-the-pod:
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
    initContainerStatuses.side.state.terminated.exitCode: 137
    initContainerStatuses.side.state.terminated.finishedAt: <time>
    initContainerStatuses.side.state.terminated.reason: Error
    initContainerStatuses.side.state.terminated.startedAt: <time>
    observedGeneration: 1
    phase: Succeeded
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
sidecar-crash-loop:
  6 look a:
    phases: Pending Running
    conditions.ContainersReady.lastTransitionTime: <time>
    conditions.ContainersReady.message: 'containers with unready status: [side]'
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
    conditions.Ready.message: 'containers with unready status: [side]'
    conditions.Ready.observedGeneration: 1
    conditions.Ready.reason: ContainersNotReady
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
    initContainerStatuses.side.containerID: <container2>
    initContainerStatuses.side.image: docker.io/library/busybox:1.36
    initContainerStatuses.side.imageID: <imageID>
    initContainerStatuses.side.lastState.terminated.containerID: <container2>
    initContainerStatuses.side.lastState.terminated.exitCode: 1
    initContainerStatuses.side.lastState.terminated.finishedAt: <time>
    initContainerStatuses.side.lastState.terminated.reason: Error
    initContainerStatuses.side.lastState.terminated.startedAt: <time>
    initContainerStatuses.side.ready: false
    initContainerStatuses.side.restartCount: 1
    initContainerStatuses.side.started: false
    initContainerStatuses.side.state.waiting.message: back-off 10s restarting failed container=side pod=a_<namespace>(<uid>)
    initContainerStatuses.side.state.waiting.reason: CrashLoopBackOff
    observedGeneration: 1
    phase: Running
    podIP: <ip1>
    podIPs.0.ip: <ip1>
    qosClass: BestEffort
    startTime: <start1>
  7 events a:
    Normal Pulled spec.initContainers{side}: true
    Normal Created spec.initContainers{side}: true
    Normal Started spec.initContainers{side}: true
    Normal Pulled spec.containers{main}: true
    Normal Created spec.containers{main}: true
    Normal Started spec.containers{main}: true
    Warning BackOff spec.initContainers{side}: true
sidecar-readiness-counts:
  3 look a:
    phases: Pending Running
    conditions.ContainersReady.lastTransitionTime: <time>
    conditions.ContainersReady.message: 'containers with unready status: [side]'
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
    conditions.Ready.message: 'containers with unready status: [side]'
    conditions.Ready.observedGeneration: 1
    conditions.Ready.reason: ContainersNotReady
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
    initContainerStatuses.side.containerID: <container2>
    initContainerStatuses.side.image: docker.io/library/busybox:1.36
    initContainerStatuses.side.imageID: <imageID>
    initContainerStatuses.side.ready: false
    initContainerStatuses.side.restartCount: 0
    initContainerStatuses.side.started: true
    initContainerStatuses.side.state.running.startedAt: <time>
    observedGeneration: 1
    phase: Running
    podIP: <ip1>
    podIPs.0.ip: <ip1>
    qosClass: BestEffort
    startTime: <start1>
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
    hostIP: <hostIP>
    hostIPs.0.ip: <hostIP>
    initContainerStatuses.side.containerID: <container2>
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
sidecar-restarts-under-never:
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
    initContainerStatuses.side.lastState.terminated.exitCode: 1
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
    Normal Pulled spec.containers{main}: true
    Normal Created spec.containers{main}: true
    Normal Started spec.containers{main}: true
sidecar-startup-probe-holds-the-rest:
  3 look a:
    phases: Pending
    conditions.ContainersReady.lastTransitionTime: <time>
    conditions.ContainersReady.message: 'containers with unready status: [side main]'
    conditions.ContainersReady.observedGeneration: 1
    conditions.ContainersReady.reason: ContainersNotReady
    conditions.ContainersReady.status: 'False'
    conditions.Initialized.lastTransitionTime: <time>
    conditions.Initialized.message: 'containers with incomplete status: [side setup]'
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
    initContainerStatuses.side.state.running.startedAt: <time>
    observedGeneration: 1
    phase: Pending
    podIP: <ip1>
    podIPs.0.ip: <ip1>
    qosClass: BestEffort
    startTime: <start1>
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
    containerStatuses.main.containerID: <container2>
    containerStatuses.main.image: docker.io/library/busybox:1.36
    containerStatuses.main.imageID: <imageID>
    containerStatuses.main.ready: true
    containerStatuses.main.restartCount: 0
    containerStatuses.main.started: true
    containerStatuses.main.state.running.startedAt: <time>
    hostIP: <hostIP>
    hostIPs.0.ip: <hostIP>
    initContainerStatuses.setup.containerID: <container3>
    initContainerStatuses.setup.image: docker.io/library/busybox:1.36
    initContainerStatuses.setup.imageID: <imageID>
    initContainerStatuses.setup.ready: true
    initContainerStatuses.setup.restartCount: 0
    initContainerStatuses.setup.started: false
    initContainerStatuses.setup.state.terminated.containerID: <container3>
    initContainerStatuses.setup.state.terminated.exitCode: 0
    initContainerStatuses.setup.state.terminated.finishedAt: <time>
    initContainerStatuses.setup.state.terminated.reason: Completed
    initContainerStatuses.setup.state.terminated.startedAt: <time>
    initContainerStatuses.side.containerID: <container1>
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
  6 events a:
    Normal Pulled spec.initContainers{side}: true
    Normal Created spec.initContainers{side}: true
    Normal Started spec.initContainers{side}: true
    Warning Unhealthy spec.initContainers{side}: true
    Normal Pulled spec.initContainers{setup}: true
    Normal Created spec.initContainers{setup}: true
    Normal Started spec.initContainers{setup}: true
    Normal Pulled spec.containers{main}: true
    Normal Created spec.containers{main}: true
    Normal Started spec.containers{main}: true
sidecars-stop-in-reverse-order:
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
    initContainerStatuses.first.containerID: <container2>
    initContainerStatuses.first.image: docker.io/library/busybox:1.36
    initContainerStatuses.first.imageID: <imageID>
    initContainerStatuses.first.ready: false
    initContainerStatuses.first.restartCount: 0
    initContainerStatuses.first.started: false
    initContainerStatuses.first.state.terminated.containerID: <container2>
    initContainerStatuses.first.state.terminated.exitCode: 0
    initContainerStatuses.first.state.terminated.finishedAt: <time>
    initContainerStatuses.first.state.terminated.message: 'main

      second

      first

      '
    initContainerStatuses.first.state.terminated.reason: Completed
    initContainerStatuses.first.state.terminated.startedAt: <time>
    initContainerStatuses.first.volumeMounts.work.mountPath: /work
    initContainerStatuses.second.containerID: <container3>
    initContainerStatuses.second.image: docker.io/library/busybox:1.36
    initContainerStatuses.second.imageID: <imageID>
    initContainerStatuses.second.ready: false
    initContainerStatuses.second.restartCount: 0
    initContainerStatuses.second.started: false
    initContainerStatuses.second.state.terminated.containerID: <container3>
    initContainerStatuses.second.state.terminated.exitCode: 0
    initContainerStatuses.second.state.terminated.finishedAt: <time>
    initContainerStatuses.second.state.terminated.reason: Completed
    initContainerStatuses.second.state.terminated.startedAt: <time>
    initContainerStatuses.second.volumeMounts.work.mountPath: /work
    observedGeneration: 2
    phase: Succeeded
    qosClass: BestEffort
    startTime: <start1>
  6 events a:
    Normal Pulled spec.initContainers{first}: true
    Normal Created spec.initContainers{first}: true
    Normal Started spec.initContainers{first}: true
    Normal Pulled spec.initContainers{second}: true
    Normal Created spec.initContainers{second}: true
    Normal Started spec.initContainers{second}: true
    Normal Pulled spec.containers{main}: true
    Normal Created spec.containers{main}: true
    Normal Started spec.containers{main}: true
    Normal Killing spec.initContainers{first}: true
    Normal Killing spec.containers{main}: true
    Normal Killing spec.initContainers{second}: true
