"""The games for other libraries: `pettingzoo` and `openspiel`. Each needs the extra of its name."""
