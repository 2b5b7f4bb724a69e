"""The public functions: each converts its input, calls the core and wraps the result."""
