deleted-while-waiting-for-a-volume:
  steps:
  - {create: a, spec: {volumes: [{name: config, configMap: {name: absent}}], containers: [{volumeMounts: [{name: config, mountPath: /config}]}]}}
  - {until: a, has: {containerStatuses.main.state.waiting.reason: ContainerCreating}}
  - {sleep: 2}
  - {delete: a}
  - {gone: a, between: [0, 12]}
  - {look: a}
  - {events: a}
deleted-in-pull-back-off:
  steps:
  - {create: a, spec: {terminationGracePeriodSeconds: 30, containers: [{image: "registry.invalid/app:1"}]}}
  - {until: a, has: {containerStatuses.main.state.waiting.reason: ImagePullBackOff}}
  - {delete: a}
  - {gone: a, between: [0, 12]}
  - {look: a}
  - {events: a}
deleted-in-crash-loop-back-off:
  steps:
  - {create: a, spec: {terminationGracePeriodSeconds: 30, containers: [{sh: "sleep 2; exit 1"}]}}
  - {until: a, has: {containerStatuses.main.restartCount: 1}}
  - {sleep: 4}
  - {patch: a, with: {metadata: {labels: {poke: "1"}}}}
  - {until: a, has: {containerStatuses.main.state.waiting.reason: CrashLoopBackOff}}
  - {delete: a}
  - {gone: a, between: [0, 12]}
  - {look: a}
deleted-after-success:
  steps:
  - {create: a, spec: {restartPolicy: Never, terminationGracePeriodSeconds: 30, containers: [{sh: "sleep 3"}]}}
  - {until: a, has: {phase: Succeeded}}
  - {look: a}
  - {delete: a}
  - {gone: a, between: [0, 5]}
  - {look: a}
  - {events: a}
containers-stop-side-by-side:
  steps:
  - create: a
    spec:
      terminationGracePeriodSeconds: 30
      containers:
      - {name: clean, sh: "trap 'sleep 7; exit 0' TERM; sleep 3600 & wait"}
      - {name: dirty, sh: "trap 'sleep 7; echo interrupted > /dev/termination-log; exit 143' TERM; sleep 3600 & wait"}
  - {ready: a}
  - {delete: a}
  - {gone: a, between: [7, 13]}
  - {look: a}
  - {events: a}
request-overrides-the-grace-period:
  steps:
  - {create: a, spec: {terminationGracePeriodSeconds: 60, containers: [{}]}}
  - {ready: a}
  - {delete: a, grace: 4}
  - {gone: a, between: [4, 12]}
  - {look: a}
