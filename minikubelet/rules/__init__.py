"""The kubelet's decisions, as pure functions."""
