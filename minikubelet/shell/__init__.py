"""Interprets a subset of the shell as busybox would, in simulated time, on in-memory files.

    text -> parser, scanner -> syntax -> evaluator -> programs
                                             |
                       scheduler (processes are generators), files, descriptors

It starts no process, opens no host file and makes no request.
"""
