"""Programs that make, change and describe files."""
