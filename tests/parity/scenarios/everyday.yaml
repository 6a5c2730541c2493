.gauges: &gauges [kubelet_working_pods, kubelet_active_pods, kubelet_desired_pods, kubelet_mirror_pods, kubelet_running_pods]
full-node-takes-only-best-effort:
  alone: true
  steps:
  - {create: a, spec: {containers: [{name: one, resources: {limits: {cpu: 1, memory: 1Gi}}}, {name: two, resources: {limits: {cpu: 1, memory: 1Gi}}}]}}
  - {ready: a}
  - {create: both, spec: {initContainers: [{name: setup, sh: "true"}], containers: [{resources: {requests: {cpu: 1m, memory: 3Gi}}}]}}
  - {create: free, spec: {containers: [{}]}}
  - {until: both, has: {phase: Failed}}
  - {ready: free}
  - {look: both}
  - {events: both}
  - {look: a}
  - {metrics: *gauges}
force-deleted-pod-frees-its-share:
  alone: true
  steps:
  - {create: old, spec: {terminationGracePeriodSeconds: 20, containers: [{resources: {requests: {cpu: 1500m}}}]}}
  - {ready: old}
  - {delete: old, grace: 0}
  - {gone: old}
  - {sleep: 1}
  - {create: next, spec: {containers: [{resources: {requests: {cpu: 1500m}}}]}}
  - {ready: next}
  - {look: next}
  - {events: old}
  - {metrics: [kubelet_active_pods, kubelet_desired_pods]}
critical-pod-finds-no-victim:
  alone: true
  steps:
  - {create: first, spec: {priorityClassName: system-node-critical, containers: [{resources: {requests: {cpu: 1500m}}}]}}
  - {create: small, spec: {containers: [{resources: {requests: {cpu: 200m}}}]}}
  - {ready: first}
  - {ready: small}
  - {create: second, spec: {priorityClassName: system-cluster-critical, containers: [{resources: {requests: {cpu: 1}}}]}}
  - {until: second, has: {phase: Failed}}
  - {look: second}
  - {events: second}
  - {look: small}
  - {metrics: *gauges}
static-pod-preempts:
  alone: true
  steps:
  - {create: guaranteed, spec: {containers: [{resources: {limits: {cpu: 100m, memory: 1536Mi}}}]}}
  - {create: burstable, spec: {containers: [{sh: "trap 'exit 0' TERM; sleep 3600 & wait", resources: {requests: {memory: 2Gi}}}]}}
  - {ready: guaranteed}
  - {ready: burstable}
  - {static: web, spec: {containers: [{resources: {requests: {memory: 1Gi}}}]}}
  - {ready: web}
  - {until: burstable, has: {containerStatuses.main.state.terminated.exitCode: 0}}
  - {look: burstable}
  - {events: burstable}
  - {look: guaranteed}
  - {metrics: *gauges}
static-pod-with-an-init-container-restarts:
  alone: true
  steps:
  - static: web
    spec:
      hostNetwork: true
      volumes: [{name: work, emptyDir: {}}]
      initContainers: [{name: setup, sh: "sleep 2"}]
      containers: [{sh: "test -f /work/ran && exec sleep 3600; touch /work/ran; sleep 4; exit 1", volumeMounts: [{name: work, mountPath: /work}]}]
  - {until: web, has: {containerStatuses.main.restartCount: 1, conditions.Ready.status: "True"}}
  - {look: web, ignore: [phases]}
  - {logs: web, query: container=setup}
  - {metrics: *gauges}
restart-keeps-counts-and-a-deferred-resize:
  alone: true
  steps:
  - create: a
    spec:
      volumes: [{name: work, emptyDir: {}}]
      containers:
      - sh: "test -f /work/ran && exec sleep 3600; touch /work/ran; sleep 2; exit 1"
        volumeMounts: [{name: work, mountPath: /work}]
        resources: {requests: {cpu: 500m}}
  - {create: b, spec: {containers: [{resources: {requests: {cpu: 1}}}]}}
  - {ready: b}
  - {until: a, has: {containerStatuses.main.restartCount: 1, conditions.Ready.status: "True"}}
  - {patch: a, subresource: resize, with: {spec: {containers: [{name: main, resources: {requests: {cpu: 1500m}}}]}}}
  - {until: a, has: {conditions.PodResizePending.reason: Deferred}}
  - {restart: 8}
  - {delete: b}
  - {until: a, has: {containerStatuses.main.resources.requests.cpu: 1500m, conditions.PodResizeInProgress.status: <absent>}}
  - {look: a}
host-port-is-free-once-its-pod-ends:
  steps:
  - {create: a, spec: {restartPolicy: Never, containers: [{sh: "sleep 3", ports: [{containerPort: 80, hostPort: 8181}]}]}}
  - {until: a, has: {phase: Succeeded}}
  - {sleep: 2}
  - {create: b, spec: {containers: [{ports: [{containerPort: 80, hostPort: 8181}]}]}}
  - {ready: b}
  - {create: c, spec: {hostNetwork: true, containers: [{ports: [{containerPort: 8181}]}]}}
  - {until: c, has: {phase: Failed}}
  - {look: c}
  - {events: c}
node-label-goes-under-a-running-pod:
  steps:
  - {node: {metadata: {labels: {example.com/disk: ssd}}}, undo: {metadata: {labels: {example.com/disk: null}}}}
  - {sleep: 2}
  - {create: a, spec: {nodeSelector: {example.com/disk: ssd}, containers: [{}]}}
  - {ready: a}
  - {node: {metadata: {labels: {example.com/disk: null}}}, undo: {metadata: {labels: {example.com/disk: null}}}}
  - {sleep: 2}
  - {create: b, spec: {nodeSelector: {example.com/disk: ssd}, containers: [{}]}}
  - {until: b, has: {phase: Failed}}
  - {look: b}
  - {look: a}
  - {events: a}
scheduling-gate-is-lifted:
  steps:
  - create: a
    spec: {nodeName: "", schedulingGates: [{name: example.com/quota}], nodeSelector: {kubernetes.io/hostname: $NODE}, containers: [{}]}
  - {until: a, has: {conditions.PodScheduled.reason: SchedulingGated}}
  - {patch: a, with: {spec: {schedulingGates: null}}}
  - {ready: a}
  - {look: a}
  - {events: a}
edits-that-restart-nothing:
  steps:
  - {create: a, spec: {containers: [{}]}}
  - {ready: a}
  - {patch: a, subresource: status, with: {status: {conditions: [{type: example.com/audited, status: "False", reason: Waiting}]}}}
  - {patch: a, with: {metadata: {labels: {tier: web}, annotations: {note: edited}}}}
  - {patch: a, with: {spec: {activeDeadlineSeconds: 3600}}}
  - {until: a, has: {observedGeneration: 2}}
  - {look: a}
  - {events: a}
init-containers-do-not-run-again:
  steps:
  - create: a
    spec:
      restartPolicy: OnFailure
      volumes: [{name: work, emptyDir: {}}]
      initContainers: [{name: setup, sh: "echo setup >> /work/runs", volumeMounts: [{name: work, mountPath: /work}]}]
      containers:
      - {name: done, sh: "sleep 2"}
      - {name: retried, sh: "cat /work/runs; grep -q main /work/runs && exec sleep 3600; echo main >> /work/runs; sleep 5; exit 1", volumeMounts: [{name: work, mountPath: /work}]}
  - {until: a, has: {containerStatuses.retried.restartCount: 1, containerStatuses.retried.ready: true}}
  - {look: a}
  - {logs: a, query: container=retried}
  - {events: a}
main-fails-beside-two-sidecars:
  steps:
  - create: a
    spec:
      restartPolicy: Never
      terminationGracePeriodSeconds: 10
      initContainers:
      - {name: proxy, restartPolicy: Always, sh: "trap 'exit 0' TERM; sleep 3600 & wait"}
      - {name: migrate, sh: "sleep 8"}
      - {name: shipper, restartPolicy: Always, sh: "trap 'exit 143' TERM; sleep 3600 & wait"}
      containers: [{sh: "sleep 4; exit 2"}]
  - {until: a, has: {initContainerStatuses.migrate.started: true}}
  - {look: a}
  - {until: a, has: {phase: Failed}}
  - {look: a}
  - {events: a}
restart-rule-with-not-in:
  steps:
  - create: a
    spec:
      restartPolicy: Never
      volumes: [{name: work, emptyDir: {}}]
      containers:
      - sh: "sleep 3; test -f /work/ran && exit 3; touch /work/ran; exit 1"
        volumeMounts: [{name: work, mountPath: /work}]
        restartPolicy: Never
        restartPolicyRules: [{action: Restart, exitCodes: {operator: NotIn, values: [0, 3]}}]
  - {until: a, has: {phase: Failed}}
  - {look: a}
  - {events: a}
one-of-two-containers-crash-loops:
  steps:
  - {create: a, spec: {initContainers: [{name: side, restartPolicy: Always}], containers: [{name: web}, {name: worker, sh: "echo no database; exit 1", terminationMessagePolicy: FallbackToLogsOnError}]}}
  - {until: a, has: {containerStatuses.worker.restartCount: 2, containerStatuses.worker.state.waiting.reason: CrashLoopBackOff}}
  - {look: a}
  - {events: a}
readiness-is-lost-and-regained:
  steps:
  - create: a
    spec:
      readinessGates: [{conditionType: example.com/lb}]
      containers:
      - {name: main, sh: "touch /tmp/ready; sleep 3600", readinessProbe: {exec: {command: [cat, /tmp/ready]}, initialDelaySeconds: 2, periodSeconds: 1, timeoutSeconds: 5, failureThreshold: 2}}
      - {name: other}
  - {until: a, has: {conditions.ContainersReady.status: "True"}}
  - {exec: a, command: [rm, /tmp/ready]}
  - {until: a, has: {conditions.ContainersReady.status: "False"}, between: [0, 15]}
  - {look: a}
  - {exec: a, command: [touch, /tmp/ready]}
  - {patch: a, subresource: status, with: {status: {conditions: [{type: example.com/lb, status: "True"}]}}}
  - {ready: a, between: [0, 20]}
  - {look: a}
  - {events: a}
all-three-probes-on-a-web-server:
  steps:
  - create: a
    spec:
      containers:
      - sh: "mkdir /tmp/www; echo ok > /tmp/www/healthz; exec httpd -f -p 8080 -h /tmp/www"
        ports: [{name: http, containerPort: 8080}]
        startupProbe: {httpGet: {path: /healthz, port: http}, initialDelaySeconds: 10, periodSeconds: 1, timeoutSeconds: 5}
        readinessProbe: {httpGet: {path: /healthz, port: http}, periodSeconds: 2, timeoutSeconds: 5}
        livenessProbe: {tcpSocket: {port: http}, periodSeconds: 2, timeoutSeconds: 5}
  - {until: a, has: {phase: Running}}
  - {look: a}
  - {ready: a, between: [9, 30]}
  - {look: a}
  - {events: a}
liveness-kills-one-of-two-under-on-failure:
  steps:
  - create: a
    spec:
      restartPolicy: OnFailure
      containers:
      - name: main
        sh: "trap 'exit 143' TERM; touch /tmp/healthy; sleep 3600 & wait"
        livenessProbe: {exec: {command: [cat, /tmp/healthy]}, initialDelaySeconds: 2, periodSeconds: 1, timeoutSeconds: 5}
      - {name: other}
  - {ready: a}
  - {exec: a, command: [rm, /tmp/healthy]}
  - {until: a, has: {containerStatuses.main.restartCount: 1, conditions.Ready.status: "True"}, between: [1, 25]}
  - {look: a}
  - {events: a}
startup-probe-fails-under-never:
  steps:
  - create: a
    spec:
      restartPolicy: Never
      containers:
      - startupProbe: {exec: {command: [cat, /tmp/up]}, periodSeconds: 2, failureThreshold: 3}
        readinessProbe: {exec: {command: ["true"]}, periodSeconds: 1}
        lifecycle: {preStop: {exec: {command: [sh, -c, "echo never came up > /dev/termination-log"]}}}
  - {until: a, has: {phase: Failed}, between: [4, 30]}
  - {look: a}
  - {events: a}
batch-pod-ends-before-it-is-ready:
  steps:
  - create: a
    spec:
      restartPolicy: Never
      readinessGates: [{conditionType: example.com/lb}]
      containers:
      - sh: "sleep 5"
        readinessProbe: {exec: {command: [cat, /tmp/ready]}, periodSeconds: 1}
        lifecycle: {preStop: {exec: {command: ["false"]}}}
  - {until: a, has: {phase: Succeeded}}
  - {look: a}
  - {events: a}
post-start-hook-fails-once:
  steps:
  - create: a
    spec:
      volumes: [{name: work, emptyDir: {}}]
      containers:
      - volumeMounts: [{name: work, mountPath: /work}]
        lifecycle: {postStart: {exec: {command: [sh, -c, "test -f /work/tried && exit 0; touch /work/tried; exit 1"]}}}
  - {until: a, has: {containerStatuses.main.restartCount: 1, conditions.Ready.status: "True"}}
  - {look: a}
  - {events: a}
post-start-sleep-holds-the-next-container:
  steps:
  - {create: a, spec: {containers: [{name: proxy, lifecycle: {postStart: {sleep: {seconds: 6}}}}, {name: app, sh: "sleep 4"}], restartPolicy: Never, terminationGracePeriodSeconds: 6}}
  - {until: a, has: {containerStatuses.app.state.terminated.reason: Completed}, between: [10, 30]}
  - {look: a}
  - {events: a}
deleted-with-one-container-already-done:
  steps:
  - create: a
    spec:
      restartPolicy: OnFailure
      terminationGracePeriodSeconds: 30
      initContainers: [{name: setup, sh: "true"}]
      containers:
      - {name: done, sh: "sleep 2", lifecycle: {preStop: {sleep: {seconds: 25}}}}
      - {name: server, sh: "trap 'exit 0' TERM; sleep 3600 & wait", lifecycle: {preStop: {exec: {command: [sleep, "3"]}}}}
  - {until: a, has: {containerStatuses.done.state.terminated.reason: Completed}}
  - {delete: a}
  - {gone: a, between: [3, 20]}
  - {look: a}
  - {events: a}
no-grace-period-in-the-spec:
  steps:
  - {create: a, metadata: {finalizers: [example.com/keep]}, spec: {terminationGracePeriodSeconds: 0, containers: [{lifecycle: {preStop: {exec: {command: [sleep, "30"]}}}}]}}
  - {ready: a}
  - {delete: a}
  - {until: a, has: {phase: Failed}, between: [0, 20]}
  - {look: a}
  - {events: a}
deadline-with-a-clean-exit:
  steps:
  - create: a
    spec:
      restartPolicy: OnFailure
      activeDeadlineSeconds: 3600
      terminationGracePeriodSeconds: 20
      containers: [{sh: "trap 'exit 0' TERM; sleep 3600 & wait", lifecycle: {preStop: {sleep: {seconds: 3}}}}]
  - {ready: a}
  - {sleep: 2}
  - {patch: a, with: {spec: {activeDeadlineSeconds: 1}}}
  - {until: a, has: {containerStatuses.main.state.terminated.exitCode: 0}, between: [3, 20]}
  - {look: a}
  - {events: a}
deadline-passes-after-success:
  steps:
  - {create: a, spec: {restartPolicy: Never, activeDeadlineSeconds: 18, containers: [{sh: "sleep 3"}]}}
  - {until: a, has: {phase: Succeeded}}
  - {sleep: 17}
  - {patch: a, with: {metadata: {labels: {poke: "1"}}}}
  - {sleep: 1}
  - {look: a}
  - {events: a}
missing-image-pull-secret:
  steps:
  - {create: a, spec: {imagePullSecrets: [{name: regcred}], containers: [{}]}}
  - {ready: a}
  - {look: a}
  - {events: a}
sidecar-image-name-is-corrected:
  steps:
  - {create: a, spec: {initContainers: [{name: setup, sh: "true"}, {name: side, restartPolicy: Always, image: "BusyBox:1.36"}], containers: [{}]}}
  - {until: a, has: {initContainerStatuses.side.state.waiting.reason: InvalidImageName}}
  - {look: a, ignore: ["*.waiting.message"]}
  - {patch: a, with: {spec: {initContainers: [{name: side, image: "busybox:1.36"}]}}}
  - {ready: a}
  - {look: a}
  - {events: a}
guaranteed-pod-resizes-one-container:
  steps:
  - create: a
    spec:
      containers:
      - name: main
        resizePolicy: [{resourceName: cpu, restartPolicy: NotRequired}, {resourceName: memory, restartPolicy: RestartContainer}]
        resources: {limits: {cpu: 200m, memory: 64Mi}}
      - {name: other, resources: {limits: {cpu: 200m, memory: 64Mi}}}
  - {ready: a}
  - {patch: a, subresource: resize, with: {spec: {containers: [{name: main, resources: {requests: {cpu: 300m}, limits: {cpu: 300m}}}]}}}
  - {until: a, has: {containerStatuses.main.resources.limits.cpu: 300m, conditions.PodResizeInProgress.status: <absent>}}
  - {look: a}
  - {patch: a, subresource: resize, with: {spec: {containers: [{name: other, resources: {requests: {memory: 128Mi}, limits: {memory: 128Mi}}}]}}}
  - {until: a, has: {containerStatuses.other.resources.limits.memory: 128Mi, conditions.PodResizeInProgress.status: <absent>}}
  - {look: a}
  - {events: a}
infeasible-memory-resize-is-lowered:
  steps:
  - {create: a, spec: {containers: [{resources: {requests: {cpu: 50m, memory: 64Mi}}}]}}
  - {ready: a}
  - {patch: a, subresource: resize, with: {spec: {containers: [{name: main, resources: {requests: {cpu: 100m, memory: 100Gi}}}]}}}
  - {until: a, has: {conditions.PodResizePending.reason: Infeasible}}
  - {look: a}
  - {patch: a, subresource: resize, with: {spec: {containers: [{name: main, resources: {requests: {memory: 128Mi}}}]}}}
  - {until: a, has: {containerStatuses.main.resources.requests.memory: 128Mi, conditions.PodResizePending.status: <absent>, conditions.PodResizeInProgress.status: <absent>}}
  - {look: a}
  - {events: a}
resized-pod-runs-to-its-end:
  steps:
  - {create: a, spec: {restartPolicy: Never, containers: [{sh: "until [ -f /tmp/stop ]; do sleep 1; done; sleep 1", resources: {requests: {cpu: 50m, memory: 32Mi}, limits: {memory: 64Mi}}}]}}
  - {ready: a}
  - {patch: a, subresource: resize, with: {spec: {containers: [{name: main, resources: {requests: {cpu: 150m}, limits: {memory: 96Mi}}}]}}}
  - {until: a, has: {containerStatuses.main.resources.requests.cpu: 150m, conditions.PodResizeInProgress.status: <absent>}}
  - {exec: a, command: [touch, /tmp/stop]}
  - {until: a, has: {phase: Succeeded}}
  - {look: a}
  - {events: a}
liveness-failures-back-off:
  steps:
  - {create: a, spec: {containers: [{sh: "trap 'exit 0' TERM; sleep 3600 & wait", livenessProbe: {exec: {command: ["false"]}, initialDelaySeconds: 1, periodSeconds: 1, failureThreshold: 1}}]}}
  - {until: a, has: {containerStatuses.main.state.waiting.reason: CrashLoopBackOff}}
  - {look: a}
  - {events: a}
late-liveness-failure-does-not-back-off:
  steps:
  - create: a
    spec:
      containers:
      - sh: "trap 'exit 0' TERM; touch /tmp/healthy; sleep 3600 & wait"
        livenessProbe: {exec: {command: [cat, /tmp/healthy]}, initialDelaySeconds: 2, periodSeconds: 1, timeoutSeconds: 5, failureThreshold: 2}
  - {ready: a}
  - {exec: a, command: [rm, /tmp/healthy]}
  - {until: a, has: {containerStatuses.main.restartCount: 1, conditions.Ready.status: "True"}}
  - {exec: a, command: [rm, /tmp/healthy]}
  - {until: a, has: {containerStatuses.main.restartCount: 2, conditions.Ready.status: "True"}}
  - {sleep: 11}
  - {exec: a, command: [rm, /tmp/healthy]}
  - {until: a, has: {containerStatuses.main.restartCount: 3, conditions.Ready.status: "True"}}
  - {look: a}
  - {events: a}
one-container-stops-before-the-other:
  steps:
  - {create: a, spec: {terminationGracePeriodSeconds: 14, containers: [{name: quick, sh: "trap 'exit 0' TERM; sleep 3600 & wait"}, {name: slow}]}}
  - {ready: a}
  - {delete: a}
  - {sleep: 4}
  - {look: a}
  - {gone: a}
  - {look: a}
pending-resize-and-a-later-edit:
  steps:
  - {create: a, spec: {containers: [{resources: {requests: {cpu: 50m}}}]}}
  - {ready: a}
  - {patch: a, subresource: resize, with: {spec: {containers: [{name: main, resources: {requests: {cpu: 100}}}]}}}
  - {until: a, has: {conditions.PodResizePending.reason: Infeasible}}
  - {patch: a, with: {spec: {containers: [{name: main, image: "busybox:1.37"}]}}}
  - {until: a, has: {containerStatuses.main.restartCount: 1, conditions.Ready.status: "True"}}
  - {look: a, ignore: ["*.image"]}
  - {events: a}
pull-secret-is-there-or-not:
  steps:
  - {post: /api/v1/namespaces/$NAMESPACE/secrets, body: {metadata: {name: regcred}, type: kubernetes.io/dockerconfigjson, stringData: {.dockerconfigjson: '{"auths":{}}'}}}
  - {create: a, spec: {imagePullSecrets: [{name: regcred}], containers: [{}]}}
  - {create: b, spec: {imagePullSecrets: [{name: regcred}, {name: other}], containers: [{image: "registry.invalid/app:1"}]}}
  - {create: c, spec: {imagePullSecrets: [{name: other}], volumes: [{name: keys, secret: {secretName: keys}}], containers: [{volumeMounts: [{name: keys, mountPath: /keys}]}]}}
  - {ready: a}
  - {until: b, has: {containerStatuses.main.state.waiting.reason: ImagePullBackOff}}
  - {events: a}
  - {events: b}
  - {events: c}
main-stops-before-a-slow-sidecar:
  steps:
  - {create: a, spec: {terminationGracePeriodSeconds: 14, initContainers: [{name: side, restartPolicy: Always}], containers: [{sh: "trap 'exit 0' TERM; sleep 3600 & wait", readinessProbe: {exec: {command: ["true"]}, periodSeconds: 1}}]}}
  - {ready: a}
  - {delete: a}
  - {sleep: 6}
  - {look: a}
  - {gone: a}
  - {look: a}
  - {events: a}
server-stops-before-the-other:
  steps:
  - {create: a, spec: {terminationGracePeriodSeconds: 16, containers: [{name: web, sh: "trap 'exit 0' TERM; httpd -f -p 8080 & wait", readinessProbe: {tcpSocket: {port: 8080}, initialDelaySeconds: 2, periodSeconds: 1, failureThreshold: 1}}, {name: slow}]}}
  - {ready: a}
  - {delete: a}
  - {until: a, has: {conditions.Ready.status: "False"}}
  - {look: a}
  - {gone: a}
  - {events: a}
