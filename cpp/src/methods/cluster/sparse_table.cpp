#include "methods/cluster/sparse_table.hpp"

#include <cmath>

#include "data/checks.hpp"
#include "data/labels.hpp"
#include "data/schema.hpp"
#include "kwise/cluster.hpp"
#include "model/parts.hpp"
#include "runtime/order.hpp"
#include "runtime/require.hpp"

namespace kwise {
namespace {

/// The clusters' means and the columns' spreads.
void describe_sparse(Clustering& result, const SparseView& x, const std::vector<Column>& columns) {
  const auto members = members_of(result.labels, result.sizes.size());
  const double n = sum_of(result.sizes);
  SparseMatrix& centers = result.sparse_centers = {x.cols};
  std::vector<double> means(x.cols, 0.0);
  std::vector<double> sums(x.cols, 0.0);
  result.spreads = means;
  for (const std::vector<std::size_t>& rows : members) {
    std::vector<std::uint32_t> touched;
    for (const std::size_t i : rows) {
      for (std::size_t e = x.starts[i]; e < x.starts[i + 1]; ++e) {
        if (sums[x.columns[e]] == 0) touched.push_back(x.columns[e]);
        sums[x.columns[e]] += x.values[e];
        result.spreads[x.columns[e]] += x.values[e] * x.values[e] / n;
      }
    }
    sort_unique(touched);
    for (const std::uint32_t j : touched) {
      means[j] += sums[j] / n;
      centers.columns.push_back(j);
      centers.values.push_back(std::exchange(sums[j], 0.0) / static_cast<double>(rows.size()));
    }
    centers.starts.push_back(centers.columns.size());
  }
  result.ignored.assign(x.cols, Ignored::no);
  for (std::size_t j = 0; j < x.cols; ++j) {
    if (result.spreads[j] == 0) result.ignored[j] = Ignored::empty;
    if (!columns.empty() && columns[j].weight == 0) result.ignored[j] = Ignored::unweighted;
    result.spreads[j] = std::sqrt(std::max(result.spreads[j] - (means[j] * means[j]), 0.0));
  }
  result.centers = result.observed = result.baseline.edges = result.baseline.shares = {};
  result.ranges = {};
}

}  // namespace

Factored::Factored(const SparseView& x, const ClusterOptions& given, const RunOptions& run)
    : options(given), x_(x), columns_(given.columns) {
  require_sparse(x);
  require_columns_given(given.columns, x.cols);
  std::vector<double> weights;
  for (const Column column : given.columns) {
    require(column.kind != ColumnKind::category, "A sparse table holds numbers, not categories.");
    weights.push_back(column.weight);
  }
  if (options.metric == Metric::automatic) {
    const bool is_signed = std::ranges::any_of(x.values, [](double value) { return value < 0; });
    options.metric = is_signed ? Metric::euclidean : Metric::cosine;
  }
  ThreadPool pool(run);
  factors_ = std::make_shared<SparseFactors>(
      fit_sparse_factors(x, weights, options.metric == Metric::cosine, pool));
  rows = factors_->apply(x, {0, x.rows()}, pool);
  options.columns.assign(rows.cols, {ColumnKind::ordered});
  options.standardize = options.standardize && factors_->is_selection();
  for (std::size_t j = 0; j < rows.cols && factors_->is_selection() && !weights.empty(); ++j)
    options.columns[j].weight = weights[factors_->columns()[j]];
}

Clustering Factored::in_columns(Clustering result) const {
  ModelParts parts = result.model.parts();
  parts.factors = factors_;
  result.model = Model(std::move(parts));
  describe_sparse(result, x_, columns_);
  return result;
}

Clustering cluster(const SparseView& x, const Pairs& pairs, const ClusterOptions& options,
                   const RunOptions& run) {
  const Factored table(x, options, run);
  return table.in_columns(cluster(table.rows, pairs, table.options, run));
}

}  // namespace kwise
