.jobs: &jobs /apis/batch/v1/namespaces/$NAMESPACE/jobs
.job: &job /apis/batch/v1/namespaces/$NAMESPACE/jobs/j
.maps: &maps /api/v1/namespaces/$NAMESPACE/configmaps
.secrets: &secrets /api/v1/namespaces/$NAMESPACE/secrets
.work: &work [{name: work, mountPath: /work}]
.empty: &empty [{name: work, emptyDir: {}}]
.kept: &kept {finalizers: [example.com/keep]}
dependent-variables-are-printed:
  steps:
  - create: a
    spec:
      containers:
      - command: [sh, -c]
        args: ["while true; do echo -en '\\n'; printf EARLY=$EARLY'\\n'; printf ADDRESS=$ADDRESS'\\n'; printf KEPT=$KEPT'\\n'; sleep 300; done;"]
        env:
        - {name: PORT, value: "8443"}
        - {name: EARLY, value: "$(SCHEME)://shop:$(PORT)"}
        - {name: SCHEME, value: https}
        - {name: ADDRESS, value: "$(SCHEME)://shop:$(PORT)"}
        - {name: KEPT, value: "$$(SCHEME)://shop:$(PORT)"}
  - {ready: a}
  - {look: a}
  - {logs: a}
pod-prints-its-labels-and-limits:
  steps:
  - create: a
    metadata: {labels: {rack: r-7, zone: north}, annotations: {build: 'two "b"'}}
    spec:
      volumes:
      - name: info
        downwardAPI:
          items:
          - {path: labels, fieldRef: {fieldPath: metadata.labels}}
          - {path: annotations, fieldRef: {fieldPath: metadata.annotations}}
          - {path: cpu, resourceFieldRef: {containerName: main, resource: limits.cpu, divisor: 1m}}
          - {path: memory, resourceFieldRef: {containerName: main, resource: limits.memory}}
      containers:
      - sh: 'for f in labels cpu memory absent; do if [[ -e /etc/podinfo/$f ]]; then echo -en "\n$f\n"; cat /etc/podinfo/$f; fi; done; echo; sleep 3600'
        resources: {requests: {cpu: 20m}, limits: {cpu: 250m, memory: 64Mi}}
        volumeMounts: [{name: info, mountPath: /etc/podinfo}]
  - {ready: a}
  - {look: a}
  - {logs: a}
  - {exec: a, command: [grep, ^build, /etc/podinfo/annotations]}
  - {exec: a, command: [grep, -c, kubernetes.io/config, /etc/podinfo/annotations]}
secret-with-a-hidden-file:
  steps:
  - {post: *secrets, body: {metadata: {name: login}, stringData: {.token: "abc\n", username: shop, password: 'S!B\*d$z'}}}
  - create: a
    spec:
      volumes: [{name: login, secret: {secretName: login, defaultMode: 256}}]
      containers:
      - env: [{name: PASSWORD, valueFrom: {secretKeyRef: {name: login, key: password}}}]
        volumeMounts: [{name: login, mountPath: /etc/login, readOnly: true}]
  - {ready: a}
  - {exec: a, command: [ls, /etc/login]}
  - {exec: a, command: [cat, /etc/login/.token]}
  - {exec: a, command: [sh, -c, 'echo "$( cat /etc/login/username ):$PASSWORD"']}
  - {exec: a, command: [sh, -c, '[ "$PASSWORD" = "$(cat /etc/login/password)" ]']}
  - {exec: a, command: [test, -x, /etc/login/username]}
  - {exec: a, command: [sh, -c, "exec 2>&1; echo new > /etc/login/username"]}
restart-reads-the-edited-config-map:
  steps:
  - {post: *maps, body: {metadata: {name: settings}, data: {colour: red}}}
  - create: a
    spec:
      containers:
      - sh: 'echo "colour is $COLOUR"; until [ -f /tmp/reload ]; do sleep 1; done; sleep 1'
        env: [{name: COLOUR, valueFrom: {configMapKeyRef: {name: settings, key: colour}}}]
  - {ready: a}
  - {edit: /api/v1/namespaces/$NAMESPACE/configmaps/settings, with: {data: {colour: blue}}}
  - {look: a}
  - {exec: a, command: [sh, -c, "echo $COLOUR; touch /tmp/reload"]}
  - {until: a, has: {containerStatuses.main.restartCount: 1, conditions.Ready.status: "True"}}
  - {look: a}
  - {logs: a}
  - {logs: a, query: previous=true}
optional-config-map-arrives-later:
  steps:
  - create: a
    spec:
      volumes: [{name: flags, configMap: {name: flags, optional: true}}]
      containers:
      - readinessProbe: {exec: {command: [grep, -qx, "on", /flags/serve]}, periodSeconds: 1}
        volumeMounts: [{name: flags, mountPath: /flags}]
  - {until: a, has: {phase: Running}}
  - {look: a}
  - {post: *maps, body: {metadata: {name: flags}, data: {serve: "on\n"}}}
  - {exec: a, command: [test, -d, /flags]}
  - {patch: a, with: {metadata: {annotations: {poke: "1"}}}}
  - {ready: a}
  - {look: a}
  - {events: a}
one-container-writes-a-page-for-another:
  steps:
  - create: a
    spec:
      restartPolicy: Never
      volumes: *empty
      containers:
      - name: web
        readinessProbe: {exec: {command: [test, -s, /usr/share/html/index.html]}, periodSeconds: 1}
        volumeMounts: [{name: work, mountPath: /usr/share/html}]
      - {name: writer, sh: "sleep 3; echo '<h1>Hello</h1>' from $HOSTNAME > /work/index.html", volumeMounts: *work}
  - {until: a, has: {containerStatuses.web.ready: true, containerStatuses.writer.state.terminated.exitCode: 0}}
  - {look: a}
  - {exec: a, command: [cat, /usr/share/html/index.html]}
  - {exec: a, command: [ls, /usr/share]}
  - {logs: a, query: container=writer}
two-streams-from-one-writer:
  steps:
  - create: a
    spec:
      volumes: *empty
      initContainers: [{name: setup, sh: "touch /work/1.log /work/2.log", volumeMounts: *work}]
      containers:
      - name: count
        sh: 'i=0; while [ $i -lt 3 ]; do echo "$i: one" >> /work/1.log; echo "INFO $i" >> /work/2.log; i=$((i+1)); sleep 1; done; sleep 2; touch /tmp/done; sleep 3600'
        readinessProbe: {exec: {command: [ls, /tmp/done]}, periodSeconds: 1}
        volumeMounts: *work
      - {name: one, command: [/bin/sh, -c], args: ["tail -n+1 -F /work/1.log"], volumeMounts: *work}
      - {name: two, command: [tail, -f, /work/2.log], volumeMounts: *work}
  - {ready: a}
  - {look: a}
  - {logs: a, query: container=one}
  - {logs: a, query: container=two&tailLines=2}
  - {exec: a, command: [tail, -n, "1", /work/1.log]}
init-container-waits-for-a-file:
  steps:
  - create: a
    spec:
      volumes: *empty
      initContainers:
      - {name: side, restartPolicy: Always, sh: "sleep 4; echo 5432 > /work/port; sleep 3600", volumeMounts: *work}
      - {name: wait, sh: 'echo waiting; while [ ! -s /work/port ]; do sleep 1; done; echo "found $(cat /work/port)"', volumeMounts: *work}
      containers: [{sh: "echo The app is running! && sleep 3600"}]
  - {ready: a, between: [4, 30]}
  - {look: a}
  - {logs: a, query: container=wait}
  - {logs: a}
hooks-leave-messages:
  steps:
  - create: a
    metadata: *kept
    spec:
      terminationGracePeriodSeconds: 20
      containers:
      - sh: "trap 'cat /tmp/message > /dev/termination-log; exit 0' TERM; while :; do sleep 1; done"
        env: [{name: WHO, value: handler}]
        lifecycle:
          postStart: {exec: {command: [/bin/sh, -c, "echo Hello from the postStart $WHO > /tmp/message"]}}
          preStop: {exec: {command: [/bin/sh, -c, "echo Goodbye from the preStop $WHO >> /tmp/message; sleep 2"]}}
  - {ready: a}
  - {exec: a, command: [cat, /tmp/message]}
  - {delete: a}
  - {until: a, has: {phase: Succeeded}, between: [2, 16]}
  - {look: a}
pre-stop-hook-waits-for-the-drain:
  steps:
  - create: a
    metadata: *kept
    spec:
      terminationGracePeriodSeconds: 25
      containers:
      - sh: "trap 'exit 0' TERM; touch /tmp/busy; until [ -e /tmp/drain ]; do sleep 1; done; sleep 3; rm /tmp/busy; sleep 3600 & wait"
        lifecycle: {preStop: {exec: {command: [sh, -c, "touch /tmp/drain; while [ -e /tmp/busy ]; do sleep 1; done"]}}}
  - {ready: a}
  - {delete: a}
  - {until: a, has: {phase: Succeeded}, between: [3, 20]}
  - {look: a}
  - {events: a}
trap-waits-for-the-foreground-command:
  steps:
  - {create: a, metadata: *kept, spec: {terminationGracePeriodSeconds: 5, containers: [{sh: "trap 'echo caught > /dev/termination-log; exit 0' TERM; sleep 3600; echo after"}]}}
  - {create: b, metadata: *kept, spec: {terminationGracePeriodSeconds: 5, containers: [{sh: "trap 'exit 0' TERM; exec sleep 3600"}]}}
  - {ready: a}
  - {ready: b}
  - {delete: b}
  - {delete: a}
  - {until: a, has: {phase: Failed}, between: [4.5, 18]}
  - {until: b, has: {phase: Failed}}
  - {look: a}
  - {look: b}
wrapper-forwards-sigterm:
  steps:
  - create: a
    metadata: *kept
    spec:
      terminationGracePeriodSeconds: 25
      containers:
      - sh: |
          sleep 3600 &
          child=$!
          trap 'kill -TERM "$child"' SIGTERM SIGINT
          touch /tmp/up
          wait "$child"
          code=$?
          echo "child ended with $code" > /dev/termination-log
          exit $code
        readinessProbe: {exec: {command: [cat, /tmp/up]}, periodSeconds: 1}
  - {ready: a}
  - {delete: a}
  - {until: a, has: {phase: Failed}, between: [0, 15]}
  - {look: a}
heartbeat-file-grows-stale:
  steps:
  - create: a
    spec:
      restartPolicy: Never
      containers:
      - sh: "for i in 1 2 3 4 5; do date +%s > /tmp/beat; sleep 1; done; echo stuck; sleep 3600"
        terminationMessagePolicy: FallbackToLogsOnError
        livenessProbe:
          exec: {command: [sh, -c, '[ $(( $(date +%s) - $(cat /tmp/beat) )) -lt 4 ]']}
          initialDelaySeconds: 2
          periodSeconds: 1
          timeoutSeconds: 5
          failureThreshold: 2
  - {until: a, has: {phase: Failed}, between: [8, 30]}
  - {look: a}
  - {events: a}
readiness-follows-the-content-of-a-file:
  steps:
  - create: a
    spec:
      containers:
      - sh: "echo UP > /tmp/state; sleep 3600"
        env: [{name: WANTED, value: UP}]
        readinessProbe: {exec: {command: [sh, -c, 'test "$(cat /tmp/state)" = "$WANTED"']}, periodSeconds: 1, failureThreshold: 2, timeoutSeconds: 5}
  - {ready: a}
  - {exec: a, command: [sh, -c, "echo DOWN > /tmp/state"]}
  - {until: a, has: {conditions.Ready.status: "False"}, between: [0, 15]}
  - {look: a}
  - {exec: a, command: [sh, -c, "printf UP > /tmp/state"]}
  - {ready: a, between: [0, 15]}
  - {look: a}
  - {events: a}
probe-command-names-a-variable:
  steps:
  - create: a
    spec:
      containers:
      - name: expanded
        sh: &marks "touch $MARK; sleep 3600"
        env: [{name: MARK, value: /tmp/ready}]
        readinessProbe: {exec: {command: [cat, $(MARK)]}, periodSeconds: 1}
      - name: literal
        sh: *marks
        env: [{name: MARK, value: /tmp/ready}]
        readinessProbe: {exec: {command: [cat, $MARK]}, periodSeconds: 1}
  - {until: a, has: {containerStatuses.expanded.ready: true, containerStatuses.literal.started: true}}
  - {look: a}
missing-setting-is-the-termination-message:
  steps:
  - create: a
    spec:
      restartPolicy: Never
      containers:
      - {name: guard, terminationMessagePolicy: FallbackToLogsOnError, sh: 'sleep 4; if [ -z "$DB_URL" ]; then echo "DB_URL is not set" >&2; exit 78; fi'}
      - {name: file, terminationMessagePolicy: FallbackToLogsOnError, sh: "sleep 4; cat /etc/app/config.yaml"}
      - {name: folder, terminationMessagePolicy: FallbackToLogsOnError, sh: "sleep 4; cd /srv/app || exit 1"}
      - {name: listing, terminationMessagePolicy: FallbackToLogsOnError, sh: "sleep 4; ls /data"}
  - {until: a, has: {phase: Failed}}
  - {look: a}
termination-message-of-the-last-attempt:
  steps:
  - create: a
    spec:
      restartPolicy: OnFailure
      volumes: *empty
      containers:
      - sh: 'n=$(cat /work/n 2>/dev/null || echo 0); n=$((n + 1)); echo $n > /work/n; echo "attempt $n" >> /dev/termination-log; sleep 4; test $n -ge 2'
        volumeMounts: *work
  - {until: a, has: {phase: Succeeded}}
  - {look: a}
  - {events: a}
script-flags-stop-at-the-first-error:
  steps:
  - create: a
    spec:
      restartPolicy: Never
      containers:
      - {name: strict, command: [sh, -ec, "sleep 4; echo one; grep -q x /dev/null; echo two"]}
      - {name: lax, command: [sh, -c, "sleep 4; echo one; grep -q x /dev/null; echo two $?"]}
      - {name: pipe, command: [ash, -e, -c, "sleep 4; false | cat; ! true; [ -f /absent ] && echo there; echo survived"]}
      - {name: traced, command: [sh, -xc, "sleep 4; export MODE=fast; test $MODE = slow || exit 9"]}
  - {until: a, has: {phase: Failed}}
  - {look: a}
  - {logs: a, query: container=strict}
  - {logs: a, query: container=lax}
  - {logs: a, query: container=pipe}
  - {logs: a, query: container=traced}
exec-explores-the-container:
  steps:
  - {create: a, spec: {volumes: *empty, containers: [{workingDir: /work/app, volumeMounts: *work, env: [{name: DEMO_GREETING, value: Hello there}]}]}}
  - {ready: a}
  - {exec: a, command: [mkdir, -p, conf/extra, data]}
  - {exec: a, command: [sh, -c, 'printf "%s\n" a=1 b=2 "# note" > conf/main.ini; touch .lock conf/extra/x.ini']}
  - {exec: a, command: [ls, -a]}
  - {exec: a, command: [ls, "-1", /work/app/conf]}
  - {exec: a, command: [grep, -r, b=, conf]}
  - {exec: a, command: [sh, -c, "cat conf/main.ini | grep -v '#' | grep -c ="]}
  - {exec: a, command: [sh, -c, "env | grep ^DEMO_"]}
  - {exec: a, command: [cat, conf]}
  - {exec: a, command: [sh, -c, "rm -r conf/*; ls conf; ls"]}
logs-of-a-finished-countdown:
  steps:
  - {create: a, spec: {restartPolicy: Never, containers: [{command: [bin/sh, -c, "for i in 9 8 7 6 5 4 3 2 1 ; do echo $i ; done; printf '%-8s|%5s\\n' name count total 9"]}]}}
  - {until: a, has: {phase: Succeeded}}
  - {logs: a}
  - {logs: a, query: tailLines=100}
  - {logs: a, query: follow=true&tailLines=3}
  - {logs: a, query: sinceSeconds=3600&limitBytes=4}
  - {logs: a, query: previous=true}
  - {exec: a, command: [ls]}
indexed-job-picks-its-work-item:
  steps:
  - {post: *maps, body: {metadata: {name: items}, data: {item-0: apple, item-1: "", item-2: cherry}}}
  - post: *jobs
    body:
      metadata: {name: j}
      spec:
        completionMode: Indexed
        completions: 4
        parallelism: 4
        backoffLimitPerIndex: 0
        template:
          spec:
            nodeName: $NODE
            restartPolicy: Never
            volumes: [{name: work, emptyDir: {}}, {name: items, configMap: {name: items}}]
            initContainers:
            - name: pick
              sh: "cat /items/item-${JOB_COMPLETION_INDEX} > /work/item"
              volumeMounts: [{name: work, mountPath: /work}, {name: items, mountPath: /items}]
            containers: [{command: [grep, -q, ., /work/item], volumeMounts: *work}]
  - {object: *job, has: {status.completedIndexes: "0,2", status.failedIndexes: "1,3", status.conditions.Failed.reason: FailedIndexes}}
job-tells-its-helper-to-stop:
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
            volumes: *empty
            containers:
            - {name: task, sh: "trap 'touch /work/done' EXIT; echo working; sleep 3", volumeMounts: *work}
            - name: proxy
              volumeMounts: *work
              sh: |
                sleep 3600 &
                PID=$!
                (while true; do if [[ -f "/work/done" ]]; then kill $PID; break; fi; sleep 1; done) &
                wait $PID
                if [[ -f "/work/done" ]]; then exit 0; fi
                exit 1
  - {object: *job, has: {status.succeeded: 1, status.failed: <absent>, status.conditions.Complete.status: "True"}}
rollout-stalls-on-a-bad-setting:
  steps:
  - post: /apis/apps/v1/namespaces/$NAMESPACE/deployments
    body:
      metadata: {name: d}
      spec:
        replicas: 2
        progressDeadlineSeconds: 8
        selector: {matchLabels: {app: d}}
        template:
          metadata: {labels: {app: d}, annotations: {release: good}}
          spec:
            nodeName: $NODE
            containers:
            - sh: 'if [ "$RELEASE" != bad ]; then touch /tmp/ready; fi; sleep infinity'
              env: [{name: RELEASE, valueFrom: {fieldRef: {fieldPath: "metadata.annotations['release']"}}}]
              readinessProbe: {exec: {command: [cat, /tmp/ready]}, periodSeconds: 1}
  - {object: &deployment /apis/apps/v1/namespaces/$NAMESPACE/deployments/d, has: {status.availableReplicas: 2}}
  - {edit: *deployment, with: {spec: {template: {metadata: {annotations: {release: bad}}}}}}
  - {object: *deployment, has: {status.replicas: 3, status.readyReplicas: 2, status.conditions.Progressing.reason: ProgressDeadlineExceeded}}
  - {edit: *deployment, with: {spec: {template: {metadata: {annotations: {release: good}}}}}}
  - {object: *deployment, has: {status.replicas: 2, status.updatedReplicas: 2, status.conditions.Progressing.reason: NewReplicaSetAvailable}}
stateful-set-takes-its-role-from-its-ordinal:
  steps:
  - {post: *maps, body: {metadata: {name: db}, data: {primary.cnf: "log-bin\n", replica.cnf: "read-only\n"}}}
  - post: /apis/apps/v1/namespaces/$NAMESPACE/statefulsets
    body:
      metadata: {name: db}
      spec:
        replicas: 2
        serviceName: db
        selector: {matchLabels: {app: db}}
        template:
          metadata: {labels: {app: db}}
          spec:
            nodeName: $NODE
            volumes: [{name: work, emptyDir: {}}, {name: roles, configMap: {name: db}}]
            initContainers:
            - name: configure
              volumeMounts: [{name: work, mountPath: /work}, {name: roles, mountPath: /roles}]
              env: [{name: ORDINAL, valueFrom: {fieldRef: {fieldPath: "metadata.labels['apps.kubernetes.io/pod-index']"}}}]
              sh: |
                set -ex
                echo [server] > /work/db.cnf
                echo id=$((100 + $ORDINAL)) >> /work/db.cnf
                if [[ $ORDINAL -eq 0 ]]; then role=primary; else role=replica; fi
                cat /roles/$role.cnf >> /work/db.cnf
            containers: [{volumeMounts: *work}]
  - {ready: db-1}
  - {exec: db-0, command: [cat, /work/db.cnf]}
  - {exec: db-1, command: [cat, /work/db.cnf]}
  - {exec: db-1, command: [sh, -c, "hostname -f | grep -o '^db-1.db.$NAMESPACE.svc'"]}
  - {logs: db-1, query: container=configure}
  - {look: db-1}
script-comes-from-a-variable:
  steps:
  - {post: *maps, body: {metadata: {name: task}, data: {script: "for name in $TARGETS; do\n  echo \"backing up $name\"\ndone\nsleep 4\nexit ${CODE:-5}\n"}}}
  - create: a
    spec:
      restartPolicy: Never
      containers:
      - command: [/bin/sh, -c]
        args: [$(SCRIPT)]
        env: [{name: TARGETS, value: "users  orders"}, {name: SCRIPT, valueFrom: {configMapKeyRef: {name: task, key: script}}}]
  - {until: a, has: {phase: Failed}}
  - {look: a}
  - {logs: a}
probes-expand-only-written-values-and-hooks-none:
  steps:
  - create: a
    spec:
      containers:
      - env:
        - {name: PLAIN, value: one}
        - {name: BUILT, value: $(PLAIN)-two}
        - {name: POD, valueFrom: {fieldRef: {fieldPath: metadata.name}}}
        readinessProbe: {exec: {command: [sh, -c, "echo '$(PLAIN) $(BUILT) [$(POD)] $(NONE) $$(PLAIN)' >> /tmp/probe"]}, periodSeconds: 1}
        lifecycle: {postStart: {exec: {command: [sh, -c, "echo '$(PLAIN) $$(PLAIN)' > /tmp/hook"]}}}
  - {ready: a}
  - {exec: a, command: [head, -n, "1", /tmp/probe, /tmp/hook]}
modes-of-mounted-files:
  steps:
  - {post: *maps, body: {metadata: {name: c}, data: {run: "true", note: text}}}
  - create: a
    spec:
      volumes:
      - {name: plain, configMap: {name: c, items: [{key: run, path: bin/run, mode: 493}, {key: note, path: note}]}}
      - {name: all, projected: {defaultMode: 365, sources: [{configMap: {name: c}}, {downwardAPI: {items: [{path: name, mode: 292, fieldRef: {fieldPath: metadata.name}}]}}]}}
      containers: [{volumeMounts: [{name: plain, mountPath: /plain}, {name: all, mountPath: /all}, {name: plain, mountPath: /opt/run, subPath: bin/run}]}]
  - {ready: a}
  - {exec: a, command: [sh, -c, 'for f in /plain/bin/run /plain/note /all/* /opt/run; do [ -x $f ] && echo $f; done']}
pod-knows-its-names-and-its-source:
  steps:
  - create: a
    spec:
      volumes: [{name: work, downwardAPI: {items: [{path: annotations, fieldRef: {fieldPath: metadata.annotations}}]}}]
      containers: [{volumeMounts: *work, env: [{name: IP, valueFrom: {fieldRef: {fieldPath: status.podIP}}}]}]
  - {ready: a}
  - {exec: a, command: [cat, /work/annotations]}
  - {exec: a, command: [sh, -c, 'hostname -f; hostname -d; [ "$(hostname -i)" = "$IP" ] && echo own address']}
init-container-copies-a-folder:
  steps:
  - create: a
    spec:
      volumes: *empty
      initContainers:
      - name: seed
        volumeMounts: *work
        sh: "mkdir -p /tmp/site/css; seq -s, 3 > /tmp/site/index; echo 'a { }' > /tmp/site/css/main; cp -r /tmp/site /work/; cp -a /tmp/site/. /work/old; mv /work/old /work/new"
      containers: [{workingDir: /work, volumeMounts: *work}]
  - {ready: a}
  - {exec: a, command: [ls, -R]}
  - {exec: a, command: [cat, -n, site/index, new/css/main]}
  - {exec: a, command: [grep, -rl, "{", site]}
  - {exec: a, command: [sh, -c, "rm site 2>&1; cat site 2>&1; cp site other 2>&1"]}
private-secret-needs-a-group:
  steps:
  - {post: *secrets, body: {metadata: {name: key}, stringData: {key: "abc\n"}}}
  - {create: a, spec: {securityContext: {runAsUser: 1000, runAsGroup: 1000}, volumes: &key [{name: work, secret: {secretName: key, defaultMode: 256}}], containers: [{volumeMounts: *work}]}}
  - {create: b, spec: {securityContext: {runAsUser: 1000, runAsGroup: 1000, fsGroup: 2000}, volumes: *key, containers: [{volumeMounts: *work}]}}
  - {create: c, spec: {securityContext: {runAsUser: 1000}, volumes: [{name: work, secret: {secretName: key, defaultMode: 288}}], containers: [{volumeMounts: *work}]}}
  - {ready: a}
  - {ready: b}
  - {ready: c}
  - {exec: a, command: [sh, -c, "cat /work/key 2>&1; test -r /work/key"]}
  - {exec: b, command: [cat, /work/key]}
  - {exec: c, command: [cat, /work/key]}
terminal-in-the-log:
  steps:
  - {create: a, spec: {containers: [{name: main, tty: true, stdin: true, sh: "echo one; echo two >&2; sleep 3600"}, {name: cat, tty: true, command: [cat]}]}}
  - {create: b, spec: {restartPolicy: Never, containers: [{command: [sh]}, {name: cat, command: [cat]}]}}
  - {ready: a}
  - {until: b, has: {phase: Succeeded}}
  - {look: a}
  - {logs: a, query: container=main}
  - {logs: a}
  - {logs: a, query: container=other}
probe-written-as-one-word:
  steps:
  - {create: a, spec: {containers: [{sh: "touch /tmp/ok; sleep 3600", readinessProbe: {exec: {command: ["cat /tmp/ok"]}, periodSeconds: 1}}]}}
  - {create: b, spec: {restartPolicy: Never, containers: [{lifecycle: {postStart: {exec: {command: ["echo hi"]}}}}]}}
  - {create: c, spec: {restartPolicy: Never, containers: [{command: [exit, "1"]}]}}
  - {create: d, spec: {containers: [{livenessProbe: {exec: {command: [exit, "1"]}, periodSeconds: 1, failureThreshold: 1}}]}}
  - {until: a, has: {phase: Running}}
  - {until: b, has: {phase: Failed}}
  - {until: c, has: {phase: Failed}}
  - {look: a}
  - {events: a}
  - {look: b}
  - {look: c}
  - {look: d}
  - {events: d}
arguments-split-by-mistake:
  steps:
  - create: a
    spec:
      restartPolicy: Never
      containers:
      - {name: split, command: [sh, -c, echo, hello]}
      - {name: file, command: [sh, "echo hello"]}
      - {name: slow, command: [sleep, "5"]}
      - {name: sleep, command: [sleep, "1 && echo x"]}
      - {name: yes-no, command: [test, -f, /absent]}
      - {name: unset, command: [sh, -c, "sleep $SECS"]}
  - {until: a, has: {phase: Failed}}
  - {logs: a, query: container=split}
  - {logs: a, query: container=sleep}
  - {look: a}
