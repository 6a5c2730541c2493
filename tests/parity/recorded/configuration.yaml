downward-api-in-files:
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
    containerStatuses.main.allocatedResources.memory: 24Mi
    containerStatuses.main.containerID: <container1>
    containerStatuses.main.image: docker.io/library/busybox:1.36
    containerStatuses.main.imageID: <imageID>
    containerStatuses.main.ready: true
    containerStatuses.main.resources.requests.memory: 24Mi
    containerStatuses.main.restartCount: 0
    containerStatuses.main.started: true
    containerStatuses.main.state.running.startedAt: <time>
    containerStatuses.main.volumeMounts.config.mountPath: /config
    hostIP: <hostIP>
    hostIPs.0.ip: <hostIP>
    observedGeneration: 1
    phase: Running
    podIP: <ip1>
    podIPs.0.ip: <ip1>
    qosClass: Burstable
    startTime: <start1>
  4 exec a:
    exit: 0
    stdout: 'about

      labels

      memory

      '
  5 exec a:
    exit: 0
    stdout: 'app="web"

      zone="east"'
  6 exec a:
    exit: 0
    stdout: a24
  9 exec a:
    exit: 0
    stdout: 'app="web"

      zone="west"'
downward-api-in-the-environment:
  4 logs a:
    status: 200
    text: '<namespace> <uid> <node> default web ops

      own address

      a

      1 25 64 33554432 2

      '
env-from-a-missing-secret:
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
    initContainerStatuses.setup.image: busybox:1.36
    initContainerStatuses.setup.imageID: ''
    initContainerStatuses.setup.ready: false
    initContainerStatuses.setup.restartCount: 0
    initContainerStatuses.setup.started: false
    initContainerStatuses.setup.state.waiting.message: secret "login" not found
    initContainerStatuses.setup.state.waiting.reason: CreateContainerConfigError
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
    initContainerStatuses.setup.restartCount: 0
    initContainerStatuses.setup.started: false
    initContainerStatuses.setup.state.terminated.containerID: <container2>
    initContainerStatuses.setup.state.terminated.exitCode: 0
    initContainerStatuses.setup.state.terminated.finishedAt: <time>
    initContainerStatuses.setup.state.terminated.reason: Completed
    initContainerStatuses.setup.state.terminated.startedAt: <time>
    observedGeneration: 1
    phase: Running
    podIP: <ip1>
    podIPs.0.ip: <ip1>
    qosClass: BestEffort
    startTime: <start1>
  7 events a:
    Normal Pulled spec.initContainers{setup}: true
    Warning Failed spec.initContainers{setup}: true
    Normal Created spec.initContainers{setup}: true
    Normal Started spec.initContainers{setup}: true
    Normal Pulled spec.containers{main}: true
    Normal Created spec.containers{main}: true
    Normal Started spec.containers{main}: true
  8 logs a:
    status: 200
    text: 'ada

      '
missing-claim:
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
    containerStatuses.main.volumeMounts.data.mountPath: /data
    hostIP: <hostIP>
    hostIPs.0.ip: <hostIP>
    observedGeneration: 1
    phase: Pending
    qosClass: BestEffort
    startTime: <start1>
  4 events a:
    Warning FailedMount: true
missing-config-map-volume:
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
    containerStatuses.main.state.waiting.reason: PodInitializing
    hostIP: <hostIP>
    hostIPs.0.ip: <hostIP>
    initContainerStatuses.setup.image: busybox:1.36
    initContainerStatuses.setup.imageID: ''
    initContainerStatuses.setup.ready: false
    initContainerStatuses.setup.restartCount: 0
    initContainerStatuses.setup.started: false
    initContainerStatuses.setup.state.waiting.reason: PodInitializing
    initContainerStatuses.setup.volumeMounts.config.mountPath: /config
    observedGeneration: 1
    phase: Pending
    qosClass: BestEffort
    startTime: <start1>
  4 events a:
    Warning FailedMount: true
  7 look a:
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
    initContainerStatuses.setup.restartCount: 0
    initContainerStatuses.setup.started: false
    initContainerStatuses.setup.state.terminated.containerID: <container2>
    initContainerStatuses.setup.state.terminated.exitCode: 0
    initContainerStatuses.setup.state.terminated.finishedAt: <time>
    initContainerStatuses.setup.state.terminated.reason: Completed
    initContainerStatuses.setup.state.terminated.startedAt: <time>
    initContainerStatuses.setup.volumeMounts.config.mountPath: /config
    observedGeneration: 1
    phase: Running
    podIP: <ip1>
    podIPs.0.ip: <ip1>
    qosClass: BestEffort
    startTime: <start1>
  8 logs a:
    status: 200
    text: 'fast

      '
missing-item-of-a-volume:
  4 look a:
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
    containerStatuses.main.volumeMounts.config.mountPath: /config
    hostIP: <hostIP>
    hostIPs.0.ip: <hostIP>
    observedGeneration: 1
    phase: Pending
    qosClass: BestEffort
    startTime: <start1>
  5 events a:
    Warning FailedMount: true
missing-keys:
  5 look a:
    phases: Pending
    conditions.ContainersReady.lastTransitionTime: <time>
    conditions.ContainersReady.message: 'containers with unready status: [secret config]'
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
    conditions.Ready.message: 'containers with unready status: [secret config]'
    conditions.Ready.observedGeneration: 1
    conditions.Ready.reason: ContainersNotReady
    conditions.Ready.status: 'False'
    containerStatuses.config.image: busybox:1.36
    containerStatuses.config.imageID: ''
    containerStatuses.config.ready: false
    containerStatuses.config.restartCount: 0
    containerStatuses.config.started: false
    containerStatuses.config.state.waiting.message: couldn't find key level in ConfigMap <namespace>/settings
    containerStatuses.config.state.waiting.reason: CreateContainerConfigError
    containerStatuses.secret.image: busybox:1.36
    containerStatuses.secret.imageID: ''
    containerStatuses.secret.ready: false
    containerStatuses.secret.restartCount: 0
    containerStatuses.secret.started: false
    containerStatuses.secret.state.waiting.message: couldn't find key password in Secret <namespace>/login
    containerStatuses.secret.state.waiting.reason: CreateContainerConfigError
    hostIP: <hostIP>
    hostIPs.0.ip: <hostIP>
    observedGeneration: 1
    phase: Pending
    podIP: <ip1>
    podIPs.0.ip: <ip1>
    qosClass: BestEffort
    startTime: <start1>
  6 events a:
    Normal Pulled spec.containers{secret}: true
    Warning Failed spec.containers{secret}: true
    Normal Pulled spec.containers{config}: true
    Warning Failed spec.containers{config}: true
missing-volume-that-nothing-mounts:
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
optional-references:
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
    containerStatuses.main.volumeMounts.config.mountPath: /config
    containerStatuses.main.volumeMounts.keys.mountPath: /keys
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
  5 logs a:
    status: 200
    text: 'mode unset

      mounted

      '
projected-volume:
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
    containerStatuses.main.volumeMounts.config.mountPath: /config
    hostIP: <hostIP>
    hostIPs.0.ip: <hostIP>
    observedGeneration: 1
    phase: Running
    podIP: <ip1>
    podIPs.0.ip: <ip1>
    qosClass: BestEffort
    startTime: <start1>
  6 logs a:
    status: 200
    text: 'level

      login

      mode

      pod

      token

      name

      fast

      ada

      token

      '
run-as-non-root:
  3 look a:
    phases: Pending
    conditions.ContainersReady.lastTransitionTime: <time>
    conditions.ContainersReady.message: 'containers with unready status: [root unset]'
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
    conditions.Ready.message: 'containers with unready status: [root unset]'
    conditions.Ready.observedGeneration: 1
    conditions.Ready.reason: ContainersNotReady
    conditions.Ready.status: 'False'
    containerStatuses.root.image: busybox:1.36
    containerStatuses.root.imageID: ''
    containerStatuses.root.ready: false
    containerStatuses.root.restartCount: 0
    containerStatuses.root.started: false
    containerStatuses.root.state.waiting.message: 'container''s runAsUser breaks non-root policy (pod: "a_<namespace>(<uid>)", container: root)'
    containerStatuses.root.state.waiting.reason: CreateContainerConfigError
    containerStatuses.unset.image: busybox:1.36
    containerStatuses.unset.imageID: ''
    containerStatuses.unset.ready: false
    containerStatuses.unset.restartCount: 0
    containerStatuses.unset.started: false
    containerStatuses.unset.state.waiting.message: 'container has runAsNonRoot and image will run as root (pod: "a_<namespace>(<uid>)", container: unset)'
    containerStatuses.unset.state.waiting.reason: CreateContainerConfigError
    containerStatuses.user.containerID: <container1>
    containerStatuses.user.image: docker.io/library/busybox:1.36
    containerStatuses.user.imageID: <imageID>
    containerStatuses.user.ready: true
    containerStatuses.user.restartCount: 0
    containerStatuses.user.started: true
    containerStatuses.user.state.running.startedAt: <time>
    hostIP: <hostIP>
    hostIPs.0.ip: <hostIP>
    observedGeneration: 1
    phase: Pending
    podIP: <ip1>
    podIPs.0.ip: <ip1>
    qosClass: BestEffort
    startTime: <start1>
  4 events a:
    Normal Pulled spec.containers{root}: true
    Warning Failed spec.containers{root}: true
    Normal Pulled spec.containers{unset}: true
    Warning Failed spec.containers{unset}: true
    Normal Pulled spec.containers{user}: true
    Normal Created spec.containers{user}: true
    Normal Started spec.containers{user}: true
service-variables:
  8 logs a:
    status: 200
    text: '5432/5432/tcp/443

      linked

      '
  9 logs unlinked:
    status: 200
    text: '///443

      '
sub-paths-and-read-only-mounts:
  4 look a:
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
    containerStatuses.main.volumeMounts.config.mountPath: /etc/app.conf
    containerStatuses.main.volumeMounts.work.mountPath: /all
    containerStatuses.main.volumeMounts.work.readOnly: true
    containerStatuses.main.volumeMounts.work.recursiveReadOnly: Disabled
    hostIP: <hostIP>
    hostIPs.0.ip: <hostIP>
    observedGeneration: 1
    phase: Running
    podIP: <ip1>
    podIPs.0.ip: <ip1>
    qosClass: BestEffort
    startTime: <start1>
  5 exec a:
    exit: 0
    stdout: 'fast

      '
  6 exec a:
    exit: 0
    stdout: 'kept

      '
  7 exec a:
    exit: 1
    stdout: ''
  8 exec a:
    exit: 1
    stdout: ''
variables-build-on-each-other:
  4 logs a:
    status: 200
    text: 'replica:5432/late $(LATE) $(LATE) $(UNKNOWN) $(LATE) replica db

      '
