"""The kubelet's HTTPS API: one application, on a port for each node."""
