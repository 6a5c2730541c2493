"""The Node objects and their leases, from registration to removal."""
