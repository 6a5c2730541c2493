guaranteed-and-limits-only:
  steps:
  - {create: a, spec: {containers: [{resources: {limits: {cpu: 100m, memory: 64Mi}}}]}}
  - {create: b, spec: {containers: [{name: capped, resources: {limits: {memory: 64M}}}, {name: free}]}}
  - {ready: a}
  - {ready: b}
  - {look: a}
  - {look: b}
ephemeral-storage-in-the-status:
  steps:
  - {create: a, spec: {containers: [{resources: {requests: {ephemeral-storage: 10Mi}, limits: {ephemeral-storage: 20Mi}}}]}}
  - {ready: a}
  - {look: a}
init-container-resources:
  steps:
  - create: a
    spec:
      restartPolicy: Never
      initContainers:
      - {name: side, restartPolicy: Always, sh: "trap 'exit 0' TERM; sleep 3600 & wait", resources: {requests: {cpu: 20m}}}
      - {name: setup, sh: "sleep 6", resources: {requests: {cpu: 50m, memory: 16Mi}, limits: {memory: 32Mi}}}
      containers: [{sh: "sleep 6", resources: {requests: {cpu: 30m}, limits: {cpu: 200m}}}]
  - {until: a, has: {initContainerStatuses.setup.started: true}}
  - {look: a}
  - {ready: a}
  - {look: a}
  - {until: a, has: {phase: Succeeded}}
  - {look: a}
pod-level-resources:
  steps:
  - {create: a, spec: {resources: {requests: {cpu: 100m, memory: 64Mi}, limits: {cpu: 100m, memory: 64Mi}}, containers: [{}]}}
  - {ready: a}
  - {look: a}
extended-resource-that-the-node-lacks:
  steps:
  - {create: a, spec: {containers: [{resources: {requests: {cpu: 10m}, limits: {example.com/unheard-of: 1}}}]}}
  - {ready: a}
  - {look: a}
memory-resize-restarts-the-container:
  steps:
  - create: a
    spec:
      containers:
      - sh: "trap 'exit 0' TERM; sleep 3600 & wait"
        resizePolicy: [{resourceName: memory, restartPolicy: RestartContainer}]
        resources: {requests: {memory: 32Mi}, limits: {memory: 64Mi}}
  - {ready: a}
  - {patch: a, subresource: resize, with: {spec: {containers: [{name: main, resources: {requests: {memory: 48Mi}, limits: {memory: 96Mi}}}]}}}
  - {until: a, has: {containerStatuses.main.restartCount: 1, conditions.Ready.status: "True", conditions.PodResizeInProgress.status: <absent>}}
  - {look: a}
  - {events: a}
shrinks-in-place:
  steps:
  - {create: a, spec: {containers: [{resources: {requests: {cpu: 200m, memory: 64Mi}, limits: {cpu: 400m}}}]}}
  - {ready: a}
  - {patch: a, subresource: resize, with: {spec: {containers: [{name: main, resources: {requests: {cpu: 50m, memory: 32Mi}, limits: {cpu: 100m}}}]}}}
  - {until: a, has: {containerStatuses.main.resources.requests.cpu: 50m, conditions.PodResizeInProgress.status: <absent>}}
  - {look: a}
  - {events: a}
