"""PCKMeans and MPCKMeans."""

import signal
import sys
from types import SimpleNamespace

import numpy as np

# Only methods that are not used here need metric-learn, which current scikit-learn breaks.
sys.modules["metric_learn"] = SimpleNamespace(MMC=None, RCA=None)
with np.errstate():  # The package changes NumPy's error handling when it is imported.
    from active_semi_clustering.semi_supervised import pairwise_constraints


TIME_LIMIT = 30


def _time_out(*_: object) -> None:
    raise TimeoutError


def constrained_peer(
    name: str, X: np.ndarray, k: int, pairs: dict[str, np.ndarray]
) -> np.ndarray | None:
    """The peer's labels, or None if it gives up or runs for more than TIME_LIMIT seconds."""
    links = [list(map(tuple, pairs[kind].tolist())) for kind in ("must_link", "cannot_link")]
    model = getattr(pairwise_constraints, name)(k)
    np.random.seed(0)  # noqa: NPY002 - the package draws from the global generator.
    signal.signal(signal.SIGALRM, _time_out)
    signal.alarm(TIME_LIMIT)
    try:
        with np.errstate(all="ignore"):
            return np.asarray(model.fit(X, ml=links[0], cl=links[1]).labels_)
    except Exception:  # It raises plain exceptions for empty clusters.
        return None
    finally:
        signal.alarm(0)
