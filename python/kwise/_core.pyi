import os
from collections.abc import Callable, Sequence
from typing import Any, ClassVar, Self

from kwise._typing import Array, State

version: str
format_version: int

class BadColumn(ValueError): ...
class NoUsableColumn(ValueError): ...

class _Enum:
    __members__: ClassVar[dict[str, Any]]
    name: str
    def __init__(self, value: int) -> None: ...

class Init(_Enum):
    kmeans_plus_plus: ClassVar[Self]
    random: ClassVar[Self]
    density: ClassVar[Self]

class Duplicates(_Enum):
    refuse: ClassVar[Self]
    automatic: ClassVar[Self]

class Space(_Enum): ...
class SeedRule(_Enum): ...
class Profile(_Enum): ...
class Linkage(_Enum): ...

class View:
    def __init__(self, array: Array, mapped: bool) -> None: ...

class SparseView:
    def __init__(self, cols: int, starts: Array, columns: Array, values: Array) -> None: ...

class Run:
    def __init__(
        self, random_state: int, n_threads: int, report: Callable[[str, int, int], object] | None, /
    ) -> None: ...

class Pairs:
    def __init__(self, must_link: Array, cannot_link: Array, /) -> None: ...

class Subspace:
    def eigenvalues(self) -> Array: ...
    def rotation(self) -> Array: ...

class Model:
    def __init__(self, state: State, /) -> None: ...
    def clustered_rows(self, x: View | SparseView, run: Run, /) -> Array: ...
    def subspace(self) -> Subspace: ...
    def loadings(self, subspace: Subspace, /) -> Array: ...
    def predict(self, x: View | SparseView, run: Run, /) -> Array: ...
    def predict_proba(self, x: View | SparseView, run: Run, /) -> Array: ...
    def is_outlier(self, x: View | SparseView, run: Run, /) -> Array: ...
    def transform(self, subspace: Subspace, x: View | SparseView, run: Run, /) -> Array: ...

class Coupling:
    def __init__(self, state: State, /) -> None: ...
    def transform(self, x: View, standardize: bool, run: Run, /) -> Array: ...

class RatingLog:
    def __init__(
        self,
        n_rows: int,
        n_items: int,
        rows: Array,
        items: Array,
        values: Array,
        duplicates: Duplicates,
        /,
    ) -> None: ...

class KLModel:
    def __init__(self, state: State, /) -> None: ...
    def predict(self, log: RatingLog, run: Run, /) -> Array: ...

class SubKMeansOptions:
    def __init__(
        self,
        init: Init,
        start: Array,
        n_init: int,
        max_iter: int,
        tol: float,
        n_components: int,
        standardize: bool,
        /,
    ) -> None: ...

class CSWKMOptions:
    def __init__(
        self,
        k_range: Sequence[int],
        n_init: int,
        max_iter: int,
        min_cluster_size: int,
        space: Space,
        standardize: bool,
        /,
    ) -> None: ...

class QCKMeansOptions:
    def __init__(
        self,
        degree: int,
        alpha: float | None,
        beta: float | None,
        rule: SeedRule,
        standardize: bool,
        /,
    ) -> None: ...

class KLClusterOptions:
    def __init__(
        self,
        n_clusters: int | None,
        threshold: float | None,
        profile: Profile,
        linkage: Linkage,
        value_edges: Sequence[float],
        value_classes: int,
        refine: bool,
        /,
    ) -> None: ...

class Metric:
    automatic: Metric
    euclidean: Metric
    cosine: Metric

class ClusterOptions:
    def __init__(
        self,
        k_range: Sequence[int],
        standardize: bool,
        min_clusters: int,
        metric: Metric,
        kinds: Array,
        weights: Array,
        /,
    ) -> None: ...

class BlockSource:
    def __init__(
        self,
        rows: int,
        columns: State,
        gather: Callable[[Array], tuple[Array, Array]],
        step: Callable[[State], State],
        /,
    ) -> None: ...

def checked_state(state: State, /) -> State: ...
def write_file(state: State, path: str | os.PathLike[str], /) -> None: ...
def read_file(path: str | os.PathLike[str], /) -> State: ...
def build_info() -> dict[str, Any]: ...
def feature_importance(state: State, /) -> tuple[Array, Array]: ...
def subkmeans(x: View, k: int, options: SubKMeansOptions, weights: Array, run: Run, /) -> State: ...
def cswkm(x: View, pairs: Pairs, options: CSWKMOptions, run: Run, /) -> State: ...
def silhouettes(
    x: View, labelings: Sequence[Array], sample_size: int, run: Run, /
) -> list[tuple[float, Array, float]]: ...
def constrained_silhouette(
    x: View, labels: Array, pairs: Pairs, sample_size: int, run: Run, /
) -> tuple[float, Array, float]: ...
def coupling(x: View, degree: int, standardize: bool, run: Run, /) -> State: ...
def density_seeds(
    x: View, k: int, alpha: float, beta: float, rule: SeedRule, run: Run, /
) -> Array: ...
def qc_kmeans(x: View, k: int, options: QCKMeansOptions, run: Run, /) -> State: ...
def cops(x: View, run: Run, /) -> tuple[Array, int, Array]: ...
def kl_cluster(log: RatingLog, options: KLClusterOptions, run: Run, /) -> State: ...
def cut(linkage: Array, leaves: Array, k: int, /) -> Array: ...
def cluster(x: View | SparseView, pairs: Pairs, options: ClusterOptions, run: Run, /) -> State: ...
def pairs_from_labels(labels: Array, /) -> tuple[Array, Array]: ...
def suggest_pairs(
    x: View | SparseView, count: int, answered: Pairs, options: ClusterOptions, run: Run, /
) -> Array: ...
def summarize_block(block: View, weights: Array, allow_missing: bool, run: Run, /) -> State: ...
def merge_summaries(first: State, second: State, /) -> State: ...
def block_step(
    block: View, first_row: int, request: State, weights: Array, run: Run, /
) -> State: ...
def merge_sums(request: State, first: State, second: State, /) -> State: ...
def blocked_subkmeans(x: BlockSource, k: int, options: SubKMeansOptions, run: Run, /) -> State: ...
def blocked_cswkm(x: BlockSource, pairs: Pairs, options: CSWKMOptions, run: Run, /) -> State: ...
def blocked_cluster(
    x: BlockSource, pairs: Pairs, options: ClusterOptions, run: Run, /
) -> State: ...
