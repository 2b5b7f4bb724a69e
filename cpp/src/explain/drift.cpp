#include <algorithm>
#include <cmath>
#include <functional>
#include <numbers>

#include "data/columns.hpp"
#include "data/labels.hpp"
#include "data/schema.hpp"
#include "explain/baseline.hpp"
#include "kwise/monitor.hpp"
#include "linalg/dense.hpp"
#include "runtime/order.hpp"
#include "runtime/require.hpp"

namespace kwise {
namespace {

constexpr double kLeastShift = 0.25;
constexpr double kFalseAlarms = 0.01;
/// A fresh sample has about this share of outliers, even if the fitted one has fewer.
constexpr double kUsualOutliers = 0.04;

struct Share {
  double count = 0.0;
  double total = 0.0;

  [[nodiscard]] double value() const { return total > 0 ? count / total : 0.0; }
};

/// Tells a change from chance, with Bonferroni's correction.
class ChangeTest {
 public:
  explicit ChangeTest(double comparisons) {
    while (std::erfc(limit_ / std::numbers::sqrt2) * comparisons > kFalseAlarms) limit_ += 0.02;
  }

  /// The size of a change, or 0 if it is slight or within chance.
  /// `spread` is that of one row. A batch counts for no more rows than the old ones: a very large
  /// one often repeats its sources.
  [[nodiscard]] double size(double effect, double old_rows, double new_rows,
                            double spread = 1) const {
    const double error = spread * std::sqrt((1 / old_rows) + (1 / std::min(old_rows, new_rows)));
    return std::abs(effect) > std::max(kLeastShift, limit_ * error) ? std::abs(effect) : 0.0;
  }

  /// Each share is first moved toward the other by half a row, as a continuity correction.
  [[nodiscard]] double size(Share before, Share after) const {
    if (before.total == 0 || after.total == 0) return 0;
    const double toward = after.value() > before.value() ? 0.5 : -0.5;
    const double corrected = cohens_h(std::max(after.count - toward, 0.0) / after.total,
                                      std::max(before.count + toward, 0.0) / before.total);
    return corrected * toward > 0 && size(corrected, before.total, after.total) > 0
               ? std::abs(cohens_h(after.value(), before.value()))
               : 0.0;
  }

 private:
  double limit_ = 2.0;
};

/// The fitted table's cells in one column.
struct OldColumn {
  double observed = 0.0;
  double mean = 0.0;
};

std::vector<OldColumn> old_columns(const Clustering& result) {
  std::vector<OldColumn> found(result.spreads.size());
  const SparseMatrix& sparse = result.sparse_centers;
  const double rows = sum_of(result.sizes);
  for (std::size_t j = 0; j < found.size(); ++j) {
    found[j].observed = result.observed.empty() ? rows : 0.0;
    for (std::size_t c = 0; c < result.observed.rows; ++c)
      found[j].observed += result.observed(c, j);
    for (std::size_t c = 0; c < result.centers.rows; ++c) {
      const double share = result.observed.empty() ? static_cast<double>(result.sizes[c]) / rows
                                                   : result.observed(c, j) / found[j].observed;
      if (share > 0) found[j].mean += share * result.centers(c, j);
    }
  }
  for (std::size_t c = 0; c < sparse.rows(); ++c) {
    for (std::size_t e = sparse.starts[c]; e < sparse.starts[c + 1]; ++e)
      found[sparse.columns[e]].mean +=
          static_cast<double>(result.sizes[c]) / rows * sparse.values[e];
  }
  return found;
}

ColumnSummary new_columns(const MatrixView& x, ThreadPool& pool) {
  return summarize_observed(x, pool);
}

ColumnSummary new_columns(const SparseView& x, ThreadPool& /*pool*/) {
  const auto n = static_cast<double>(x.rows());
  ColumnSummary found{.weight = n, .observed = std::vector(x.cols, n)};
  found.mean = found.spread = std::vector(x.cols, 0.0);
  for (std::size_t e = 0; e < x.starts.back(); ++e) {
    found.mean[x.columns[e]] += x.values[e] / n;
    found.spread[x.columns[e]] += x.values[e] * x.values[e] / n;
  }
  for (std::size_t j = 0; j < x.cols; ++j)
    found.spread[j] = std::sqrt(std::max(found.spread[j] - (found.mean[j] * found.mean[j]), 0.0));
  return found;
}

/// Many cells may lie on a decile, and cross it by rounding or by a change no larger than this. It
/// is narrower where the deciles crowd, as at the low end of amounts.
std::vector<double> slack_of(std::span<const double> deciles, double spread) {
  std::vector<double> found(deciles.size(),
                            (0.03 * (deciles.back() - deciles[0])) + (1e-3 * spread));
  for (std::size_t e = 0; e < deciles.size(); ++e) {
    for (const double other : deciles) {
      if (other != deciles[e]) found[e] = std::min(found[e], 0.3 * std::abs(other - deciles[e]));
    }
  }
  return found;
}

class ColumnCheck {
 public:
  /// `cells` is empty if the new rows are sparse.
  ColumnCheck(const Clustering& result, ColumnSummary now, const MatrixView& cells,
              const ChangeTest& test)
      : result_(&result),
        old_(old_columns(result)),
        now_(std::move(now)),
        cells_(cells),
        test_(test) {}

  /// Its largest change; of size 0 if none counts.
  [[nodiscard]] ColumnShift shift_of(std::size_t j) const {
    ColumnShift found{j};
    const Ignored why = result_->ignored.empty() ? Ignored::no : result_->ignored[j];
    if ((why == Ignored::no && result_->spreads[j] == 0) || why == Ignored::constant)
      check_constant(found);
    if (why != Ignored::no) return found;
    const auto category = std::ranges::find(result_->categories, j, &LevelCounts::column);
    if (category == result_->categories.end()) {
      check_number(found);
    } else if (cells_.rows > 0) {
      check_levels(found, *category);
    }
    return found;
  }

 private:
  void offer(ColumnShift& best, Moved what, double value, Share before, Share after) const {
    if (const double size = test_.size(before, after); size > best.size)
      best = {best.column, size, what, value, before.value(), after.value()};
  }

  void offer_missing(ColumnShift& best, double old_cells, double new_cells) const {
    const double rows = sum_of(result_->sizes) + static_cast<double>(result_->n_empty_rows);
    offer(best, Moved::missing, 0, {rows - old_cells, rows},
          {now_.weight - new_cells, now_.weight});
  }

  void check_constant(ColumnShift& best) const {
    if (result_->centers.empty() || cells_.rows == 0) return;
    const double value = result_->centers(0, best.column);
    if (std::isnan(value)) return;
    Share same{0, now_.observed[best.column]};
    for (std::size_t i = 0; i < cells_.rows; ++i)
      same.count += std::abs(cells_(i, best.column) - value) <= 1e-6 * std::abs(value) ? 1 : 0;
    const double rows = old_[best.column].observed;
    offer(best, Moved::level, value, {rows, rows}, same);
  }

  void check_number(ColumnShift& best) const {
    const std::size_t j = best.column;
    const auto [observed, mean] = old_[j];
    if (const double spread = result_->spreads[j]; spread > 0 && now_.observed[j] > 0) {
      // One far cell moves the new spread as much as the mean, and so raises no alarm. It may also
      // be of a tail that the old rows missed.
      const double size = test_.size((now_.mean[j] - mean) / spread, observed, now_.observed[j],
                                     std::max(now_.spread[j] / spread, 1.0));
      best = {j, size, Moved::mean, 0, mean, now_.mean[j]};
    }
    offer_missing(best, observed, now_.observed[j]);
    const Baseline& baseline = result_->baseline;
    if (baseline.edges.empty() || cells_.rows == 0) return;
    const std::span<const double> edges = baseline.edges.row(j);
    const std::vector<double> slack = slack_of(edges, result_->spreads[j]);
    std::vector<double> fewest(edges.size(), 0.0);
    std::vector<double> most = fewest;
    for (std::size_t i = 0; i < cells_.rows; ++i) {
      const double value = cells_(i, j);
      for (std::size_t e = 0; e < edges.size(); ++e) {
        fewest[e] += value + slack[e] <= edges[e] ? 1 : 0;
        most[e] += value - slack[e] <= edges[e] ? 1 : 0;
      }
    }
    const double drawn = static_cast<double>(baseline.rows) * observed / sum_of(result_->sizes);
    for (std::size_t e = 0; e < edges.size(); ++e) {
      const double share = baseline.shares(j, e);
      const double nearest = std::clamp(share * now_.observed[j], fewest[e], most[e]);
      offer(best, Moved::distribution, edges[e], {share * drawn, drawn},
            {nearest, now_.observed[j]});
    }
  }

  void check_levels(ColumnShift& best, const LevelCounts& category) const {
    std::vector<double> before(category.codes.size(), 0.0);
    std::vector<double> after = before;
    for (std::size_t c = 0; c < category.counts.rows; ++c) add_to(before, category.counts.row(c));
    for (std::size_t i = 0; i < cells_.rows; ++i) {
      if (const std::size_t l = level_of(cells_(i, best.column), category.codes); l < after.size())
        ++after[l];
    }
    const double old_cells = sum_of(before);
    const double new_cells = sum_of(after);
    // Good and Turing: as many new rows have an unseen level as old ones had a level to themselves.
    const auto rare =
        static_cast<double>(std::ranges::count_if(before, [](double n) { return n <= 2; }));
    const double expected = new_cells / now_.weight * sum_of(result_->sizes);
    offer_missing(best, std::clamp(expected, std::max(old_cells - (2 * rare), 0.0), old_cells),
                  new_cells);
    for (std::size_t l = 0; l < before.size(); ++l)
      offer(best, Moved::level, category.codes[l], {before[l], old_cells}, {after[l], new_cells});
  }

  const Clustering* result_;
  std::vector<OldColumn> old_;
  ColumnSummary now_;
  MatrixView cells_;
  ChangeTest test_;
};

Drift drift_of(const Clustering& result, const auto& x, const MatrixView& cells,
               const RunOptions& run) {
  const std::size_t k = result.n_clusters();
  const std::vector<Label> labels = predict(result.model, x, run);
  require(!labels.empty(), "X has no rows to compare.");
  const std::vector<std::size_t> sizes = label_sizes(labels, k);
  const std::vector<std::uint8_t> outliers = is_outlier(result.model, x, run);
  const std::size_t d = result.spreads.size();
  std::size_t comparisons = k + 1 + (2 * d) + (result.baseline.edges.values.size() / 2);
  for (const LevelCounts& category : result.categories) comparisons += category.codes.size();
  const ChangeTest test(static_cast<double>(comparisons));

  Drift found;
  const double old_rows = sum_of(result.sizes);
  const double new_rows = sum_of(sizes);
  for (std::size_t c = 0; c < k; ++c) {
    const Share before{static_cast<double>(result.sizes[c]), old_rows};
    const Share after{static_cast<double>(sizes[c]), new_rows};
    found.old_shares.push_back(before.value());
    found.new_shares.push_back(after.value());
    // The answers may have moved their rows from where the model puts such rows.
    const double slack = std::min(static_cast<double>(2 * result.pairs.size()), old_rows) / 10;
    const double nearest =
        std::clamp(after.value() * old_rows, before.count - slack, before.count + slack);
    if (test.size({nearest, old_rows}, after) > 0) found.clusters.push_back(c);
  }
  // A row that the model knows nothing of is as strange as a far one.
  Share far{0, static_cast<double>(labels.size())};
  for (std::size_t i = 0; i < labels.size(); ++i) far.count += labels[i] >= 0 ? outliers[i] : 1;
  found.outlier_share = far.value();
  const auto empty = static_cast<double>(result.n_empty_rows);
  found.old_outlier_share =
      std::lerp(result.baseline.outlier_share, 1.0, empty / (old_rows + empty));
  const double usual = found.old_outlier_share + kUsualOutliers;
  const double probes = std::min(old_rows, static_cast<double>(kOutlierProbes));
  found.has_more_outliers = far.value() > usual && test.size({usual * probes, probes}, far) > 0;

  ThreadPool pool(run);
  const ColumnCheck check(result, new_columns(x, pool), cells, test);
  found.columns.resize(d);
  pool.for_each(Chunks(d, (16 * cells.rows) + 64), [&](Range range) {
    for (std::size_t j = range.begin; j < range.end; ++j) found.columns[j] = check.shift_of(j);
  });
  std::erase_if(found.columns, [](const ColumnShift& shift) { return shift.size == 0; });
  std::ranges::stable_sort(found.columns, std::greater(), &ColumnShift::size);
  found.drifted = found.has_more_outliers || !found.clusters.empty() || !found.columns.empty();
  return found;
}

}  // namespace

Drift drift(const Clustering& result, const MatrixView& x, const RunOptions& run) {
  return drift_of(result, x, x, run);
}

Drift drift(const Clustering& result, const SparseView& x, const RunOptions& run) {
  return drift_of(result, x, {}, run);
}

}  // namespace kwise
