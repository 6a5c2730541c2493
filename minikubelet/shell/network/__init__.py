"""Clients and servers in scripts. Only `table` is imported before one runs."""
