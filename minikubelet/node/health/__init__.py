"""Pressure, eviction and faults."""
