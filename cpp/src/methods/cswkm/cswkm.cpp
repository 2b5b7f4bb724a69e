#include "kwise/cswkm.hpp"

#include <utility>

#include "constraints/pairs.hpp"
#include "constraints/report.hpp"
#include "data/columns.hpp"
#include "data/points.hpp"
#include "methods/cswkm/sweep.hpp"
#include "model/selection.hpp"

namespace kwise {

Clustering cswkm(const MatrixView& x, const Pairs& pairs, const CSWKMOptions& options,
                 const RunOptions& run) {
  ThreadPool pool(run);
  const ColumnSummary columns = summarize(x, pool);
  Pairs clean = clean_pairs(pairs, x.rows);
  const Table table(x, working_scaling(columns, options.standardize), pool);
  const Random random(run.random_state);
  Sweep sweep;
  if (x.rows <= kSweepRows) {
    sweep = sweep_k(table, clean, options, x.rows, random);
  } else {
    const std::vector<std::size_t> rows = search_rows(x.rows, clean, kSweepRows, random);
    const PointStore sample(table, select(rows));
    sweep = sweep_k(Table(sample.view(), pool), pairs_within(clean, rows), options, x.rows, random);
    sweep.fit = fit_from(QuantizedRows(table), sweep.fit.centroids, {.max_iter = kStepsToFinish});
  }
  Clustering result =
      kmeans_result("cswkm", std::move(sweep.fit), table.scaling(), columns, pool).finish();
  sweep.selection.report(result);
  report_pairs(result, std::move(clean));
  return result;
}

}  // namespace kwise
