kind: Cluster
apiVersion: kind.x-k8s.io/v1alpha4
name: minikubelet
nodes:
- role: control-plane
- role: worker
