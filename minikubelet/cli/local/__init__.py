"""The process of `up`, and how the other commands talk to it."""
