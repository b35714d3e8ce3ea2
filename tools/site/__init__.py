"""`make site`: the static build."""
