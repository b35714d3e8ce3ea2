"""The command line: one module per command, and the terminal that they share."""
