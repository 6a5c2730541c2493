a-hook-signals-the-whole-container:
  5 look p7-all:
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
    containerStatuses.main.state.terminated.exitCode: 6
    containerStatuses.main.state.terminated.finishedAt: <time>
    containerStatuses.main.state.terminated.message: 'worker

      main 0

      '
    containerStatuses.main.state.terminated.reason: Error
    containerStatuses.main.state.terminated.startedAt: <time>
    hostIP: <hostIP>
    hostIPs.0.ip: <hostIP>
    observedGeneration: 2
    phase: Failed
    qosClass: BestEffort
    startTime: <start1>
a-liveness-probe-looks-for-its-daemon:
  4 look p8-daemon:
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
another-user-may-not-signal:
  3 look p4-user:
    phases: Pending Running
    conditions.ContainersReady.lastTransitionTime: <time>
    conditions.ContainersReady.message: 'containers with unready status: [user]'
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
    conditions.Ready.message: 'containers with unready status: [user]'
    conditions.Ready.observedGeneration: 1
    conditions.Ready.reason: ContainersNotReady
    conditions.Ready.status: 'False'
    containerStatuses.root.containerID: <container1>
    containerStatuses.root.image: docker.io/library/busybox:1.36
    containerStatuses.root.imageID: <imageID>
    containerStatuses.root.ready: true
    containerStatuses.root.restartCount: 0
    containerStatuses.root.started: true
    containerStatuses.root.state.running.startedAt: <time>
    containerStatuses.user.containerID: <container2>
    containerStatuses.user.image: docker.io/library/busybox:1.36
    containerStatuses.user.imageID: <imageID>
    containerStatuses.user.ready: false
    containerStatuses.user.restartCount: 0
    containerStatuses.user.started: false
    containerStatuses.user.state.terminated.containerID: <container2>
    containerStatuses.user.state.terminated.exitCode: 0
    containerStatuses.user.state.terminated.finishedAt: <time>
    containerStatuses.user.state.terminated.reason: Completed
    containerStatuses.user.state.terminated.startedAt: <time>
    hostIP: <hostIP>
    hostIPs.0.ip: <hostIP>
    observedGeneration: 1
    phase: Running
    podIP: <ip1>
    podIPs.0.ip: <ip1>
    qosClass: BestEffort
    startTime: <start1>
  4 logs p4-user:
    status: 200
    text: 'sh: can''t kill pid N: Operation not permitted

      1

      1000     sh

      '
jobs-waits-and-timeouts:
  3 logs p5-jobs:
    status: 200
    text: 'Terminated

      timeout 143

      Killed

      killed 137

      own 3

      2

      first 143

      second 137

      stranger 127

      sh: can''t kill pid 9999: No such process

      1

      sh: bad signal name ''BOGUS''

      1

      sh: you need to specify whom to kill

      1

      sh: invalid number ''x''

      1

      TERM

      KILL

      last 3

      1970-01-02 00:00:00 002

      1709208000

      1970-01-01T00:00:00+00:00

      Thu, 01 Jan 1970 00:00:00 +0000

      date: invalid date ''yesterday''

      1

      date: invalid date ''<time>''

      1

      '
killall-ends-the-foreground-child:
  3 exec p2-child:
    exit: 0
    stdout: 'killall: nothing: no process killed

      1

      1

      '
  5 look p2-child:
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
    observedGeneration: 1
    phase: Failed
    qosClass: BestEffort
    startTime: <start1>
  6 logs p2-child:
    status: 200
    text: 'Terminated

      slept 143

      '
pid-one-by-its-command-line:
  9 exec p1-plain:
    exit: 0
    stdout: "sleep\nsleep|3600|\nName:\tsleep\nState:\tS (sleeping)\nPid:\t1\nPPid:\t0\n1\n0 0\n"
  10 exec p1-last:
    exit: 0
    stdout: "sleep\nsleep|3600|\nName:\tsleep\nState:\tS (sleeping)\nPid:\t1\nPPid:\t0\n1\n0 0\n"
  11 exec p1-trapped:
    exit: 0
    stdout: "sh\nsh|-c|trap 'exit 0' USR1; sleep 3600|\nName:\tsh\nState:\tS (sleeping)\nPid:\t1\nPPid:\t0\n1\n0 0\n"
  12 exec p1-loop:
    exit: 0
    stdout: "sh\nsh|-c|while true; do sleep 3600; done|\nName:\tsh\nState:\tS (sleeping)\nPid:\t1\nPPid:\t0\n1\n0 0\n"
  14 look p1-plain:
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
  15 look p1-loop:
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
    observedGeneration: 1
    phase: Running
    podIP: <ip2>
    podIPs.0.ip: <ip2>
    qosClass: BestEffort
    startTime: <start2>
shared-namespace-has-a-pause-process:
  3 look p3-shared:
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
    containerStatuses.hup.containerID: <container1>
    containerStatuses.hup.image: docker.io/library/busybox:1.36
    containerStatuses.hup.imageID: <imageID>
    containerStatuses.hup.ready: false
    containerStatuses.hup.restartCount: 0
    containerStatuses.hup.started: false
    containerStatuses.hup.state.terminated.containerID: <container1>
    containerStatuses.hup.state.terminated.exitCode: 7
    containerStatuses.hup.state.terminated.finishedAt: <time>
    containerStatuses.hup.state.terminated.reason: Error
    containerStatuses.hup.state.terminated.startedAt: <time>
    containerStatuses.hup.volumeMounts.s.mountPath: /s
    containerStatuses.tail.containerID: <container2>
    containerStatuses.tail.image: docker.io/library/busybox:1.36
    containerStatuses.tail.imageID: <imageID>
    containerStatuses.tail.ready: false
    containerStatuses.tail.restartCount: 0
    containerStatuses.tail.started: false
    containerStatuses.tail.state.terminated.containerID: <container2>
    containerStatuses.tail.state.terminated.exitCode: 137
    containerStatuses.tail.state.terminated.finishedAt: <time>
    containerStatuses.tail.state.terminated.reason: Error
    containerStatuses.tail.state.terminated.startedAt: <time>
    containerStatuses.work.containerID: <container3>
    containerStatuses.work.image: docker.io/library/busybox:1.36
    containerStatuses.work.imageID: <imageID>
    containerStatuses.work.ready: false
    containerStatuses.work.restartCount: 0
    containerStatuses.work.started: false
    containerStatuses.work.state.terminated.containerID: <container3>
    containerStatuses.work.state.terminated.exitCode: 0
    containerStatuses.work.state.terminated.finishedAt: <time>
    containerStatuses.work.state.terminated.reason: Completed
    containerStatuses.work.state.terminated.startedAt: <time>
    containerStatuses.work.volumeMounts.s.mountPath: /s
    hostIP: <hostIP>
    hostIPs.0.ip: <hostIP>
    observedGeneration: 1
    phase: Failed
    qosClass: BestEffort
    startTime: <start1>
  4 logs p3-shared:
    status: 200
    text: 'not first

      ROLE=server

      mine

      1

      gone

      '
  5 logs p3-shared:
    status: 200
    text: 'reloaded

      '
timeout-as-pid-one:
  3 look p6-timeout:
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
    containerStatuses.child.containerID: <container1>
    containerStatuses.child.image: docker.io/library/busybox:1.36
    containerStatuses.child.imageID: <imageID>
    containerStatuses.child.ready: false
    containerStatuses.child.restartCount: 0
    containerStatuses.child.started: false
    containerStatuses.child.state.terminated.containerID: <container1>
    containerStatuses.child.state.terminated.exitCode: 143
    containerStatuses.child.state.terminated.finishedAt: <time>
    containerStatuses.child.state.terminated.reason: Error
    containerStatuses.child.state.terminated.startedAt: <time>
    containerStatuses.first.containerID: <container2>
    containerStatuses.first.image: docker.io/library/busybox:1.36
    containerStatuses.first.imageID: <imageID>
    containerStatuses.first.ready: false
    containerStatuses.first.restartCount: 0
    containerStatuses.first.started: false
    containerStatuses.first.state.terminated.containerID: <container2>
    containerStatuses.first.state.terminated.exitCode: 0
    containerStatuses.first.state.terminated.finishedAt: <time>
    containerStatuses.first.state.terminated.reason: Completed
    containerStatuses.first.state.terminated.startedAt: <time>
    hostIP: <hostIP>
    hostIPs.0.ip: <hostIP>
    observedGeneration: 1
    phase: Failed
    qosClass: BestEffort
    startTime: <start1>
