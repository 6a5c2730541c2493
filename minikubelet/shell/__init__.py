"""Interprets ash, dash and bash, in simulated time, on in-memory files.

    text -> parsing -> syntax -> evaluator, evaluation, expansion -> builtins, programs
                                             |
                       scheduler (processes are generators), files, descriptors

It starts no process, opens no host file and makes no request.
"""
