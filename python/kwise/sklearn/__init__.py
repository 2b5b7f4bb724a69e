"""scikit-learn estimators over kwise's functions. Each keeps the full result as `result_`."""

from kwise._extras import needs_extra

with needs_extra("sklearn", "scikit-learn"):
    from kwise.sklearn._dense import CSWKM, KWise, PowerCoupling, QCKMeans, SubKMeans
    from kwise.sklearn._sparse import KLCluster

__all__ = ["CSWKM", "KLCluster", "KWise", "PowerCoupling", "QCKMeans", "SubKMeans"]
