"""How `cluster` reads columns of every kind."""

import datetime
import io
import pickle

import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa
import pytest
from numpy.testing import assert_allclose, assert_array_equal

import kwise
from datasets import ari, blobs, customers

TABLE, Y = customers()
RESULT = kwise.cluster(TABLE)
TYPES = {
    "customer": "ignored: id",
    "spend": "number",
    "visits": "number",
    "plan": "category",
    "region": "category",
    "member": "category",
    "joined": "date",
}
TEXT = ["customer", "plan", "region"]


def reread(table, **options):
    return pd.read_csv(io.StringIO(table.to_csv(index=False, **options)))


def test_a_raw_frame_is_clustered_and_described_in_its_own_terms():
    assert ari(Y, RESULT.labels) > 0.98
    assert RESULT.column_types == TYPES
    assert RESULT.feature_names == tuple(TABLE)
    groups = TABLE.groupby(RESULT.labels)
    centers = pd.DataFrame(RESULT.centers, columns=TABLE.columns)
    assert_allclose(centers[["spend", "member"]].astype(float), groups[["spend", "member"]].mean())
    assert centers.plan.tolist() == groups.plan.agg(lambda plans: plans.mode()[0]).tolist()
    assert (abs(pd.to_datetime(centers.joined) - groups.joined.mean()) <= pd.Timedelta("1s")).all()
    assert RESULT.components.shape == (2, 7)
    assert "Ignored: customer (id)." in RESULT.summary()
    assert centers.plan[0] in RESULT.summary()


def test_a_categorys_importance_is_the_share_of_its_impurity_between_clusters():
    dummies = pd.get_dummies(TABLE.plan, dtype=float)
    between = dummies.groupby(RESULT.labels).transform("mean").var().sum() / dummies.var().sum()
    importance = RESULT.feature_importance()
    assert importance["plan"] == pytest.approx(between)
    assert importance["customer"] == 0


FORMS = {
    "polars": pl.from_pandas,
    "polars, categorical": lambda t: pl.from_pandas(t).cast(
        {"plan": pl.Categorical, "joined": pl.Date}
    ),
    "arrow": pa.Table.from_pandas,
    "arrow, dictionary": lambda t: pa.Table.from_pandas(t.astype(dict.fromkeys(TEXT, "category"))),
    "nullable": lambda t: t.convert_dtypes(),
    "arrow-backed": lambda t: t.convert_dtypes(dtype_backend="pyarrow"),
    "objects": lambda t: t.astype(object),
    "text": lambda t: t.astype(str),
    "categories": lambda t: t.astype(dict.fromkeys(TEXT, "category")),
    "dict": lambda t: t.to_dict("list"),
    "csv": reread,
    "zoned": lambda t: t.assign(joined=t.joined.dt.tz_localize("UTC").dt.tz_convert("Asia/Tokyo")),
    "periods": lambda t: t.assign(joined=t.joined.dt.to_period("D")),
    "other case and spaces": lambda t: t.assign(
        plan=t.plan.mask(t.index % 5 == 0, " " + t.plan.str.upper()),
        member=t.member.map({True: "TRUE ", False: "false"}),
    ),
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_of_a_table_gives_one_result(form):
    table = FORMS[form](TABLE)
    result = kwise.cluster(table)
    assert result.column_types == TYPES
    assert_array_equal(result.labels, RESULT.labels)
    assert result.centers[:, 3].tolist() == RESULT.centers[:, 3].tolist()
    assert_array_equal(RESULT.predict(table), RESULT.labels)


def test_rows_of_objects_and_another_row_order():
    assert_array_equal(kwise.cluster(TABLE.to_numpy().tolist()).labels, RESULT.labels)
    assert ari(RESULT.labels, kwise.cluster(TABLE[::-1]).labels[::-1]) == 1


def test_ordered_levels_and_durations_are_measured():
    rng = np.random.default_rng(0)
    ranks = (rng.integers(4, size=450) + 8 * Y).astype(int)
    grades = pd.Categorical.from_codes(ranks, list("kwisebdrtyuopafghjlz"), ordered=True)
    result = kwise.cluster(pd.DataFrame({"grade": grades}))
    assert ari(Y, result.labels) == 1
    waits = pd.DataFrame({"wait": pd.to_timedelta(rng.normal(size=450) + 10 * Y, "h")})
    result = kwise.cluster(waits)
    assert ari(Y, result.labels) == 1
    assert max(result.centers[:, 0]) > datetime.timedelta(hours=19)


def test_ignored_columns_are_listed_and_leave_no_trace(tmp_path):
    n = len(TABLE)
    more = {
        "empty": np.nan,
        "country": "NL",
        "row": np.arange(n),
        "order_id": np.random.default_rng(0).integers(10**9, size=n),
        "remark": [f"secret call number {i} from them" if i % 9 == 0 else None for i in range(n)],
        "price": "12,50",
    }
    result = kwise.cluster(TABLE.assign(**more), column_weights={"price": 0})
    reasons = ["empty", "constant", "id", "id", "free text", "weight 0"]
    assert result.column_types == TYPES | {
        c: f"ignored: {r}" for c, r in zip(more, reasons, strict=True)
    }
    assert ari(RESULT.labels, result.labels) > 0.98
    assert_array_equal(result.predict(TABLE.drop(columns="customer")), result.labels)
    result.save(tmp_path / "model")
    for saved in (pickle.dumps(result), (tmp_path / "model").read_bytes()):
        assert b"secret" not in saved
        assert b"C000" not in saved


def test_a_saved_model_reads_next_months_rows(tmp_path):
    RESULT.save(tmp_path / "model")
    model, (later, y) = kwise.load(tmp_path / "model"), customers(300)
    later.loc[::10, "plan"] = "Unheard of"
    later = reread(later[later.columns[::-1]].mask(np.eye(300, 7, dtype=bool)))
    assert model.summary() == RESULT.summary()
    assert ari(y, model.predict(later)) > 0.95
    assert model.is_outlier(later).mean() < 0.05
    unknown = later.assign(plan=later.plan.replace("Unheard of", None))
    assert_array_equal(model.predict_proba(later), RESULT.predict_proba(unknown))
    with pytest.raises(ValueError, match="lacks the column 'plan'"):
        model.predict(later.drop(columns="plan"))
    with pytest.raises(ValueError, match=r"'joined' held dates .* row 0 has a number"):
        model.predict(later.assign(joined=43831))


def test_blanks_among_numbers_and_dates_are_missing():
    holes = TABLE.index % 50 == 0
    texts = {c: TABLE[c].astype(str).mask(holes, " ") for c in ("spend", "joined")}
    expected = kwise.cluster(TABLE.assign(**{c: TABLE[c].mask(holes) for c in texts}))
    assert_array_equal(kwise.cluster(TABLE.assign(**texts)).centers, expected.centers)


SPEND = TABLE.spend.astype(str)
AMBIGUOUS = {
    "decimal commas": (SPEND.str.replace(".", ","), "decimal=','"),
    "one decimal comma": (SPEND.mask(TABLE.index == 7, "12,50"), "row 7 has '12,50'"),
    "money": ("$" + SPEND, r"row 0 has '\$"),
    "few prices": (pd.Series(["$3", "$5", "$9"])[Y].to_numpy(), r"'\$3'"),
    "thousands": ("$" + SPEND + "k", "numbers as text"),
    "limits": (SPEND.mask(TABLE.index % 5 == 0, "<" + SPEND), "row 0 has '<"),
    "months": (TABLE.joined.dt.strftime("%b %Y"), "dates as text"),
    "per cent": (SPEND + "%", "numbers as text"),
    "units": (SPEND + " kg", "numbers as text"),
    "a units row": (SPEND.mask(TABLE.index == 0, "EUR"), "row 0 has 'EUR'.*units row"),
    "a units row over few values": (["points", *Y[1:].astype(str)], "'points'"),
    "marks for missing": (SPEND.mask(TABLE.index % 3 > 0, "?"), r"row 1 has '\?'.*na_values"),
    "day or month first": (TABLE.joined.dt.strftime("%d/%m/%Y"), "dates as text"),
    "month names": (TABLE.joined.dt.strftime("%b %d, %Y"), "dates as text"),
    "one bad date": (TABLE.joined.astype(str).mask(TABLE.index == 9, "soon"), "row 9 has 'soon'"),
    "lists": ([[1]] * len(TABLE), "holds a list in row 0"),
}


@pytest.mark.parametrize("case", AMBIGUOUS)
def test_text_that_could_be_misread_is_refused_and_quoted(case):
    cells, message = AMBIGUOUS[case]
    with pytest.raises(ValueError, match=f"Column 'x' .*{message}"):
        kwise.cluster(TABLE.assign(x=cells))


@pytest.mark.parametrize(
    "levels",
    [["0", "1", "3+"], ["36 months", "60 months", "84 months"], ["10-19", "20-29", "30-39"]],
)
def test_levels_with_digits_stay_levels(levels):
    assert kwise.cluster(TABLE.assign(x=np.array(levels)[Y])).column_types["x"] == "category"


@pytest.mark.parametrize("options", [{"sep": ";"}, {"sep": ";", "decimal": ","}, {"sep": "\t"}])
def test_a_wrong_separator_is_named(options):
    with pytest.raises(ValueError, match="wrong separator"):
        kwise.cluster(reread(pd.DataFrame(blobs()[0]).add_prefix("x"), **options))


def test_separators_at_the_ends_of_lines():
    header, *lines = TABLE.drop(columns="customer").to_csv(index=False).splitlines()
    body = "".join(f"{line},\n" for line in lines)
    labels = kwise.cluster(pd.read_csv(io.StringIO(f"{header},\n{body},,,,,,\n"))).labels
    assert ari(RESULT.labels, labels[:-1]) > 0.98
    assert labels.iloc[-1] == -1
    with pytest.raises(ValueError, match="index_col=False"):
        kwise.cluster(pd.read_csv(io.StringIO(f"{header}\n{body}")))


def test_with_nothing_usable_the_error_says_what_was_seen():
    with pytest.raises(ValueError, match=r"'customer' \(id\), 'note' \(empty\)"):
        kwise.cluster(TABLE[["customer"]].assign(note=None))


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"column_weights": {"spent": 2}}, "'spent', which is no column"),
        ({"column_weights": {"spend": -1}}, "from 0 to a million"),
        ({"metric": "cosine"}, "has categories"),
    ],
)
def test_bad_options(options, message):
    with pytest.raises(ValueError, match=message):
        kwise.cluster(TABLE, **options)


@pytest.mark.parametrize(
    "form", ["+1 555 {:03} 000", "192.168.10.{}", "1.3.{}", "INV-{}", "C{:05}"]
)
def test_codes_with_digits_are_ids(form):
    table = TABLE.assign(x=[form.format(i) for i in range(len(TABLE))])
    assert kwise.cluster(table, 3).column_types["x"] == "ignored: id"


def test_a_few_remarks_are_free_text():
    remarks = pd.Series(["call her on Monday", "call her on Monday", "owes us for May"])
    assert kwise.cluster(TABLE.assign(x=remarks), 3).column_types["x"] == "ignored: free text"


def test_a_row_of_totals_is_refused():
    totals = TABLE[["spend", "visits"]].sum().to_frame("all").T
    with pytest.raises(ValueError, match="'all', holds the totals"):
        kwise.cluster(pd.concat([TABLE, totals]))


def test_levels_are_known_after_a_trip_through_a_file():
    days = pd.to_datetime(["2024-01-01", "2024-02-01", "2024-03-01"])
    table = pd.DataFrame({"zip": np.array(["01", "02", "03"])[Y], "day": days[Y]}).astype(
        "category"
    )
    result = kwise.cluster(table)
    for blank in table:
        assert ari(Y, result.predict(reread(table).assign(**{blank: None}))) == 1
