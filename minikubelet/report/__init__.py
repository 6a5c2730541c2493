"""From the file of `--record` to figures and a page."""
