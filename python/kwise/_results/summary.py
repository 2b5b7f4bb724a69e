"""What `summary()` says about each kind of result."""

from collections.abc import Iterator
from itertools import accumulate, pairwise
from typing import Any

import numpy as np

from kwise._results.columns import column_label, listed_reasons
from kwise._results.lineage import change_lines
from kwise._results.report import MOST_ROWS, Grid, Report, cell_text, plural, some, titled
from kwise._results.top_items import ranked_items
lazy from kwise._results.clustering import Clustering
lazy from kwise._results.kl_clustering import KLClustering

_MOST_COLUMNS = 6
_MOST_DESCRIBED = 12


def _count(sizes: Any) -> str:
    return f"{plural(len(sizes), 'cluster')} in {plural(sizes.sum(), 'row')}"


def _empty_rows_line(count: int) -> str:
    return f"{plural(count, 'row')} with no value got the label -1."


def _input_lines(result: Clustering) -> Iterator[str]:
    if empty := result._n_rows - result.sizes.sum():
        yield _empty_rows_line(empty)
    reasons = [column.ignored for column in result._types]
    if any(reasons):
        yield f"Ignored: {listed_reasons(list(map(column_label, result.feature_names)), reasons)}."


def _search_lines(result: Clustering) -> Iterator[str]:
    scored = sorted((c for c in result.candidates if not c.refused), key=lambda c: -c.score)
    if result.method == "cluster" and result.n_clusters == 1 and len(result.candidates) > 1:
        yield f"One cluster: {result.candidates[1].refused}."
    elif len(scored) > 1:
        best, second = sorted(scored, key=lambda c: c.k != result.n_clusters)[:2]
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


def _pair_lines(result: Clustering) -> Iterator[str]:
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


def summarize_clustering(result: Clustering) -> Report:
    sizes, typical, k = result.sizes, result.typical_rows, result.n_clusters
    shown = np.sort(np.argsort(-sizes, kind="stable")[:MOST_ROWS]).tolist()
    lines = [
        f"{_count(sizes)}, from {result.method}.",
        *_input_lines(result),
        *_search_lines(result),
        *_pair_lines(result),
        *change_lines(result._state),
    ]
    clusters = Grid(
        titled("Clusters", len(shown), k),
        ["cluster", "rows", "share", "typical row"],
        [
            [result._caption(c), f"{sizes[c]:,}", f"{sizes[c] / sizes.sum():.0%}", typical[c]]
            for c in shown
        ],
    )
    if result._is_embedding:
        return Report(*lines, "describe(texts) gives each cluster's words.", clusters)
    traits = result._traits
    shown = shown[:_MOST_DESCRIBED]
    apart = Grid(
        titled("What sets each apart", len(shown), k),
        ["cluster", "from the whole table", "from its nearest"],
        [[c, traits.line(c), traits.contrast(c)] for c in shown],
    )
    if "log" in result._state:
        items = [[c, ", ".join(map(traits.phrase, traits.of[c]))] for c in shown]
        return Report(*lines, clusters, Grid(apart.title, ["cluster", "has or likes more"], items))
    used = [j for j in result.feature_importance().ranking() if not result._types[j].ignored]
    columns = used[:_MOST_COLUMNS]
    what = "Medians, with the range from 10% to 90%" if traits.has_ranges else "Centres"
    centers = Grid(
        titled(f"{what}, in the most telling columns", len(columns), len(used)),
        ["cluster", *map(result._column_label, columns)],
        [[c, *(traits.cell(c, j) for j in columns)] for c in shown],
    )
    return Report(*lines, clusters, *([apart] if k > 1 else []), centers)


def class_names(edges: Any) -> list[str]:
    # Where every class is one value, the edges are the midpoints between those.
    levels = list(accumulate(edges.tolist()[:-1], lambda level, edge: 2 * edge - level))
    if np.isclose(levels[-1], edges[-1], rtol=1e-12, atol=0):
        return [cell_text(level) for level in levels]
    return [f"{cell_text(low)} to {cell_text(high)}" for low, high in pairwise(edges.tolist())]


def summarize_kl(result: KLClustering, n_rows: int) -> Report:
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
        found = ranked_items(result, 5)
        cells = [[", ".join(str(result._names.column(j)) for j, _, _ in found[c])] for c in shown]
    rows = [[result._caption(c), f"{sizes[c]:,}", *cells[c]] for c in shown]
    return Report(
        *lines,
        Grid(titled("Clusters", len(shown), result.n_clusters), ["cluster", "rows", *header], rows),
    )
