# Three replicas on a virtual node. The selector sends them there, and the toleration lets them in.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
spec:
  replicas: 3
  selector:
    matchLabels: {app: web}
  template:
    metadata:
      labels: {app: web}
    spec:
      nodeSelector: {type: virtual-kubelet}
      tolerations: [{key: virtual-kubelet.io/provider, operator: Exists}]
      containers:
      - name: web
        image: nginx
        resources:
          requests: {cpu: 500m, memory: 256Mi}
