.jobs: &jobs /apis/batch/v1/namespaces/$NAMESPACE/jobs
.job: &job /apis/batch/v1/namespaces/$NAMESPACE/jobs/j
.maps: &maps /api/v1/namespaces/$NAMESPACE/configmaps
.secrets: &secrets /api/v1/namespaces/$NAMESPACE/secrets
job-suspended-and-resumed:
  steps:
  - post: *jobs
    body:
      metadata: {name: j}
      spec:
        parallelism: 2
        template: {spec: {nodeName: $NODE, restartPolicy: Never, containers: [{sh: "trap 'exit 143' TERM; sleep 3600 & wait"}]}}
  - {object: *job, has: {status.ready: 2}}
  - {edit: *job, with: {spec: {suspend: true}}}
  - {object: *job, has: {status.ready: 0, status.terminating: 0, status.active: <absent>, status.conditions.Suspended.status: "True"}}
  - {edit: *job, with: {spec: {suspend: false}}}
  - {object: *job, has: {status.ready: 2, status.conditions.Suspended.status: "False"}}
job-fails-one-index-by-its-exit-code:
  steps:
  - post: *jobs
    body:
      metadata: {name: j}
      spec:
        completionMode: Indexed
        completions: 4
        parallelism: 4
        backoffLimitPerIndex: 3
        podFailurePolicy: {rules: [{action: FailIndex, onExitCodes: {operator: In, values: [42]}}]}
        template: {spec: {nodeName: $NODE, restartPolicy: Never, containers: [{sh: 'if [ $((JOB_COMPLETION_INDEX % 2)) -eq 1 ]; then exit $((6 * 7)); fi'}]}}
  - {object: *job, has: {status.completedIndexes: "0,2", status.failedIndexes: "1,3", status.failed: 2}}
job-index-comes-through-a-file-and-the-hostname:
  steps:
  - post: *jobs
    body:
      metadata: {name: j}
      spec:
        completionMode: Indexed
        completions: 3
        parallelism: 3
        backoffLimitPerIndex: 0
        template:
          spec:
            nodeName: $NODE
            restartPolicy: Never
            subdomain: workers
            volumes: [{name: input, downwardAPI: {items: [{path: index, fieldRef: {fieldPath: "metadata.annotations['batch.kubernetes.io/job-completion-index']"}}]}}]
            containers: [{sh: 'i=`cat /input/index`; test "`hostname`" = "j-$i" -a "$i" -lt 2', volumeMounts: [{name: input, mountPath: /input}]}]
  - {object: *job, has: {status.completedIndexes: "0,1", status.failedIndexes: "2"}}
job-init-container-exit-code-fails-the-job:
  steps:
  - post: *jobs
    body:
      metadata: {name: j}
      spec:
        podFailurePolicy: {rules: [{action: FailJob, onExitCodes: {containerName: check, operator: NotIn, values: [1]}}]}
        template: {spec: {nodeName: $NODE, restartPolicy: Never, initContainers: [{name: check, sh: 'set -u; echo "$BUCKET"'}], containers: [{}]}}
  - {object: *job, has: {status.failed: 1, status.conditions.Failed.reason: PodFailurePolicy}}
env-from-with-prefixes-and-overrides:
  steps:
  - {post: *maps, body: {metadata: {name: one}, data: {LEVEL: low, MODE: fast, log.format: json}}}
  - {post: *maps, body: {metadata: {name: two}, data: {LEVEL: high}}}
  - {post: *secrets, body: {metadata: {name: db}, stringData: {USER: app, WORD: "a b$c"}}}
  - create: a
    spec:
      containers:
      - envFrom: [{configMapRef: {name: one}}, {configMapRef: {name: two}}, {prefix: DB_, secretRef: {name: db}}]
        env: [{name: MODE, value: "$(MODE)-er"}, {name: EMPTY}, {name: URL, value: "db://$(DB_USER)@host"}]
  - {ready: a}
  - {exec: a, command: [sh, -c, 'echo "$LEVEL $MODE $DB_WORD $URL [${EMPTY-unset}] [${EMPTY:-blank}]"']}
  - {exec: a, command: [sh, -c, "env | grep -c '^DB_'"]}
  - {exec: a, command: [sh, -c, 'echo $PWD']}
  - {exec: a, command: [echo, "$(LEVEL)", "$LEVEL"]}
arguments-without-a-shell:
  steps:
  - create: a
    spec:
      restartPolicy: Never
      containers:
      - {name: echo, command: [/bin/echo], args: ["$(WORD)", "$$(WORD)", "$(NONE)", "$WORD", "a  b", "*"], env: [{name: WORD, value: hello}]}
      - {name: script, command: [/bin/sh, -c], args: ['echo "$0 $# $1"; for x in "$@"; do echo "<$x>"; done', job, one, two words]}
      - {name: sleep, command: [sleep], args: [soon]}
  - {until: a, has: {phase: Failed}}
  - {logs: a, query: container=echo}
  - {logs: a, query: container=script}
  - {logs: a, query: container=sleep}
  - {look: a}
config-map-items:
  steps:
  - {post: *maps, body: {metadata: {name: c}, data: {game.properties: "lives=3\nenemies=aliens\n", ui: dark, run: "true"}, binaryData: {blob: aGk=}}}
  - create: a
    spec:
      volumes:
      - {name: all, configMap: {name: c}}
      - {name: some, configMap: {name: c, items: [{key: ui, path: themes/current}, {key: run, path: run, mode: 493}]}}
      containers: [{volumeMounts: [{name: all, mountPath: /etc/config}, {name: some, mountPath: /opt/app/}]}]
  - {ready: a}
  - {exec: a, command: [ls, /etc/config/]}
  - {exec: a, command: [ls, /opt/app, /opt/app/themes/]}
  - {exec: a, command: [grep, lives, /etc/config/game.properties]}
  - {exec: a, command: [sh, -c, 'for f in /etc/config/*; do echo "$f: `cat $f`"; done']}
  - {exec: a, command: [sh, -c, "rm /etc/config/ui 2>&1"]}
mounted-secret-follows-an-edit:
  steps:
  - {post: *secrets, body: {metadata: {name: s}, stringData: {word: old, spare: x}}}
  - create: a
    spec:
      volumes: [{name: s, secret: {secretName: s}}]
      containers:
      - env: [{name: WORD, valueFrom: {secretKeyRef: {name: s, key: word}}}]
        volumeMounts: [{name: s, mountPath: /secret}, {name: s, mountPath: /etc/word, subPath: word}]
  - {ready: a}
  - {exec: a, command: [cat, /secret/word, /etc/word]}
  - {edit: /api/v1/namespaces/$NAMESPACE/secrets/s, with: {data: {word: bmV3, spare: null}}}
  - {sleep: 2}
  - {patch: a, with: {metadata: {annotations: {touched: "1"}}}}
  - {sleep: 6}
  - {exec: a, command: [sh, -c, "cat /secret/word /etc/word; echo $WORD; ls /secret"]}
pod-waits-for-its-own-label:
  steps:
  - create: a
    metadata: {labels: {stage: hold}}
    spec:
      restartPolicy: Never
      volumes: [{name: info, downwardAPI: {items: [{path: labels, fieldRef: {fieldPath: metadata.labels}}]}}]
      containers: [{sh: "until grep -q 'stage=\"go\"' /info/labels; do sleep 1; done; cat /info/labels", volumeMounts: [{name: info, mountPath: /info}]}]
  - {ready: a}
  - {patch: a, with: {metadata: {labels: {stage: go, by: test}}}}
  - {until: a, has: {phase: Succeeded}}
  - {logs: a}
sub-path-from-a-variable:
  steps:
  - create: a
    spec:
      volumes: [{name: work, emptyDir: {medium: Memory}}]
      initContainers:
      - name: write
        env: [{name: POD, valueFrom: {fieldRef: {fieldPath: metadata.name}}}]
        workingDir: /logs
        sh: "mkdir -p day/1 && echo hello > day/1/out && echo again >> ./day/1/out"
        volumeMounts: [{name: work, mountPath: /logs, subPathExpr: "pods/$(POD)"}]
      containers: [{workingDir: /work/pods, volumeMounts: [{name: work, mountPath: /work}]}]
  - {ready: a}
  - {exec: a, command: [cat, a/day/1/out]}
  - {exec: a, command: [sh, -c, "cd a/day && ls && cd .. && echo $PWD; cd nowhere 2>/dev/null || echo $?"]}
  - {look: a}
read-only-root-and-an-ordinary-user:
  steps:
  - create: a
    spec:
      volumes: [{name: scratch, emptyDir: {}}]
      containers: [{securityContext: {readOnlyRootFilesystem: true}, volumeMounts: [{name: scratch, mountPath: /scratch}]}]
  - create: b
    spec:
      securityContext: {runAsUser: 1000, runAsGroup: 3000, fsGroup: 2000, runAsNonRoot: true}
      volumes: [{name: scratch, emptyDir: {}}]
      containers: [{volumeMounts: [{name: scratch, mountPath: /scratch}]}]
  - {ready: a}
  - {ready: b}
  - {exec: a, command: [sh, -c, "touch /tmp/x 2>&1"]}
  - {exec: a, command: [touch, /scratch/x]}
  - {exec: b, command: [sh, -c, "touch /etc/x 2>&1"]}
  - {exec: b, command: [sh, -c, "mkdir /data 2>&1"]}
  - {exec: b, command: [touch, /scratch/x]}
  - {exec: b, command: [sh, -c, "echo $HOME"]}
  - {look: b}
hostname-and-subdomain:
  steps:
  - {create: a, spec: {hostname: web-1, subdomain: web, hostAliases: [{ip: 127.0.0.1, hostnames: [foo.local, bar.local]}], containers: [{}]}}
  - {create: b, spec: {hostname: w, subdomain: s, setHostnameAsFQDN: true, containers: [{}]}}
  - {ready: a}
  - {ready: b}
  - {exec: a, command: [hostname]}
  - {exec: a, command: [cat, /etc/hostname]}
  - {exec: a, command: [grep, foo.local, /etc/hosts]}
  - {exec: a, command: [grep, -c, web-1, /etc/hosts]}
  - {exec: b, command: [sh, -c, "hostname | grep -c '^w.s.$NAMESPACE.svc'"]}
service-account-files:
  steps:
  - {create: a, spec: {automountServiceAccountToken: true, containers: [{}]}}
  - {ready: a}
  - {exec: a, command: [ls, /var/run/secrets/kubernetes.io/serviceaccount]}
  - {exec: a, command: [cat, /var/run/secrets/kubernetes.io/serviceaccount/namespace]}
  - {exec: a, command: [test, -s, /var/run/secrets/kubernetes.io/serviceaccount/token]}
  - {look: a}
results-in-termination-messages:
  steps:
  - create: a
    spec:
      restartPolicy: Never
      initContainers: [{name: plan, sh: "printf '{\"rows\": %d, \"name\": \"%s\"}' 12 out > /dev/termination-log"}]
      containers:
      - {name: both, terminationMessagePolicy: FallbackToLogsOnError, sh: "echo noise; echo cause >> /dev/termination-log; sleep 6; exit 3"}
      - {name: fine, terminationMessagePolicy: FallbackToLogsOnError, sh: "echo noise; sleep 6"}
      - {name: long, terminationMessagePolicy: FallbackToLogsOnError, sh: "seq 1 100; sleep 6; exit 1"}
  - {until: a, has: {phase: Failed}}
  - {look: a}
script-written-as-one-word:
  steps:
  - {create: a, spec: {restartPolicy: Never, containers: [{command: ["sleep 5; echo done"]}]}}
  - {until: a, has: {phase: Failed}}
  - {look: a}
  - {events: a}
trap-cleans-up-on-exit:
  steps:
  - create: a
    spec:
      restartPolicy: Never
      containers:
      - sh: |
          set -e
          trap 'echo "cleanup after $?"' EXIT
          echo start
          false || echo recovered
          cat /missing 2>&1
          echo unreachable
  - {until: a, has: {phase: Failed}}
  - {logs: a}
  - {look: a}
worker-drains-on-sigterm:
  steps:
  - create: a
    metadata: {finalizers: [example.com/keep]}
    spec:
      terminationGracePeriodSeconds: 20
      containers:
      - sh: |
          running=true
          trap 'echo draining; running=false' TERM INT
          echo up
          while $running; do sleep 1; done
          echo drained > /dev/termination-log
          exit 7
        lifecycle: {preStop: {sleep: {seconds: 2}}}
  - {ready: a}
  - {delete: a}
  - {until: a, has: {phase: Failed}, between: [2, 15]}
  - {look: a}
retry-loop-counts-its-attempts:
  steps:
  - create: a
    spec:
      restartPolicy: Never
      containers:
      - command: [sh, -c]
        args:
        - |
          n=0
          until [ "$n" -ge 3 ]; do
            n=$((n+1))
            [ -e /tmp/ready ] && break
            printf 'attempt %02d of %s\n' "$n" "${MAX:-3}"   # progress
            sleep 0.5
          done
          for i in $(seq 10 -3 1); do
            if [ $i -eq 7 ]; then continue; elif [ $i -lt 2 ]; then echo -n last; else echo -e "n\t$i"; fi
          done
          echo
          exit $((n * 100))
  - {until: a, has: {phase: Failed}}
  - {logs: a}
  - {look: a}
background-workers-are-awaited:
  steps:
  - create: a
    spec:
      restartPolicy: Never
      containers:
      - sh: |
          sh -c 'sleep 1; exit 3' & first=$!
          sleep 100 & second=$!
          wait $first; echo "first $?"
          kill -0 $second && echo alive
          kill $second; wait $second 2>/dev/null; echo "second $?"
          for i in 1 2; do sleep $i && echo "part $i" & done
          wait
          kill -9 $$$$
          echo "process $$$$ survives"
  - {until: a, has: {phase: Succeeded}}
  - {logs: a}
traced-script:
  steps:
  - create: a
    spec:
      restartPolicy: Never
      containers: [{sh: 'exec 2>&1; set -eux -o pipefail; NAME="big job"; echo "run $NAME"; mkdir -p /tmp/out; [ -d /tmp/out ]; false; echo no'}]
  - {until: a, has: {phase: Failed}}
  - {logs: a}
script-writes-a-config-file:
  steps:
  - create: a
    spec:
      volumes: [{name: conf, emptyDir: {}}]
      initContainers:
      - name: render
        env: [{name: PORT, value: "8080"}]
        volumeMounts: [{name: conf, mountPath: /conf}]
        sh: |
          cat > /conf/app.ini <<END
          # generated
          port=$PORT
          admin=$((PORT + 1))
          Host=${HOSTNAME}
          END
      containers: [{volumeMounts: [{name: conf, mountPath: /etc/app, readOnly: true}]}]
  - {ready: a}
  - {exec: a, command: [cat, /etc/app/app.ini]}
  - {exec: a, command: [grep, -v, "^#", /etc/app/app.ini]}
  - {exec: a, command: [grep, -in, host, /etc/app/app.ini]}
  - {exec: a, command: [grep, -E, "^(port|admin)=[0-9]+$", /etc/app/app.ini]}
  - {exec: a, command: [grep, absent, /etc/app/app.ini]}
  - {exec: a, command: [grep, port, /etc/app/absent]}
log-query-options:
  steps:
  - {create: a, spec: {containers: [{sh: "for i in 1 2 3 4 5; do echo line $i; done; echo; printf partial; sleep 3600"}]}}
  - {create: b, spec: {restartPolicy: Never, containers: [{sh: "for i in 1 2 3; do echo line $i; done; printf partial"}]}}
  - {ready: a}
  - {until: b, has: {phase: Succeeded}}
  - {logs: a}
  - {logs: a, query: tailLines=3&limitBytes=9}
  - {logs: a, query: tailLines=2&timestamps=true}
  - {logs: a, query: "sinceTime=2999-01-01T00:00:00Z"}
  - {logs: a, query: previous=true}
  - {logs: b, query: tailLines=2}
  - {logs: b, query: timestamps=true}
  - {logs: b, query: follow=true&limitBytes=10}
logs-while-an-init-container-retries:
  steps:
  - {create: a, spec: {initContainers: [{name: migrate, sh: "echo no database; sleep 1; exit 1"}, {name: seed, sh: "true"}], containers: [{}]}}
  - {until: a, has: {initContainerStatuses.migrate.restartCount: 1, initContainerStatuses.migrate.state.terminated.exitCode: 1}}
  - {logs: a, query: container=migrate}
  - {logs: a, query: container=seed}
  - {logs: a, query: container=main}
  - {logs: a, query: container=main&previous=true}
  - {exec: a, command: ["true"]}
sidecar-streams-a-log-file:
  steps:
  - create: a
    spec:
      restartPolicy: Never
      volumes: [{name: logs, emptyDir: {}}]
      initContainers: [{name: shipper, restartPolicy: Always, sh: "tail -n+1 -F /logs/app.log 2>/dev/null", volumeMounts: [{name: logs, mountPath: /logs}]}]
      containers: [{sh: 'i=0; while [ $i -lt 3 ]; do echo "$i: entry" >> /logs/app.log; i=$((i+1)); sleep 1; done; sleep 2', volumeMounts: [{name: logs, mountPath: /logs}]}]
  - {until: a, has: {phase: Succeeded}}
  - {logs: a, query: container=shipper}
  - {look: a}
hooks-write-to-the-main-log:
  steps:
  - create: a
    spec:
      terminationGracePeriodSeconds: 12
      containers:
      - lifecycle:
          postStart: {exec: {command: [sh, -c, "echo unseen; echo started > /proc/1/fd/1"]}}
          preStop: {exec: {command: [sh, -c, "echo stopping > /proc/1/fd/1; touch /tmp/draining"]}}
  - {ready: a}
  - {logs: a}
  - {delete: a}
  - {sleep: 3}
  - {logs: a}
  - {exec: a, command: [ls, /tmp/draining]}
exec-signals-the-main-process:
  steps:
  - {create: a, spec: {containers: [{sh: "trap 'echo reloaded' HUP; trap 'echo bye; exit 0' TERM; echo up; while true; do sleep 1 & wait $!; done"}]}}
  - {ready: a}
  - {exec: a, command: [kill, -HUP, "1"]}
  - {exec: a, command: [kill, "-9", "1"]}
  - {sleep: 1}
  - {logs: a}
  - {exec: a, command: [sh, -c, "kill 1"], ignore: [exit]}
  - {until: a, has: {containerStatuses.main.restartCount: 1, conditions.Ready.status: "True"}}
  - {logs: a, query: previous=true}
  - {look: a}
exec-exit-codes:
  steps:
  - {create: a, spec: {containers: [{}]}}
  - {ready: a}
  - {exec: a, command: [sh, -c, "exit 256"]}
  - {exec: a, command: [sh, -c, "kill -TERM $$"]}
  - {exec: a, command: [sh, -c, "[ one -eq 1 ]"]}
  - {exec: a, command: [sh, -c, ': ${TOKEN:?is required}']}
  - {exec: a, command: [sh, -c, "echo x > /absent/file"]}
  - {exec: a, command: [sh, -c, "mkdir /tmp/d && mkdir /tmp/d"]}
  - {exec: a, command: [rm, /tmp/d]}
  - {exec: a, command: [rm, -rf, /tmp/d, /tmp/absent]}
  - {exec: a, command: [ls, /tmp/d]}
  - {exec: a, command: [env, A=1, sh, -c, "echo $A"]}
  - {exec: a, command: [cat]}
restart-keeps-volumes-but-not-the-root:
  steps:
  - create: a
    spec:
      volumes: [{name: data, emptyDir: {}}]
      containers:
      - sh: "echo run >> /data/runs; echo run >> /tmp/runs; echo run >> /dev/shm/runs; sleep 3600"
        volumeMounts: [{name: data, mountPath: /data}]
        env: [{name: FLAG, value: /tmp/sick}]
        livenessProbe: {exec: {command: [sh, -c, '! test -f "$FLAG"']}, periodSeconds: 1, failureThreshold: 2}
  - {ready: a}
  - {exec: a, command: [touch, /tmp/sick]}
  - {until: a, has: {containerStatuses.main.restartCount: 1, conditions.Ready.status: "True"}}
  - {exec: a, command: [grep, -c, run, /data/runs, /tmp/runs, /dev/shm/runs]}
  - {look: a}
  - {events: a}
debug-container-reads-a-volume:
  steps:
  - create: a
    spec:
      volumes: [{name: data, emptyDir: {}}]
      containers: [{sh: "echo state > /data/file; touch /tmp/private; sleep 3600", volumeMounts: [{name: data, mountPath: /data}]}]
  - {ready: a}
  - patch: a
    subresource: ephemeralcontainers
    with:
      spec:
        ephemeralContainers:
        - name: debug
          image: busybox:1.36
          targetContainerName: main
          command: [sh, -c, "cat /mnt/file; hostname; echo $WHO; test -e /tmp/private || echo apart"]
          env: [{name: WHO, value: me}]
          volumeMounts: [{name: data, mountPath: /mnt}]
  - {until: a, has: {ephemeralContainerStatuses.debug.state.terminated.exitCode: 0}}
  - {logs: a, query: container=debug}
  - {look: a}
  - {events: a}
resize-of-limits-leaves-the-environment:
  steps:
  - create: a
    spec:
      volumes: [{name: info, downwardAPI: {items: [{path: cpu, resourceFieldRef: {containerName: main, resource: limits.cpu, divisor: 1m}}]}}]
      containers:
      - resources: {requests: {cpu: 50m, memory: 32Mi}, limits: {cpu: 200m, memory: 64Mi}}
        env: [{name: CPU, valueFrom: {resourceFieldRef: {resource: limits.cpu, divisor: 1m}}}]
        volumeMounts: [{name: info, mountPath: /info}]
  - {ready: a}
  - {patch: a, subresource: resize, with: {spec: {containers: [{name: main, resources: {limits: {cpu: 300m, memory: 96Mi}}}]}}}
  - {until: a, has: {containerStatuses.main.resources.limits.cpu: 300m, conditions.PodResizeInProgress.status: <absent>}}
  - {look: a}
  - {exec: a, command: [sh, -c, "echo $CPU; cat /info/cpu"]}
  - {events: a}
shared-process-namespace-stops-at-once:
  steps:
  - {create: a, metadata: {finalizers: [example.com/keep]}, spec: {shareProcessNamespace: true, terminationGracePeriodSeconds: 20, containers: [{}]}}
  - {ready: a}
  - {delete: a}
  - {until: a, has: {phase: Failed}, between: [0, 12]}
  - {look: a}
start-error-under-always:
  steps:
  - {create: a, spec: {containers: [{command: ["/bin/sh -c", "sleep 3600"]}]}}
  - {until: a, has: {containerStatuses.main.state.waiting.reason: RunContainerError}}
  - {until: a, has: {containerStatuses.main.restartCount: 1, containerStatuses.main.lastState.terminated.exitCode: 128}}
  - {events: a}
  - {logs: a}
