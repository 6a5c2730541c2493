.config-maps: &config-maps /api/v1/namespaces/$NAMESPACE/configmaps
.jobs: &jobs /apis/batch/v1/namespaces/$NAMESPACE/jobs
.job: &job /apis/batch/v1/namespaces/$NAMESPACE/jobs/j
.gauges: &gauges [kubelet_working_pods, kubelet_active_pods, kubelet_desired_pods, kubelet_mirror_pods, kubelet_running_pods]
.polite: &polite "trap 'exit 0' TERM; sleep 3600 & wait"
.volumes: &volumes [{name: work, emptyDir: {}}]
.work: &work [{name: work, mountPath: /work}]
.ok: &ok {exec: {command: [cat, /tmp/ok]}, periodSeconds: 1, failureThreshold: 1}
.debug: &debug {spec: {ephemeralContainers: [{name: debug, image: "busybox:1.36", command: [sleep, "3600"]}]}}
.poke: &poke {metadata: {labels: {poke: "1"}}}
sidecar-fails-its-liveness-probe:
  steps:
  - create: a
    spec:
      restartPolicy: Never
      volumes: *volumes
      initContainers:
      - name: side
        restartPolicy: Always
        sh: "touch /work/ok; sleep 3600"
        volumeMounts: *work
        livenessProbe: {<<: *ok, exec: {command: [cat, /work/ok]}, initialDelaySeconds: 2}
      containers: [{volumeMounts: *work}]
  - {ready: a}
  - {exec: a, command: [rm, /work/ok]}
  - {until: a, has: {initContainerStatuses.side.restartCount: 1, conditions.Ready.status: "True"}}
  - {look: a}
  - {events: a}
sidecar-never-passes-its-startup-probe:
  steps:
  - create: a
    spec:
      restartPolicy: Never
      initContainers: [{name: side, restartPolicy: Always, startupProbe: {<<: *ok, failureThreshold: 7}}]
      containers: [{}]
  - {until: a, has: {initContainerStatuses.side.restartCount: 1}}
  - {look: a}
  - {events: a}
sidecar-post-start-hook-fails:
  steps:
  - create: a
    spec:
      volumes: *volumes
      initContainers:
      - name: side
        restartPolicy: Always
        volumeMounts: *work
        lifecycle: {postStart: {exec: {command: [sh, -c, "test -f /work/seen || ! touch /work/seen"]}}}
      containers: [{}]
  - {ready: a}
  - {look: a}
  - {events: a}
sidecar-pre-stop-hook-runs-when-main-ends:
  steps:
  - create: a
    spec:
      restartPolicy: Never
      terminationGracePeriodSeconds: 20
      initContainers: [{name: side, restartPolicy: Always, sh: *polite, lifecycle: {preStop: {exec: {command: [sh, -c, "echo flushed > /dev/termination-log; sleep 3"]}}}}]
      containers: [{sh: "sleep 3; exit 4"}]
  - {until: a, has: {phase: Failed, initContainerStatuses.side.state.terminated.exitCode: 0}}
  - {look: a}
  - {events: a}
sidecar-image-changed:
  steps:
  - {create: a, spec: {initContainers: [{name: side, restartPolicy: Always, sh: *polite}], containers: [{}]}}
  - {ready: a}
  - {patch: a, with: {spec: {initContainers: [{name: side, image: "busybox:1.37"}]}}}
  - {until: a, has: {initContainerStatuses.side.restartCount: 1, conditions.Ready.status: "True"}}
  - {look: a, ignore: ["*.image"]}
  - {events: a}
sidecar-waits-for-a-config-map:
  steps:
  - create: a
    spec:
      initContainers: [{name: setup, sh: "sleep 1"}, {name: side, restartPolicy: Always, envFrom: [{configMapRef: {name: settings}}]}]
      containers: [{}]
  - {until: a, has: {initContainerStatuses.side.state.waiting.reason: CreateContainerConfigError}}
  - {look: a}
  - {post: *config-maps, body: {metadata: {name: settings}, data: {mode: fast}}}
  - {ready: a}
  - {look: a}
sidecar-runs-while-main-cannot-start:
  steps:
  - {create: a, spec: {initContainers: [{name: side, restartPolicy: Always, sh: *polite}], containers: [{image: "registry.invalid/app:1", imagePullPolicy: Never}]}}
  - {until: a, has: {containerStatuses.main.state.waiting.reason: ErrImageNeverPull}}
  - {look: a}
  - {delete: a}
  - {gone: a, between: [0, 10]}
  - {look: a}
deleted-while-a-sidecar-starts:
  steps:
  - create: a
    spec:
      initContainers: [{name: side, restartPolicy: Always, sh: *polite, startupProbe: {<<: *ok, failureThreshold: 60}}, {name: setup, sh: "true"}]
      containers: [{}]
  - {until: a, has: {initContainerStatuses.side.state.waiting.reason: <absent>, initContainerStatuses.side.restartCount: 0}}
  - {sleep: 3}
  - {delete: a}
  - {gone: a, between: [0, 10]}
  - {look: a}
  - {events: a}
sidecar-exits-while-the-pod-stops:
  steps:
  - create: a
    spec:
      terminationGracePeriodSeconds: 12
      volumes: *volumes
      initContainers: [{name: side, restartPolicy: Always, sh: "until [ -f /work/stop ]; do sleep 1; done; exit 5", volumeMounts: *work}]
      containers: [{sh: "trap 'touch /work/stop; sleep 7; exit 0' TERM; sleep 3600 & wait", volumeMounts: *work}]
  - {ready: a}
  - {delete: a}
  - {gone: a, between: [7, 16]}
  - {look: a}
deadline-stops-a-sidecar:
  steps:
  - {create: a, spec: {activeDeadlineSeconds: 6, initContainers: [{name: side, restartPolicy: Always, sh: *polite}], containers: [{sh: *polite}]}}
  - {ready: a}
  - {sleep: 6}
  - {patch: a, with: *poke}
  - {until: a, has: {phase: Failed, initContainerStatuses.side.state.terminated.exitCode: 0}}
  - {look: a, ignore: ["*observedGeneration"]}
  - {events: a}
deadline-passes-while-a-secret-is-missing:
  steps:
  - {create: a, spec: {activeDeadlineSeconds: 5, containers: [{envFrom: [{secretRef: {name: absent}}]}]}}
  - {until: a, has: {containerStatuses.main.state.waiting.reason: CreateContainerConfigError}}
  - {sleep: 6}
  - {patch: a, with: *poke}
  - {until: a, has: {phase: Failed}}
  - {sleep: 3}
  - {look: a, ignore: ["*observedGeneration"]}
  - {events: a}
deleted-after-the-deadline:
  steps:
  - {create: a, metadata: {finalizers: [example.com/keep]}, spec: {restartPolicy: OnFailure, activeDeadlineSeconds: 4, containers: [{sh: *polite, lifecycle: {preStop: {exec: {command: [sh, -c, "echo late > /dev/termination-log"]}}}}]}}
  - {ready: a}
  - {sleep: 5}
  - {patch: a, with: *poke}
  - {until: a, has: {phase: Failed, containerStatuses.main.state.terminated.exitCode: 0}}
  - {sleep: 3}
  - {delete: a}
  - {look: a, ignore: ["*observedGeneration"]}
restart-rule-on-a-clean-exit:
  steps:
  - create: a
    spec:
      restartPolicy: Never
      volumes: *volumes
      containers:
      - sh: "sleep 3; [ -f /work/seen ] && exit 9; touch /work/seen"
        volumeMounts: *work
        restartPolicy: Never
        restartPolicyRules: [{action: Restart, exitCodes: {operator: NotIn, values: [9]}}]
  - {until: a, has: {phase: Failed}}
  - {look: a}
restart-rule-after-a-liveness-kill:
  steps:
  - create: a
    spec:
      restartPolicy: Never
      containers:
      - sh: "touch /tmp/ok; sleep 3600"
        livenessProbe: {<<: *ok, initialDelaySeconds: 2}
        restartPolicy: Never
        restartPolicyRules: [{action: Restart, exitCodes: {operator: In, values: [137]}}]
  - {ready: a}
  - {exec: a, command: [rm, /tmp/ok]}
  - {sleep: 12}
  - {look: a}
  - {events: a}
every-container-ends-for-good-under-always:
  steps:
  - {create: a, spec: {containers: [{name: once, sh: "sleep 2", restartPolicy: Never}, {name: retried, sh: "sleep 8", restartPolicy: OnFailure}]}}
  - {until: a, has: {containerStatuses.once.state.terminated.exitCode: 0}}
  - {look: a}
  - {until: a, has: {containerStatuses.retried.state.terminated.exitCode: 0}}
  - {sleep: 2}
  - {look: a}
image-changed-under-never:
  steps:
  - {create: a, spec: {restartPolicy: Never, containers: [{}, {name: other}]}}
  - {ready: a}
  - {patch: a, with: {spec: {containers: [{name: main, image: "busybox:1.37"}]}}}
  - {sleep: 7}
  - {look: a, ignore: ["*.image"]}
  - {events: a}
image-of-an-ended-container-changed:
  steps:
  - {create: a, spec: {restartPolicy: OnFailure, initContainers: [{name: setup, sh: "true"}], containers: [{name: short, sh: "sleep 1"}, {name: long}]}}
  - {until: a, has: {containerStatuses.short.state.terminated.exitCode: 0}}
  - {patch: a, with: {spec: {initContainers: [{name: setup, image: "busybox:1.37"}], containers: [{name: short, image: "busybox:1.37"}]}}}
  - {sleep: 5}
  - {look: a, ignore: ["*.image"]}
image-of-a-running-init-container-changed:
  steps:
  - {create: a, spec: {initContainers: [{name: setup}], containers: [{}]}}
  - {until: a, has: {initContainerStatuses.setup.started: true}}
  - {patch: a, with: {spec: {initContainers: [{name: setup, image: "busybox:1.37"}]}}}
  - {sleep: 7}
  - {look: a, ignore: ["*.image"]}
  - {events: a}
image-change-runs-the-hooks-and-probes-again:
  steps:
  - create: a
    spec:
      volumes: *volumes
      containers:
      - sh: "trap 'exit 0' TERM; sleep 7; touch /tmp/ok; sleep 3600 & wait"
        volumeMounts: *work
        readinessProbe: *ok
        lifecycle: {postStart: {exec: {command: [sh, -c, "echo start >> /work/log"]}}, preStop: {exec: {command: [sh, -c, "echo stop >> /work/log"]}}}
  - {ready: a}
  - {patch: a, with: {spec: {containers: [{name: main, image: "busybox:1.37"}]}}}
  - {until: a, has: {containerStatuses.main.restartCount: 1}}
  - {look: a, ignore: ["*.image"]}
  - {exec: a, command: [cat, /work/log]}
deleted-during-a-post-start-hook:
  steps:
  - {create: a, spec: {terminationGracePeriodSeconds: 20, containers: [{sh: *polite, lifecycle: {postStart: {sleep: {seconds: 8}}}}]}}
  - {sleep: 4}
  - {delete: a}
  - {gone: a, between: [3, 15]}
  - {look: a}
  - {events: a}
container-ends-during-its-pre-stop-hook:
  steps:
  - create: a
    spec:
      terminationGracePeriodSeconds: 25
      containers: [{sh: "until [ -f /tmp/stop ]; do sleep 1; done; exit 3", lifecycle: {preStop: {exec: {command: [sh, -c, "touch /tmp/stop; sleep 20"]}}}}]
  - {ready: a}
  - {delete: a}
  - {gone: a, between: [0, 10]}
  - {look: a}
  - {events: a}
liveness-is-not-probed-while-stopping:
  steps:
  - create: a
    spec:
      terminationGracePeriodSeconds: 20
      containers: [{sh: "trap 'rm /tmp/ok; sleep 8; exit 0' TERM; touch /tmp/ok; sleep 3600 & wait", livenessProbe: {<<: *ok, initialDelaySeconds: 2}}]
  - {ready: a}
  - {sleep: 3}
  - {delete: a}
  - {sleep: 3}
  - {look: a}
  - {gone: a, between: [8, 15]}
  - {look: a}
  - {events: a}
deleted-after-a-restart:
  steps:
  - {create: a, spec: {volumes: *volumes, containers: [{sh: "trap 'exit 0' TERM; [ -f /work/seen ] && sleep 3600 & wait; touch /work/seen; sleep 2; exit 1", volumeMounts: *work}, {name: other}]}}
  - {until: a, has: {containerStatuses.main.restartCount: 1, conditions.Ready.status: "True"}}
  - {sleep: 2}
  - {delete: a}
  - {gone: a}
  - {look: a}
post-start-hook-fails-in-one-of-two:
  steps:
  - {create: a, spec: {restartPolicy: OnFailure, containers: [{sh: *polite, lifecycle: {postStart: {exec: {command: [sh, -c, "sleep 1; exit 1"]}}}}, {name: other}]}}
  - {until: a, has: {containerStatuses.other.started: true}}
  - {sleep: 4}
  - {look: a}
  - {events: a}
readiness-gate-closes-again:
  steps:
  - {create: a, spec: {restartPolicy: Never, readinessGates: [{conditionType: example.com/lb}], containers: [{sh: "touch /tmp/ok; until [ -f /tmp/stop ]; do sleep 1; done", readinessProbe: *ok}]}}
  - {patch: a, subresource: status, with: {status: {conditions: [{type: example.com/lb, status: "True"}]}}}
  - {ready: a}
  - {patch: a, subresource: status, with: {status: {conditions: [{type: example.com/lb, status: "False", reason: Draining}]}}}
  - {until: a, has: {conditions.Ready.status: "False"}}
  - {exec: a, command: [rm, /tmp/ok]}
  - {until: a, has: {conditions.ContainersReady.status: "False"}}
  - {look: a}
  - {exec: a, command: [touch, /tmp/stop]}
  - {until: a, has: {phase: Succeeded}}
  - {look: a}
ephemeral-container-during-init:
  steps:
  - {create: a, spec: {initContainers: [{name: setup}], containers: [{}]}}
  - {until: a, has: {initContainerStatuses.setup.started: true}}
  - {patch: a, subresource: ephemeralcontainers, with: *debug}
  - {sleep: 4}
  - {look: a}
  - {events: a}
  - {delete: a}
  - {gone: a}
  - {look: a}
ephemeral-container-cannot-start:
  steps:
  - {create: a, spec: {containers: [{}]}}
  - {ready: a}
  - {patch: a, subresource: ephemeralcontainers, with: {spec: {ephemeralContainers: [{name: debug, image: "registry.invalid/app:1", imagePullPolicy: Never}]}}}
  - {sleep: 2}
  - {patch: a, with: *poke}
  - {until: a, has: {ephemeralContainerStatuses.debug.state.waiting.reason: ErrImageNeverPull}}
  - {look: a}
  - {events: a}
  - {delete: a}
  - {gone: a}
  - {look: a}
ephemeral-container-in-a-finished-pod:
  steps:
  - {create: a, spec: {restartPolicy: Never, containers: [{sh: "sleep 2"}]}}
  - {until: a, has: {phase: Succeeded}}
  - {sleep: 3}
  - {patch: a, subresource: ephemeralcontainers, with: *debug}
  - {sleep: 3}
  - {look: a}
  - {logs: a, query: container=debug}
sidecar-is-resized:
  steps:
  - {create: a, spec: {initContainers: [{name: side, restartPolicy: Always, resources: {requests: {cpu: 20m}, limits: {cpu: 200m}}}], containers: [{}]}}
  - {ready: a}
  - {patch: a, subresource: resize, with: {spec: {initContainers: [{name: side, resources: {requests: {cpu: 50m}, limits: {cpu: 300m}}}]}}}
  - {until: a, has: {initContainerStatuses.side.resources.requests.cpu: 50m, conditions.PodResizeInProgress.status: <absent>}}
  - {look: a}
  - {events: a}
resized-during-init:
  steps:
  - {create: a, spec: {initContainers: [{name: setup, sh: "sleep 16"}], containers: [{resources: {requests: {cpu: 20m}}}]}}
  - {until: a, has: {initContainerStatuses.setup.started: true}}
  - {patch: a, subresource: resize, with: {spec: {containers: [{name: main, resources: {requests: {cpu: 50m}}}]}}}
  - {until: a, has: {observedGeneration: 2}}
  - {look: a}
  - {ready: a}
  - {look: a}
infeasible-resize-is-taken-back:
  steps:
  - {create: a, spec: {containers: [{resources: {requests: {memory: 32Mi}}}]}}
  - {ready: a}
  - {patch: a, subresource: resize, with: {spec: {containers: [{name: main, resources: {requests: {memory: 8Gi}}}]}}}
  - {until: a, has: {conditions.PodResizePending.reason: Infeasible}}
  - {look: a}
  - {patch: a, subresource: resize, with: {spec: {containers: [{name: main, resources: {requests: {memory: 32Mi}}}]}}}
  - {until: a, has: {conditions.PodResizePending.reason: <absent>}}
  - {look: a}
  - {events: a}
deleted-with-a-resize-pending:
  steps:
  - {create: a, spec: {containers: [{resources: {requests: {cpu: 20m}}}]}}
  - {ready: a}
  - {patch: a, subresource: resize, with: {spec: {containers: [{name: main, resources: {requests: {cpu: 8}}}]}}}
  - {until: a, has: {conditions.PodResizePending.reason: Infeasible}}
  - {delete: a}
  - {gone: a}
  - {look: a}
key-goes-before-a-restart:
  steps:
  - {post: *config-maps, body: {metadata: {name: settings}, data: {mode: fast}}}
  - {create: a, spec: {containers: [{sh: "echo $MODE; until [ -f /tmp/stop ]; do sleep 1; done; exit 1", env: [{name: MODE, valueFrom: {configMapKeyRef: {name: settings, key: mode}}}]}]}}
  - {ready: a}
  - {edit: /api/v1/namespaces/$NAMESPACE/configmaps/settings, with: {data: {mode: null}}}
  - {sleep: 2}
  - {exec: a, command: [touch, /tmp/stop]}
  - {until: a, has: {containerStatuses.main.state.waiting.reason: CreateContainerConfigError}}
  - {look: a}
  - {logs: a}
rejected-pod-with-a-finalizer:
  steps:
  - {create: a, metadata: {finalizers: [example.com/keep]}, spec: {nodeSelector: {disk: tape}, initContainers: [{name: setup}], containers: [{}]}}
  - {until: a, has: {phase: Failed}}
  - {logs: a}
  - {delete: a}
  - {sleep: 3}
  - {look: a}
preempted-pod-with-a-sidecar:
  alone: true
  steps:
  - {create: victim, spec: {initContainers: [{name: side, restartPolicy: Always, sh: *polite, resources: {requests: {cpu: 1}}}], containers: [{sh: *polite, resources: {requests: {cpu: 500m}}}]}}
  - {ready: victim}
  - {create: critical, spec: {priorityClassName: system-cluster-critical, containers: [{resources: {requests: {cpu: 1}}}]}}
  - {ready: critical}
  - {look: victim}
  - {events: victim}
  - {metrics: *gauges}
static-pod-runs-to-its-end:
  alone: true
  steps:
  - {static: once, spec: {restartPolicy: Never, initContainers: [{name: setup, sh: "sleep 1"}], containers: [{sh: "echo done; sleep 4"}]}}
  - {until: once, has: {phase: Succeeded}}
  - {look: once, ignore: [phases]}
  - {logs: once}
  - {metrics: *gauges}
mirror-pod-is-deleted:
  alone: true
  steps:
  - {static: web, spec: {containers: [{}]}}
  - {ready: web}
  - {look: web, ignore: [phases]}
  - {delete: web}
  - {replaced: web}
  - {ready: web}
  - {look: web, ignore: [phases]}
  - {metrics: *gauges}
evicted-pod-exits-cleanly:
  steps:
  - {create: a, spec: {restartPolicy: Never, terminationGracePeriodSeconds: 20, containers: [{sh: "trap 'sleep 6; exit 0' TERM; sleep 3600 & wait"}]}}
  - {ready: a}
  - {post: /api/v1/namespaces/$NAMESPACE/pods/a/eviction, body: {apiVersion: policy/v1, kind: Eviction, metadata: {name: a}}}
  - {sleep: 1}
  - {look: a}
  - {gone: a, between: [6, 13]}
  - {look: a}
job-restarts-in-place-by-a-rule:
  steps:
  - post: *jobs
    body:
      metadata: {name: j}
      spec:
        backoffLimit: 0
        template:
          spec:
            nodeName: $NODE
            restartPolicy: Never
            volumes: *volumes
            containers:
            - sh: "sleep 2; [ -f /work/seen ] && exit 0; touch /work/seen; exit 42"
              volumeMounts: *work
              restartPolicy: Never
              restartPolicyRules: [{action: Restart, exitCodes: {operator: In, values: [42]}}]
  - {object: *job, has: {status.succeeded: 1, status.failed: <absent>, status.conditions.Complete.status: "True"}}
job-pods-are-rejected:
  steps:
  - {post: *jobs, body: {metadata: {name: j}, spec: {backoffLimit: 0, template: {spec: {nodeName: $NODE, restartPolicy: OnFailure, containers: [{resources: {requests: {cpu: 3}}}]}}}}}
  - {object: *job, has: {status.failed: 1, status.conditions.Failed.reason: BackoffLimitExceeded}}
