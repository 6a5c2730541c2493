.gauges: &gauges [kubelet_working_pods, kubelet_active_pods, kubelet_desired_pods, kubelet_mirror_pods]
limits-stand-in-for-requests:
  alone: true
  steps:
  - {create: a, spec: {containers: [{resources: {limits: {memory: 3Gi}}}]}}
  - {ready: a}
  - {create: b, spec: {containers: [{name: one, resources: {limits: {memory: 1Gi}}}, {name: two, resources: {requests: {memory: 512Mi}}}]}}
  - {until: b, has: {phase: Failed}}
  - {look: b}
  - {events: b}
  - {metrics: *gauges}
waiting-pod-holds-its-share:
  alone: true
  steps:
  - {create: stuck, spec: {containers: [{image: "registry.invalid/app:1", resources: {requests: {cpu: 1500m}}}]}}
  - {until: stuck, has: {containerStatuses.main.state.waiting.reason: ErrImagePull}}
  - {create: early, spec: {containers: [{resources: {requests: {cpu: 1}}}]}}
  - {until: early, has: {phase: Failed}}
  - {look: early}
  - {delete: stuck}
  - {gone: stuck}
  - {create: late, spec: {containers: [{resources: {requests: {cpu: 1}}}]}}
  - {ready: late}
finished-init-container-still-counts:
  alone: true
  steps:
  - {create: a, spec: {initContainers: [{name: setup, sh: "true", resources: {requests: {cpu: 1600m}}}], containers: [{resources: {requests: {cpu: 100m}}}]}}
  - {ready: a}
  - {create: b, spec: {containers: [{resources: {requests: {cpu: 500m}}}]}}
  - {until: b, has: {phase: Failed}}
  - {look: b}
  - {look: a}
host-port-on-another-address:
  steps:
  - {create: a, spec: {containers: [{ports: [{containerPort: 80, hostPort: 8181, hostIP: 127.0.0.1}]}]}}
  - {ready: a}
  - {create: other, spec: {containers: [{ports: [{containerPort: 80, hostPort: 8181, hostIP: 127.0.0.2}]}]}}
  - {ready: other}
  - {create: any, spec: {containers: [{ports: [{containerPort: 80, hostPort: 8181}]}]}}
  - {until: any, has: {phase: Failed}}
  - {look: any}
  - {events: any}
host-network-port-taken:
  steps:
  - {create: a, spec: {hostNetwork: true, containers: [{ports: [{containerPort: 8282}]}]}}
  - {ready: a}
  - {create: b, spec: {hostNetwork: true, containers: [{ports: [{containerPort: 8282}]}]}}
  - {until: b, has: {phase: Failed}}
  - {look: b}
  - {events: b}
affinity-by-node-name:
  steps:
  - create: here
    spec:
      affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchFields: [{key: metadata.name, operator: In, values: [$NODE]}]}]}}}
      containers: [{}]
  - create: away
    spec:
      affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchFields: [{key: metadata.name, operator: NotIn, values: [$NODE]}]}]}}}
      containers: [{}]
  - {ready: here}
  - {until: away, has: {phase: Failed}}
  - {look: away}
  - {events: away}
rejected-name-is-used-again:
  steps:
  - {create: a, spec: {nodeSelector: {zone: moon}, containers: [{}]}}
  - {until: a, has: {phase: Failed}}
  - {logs: a}
  - {delete: a}
  - {gone: a, between: [0, 8]}
  - {create: a, spec: {nodeSelector: {kubernetes.io/os: linux}, containers: [{}]}}
  - {ready: a}
  - {look: a}
  - {events: a}
critical-pod-with-the-wrong-selector:
  steps:
  - {create: bystander, spec: {containers: [{}]}}
  - {ready: bystander}
  - {create: critical, spec: {priorityClassName: system-cluster-critical, nodeSelector: {disk: tape}, containers: [{}]}}
  - {until: critical, has: {phase: Failed}}
  - {look: critical}
  - {events: critical}
  - {look: bystander}
both-containers-fail:
  steps:
  - {create: a, spec: {restartPolicy: Never, containers: [{name: first, sh: "sleep 3; exit 1"}, {name: second, sh: "sleep 12; exit 2"}]}}
  - {until: a, has: {containerStatuses.first.state.terminated.exitCode: 1}}
  - {look: a}
  - {until: a, has: {phase: Failed}, between: [12, 30]}
  - {look: a}
  - {events: a}
on-failure-restarts-only-the-failed-one:
  steps:
  - create: a
    spec:
      restartPolicy: OnFailure
      volumes: [{name: work, emptyDir: {}}]
      containers:
      - {name: done, sh: "sleep 2"}
      - {name: retry, sh: "[ -f /work/tried ] && sleep 3600; touch /work/tried; sleep 5; exit 9", volumeMounts: [{name: work, mountPath: /work}]}
  - {until: a, has: {containerStatuses.retry.restartCount: 1, containerStatuses.retry.ready: true}}
  - {look: a}
  - {events: a}
init-then-success:
  steps:
  - {create: a, spec: {restartPolicy: OnFailure, initContainers: [{name: setup, sh: "sleep 2; echo migrated > /dev/termination-log"}], containers: [{sh: "sleep 4"}]}}
  - {until: a, has: {phase: Succeeded}, between: [6, 25]}
  - {look: a}
  - {events: a}
only-a-failure-falls-back-to-its-logs:
  steps:
  - {create: a, spec: {restartPolicy: Never, containers: [{sh: "sleep 3; echo 'app: not found' >&2; exit 127", terminationMessagePolicy: FallbackToLogsOnError}, {name: fine, sh: "echo all well; sleep 3", terminationMessagePolicy: FallbackToLogsOnError}]}}
  - {until: a, has: {phase: Failed}}
  - {look: a}
sidecar-after-an-init-container:
  steps:
  - create: a
    spec:
      initContainers:
      - {name: first, sh: "sleep 1"}
      - {name: side, restartPolicy: Always}
      - {name: last, sh: "sleep 9"}
      containers: [{}]
  - {until: a, has: {initContainerStatuses.last.started: true}}
  - {look: a}
  - {ready: a, between: [10, 35]}
  - {look: a}
  - {events: a}
deadline-is-shortened:
  steps:
  - {create: a, spec: {restartPolicy: OnFailure, activeDeadlineSeconds: 600, containers: [{}]}}
  - {ready: a}
  - {look: a}
  - {patch: a, with: {spec: {activeDeadlineSeconds: 1}}}
  - {until: a, has: {phase: Failed, containerStatuses.main.state.terminated.exitCode: 137}}
  - {look: a, ignore: ["*observedGeneration"]}
  - {events: a}
readiness-gate-on-a-finished-pod:
  steps:
  - {create: a, spec: {restartPolicy: Never, readinessGates: [{conditionType: example.com/lb}], containers: [{sh: "sleep 9"}]}}
  - {until: a, has: {conditions.ContainersReady.status: "True"}}
  - {patch: a, subresource: status, with: {status: {conditions: [{type: example.com/lb, status: "True", reason: Registered}]}}}
  - {ready: a}
  - {until: a, has: {phase: Succeeded}}
  - {look: a}
one-of-two-images-changed:
  steps:
  - {create: a, spec: {containers: [{name: app, sh: "trap 'exit 0' TERM; sleep 3600 & wait"}, {name: helper}]}}
  - {ready: a}
  - {look: a, ignore: ["*.image"]}
  - {patch: a, with: {spec: {containers: [{name: app, image: "busybox:1.37"}]}}}
  - {until: a, has: {containerStatuses.app.restartCount: 1, conditions.Ready.status: "True"}}
  - {look: a, ignore: ["*.image"]}
  - {events: a}
init-container-lacks-its-secret:
  steps:
  - create: a
    spec:
      initContainers: [{name: setup, sh: "echo $TOKEN", env: [{name: TOKEN, valueFrom: {secretKeyRef: {name: keys, key: token}}}]}]
      containers: [{}]
  - {until: a, has: {initContainerStatuses.setup.state.waiting.reason: CreateContainerConfigError}}
  - {look: a}
  - {events: a}
  - {post: /api/v1/namespaces/$NAMESPACE/secrets, body: {metadata: {name: keys}, stringData: {token: abc}}}
  - {ready: a}
  - {look: a}
  - {logs: a, query: container=setup}
host-network-pod-succeeds:
  steps:
  - {create: a, spec: {hostNetwork: true, restartPolicy: Never, initContainers: [{name: setup, sh: "sleep 1"}], containers: [{sh: "sleep 4"}]}}
  - {until: a, has: {phase: Succeeded}}
  - {look: a}
  - {events: a}
two-ephemeral-containers:
  steps:
  - {create: a, spec: {containers: [{}]}}
  - {ready: a}
  - {patch: a, subresource: ephemeralcontainers, with: {spec: {ephemeralContainers: [{name: quick, image: "busybox:1.36", command: [echo, looked]}]}}}
  - {until: a, has: {ephemeralContainerStatuses.quick.state.terminated.exitCode: 0}}
  - {patch: a, subresource: ephemeralcontainers, with: {spec: {ephemeralContainers: [{name: slow, image: "busybox:1.36", command: [sleep, "3600"], targetContainerName: main}]}}}
  - {until: a, has: {ephemeralContainerStatuses.slow.restartCount: 0, ephemeralContainerStatuses.slow.state.waiting.reason: <absent>}}
  - {look: a}
  - {logs: a, query: container=quick}
  - {events: a}
job-with-completions:
  steps:
  - post: /apis/batch/v1/namespaces/$NAMESPACE/jobs
    body: {metadata: {name: j}, spec: {completions: 3, parallelism: 2, template: {spec: {nodeName: $NODE, restartPolicy: OnFailure, containers: [{sh: "sleep 2"}]}}}}
  - {object: /apis/batch/v1/namespaces/$NAMESPACE/jobs/j, has: {status.succeeded: 3, status.conditions.Complete.status: "True", status.failed: <absent>}}
deployment-rolls-to-a-new-template:
  steps:
  - post: /apis/apps/v1/namespaces/$NAMESPACE/deployments
    body:
      metadata: {name: d}
      spec:
        replicas: 2
        selector: {matchLabels: {app: d}}
        template:
          metadata: {labels: {app: d}}
          spec: {nodeSelector: {kubernetes.io/hostname: $NODE}, tolerations: [{operator: Exists}], containers: [{}]}
  - {object: /apis/apps/v1/namespaces/$NAMESPACE/deployments/d, has: {status.availableReplicas: 2}}
  - {edit: /apis/apps/v1/namespaces/$NAMESPACE/deployments/d, with: {spec: {template: {metadata: {labels: {version: "2"}}}}}}
  - {object: /apis/apps/v1/namespaces/$NAMESPACE/deployments/d, has: {status.observedGeneration: 2, status.replicas: 2, status.updatedReplicas: 2, status.availableReplicas: 2}}
restart-rule-matches-only-the-first-exit:
  steps:
  - create: a
    spec:
      restartPolicy: Never
      volumes: [{name: work, emptyDir: {}}]
      containers:
      - sh: "sleep 3; [ -f /work/tried ] && exit 1; touch /work/tried; exit 42"
        volumeMounts: [{name: work, mountPath: /work}]
        restartPolicy: Never
        restartPolicyRules: [{action: Restart, exitCodes: {operator: In, values: [42, 43]}}]
  - {until: a, has: {phase: Failed}}
  - {look: a}
  - {events: a}
one-of-two-is-never-ready:
  steps:
  - create: a
    spec:
      containers:
      - {name: good, readinessProbe: {exec: {command: ["true"]}, periodSeconds: 1}}
      - {name: bad, readinessProbe: {exec: {command: [sh, -c, "echo no database; exit 1"]}, periodSeconds: 1}}
  - {until: a, has: {containerStatuses.good.ready: true, containerStatuses.bad.started: true}}
  - {look: a}
  - {events: a}
short-failure-stays-below-the-threshold:
  steps:
  - create: a
    spec:
      containers:
      - sh: "touch /tmp/ok; sleep 4; rm /tmp/ok; sleep 4; touch /tmp/ok; touch /tmp/back; sleep 3600"
        livenessProbe: {exec: {command: [cat, /tmp/ok]}, periodSeconds: 1, failureThreshold: 10}
        readinessProbe: {exec: {command: [cat, /tmp/back]}, periodSeconds: 1}
  - {ready: a, between: [8, 25]}
  - {look: a}
  - {events: a}
startup-holds-readiness:
  steps:
  - create: a
    spec:
      containers:
      - startupProbe: {exec: {command: [test, -e, /tmp/up]}, periodSeconds: 1, failureThreshold: 60}
        readinessProbe: {exec: {command: ["true"]}, periodSeconds: 1}
  - {until: a, has: {phase: Running}}
  - {look: a}
  - {exec: a, command: [touch, /tmp/up]}
  - {ready: a, between: [0, 12]}
  - {exec: a, command: [rm, /tmp/up]}
  - {look: a}
  - {events: a}
liveness-waits-for-its-initial-delay:
  steps:
  - {create: a, spec: {containers: [{sh: "trap 'exit 143' TERM; sleep 3600 & wait", livenessProbe: {exec: {command: ["false"]}, initialDelaySeconds: 10, periodSeconds: 1, failureThreshold: 1}}]}}
  - {ready: a}
  - {look: a}
  - {until: a, has: {containerStatuses.main.restartCount: 1, conditions.Ready.status: "True"}, between: [9, 30]}
  - {look: a}
  - {events: a}
http-probe-on-a-named-port:
  steps:
  - create: a
    spec:
      containers:
      - sh: "mkdir -p /www; echo ok > /www/healthz; exec httpd -f -p 8080 -h /www"
        ports: [{name: web, containerPort: 8080}]
        readinessProbe: {httpGet: {path: /healthz, port: web}, initialDelaySeconds: 3, periodSeconds: 1}
        livenessProbe: {tcpSocket: {port: web}, initialDelaySeconds: 3, periodSeconds: 2}
  - {ready: a, between: [2, 20]}
  - {look: a}
  - {events: a}
fails-on-sigterm:
  steps:
  - {create: a, spec: {terminationGracePeriodSeconds: 30, containers: [{sh: "trap 'echo interrupted > /dev/termination-log; sleep 2; exit 5' TERM; sleep 3600 & wait"}]}}
  - {ready: a}
  - {delete: a}
  - {gone: a, between: [2, 12]}
  - {look: a}
  - {events: a}
pre-stop-hook-shares-the-grace-period:
  steps:
  - {create: a, spec: {terminationGracePeriodSeconds: 9, containers: [{lifecycle: {preStop: {exec: {command: [sleep, "4"]}}}}]}}
  - {ready: a}
  - {delete: a}
  - {gone: a, between: [8, 17]}
  - {look: a}
  - {events: a}
finalizer-on-a-clean-exit-is-removed:
  steps:
  - {create: a, metadata: {finalizers: [example.com/keep]}, spec: {terminationGracePeriodSeconds: 30, containers: [{sh: "trap 'echo bye; exit 0' TERM; sleep 3600 & wait"}]}}
  - {ready: a}
  - {delete: a}
  - {until: a, has: {phase: Succeeded}, between: [0, 12]}
  - {look: a, ignore: ["*observedGeneration"]}
  - {patch: a, with: {metadata: {finalizers: null}}}
  - {gone: a, between: [0, 8]}
deleted-before-it-is-ready:
  steps:
  - {create: a, spec: {terminationGracePeriodSeconds: 4, containers: [{startupProbe: {exec: {command: [cat, /tmp/never]}, periodSeconds: 1, failureThreshold: 100}}]}}
  - {until: a, has: {phase: Running}}
  - {look: a}
  - {delete: a}
  - {gone: a, between: [3.5, 14]}
  - {look: a}
  - {events: a}
deleted-while-a-config-map-is-missing:
  steps:
  - {create: a, spec: {terminationGracePeriodSeconds: 30, containers: [{envFrom: [{configMapRef: {name: settings}}]}]}}
  - {until: a, has: {containerStatuses.main.state.waiting.reason: CreateContainerConfigError}}
  - {delete: a}
  - {gone: a, between: [0, 12]}
  - {look: a}
  - {events: a}
static-pod-holds-its-share:
  alone: true
  steps:
  - {static: web, spec: {containers: [{resources: {requests: {cpu: 1500m}}}]}}
  - {ready: web}
  - {create: b, spec: {containers: [{resources: {requests: {cpu: 1}}}]}}
  - {until: b, has: {phase: Failed}}
  - {look: b}
  - {metrics: *gauges}
  - {static: web}
  - {gone: web}
static-pod-with-labels-and-a-probe:
  steps:
  - static: web
    metadata: {labels: {tier: control-plane}}
    spec: {hostNetwork: true, containers: [{sh: "echo serving; sleep 3; touch /tmp/up; sleep 3600", readinessProbe: {exec: {command: [cat, /tmp/up]}, periodSeconds: 1}}]}
  - {ready: web}
  - {look: web, ignore: [phases]}
  - {object: /api/v1/namespaces/$NAMESPACE/pods/web-$NODE, has: {metadata.labels.tier: control-plane}}
  - {logs: web}
  - {static: web}
  - {gone: web}
memory-grows-in-place:
  steps:
  - {create: a, spec: {containers: [{resources: {requests: {memory: 32Mi}, limits: {memory: 64Mi}}}]}}
  - {ready: a}
  - {patch: a, subresource: resize, with: {spec: {containers: [{name: main, resources: {requests: {memory: 64Mi}, limits: {memory: 128Mi}}}]}}}
  - {until: a, has: {containerStatuses.main.resources.limits.memory: 128Mi, conditions.PodResizeInProgress.status: <absent>}}
  - {look: a}
  - {events: a}
deferred-until-another-shrinks:
  alone: true
  steps:
  - {create: a, spec: {containers: [{resources: {requests: {cpu: 500m}}}]}}
  - {create: b, spec: {containers: [{resources: {requests: {cpu: 1200m}}}]}}
  - {ready: a}
  - {ready: b}
  - {patch: a, subresource: resize, with: {spec: {containers: [{name: main, resources: {requests: {cpu: 1}}}]}}}
  - {until: a, has: {conditions.PodResizePending.reason: Deferred}}
  - {patch: b, subresource: resize, with: {spec: {containers: [{name: main, resources: {requests: {cpu: 600m}}}]}}}
  - {until: a, has: {containerStatuses.main.resources.requests.cpu: "1", conditions.PodResizeInProgress.status: <absent>}}
  - {look: a}
  - {events: a}
follow-logs-until-deleted:
  steps:
  - {create: a, spec: {terminationGracePeriodSeconds: 30, containers: [{sh: "trap 'echo draining; sleep 4; echo done; exit 0' TERM; echo up; sleep 3600 & wait"}]}}
  - {ready: a}
  - {delete: a}
  - {logs: a, query: follow=true}
  - {gone: a}
logs-of-a-failed-init-container:
  steps:
  - {create: a, spec: {restartPolicy: Never, initContainers: [{name: setup, sh: "echo checking; printf 'no schema'; sleep 2; exit 1"}], containers: [{}]}}
  - {until: a, has: {phase: Failed}}
  - {logs: a, query: container=setup}
  - {logs: a, query: container=setup&tailLines=1}
  - {logs: a, query: container=setup&previous=true}
  - {logs: a, query: container=main}
exec-releases-a-waiting-script:
  steps:
  - {create: a, spec: {restartPolicy: Never, containers: [{sh: 'until [ -s /tmp/code ]; do sleep 1; done; echo "got $(cat /tmp/code)"; exit $(cat /tmp/code)'}]}}
  - {ready: a}
  - {exec: a, command: [cat, /tmp/code]}
  - {exec: a, command: [sh, -c, "echo 12 > /tmp/code"]}
  - {until: a, has: {phase: Failed}, between: [0, 12]}
  - {look: a}
  - {logs: a}
  - {exec: a, command: [echo, late]}
shell-walks-a-secret:
  steps:
  - {post: /api/v1/namespaces/$NAMESPACE/secrets, body: {metadata: {name: keys}, stringData: {user: admin, password: hunter}}}
  - create: a
    spec:
      restartPolicy: Never
      volumes: [{name: keys, secret: {secretName: keys}}]
      containers:
      - sh: 'cd /keys; for f in $(ls); do printf "%s=%s\n" $f `cat $f`; done; if ! grep -q root user; then echo "${ROLE:-guest}"; fi; sleep 3; test -d /keys && exit 0; exit 1'
        volumeMounts: [{name: keys, mountPath: /keys, readOnly: true}]
  - {until: a, has: {phase: Succeeded}}
  - {look: a}
  - {logs: a}
