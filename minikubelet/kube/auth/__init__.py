"""Who we are to the API server, what we may do, and who our own callers are."""
