"""Why a call on a file fails, in the C library's words."""

BUSY = "Device or resource busy"
CROSS_DEVICE = "Invalid cross-device link"
DENIED = "Permission denied"
EXISTS = "File exists"
INVALID = "Invalid argument"
IS_FOLDER = "Is a directory"
LOOP = "Too many levels of symbolic links"
MISSING = "No such file or directory"
NO_SPACE = "No space left on device"
NOT_EMPTY = "Directory not empty"
NOT_FOLDER = "Not a directory"
NOT_PERMITTED = "Operation not permitted"
READ_ONLY = "Read-only file system"
TOO_LONG = "File name too long"


class FileError(Exception):
    """The argument is one of the texts above."""
