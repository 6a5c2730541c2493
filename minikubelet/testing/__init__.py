"""Test support for programs that run against minikubelet."""
