"""Optional dependencies."""

from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def needs_extra(extra: str, package: str) -> Iterator[None]:
    """Surrounds an extra's imports, and says how to install what is missing."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise ModuleNotFoundError(
            f'kwise.{extra} needs {package}. Install it with: pip install "kwise[{extra}]"',
            name=error.name,
        ) from error
