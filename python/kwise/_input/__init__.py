"""Turns what users pass into what the core takes, and names the cause when it cannot."""
