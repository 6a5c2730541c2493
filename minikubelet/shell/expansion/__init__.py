"""Words become fields: braces, parameters, substitutions, splitting and globs."""
