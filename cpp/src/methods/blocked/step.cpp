#include "methods/blocked/protocol.hpp"

#include "data/checks.hpp"
#include "data/labels.hpp"
#include "kmeans/costs.hpp"
#include "kmeans/nearest.hpp"
#include "kmeans/statistics.hpp"
#include "runtime/order.hpp"
#include "runtime/random.hpp"
#include "runtime/require.hpp"

namespace kwise {
namespace {

Matrix pack_costliest(const std::vector<CostlyRow>& rows, std::size_t first_row) {
  Matrix packed(0, rows.empty() ? 0 : rows[0].values.size() + 4);
  for (const CostlyRow& row : rows) {
    append(packed.values, {row.cost, row.weight, static_cast<double>(row.label),
                           static_cast<double>(first_row + row.position)});
    append(packed.values, row.values);
    ++packed.rows;
  }
  return packed;
}

}  // namespace

std::vector<CostlyRow> unpack_costliest(const Matrix& packed) {
  std::vector<CostlyRow> rows;
  for (std::size_t i = 0; i < packed.rows; ++i) {
    const std::span<const double> row = packed.row(i);
    rows.push_back({row[0],
                    row[1],
                    static_cast<Label>(row[2]),
                    {row.begin() + 4, row.end()},
                    static_cast<std::size_t>(row[3])});
  }
  return rows;
}

StepSums block_step(const MatrixView& block, std::size_t first_row, const StepRequest& request,
                    std::span<const double> weights, const RunOptions& run) {
  ThreadPool pool(run);
  if (request.far_rows) {
    require_columns(block, request.far_rows->centroids.cols);
    return {.costliest = pack_costliest(farthest_rows(block, *request.far_rows, pool), first_row)};
  }
  if (const auto& describe = request.describe) {
    std::vector<Label> labels = describe->classifier.predict(block, pool);
    apply(describe->fixed, labels, first_row);
    return {.statistics = cluster_statistics(block, labels, describe->statistics, first_row, pool)};
  }
  const Matrix& centroids = request.centroids;
  require_columns(block, centroids.cols);
  require(centroids.rows > 0 && request.scaling.shift.size() == centroids.cols &&
              request.scaling.scale.size() == centroids.cols,
          "The request needs centroids, and a scaling with as many columns.");
  require(weights.empty() || weights.size() == block.rows,
          "The block's weights do not match its rows.");
  const Table table(block, request.scaling, pool, weights);
  const std::vector<Label> labels = nearest_centers(table, centroids);
  SufficientStatistics statistics = sum_rows(table, labels.data(), Padded(centroids));
  StepSums sums{statistics.offsets.matrix(), std::move(statistics.weights),
                std::move(statistics.counts)};
  for (std::size_t i = 0; i < labels.size(); ++i)
    sums.fingerprint += mix(first_row + i) * ((2 * static_cast<std::uint64_t>(labels[i])) + 1);
  if (request.costliest > 0)
    sums.costliest =
        pack_costliest(costliest_rows(table, labels, centroids, request.costliest), first_row);
  if (request.measure_rows > 0)
    sums.costs = measure_costs(table, labels, centroids, first_row, request.measure_rows);
  return sums;
}

void merge(StepSums& total, const StepSums& later, const StepRequest& request) {
  require(total.offsets.rows == later.offsets.rows && total.offsets.cols == later.offsets.cols &&
              total.costs.sums.size() == later.costs.sums.size(),
          "The sums come from different requests.");
  add_to(total.offsets.values, later.offsets.values);
  add_to(total.weights, later.weights);
  add_to(total.counts, later.counts);
  total.fingerprint += later.fingerprint;
  total.costs += later.costs;
  total.statistics += later.statistics;
  std::vector<CostlyRow> rows = unpack_costliest(total.costliest);
  append(rows, unpack_costliest(later.costliest));
  keep_costliest(rows, request.far_rows ? request.far_rows->count : request.costliest);
  total.costliest = pack_costliest(rows, 0);
}

}  // namespace kwise
