.config-maps: &config-maps /api/v1/namespaces/$NAMESPACE/configmaps
.secrets: &secrets /api/v1/namespaces/$NAMESPACE/secrets
.config: &config [{name: config, mountPath: /config}]
missing-keys:
  steps:
  - {post: *secrets, body: {metadata: {name: login}, stringData: {user: ada}}}
  - {post: *config-maps, body: {metadata: {name: settings}, data: {mode: fast}}}
  - create: a
    spec:
      containers:
      - {name: secret, env: [{name: PASSWORD, valueFrom: {secretKeyRef: {name: login, key: password}}}]}
      - {name: config, env: [{name: LEVEL, valueFrom: {configMapKeyRef: {name: settings, key: level}}}]}
  - {until: a, has: {containerStatuses.secret.state.waiting.reason: CreateContainerConfigError}}
  - {look: a}
  - {events: a}
env-from-a-missing-secret:
  steps:
  - {create: a, spec: {initContainers: [{name: setup, sh: "echo $user", envFrom: [{secretRef: {name: login}}]}], containers: [{}]}}
  - {until: a, has: {initContainerStatuses.setup.state.waiting.reason: CreateContainerConfigError}}
  - {look: a}
  - {post: *secrets, body: {metadata: {name: login}, stringData: {user: ada}}}
  - {ready: a}
  - {look: a}
  - {events: a}
  - {logs: a, query: container=setup}
optional-references:
  steps:
  - create: a
    spec:
      volumes: [{name: config, configMap: {name: absent, optional: true}}, {name: keys, secret: {secretName: absent, optional: true}}]
      containers:
      - sh: 'echo "mode ${MODE:-unset}"; ls /config; ls /keys; test -d /config && echo mounted; sleep 3600'
        env: [{name: MODE, valueFrom: {configMapKeyRef: {name: absent, key: mode, optional: true}}}]
        envFrom: [{secretRef: {name: absent, optional: true}}]
        volumeMounts: [{name: config, mountPath: /config}, {name: keys, mountPath: /keys}]
  - {ready: a}
  - {look: a}
  - {events: a}
  - {logs: a}
missing-config-map-volume:
  steps:
  - {create: a, spec: {volumes: [{name: config, configMap: {name: settings}}], initContainers: [{name: setup, sh: "cat /config/mode", volumeMounts: *config}], containers: [{}]}}
  - {until: a, has: {containerStatuses.main.state.waiting.reason: PodInitializing}}
  - {look: a}
  - {events: a}
  - {post: *config-maps, body: {metadata: {name: settings}, data: {mode: "fast\n"}}}
  - {ready: a}
  - {look: a}
  - {logs: a, query: container=setup}
missing-item-of-a-volume:
  steps:
  - {post: *config-maps, body: {metadata: {name: settings}, data: {mode: fast}}}
  - {create: a, spec: {volumes: [{name: config, configMap: {name: settings, items: [{key: level, path: level}]}}], containers: [{volumeMounts: *config}]}}
  - {until: a, has: {containerStatuses.main.state.waiting.reason: ContainerCreating}}
  - {look: a}
  - {events: a}
missing-volume-that-nothing-mounts:
  steps:
  - {create: a, spec: {volumes: [{name: config, configMap: {name: absent}}], containers: [{}]}}
  - {ready: a}
  - {look: a}
  - {events: a}
missing-claim:
  steps:
  - {create: a, spec: {volumes: [{name: data, persistentVolumeClaim: {claimName: absent}}], containers: [{volumeMounts: [{name: data, mountPath: /data}]}]}}
  - {until: a, has: {containerStatuses.main.state.waiting.reason: ContainerCreating}}
  - {look: a}
  - {events: a}
downward-api-in-the-environment:
  steps:
  - create: a
    metadata: {labels: {tier: web}, annotations: {owner: ops}}
    spec:
      containers:
      - sh: 'echo $NS $ID $ON $ACCOUNT $TIER $OWNER; [ -n "$IP" ] && [ "$IP" != "$HOST" ] && echo own address; hostname; echo $CPU $MILLI $MEGS $BYTES $CORES; sleep 3600'
        resources: {requests: {cpu: 25m, memory: 32Mi}, limits: {memory: 64Mi}}
        env:
        - {name: NS, valueFrom: {fieldRef: {fieldPath: metadata.namespace}}}
        - {name: ID, valueFrom: {fieldRef: {fieldPath: metadata.uid}}}
        - {name: "ON", valueFrom: {fieldRef: {fieldPath: spec.nodeName}}}
        - {name: ACCOUNT, valueFrom: {fieldRef: {fieldPath: spec.serviceAccountName}}}
        - {name: TIER, valueFrom: {fieldRef: {fieldPath: "metadata.labels['tier']"}}}
        - {name: OWNER, valueFrom: {fieldRef: {fieldPath: "metadata.annotations['owner']"}}}
        - {name: IP, valueFrom: {fieldRef: {fieldPath: status.podIP}}}
        - {name: HOST, valueFrom: {fieldRef: {fieldPath: status.hostIP}}}
        - {name: CPU, valueFrom: {resourceFieldRef: {resource: requests.cpu}}}
        - {name: MILLI, valueFrom: {resourceFieldRef: {resource: requests.cpu, divisor: 1m}}}
        - {name: MEGS, valueFrom: {resourceFieldRef: {resource: limits.memory, divisor: 1Mi}}}
        - {name: BYTES, valueFrom: {resourceFieldRef: {resource: requests.memory}}}
        - {name: CORES, valueFrom: {resourceFieldRef: {resource: limits.cpu}}}
  - {ready: a}
  - {sleep: 1}
  - {logs: a}
downward-api-in-files:
  steps:
  - create: a
    metadata: {labels: {zone: east, app: web}}
    spec:
      volumes:
      - name: config
        downwardAPI:
          items:
          - {path: labels, fieldRef: {fieldPath: metadata.labels}}
          - {path: about/name, fieldRef: {fieldPath: metadata.name}}
          - {path: memory, resourceFieldRef: {containerName: main, resource: requests.memory, divisor: 1Mi}}
      containers: [{volumeMounts: *config, resources: {requests: {memory: 24Mi}}}]
  - {ready: a}
  - {look: a}
  - {exec: a, command: [ls, /config]}
  - {exec: a, command: [cat, /config/labels]}
  - {exec: a, command: [cat, /config/about/name, /config/memory]}
  - {patch: a, with: {metadata: {labels: {zone: west}}}}
  - {sleep: 4}
  - {exec: a, command: [cat, /config/labels]}
variables-build-on-each-other:
  steps:
  - {post: *config-maps, body: {metadata: {name: settings}, data: {HOST: db, PORT: "5432"}}}
  - create: a
    spec:
      restartPolicy: Never
      containers:
      - command: [echo]
        args: [$(URL), $(EARLY), $(ESCAPED), $(UNKNOWN), $$(LATE), $(HOST), $(APP_HOST)]
        envFrom: [{configMapRef: {name: settings}, prefix: APP_}, {configMapRef: {name: settings}}]
        env:
        - {name: EARLY, value: $(LATE)}
        - {name: LATE, value: late}
        - {name: HOST, value: replica}
        - {name: URL, value: "$(HOST):$(APP_PORT)/$(LATE)"}
        - {name: ESCAPED, value: $$(LATE)}
  - {until: a, has: {phase: Succeeded}}
  - {logs: a}
projected-volume:
  steps:
  - {post: *config-maps, body: {metadata: {name: settings}, data: {mode: "fast\n", level: "3\n"}}}
  - {post: *secrets, body: {metadata: {name: login}, stringData: {user: "ada\n", password: hidden}}}
  - create: a
    spec:
      volumes:
      - name: config
        projected:
          sources:
          - configMap: {name: settings}
          - secret: {name: login, items: [{key: user, path: login/name}]}
          - downwardAPI: {items: [{path: pod, fieldRef: {fieldPath: metadata.name}}]}
          - serviceAccountToken: {path: token}
      containers: [{sh: "cd /config; ls; ls login; cat mode login/name; test -s token && echo token; sleep 3600", volumeMounts: *config}]
  - {ready: a}
  - {look: a}
  - {logs: a}
sub-paths-and-read-only-mounts:
  steps:
  - {post: *config-maps, body: {metadata: {name: settings}, data: {mode: "fast\n", level: "3\n"}}}
  - create: a
    spec:
      volumes: [{name: config, configMap: {name: settings}}, {name: work, emptyDir: {}}]
      containers:
      - env: [{name: POD, valueFrom: {fieldRef: {fieldPath: metadata.name}}}]
        volumeMounts:
        - {name: config, mountPath: /config}
        - {name: config, mountPath: /etc/app.conf, subPath: mode}
        - {name: work, mountPath: /mine, subPathExpr: pods/$(POD)}
        - {name: work, mountPath: /all, readOnly: true}
  - {ready: a}
  - {look: a}
  - {exec: a, command: [cat, /etc/app.conf]}
  - {exec: a, command: [sh, -c, "echo kept > /mine/note; cat /all/pods/a/note"]}
  - {exec: a, command: [touch, /all/new]}
  - {exec: a, command: [touch, /config/new]}
service-variables:
  steps:
  - {post: /api/v1/namespaces/$NAMESPACE/services, body: {metadata: {name: my-db}, spec: {ports: [{name: sql, port: 5432}]}}}
  - {sleep: 2}
  - create: a
    spec:
      containers:
      - sh: &links 'echo "$MY_DB_SERVICE_PORT/$MY_DB_SERVICE_PORT_SQL/$MY_DB_PORT_5432_TCP_PROTO/$KUBERNETES_SERVICE_PORT"; [ "$MY_DB_PORT" = "tcp://$MY_DB_SERVICE_HOST:5432" ] && echo linked; sleep 3600'
  - {create: unlinked, spec: {enableServiceLinks: false, containers: [{sh: *links}]}}
  - {ready: a}
  - {ready: unlinked}
  - {sleep: 1}
  - {logs: a}
  - {logs: unlinked}
run-as-non-root:
  steps:
  - create: a
    spec:
      securityContext: {runAsNonRoot: true}
      containers:
      - {name: root, securityContext: {runAsUser: 0}}
      - {name: unset}
      - {name: user, securityContext: {runAsUser: 1000}}
  - {until: a, has: {containerStatuses.root.state.waiting.reason: CreateContainerConfigError, containerStatuses.user.ready: true}}
  - {look: a}
  - {events: a}
