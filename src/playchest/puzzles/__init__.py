"""Positions whose cards or dice lie face up, so that thinking ahead solves them."""
