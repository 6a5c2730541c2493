"""What each kind of command does. The evaluator hands each its way to run the commands inside."""
