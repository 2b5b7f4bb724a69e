import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_array_equal
from scipy import sparse
from sklearn import config_context
from sklearn.base import clone
from sklearn.model_selection import GridSearchCV, cross_validate
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.utils.estimator_checks import parametrize_with_checks

import kwise
import kwise.sklearn as estimators
from datasets import ari, blobs, frame, random_pairs, rating_styles


@parametrize_with_checks([getattr(estimators, name)() for name in estimators.__all__])
def test_scikit_learns_checks(estimator, check):
    check(estimator)


def test_a_pipeline_with_pandas_output_and_pairs_by_id():
    table, y = frame()
    pipeline = make_pipeline(StandardScaler(), estimators.PowerCoupling(), estimators.KWise(3))
    pipeline = clone(pipeline).set_output(transform="pandas")
    output = pipeline.fit_transform(table, kwise__cannot_link=[("w0", "w1")])
    assert list(output.columns) == ["kwise0", "kwise1"]
    assert output.index.equals(table.index)
    assert pipeline[1].get_feature_names_out()[:2].tolist() == ["alcohol", "alcohol^2"]
    assert pipeline[-1].result_.cannot_link.tolist() == [["w0", "w1"]]
    assert ari(y, pipeline.predict(table)) == 1


@pytest.mark.parametrize("name", ["SubKMeans", "QCKMeans"])
def test_grid_search_finds_k(name):
    search = GridSearchCV(
        getattr(estimators, name)(), {"n_clusters": [2, 3, 6]}, cv=3, error_score="raise"
    )
    X, y = blobs()
    assert search.set_params(scoring=None if name == "SubKMeans" else "adjusted_rand_score").fit(
        X, y
    ).best_params_ == {"n_clusters": 3}


@pytest.mark.parametrize("estimator", [estimators.KWise(), estimators.CSWKM()])
def test_known_labels_follow_the_rows_into_folds(estimator):
    X, y = blobs()
    known = np.where(np.arange(150) % 5, -1, y)
    folds = cross_validate(
        estimator,
        X,
        y,
        params={"known_labels": known},
        cv=3,
        scoring="adjusted_rand_score",
        return_estimator=True,
    )
    assert_array_equal(folds["test_score"], 1)
    for fold in folds["estimator"]:
        assert len(fold.result_.must_link) > 0
        assert len(fold.result_.violated_pairs) == 0


@pytest.mark.parametrize("estimator", [estimators.KWise(), estimators.CSWKM()])
@pytest.mark.parametrize("known", [{"must_link": [(0, 3)]}, {"known_labels": {0: "a", 1: "b"}}])
def test_ids_without_an_index_are_refused(estimator, known):
    with pytest.raises(ValueError, match=r"row_ids=X\.index"):
        estimator.fit(blobs()[0], **known)


@pytest.mark.parametrize("routing", [False, True])
@pytest.mark.parametrize("count", [40, 150])
@pytest.mark.parametrize("estimator", [estimators.KWise(), estimators.CSWKM()])
def test_pairs_follow_their_rows_through_a_scaler_into_folds(estimator, count, routing):
    """scikit-learn also slices the pairs if there happen to be as many as rows."""
    X, y = blobs(d=2)
    table = pd.DataFrame(X).sample(frac=1, random_state=0)
    links = np.unique(np.sort(random_pairs(y, 900)["must_link"]), axis=0)[::-1][:count]
    prefix = "" if routing else "last__"
    with config_context(enable_metadata_routing=routing):
        folds = cross_validate(
            Pipeline([("scale", StandardScaler()), ("last", estimator)]),
            table,
            params={f"{prefix}must_link": links, f"{prefix}row_ids": table.index},
            cv=3,
            return_estimator=True,
        )
    assert (folds["test_score"] > 0.5).all()
    for fold in (pipeline[-1] for pipeline in folds["estimator"]):
        kept = fold.result_.must_link
        assert {*map(frozenset, kept)} < {*map(frozenset, links)}
        assert len(kept) + fold.n_skipped_pairs_ == min(count, 100)
        assert len(fold.result_.violated_pairs) == 0


def test_a_fold_of_a_frame_skips_what_lies_outside():
    table = frame()[0]
    known = {"w0": "a", "w1": "b", "w149": "c"}
    fitted = estimators.KWise().fit(table[:90], known_labels=known)
    assert (fitted.n_skipped_labels_, fitted.result_.cannot_link.tolist()) == (1, [["w0", "w1"]])
    for outside in ({"must_link": [("w0", "w149")]}, {"known_labels": {"w149": "c"}}):
        with pytest.raises(ValueError, match="lies within the rows of this fit"):
            estimators.KWise().fit(table[:90], **outside)
    with pytest.raises(ValueError, match="more than one row has that id"):
        estimators.KWise().fit(table, must_link=[(0, 1)], row_ids=np.arange(150) // 2)


def test_suggestions_name_row_ids():
    X = blobs()[0]
    fitted = estimators.KWise().fit(X, row_ids=np.arange(150) + 1000)
    assert (fitted.result_.suggest_pairs(X, 5) >= 1000).all()


def test_a_grid_search_with_metadata_routing():
    with config_context(enable_metadata_routing=True):
        pipeline = make_pipeline(StandardScaler(), estimators.SubKMeans())
        search = GridSearchCV(pipeline, {"subkmeans__n_clusters": [2, 3, 6]}).fit(blobs(d=2)[0])
    assert search.best_params_ == {"subkmeans__n_clusters": 3}


def test_a_weighted_score():
    X, y = blobs()
    fitted = estimators.SubKMeans(3).fit(X)
    expected = kwise.silhouette(X, y).samples[y == 0].mean()
    assert fitted.score(X, sample_weight=y == 0) == pytest.approx(expected)


def test_kl_cluster_on_a_sparse_matrix():
    log = rating_styles()[0]
    matrix = sparse.csr_array((log.stars, (log.user, log.item)))
    assert_array_equal(
        estimators.KLCluster().fit(matrix).predict(matrix), kwise.kl_cluster(log).labels
    )
