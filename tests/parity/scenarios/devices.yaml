# The recorded node has no device driver, so these are the ways in which a pod waits for a claim.
claim-is-missing:
  steps:
  - create: a
    spec: &claiming
      resourceClaims: [{name: gpu, resourceClaimName: gpu}]
      containers: [{resources: {claims: [{name: gpu}]}}]
  - {until: a, has: {containerStatuses.main.state.waiting.reason: ContainerCreating}}
  - {look: a}
  - {events: a}
  - {delete: a}
  - {gone: a}
claim-is-not-reserved:
  steps:
  - &claim
    post: /apis/resource.k8s.io/v1/namespaces/$NAMESPACE/resourceclaims
    body: {metadata: {name: gpu}, spec: {devices: {requests: [{name: gpu, exactly: {deviceClassName: none.example.com}}]}}}
  - {create: a, spec: *claiming}
  - {until: a, has: {containerStatuses.main.state.waiting.reason: ContainerCreating}}
  - {look: a}
  - {events: a}
claim-that-no-container-uses:
  steps:
  - *claim
  - create: a
    spec:
      resourceClaims: [{name: gpu, resourceClaimName: gpu}]
      initContainers: [{name: first, sh: "true"}]
      containers: [{}]
  - {until: a, has: {containerStatuses.main.state.waiting.reason: PodInitializing}}
  - {look: a}
  - {events: a}
template-is-missing:
  steps:
  - create: a
    spec:
      resourceClaims: [{name: gpu, resourceClaimTemplateName: absent}]
      containers: [{resources: {claims: [{name: gpu}]}}]
  - {until: a, has: {containerStatuses.main.state.waiting.reason: ContainerCreating}}
  - {look: a}
  - {events: a}
  - {delete: a, grace: 0} # a kubelet fails to release what it never had, and would keep the pod
# With no request there is no driver to ask. The controller reserves the claim for a bound pod.
claim-without-requests:
  steps:
  - post: /apis/resource.k8s.io/v1/namespaces/$NAMESPACE/resourceclaims
    body: {metadata: {name: gpu}, spec: {}}
  - {edit: /apis/resource.k8s.io/v1/namespaces/$NAMESPACE/resourceclaims/gpu/status, with: {status: {allocation: {}}}}
  - {create: a, spec: *claiming}
  - {ready: a}
  - {look: a}
  - {events: a}
driver-is-not-registered:
  steps:
  - *claim
  - edit: /apis/resource.k8s.io/v1/namespaces/$NAMESPACE/resourceclaims/gpu/status
    with: {status: {allocation: {devices: {results: [{request: gpu, driver: none.example.com, pool: $NODE, device: gpu-0}]}}}}
  - {create: a, spec: *claiming}
  - {object: /apis/resource.k8s.io/v1/namespaces/$NAMESPACE/resourceclaims/gpu, has: {status.reservedFor.a.resource: pods}}
  - {until: a, has: {containerStatuses.main.state.waiting.reason: ContainerCreating}}
  - {sleep: 5}
  - {look: a}
  - {events: a}
resource-of-a-device-class:
  steps:
  - {create: a, spec: {containers: [{resources: {limits: {deviceclass.resource.kubernetes.io/none.example.com: 1}}}]}}
  - {until: a, has: {phase: Failed}}
  - {look: a}
  - {events: a}
