"""Slow, literal versions of each method, written from the formulas and used only as oracles."""
