# On 1.34: GATES=EnvFiles=true,HostnameOverride=true,ImageVolume=true
image-volume-that-cannot-be-pulled:
  steps:
  - create: a
    spec:
      volumes: [{name: v, image: {reference: "registry.invalid/absent:1", pullPolicy: Never}}]
      containers: [{name: one, volumeMounts: [{name: v, mountPath: /v}]}, {name: two}]
  - {until: a, has: {containerStatuses.two.ready: true}}
  - {look: a}
  - {events: a}
forms-of-a-variables-file:
  steps:
  - create: a
    spec:
      restartPolicy: Never
      volumes: [{name: e, emptyDir: {}}]
      initContainers: [{name: write, sh: "printf \"A='q r'\\n  B = b \\nC=\\nD=1\\nD=2\\nE=x # y\\nF=a=b\\r\\nG=\\\"g\\\"\\nH= h\\n\" > /e/env; printf 'oops\\nA=1\\n' > /e/bad; printf '=1\\nA=1\\n' > /e/bad2", volumeMounts: [{name: e, mountPath: /e}]}]
      containers:
      - sh: 'echo "[$A][${B-unset}][${C-unset}][$D][$E][$F][$G][$H][${Z-unset}]"'
        env:
        - {name: A, valueFrom: {fileKeyRef: {volumeName: e, path: env, key: A, optional: true}}}
        - {name: B, valueFrom: {fileKeyRef: {volumeName: e, path: env, key: B, optional: true}}}
        - {name: C, valueFrom: {fileKeyRef: {volumeName: e, path: env, key: C, optional: true}}}
        - {name: D, valueFrom: {fileKeyRef: {volumeName: e, path: env, key: D, optional: true}}}
        - {name: E, valueFrom: {fileKeyRef: {volumeName: e, path: env, key: E, optional: true}}}
        - {name: F, valueFrom: {fileKeyRef: {volumeName: e, path: env, key: F, optional: true}}}
        - {name: G, valueFrom: {fileKeyRef: {volumeName: e, path: env, key: G, optional: true}}}
        - {name: H, valueFrom: {fileKeyRef: {volumeName: e, path: env, key: H, optional: true}}}
        - {name: Z, valueFrom: {fileKeyRef: {volumeName: e, path: env, key: Z, optional: true}}}
      - {name: bad, env: [{name: A, valueFrom: {fileKeyRef: {volumeName: e, path: bad, key: A}}}]}
      - {name: bad2, env: [{name: A, valueFrom: {fileKeyRef: {volumeName: e, path: bad2, key: A}}}]}
      - {name: absent, env: [{name: A, valueFrom: {fileKeyRef: {volumeName: e, path: absent, key: A}}}]}
      - {name: optional, env: [{name: A, valueFrom: {fileKeyRef: {volumeName: e, path: absent, key: A, optional: true}}}]}
      - {name: empty, env: [{name: A, valueFrom: {fileKeyRef: {volumeName: e, path: env, key: C}}}]}
  - {until: a, has: {containerStatuses.main.state.terminated.exitCode: 0}}
  - {logs: a, query: container=main}
  - {look: a}
hosts-with-an-override:
  steps:
  - {create: a, spec: {hostnameOverride: mail.corp.test, hostname: h, subdomain: s, restartPolicy: Never, containers: [{sh: 'cat /etc/hostname; tail -n 1 /etc/hosts | cut -f 2-'}]}}
  - {until: a, has: {phase: Succeeded}}
  - {logs: a}
