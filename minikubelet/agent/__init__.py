"""Wires many nodes to shared watches and connections."""
