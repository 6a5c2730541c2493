"""The programs that a script can run. `table` lists them all."""
