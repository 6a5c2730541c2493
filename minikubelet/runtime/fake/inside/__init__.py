"""The files and processes of a simulated container, and the ways into it."""
