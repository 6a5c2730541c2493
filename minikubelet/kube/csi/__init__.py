"""A kubelet's traffic for CSI drivers. Imported only where the cluster plays one."""
