import numpy as np
import pytest
from numpy.testing import assert_array_equal
from scipy import sparse
from sklearn.base import clone
from sklearn.model_selection import GridSearchCV, cross_validate
from sklearn.pipeline import make_pipeline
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


@pytest.mark.parametrize("count", [3, 150])
@pytest.mark.parametrize("estimator", [estimators.KWise(), estimators.CSWKM()])
def test_pairs_are_never_misread_in_folds(estimator, count):
    X, y = blobs()
    pairs = random_pairs(y[:90], 900)["must_link"][:count]
    with pytest.raises(ValueError, match="known_labels"):
        GridSearchCV(estimator, {"standardize": [True]}, error_score="raise").fit(
            X, must_link=pairs
        )


def test_kl_cluster_on_a_sparse_matrix():
    log = rating_styles()[0]
    matrix = sparse.csr_array((log.stars, (log.user, log.item)))
    assert_array_equal(
        estimators.KLCluster().fit(matrix).predict(matrix), kwise.kl_cluster(log).labels
    )
