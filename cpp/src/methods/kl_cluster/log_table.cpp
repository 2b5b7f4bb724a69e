#include <algorithm>

#include "methods/kl_cluster/histograms.hpp"
#include "runtime/require.hpp"

namespace kwise {

LogTable log_table(const RatingLog& log, const LogTable* like, const RunOptions& run) {
  ThreadPool pool(run);
  const bool follows = like != nullptr && log.duplicates == Duplicates::automatic;
  LogRows rows =
      sparse_rows(log, follows ? like->duplicates : log.duplicates, Profile::items, pool);
  Sparse& cells = rows.cells;
  require(like != nullptr || !cells.values.empty(), "The data is empty: it has no stored value.");
  const Binning binning =
      like != nullptr ? like->binning : choose_binning(rows, {.profile = Profile::items}, pool);
  std::vector<std::size_t> lengths(cells.rows());
  pool.for_each(cells.chunks(8), [&](Range range) {
    for (std::size_t i = range.begin; i < range.end; ++i) {
      const double mean = row_mean(cells, i);
      for (std::size_t e = cells.starts[i];
           e < cells.starts[i + 1] && cells.columns[e] < binning.n_items; ++e) {
        double& value = cells.values[e];
        value = binning.profile == Profile::item_counts
                    ? weight_of(value, binning)
                    : LogTable::kMeanRating +
                          (binning.scale > 0
                               ? std::clamp((value - mean) / (2 * binning.scale), -3.0, 3.0)
                               : 0.0);
        ++lengths[i];
      }
    }
  });
  cells.shorten_rows(lengths);
  cells.cols = binning.n_items;
  const Duplicates rule = rows.rule_for_later();
  return {std::move(cells), binning, rule};
}

}  // namespace kwise
