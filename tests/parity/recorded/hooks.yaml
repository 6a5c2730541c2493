liveness-fails-and-the-exit-is-clean:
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
    containerStatuses.main.lastState.terminated.containerID: <container2>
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
    podIP: <ip1>
    podIPs.0.ip: <ip1>
    qosClass: BestEffort
    startTime: <start1>
  4 events a:
    Normal Pulled spec.containers{main}: true
    Normal Created spec.containers{main}: true
    Normal Started spec.containers{main}: true
    Warning Unhealthy spec.containers{main}: true
    Normal Killing spec.containers{main}: true
liveness-fails-under-never:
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
    containerStatuses.main.state.terminated.exitCode: 137
    containerStatuses.main.state.terminated.finishedAt: <time>
    containerStatuses.main.state.terminated.reason: Error
    containerStatuses.main.state.terminated.startedAt: <time>
    hostIP: <hostIP>
    hostIPs.0.ip: <hostIP>
    observedGeneration: 1
    phase: Failed
    qosClass: BestEffort
    startTime: <start1>
  4 events a:
    Normal Pulled spec.containers{main}: true
    Normal Created spec.containers{main}: true
    Normal Started spec.containers{main}: true
    Warning Unhealthy spec.containers{main}: true
    Normal Killing spec.containers{main}: true
post-start-hook-prepares-a-file:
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
    observedGeneration: 1
    phase: Running
    podIP: <ip1>
    podIPs.0.ip: <ip1>
    qosClass: BestEffort
    startTime: <start1>
  4 events a:
    Normal Pulled spec.containers{main}: true
    Normal Created spec.containers{main}: true
    Normal Started spec.containers{main}: true
  5 exec a:
    exit: 0
    stdout: 'hooked

      '
pre-stop-hook-fails:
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
    Warning FailedPreStopHook spec.containers{main}: true
pre-stop-hook-outlasts-the-grace-period:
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
    containerStatuses.main.state.terminated.exitCode: 137
    containerStatuses.main.state.terminated.finishedAt: <time>
    containerStatuses.main.state.terminated.reason: Error
    containerStatuses.main.state.terminated.startedAt: <time>
    hostIP: <hostIP>
    hostIPs.0.ip: <hostIP>
    observedGeneration: 2
    phase: Failed
    qosClass: BestEffort
    startTime: <start1>
pre-stop-hook-runs-before-a-liveness-kill:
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
    containerStatuses.main.state.terminated.message: 'drained

      '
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
    Warning Unhealthy spec.containers{main}: true
    Normal Killing spec.containers{main}: true
probe-has-its-own-grace-period:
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
    containerStatuses.main.lastState.terminated.containerID: <container2>
    containerStatuses.main.lastState.terminated.exitCode: 137
    containerStatuses.main.lastState.terminated.finishedAt: <time>
    containerStatuses.main.lastState.terminated.reason: Error
    containerStatuses.main.lastState.terminated.startedAt: <time>
    containerStatuses.main.ready: true
    containerStatuses.main.restartCount: 1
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
probe-times-out:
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
  6 events a:
    Normal Pulled spec.containers{main}: true
    Normal Created spec.containers{main}: true
    Normal Started spec.containers{main}: true
    Warning Unhealthy spec.containers{main}: true
  7 events patient:
    Normal Pulled spec.containers{main}: true
    Normal Created spec.containers{main}: true
    Normal Started spec.containers{main}: true
slow-post-start-hook:
  3 look a:
    phases: Pending
    conditions.ContainersReady.lastTransitionTime: <time>
    conditions.ContainersReady.message: 'containers with unready status: [first second]'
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
    conditions.Ready.message: 'containers with unready status: [first second]'
    conditions.Ready.observedGeneration: 1
    conditions.Ready.reason: ContainersNotReady
    conditions.Ready.status: 'False'
    containerStatuses.first.image: busybox:1.36
    containerStatuses.first.imageID: ''
    containerStatuses.first.ready: false
    containerStatuses.first.restartCount: 0
    containerStatuses.first.started: false
    containerStatuses.first.state.waiting.reason: ContainerCreating
    containerStatuses.second.image: busybox:1.36
    containerStatuses.second.imageID: ''
    containerStatuses.second.ready: false
    containerStatuses.second.restartCount: 0
    containerStatuses.second.started: false
    containerStatuses.second.state.waiting.reason: ContainerCreating
    hostIP: <hostIP>
    hostIPs.0.ip: <hostIP>
    observedGeneration: 1
    phase: Pending
    qosClass: BestEffort
    startTime: <start1>
  4 events a:
    Normal Pulled spec.containers{first}: true
    Normal Created spec.containers{first}: true
    Normal Started spec.containers{first}: true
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
    containerStatuses.first.containerID: <container1>
    containerStatuses.first.image: docker.io/library/busybox:1.36
    containerStatuses.first.imageID: <imageID>
    containerStatuses.first.ready: true
    containerStatuses.first.restartCount: 0
    containerStatuses.first.started: true
    containerStatuses.first.state.running.startedAt: <time>
    containerStatuses.second.containerID: <container2>
    containerStatuses.second.image: docker.io/library/busybox:1.36
    containerStatuses.second.imageID: <imageID>
    containerStatuses.second.ready: true
    containerStatuses.second.restartCount: 0
    containerStatuses.second.started: true
    containerStatuses.second.state.running.startedAt: <time>
    hostIP: <hostIP>
    hostIPs.0.ip: <hostIP>
    observedGeneration: 1
    phase: Running
    podIP: <ip1>
    podIPs.0.ip: <ip1>
    qosClass: BestEffort
    startTime: <start1>
startup-probe-gives-up:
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
    containerStatuses.main.state.terminated.exitCode: 137
    containerStatuses.main.state.terminated.finishedAt: <time>
    containerStatuses.main.state.terminated.reason: Error
    containerStatuses.main.state.terminated.startedAt: <time>
    hostIP: <hostIP>
    hostIPs.0.ip: <hostIP>
    observedGeneration: 1
    phase: Failed
    qosClass: BestEffort
    startTime: <start1>
  4 events a:
    Normal Pulled spec.containers{main}: true
    Normal Created spec.containers{main}: true
    Normal Started spec.containers{main}: true
    Warning Unhealthy spec.containers{main}: true
    Normal Killing spec.containers{main}: true
success-threshold:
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
    observedGeneration: 1
    phase: Running
    podIP: <ip1>
    podIPs.0.ip: <ip1>
    qosClass: BestEffort
    startTime: <start1>
  4 events a:
    Normal Pulled spec.containers{main}: true
    Normal Created spec.containers{main}: true
    Normal Started spec.containers{main}: true
    Warning Unhealthy spec.containers{main}: true
