"""One attempt at running a container, whatever is inside it: its states, its end, its usage."""
