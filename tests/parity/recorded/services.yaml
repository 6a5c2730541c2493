basic-auth-guards-the-page:
  7 logs t:
    status: 200
    text: 'wget: server returned error: HTTP/1.1 401 Unauthorized

      anonymous 1

      private

      private

      '
bounded-wait-for-a-database-gives-up:
  5 look a:
    conditions.ContainersReady.lastTransitionTime: <time>
    conditions.ContainersReady.observedGeneration: 1
    conditions.ContainersReady.reason: PodFailed
    conditions.ContainersReady.status: 'False'
    conditions.Initialized.lastTransitionTime: <time>
    conditions.Initialized.message: 'containers with incomplete status: [wait]'
    conditions.Initialized.observedGeneration: 1
    conditions.Initialized.reason: ContainersNotInitialized
    conditions.Initialized.status: 'False'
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
    containerStatuses.main.image: busybox:1.36
    containerStatuses.main.imageID: ''
    containerStatuses.main.ready: false
    containerStatuses.main.restartCount: 0
    containerStatuses.main.started: false
    containerStatuses.main.state.waiting.reason: PodInitializing
    hostIP: <hostIP>
    hostIPs.0.ip: <hostIP>
    initContainerStatuses.wait.containerID: <container1>
    initContainerStatuses.wait.image: docker.io/library/busybox:1.36
    initContainerStatuses.wait.imageID: <imageID>
    initContainerStatuses.wait.ready: false
    initContainerStatuses.wait.restartCount: 0
    initContainerStatuses.wait.started: false
    initContainerStatuses.wait.state.terminated.containerID: <container1>
    initContainerStatuses.wait.state.terminated.exitCode: 4
    initContainerStatuses.wait.state.terminated.finishedAt: <time>
    initContainerStatuses.wait.state.terminated.reason: Error
    initContainerStatuses.wait.state.terminated.startedAt: <time>
    observedGeneration: 1
    phase: Failed
    qosClass: BestEffort
    startTime: <start1>
  6 logs a:
    status: 200
    text: 'try 1

      try 2

      try 3

      database never came

      '
chart-test-reads-the-status-line:
  7 look t:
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
  8 logs t:
    status: 200
    text: '/ 200

      /api/health 404

      '
default-dns-policy-loses-cluster-names:
  7 logs t:
    status: 200
    text: 'wget: bad address ''web''

      by name 1

      ok

      by address 0

      '
every-form-of-a-service-name:
  7 logs t:
    status: 200
    text: 'web: ok

      web.<namespace>: ok

      web.<namespace>.svc: ok

      web.<namespace>.svc.cluster.local: ok

      web.svc: failed

      web.default: failed

      web.<namespace>.cluster.local: failed

      '
extra-search-domain-finds-a-member:
  8 logs t:
    status: 200
    text: 'search <namespace>.svc.cluster.local svc.cluster.local cluster.local shards.<namespace>.svc.cluster.local

      shard

      '
  10 logs u:
    status: 200
    text: 'wget: bad address ''s0:8080''

      1

      '
file-is-streamed-to-a-listener:
  7 logs t:
    status: 200
    text: 'sent 0

      '
  9 logs sink:
    status: 200
    text: 'c

      b

      a

      '
four-letter-word-over-nc:
  8 logs t:
    status: 200
    text: 'imok

      unknown stat

      '
headless-lookup-counts-the-members:
  11 logs t:
    status: 200
    text: '2

      '
headless-service-does-not-map-ports:
  7 logs t:
    status: 200
    text: '80: 1

      ok

      8080: 0

      variable: none

      '
host-alias-shadows-a-service:
  7 logs t:
    status: 200
    text: "local\nremote\n# Entries added by HostAliases.\n127.0.0.1\tapi\tapi.test\n"
http-liveness-ends-a-broken-server:
  3 look a:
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
    containerStatuses.main.state.terminated.exitCode: 7
    containerStatuses.main.state.terminated.finishedAt: <time>
    containerStatuses.main.state.terminated.reason: Error
    containerStatuses.main.state.terminated.startedAt: <time>
    hostIP: <hostIP>
    hostIPs.0.ip: <hostIP>
    observedGeneration: 1
    phase: Failed
    qosClass: BestEffort
    startTime: <start1>
  4 logs a:
    status: 200
    text: 'terminated

      '
  6 events a:
    Normal Pulled spec.containers{main}: true
    Normal Created spec.containers{main}: true
    Normal Started spec.containers{main}: true
    Warning Unhealthy spec.containers{main}: true
    Normal Killing spec.containers{main}: true
http-probe-misses-a-loopback-server:
  4 look a:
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
  5 events a:
    Normal Pulled spec.containers{main}: true
    Normal Created spec.containers{main}: true
    Normal Started spec.containers{main}: true
    Warning Unhealthy spec.containers{main}: true
  6 exec a:
    exit: 0
    stdout: 'ok

      '
indexed-job-workers-fetch-from-rank-zero:
  6 logs a:
    status: 200
    text: 'train-1 got seed-42

      train-2 got seed-42

      '
init-downloads-and-verifies-dashboards:
  8 logs t:
    status: 200
    text: 'a.json: OK

      b.json: OK

      {"title": "A"}

      {"title": "B"}

      '
lookup-matches-the-service-variable:
  5 logs t:
    status: 200
    text: 'same address

      tcp://IP:6379

      cache.<namespace>.svc.cluster.local

      '
named-target-port-differs-between-pods:
  10 logs t:
    status: 200
    text: 'one

      two

      '
nslookup-of-a-missing-service:
  3 look t:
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
  4 logs t:
    status: 200
    text: "Server:\t\t10.96.0.10\nAddress:\t10.96.0.10:53\n\n** server can't find queue.<namespace>.svc.cluster.local: NXDOMAIN\n\n"
own-address-agrees-everywhere:
  4 logs a:
    status: 200
    text: "hostname agrees\nn0.peers.<namespace>.svc.cluster.local\tn0\nping agrees\nn0\npeers.<namespace>.svc.cluster.local\n"
pre-stop-deregisters-from-a-registry:
  10 exec registry:
    exit: 0
    stdout: 'GET name=member

      '
relabelling-moves-the-traffic:
  9 exec t:
    exit: 0
    stdout: 'a

      '
  13 exec t:
    exit: 0
    stdout: 'b

      '
second-container-finds-the-port-taken:
  3 look a:
    phases: Pending Running
    conditions.ContainersReady.lastTransitionTime: <time>
    conditions.ContainersReady.message: 'containers with unready status: [second]'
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
    conditions.Ready.message: 'containers with unready status: [second]'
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
    containerStatuses.second.containerID: <container2>
    containerStatuses.second.image: docker.io/library/busybox:1.36
    containerStatuses.second.imageID: <imageID>
    containerStatuses.second.ready: false
    containerStatuses.second.restartCount: 0
    containerStatuses.second.started: false
    containerStatuses.second.state.terminated.containerID: <container2>
    containerStatuses.second.state.terminated.exitCode: 1
    containerStatuses.second.state.terminated.finishedAt: <time>
    containerStatuses.second.state.terminated.reason: Error
    containerStatuses.second.state.terminated.startedAt: <time>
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
    text: 'httpd: bind: Address already in use

      '
selector-needs-every-label:
  9 logs t:
    status: 200
    text: 'rows

      primary 0

      rows

      any 0

      replica 1

      '
server-bound-to-loopback-only:
  7 look t:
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
  8 logs t:
    status: 200
    text: ''
startup-probe-covers-a-slow-server:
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
stateful-set-member-clones-its-predecessor:
  4 exec db-1:
    exit: 0
    stdout: 'db-0

      db-1

      db-1.db.<namespace>.svc.cluster.local

      '
subdomain-does-not-match-the-service:
  7 logs t:
    status: 200
    text: 'wget: bad address ''kv-0.kv:8080''

      wget: bad address ''kv-0.kv-headless:8080''

      ok

      '
target-port-name-is-not-declared:
  7 look t:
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
  8 logs t:
    status: 200
    text: 'the name resolves

      '
two-ports-reach-two-containers:
  7 logs t:
    status: 200
    text: 'page

      up 1

      APP_SERVICE_PORT=80

      APP_SERVICE_PORT_HTTP=80

      APP_SERVICE_PORT_METRICS=9100

      '
unready-pod-leaves-its-service:
  7 exec t:
    exit: 0
    stdout: 'ok

      '
  8 exec web:
    exit: 0
    stdout: ''
  11 exec t:
    exit: 1
    stdout: ''
  12 exec web:
    exit: 0
    stdout: 'ok

      '
