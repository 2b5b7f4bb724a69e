"""All that a result can say, as arrays, for comparing it with a saved or an earlier one."""

import numpy as np

ATTRIBUTES = """
    labels n_clusters sizes centers typical_rows feature_names components eigenvalues inertia
    n_iter converged alpha beta range_too_short scored_rows must_link cannot_link violated_pairs
    pair_error_rate method profile profiles value_bins item_ids linkage_matrix leaves grouped
    n_duplicates duplicates degree matrix
""".split()  # noqa: SIM905


def answers(model, new):
    found = {name: getattr(model, name) for name in ATTRIBUTES if hasattr(model, name)}
    for name in ("predict", "predict_proba", "is_outlier", "transform"):
        if hasattr(model, name):
            found[name] = getattr(model, name)(new)
    kind = type(model).__name__
    if kind == "Clustering":
        importance = model.feature_importance()
        found |= {"overall": importance.overall, "per_cluster": importance.per_cluster}
        found |= {"rotation": model.rotation()[:, : len(model.components)]}
        found |= {"candidates": str(model.candidates), "contradictions": str(model.contradictions)}
    elif kind == "KLClustering":
        found |= {f"cut {k}": model.cut(k) for k in (1, 2, 7)}
    else:
        found["raw transform"] = model.transform(new, standardize=False)
    return {
        name: np.array(list(value.items()) if isinstance(value, dict) else value)
        for name, value in found.items()
        if value is not None
    }
