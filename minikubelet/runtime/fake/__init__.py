"""A container runtime that runs nothing, and reports what would have happened."""
