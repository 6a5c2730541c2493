.stoppable: &stoppable "trap 'exit 0' TERM; sleep 3600 & wait"
.work: &work [{name: work, mountPath: /work}]
sidecar-restarts-under-never:
  steps:
  - create: a
    spec:
      restartPolicy: Never
      volumes: [{name: work, emptyDir: {}}]
      initContainers:
      - {name: side, restartPolicy: Always, volumeMounts: *work, sh: "[ -f /work/tried ] && sleep 3600; touch /work/tried; sleep 6; exit 1"}
      containers: [{}]
  - {until: a, has: {initContainerStatuses.side.restartCount: 1, conditions.Ready.status: "True"}, between: [6, 25]}
  - {look: a}
  - {events: a}
sidecar-crash-loop:
  steps:
  - {create: a, spec: {initContainers: [{name: side, restartPolicy: Always, sh: "sleep 4; exit 1"}], containers: [{}]}}
  - {until: a, has: {initContainerStatuses.side.restartCount: 1}}
  - {sleep: 6}
  - {patch: a, with: {metadata: {labels: {poke: "1"}}}}
  - {until: a, has: {initContainerStatuses.side.state.waiting.reason: CrashLoopBackOff}}
  - {look: a}
  - {events: a}
sidecar-startup-probe-holds-the-rest:
  steps:
  - create: a
    spec:
      initContainers:
      - name: side
        restartPolicy: Always
        sh: "sleep 8; touch /tmp/up; sleep 3600"
        startupProbe: {exec: {command: [cat, /tmp/up]}, periodSeconds: 1, failureThreshold: 30}
      - {name: setup, sh: "sleep 1"}
      containers: [{}]
  - {until: a, has: {conditions.PodReadyToStartContainers.status: "True"}}
  - {look: a}
  - {ready: a, between: [9, 25]}
  - {look: a}
  - {events: a}
sidecar-readiness-counts:
  steps:
  - create: a
    spec:
      initContainers:
      - name: side
        restartPolicy: Always
        sh: "sleep 10; touch /tmp/ready; sleep 3600"
        readinessProbe: {exec: {command: [cat, /tmp/ready]}, periodSeconds: 1}
      containers: [{}]
  - {until: a, has: {containerStatuses.main.ready: true}}
  - {look: a}
  - {ready: a, between: [10, 25]}
  - {look: a}
sidecars-stop-in-reverse-order:
  steps:
  - create: a
    spec:
      terminationGracePeriodSeconds: 30
      volumes: [{name: work, emptyDir: {}}]
      initContainers:
      - {name: first, restartPolicy: Always, volumeMounts: *work, sh: "trap 'echo first >> /work/order; cat /work/order > /dev/termination-log; exit 0' TERM; sleep 3600 & wait"}
      - {name: second, restartPolicy: Always, volumeMounts: *work, sh: "trap 'sleep 1; echo second >> /work/order; exit 0' TERM; sleep 3600 & wait"}
      containers:
      - {volumeMounts: *work, sh: "trap 'sleep 2; echo main >> /work/order; exit 0' TERM; sleep 3600 & wait"}
  - {ready: a}
  - {delete: a}
  - {gone: a, between: [3, 15]}
  - {look: a}
  - {events: a}
killed-sidecar-does-not-fail-the-pod:
  steps:
  - {create: a, spec: {restartPolicy: OnFailure, initContainers: [{name: side, restartPolicy: Always}], containers: [{sh: "sleep 4"}]}}
  - {until: a, has: {phase: Succeeded}, between: [6, 25]}
  - {look: a}
  - {events: a}
init-container-fails-after-a-sidecar:
  steps:
  - create: a
    spec:
      restartPolicy: Never
      initContainers: [{name: side, restartPolicy: Always, sh: *stoppable}, {name: setup, sh: "sleep 3; exit 4"}]
      containers: [{}]
  - {until: a, has: {phase: Failed}}
  - {look: a}
  - {events: a}
