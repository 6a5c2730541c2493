"""Errors that are the user's to mend, as against our own bugs."""


class UserError(Exception):
    """Ends a command with one line that names the cause, and no traceback."""
