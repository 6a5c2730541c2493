"""Time, signals and the programs that look at processes."""
