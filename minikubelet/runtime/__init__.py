"""The container-level seam: the Runtime protocol, its cache, and a fake that implements it."""
