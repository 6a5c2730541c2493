"""The worker table, and one pod's life: inputs, pulls, starts, probes and stops."""
