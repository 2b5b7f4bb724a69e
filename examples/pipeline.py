"""kwise in a scikit-learn pipeline, tuned by cross-validation with a few known labels."""

import numpy as np
from sklearn.datasets import load_wine
from sklearn.impute import SimpleImputer
from sklearn.model_selection import GridSearchCV, KFold
from sklearn.pipeline import make_pipeline

from kwise.sklearn import KWise

X, y = load_wine(return_X_y=True)
rng = np.random.default_rng(0)
X[rng.random(X.shape) < 0.03] = np.nan
known = np.where(rng.random(len(y)) < 0.15, y, -1)

search = GridSearchCV(
    make_pipeline(SimpleImputer(), KWise()),
    {"simpleimputer__strategy": ["mean", "median"], "kwise__standardize": [True, False]},
    scoring="adjusted_rand_score",
    cv=KFold(3, shuffle=True, random_state=0),
)
search.fit(X, y, kwise__known_labels=known)
print(f"best: {search.best_params_}, held-out ARI {search.best_score_:.2f}")
