apiVersion: v1
kind: Namespace
metadata:
  name: minikubelet
  labels:
    pod-security.kubernetes.io/enforce: restricted
