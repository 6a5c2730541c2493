arguments-without-a-shell:
  3 logs a:
    status: 200
    text: 'hello $(WORD) $(NONE) $WORD a  b *

      '
  4 logs a:
    status: 200
    text: 'job 2 one

      <one>

      <two words>

      '
  5 logs a:
    status: 200
    text: 'sleep: invalid number ''soon''

      '
  6 look a:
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
    conditions.PodReadyToStartContainers.status: <varies>
    conditions.PodScheduled.lastTransitionTime: <time>
    conditions.PodScheduled.observedGeneration: 1
    conditions.PodScheduled.status: 'True'
    conditions.Ready.lastTransitionTime: <time>
    conditions.Ready.observedGeneration: 1
    conditions.Ready.reason: PodFailed
    conditions.Ready.status: 'False'
    containerStatuses.echo.containerID: <container1>
    containerStatuses.echo.image: docker.io/library/busybox:1.36
    containerStatuses.echo.imageID: <imageID>
    containerStatuses.echo.ready: false
    containerStatuses.echo.restartCount: 0
    containerStatuses.echo.started: false
    containerStatuses.echo.state.terminated.containerID: <container1>
    containerStatuses.echo.state.terminated.exitCode: 0
    containerStatuses.echo.state.terminated.finishedAt: <time>
    containerStatuses.echo.state.terminated.reason: Completed
    containerStatuses.echo.state.terminated.startedAt: <time>
    containerStatuses.script.containerID: <container2>
    containerStatuses.script.image: docker.io/library/busybox:1.36
    containerStatuses.script.imageID: <imageID>
    containerStatuses.script.ready: false
    containerStatuses.script.restartCount: 0
    containerStatuses.script.started: false
    containerStatuses.script.state.terminated.containerID: <container2>
    containerStatuses.script.state.terminated.exitCode: 0
    containerStatuses.script.state.terminated.finishedAt: <time>
    containerStatuses.script.state.terminated.reason: Completed
    containerStatuses.script.state.terminated.startedAt: <time>
    containerStatuses.sleep.containerID: <container3>
    containerStatuses.sleep.image: docker.io/library/busybox:1.36
    containerStatuses.sleep.imageID: <imageID>
    containerStatuses.sleep.ready: false
    containerStatuses.sleep.restartCount: 0
    containerStatuses.sleep.started: false
    containerStatuses.sleep.state.terminated.containerID: <container3>
    containerStatuses.sleep.state.terminated.exitCode: 1
    containerStatuses.sleep.state.terminated.finishedAt: <time>
    containerStatuses.sleep.state.terminated.reason: Error
    containerStatuses.sleep.state.terminated.startedAt: <time>
    hostIP: <hostIP>
    hostIPs.0.ip: <hostIP>
    observedGeneration: 1
    phase: Failed
    qosClass: BestEffort
    startTime: <start1>
background-workers-are-awaited:
  3 logs a:
    status: 200
    text: 'first 3

      alive

      second 143

      part 1

      part 2

      process 1 survives

      '
config-map-items:
  4 exec a:
    exit: 0
    stdout: 'blob

      game.properties

      run

      ui

      '
  5 exec a:
    exit: 0
    stdout: '/opt/app:

      run

      themes


      /opt/app/themes/:

      current

      '
  6 exec a:
    exit: 0
    stdout: 'lives=3

      '
  7 exec a:
    exit: 0
    stdout: '/etc/config/blob: hi

      /etc/config/game.properties: lives=3

      enemies=aliens

      /etc/config/run: true

      /etc/config/ui: dark

      '
  8 exec a:
    exit: 1
    stdout: 'rm: can''t remove ''/etc/config/ui'': Read-only file system

      '
debug-container-reads-a-volume:
  5 logs a:
    status: 200
    text: 'state

      a

      me

      apart

      '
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
    containerStatuses.main.volumeMounts.data.mountPath: /data
    ephemeralContainerStatuses.debug.containerID: <container2>
    ephemeralContainerStatuses.debug.image: docker.io/library/busybox:1.36
    ephemeralContainerStatuses.debug.imageID: <imageID>
    ephemeralContainerStatuses.debug.ready: false
    ephemeralContainerStatuses.debug.restartCount: 0
    ephemeralContainerStatuses.debug.state.terminated.containerID: <container2>
    ephemeralContainerStatuses.debug.state.terminated.exitCode: 0
    ephemeralContainerStatuses.debug.state.terminated.finishedAt: <time>
    ephemeralContainerStatuses.debug.state.terminated.reason: Completed
    ephemeralContainerStatuses.debug.state.terminated.startedAt: <time>
    ephemeralContainerStatuses.debug.volumeMounts.data.mountPath: /mnt
    hostIP: <hostIP>
    hostIPs.0.ip: <hostIP>
    observedGeneration: 2
    phase: Running
    podIP: <ip1>
    podIPs.0.ip: <ip1>
    qosClass: BestEffort
    startTime: <start1>
  7 events a:
    Normal Pulled spec.containers{main}: true
    Normal Created spec.containers{main}: true
    Normal Started spec.containers{main}: true
    Normal Pulled spec.ephemeralContainers{debug}: true
    Normal Created spec.ephemeralContainers{debug}: true
    Normal Started spec.ephemeralContainers{debug}: true
env-from-with-prefixes-and-overrides:
  6 exec a:
    exit: 0
    stdout: 'high fast-er a b$c db://app@host [] [blank]

      '
  7 exec a:
    exit: 0
    stdout: '2

      '
  8 exec a:
    exit: 0
    stdout: '/

      '
  9 exec a:
    exit: 0
    stdout: '$(LEVEL) $LEVEL

      '
exec-exit-codes:
  3 exec a:
    exit: 0
    stdout: ''
  4 exec a:
    exit: 143
    stdout: ''
  5 exec a:
    exit: 2
    stdout: ''
  6 exec a:
    exit: 2
    stdout: ''
  7 exec a:
    exit: 1
    stdout: ''
  8 exec a:
    exit: 1
    stdout: ''
  9 exec a:
    exit: 1
    stdout: ''
  10 exec a:
    exit: 0
    stdout: ''
  11 exec a:
    exit: 1
    stdout: ''
  12 exec a:
    exit: 0
    stdout: '1

      '
  13 exec a:
    exit: 0
    stdout: ''
exec-signals-the-main-process:
  3 exec a:
    exit: 0
    stdout: ''
  4 exec a:
    exit: 0
    stdout: ''
  6 logs a:
    status: 200
    text: 'up

      reloaded

      '
  7 exec a:
    stdout: ''
  9 logs a:
    status: 200
    text: 'up

      reloaded

      bye

      '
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
hooks-write-to-the-main-log:
  3 logs a:
    status: 200
    text: 'started

      '
  6 logs a:
    status: 200
    text: 'started

      stopping

      '
  7 exec a:
    exit: 0
    stdout: '/tmp/draining

      '
hostname-and-subdomain:
  5 exec a:
    exit: 0
    stdout: 'web-1

      '
  6 exec a:
    exit: 0
    stdout: 'web-1

      '
  7 exec a:
    exit: 0
    stdout: "127.0.0.1\tfoo.local\tbar.local\n"
  8 exec a:
    exit: 0
    stdout: '1

      '
  9 exec b:
    exit: 0
    stdout: '1

      '
job-fails-one-index-by-its-exit-code: {}
job-index-comes-through-a-file-and-the-hostname: {}
job-init-container-exit-code-fails-the-job: {}
job-suspended-and-resumed: {}
log-query-options:
  5 logs a:
    status: 200
    text: 'line 1

      line 2

      line 3

      line 4

      line 5


      '
  6 logs a:
    status: 200
    text: 'line 4

      li'
  7 logs a:
    status: 200
    text: "<time> line 5\n<time> \n"
  8 logs a:
    status: 200
    text: ''
  9 logs a:
    status: 400
    text: previous terminated container "main" in pod "a" not found
  10 logs b:
    status: 200
    text: 'line 3

      partial'
  11 logs b:
    status: 200
    text: '<time> line 1

      <time> line 2

      <time> line 3

      <time> partial'
  12 logs b:
    status: 200
    text: 'line 1

      lin'
logs-while-an-init-container-retries:
  3 logs a:
    status: 200
    text: 'no database

      '
  4 logs a:
    status: 400
    text: 'container "seed" in pod "a" is waiting to start: PodInitializing'
  5 logs a:
    status: 400
    text: 'container "main" in pod "a" is waiting to start: PodInitializing'
  6 logs a:
    status: 400
    text: previous terminated container "main" in pod "a" not found
  7 exec a:
    exit: 1
    stdout: ''
mounted-secret-follows-an-edit:
  4 exec a:
    exit: 0
    stdout: oldold
  9 exec a:
    exit: 0
    stdout: 'newoldold

      word

      '
pod-waits-for-its-own-label:
  5 logs a:
    status: 200
    text: 'by="test"

      stage="go"'
read-only-root-and-an-ordinary-user:
  5 exec a:
    exit: 1
    stdout: 'touch: /tmp/x: Read-only file system

      '
  6 exec a:
    exit: 0
    stdout: ''
  7 exec b:
    exit: 1
    stdout: 'touch: /etc/x: Permission denied

      '
  8 exec b:
    exit: 1
    stdout: 'mkdir: can''t create directory ''/data'': Permission denied

      '
  9 exec b:
    exit: 0
    stdout: ''
  10 exec b:
    exit: 0
    stdout: '/

      '
  11 look b:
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
    containerStatuses.main.volumeMounts.scratch.mountPath: /scratch
    hostIP: <hostIP>
    hostIPs.0.ip: <hostIP>
    observedGeneration: 1
    phase: Running
    podIP: <ip1>
    podIPs.0.ip: <ip1>
    qosClass: BestEffort
    startTime: <start1>
resize-of-limits-leaves-the-environment:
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
    containerStatuses.main.allocatedResources.cpu: 50m
    containerStatuses.main.allocatedResources.memory: 32Mi
    containerStatuses.main.containerID: <container1>
    containerStatuses.main.image: docker.io/library/busybox:1.36
    containerStatuses.main.imageID: <imageID>
    containerStatuses.main.ready: true
    containerStatuses.main.resources.limits.cpu: 300m
    containerStatuses.main.resources.limits.memory: 96Mi
    containerStatuses.main.resources.requests.cpu: 50m
    containerStatuses.main.resources.requests.memory: 32Mi
    containerStatuses.main.restartCount: 0
    containerStatuses.main.started: true
    containerStatuses.main.state.running.startedAt: <time>
    containerStatuses.main.volumeMounts.info.mountPath: /info
    hostIP: <hostIP>
    hostIPs.0.ip: <hostIP>
    observedGeneration: 2
    phase: Running
    podIP: <ip1>
    podIPs.0.ip: <ip1>
    qosClass: Burstable
    startTime: <start1>
  6 exec a:
    exit: 0
    stdout: '200

      300'
  7 events a:
    Normal Pulled spec.containers{main}: true
    Normal Created spec.containers{main}: true
    Normal Started spec.containers{main}: true
    Normal ResizeCompleted: true
restart-keeps-volumes-but-not-the-root:
  3 exec a:
    exit: 0
    stdout: ''
  5 exec a:
    exit: 0
    stdout: '/data/runs:2

      /tmp/runs:1

      /dev/shm/runs:2

      '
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
    containerStatuses.main.lastState.terminated.containerID: <container2>
    containerStatuses.main.lastState.terminated.exitCode: 137
    containerStatuses.main.lastState.terminated.finishedAt: <time>
    containerStatuses.main.lastState.terminated.reason: Error
    containerStatuses.main.lastState.terminated.startedAt: <time>
    containerStatuses.main.ready: true
    containerStatuses.main.restartCount: 1
    containerStatuses.main.started: true
    containerStatuses.main.state.running.startedAt: <time>
    containerStatuses.main.volumeMounts.data.mountPath: /data
    hostIP: <hostIP>
    hostIPs.0.ip: <hostIP>
    observedGeneration: 1
    phase: Running
    podIP: <ip1>
    podIPs.0.ip: <ip1>
    qosClass: BestEffort
    startTime: <start1>
  7 events a:
    Normal Pulled spec.containers{main}: true
    Normal Created spec.containers{main}: true
    Normal Started spec.containers{main}: true
    Warning Unhealthy spec.containers{main}: true
    Normal Killing spec.containers{main}: true
results-in-termination-messages:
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
    containerStatuses.both.containerID: <container1>
    containerStatuses.both.image: docker.io/library/busybox:1.36
    containerStatuses.both.imageID: <imageID>
    containerStatuses.both.ready: false
    containerStatuses.both.restartCount: 0
    containerStatuses.both.started: false
    containerStatuses.both.state.terminated.containerID: <container1>
    containerStatuses.both.state.terminated.exitCode: 3
    containerStatuses.both.state.terminated.finishedAt: <time>
    containerStatuses.both.state.terminated.message: 'cause

      '
    containerStatuses.both.state.terminated.reason: Error
    containerStatuses.both.state.terminated.startedAt: <time>
    containerStatuses.fine.containerID: <container2>
    containerStatuses.fine.image: docker.io/library/busybox:1.36
    containerStatuses.fine.imageID: <imageID>
    containerStatuses.fine.ready: false
    containerStatuses.fine.restartCount: 0
    containerStatuses.fine.started: false
    containerStatuses.fine.state.terminated.containerID: <container2>
    containerStatuses.fine.state.terminated.exitCode: 0
    containerStatuses.fine.state.terminated.finishedAt: <time>
    containerStatuses.fine.state.terminated.reason: Completed
    containerStatuses.fine.state.terminated.startedAt: <time>
    containerStatuses.long.containerID: <container3>
    containerStatuses.long.image: docker.io/library/busybox:1.36
    containerStatuses.long.imageID: <imageID>
    containerStatuses.long.ready: false
    containerStatuses.long.restartCount: 0
    containerStatuses.long.started: false
    containerStatuses.long.state.terminated.containerID: <container3>
    containerStatuses.long.state.terminated.exitCode: 1
    containerStatuses.long.state.terminated.finishedAt: <time>
    containerStatuses.long.state.terminated.message: '21

      22

      23

      24

      25

      26

      27

      28

      29

      30

      31

      32

      33

      34

      35

      36

      37

      38

      39

      40

      41

      42

      43

      44

      45

      46

      47

      48

      49

      50

      51

      52

      53

      54

      55

      56

      57

      58

      59

      60

      61

      62

      63

      64

      65

      66

      67

      68

      69

      70

      71

      72

      73

      74

      75

      76

      77

      78

      79

      80

      81

      82

      83

      84

      85

      86

      87

      88

      89

      90

      91

      92

      93

      94

      95

      96

      97

      98

      99

      100

      '
    containerStatuses.long.state.terminated.reason: Error
    containerStatuses.long.state.terminated.startedAt: <time>
    hostIP: <hostIP>
    hostIPs.0.ip: <hostIP>
    initContainerStatuses.plan.containerID: <container4>
    initContainerStatuses.plan.image: docker.io/library/busybox:1.36
    initContainerStatuses.plan.imageID: <imageID>
    initContainerStatuses.plan.ready: true
    initContainerStatuses.plan.restartCount: 0
    initContainerStatuses.plan.started: false
    initContainerStatuses.plan.state.terminated.containerID: <container4>
    initContainerStatuses.plan.state.terminated.exitCode: 0
    initContainerStatuses.plan.state.terminated.finishedAt: <time>
    initContainerStatuses.plan.state.terminated.message: '{"rows": 12, "name": "out"}'
    initContainerStatuses.plan.state.terminated.reason: Completed
    initContainerStatuses.plan.state.terminated.startedAt: <time>
    observedGeneration: 1
    phase: Failed
    qosClass: BestEffort
    startTime: <start1>
retry-loop-counts-its-attempts:
  3 logs a:
    status: 200
    text: "attempt 01 of 3\nattempt 02 of 3\nattempt 03 of 3\nn\t10\nn\t4\nlast\n"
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
    containerStatuses.main.state.terminated.exitCode: 44
    containerStatuses.main.state.terminated.finishedAt: <time>
    containerStatuses.main.state.terminated.reason: Error
    containerStatuses.main.state.terminated.startedAt: <time>
    hostIP: <hostIP>
    hostIPs.0.ip: <hostIP>
    observedGeneration: 1
    phase: Failed
    qosClass: BestEffort
    startTime: <start1>
script-writes-a-config-file:
  3 exec a:
    exit: 0
    stdout: '# generated

      port=8080

      admin=8081

      Host=a

      '
  4 exec a:
    exit: 0
    stdout: 'port=8080

      admin=8081

      Host=a

      '
  5 exec a:
    exit: 0
    stdout: '4:Host=a

      '
  6 exec a:
    exit: 0
    stdout: 'port=8080

      admin=8081

      '
  7 exec a:
    exit: 1
    stdout: ''
  8 exec a:
    exit: 2
    stdout: ''
script-written-as-one-word:
  3 look a:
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
    conditions.PodReadyToStartContainers.status: <varies>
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
    containerStatuses.main.state.terminated.exitCode: 128
    containerStatuses.main.state.terminated.finishedAt: <time>
    containerStatuses.main.state.terminated.message: 'failed to create containerd task: failed to create shim task: OCI runtime create failed: runc create failed: unable to start container process: exec:
      "sleep 5; echo done": executable file not found in $PATH: unknown'
    containerStatuses.main.state.terminated.reason: StartError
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
    Warning Failed spec.containers{main}: true
service-account-files:
  3 exec a:
    exit: 0
    stdout: 'ca.crt

      namespace

      token

      '
  4 exec a:
    exit: 0
    stdout: <namespace>
  5 exec a:
    exit: 0
    stdout: ''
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
    containerStatuses.main.volumeMounts.kube-api-access.mountPath: /var/run/secrets/kubernetes.io/serviceaccount
    containerStatuses.main.volumeMounts.kube-api-access.readOnly: true
    containerStatuses.main.volumeMounts.kube-api-access.recursiveReadOnly: Disabled
    hostIP: <hostIP>
    hostIPs.0.ip: <hostIP>
    observedGeneration: 1
    phase: Running
    podIP: <ip1>
    podIPs.0.ip: <ip1>
    qosClass: BestEffort
    startTime: <start1>
shared-process-namespace-stops-at-once:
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
    containerStatuses.main.state.terminated.reason: Error
    containerStatuses.main.state.terminated.startedAt: <time>
    hostIP: <hostIP>
    hostIPs.0.ip: <hostIP>
    observedGeneration: 2
    phase: Failed
    qosClass: BestEffort
    startTime: <start1>
sidecar-streams-a-log-file:
  3 logs a:
    status: 200
    text: '0: entry

      1: entry

      2: entry

      '
  4 look a:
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
    containerStatuses.main.volumeMounts.logs.mountPath: /logs
    hostIP: <hostIP>
    hostIPs.0.ip: <hostIP>
    initContainerStatuses.shipper.containerID: <container2>
    initContainerStatuses.shipper.image: docker.io/library/busybox:1.36
    initContainerStatuses.shipper.imageID: <imageID>
    initContainerStatuses.shipper.ready: false
    initContainerStatuses.shipper.restartCount: 0
    initContainerStatuses.shipper.started: false
    initContainerStatuses.shipper.state.terminated.containerID: <container2>
    initContainerStatuses.shipper.state.terminated.exitCode: 137
    initContainerStatuses.shipper.state.terminated.finishedAt: <time>
    initContainerStatuses.shipper.state.terminated.reason: Error
    initContainerStatuses.shipper.state.terminated.startedAt: <time>
    initContainerStatuses.shipper.volumeMounts.logs.mountPath: /logs
    observedGeneration: 1
    phase: Succeeded
    qosClass: BestEffort
    startTime: <start1>
start-error-under-always:
  4 events a:
    Normal Pulled spec.containers{main}: true
    Normal Created spec.containers{main}: true
    Warning Failed spec.containers{main}: true
    Warning BackOff spec.containers{main}: true
  5 logs a:
    status: 200
    text: ''
sub-path-from-a-variable:
  3 exec a:
    exit: 0
    stdout: 'hello

      again

      '
  4 exec a:
    exit: 0
    stdout: '1

      /work/pods/a

      2

      '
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
    initContainerStatuses.write.volumeMounts.work.mountPath: /logs
    observedGeneration: 1
    phase: Running
    podIP: <ip1>
    podIPs.0.ip: <ip1>
    qosClass: BestEffort
    startTime: <start1>
traced-script:
  3 logs a:
    status: 200
    text: '+ NAME=''big job''

      + echo ''run big job''

      run big job

      + mkdir -p /tmp/out

      + ''['' -d /tmp/out ]

      + false

      '
trap-cleans-up-on-exit:
  3 logs a:
    status: 200
    text: 'start

      recovered

      cat: can''t open ''/missing'': No such file or directory

      cleanup after 1

      '
  4 look a:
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
    containerStatuses.main.containerID: <container1>
    containerStatuses.main.image: docker.io/library/busybox:1.36
    containerStatuses.main.imageID: <imageID>
    containerStatuses.main.ready: false
    containerStatuses.main.restartCount: 0
    containerStatuses.main.started: false
    containerStatuses.main.state.terminated.containerID: <container1>
    containerStatuses.main.state.terminated.exitCode: 1
    containerStatuses.main.state.terminated.finishedAt: <time>
    containerStatuses.main.state.terminated.reason: Error
    containerStatuses.main.state.terminated.startedAt: <time>
    hostIP: <hostIP>
    hostIPs.0.ip: <hostIP>
    observedGeneration: 1
    phase: Failed
    qosClass: BestEffort
    startTime: <start1>
worker-drains-on-sigterm:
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
    containerStatuses.main.state.terminated.exitCode: 7
    containerStatuses.main.state.terminated.finishedAt: <time>
    containerStatuses.main.state.terminated.message: 'drained

      '
    containerStatuses.main.state.terminated.reason: Error
    containerStatuses.main.state.terminated.startedAt: <time>
    hostIP: <hostIP>
    hostIPs.0.ip: <hostIP>
    observedGeneration: 2
    phase: Failed
    qosClass: BestEffort
    startTime: <start1>
