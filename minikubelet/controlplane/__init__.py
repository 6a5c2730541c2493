"""Fetches, starts and stops real etcd and Kubernetes binaries."""
