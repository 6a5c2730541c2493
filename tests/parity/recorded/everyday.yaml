all-three-probes-on-a-web-server:
  3 look a:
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
    containerStatuses.main.state.running.startedAt: <time>
    hostIP: <hostIP>
    hostIPs.0.ip: <hostIP>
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
batch-pod-ends-before-it-is-ready:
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
    observedGeneration: 1
    phase: Succeeded
    qosClass: BestEffort
    startTime: <start1>
  4 events a:
    Normal Pulled spec.containers{main}: true
    Normal Created spec.containers{main}: true
    Normal Started spec.containers{main}: true
    Warning Unhealthy spec.containers{main}: true
critical-pod-finds-no-victim:
  7 look second:
    phases: Pending Failed
    message: 'Pod was rejected: Unexpected error while attempting to recover from admission failure: preemption: error finding a set of pods to preempt: no set of running pods found to reclaim resources:
      [(res: cpu, q: 500), ]'
    observedGeneration: 1
    phase: Failed
    qosClass: Burstable
    reason: UnexpectedAdmissionError
    startTime: <start1>
  8 events second:
    Warning UnexpectedAdmissionError: true
  9 look small:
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
    containerStatuses.main.allocatedResources.cpu: 200m
    containerStatuses.main.containerID: <container1>
    containerStatuses.main.image: docker.io/library/busybox:1.36
    containerStatuses.main.imageID: <imageID>
    containerStatuses.main.ready: true
    containerStatuses.main.resources.requests.cpu: 200m
    containerStatuses.main.restartCount: 0
    containerStatuses.main.started: true
    containerStatuses.main.state.running.startedAt: <time>
    hostIP: <hostIP>
    hostIPs.0.ip: <hostIP>
    observedGeneration: 1
    phase: Running
    podIP: <ip1>
    podIPs.0.ip: <ip1>
    qosClass: Burstable
    startTime: <start2>
  10 metrics:
    kubelet_active_pods{}: 2
    kubelet_desired_pods{}: 3
    kubelet_running_pods{}: 2
    kubelet_working_pods{config=desired,lifecycle=sync}: 2
deadline-passes-after-success:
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
  7 events a:
    Normal Pulled spec.containers{main}: true
    Normal Created spec.containers{main}: true
    Normal Started spec.containers{main}: true
deadline-with-a-clean-exit:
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
deleted-with-one-container-already-done:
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
    containerStatuses.done.containerID: <container1>
    containerStatuses.done.image: docker.io/library/busybox:1.36
    containerStatuses.done.imageID: <imageID>
    containerStatuses.done.ready: false
    containerStatuses.done.restartCount: 0
    containerStatuses.done.started: false
    containerStatuses.done.state.terminated.containerID: <container1>
    containerStatuses.done.state.terminated.exitCode: 0
    containerStatuses.done.state.terminated.finishedAt: <time>
    containerStatuses.done.state.terminated.reason: Completed
    containerStatuses.done.state.terminated.startedAt: <time>
    containerStatuses.server.containerID: <container2>
    containerStatuses.server.image: docker.io/library/busybox:1.36
    containerStatuses.server.imageID: <imageID>
    containerStatuses.server.ready: false
    containerStatuses.server.restartCount: 0
    containerStatuses.server.started: false
    containerStatuses.server.state.terminated.containerID: <container2>
    containerStatuses.server.state.terminated.exitCode: 0
    containerStatuses.server.state.terminated.finishedAt: <time>
    containerStatuses.server.state.terminated.reason: Completed
    containerStatuses.server.state.terminated.startedAt: <time>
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
    observedGeneration: 2
    phase: Succeeded
    qosClass: BestEffort
    startTime: <start1>
  6 events a:
    Normal Pulled spec.initContainers{setup}: true
    Normal Created spec.initContainers{setup}: true
    Normal Started spec.initContainers{setup}: true
    Normal Pulled spec.containers{done}: true
    Normal Created spec.containers{done}: true
    Normal Started spec.containers{done}: true
    Normal Pulled spec.containers{server}: true
    Normal Created spec.containers{server}: true
    Normal Started spec.containers{server}: true
    Normal Killing spec.containers{server}: true
edits-that-restart-nothing:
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
    conditions.example.com/audited.reason: Waiting
    conditions.example.com/audited.status: 'False'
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
  8 events a:
    Normal Pulled spec.containers{main}: true
    Normal Created spec.containers{main}: true
    Normal Started spec.containers{main}: true
force-deleted-pod-frees-its-share:
  8 look next:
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
    containerStatuses.main.allocatedResources.cpu: 1500m
    containerStatuses.main.containerID: <container1>
    containerStatuses.main.image: docker.io/library/busybox:1.36
    containerStatuses.main.imageID: <imageID>
    containerStatuses.main.ready: true
    containerStatuses.main.resources.requests.cpu: 1500m
    containerStatuses.main.restartCount: 0
    containerStatuses.main.started: true
    containerStatuses.main.state.running.startedAt: <time>
    hostIP: <hostIP>
    hostIPs.0.ip: <hostIP>
    observedGeneration: 1
    phase: Running
    podIP: <ip1>
    podIPs.0.ip: <ip1>
    qosClass: Burstable
    startTime: <start1>
  9 events old:
    Normal Pulled spec.containers{main}: true
    Normal Created spec.containers{main}: true
    Normal Started spec.containers{main}: true
    Normal Killing spec.containers{main}: true
  10 metrics:
    kubelet_active_pods{}: 1
    kubelet_desired_pods{}: 1
full-node-takes-only-best-effort:
  7 look both:
    phases: Pending Failed
    message: 'Pod was rejected: Node didn''t have enough resource: cpu, requested: 1, used: 2000, capacity: 2000'
    observedGeneration: 1
    phase: Failed
    qosClass: Burstable
    reason: OutOfcpu
    startTime: <start1>
  8 events both:
    Warning OutOfcpu: true
  9 look a:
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
    containerStatuses.one.allocatedResources.cpu: '1'
    containerStatuses.one.allocatedResources.memory: 1Gi
    containerStatuses.one.containerID: <container1>
    containerStatuses.one.image: docker.io/library/busybox:1.36
    containerStatuses.one.imageID: <imageID>
    containerStatuses.one.ready: true
    containerStatuses.one.resources.limits.cpu: '1'
    containerStatuses.one.resources.limits.memory: 1Gi
    containerStatuses.one.resources.requests.cpu: '1'
    containerStatuses.one.resources.requests.memory: 1Gi
    containerStatuses.one.restartCount: 0
    containerStatuses.one.started: true
    containerStatuses.one.state.running.startedAt: <time>
    containerStatuses.two.allocatedResources.cpu: '1'
    containerStatuses.two.allocatedResources.memory: 1Gi
    containerStatuses.two.containerID: <container2>
    containerStatuses.two.image: docker.io/library/busybox:1.36
    containerStatuses.two.imageID: <imageID>
    containerStatuses.two.ready: true
    containerStatuses.two.resources.limits.cpu: '1'
    containerStatuses.two.resources.limits.memory: 1Gi
    containerStatuses.two.resources.requests.cpu: '1'
    containerStatuses.two.resources.requests.memory: 1Gi
    containerStatuses.two.restartCount: 0
    containerStatuses.two.started: true
    containerStatuses.two.state.running.startedAt: <time>
    hostIP: <hostIP>
    hostIPs.0.ip: <hostIP>
    observedGeneration: 1
    phase: Running
    podIP: <ip1>
    podIPs.0.ip: <ip1>
    qosClass: Guaranteed
    startTime: <start2>
  10 metrics:
    kubelet_active_pods{}: 2
    kubelet_desired_pods{}: 3
    kubelet_running_pods{}: 2
    kubelet_working_pods{config=desired,lifecycle=sync}: 2
guaranteed-pod-resizes-one-container:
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
    containerStatuses.main.allocatedResources.cpu: 300m
    containerStatuses.main.allocatedResources.memory: 64Mi
    containerStatuses.main.containerID: <container1>
    containerStatuses.main.image: docker.io/library/busybox:1.36
    containerStatuses.main.imageID: <imageID>
    containerStatuses.main.ready: true
    containerStatuses.main.resources.limits.cpu: 300m
    containerStatuses.main.resources.limits.memory: 64Mi
    containerStatuses.main.resources.requests.cpu: 300m
    containerStatuses.main.resources.requests.memory: 64Mi
    containerStatuses.main.restartCount: 0
    containerStatuses.main.started: true
    containerStatuses.main.state.running.startedAt: <time>
    containerStatuses.other.allocatedResources.cpu: 200m
    containerStatuses.other.allocatedResources.memory: 64Mi
    containerStatuses.other.containerID: <container2>
    containerStatuses.other.image: docker.io/library/busybox:1.36
    containerStatuses.other.imageID: <imageID>
    containerStatuses.other.ready: true
    containerStatuses.other.resources.limits.cpu: 200m
    containerStatuses.other.resources.limits.memory: 64Mi
    containerStatuses.other.resources.requests.cpu: 200m
    containerStatuses.other.resources.requests.memory: 64Mi
    containerStatuses.other.restartCount: 0
    containerStatuses.other.started: true
    containerStatuses.other.state.running.startedAt: <time>
    hostIP: <hostIP>
    hostIPs.0.ip: <hostIP>
    observedGeneration: 2
    phase: Running
    podIP: <ip1>
    podIPs.0.ip: <ip1>
    qosClass: Guaranteed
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
    containerStatuses.main.allocatedResources.cpu: 300m
    containerStatuses.main.allocatedResources.memory: 64Mi
    containerStatuses.main.containerID: <container1>
    containerStatuses.main.image: docker.io/library/busybox:1.36
    containerStatuses.main.imageID: <imageID>
    containerStatuses.main.ready: true
    containerStatuses.main.resources.limits.cpu: 300m
    containerStatuses.main.resources.limits.memory: 64Mi
    containerStatuses.main.resources.requests.cpu: 300m
    containerStatuses.main.resources.requests.memory: 64Mi
    containerStatuses.main.restartCount: 0
    containerStatuses.main.started: true
    containerStatuses.main.state.running.startedAt: <time>
    containerStatuses.other.allocatedResources.cpu: 200m
    containerStatuses.other.allocatedResources.memory: 128Mi
    containerStatuses.other.containerID: <container2>
    containerStatuses.other.image: docker.io/library/busybox:1.36
    containerStatuses.other.imageID: <imageID>
    containerStatuses.other.ready: true
    containerStatuses.other.resources.limits.cpu: 200m
    containerStatuses.other.resources.limits.memory: 128Mi
    containerStatuses.other.resources.requests.cpu: 200m
    containerStatuses.other.resources.requests.memory: 128Mi
    containerStatuses.other.restartCount: 0
    containerStatuses.other.started: true
    containerStatuses.other.state.running.startedAt: <time>
    hostIP: <hostIP>
    hostIPs.0.ip: <hostIP>
    observedGeneration: 3
    phase: Running
    podIP: <ip1>
    podIPs.0.ip: <ip1>
    qosClass: Guaranteed
    startTime: <start1>
  9 events a:
    Normal Pulled spec.containers{main}: true
    Normal Created spec.containers{main}: true
    Normal Started spec.containers{main}: true
    Normal Pulled spec.containers{other}: true
    Normal Created spec.containers{other}: true
    Normal Started spec.containers{other}: true
    Normal ResizeCompleted: true
host-port-is-free-once-its-pod-ends:
  8 look c:
    phases: Pending Failed
    message: 'Pod was rejected: Predicate NodePorts failed: node(s) didn''t have free ports for the requested pod ports'
    observedGeneration: 1
    phase: Failed
    qosClass: BestEffort
    reason: NodePorts
    startTime: <start1>
  9 events c:
    Warning NodePorts: true
infeasible-memory-resize-is-lowered:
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
    conditions.PodResizePending.message: 'Node didn''t have enough capacity: memory, requested: 107374182400, capacity: 4294967296'
    conditions.PodResizePending.observedGeneration: 2
    conditions.PodResizePending.reason: Infeasible
    conditions.PodResizePending.status: 'True'
    conditions.PodScheduled.lastTransitionTime: <time>
    conditions.PodScheduled.observedGeneration: 2
    conditions.PodScheduled.status: 'True'
    conditions.Ready.lastTransitionTime: <time>
    conditions.Ready.observedGeneration: 2
    conditions.Ready.status: 'True'
    containerStatuses.main.allocatedResources.cpu: 50m
    containerStatuses.main.allocatedResources.memory: 64Mi
    containerStatuses.main.containerID: <container1>
    containerStatuses.main.image: docker.io/library/busybox:1.36
    containerStatuses.main.imageID: <imageID>
    containerStatuses.main.ready: true
    containerStatuses.main.resources.requests.cpu: 50m
    containerStatuses.main.resources.requests.memory: 64Mi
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
    containerStatuses.main.allocatedResources.cpu: 100m
    containerStatuses.main.allocatedResources.memory: 128Mi
    containerStatuses.main.containerID: <container1>
    containerStatuses.main.image: docker.io/library/busybox:1.36
    containerStatuses.main.imageID: <imageID>
    containerStatuses.main.ready: true
    containerStatuses.main.resources.requests.cpu: 100m
    containerStatuses.main.resources.requests.memory: 128Mi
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
    Normal ResizeCompleted: true
init-containers-do-not-run-again:
  3 look a:
    phases: Pending Running
    conditions.ContainersReady.lastTransitionTime: <time>
    conditions.ContainersReady.message: 'containers with unready status: [done]'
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
    conditions.Ready.message: 'containers with unready status: [done]'
    conditions.Ready.observedGeneration: 1
    conditions.Ready.reason: ContainersNotReady
    conditions.Ready.status: 'False'
    containerStatuses.done.containerID: <container1>
    containerStatuses.done.image: docker.io/library/busybox:1.36
    containerStatuses.done.imageID: <imageID>
    containerStatuses.done.ready: false
    containerStatuses.done.restartCount: 0
    containerStatuses.done.started: false
    containerStatuses.done.state.terminated.containerID: <container1>
    containerStatuses.done.state.terminated.exitCode: 0
    containerStatuses.done.state.terminated.finishedAt: <time>
    containerStatuses.done.state.terminated.reason: Completed
    containerStatuses.done.state.terminated.startedAt: <time>
    containerStatuses.retried.containerID: <container2>
    containerStatuses.retried.image: docker.io/library/busybox:1.36
    containerStatuses.retried.imageID: <imageID>
    containerStatuses.retried.lastState.terminated.containerID: <container3>
    containerStatuses.retried.lastState.terminated.exitCode: 1
    containerStatuses.retried.lastState.terminated.finishedAt: <time>
    containerStatuses.retried.lastState.terminated.reason: Error
    containerStatuses.retried.lastState.terminated.startedAt: <time>
    containerStatuses.retried.ready: true
    containerStatuses.retried.restartCount: 1
    containerStatuses.retried.started: true
    containerStatuses.retried.state.running.startedAt: <time>
    containerStatuses.retried.volumeMounts.work.mountPath: /work
    hostIP: <hostIP>
    hostIPs.0.ip: <hostIP>
    initContainerStatuses.setup.containerID: <container4>
    initContainerStatuses.setup.image: docker.io/library/busybox:1.36
    initContainerStatuses.setup.imageID: <imageID>
    initContainerStatuses.setup.ready: true
    initContainerStatuses.setup.restartCount: 0
    initContainerStatuses.setup.started: false
    initContainerStatuses.setup.state.terminated.containerID: <container4>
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
  4 logs a:
    status: 200
    text: 'setup

      main

      '
  5 events a:
    Normal Pulled spec.initContainers{setup}: true
    Normal Created spec.initContainers{setup}: true
    Normal Started spec.initContainers{setup}: true
    Normal Pulled spec.containers{done}: true
    Normal Created spec.containers{done}: true
    Normal Started spec.containers{done}: true
    Normal Pulled spec.containers{retried}: true
    Normal Created spec.containers{retried}: true
    Normal Started spec.containers{retried}: true
late-liveness-failure-does-not-back-off:
  3 exec a:
    exit: 0
    stdout: ''
  5 exec a:
    exit: 0
    stdout: ''
  8 exec a:
    exit: 0
    stdout: ''
  10 look a:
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
    containerStatuses.main.restartCount: 3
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
  11 events a:
    Normal Pulled spec.containers{main}: true
    Normal Created spec.containers{main}: true
    Normal Started spec.containers{main}: true
    Warning Unhealthy spec.containers{main}: true
    Normal Killing spec.containers{main}: true
liveness-failures-back-off:
  3 look a:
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
    containerStatuses.main.restartCount: 2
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
  4 events a:
    Normal Pulled spec.containers{main}: true
    Normal Created spec.containers{main}: true
    Normal Started spec.containers{main}: true
    Warning Unhealthy spec.containers{main}: true
    Normal Killing spec.containers{main}: true
    Warning BackOff spec.containers{main}: true
liveness-kills-one-of-two-under-on-failure:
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
    containerStatuses.main.lastState.terminated.containerID: <container2>
    containerStatuses.main.lastState.terminated.exitCode: 143
    containerStatuses.main.lastState.terminated.finishedAt: <time>
    containerStatuses.main.lastState.terminated.reason: Error
    containerStatuses.main.lastState.terminated.startedAt: <time>
    containerStatuses.main.ready: true
    containerStatuses.main.restartCount: 1
    containerStatuses.main.started: true
    containerStatuses.main.state.running.startedAt: <time>
    containerStatuses.other.containerID: <container3>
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
  6 events a:
    Normal Pulled spec.containers{main}: true
    Normal Created spec.containers{main}: true
    Normal Started spec.containers{main}: true
    Normal Pulled spec.containers{other}: true
    Normal Created spec.containers{other}: true
    Normal Started spec.containers{other}: true
    Warning Unhealthy spec.containers{main}: true
    Normal Killing spec.containers{main}: true
main-fails-beside-two-sidecars:
  3 look a:
    phases: Pending
    conditions.ContainersReady.lastTransitionTime: <time>
    conditions.ContainersReady.message: 'containers with unready status: [shipper main]'
    conditions.ContainersReady.observedGeneration: 1
    conditions.ContainersReady.reason: ContainersNotReady
    conditions.ContainersReady.status: 'False'
    conditions.Initialized.lastTransitionTime: <time>
    conditions.Initialized.message: 'containers with incomplete status: [migrate shipper]'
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
    conditions.Ready.message: 'containers with unready status: [shipper main]'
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
    initContainerStatuses.migrate.containerID: <container1>
    initContainerStatuses.migrate.image: docker.io/library/busybox:1.36
    initContainerStatuses.migrate.imageID: <imageID>
    initContainerStatuses.migrate.ready: false
    initContainerStatuses.migrate.restartCount: 0
    initContainerStatuses.migrate.started: true
    initContainerStatuses.migrate.state.running.startedAt: <time>
    initContainerStatuses.proxy.containerID: <container2>
    initContainerStatuses.proxy.image: docker.io/library/busybox:1.36
    initContainerStatuses.proxy.imageID: <imageID>
    initContainerStatuses.proxy.ready: true
    initContainerStatuses.proxy.restartCount: 0
    initContainerStatuses.proxy.started: true
    initContainerStatuses.proxy.state.running.startedAt: <time>
    initContainerStatuses.shipper.image: busybox:1.36
    initContainerStatuses.shipper.imageID: ''
    initContainerStatuses.shipper.ready: false
    initContainerStatuses.shipper.restartCount: 0
    initContainerStatuses.shipper.started: false
    initContainerStatuses.shipper.state.waiting.reason: PodInitializing
    observedGeneration: 1
    phase: Pending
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
    containerStatuses.main.containerID: <container3>
    containerStatuses.main.image: docker.io/library/busybox:1.36
    containerStatuses.main.imageID: <imageID>
    containerStatuses.main.ready: false
    containerStatuses.main.restartCount: 0
    containerStatuses.main.started: false
    containerStatuses.main.state.terminated.containerID: <container3>
    containerStatuses.main.state.terminated.exitCode: 2
    containerStatuses.main.state.terminated.finishedAt: <time>
    containerStatuses.main.state.terminated.reason: Error
    containerStatuses.main.state.terminated.startedAt: <time>
    hostIP: <hostIP>
    hostIPs.0.ip: <hostIP>
    initContainerStatuses.migrate.containerID: <container1>
    initContainerStatuses.migrate.image: docker.io/library/busybox:1.36
    initContainerStatuses.migrate.imageID: <imageID>
    initContainerStatuses.migrate.ready: true
    initContainerStatuses.migrate.restartCount: 0
    initContainerStatuses.migrate.started: false
    initContainerStatuses.migrate.state.terminated.containerID: <container1>
    initContainerStatuses.migrate.state.terminated.exitCode: 0
    initContainerStatuses.migrate.state.terminated.finishedAt: <time>
    initContainerStatuses.migrate.state.terminated.reason: Completed
    initContainerStatuses.migrate.state.terminated.startedAt: <time>
    initContainerStatuses.proxy.containerID: <container2>
    initContainerStatuses.proxy.image: docker.io/library/busybox:1.36
    initContainerStatuses.proxy.imageID: <imageID>
    initContainerStatuses.proxy.ready: false
    initContainerStatuses.proxy.restartCount: 0
    initContainerStatuses.proxy.started: false
    initContainerStatuses.proxy.state.terminated.containerID: <container2>
    initContainerStatuses.proxy.state.terminated.exitCode: 0
    initContainerStatuses.proxy.state.terminated.finishedAt: <time>
    initContainerStatuses.proxy.state.terminated.reason: Completed
    initContainerStatuses.proxy.state.terminated.startedAt: <time>
    initContainerStatuses.shipper.containerID: <container4>
    initContainerStatuses.shipper.image: docker.io/library/busybox:1.36
    initContainerStatuses.shipper.imageID: <imageID>
    initContainerStatuses.shipper.ready: false
    initContainerStatuses.shipper.restartCount: 0
    initContainerStatuses.shipper.started: false
    initContainerStatuses.shipper.state.terminated.containerID: <container4>
    initContainerStatuses.shipper.state.terminated.exitCode: 143
    initContainerStatuses.shipper.state.terminated.finishedAt: <time>
    initContainerStatuses.shipper.state.terminated.reason: Error
    initContainerStatuses.shipper.state.terminated.startedAt: <time>
    observedGeneration: 1
    phase: Failed
    qosClass: BestEffort
    startTime: <start1>
  6 events a:
    Normal Pulled spec.initContainers{proxy}: true
    Normal Created spec.initContainers{proxy}: true
    Normal Started spec.initContainers{proxy}: true
    Normal Pulled spec.initContainers{migrate}: true
    Normal Created spec.initContainers{migrate}: true
    Normal Started spec.initContainers{migrate}: true
    Normal Pulled spec.initContainers{shipper}: true
    Normal Created spec.initContainers{shipper}: true
    Normal Started spec.initContainers{shipper}: true
    Normal Pulled spec.containers{main}: true
    Normal Created spec.containers{main}: true
    Normal Started spec.containers{main}: true
    Normal Killing spec.initContainers{proxy}: true
    Normal Killing spec.initContainers{shipper}: true
main-stops-before-a-slow-sidecar:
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
    initContainerStatuses.side.containerID: <container2>
    initContainerStatuses.side.image: docker.io/library/busybox:1.36
    initContainerStatuses.side.imageID: <imageID>
    initContainerStatuses.side.ready: true
    initContainerStatuses.side.restartCount: 0
    initContainerStatuses.side.started: true
    initContainerStatuses.side.state.running.startedAt: <time>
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
    observedGeneration: 2
    phase: Succeeded
    qosClass: BestEffort
    startTime: <start1>
  8 events a:
    Normal Pulled spec.initContainers{side}: true
    Normal Created spec.initContainers{side}: true
    Normal Started spec.initContainers{side}: true
    Normal Pulled spec.containers{main}: true
    Normal Created spec.containers{main}: true
    Normal Started spec.containers{main}: true
    Normal Killing spec.initContainers{side}: true
    Normal Killing spec.containers{main}: true
    Warning Unhealthy spec.containers{main}: true
missing-image-pull-secret:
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
    Warning FailedToRetrieveImagePullSecret: true
    Normal Pulled spec.containers{main}: true
    Normal Created spec.containers{main}: true
    Normal Started spec.containers{main}: true
no-grace-period-in-the-spec:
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
  6 events a:
    Normal Pulled spec.containers{main}: true
    Normal Created spec.containers{main}: true
    Normal Started spec.containers{main}: true
    Normal Killing spec.containers{main}: true
    Warning FailedPreStopHook spec.containers{main}: true
node-label-goes-under-a-running-pod:
  9 look b:
    phases: Pending Failed
    message: 'Pod was rejected: Predicate NodeAffinity failed: node(s) didn''t match Pod''s node affinity/selector'
    observedGeneration: 1
    phase: Failed
    qosClass: BestEffort
    reason: NodeAffinity
    startTime: <start1>
  10 look a:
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
    startTime: <start2>
  11 events a:
    Normal Pulled spec.containers{main}: true
    Normal Created spec.containers{main}: true
    Normal Started spec.containers{main}: true
one-container-stops-before-the-other:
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
    containerStatuses.quick.containerID: <container1>
    containerStatuses.quick.image: docker.io/library/busybox:1.36
    containerStatuses.quick.imageID: <imageID>
    containerStatuses.quick.ready: true
    containerStatuses.quick.restartCount: 0
    containerStatuses.quick.started: true
    containerStatuses.quick.state.running.startedAt: <time>
    containerStatuses.slow.containerID: <container2>
    containerStatuses.slow.image: docker.io/library/busybox:1.36
    containerStatuses.slow.imageID: <imageID>
    containerStatuses.slow.ready: true
    containerStatuses.slow.restartCount: 0
    containerStatuses.slow.started: true
    containerStatuses.slow.state.running.startedAt: <time>
    hostIP: <hostIP>
    hostIPs.0.ip: <hostIP>
    observedGeneration: 2
    phase: Running
    podIP: <ip1>
    podIPs.0.ip: <ip1>
    qosClass: BestEffort
    startTime: <start1>
  7 look a:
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
    containerStatuses.quick.containerID: <container1>
    containerStatuses.quick.image: docker.io/library/busybox:1.36
    containerStatuses.quick.imageID: <imageID>
    containerStatuses.quick.ready: false
    containerStatuses.quick.restartCount: 0
    containerStatuses.quick.started: false
    containerStatuses.quick.state.terminated.containerID: <container1>
    containerStatuses.quick.state.terminated.exitCode: 0
    containerStatuses.quick.state.terminated.finishedAt: <time>
    containerStatuses.quick.state.terminated.reason: Completed
    containerStatuses.quick.state.terminated.startedAt: <time>
    containerStatuses.slow.containerID: <container2>
    containerStatuses.slow.image: docker.io/library/busybox:1.36
    containerStatuses.slow.imageID: <imageID>
    containerStatuses.slow.ready: false
    containerStatuses.slow.restartCount: 0
    containerStatuses.slow.started: false
    containerStatuses.slow.state.terminated.containerID: <container2>
    containerStatuses.slow.state.terminated.exitCode: 137
    containerStatuses.slow.state.terminated.finishedAt: <time>
    containerStatuses.slow.state.terminated.reason: Error
    containerStatuses.slow.state.terminated.startedAt: <time>
    hostIP: <hostIP>
    hostIPs.0.ip: <hostIP>
    observedGeneration: 2
    phase: Failed
    qosClass: BestEffort
    startTime: <start1>
one-of-two-containers-crash-loops:
  3 look a:
    phases: Pending Running
    conditions.ContainersReady.lastTransitionTime: <time>
    conditions.ContainersReady.message: 'containers with unready status: [worker]'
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
    conditions.Ready.message: 'containers with unready status: [worker]'
    conditions.Ready.observedGeneration: 1
    conditions.Ready.reason: ContainersNotReady
    conditions.Ready.status: 'False'
    containerStatuses.web.containerID: <container1>
    containerStatuses.web.image: docker.io/library/busybox:1.36
    containerStatuses.web.imageID: <imageID>
    containerStatuses.web.ready: true
    containerStatuses.web.restartCount: 0
    containerStatuses.web.started: true
    containerStatuses.web.state.running.startedAt: <time>
    containerStatuses.worker.containerID: <container2>
    containerStatuses.worker.image: docker.io/library/busybox:1.36
    containerStatuses.worker.imageID: <imageID>
    containerStatuses.worker.lastState.terminated.containerID: <container2>
    containerStatuses.worker.lastState.terminated.exitCode: 1
    containerStatuses.worker.lastState.terminated.finishedAt: <time>
    containerStatuses.worker.lastState.terminated.message: 'no database

      '
    containerStatuses.worker.lastState.terminated.reason: Error
    containerStatuses.worker.lastState.terminated.startedAt: <time>
    containerStatuses.worker.ready: false
    containerStatuses.worker.restartCount: 2
    containerStatuses.worker.started: false
    containerStatuses.worker.state.waiting.message: back-off 20s restarting failed container=worker pod=a_<namespace>(<uid>)
    containerStatuses.worker.state.waiting.reason: CrashLoopBackOff
    hostIP: <hostIP>
    hostIPs.0.ip: <hostIP>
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
  4 events a:
    Normal Pulled spec.initContainers{side}: true
    Normal Created spec.initContainers{side}: true
    Normal Started spec.initContainers{side}: true
    Normal Pulled spec.containers{web}: true
    Normal Created spec.containers{web}: true
    Normal Started spec.containers{web}: true
    Normal Pulled spec.containers{worker}: true
    Normal Created spec.containers{worker}: true
    Normal Started spec.containers{worker}: true
    Warning BackOff spec.containers{worker}: true
pending-resize-and-a-later-edit:
  7 look a:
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
    conditions.PodResizePending.lastProbeTime: <time>
    conditions.PodResizePending.lastTransitionTime: <time>
    conditions.PodResizePending.message: 'Node didn''t have enough capacity: cpu, requested: 100000, capacity: 2000'
    conditions.PodResizePending.observedGeneration: 2
    conditions.PodResizePending.reason: Infeasible
    conditions.PodResizePending.status: 'True'
    conditions.PodScheduled.lastTransitionTime: <time>
    conditions.PodScheduled.observedGeneration: 3
    conditions.PodScheduled.status: 'True'
    conditions.Ready.lastTransitionTime: <time>
    conditions.Ready.observedGeneration: 3
    conditions.Ready.status: 'True'
    containerStatuses.main.allocatedResources.cpu: 50m
    containerStatuses.main.containerID: <container1>
    containerStatuses.main.imageID: <imageID>
    containerStatuses.main.lastState.terminated.containerID: <container2>
    containerStatuses.main.lastState.terminated.exitCode: 137
    containerStatuses.main.lastState.terminated.finishedAt: <time>
    containerStatuses.main.lastState.terminated.reason: Error
    containerStatuses.main.lastState.terminated.startedAt: <time>
    containerStatuses.main.ready: true
    containerStatuses.main.resources.requests.cpu: 50m
    containerStatuses.main.restartCount: 1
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
  8 events a:
    Normal Pulled spec.containers{main}: true
    Normal Created spec.containers{main}: true
    Normal Started spec.containers{main}: true
    Normal Killing spec.containers{main}: true
post-start-hook-fails-once:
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
    containerStatuses.main.volumeMounts.work.mountPath: /work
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
    Warning FailedPostStartHook spec.containers{main}: true
    Normal Killing spec.containers{main}: true
post-start-sleep-holds-the-next-container:
  3 look a:
    phases: Pending Running
    conditions.ContainersReady.lastTransitionTime: <time>
    conditions.ContainersReady.message: 'containers with unready status: [app]'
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
    conditions.Ready.message: 'containers with unready status: [app]'
    conditions.Ready.observedGeneration: 1
    conditions.Ready.reason: ContainersNotReady
    conditions.Ready.status: 'False'
    containerStatuses.app.containerID: <container1>
    containerStatuses.app.image: docker.io/library/busybox:1.36
    containerStatuses.app.imageID: <imageID>
    containerStatuses.app.ready: false
    containerStatuses.app.restartCount: 0
    containerStatuses.app.started: false
    containerStatuses.app.state.terminated.containerID: <container1>
    containerStatuses.app.state.terminated.exitCode: 0
    containerStatuses.app.state.terminated.finishedAt: <time>
    containerStatuses.app.state.terminated.reason: Completed
    containerStatuses.app.state.terminated.startedAt: <time>
    containerStatuses.proxy.containerID: <container2>
    containerStatuses.proxy.image: docker.io/library/busybox:1.36
    containerStatuses.proxy.imageID: <imageID>
    containerStatuses.proxy.ready: true
    containerStatuses.proxy.restartCount: 0
    containerStatuses.proxy.started: true
    containerStatuses.proxy.state.running.startedAt: <time>
    hostIP: <hostIP>
    hostIPs.0.ip: <hostIP>
    observedGeneration: 1
    phase: Running
    podIP: <ip1>
    podIPs.0.ip: <ip1>
    qosClass: BestEffort
    startTime: <start1>
  4 events a:
    Normal Pulled spec.containers{proxy}: true
    Normal Created spec.containers{proxy}: true
    Normal Started spec.containers{proxy}: true
    Normal Pulled spec.containers{app}: true
    Normal Created spec.containers{app}: true
    Normal Started spec.containers{app}: true
pull-secret-is-there-or-not:
  7 events a:
    Normal Pulled spec.containers{main}: true
    Normal Created spec.containers{main}: true
    Normal Started spec.containers{main}: true
  8 events b:
    Warning FailedToRetrieveImagePullSecret: true
    Normal Pulling spec.containers{main}: true
    Warning Failed spec.containers{main}: true
    Normal BackOff spec.containers{main}: true
  9 events c:
    Warning FailedMount: true
readiness-is-lost-and-regained:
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
  6 exec a:
    exit: 0
    stdout: ''
  9 look a:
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
    conditions.example.com/lb.status: 'True'
    containerStatuses.main.containerID: <container1>
    containerStatuses.main.image: docker.io/library/busybox:1.36
    containerStatuses.main.imageID: <imageID>
    containerStatuses.main.ready: true
    containerStatuses.main.restartCount: 0
    containerStatuses.main.started: true
    containerStatuses.main.state.running.startedAt: <time>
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
  10 events a:
    Normal Pulled spec.containers{main}: true
    Normal Created spec.containers{main}: true
    Normal Started spec.containers{main}: true
    Normal Pulled spec.containers{other}: true
    Normal Created spec.containers{other}: true
    Normal Started spec.containers{other}: true
    Warning Unhealthy spec.containers{main}: true
resized-pod-runs-to-its-end:
  5 exec a:
    exit: 0
    stdout: ''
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
    containerStatuses.main.allocatedResources.cpu: 150m
    containerStatuses.main.allocatedResources.memory: 32Mi
    containerStatuses.main.containerID: <container1>
    containerStatuses.main.image: docker.io/library/busybox:1.36
    containerStatuses.main.imageID: <imageID>
    containerStatuses.main.ready: false
    containerStatuses.main.resources.limits.memory: 96Mi
    containerStatuses.main.resources.requests.cpu: 150m
    containerStatuses.main.resources.requests.memory: 32Mi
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
    qosClass: Burstable
    startTime: <start1>
  8 events a:
    Normal Pulled spec.containers{main}: true
    Normal Created spec.containers{main}: true
    Normal Started spec.containers{main}: true
    Normal ResizeCompleted: true
restart-keeps-counts-and-a-deferred-resize:
  10 look a:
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
    containerStatuses.main.allocatedResources.cpu: 1500m
    containerStatuses.main.containerID: <container1>
    containerStatuses.main.image: docker.io/library/busybox:1.36
    containerStatuses.main.imageID: <imageID>
    containerStatuses.main.lastState.terminated.containerID: <container2>
    containerStatuses.main.lastState.terminated.exitCode: 1
    containerStatuses.main.lastState.terminated.finishedAt: <time>
    containerStatuses.main.lastState.terminated.reason: Error
    containerStatuses.main.lastState.terminated.startedAt: <time>
    containerStatuses.main.ready: true
    containerStatuses.main.resources.requests.cpu: 1500m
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
    qosClass: Burstable
    startTime: <start1>
restart-rule-with-not-in:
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
    containerStatuses.main.state.terminated.exitCode: 3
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
  4 events a:
    Normal Pulled spec.containers{main}: true
    Normal Created spec.containers{main}: true
    Normal Started spec.containers{main}: true
scheduling-gate-is-lifted:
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
    Normal Pulled spec.containers{main}: true
    Normal Created spec.containers{main}: true
    Normal Started spec.containers{main}: true
server-stops-before-the-other:
  5 look a:
    phases: Pending Running
    conditions.ContainersReady.lastTransitionTime: <time>
    conditions.ContainersReady.message: 'containers with unready status: [web]'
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
    conditions.Ready.message: 'containers with unready status: [web]'
    conditions.Ready.observedGeneration: 2
    conditions.Ready.reason: ContainersNotReady
    conditions.Ready.status: 'False'
    containerStatuses.slow.containerID: <container1>
    containerStatuses.slow.image: docker.io/library/busybox:1.36
    containerStatuses.slow.imageID: <imageID>
    containerStatuses.slow.ready: true
    containerStatuses.slow.restartCount: 0
    containerStatuses.slow.started: true
    containerStatuses.slow.state.running.startedAt: <time>
    containerStatuses.web.containerID: <container2>
    containerStatuses.web.image: docker.io/library/busybox:1.36
    containerStatuses.web.imageID: <imageID>
    containerStatuses.web.ready: false
    containerStatuses.web.restartCount: 0
    containerStatuses.web.started: true
    containerStatuses.web.state.running.startedAt: <time>
    hostIP: <hostIP>
    hostIPs.0.ip: <hostIP>
    observedGeneration: 2
    phase: Running
    podIP: <ip1>
    podIPs.0.ip: <ip1>
    qosClass: BestEffort
    startTime: <start1>
  7 events a:
    Normal Pulled spec.containers{web}: true
    Normal Created spec.containers{web}: true
    Normal Started spec.containers{web}: true
    Normal Pulled spec.containers{slow}: true
    Normal Created spec.containers{slow}: true
    Normal Started spec.containers{slow}: true
    Normal Killing spec.containers{web}: true
    Normal Killing spec.containers{slow}: true
    Warning Unhealthy spec.containers{web}: true
sidecar-image-name-is-corrected:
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
    initContainerStatuses.side.image: BusyBox:1.36
    initContainerStatuses.side.imageID: ''
    initContainerStatuses.side.ready: false
    initContainerStatuses.side.restartCount: 0
    initContainerStatuses.side.started: false
    initContainerStatuses.side.state.waiting.reason: InvalidImageName
    observedGeneration: 1
    phase: Pending
    podIP: <ip1>
    podIPs.0.ip: <ip1>
    qosClass: BestEffort
    startTime: <start1>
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
    observedGeneration: 2
    phase: Running
    podIP: <ip1>
    podIPs.0.ip: <ip1>
    qosClass: BestEffort
    startTime: <start1>
  7 events a:
    Normal Pulled spec.initContainers{setup}: true
    Normal Created spec.initContainers{setup}: true
    Normal Started spec.initContainers{setup}: true
    Warning InspectFailed spec.initContainers{side}: true
    Warning Failed spec.initContainers{side}: true
    Normal Pulled spec.initContainers{side}: true
    Normal Created spec.initContainers{side}: true
    Normal Started spec.initContainers{side}: true
    Normal Pulled spec.containers{main}: true
    Normal Created spec.containers{main}: true
    Normal Started spec.containers{main}: true
startup-probe-fails-under-never:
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
    containerStatuses.main.state.terminated.message: 'never came up

      '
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
static-pod-preempts:
  8 look burstable:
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
    containerStatuses.main.allocatedResources.memory: 2Gi
    containerStatuses.main.containerID: <container1>
    containerStatuses.main.image: docker.io/library/busybox:1.36
    containerStatuses.main.imageID: <imageID>
    containerStatuses.main.ready: false
    containerStatuses.main.resources.requests.memory: 2Gi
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
    qosClass: Burstable
    startTime: <start1>
  9 events burstable:
    Normal Pulled spec.containers{main}: true
    Normal Created spec.containers{main}: true
    Normal Started spec.containers{main}: true
    Warning Preempting: true
    Normal Killing spec.containers{main}: true
  10 look guaranteed:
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
    containerStatuses.main.allocatedResources.cpu: 100m
    containerStatuses.main.allocatedResources.memory: 1536Mi
    containerStatuses.main.containerID: <container2>
    containerStatuses.main.image: docker.io/library/busybox:1.36
    containerStatuses.main.imageID: <imageID>
    containerStatuses.main.ready: true
    containerStatuses.main.resources.limits.cpu: 100m
    containerStatuses.main.resources.limits.memory: 1536Mi
    containerStatuses.main.resources.requests.cpu: 100m
    containerStatuses.main.resources.requests.memory: 1536Mi
    containerStatuses.main.restartCount: 0
    containerStatuses.main.started: true
    containerStatuses.main.state.running.startedAt: <time>
    hostIP: <hostIP>
    hostIPs.0.ip: <hostIP>
    observedGeneration: 1
    phase: Running
    podIP: <ip1>
    podIPs.0.ip: <ip1>
    qosClass: Guaranteed
    startTime: <start2>
  11 metrics:
    kubelet_active_pods{}: 1
    kubelet_active_pods{static=true}: 1
    kubelet_desired_pods{}: 2
    kubelet_desired_pods{static=true}: 1
    kubelet_mirror_pods{}: 1
    kubelet_running_pods{}: 2
    kubelet_working_pods{config=desired,lifecycle=sync}: 1
    kubelet_working_pods{config=desired,lifecycle=sync,static=true}: 1
    kubelet_working_pods{config=desired,lifecycle=terminated}: 1
static-pod-with-an-init-container-restarts:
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
    containerStatuses.main.lastState.terminated.containerID: <container2>
    containerStatuses.main.lastState.terminated.exitCode: 1
    containerStatuses.main.lastState.terminated.finishedAt: <time>
    containerStatuses.main.lastState.terminated.reason: Error
    containerStatuses.main.lastState.terminated.startedAt: <time>
    containerStatuses.main.ready: true
    containerStatuses.main.restartCount: 1
    containerStatuses.main.started: true
    containerStatuses.main.state.running.startedAt: <time>
    containerStatuses.main.volumeMounts.work.mountPath: /work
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
    phase: Running
    podIP: <hostIP>
    podIPs.0.ip: <hostIP>
    qosClass: BestEffort
    startTime: <start1>
  4 logs web:
    status: 200
    text: ''
  5 metrics:
    kubelet_active_pods{static=true}: 1
    kubelet_desired_pods{static=true}: 1
    kubelet_mirror_pods{}: 1
    kubelet_running_pods{}: 1
    kubelet_working_pods{config=desired,lifecycle=sync,static=true}: 1
