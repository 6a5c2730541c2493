"""HTTP, TCP and gRPC probes and hooks, which the kubelet sends through the network."""
