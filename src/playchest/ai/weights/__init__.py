"""The experts' networks, named as in `training/`. The static build fetches them on first use."""
