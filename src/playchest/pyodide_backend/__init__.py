"""The tables inside a browser, for the static build. It stands in for `web` and `store`."""
