# A kubelet reports a back-off only at its next sync, so a label edit ("poke") asks for one.
# Whether it sees a container that exits at once as Running is chance, so those ignore `phases`.
.poke: &poke {patch: a, with: {metadata: {labels: {poke: "1"}}}}
instant-exit-under-never:
  steps:
  - {create: good, spec: {restartPolicy: Never, containers: [{command: ["true"]}]}}
  - {create: bad, spec: {restartPolicy: Never, containers: [{command: ["false"]}]}}
  - {until: good, has: {phase: Succeeded}, between: [0, 15]}
  - {until: bad, has: {phase: Failed}, between: [0, 15]}
  - {look: good, ignore: [phases]}
  - {look: bad, ignore: [phases]}
  - {events: good}
  - {events: bad}
instant-success-under-on-failure:
  steps:
  - {create: a, spec: {restartPolicy: OnFailure, containers: [{command: [echo, done]}]}}
  - {until: a, has: {phase: Succeeded}, between: [0, 15]}
  - {look: a, ignore: [phases]}
  - {events: a}
instant-failure-under-on-failure:
  steps:
  - {create: a, spec: {restartPolicy: OnFailure, containers: [{sh: "exit 1"}]}}
  - {until: a, has: {containerStatuses.main.restartCount: 1}}
  - {sleep: 2}
  - *poke
  - {until: a, has: {containerStatuses.main.state.waiting.reason: CrashLoopBackOff}}
  - {look: a}
  - {events: a}
instant-success-under-always:
  steps:
  - {create: a, spec: {containers: [{command: ["true"]}]}}
  - {until: a, has: {containerStatuses.main.restartCount: 1}}
  - {sleep: 2}
  - *poke
  - {until: a, has: {containerStatuses.main.state.waiting.reason: CrashLoopBackOff}}
  - {look: a}
  - {events: a}
second-attempt-succeeds:
  steps:
  - create: a
    spec:
      restartPolicy: OnFailure
      volumes: [{name: work, emptyDir: {}}]
      containers:
      - sh: "sleep 3; [ -f /work/tried ] && exit 0; touch /work/tried; exit 9"
        volumeMounts: [{name: work, mountPath: /work}]
  - {until: a, has: {phase: Succeeded}, between: [6, 25]}
  - {look: a}
  - {events: a}
one-succeeds-and-one-fails:
  steps:
  - {create: a, spec: {restartPolicy: Never, containers: [{name: zebra, sh: "sleep 3; exit 5"}, {name: ant, sh: "sleep 9"}]}}
  - {until: a, has: {containerStatuses.zebra.state.terminated.exitCode: 5}}
  - {look: a}
  - {until: a, has: {phase: Failed}}
  - {look: a}
init-container-crash-loop:
  steps:
  - {create: a, spec: {initContainers: [{name: setup, sh: "sleep 2; exit 1"}], containers: [{}]}}
  - {until: a, has: {initContainerStatuses.setup.restartCount: 1}}
  - {sleep: 4}
  - *poke
  - {until: a, has: {initContainerStatuses.setup.state.waiting.reason: CrashLoopBackOff}}
  - {look: a}
  - {events: a}
init-container-is-retried:
  steps:
  - create: a
    spec:
      volumes: [{name: work, emptyDir: {}}]
      initContainers:
      - name: setup
        sh: "sleep 2; if [ ! -f /work/tried ]; then touch /work/tried; exit 1; fi"
        volumeMounts: [{name: work, mountPath: /work}]
      containers: [{}]
  - {ready: a, between: [4, 25]}
  - {look: a}
  - {events: a}
second-init-container-fails:
  steps:
  - create: a
    spec:
      restartPolicy: Never
      initContainers: [{name: first, sh: "sleep 1"}, {name: second, sh: "sleep 2; exit 2"}, {name: third, sh: "sleep 1"}]
      containers: [{}]
  - {until: a, has: {phase: Failed}}
  - {look: a}
  - {events: a}
container-policy-overrides-the-pod:
  steps:
  - {create: a, spec: {restartPolicy: OnFailure, containers: [{name: once, restartPolicy: Never, sh: "sleep 3; exit 1"}, {name: long}]}}
  - {create: b, spec: {restartPolicy: Never, containers: [{restartPolicy: Always, sh: "sleep 9"}]}}
  - {until: a, has: {containerStatuses.once.state.terminated.exitCode: 1}}
  - {look: a}
  - {until: b, has: {containerStatuses.main.restartCount: 1, conditions.Ready.status: "True"}}
  - {look: b}
  - {look: a}
restart-rule-does-not-match:
  steps:
  - create: a
    spec:
      restartPolicy: Never
      containers:
      - sh: "sleep 4; exit 3"
        restartPolicy: Never
        restartPolicyRules: [{action: Restart, exitCodes: {operator: NotIn, values: [0, 3]}}]
  - {until: a, has: {phase: Failed}}
  - {look: a}
init-container-tried-only-once:
  steps:
  - {create: a, spec: {initContainers: [{name: setup, restartPolicy: Never, sh: "sleep 3; exit 1"}], containers: [{}]}}
  - {until: a, has: {phase: Failed}}
  - {look: a}
  - {events: a}
init-container-restart-rule:
  steps:
  - create: a
    spec:
      restartPolicy: Never
      volumes: [{name: work, emptyDir: {}}]
      initContainers:
      - name: setup
        sh: "sleep 3; [ -f /work/tried ] && exit 1; touch /work/tried; exit 42"
        volumeMounts: [{name: work, mountPath: /work}]
        restartPolicy: Never
        restartPolicyRules: [{action: Restart, exitCodes: {operator: In, values: [42]}}]
      containers: [{}]
  - {until: a, has: {phase: Failed}}
  - {look: a}
termination-message-from-logs:
  steps:
  - create: a
    spec:
      restartPolicy: Never
      containers:
      - {name: fails, sh: "echo reading; echo no such table; sleep 3; exit 1", terminationMessagePolicy: FallbackToLogsOnError}
      - {name: succeeds, sh: "echo fine; sleep 3", terminationMessagePolicy: FallbackToLogsOnError}
      - {name: file, sh: "echo noise; printf why > /dev/termination-log; sleep 3; exit 1", terminationMessagePolicy: FallbackToLogsOnError}
  - {until: a, has: {phase: Failed}}
  - {look: a}
termination-message-path:
  steps:
  - {create: a, spec: {restartPolicy: Never, containers: [{sh: "sleep 3; echo one > /tmp/result; echo two >> /tmp/result", terminationMessagePath: /tmp/result}]}}
  - {until: a, has: {phase: Succeeded}}
  - {look: a}
deadline-during-init:
  steps:
  - {create: a, spec: {activeDeadlineSeconds: 5, initContainers: [{name: setup}], containers: [{}]}}
  - {until: a, has: {initContainerStatuses.setup.started: true}}
  - {sleep: 6}
  - *poke
  - {until: a, has: {phase: Failed, initContainerStatuses.setup.state.terminated.exitCode: 137}}
  - {look: a}
  - {events: a}
deadline-added-under-always:
  steps:
  - {create: a, spec: {containers: [{sh: "trap 'exit 0' TERM; sleep 3600 & wait"}]}}
  - {ready: a}
  - {sleep: 2}
  - {patch: a, with: {spec: {activeDeadlineSeconds: 1}}}
  - {until: a, has: {phase: Failed, containerStatuses.main.state.terminated.exitCode: 0}, between: [0, 15]}
  - {look: a}
  - {events: a}
ephemeral-container-outlives-the-pod:
  steps:
  - {create: a, spec: {restartPolicy: Never, containers: [{sh: "sleep 12"}]}}
  - {ready: a}
  - {patch: a, subresource: ephemeralcontainers, with: {spec: {ephemeralContainers: [{name: debug, image: "busybox:1.36", command: [sleep, "3600"]}]}}}
  - {until: a, has: {ephemeralContainerStatuses.debug.state.waiting.reason: <absent>, ephemeralContainerStatuses.debug.restartCount: 0}}
  - {look: a}
  - {until: a, has: {phase: Succeeded, ephemeralContainerStatuses.debug.state.terminated.exitCode: 137}}
  - {look: a}
  - {events: a}
two-readiness-gates:
  steps:
  - {create: a, spec: {readinessGates: [{conditionType: example.com/lb}, {conditionType: example.com/dns}], containers: [{}]}}
  - {until: a, has: {conditions.ContainersReady.status: "True"}}
  - {look: a}
  - {patch: a, subresource: status, with: {status: {conditions: [{type: example.com/lb, status: "True"}, {type: example.com/dns, status: "True"}]}}}
  - {ready: a}
  - {patch: a, subresource: status, with: {status: {conditions: [{type: example.com/dns, status: "False", reason: Withdrawn}]}}}
  - {until: a, has: {conditions.Ready.status: "False"}, between: [0, 15]}
  - {look: a}
