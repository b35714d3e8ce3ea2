"""Makes the experts' weights by self-play. Run `python -m training GAME`."""
