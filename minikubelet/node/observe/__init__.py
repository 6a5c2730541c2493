"""Gauges, counters, the record, and what `minikubelet pods` reads."""
