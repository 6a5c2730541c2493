"""A stand-in for the API server, for sizes that a real one cannot reach on a small machine.

It checks nothing and answers at once, so it shows an agent's own memory and CPU, and no more.
"""
