# For the node of eight-gpus.yaml: one pod takes seven whole GPUs, so of five pods that each want a
# quarter, one has to wait.
apiVersion: resource.k8s.io/v1
kind: ResourceClaimTemplate
metadata: {name: seven-whole}
spec:
  spec:
    devices:
      requests:
      - name: gpus
        exactly:
          deviceClassName: gpu.example.com
          count: 7
          selectors: [{cel: {expression: "device.attributes['gpu.example.com'].size == 'whole'"}}]
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaimTemplate
metadata: {name: quarter}
spec:
  spec:
    devices:
      requests:
      - name: gpu
        exactly:
          deviceClassName: gpu.example.com
          selectors: [{cel: {expression: "device.attributes['gpu.example.com'].size == 'quarter'"}}]
---
apiVersion: v1
kind: Pod
metadata: {name: training}
spec:
  resourceClaims: [{name: gpus, resourceClaimTemplateName: seven-whole}]
  containers: [{name: main, image: example.com/train:1, resources: {claims: [{name: gpus}]}}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: inference}
spec:
  replicas: 5
  selector: {matchLabels: {app: inference}}
  template:
    metadata: {labels: {app: inference}}
    spec:
      resourceClaims: [{name: gpu, resourceClaimTemplateName: quarter}]
      containers: [{name: main, image: example.com/serve:1, resources: {claims: [{name: gpu}]}}]
