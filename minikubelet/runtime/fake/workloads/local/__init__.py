"""The runtime's side of a local program: its workload, and its view of volumes and the network."""
