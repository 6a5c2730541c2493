"""Programs that turn input and files into output."""
