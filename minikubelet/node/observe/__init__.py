"""Gauges, counters, and what `minikubelet pods` reads."""
