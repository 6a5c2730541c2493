.stoppable: &stoppable "trap 'exit 0' TERM; sleep 3600 & wait"
.failing: &failing {exec: {command: ["false"]}, initialDelaySeconds: 4, periodSeconds: 1, failureThreshold: 1}
liveness-fails-under-never:
  steps:
  - {create: a, spec: {restartPolicy: Never, containers: [{livenessProbe: *failing}]}}
  - {until: a, has: {phase: Failed}, between: [5, 25]}
  - {look: a}
  - {events: a}
liveness-fails-and-the-exit-is-clean:
  steps:
  - create: a
    spec:
      restartPolicy: OnFailure
      containers: [{sh: *stoppable, livenessProbe: {<<: *failing, initialDelaySeconds: 9}}]
  - {until: a, has: {containerStatuses.main.restartCount: 1, conditions.Ready.status: "True"}, between: [8, 25]}
  - {look: a}
  - {events: a}
startup-probe-gives-up:
  steps:
  - create: a
    spec:
      restartPolicy: Never
      containers: [{startupProbe: {exec: {command: [cat, /tmp/up]}, periodSeconds: 2, failureThreshold: 3}}]
  - {until: a, has: {phase: Failed}, between: [6, 25]}
  - {look: a}
  - {events: a}
probe-times-out:
  steps:
  - {create: a, spec: {containers: [{readinessProbe: {exec: {command: [sleep, "3"]}, timeoutSeconds: 1, periodSeconds: 2}}]}}
  - {create: patient, spec: {containers: [{readinessProbe: {exec: {command: [sleep, "3"]}, timeoutSeconds: 8, periodSeconds: 2}}]}}
  - {ready: patient, between: [3, 20]}
  - {sleep: 2}
  - {look: a}
  - {events: a}
  - {events: patient}
success-threshold:
  steps:
  - {create: a, spec: {containers: [{sh: "sleep 4; touch /tmp/ready; sleep 3600", readinessProbe: {exec: {command: [cat, /tmp/ready]}, periodSeconds: 2, successThreshold: 4}}]}}
  - {ready: a, between: [10, 25]}
  - {look: a}
  - {events: a}
probe-has-its-own-grace-period:
  steps:
  - create: a
    spec:
      terminationGracePeriodSeconds: 60
      containers: [{livenessProbe: {<<: *failing, initialDelaySeconds: 9, terminationGracePeriodSeconds: 3}}]
  - {until: a, has: {containerStatuses.main.restartCount: 1, conditions.Ready.status: "True"}, between: [11, 28]}
  - {look: a}
post-start-hook-prepares-a-file:
  steps:
  - create: a
    spec:
      containers:
      - lifecycle: {postStart: {exec: {command: [sh, -c, "echo hooked > /tmp/note"]}}}
        readinessProbe: {exec: {command: [cat, /tmp/note]}, periodSeconds: 1}
  - {ready: a}
  - {look: a}
  - {events: a}
  - {exec: a, command: [cat, /tmp/note]}
slow-post-start-hook:
  steps:
  - {create: a, spec: {containers: [{name: first, lifecycle: {postStart: {exec: {command: [sleep, "9"]}}}}, {name: second}]}}
  - {until: a, has: {containerStatuses.first.state.waiting.reason: ContainerCreating}}
  - {look: a}
  - {events: a}
  - {ready: a, between: [9, 22]}
  - {look: a}
pre-stop-hook-fails:
  steps:
  - {create: a, spec: {terminationGracePeriodSeconds: 30, containers: [{sh: *stoppable, lifecycle: {preStop: {exec: {command: [sh, -c, "echo busy; exit 3"]}}}}]}}
  - {ready: a}
  - {delete: a}
  - {gone: a, between: [0, 10]}
  - {look: a}
  - {events: a}
pre-stop-hook-outlasts-the-grace-period:
  steps:
  - {create: a, spec: {terminationGracePeriodSeconds: 4, containers: [{lifecycle: {preStop: {exec: {command: [sleep, "60"]}}}}]}}
  - {ready: a}
  - {delete: a}
  - {gone: a, between: [6, 14]}
  - {look: a}
pre-stop-hook-runs-before-a-liveness-kill:
  steps:
  - create: a
    spec:
      restartPolicy: Never
      terminationGracePeriodSeconds: 10
      containers:
      - sh: *stoppable
        livenessProbe: *failing
        lifecycle: {preStop: {exec: {command: [sh, -c, "echo drained > /dev/termination-log"]}}}
  - {until: a, has: {phase: Succeeded}}
  - {look: a}
  - {events: a}
