"""What is yet to be written: statuses and mirror pods."""
