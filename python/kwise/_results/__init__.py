"""The result objects, and how they print, save and load."""
