"""A virtual Kubernetes node that behaves like a real kubelet, over a fake container runtime."""

__version__ = "0.1.0"
