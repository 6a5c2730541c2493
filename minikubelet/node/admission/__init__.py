"""Verdicts, the ledger and its one writer, and resizes."""
