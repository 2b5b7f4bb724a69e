"""What `summary()` says about each kind of result."""

from collections.abc import Iterable, Iterator
from itertools import accumulate, pairwise
from typing import TYPE_CHECKING, Any

import numpy as np

from kwise._results.columns import dense_centers, level_counts, listed_reasons
from kwise._results.report import MOST_ROWS, Grid, Report, cell_text, plural, some

if TYPE_CHECKING:
    from kwise._results.clustering import Clustering
    from kwise._results.kl_clustering import KLClustering

_MOST_COLUMNS = 8


def column_label(name: Any) -> str:
    return f"column {name}" if isinstance(name, int) else str(name)


def _title(text: str, shown: int, total: int) -> str:
    return text if shown >= total else f"{text} ({shown} of {total:,})"


def _count(sizes: Any) -> str:
    return f"{plural(len(sizes), 'cluster')} in {plural(sizes.sum(), 'row')}"


def _empty_rows_line(count: int) -> str:
    return f"{plural(count, 'row')} with no value got the label -1."


def _input_lines(result: "Clustering") -> Iterator[str]:
    if empty := result._n_rows - result.sizes.sum():
        yield _empty_rows_line(empty)
    reasons = [column.ignored for column in result._types]
    if any(reasons):
        yield f"Ignored: {listed_reasons(list(map(column_label, result.feature_names)), reasons)}."


def _search_lines(result: "Clustering") -> Iterator[str]:
    scored = sorted((c for c in result.candidates if not c.refused), key=lambda c: -c.score)
    if result.method == "cluster" and result.n_clusters == 1 and len(result.candidates) > 1:
        yield f"One cluster: {result.candidates[1].refused}."
    elif len(scored) > 1:
        best, second = scored[:2]
        yield (
            f"k={best.k} scored {best.score:.3f}; "
            f"the runner-up, k={second.k}, scored {second.score:.3f}."
        )
    if 0 < result.scored_rows < 0.9 * result.sizes.sum():
        yield f"The search for k scored a sample of {plural(result.scored_rows, 'row')}."
    if result.range_too_short:
        yield "The best k is the largest tried, so the range may be too short: widen k_range."
    if not result.converged and result.method != "cluster":
        yield f"The fit stopped after {plural(result.n_iter, 'step')}, before it converged."
    if result.alpha is not None:
        yield f"The density seeds used alpha={result.alpha:g} and beta={result.beta:g}."


def _pair_lines(result: "Clustering") -> Iterator[str]:
    given = len(result.must_link) + len(result.cannot_link)
    if not given:
        return
    broken = result.violated_pairs
    listed = some((f"({a}, {b})" for a, b in broken), len(broken))
    yield f"Broken pairs: {len(broken):,} of {given:,}" + (f": {listed}." if listed else ".")
    chains = result.contradictions
    for chain in chains[:3]:
        steps = chain if len(chain) <= 10 else [*chain[:4], "...", *chain[-4:]]
        yield f"Contradiction: {' = '.join(map(str, steps))}, but {chain[0]} != {chain[-1]}."
    if len(chains) > 3:
        yield f"`contradictions` lists {len(chains) - 3:,} more."


def traits_of(result: "Clustering", clusters: Iterable[int]) -> list[str]:
    """What sets each of some clusters apart, in a line."""
    importance, names = result.feature_importance(), result.feature_names
    types, categories = result._types, level_counts(result._state)

    def trait(cluster: int, j: int) -> str:
        name, effect = column_label(names[j]), importance.per_cluster[cluster, j]
        if j not in categories:
            words = ("late", "early") if types[j].kind == "date" else ("high", "low")
            return f"{words[int(effect < 0)]} {name} ({effect:+.1f} sd)"
        codes, counts = categories[j]
        own, overall = counts[cluster] / counts[cluster].sum(), counts.sum(0) / counts.sum()
        level = np.argmax(own - overall)
        return f"{name} {types[j].value(codes[level])} ({own[level]:.0%} vs {overall[level]:.0%})"

    def traits(cluster: int) -> str:
        effects = np.abs(importance.per_cluster[cluster])
        return ", ".join(
            trait(cluster, j) for j in importance.ranking(cluster)[:3] if effects[j] >= 0.2
        )

    return [traits(cluster) or "near the average" for cluster in clusters]


def summarize_clustering(result: "Clustering") -> Report:
    sizes, importance, typical = result.sizes, result.feature_importance(), result.typical_rows
    names = result.feature_names
    shown = range(min(result.n_clusters, MOST_ROWS))

    types, means, traits = result._types, dense_centers(result._state), traits_of(result, shown)

    def center(cluster: int, j: int) -> Any:
        if types[j].kind in ("number", "boolean"):
            return distinguishable(means[:, j], cluster)
        return types[j].value(means[cluster, j])

    clusters = Grid(
        _title("Clusters", len(shown), result.n_clusters),
        ["cluster", "rows", "share", "typical row", "what sets it apart"],
        [
            [c, f"{sizes[c]:,}", f"{sizes[c] / sizes.sum():.0%}", typical[c], traits[c]]
            for c in shown
        ],
    )
    used = [j for j in importance.ranking() if not types[j].ignored]
    columns = used[:_MOST_COLUMNS]
    centers = Grid(
        _title("Centres, most telling columns first", len(columns), len(used)),
        ["cluster", *(column_label(names[j]) for j in columns)],
        [[c, *(center(c, j) for j in columns)] for c in shown],
    )
    head = f"{_count(sizes)}, from {result.method}."
    return Report(
        head, *_input_lines(result), *_search_lines(result), *_pair_lines(result), clusters, centers
    )


def distinguishable(centers: Any, cluster: int) -> str:
    """A cluster's centre in one column, with the digits to tell it apart under a large offset."""
    if not np.isfinite(centers[cluster]):
        return ""
    known = centers[np.isfinite(centers)]
    size, width = np.abs(known).max(), np.ptp(known / 2)
    extra = int(np.log10(size / width)) if 0 < width < size else 0
    return f"{centers[cluster]:.{min(4 + extra, 15)}g}"


def class_names(edges: Any) -> list[str]:
    # Where every class is one value, the edges are the midpoints between those.
    levels = list(accumulate(edges.tolist()[:-1], lambda level, edge: 2 * edge - level))
    if np.isclose(levels[-1], edges[-1], rtol=1e-12, atol=0):
        return [cell_text(level) for level in levels]
    return [f"{cell_text(low)} to {cell_text(high)}" for low, high in pairwise(edges.tolist())]


def item_leanings(result: "KLClustering") -> Any:
    """(k, items) How much more each cluster uses or likes each item than all clusters do."""
    shares = result.profiles
    if result.profile == "item_ratings":
        shares = shares[:, 2::3]
    return shares - np.average(shares, axis=0, weights=result.sizes)


def summarize_kl(result: "KLClustering", n_rows: int) -> Report:
    sizes = result.sizes
    lines = [f"{_count(sizes)}, by {result.profile} profile."]
    if n_rows > sizes.sum():
        lines.append(_empty_rows_line(n_rows - sizes.sum()))
    if result.n_duplicates:
        lines.append(
            f"Repeated entries: {result.n_duplicates:,}; duplicates={result.duplicates!r}."
        )
    if result.grouped:
        lines.append(f"The merging began from {len(result.linkage_matrix) + 1:,} small groups.")

    shown = range(min(result.n_clusters, MOST_ROWS))
    if result.value_bins is not None:
        header = class_names(result.value_bins)[:MOST_ROWS]
        cells = [[f"{share:.0%}" for share in result.profiles[c, :MOST_ROWS]] for c in shown]
    else:
        header = [
            "likes more than others" if result.profile == "item_ratings" else "has more than others"
        ]
        leanings, items = item_leanings(result), result.item_ids
        cells = [[", ".join(map(str, items[np.argsort(-leanings[c])[:5]]))] for c in shown]
    rows = [[c, f"{sizes[c]:,}", *cells[c]] for c in shown]
    return Report(
        *lines,
        Grid(_title("Clusters", len(shown), result.n_clusters), ["cluster", "rows", *header], rows),
    )
