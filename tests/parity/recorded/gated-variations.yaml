forms-of-a-variables-file:
  3 logs a:
    status: 200
    text: '[''q r''][b][unset][1][x # y][a=b]["g"][h][unset]

      '
  4 look a:
    phases: Pending
    conditions.ContainersReady.lastTransitionTime: <time>
    conditions.ContainersReady.message: 'containers with unready status: [main bad bad2 absent optional empty]'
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
    conditions.Ready.message: 'containers with unready status: [main bad bad2 absent optional empty]'
    conditions.Ready.observedGeneration: 1
    conditions.Ready.reason: ContainersNotReady
    conditions.Ready.status: 'False'
    containerStatuses.absent.image: busybox:1.36
    containerStatuses.absent.imageID: ''
    containerStatuses.absent.ready: false
    containerStatuses.absent.restartCount: 0
    containerStatuses.absent.started: false
    containerStatuses.absent.state.waiting.message: couldn't parse env file
    containerStatuses.absent.state.waiting.reason: CreateContainerConfigError
    containerStatuses.bad.image: busybox:1.36
    containerStatuses.bad.imageID: ''
    containerStatuses.bad.ready: false
    containerStatuses.bad.restartCount: 0
    containerStatuses.bad.started: false
    containerStatuses.bad.state.waiting.message: couldn't parse env file
    containerStatuses.bad.state.waiting.reason: CreateContainerConfigError
    containerStatuses.bad2.image: busybox:1.36
    containerStatuses.bad2.imageID: ''
    containerStatuses.bad2.ready: false
    containerStatuses.bad2.restartCount: 0
    containerStatuses.bad2.started: false
    containerStatuses.bad2.state.waiting.message: couldn't parse env file
    containerStatuses.bad2.state.waiting.reason: CreateContainerConfigError
    containerStatuses.empty.image: busybox:1.36
    containerStatuses.empty.imageID: ''
    containerStatuses.empty.ready: false
    containerStatuses.empty.restartCount: 0
    containerStatuses.empty.started: false
    containerStatuses.empty.state.waiting.message: environment variable key "C" not found in file "/var/lib/kubelet/pods/<uid>/volumes/kubernetes.io~empty-dir/e/env"
    containerStatuses.empty.state.waiting.reason: CreateContainerConfigError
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
    containerStatuses.optional.image: busybox:1.36
    containerStatuses.optional.imageID: ''
    containerStatuses.optional.ready: false
    containerStatuses.optional.restartCount: 0
    containerStatuses.optional.started: false
    containerStatuses.optional.state.waiting.message: couldn't parse env file
    containerStatuses.optional.state.waiting.reason: CreateContainerConfigError
    hostIP: <hostIP>
    hostIPs.0.ip: <hostIP>
    initContainerStatuses.write.containerID: <container2>
    initContainerStatuses.write.image: docker.io/library/busybox:1.36
    initContainerStatuses.write.imageID: <imageID>
    initContainerStatuses.write.ready: true
    initContainerStatuses.write.restartCount: 0
    initContainerStatuses.write.started: false
    initContainerStatuses.write.state.terminated.containerID: <container2>
    initContainerStatuses.write.state.terminated.exitCode: 0
    initContainerStatuses.write.state.terminated.finishedAt: <time>
    initContainerStatuses.write.state.terminated.reason: Completed
    initContainerStatuses.write.state.terminated.startedAt: <time>
    initContainerStatuses.write.volumeMounts.e.mountPath: /e
    observedGeneration: 1
    phase: Pending
    podIP: <ip1>
    podIPs.0.ip: <ip1>
    qosClass: BestEffort
    startTime: <start1>
hosts-with-an-override:
  3 logs a:
    status: 200
    text: 'mail.corp.test

      mail.corp.test

      '
image-volume-that-cannot-be-pulled:
  3 look a:
    phases: Pending
    conditions.ContainersReady.lastTransitionTime: <time>
    conditions.ContainersReady.message: 'containers with unready status: [one]'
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
    conditions.Ready.message: 'containers with unready status: [one]'
    conditions.Ready.observedGeneration: 1
    conditions.Ready.reason: ContainersNotReady
    conditions.Ready.status: 'False'
    containerStatuses.one.image: busybox:1.36
    containerStatuses.one.imageID: ''
    containerStatuses.one.ready: false
    containerStatuses.one.restartCount: 0
    containerStatuses.one.started: false
    containerStatuses.one.state.waiting.message: Container image "registry.invalid/absent:1" is not present with pull policy of Never
    containerStatuses.one.state.waiting.reason: ErrImageNeverPull
    containerStatuses.one.volumeMounts.v.mountPath: /v
    containerStatuses.two.containerID: <container1>
    containerStatuses.two.image: docker.io/library/busybox:1.36
    containerStatuses.two.imageID: <imageID>
    containerStatuses.two.ready: true
    containerStatuses.two.restartCount: 0
    containerStatuses.two.started: true
    containerStatuses.two.state.running.startedAt: <time>
    hostIP: <hostIP>
    hostIPs.0.ip: <hostIP>
    observedGeneration: 1
    phase: Pending
    podIP: <ip1>
    podIPs.0.ip: <ip1>
    qosClass: BestEffort
    startTime: <start1>
  4 events a:
    Warning ErrImageNeverPull: true
    Warning Failed spec.containers{one}: true
    Normal Pulled spec.containers{two}: true
    Normal Created spec.containers{two}: true
    Normal Started spec.containers{two}: true
