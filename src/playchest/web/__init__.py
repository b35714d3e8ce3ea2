"""HTTP in front of the tables, and the browser client in `client/`."""
