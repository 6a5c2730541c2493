"""A program through which the API server reaches kubelets, pods and Services.

The API server's egress selector sends it an HTTP CONNECT for each connection. It joins that to
loopback, to a kubelet port that a Node publishes, or to a pod by way of the pod's own agent. It
refuses all else, and until a pod or a Service is asked for, it reads nothing from the cluster.
"""
