#include "kwise/cswkm.hpp"

#include <utility>

#include "pairs/pairs.hpp"
#include "pairs/report.hpp"
#include "selection/search.hpp"
#include "selection/sweep.hpp"
#include "table/columns.hpp"
#include "table/points.hpp"

namespace kwise {

Clustering cswkm(const MatrixView& x, const Pairs& pairs, const CSWKMOptions& options,
                 const RunOptions& run) {
  Team team(run);
  const ColumnSummary columns = summarize(x, team);
  Pairs clean = clean_pairs(pairs, x.rows);
  const Table table(x, working_scaling(columns, options.standardize), team);
  const Random random(run.random_state);
  Sweep sweep;
  if (x.rows <= kSweepRows) {
    sweep = sweep_k(table, clean, options, x.rows, random);
  } else {
    const std::vector<std::size_t> rows = search_rows(x.rows, clean, kSweepRows, random);
    const PointStore sample(table, select(rows));
    sweep = sweep_k(Table(sample.view(), team), pairs_within(clean, rows), options, x.rows, random);
    sweep.fit = fit_from(Sketch(table), sweep.fit.anchors, {.max_iter = kStepsToFinish});
  }
  Clustering result = to_clustering(std::move(sweep.fit), table.scaling(), columns, team);
  sweep.account.report(result);
  report_pairs(result, std::move(clean));
  return result;
}

}  // namespace kwise
