"""The minikubelet command."""
