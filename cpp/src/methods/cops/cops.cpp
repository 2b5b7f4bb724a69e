#include "methods/cops/cops.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "data/columns.hpp"
#include "data/table.hpp"
#include "linalg/dense.hpp"
#include "methods/cops/spanning_tree.hpp"
#include "runtime/disjoint_sets.hpp"
#include "runtime/require.hpp"

namespace kwise {
namespace {

constexpr std::size_t kMostRows = 500'000;

/// Each cluster's size, mean and scatter, and the sums of them that Q needs.
class Quality {
 public:
  Quality(Matrix points, std::vector<double> counts)
      : means_(std::move(points)),
        sizes_(std::move(counts)),
        scatters_(means_.rows, 0.0),
        mean_sum_(means_.cols, 0.0),
        origin_(means_.cols, 0.0),
        sets_(means_.rows) {
    for (std::size_t c = 0; c < means_.rows; ++c) count(c, 1);
  }

  void merge(const Edge& edge) {
    const std::size_t a = std::min(sets_.find(edge.first), sets_.find(edge.second));
    const std::size_t b = std::max(sets_.find(edge.first), sets_.find(edge.second));
    sets_.join(a, b);
    count(a, -1);
    count(b, -1);
    const double share = sizes_[b] / (sizes_[a] + sizes_[b]);
    scatters_[a] +=
        scatters_[b] + (sizes_[a] * share * squared_distance(means_.row(a), means_.row(b)));
    for (std::size_t j = 0; j < means_.cols; ++j)
      means_(a, j) += share * (means_(b, j) - means_(a, j));
    sizes_[a] += sizes_[b];
    count(a, 1);
  }

  /// Scat + Sep. Two clusters' mean squared distance is their variances plus that of their means.
  [[nodiscard]] double value() const {
    const double separation =
        ((k_ - 1) * variances_) + (k_ * mean_squares_) - squared_distance(mean_sum_, origin_);
    return 2 * (within_ + (k_ > 1 ? separation : 0.0));
  }

 private:
  void count(std::size_t c, double sign) {
    k_ += sign;
    within_ += sign * sizes_[c] * scatters_[c];
    variances_ += sign * scatters_[c] / sizes_[c];
    mean_squares_ += sign * squared_distance(means_.row(c), origin_);
    for (std::size_t j = 0; j < means_.cols; ++j) mean_sum_[j] += sign * means_(c, j);
  }

  Matrix means_;
  std::vector<double> sizes_;
  std::vector<double> scatters_;
  std::vector<double> mean_sum_;
  std::vector<double> origin_;
  DisjointSets sets_;
  double k_ = 0;
  double within_ = 0;
  double variances_ = 0;
  double mean_squares_ = 0;
};

/// The bits that it takes to write sizes as offsets from their mean. `sums` are their running
/// totals.
double code_length(const std::vector<double>& sizes, const std::vector<double>& sums, Range range) {
  if (range.size() == 0) return 0;
  const double mean =
      std::ceil((sums[range.end] - sums[range.begin]) / static_cast<double>(range.size()));
  double bits = std::log2(mean);
  for (std::size_t i = range.begin; i < range.end;) {
    const auto last =
        std::upper_bound(sizes.data() + i, sizes.data() + range.end, sizes[i], std::greater<>());
    const auto equal = static_cast<std::size_t>(last - sizes.data()) - i;
    bits += static_cast<double>(equal) * std::log2(1 + std::abs(sizes[i] - mean));
    i += equal;
  }
  return bits;
}

/// How many of the clusters, whose sizes descend, are no noise.
std::size_t count_real(const std::vector<double>& sizes) {
  std::vector<double> sums(sizes.size() + 1, 0.0);
  std::partial_sum(sizes.begin(), sizes.end(), sums.begin() + 1);
  std::size_t real = sizes.size();
  double shortest = code_length(sizes, sums, {0, real});
  for (std::size_t cut = 1; cut < sizes.size(); ++cut) {
    if (sizes[cut] == sizes[cut - 1]) continue;
    const double bits =
        code_length(sizes, sums, {0, cut}) + code_length(sizes, sums, {cut, sizes.size()});
    if (bits >= shortest) continue;
    shortest = bits;
    real = cut;
  }
  // The code always gains by cutting between two unequal clusters, even if both are large.
  while (real < sizes.size() && sizes[real] >= std::max(10.0, 0.1 * sizes[0])) ++real;
  while (sizes[real - 1] < 0.02 * sizes[0]) --real;
  return real;
}

/// The columns in [0, 1]; and in the units of the linking distance, which grows by 1 per step.
std::pair<Matrix, Matrix> scaled_points(const MatrixView& x, std::span<const double> counts,
                                        ThreadPool& pool) {
  const ColumnSummary columns = summarize(x, pool, counts);
  Scaling scaling = working_scaling(columns, true);
  std::vector<double> spreads(x.cols, 0.0);
  for (std::size_t j = 0; j < x.cols; ++j) {
    scaling.scale[j] =
        is_constant(columns, j) ? 0 : 0.5 / ((columns.maximum[j] / 2) - (columns.minimum[j] / 2));
    spreads[j] = columns.spread[j] * scaling.scale[j];
  }
  Matrix points = Table(x, scaling, pool).gather(select(Range{0, x.rows}));
  Matrix steps = points;
  const double widest = spreads[argmax(spreads)];
  for (std::size_t i = 0; widest > 0 && i < steps.values.size(); ++i) {
    steps.values[i] *= spreads[i % x.cols] / (0.01 * widest);
  }
  return {std::move(points), std::move(steps)};
}

}  // namespace

Cops cops(const MatrixView& x, std::span<const double> counts, ThreadPool& pool) {
  require(x.cols == 1 || x.rows <= kMostRows, "X has ", x.rows,
          " rows, but for more than one column the limit of cops is ", kMostRows,
          ". Pass a sample.");
  auto [points, steps] = scaled_points(x, counts, pool);
  const std::vector<Edge> edges = spanning_tree(steps, pool);
  const std::vector<double> weights = counts.empty()
                                          ? std::vector<double>(x.rows, 1.0)
                                          : std::vector<double>(counts.begin(), counts.end());

  Cops result;
  Quality quality(points, weights);
  std::vector<std::size_t> linked;
  for (std::size_t done = 0; linked.empty() || done < edges.size(); linked.push_back(done)) {
    const auto step = static_cast<double>(linked.size() + 1);
    for (; done < edges.size() && edges[done].length <= step + 1e-9; ++done)
      quality.merge(edges[done]);
    result.quality.push_back(quality.value());
  }
  const double whole = result.quality.back();
  for (double& value : result.quality) value = whole > 0 ? value / whole : 1.0;

  const std::size_t kept = linked[argmin(result.quality)];
  DisjointSets sets(x.rows);
  for (std::size_t e = 0; e < kept; ++e) sets.join(edges[e].first, edges[e].second);
  // Clusters of equal size go by their first cell, so that the order of the rows plays no part.
  std::vector<double> sizes(x.rows, 0.0);
  for (std::size_t row = 0; row < x.rows; ++row) {
    const std::size_t root = sets.find(row);
    sizes[root] += weights[row];
    points(root, 0) = std::min(points(root, 0), points(row, 0));
  }
  std::vector<std::size_t> roots = positions(x.rows);
  std::erase_if(roots, [&](std::size_t row) { return sizes[row] == 0; });
  std::stable_sort(roots.begin(), roots.end(), [&](std::size_t a, std::size_t b) {
    return std::pair(-sizes[a], points(a, 0)) < std::pair(-sizes[b], points(b, 0));
  });
  // Where each cluster is one value, repeated, the data is discrete and a rare level is no noise.
  const bool discrete = (kept == 0 || edges[kept - 1].length == 0) &&
                        sum_of(weights) >= 2 * static_cast<double>(roots.size());
  result.n_clusters = discrete ? roots.size() : count_real(take(sizes, roots));
  result.labels.assign(x.rows, -1);
  for (std::size_t c = 0; c < result.n_clusters; ++c)
    result.labels[roots[c]] = static_cast<Label>(c);
  for (std::size_t row = 0; row < x.rows; ++row) result.labels[row] = result.labels[sets.find(row)];
  return result;
}

Cops cops(const MatrixView& x, const RunOptions& run) {
  ThreadPool pool(run);
  return cops(x, {}, pool);
}

}  // namespace kwise
