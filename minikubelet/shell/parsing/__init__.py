"""Text becomes syntax, or the syntax error that the dialect would give."""
