arguments-split-by-mistake:
  3 logs a:
    status: 200
    text: '

      '
  4 logs a:
    status: 200
    text: 'sleep: invalid number ''1 && echo x''

      '
  5 look a:
    phases: <varies>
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
    containerStatuses.file.containerID: <container1>
    containerStatuses.file.image: docker.io/library/busybox:1.36
    containerStatuses.file.imageID: <imageID>
    containerStatuses.file.ready: false
    containerStatuses.file.restartCount: 0
    containerStatuses.file.started: false
    containerStatuses.file.state.terminated.containerID: <container1>
    containerStatuses.file.state.terminated.exitCode: 2
    containerStatuses.file.state.terminated.finishedAt: <time>
    containerStatuses.file.state.terminated.reason: Error
    containerStatuses.file.state.terminated.startedAt: <time>
    containerStatuses.sleep.containerID: <container2>
    containerStatuses.sleep.image: docker.io/library/busybox:1.36
    containerStatuses.sleep.imageID: <imageID>
    containerStatuses.sleep.ready: false
    containerStatuses.sleep.restartCount: 0
    containerStatuses.sleep.started: false
    containerStatuses.sleep.state.terminated.containerID: <container2>
    containerStatuses.sleep.state.terminated.exitCode: 1
    containerStatuses.sleep.state.terminated.finishedAt: <time>
    containerStatuses.sleep.state.terminated.reason: Error
    containerStatuses.sleep.state.terminated.startedAt: <time>
    containerStatuses.slow.containerID: <container3>
    containerStatuses.slow.image: docker.io/library/busybox:1.36
    containerStatuses.slow.imageID: <imageID>
    containerStatuses.slow.ready: false
    containerStatuses.slow.restartCount: 0
    containerStatuses.slow.started: false
    containerStatuses.slow.state.terminated.containerID: <container3>
    containerStatuses.slow.state.terminated.exitCode: 0
    containerStatuses.slow.state.terminated.finishedAt: <time>
    containerStatuses.slow.state.terminated.reason: Completed
    containerStatuses.slow.state.terminated.startedAt: <time>
    containerStatuses.split.containerID: <container4>
    containerStatuses.split.image: docker.io/library/busybox:1.36
    containerStatuses.split.imageID: <imageID>
    containerStatuses.split.ready: false
    containerStatuses.split.restartCount: 0
    containerStatuses.split.started: false
    containerStatuses.split.state.terminated.containerID: <container4>
    containerStatuses.split.state.terminated.exitCode: 0
    containerStatuses.split.state.terminated.finishedAt: <time>
    containerStatuses.split.state.terminated.reason: Completed
    containerStatuses.split.state.terminated.startedAt: <time>
    containerStatuses.unset.containerID: <container5>
    containerStatuses.unset.image: docker.io/library/busybox:1.36
    containerStatuses.unset.imageID: <imageID>
    containerStatuses.unset.ready: false
    containerStatuses.unset.restartCount: 0
    containerStatuses.unset.started: false
    containerStatuses.unset.state.terminated.containerID: <container5>
    containerStatuses.unset.state.terminated.exitCode: 1
    containerStatuses.unset.state.terminated.finishedAt: <time>
    containerStatuses.unset.state.terminated.reason: Error
    containerStatuses.unset.state.terminated.startedAt: <time>
    containerStatuses.yes-no.containerID: <container6>
    containerStatuses.yes-no.image: docker.io/library/busybox:1.36
    containerStatuses.yes-no.imageID: <imageID>
    containerStatuses.yes-no.ready: false
    containerStatuses.yes-no.restartCount: 0
    containerStatuses.yes-no.started: false
    containerStatuses.yes-no.state.terminated.containerID: <container6>
    containerStatuses.yes-no.state.terminated.exitCode: 1
    containerStatuses.yes-no.state.terminated.finishedAt: <time>
    containerStatuses.yes-no.state.terminated.reason: Error
    containerStatuses.yes-no.state.terminated.startedAt: <time>
    hostIP: <hostIP>
    hostIPs.0.ip: <hostIP>
    observedGeneration: 1
    phase: Failed
    qosClass: BestEffort
    startTime: <start1>
dependent-variables-are-printed:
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
  4 logs a:
    status: 200
    text: '

      EARLY=$(SCHEME)://shop:8443

      ADDRESS=https://shop:8443

      KEPT=$(SCHEME)://shop:8443

      '
exec-explores-the-container:
  3 exec a:
    exit: 0
    stdout: ''
  4 exec a:
    exit: 0
    stdout: ''
  5 exec a:
    exit: 0
    stdout: '.

      ..

      .lock

      conf

      data

      '
  6 exec a:
    exit: 0
    stdout: 'extra

      main.ini

      '
  7 exec a:
    exit: 0
    stdout: 'conf/main.ini:b=2

      '
  8 exec a:
    exit: 0
    stdout: '2

      '
  9 exec a:
    exit: 0
    stdout: 'DEMO_GREETING=Hello there

      '
  10 exec a:
    exit: 1
    stdout: ''
  11 exec a:
    exit: 0
    stdout: 'conf

      data

      '
heartbeat-file-grows-stale:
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
    containerStatuses.main.state.terminated.message: 'stuck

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
hooks-leave-messages:
  3 exec a:
    exit: 0
    stdout: 'Hello from the postStart handler

      '
  6 look a:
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
    containerStatuses.main.state.terminated.message: 'Hello from the postStart handler

      Goodbye from the preStop handler

      '
    containerStatuses.main.state.terminated.reason: Completed
    containerStatuses.main.state.terminated.startedAt: <time>
    hostIP: <hostIP>
    hostIPs.0.ip: <hostIP>
    observedGeneration: 2
    phase: Succeeded
    qosClass: BestEffort
    startTime: <start1>
indexed-job-picks-its-work-item: {}
init-container-copies-a-folder:
  3 exec a:
    exit: 0
    stdout: '.:

      new

      site


      ./new:

      css

      index


      ./new/css:

      main


      ./site:

      css

      index


      ./site/css:

      main

      '
  4 exec a:
    exit: 0
    stdout: "     1\t1,2,3\n     2\ta { }\n"
  5 exec a:
    exit: 0
    stdout: 'site/css/main

      '
  6 exec a:
    exit: 1
    stdout: 'rm: ''site'' is a directory

      cat: read error: Is a directory

      cp: omitting directory ''site''

      '
init-container-waits-for-a-file:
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
    initContainerStatuses.side.ready: true
    initContainerStatuses.side.restartCount: 0
    initContainerStatuses.side.started: true
    initContainerStatuses.side.state.running.startedAt: <time>
    initContainerStatuses.side.volumeMounts.work.mountPath: /work
    initContainerStatuses.wait.containerID: <container3>
    initContainerStatuses.wait.image: docker.io/library/busybox:1.36
    initContainerStatuses.wait.imageID: <imageID>
    initContainerStatuses.wait.ready: true
    initContainerStatuses.wait.restartCount: 0
    initContainerStatuses.wait.started: false
    initContainerStatuses.wait.state.terminated.containerID: <container3>
    initContainerStatuses.wait.state.terminated.exitCode: 0
    initContainerStatuses.wait.state.terminated.finishedAt: <time>
    initContainerStatuses.wait.state.terminated.reason: Completed
    initContainerStatuses.wait.state.terminated.startedAt: <time>
    initContainerStatuses.wait.volumeMounts.work.mountPath: /work
    observedGeneration: 1
    phase: Running
    podIP: <ip1>
    podIPs.0.ip: <ip1>
    qosClass: BestEffort
    startTime: <start1>
  4 logs a:
    status: 200
    text: 'waiting

      found 5432

      '
  5 logs a:
    status: 200
    text: 'The app is running!

      '
job-tells-its-helper-to-stop: {}
logs-of-a-finished-countdown:
  3 logs a:
    status: 200
    text: '9

      8

      7

      6

      5

      4

      3

      2

      1

      name    |count

      total   |    9

      '
  4 logs a:
    status: 200
    text: '9

      8

      7

      6

      5

      4

      3

      2

      1

      name    |count

      total   |    9

      '
  5 logs a:
    status: 200
    text: '1

      name    |count

      total   |    9

      '
  6 logs a:
    status: 200
    text: '9

      8

      '
  7 logs a:
    status: 400
    text: previous terminated container "main" in pod "a" not found
  8 exec a:
    exit: 1
    stdout: ''
missing-setting-is-the-termination-message:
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
    containerStatuses.file.containerID: <container1>
    containerStatuses.file.image: docker.io/library/busybox:1.36
    containerStatuses.file.imageID: <imageID>
    containerStatuses.file.ready: false
    containerStatuses.file.restartCount: 0
    containerStatuses.file.started: false
    containerStatuses.file.state.terminated.containerID: <container1>
    containerStatuses.file.state.terminated.exitCode: 1
    containerStatuses.file.state.terminated.finishedAt: <time>
    containerStatuses.file.state.terminated.message: 'cat: can''t open ''/etc/app/config.yaml'': No such file or directory

      '
    containerStatuses.file.state.terminated.reason: Error
    containerStatuses.file.state.terminated.startedAt: <time>
    containerStatuses.folder.containerID: <container2>
    containerStatuses.folder.image: docker.io/library/busybox:1.36
    containerStatuses.folder.imageID: <imageID>
    containerStatuses.folder.ready: false
    containerStatuses.folder.restartCount: 0
    containerStatuses.folder.started: false
    containerStatuses.folder.state.terminated.containerID: <container2>
    containerStatuses.folder.state.terminated.exitCode: 1
    containerStatuses.folder.state.terminated.finishedAt: <time>
    containerStatuses.folder.state.terminated.message: 'sh: cd: line 0: can''t cd to /srv/app: No such file or directory

      '
    containerStatuses.folder.state.terminated.reason: Error
    containerStatuses.folder.state.terminated.startedAt: <time>
    containerStatuses.guard.containerID: <container3>
    containerStatuses.guard.image: docker.io/library/busybox:1.36
    containerStatuses.guard.imageID: <imageID>
    containerStatuses.guard.ready: false
    containerStatuses.guard.restartCount: 0
    containerStatuses.guard.started: false
    containerStatuses.guard.state.terminated.containerID: <container3>
    containerStatuses.guard.state.terminated.exitCode: 78
    containerStatuses.guard.state.terminated.finishedAt: <time>
    containerStatuses.guard.state.terminated.message: 'DB_URL is not set

      '
    containerStatuses.guard.state.terminated.reason: Error
    containerStatuses.guard.state.terminated.startedAt: <time>
    containerStatuses.listing.containerID: <container4>
    containerStatuses.listing.image: docker.io/library/busybox:1.36
    containerStatuses.listing.imageID: <imageID>
    containerStatuses.listing.ready: false
    containerStatuses.listing.restartCount: 0
    containerStatuses.listing.started: false
    containerStatuses.listing.state.terminated.containerID: <container4>
    containerStatuses.listing.state.terminated.exitCode: 1
    containerStatuses.listing.state.terminated.finishedAt: <time>
    containerStatuses.listing.state.terminated.message: 'ls: /data: No such file or directory

      '
    containerStatuses.listing.state.terminated.reason: Error
    containerStatuses.listing.state.terminated.startedAt: <time>
    hostIP: <hostIP>
    hostIPs.0.ip: <hostIP>
    observedGeneration: 1
    phase: Failed
    qosClass: BestEffort
    startTime: <start1>
modes-of-mounted-files:
  4 exec a:
    exit: 0
    stdout: '/plain/bin/run

      /all/note

      /all/run

      /opt/run

      '
one-container-writes-a-page-for-another:
  3 look a:
    phases: Pending Running
    conditions.ContainersReady.lastTransitionTime: <time>
    conditions.ContainersReady.message: 'containers with unready status: [writer]'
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
    conditions.Ready.message: 'containers with unready status: [writer]'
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
    containerStatuses.web.volumeMounts.work.mountPath: /usr/share/html
    containerStatuses.writer.containerID: <container2>
    containerStatuses.writer.image: docker.io/library/busybox:1.36
    containerStatuses.writer.imageID: <imageID>
    containerStatuses.writer.ready: false
    containerStatuses.writer.restartCount: 0
    containerStatuses.writer.started: false
    containerStatuses.writer.state.terminated.containerID: <container2>
    containerStatuses.writer.state.terminated.exitCode: 0
    containerStatuses.writer.state.terminated.finishedAt: <time>
    containerStatuses.writer.state.terminated.reason: Completed
    containerStatuses.writer.state.terminated.startedAt: <time>
    containerStatuses.writer.volumeMounts.work.mountPath: /work
    hostIP: <hostIP>
    hostIPs.0.ip: <hostIP>
    observedGeneration: 1
    phase: Running
    podIP: <ip1>
    podIPs.0.ip: <ip1>
    qosClass: BestEffort
    startTime: <start1>
  4 exec a:
    exit: 0
    stdout: '<h1>Hello</h1> from a

      '
  5 exec a:
    exit: 0
    stdout: 'html

      '
  6 logs a:
    status: 200
    text: ''
optional-config-map-arrives-later:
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
    containerStatuses.main.started: true
    containerStatuses.main.state.running.startedAt: <time>
    containerStatuses.main.volumeMounts.flags.mountPath: /flags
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
    stdout: ''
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
    conditions.Ready.observedGeneration: 1
    conditions.Ready.status: 'True'
    containerStatuses.main.containerID: <container1>
    containerStatuses.main.image: docker.io/library/busybox:1.36
    containerStatuses.main.imageID: <imageID>
    containerStatuses.main.ready: true
    containerStatuses.main.restartCount: 0
    containerStatuses.main.started: true
    containerStatuses.main.state.running.startedAt: <time>
    containerStatuses.main.volumeMounts.flags.mountPath: /flags
    hostIP: <hostIP>
    hostIPs.0.ip: <hostIP>
    observedGeneration: 1
    phase: Running
    podIP: <ip1>
    podIPs.0.ip: <ip1>
    qosClass: BestEffort
    startTime: <start1>
  9 events a:
    Normal Pulled spec.containers{main}: true
    Normal Created spec.containers{main}: true
    Normal Started spec.containers{main}: true
    Warning Unhealthy spec.containers{main}: true
pod-knows-its-names-and-its-source:
  3 exec a:
    exit: 0
    stdout: 'kubernetes.io/config.seen="<time>"

      kubernetes.io/config.source="api"'
  4 exec a:
    exit: 0
    stdout: 'a

      own address

      '
pod-prints-its-labels-and-limits:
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
    containerStatuses.main.allocatedResources.cpu: 20m
    containerStatuses.main.allocatedResources.memory: 64Mi
    containerStatuses.main.containerID: <container1>
    containerStatuses.main.image: docker.io/library/busybox:1.36
    containerStatuses.main.imageID: <imageID>
    containerStatuses.main.ready: true
    containerStatuses.main.resources.limits.cpu: 250m
    containerStatuses.main.resources.limits.memory: 64Mi
    containerStatuses.main.resources.requests.cpu: 20m
    containerStatuses.main.resources.requests.memory: 64Mi
    containerStatuses.main.restartCount: 0
    containerStatuses.main.started: true
    containerStatuses.main.state.running.startedAt: <time>
    containerStatuses.main.volumeMounts.info.mountPath: /etc/podinfo
    hostIP: <hostIP>
    hostIPs.0.ip: <hostIP>
    observedGeneration: 1
    phase: Running
    podIP: <ip1>
    podIPs.0.ip: <ip1>
    qosClass: Burstable
    startTime: <start1>
  4 logs a:
    status: 200
    text: '

      labels

      rack="r-7"

      zone="north"

      cpu

      250

      memory

      67108864

      '
  5 exec a:
    exit: 0
    stdout: 'build="two \"b\""

      '
  6 exec a:
    exit: 0
    stdout: '2

      '
pre-stop-hook-waits-for-the-drain:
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
private-secret-needs-a-group:
  8 exec a:
    exit: 1
    stdout: 'cat: can''t open ''/work/key'': Permission denied

      '
  9 exec b:
    exit: 0
    stdout: 'abc

      '
  10 exec c:
    exit: 0
    stdout: 'abc

      '
probe-command-names-a-variable:
  3 look a:
    phases: Pending Running
    conditions.ContainersReady.lastTransitionTime: <time>
    conditions.ContainersReady.message: 'containers with unready status: [literal]'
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
    conditions.Ready.message: 'containers with unready status: [literal]'
    conditions.Ready.observedGeneration: 1
    conditions.Ready.reason: ContainersNotReady
    conditions.Ready.status: 'False'
    containerStatuses.expanded.containerID: <container1>
    containerStatuses.expanded.image: docker.io/library/busybox:1.36
    containerStatuses.expanded.imageID: <imageID>
    containerStatuses.expanded.ready: true
    containerStatuses.expanded.restartCount: 0
    containerStatuses.expanded.started: true
    containerStatuses.expanded.state.running.startedAt: <time>
    containerStatuses.literal.containerID: <container2>
    containerStatuses.literal.image: docker.io/library/busybox:1.36
    containerStatuses.literal.imageID: <imageID>
    containerStatuses.literal.ready: false
    containerStatuses.literal.restartCount: 0
    containerStatuses.literal.started: true
    containerStatuses.literal.state.running.startedAt: <time>
    hostIP: <hostIP>
    hostIPs.0.ip: <hostIP>
    observedGeneration: 1
    phase: Running
    podIP: <ip1>
    podIPs.0.ip: <ip1>
    qosClass: BestEffort
    startTime: <start1>
probe-written-as-one-word:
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
  9 events a:
    Normal Pulled spec.containers{main}: true
    Normal Created spec.containers{main}: true
    Normal Started spec.containers{main}: true
    Warning Unhealthy spec.containers{main}: true
  10 look b:
    phases: Pending Failed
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
    containerStatuses.main.state.terminated.exitCode: 137
    containerStatuses.main.state.terminated.finishedAt: <time>
    containerStatuses.main.state.terminated.reason: Error
    containerStatuses.main.state.terminated.startedAt: <time>
    hostIP: <hostIP>
    hostIPs.0.ip: <hostIP>
    observedGeneration: 1
    phase: Failed
    qosClass: BestEffort
    startTime: <start2>
  11 look c:
    phases: Pending Failed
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
    containerStatuses.main.state.terminated.exitCode: 128
    containerStatuses.main.state.terminated.finishedAt: <time>
    containerStatuses.main.state.terminated.message: 'failed to create containerd task: failed to create shim task: OCI runtime create failed: runc create failed: unable to start container process: exec:
      "exit": executable file not found in $PATH: unknown'
    containerStatuses.main.state.terminated.reason: StartError
    containerStatuses.main.state.terminated.startedAt: <time>
    hostIP: <hostIP>
    hostIPs.0.ip: <hostIP>
    observedGeneration: 1
    phase: Failed
    qosClass: BestEffort
    startTime: <start3>
  12 look d:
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
    containerStatuses.main.containerID: <container4>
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
    podIP: <ip2>
    podIPs.0.ip: <ip2>
    qosClass: BestEffort
    startTime: <start4>
  13 events d:
    Normal Pulled spec.containers{main}: true
    Normal Created spec.containers{main}: true
    Normal Started spec.containers{main}: true
    Warning Unhealthy spec.containers{main}: true
probes-expand-only-written-values-and-hooks-none:
  3 exec a:
    exit: 0
    stdout: '==> /tmp/probe <==

      one $(PLAIN)-two [] $(NONE) $(PLAIN)


      ==> /tmp/hook <==

      $(PLAIN) $$(PLAIN)

      '
readiness-follows-the-content-of-a-file:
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
  9 events a:
    Normal Pulled spec.containers{main}: true
    Normal Created spec.containers{main}: true
    Normal Started spec.containers{main}: true
    Warning Unhealthy spec.containers{main}: true
restart-reads-the-edited-config-map:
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
  6 exec a:
    exit: 0
    stdout: 'red

      '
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
    conditions.Ready.observedGeneration: 1
    conditions.Ready.status: 'True'
    containerStatuses.main.containerID: <container2>
    containerStatuses.main.image: docker.io/library/busybox:1.36
    containerStatuses.main.imageID: <imageID>
    containerStatuses.main.lastState.terminated.containerID: <container1>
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
  9 logs a:
    status: 200
    text: 'colour is blue

      '
  10 logs a:
    status: 200
    text: 'colour is red

      '
rollout-stalls-on-a-bad-setting: {}
script-comes-from-a-variable:
  4 look a:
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
    containerStatuses.main.state.terminated.exitCode: 5
    containerStatuses.main.state.terminated.finishedAt: <time>
    containerStatuses.main.state.terminated.reason: Error
    containerStatuses.main.state.terminated.startedAt: <time>
    hostIP: <hostIP>
    hostIPs.0.ip: <hostIP>
    observedGeneration: 1
    phase: Failed
    qosClass: BestEffort
    startTime: <start1>
  5 logs a:
    status: 200
    text: 'backing up users

      backing up orders

      '
script-flags-stop-at-the-first-error:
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
    containerStatuses.lax.containerID: <container1>
    containerStatuses.lax.image: docker.io/library/busybox:1.36
    containerStatuses.lax.imageID: <imageID>
    containerStatuses.lax.ready: false
    containerStatuses.lax.restartCount: 0
    containerStatuses.lax.started: false
    containerStatuses.lax.state.terminated.containerID: <container1>
    containerStatuses.lax.state.terminated.exitCode: 0
    containerStatuses.lax.state.terminated.finishedAt: <time>
    containerStatuses.lax.state.terminated.reason: Completed
    containerStatuses.lax.state.terminated.startedAt: <time>
    containerStatuses.pipe.containerID: <container2>
    containerStatuses.pipe.image: docker.io/library/busybox:1.36
    containerStatuses.pipe.imageID: <imageID>
    containerStatuses.pipe.ready: false
    containerStatuses.pipe.restartCount: 0
    containerStatuses.pipe.started: false
    containerStatuses.pipe.state.terminated.containerID: <container2>
    containerStatuses.pipe.state.terminated.exitCode: 0
    containerStatuses.pipe.state.terminated.finishedAt: <time>
    containerStatuses.pipe.state.terminated.reason: Completed
    containerStatuses.pipe.state.terminated.startedAt: <time>
    containerStatuses.strict.containerID: <container3>
    containerStatuses.strict.image: docker.io/library/busybox:1.36
    containerStatuses.strict.imageID: <imageID>
    containerStatuses.strict.ready: false
    containerStatuses.strict.restartCount: 0
    containerStatuses.strict.started: false
    containerStatuses.strict.state.terminated.containerID: <container3>
    containerStatuses.strict.state.terminated.exitCode: 1
    containerStatuses.strict.state.terminated.finishedAt: <time>
    containerStatuses.strict.state.terminated.reason: Error
    containerStatuses.strict.state.terminated.startedAt: <time>
    containerStatuses.traced.containerID: <container4>
    containerStatuses.traced.image: docker.io/library/busybox:1.36
    containerStatuses.traced.imageID: <imageID>
    containerStatuses.traced.ready: false
    containerStatuses.traced.restartCount: 0
    containerStatuses.traced.started: false
    containerStatuses.traced.state.terminated.containerID: <container4>
    containerStatuses.traced.state.terminated.exitCode: 9
    containerStatuses.traced.state.terminated.finishedAt: <time>
    containerStatuses.traced.state.terminated.reason: Error
    containerStatuses.traced.state.terminated.startedAt: <time>
    hostIP: <hostIP>
    hostIPs.0.ip: <hostIP>
    observedGeneration: 1
    phase: Failed
    qosClass: BestEffort
    startTime: <start1>
  4 logs a:
    status: 200
    text: 'one

      '
  5 logs a:
    status: 200
    text: 'one

      two 1

      '
  6 logs a:
    status: 200
    text: 'survived

      '
  7 logs a:
    status: 200
    text: '+ sleep 4

      + export ''MODE=fast''

      + test fast ''='' slow

      + exit 9

      '
secret-with-a-hidden-file:
  4 exec a:
    exit: 0
    stdout: 'password

      username

      '
  5 exec a:
    exit: 0
    stdout: 'abc

      '
  6 exec a:
    exit: 0
    stdout: 'shop:S!B\*d$z

      '
  7 exec a:
    exit: 0
    stdout: ''
  8 exec a:
    exit: 1
    stdout: ''
  9 exec a:
    exit: 1
    stdout: 'sh: can''t create /etc/login/username: Read-only file system

      '
stateful-set-takes-its-role-from-its-ordinal:
  4 exec db-0:
    exit: 0
    stdout: '[server]

      id=100

      log-bin

      '
  5 exec db-1:
    exit: 0
    stdout: '[server]

      id=101

      read-only

      '
  6 exec db-1:
    exit: 0
    stdout: 'db-1.db.<namespace>.svc

      '
  7 logs db-1:
    status: 200
    text: '+ echo ''[server]''

      + echo ''id=101''

      + ''[['' 1 -eq 0 ]]

      + role=replica

      + cat /roles/replica.cnf

      '
  8 look db-1:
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
    initContainerStatuses.configure.containerID: <container2>
    initContainerStatuses.configure.image: docker.io/library/busybox:1.36
    initContainerStatuses.configure.imageID: <imageID>
    initContainerStatuses.configure.ready: true
    initContainerStatuses.configure.restartCount: 0
    initContainerStatuses.configure.started: false
    initContainerStatuses.configure.state.terminated.containerID: <container2>
    initContainerStatuses.configure.state.terminated.exitCode: 0
    initContainerStatuses.configure.state.terminated.finishedAt: <time>
    initContainerStatuses.configure.state.terminated.reason: Completed
    initContainerStatuses.configure.state.terminated.startedAt: <time>
    initContainerStatuses.configure.volumeMounts.roles.mountPath: /roles
    initContainerStatuses.configure.volumeMounts.work.mountPath: /work
    observedGeneration: 1
    phase: Running
    podIP: <ip1>
    podIPs.0.ip: <ip1>
    qosClass: BestEffort
    startTime: <start1>
terminal-in-the-log:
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
    containerStatuses.cat.containerID: <container1>
    containerStatuses.cat.image: docker.io/library/busybox:1.36
    containerStatuses.cat.imageID: <imageID>
    containerStatuses.cat.ready: true
    containerStatuses.cat.restartCount: 0
    containerStatuses.cat.started: true
    containerStatuses.cat.state.running.startedAt: <time>
    containerStatuses.main.containerID: <container2>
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
  6 logs a:
    status: 200
    text: 'one

      two

      '
  7 logs a:
    status: 400
    text: 'a container name must be specified for pod a, choose one of: [main cat]'
  8 logs a:
    status: 400
    text: container other is not valid for pod a
termination-message-of-the-last-attempt:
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
    containerStatuses.main.state.terminated.message: 'attempt 2

      '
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
trap-waits-for-the-foreground-command:
  9 look a:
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
  10 look b:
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
    containerStatuses.main.containerID: <container2>
    containerStatuses.main.image: docker.io/library/busybox:1.36
    containerStatuses.main.imageID: <imageID>
    containerStatuses.main.ready: false
    containerStatuses.main.restartCount: 0
    containerStatuses.main.started: false
    containerStatuses.main.state.terminated.containerID: <container2>
    containerStatuses.main.state.terminated.exitCode: 137
    containerStatuses.main.state.terminated.finishedAt: <time>
    containerStatuses.main.state.terminated.reason: Error
    containerStatuses.main.state.terminated.startedAt: <time>
    hostIP: <hostIP>
    hostIPs.0.ip: <hostIP>
    observedGeneration: 2
    phase: Failed
    qosClass: BestEffort
    startTime: <start2>
two-streams-from-one-writer:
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
    containerStatuses.count.containerID: <container1>
    containerStatuses.count.image: docker.io/library/busybox:1.36
    containerStatuses.count.imageID: <imageID>
    containerStatuses.count.ready: true
    containerStatuses.count.restartCount: 0
    containerStatuses.count.started: true
    containerStatuses.count.state.running.startedAt: <time>
    containerStatuses.count.volumeMounts.work.mountPath: /work
    containerStatuses.one.containerID: <container2>
    containerStatuses.one.image: docker.io/library/busybox:1.36
    containerStatuses.one.imageID: <imageID>
    containerStatuses.one.ready: true
    containerStatuses.one.restartCount: 0
    containerStatuses.one.started: true
    containerStatuses.one.state.running.startedAt: <time>
    containerStatuses.one.volumeMounts.work.mountPath: /work
    containerStatuses.two.containerID: <container3>
    containerStatuses.two.image: docker.io/library/busybox:1.36
    containerStatuses.two.imageID: <imageID>
    containerStatuses.two.ready: true
    containerStatuses.two.restartCount: 0
    containerStatuses.two.started: true
    containerStatuses.two.state.running.startedAt: <time>
    containerStatuses.two.volumeMounts.work.mountPath: /work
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
    text: '0: one

      1: one

      2: one

      '
  5 logs a:
    status: 200
    text: 'INFO 1

      INFO 2

      '
  6 exec a:
    exit: 0
    stdout: '2: one

      '
wrapper-forwards-sigterm:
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
    containerStatuses.main.state.terminated.exitCode: 143
    containerStatuses.main.state.terminated.finishedAt: <time>
    containerStatuses.main.state.terminated.message: 'child ended with 143

      '
    containerStatuses.main.state.terminated.reason: Error
    containerStatuses.main.state.terminated.startedAt: <time>
    hostIP: <hostIP>
    hostIPs.0.ip: <hostIP>
    observedGeneration: 2
    phase: Failed
    qosClass: BestEffort
    startTime: <start1>
