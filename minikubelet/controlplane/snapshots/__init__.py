"""Snapshots: every key that the API server keeps in etcd, and so every object with its UID."""
