restart-during-init:
  alone: true
  steps:
  - {create: a, spec: {initContainers: [{name: first, sh: "sleep 1"}, {name: second, sh: "sleep 10"}], containers: [{}]}}
  - {until: a, has: {initContainerStatuses.second.started: true}}
  - {restart: 1}
  - {ready: a, between: [9, 35]}
  - {look: a}
restart-during-termination:
  alone: true
  steps:
  - {create: a, spec: {terminationGracePeriodSeconds: 8, containers: [{}]}}
  - {ready: a}
  - {delete: a}
  - {sleep: 1}
  - {restart: 1}
  - {gone: a, between: [7, 35]}
  - {look: a}
restart-with-an-unready-pod:
  alone: true
  steps:
  - {create: a, spec: {containers: [{name: unready, readinessProbe: {exec: {command: ["false"]}, periodSeconds: 1}}, {name: plain}]}}
  - {until: a, has: {phase: Running, containerStatuses.plain.ready: true}}
  - {look: a}
  - {restart: 6}
  - {look: a}
