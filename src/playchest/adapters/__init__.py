"""The games for other libraries. Each adapter but `policy` needs the extra of its name."""
