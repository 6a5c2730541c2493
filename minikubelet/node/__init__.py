"""One kubelet. It never awaits: the API, the runtime and the clock call it, and it returns."""
