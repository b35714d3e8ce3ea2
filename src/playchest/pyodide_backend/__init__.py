"""The static build's Python, which runs under Pyodide. It stands in for `web` and `store`."""
