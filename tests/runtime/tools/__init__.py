"""One-liners of the file and text programs, and what the real ones made of them."""
