exec-ends-the-container:
  3 exec a:
    exit: 0
    stdout: ''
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
    containerStatuses.main.containerID: <container1>
    containerStatuses.main.image: docker.io/library/busybox:1.36
    containerStatuses.main.imageID: <imageID>
    containerStatuses.main.ready: false
    containerStatuses.main.restartCount: 0
    containerStatuses.main.started: false
    containerStatuses.main.state.terminated.containerID: <container1>
    containerStatuses.main.state.terminated.exitCode: 8
    containerStatuses.main.state.terminated.finishedAt: <time>
    containerStatuses.main.state.terminated.reason: Error
    containerStatuses.main.state.terminated.startedAt: <time>
    hostIP: <hostIP>
    hostIPs.0.ip: <hostIP>
    observedGeneration: 1
    phase: Failed
    qosClass: BestEffort
    startTime: <start1>
  6 exec a:
    exit: 1
    stdout: ''
exec-sees-the-container:
  3 exec a:
    exit: 0
    stdout: 'deep blue/unset/inside

      '
  4 exec a:
    exit: 0
    stdout: 'COLOUR=deep blue

      '
  5 exec a:
    exit: 0
    stdout: 'saved

      '
  6 exec a:
    exit: 1
    stdout: ''
  7 exec a:
    exit: 1
    stdout: ''
  8 exec a:
    exit: 200
    stdout: 'out

      '
logs-of-containers-that-cannot-start:
  7 logs pull:
    status: 400
    text: 'container "main" in pod "pull" is waiting to start: trying and failing to pull image'
  8 logs config:
    status: 400
    text: 'container "main" in pod "config" is waiting to start: CreateContainerConfigError'
  9 logs rejected:
    status: 400
    text: container "main" in pod "rejected" is not available
logs-of-each-container:
  4 logs a:
    status: 200
    text: 'prepared

      no newline'
  5 logs a:
    status: 200
    text: 'prepared

      no newline'
  6 logs a:
    status: 200
    text: 'serving

      '
  7 logs a:
    status: 200
    text: ''
  8 logs a:
    status: 200
    text: ''
logs-of-the-previous-attempt:
  4 logs a:
    status: 200
    text: 'second

      '
  5 logs a:
    status: 200
    text: 'first

      broken

      '
  6 logs a:
    status: 200
    text: 'broken

      '
recent-logs:
  3 logs a:
    status: 200
    text: 'new

      '
  4 logs a:
    status: 200
    text: 'old

      new

      '
