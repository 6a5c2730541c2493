"""The workloads that run nothing: default fates and interpreted scripts."""
