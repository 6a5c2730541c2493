apiVersion: v2
name: minikubelet
description: Virtual Kubernetes nodes that behave like a real kubelet, over a fake container runtime
type: application
version: 0.1.0
appVersion: "0.1.0"
