logs-of-the-previous-attempt:
  steps:
  - create: a
    spec:
      volumes: [{name: work, emptyDir: {}}]
      containers:
      - sh: "if [ -f /work/tried ]; then echo second; sleep 3600; fi; touch /work/tried; echo first; sleep 2; echo broken >&2; exit 1"
        volumeMounts: [{name: work, mountPath: /work}]
  - {until: a, has: {containerStatuses.main.restartCount: 1, conditions.Ready.status: "True"}}
  - {sleep: 1}
  - {logs: a}
  - {logs: a, query: previous=true}
  - {logs: a, query: previous=true&tailLines=1}
logs-of-each-container:
  steps:
  - create: a
    spec:
      initContainers: [{name: setup, sh: "echo prepared; printf 'no newline'"}]
      containers: [{name: web, sh: "echo serving; sleep 3600"}, {name: quiet}]
  - {ready: a}
  - {sleep: 1}
  - {logs: a, query: container=setup}
  - {logs: a, query: container=setup&follow=true}
  - {logs: a, query: container=web}
  - {logs: a, query: container=web&tailLines=0}
  - {logs: a, query: container=quiet}
recent-logs:
  steps:
  - {create: a, spec: {restartPolicy: Never, containers: [{sh: "echo old; sleep 12; echo new"}]}}
  - {until: a, has: {containerStatuses.main.state.terminated.exitCode: 0}}
  - {logs: a, query: sinceSeconds=8}
  - {logs: a, query: "sinceTime=2001-01-01T00:00:00Z"}
logs-of-containers-that-cannot-start:
  steps:
  - {create: pull, spec: {containers: [{image: "registry.invalid/app:1"}]}}
  - {create: config, spec: {containers: [{envFrom: [{configMapRef: {name: absent}}]}]}}
  - {create: rejected, spec: {nodeSelector: {disk: tape}, containers: [{}]}}
  - {until: config, has: {containerStatuses.main.state.waiting.reason: CreateContainerConfigError}}
  - {until: rejected, has: {phase: Failed}}
  - {until: pull, has: {containerStatuses.main.state.waiting.reason: ImagePullBackOff}}
  - {logs: pull}
  - {logs: config}
  - {logs: rejected}
exec-sees-the-container:
  steps:
  - {create: a, spec: {hostname: inside, containers: [{sh: "export LOCAL=1; echo saved > /tmp/note; sleep 3600", workingDir: /tmp, env: [{name: COLOUR, value: deep blue}]}]}}
  - {ready: a}
  - {exec: a, command: [sh, -c, 'echo "$COLOUR/${LOCAL:-unset}/$HOSTNAME"']}
  - {exec: a, command: [sh, -c, "env | grep COLOUR"]}
  - {exec: a, command: [cat, note]}
  - {exec: a, command: [cat, /tmp/absent]}
  - {exec: a, command: ["false"]}
  - {exec: a, command: [sh, -c, "echo out; echo err >&2; exit 200"]}
exec-ends-the-container:
  steps:
  - {create: a, spec: {restartPolicy: Never, containers: [{sh: "until [ -f /tmp/stop ]; do sleep 1; done; sleep 2; exit 8"}]}}
  - {ready: a}
  - {exec: a, command: [touch, /tmp/stop]}
  - {until: a, has: {phase: Failed}, between: [1, 12]}
  - {look: a}
  - {exec: a, command: [echo, late]}
