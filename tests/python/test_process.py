import gc
import io
import multiprocessing
import os
import signal
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from numpy.testing import assert_array_equal

import kwise
from datasets import blobs, random_pairs, rating_styles, run_python, tastes
from methods import FITS, OUTPUTS

X, Y = blobs(9000, 12, apart=3)
posix = pytest.mark.skipif(sys.platform != "linux", reason="needs fork, signals and rlimits")
CALLS = {
    **{name: lambda fit=fit, **run: fit(X, **run).centers for name, fit in FITS.items()},
    **{
        name: lambda call=call, **run: call(X, **run)
        for name, call in OUTPUTS.items()
        if name not in FITS
    },
    "one large fit": lambda **run: kwise.subkmeans(np.tile(X, (20, 1)), 9, n_init=2, **run).centers,
    "pairs": lambda **run: kwise.cluster(X, **random_pairs(Y, 90), **run).predict_proba(X),
    "sweep": lambda **run: kwise.silhouettes(X, [Y, Y // 2], sample_size=900, **run)[1].samples,
    "values": lambda **run: kwise.kl_cluster(rating_styles(3000)[0], **run).linkage_matrix,
    "items": lambda **run: kwise.kl_cluster(tastes(3000)[0], profile="items", **run).profiles,
}


@pytest.mark.parametrize("name", CALLS)
def test_the_same_bits_on_1_2_and_7_threads(name):
    assert len({CALLS[name](n_threads=threads).tobytes() for threads in (1, 2, 7)}) == 1


def test_the_default_thread_count_follows_omp_num_threads():
    code = "import kwise; print(kwise.build_info()['default_threads'])"
    assert run_python(code, OMP_NUM_THREADS="1") == "1"


def fit_centers(_):
    return kwise.subkmeans(X, 5, n_threads=2).centers


@posix
@pytest.mark.filterwarnings("ignore:.*fork")
def test_fork_after_a_threaded_fit():
    expected = fit_centers(0)
    with multiprocessing.get_context("fork").Pool(2) as pool:
        assert_array_equal(pool.map_async(fit_centers, range(2)).get(60), [expected] * 2)


def test_calls_from_several_python_threads():
    with ThreadPoolExecutor(4) as pool:
        assert_array_equal(list(pool.map(fit_centers, range(8))), [fit_centers(0)] * 8)


@pytest.mark.parametrize(
    "call",
    [
        "kwise.subkmeans(X[:300], 3)",
        "kwise.subkmeans(X, 300, n_init=999, progress=False)",
        "kwise.subkmeans(X, 300, n_init=999, progress=lambda *report: time.sleep(0.2))",
    ],
    ids=["on return", "at a poll", "in the callback"],
)
def test_exit_while_a_daemon_thread_fits(call):
    code = f"""
import kwise, numpy, threading, time
class SlowExit:
    def __del__(self, sleep=time.sleep):
        sleep(0.3)
X, slow = numpy.random.default_rng(0).normal(size=(3000, 16)), [SlowExit()]
slow.append(slow)
threading.Thread(target=lambda: [{call} for _ in range(10**6)], daemon=True).start()
time.sleep(0.3)
import gc; gc.disable(); del slow
print("done")
"""
    assert run_python(code) == "done"


NOISE = np.random.default_rng(0).normal(size=(150_000, 30))
LONG_CALLS = {
    "subkmeans": lambda **run: kwise.subkmeans(NOISE, 500, n_init=1000, **run),
    "cswkm": lambda **run: kwise.cswkm(NOISE, n_init=1000, **run),
    "cluster": lambda **run: kwise.cluster(NOISE, k_range=range(2, 200), **run),
    "qc_kmeans": lambda **run: kwise.qc_kmeans(NOISE, 300, **run),
    "silhouette": lambda **run: kwise.silhouette(NOISE, NOISE[:, 0] > 0, **run),
    "density_seeds": lambda **run: kwise.density_seeds(NOISE, 900, **run),
    "coupling": lambda **run: kwise.coupling(NOISE, 100, **run),
    "cops": lambda **run: kwise.cops(NOISE, **run),
    "kl_cluster": lambda **run: kwise.kl_cluster(NOISE[:30_000], value_bins=300, **run),
}


@posix
@pytest.mark.parametrize("name", LONG_CALLS)
def test_ctrl_c_stops_a_long_call(name):
    # A shell has its background jobs ignore the signal.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    reports = []

    def interrupt_at_first_report(*report):
        reports.append(report)
        os.kill(os.getpid(), signal.SIGINT)

    with pytest.raises(KeyboardInterrupt):
        LONG_CALLS[name](progress=interrupt_at_first_report)
    assert len(reports) == 1
    assert kwise.subkmeans(X, 3).n_clusters == 3


@pytest.mark.parametrize(
    ("terminal", "progress", "shown"),
    [(True, None, True), (False, None, False), (True, False, False), (False, True, True)],
)
def test_a_bar_shows_only_to_someone_watching(monkeypatch, terminal, progress, shown):
    output = io.StringIO()
    output.isatty = lambda: terminal
    monkeypatch.setattr(sys, "stderr", output)
    monkeypatch.setattr("kwise._input.run._QUIET_SECONDS", 0)
    kwise.silhouette(NOISE[:25_000], NOISE[:25_000, 0] > 0, progress=progress, n_threads=1)
    assert ("distances" in output.getvalue()) == shown


@posix
def test_oversized_requests_under_a_2_gb_cap():
    code = """
import resource
resource.setrlimit(resource.RLIMIT_AS, (2 << 30, 2 << 30))
import kwise, numpy as np
rng = np.random.default_rng(0)
X = rng.normal(size=(300_000, 4))
endless = np.lib.stride_tricks.sliding_window_view(rng.normal(size=3_000_000), 1000)
many = kwise.subkmeans(X[:5000], 2000, n_init=1, max_iter=1)
calls = [
    lambda: many.predict_proba(X),
    lambda: kwise.coupling(X[:100], 100).transform(np.tile(X, (4, 1))),
    lambda: kwise.subkmeans(rng.normal(size=(4, 50_000)), 2).rotation(),
    lambda: kwise.subkmeans(endless, 2),
    lambda: kwise.subkmeans(X, 10**12),
    lambda: kwise.silhouette(np.broadcast_to(X[:1], (10**7, 4)), np.arange(10**7) % 2),
    lambda: kwise.cops(np.tile(X, (2, 1))),
    lambda: kwise.kl_cluster(X, value_bins=10**9),
    lambda: kwise.kl_cluster(X, value_bins=900),
    lambda: kwise.cluster(X[:50]).suggest_pairs(X[:50], 10**12),
]
for i, call in enumerate(calls):
    try:
        call()
        print("no error", i)
    except MemoryError:
        pass
    except ValueError as error:
        assert "limit" in str(error), error
    assert kwise.subkmeans(X, 2, n_init=1, n_threads=256).n_clusters == 2
"""
    assert run_python(code, OPENBLAS_NUM_THREADS="1") == ""


def test_arrays_outlive_their_result():
    result = kwise.subkmeans(X, 3)
    arrays = [result.labels, result.centers, result.components]
    copies = [array.copy() for array in arrays]
    del result
    gc.collect()
    kwise.subkmeans(X + 1, 3)
    for array, copy in zip(arrays, copies, strict=True):
        assert_array_equal(array, copy)


def test_import_has_no_side_effects():
    code = """
import sys, threading, warnings, numpy as np
before = np.geterr(), list(warnings.filters), threading.active_count()
import kwise
assert before == (np.geterr(), list(warnings.filters), threading.active_count())
kwise.cluster(np.eye(9)).summary()
print(*{"matplotlib", "scipy", "pandas", "sklearn", "dask", "tqdm"} & set(sys.modules))
"""
    assert run_python(code) == ""


@pytest.mark.parametrize(
    ("extra", "package"), [("plot", "matplotlib"), ("sklearn", "sklearn"), ("dask", "dask")]
)
def test_a_missing_extra_gives_the_install_command(extra, package):
    with pytest.raises(AssertionError, match=rf'pip install "kwise\[{extra}\]"'):
        run_python(f"import sys, kwise; sys.modules[{package!r}] = None; kwise.{extra}")
