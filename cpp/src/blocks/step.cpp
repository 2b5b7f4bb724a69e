#include "blocks/step.hpp"

#include <algorithm>
#include <cmath>

#include "guided/classifier.hpp"
#include "runtime/order.hpp"
#include "runtime/random.hpp"
#include "runtime/require.hpp"
#include "subkmeans/tally.hpp"
#include "table/checks.hpp"
#include "table/columns.hpp"
#include "table/labels.hpp"
#include "table/nearest.hpp"

namespace kwise {
namespace {

Matrix pack_costliest(const std::vector<CostlyRow>& rows, std::size_t d) {
  Matrix packed(0, d + 3);
  for (const CostlyRow& row : rows) {
    append(packed.values, {row.cost, row.weight, static_cast<double>(row.label)});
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
    rows.push_back({row[0], row[1], static_cast<Label>(row[2]), {row.begin() + 3, row.end()}});
  }
  return rows;
}

ColumnSummary summarize_block(const MatrixView& block, std::span<const double> weights,
                              const RunOptions& run) {
  Team team(run);
  // Other blocks may hold all of the weight.
  const bool weightless =
      weights.size() == block.rows &&
      std::all_of(weights.begin(), weights.end(), [](double w) { return w == 0; });
  ColumnSummary columns = summarize(block, team, weightless ? std::span<const double>() : weights);
  if (weightless) columns.weight = 0;
  return columns;
}

void merge(ColumnSummary& total, const ColumnSummary& part) {
  require(total.mean.size() == part.mean.size(), "The blocks differ in their number of columns.");
  const double share = part.weight > 0 ? part.weight / (total.weight + part.weight) : 0.0;
  for (std::size_t j = 0; j < total.mean.size(); ++j) {
    const double half_gap = (part.mean[j] / 2) - (total.mean[j] / 2);
    total.minimum[j] = std::min(total.minimum[j], part.minimum[j]);
    total.maximum[j] = std::max(total.maximum[j], part.maximum[j]);
    total.spread[j] = std::hypot(
        std::hypot(std::sqrt(1 - share) * total.spread[j], std::sqrt(share) * part.spread[j]),
        2 * std::sqrt(share * (1 - share)) * half_gap);
    total.mean[j] += 2 * (share * half_gap);
  }
  total.weight += part.weight;
}

StepSums kmeans_step(const MatrixView& block, std::size_t first_row, const StepRequest& request,
                     std::span<const double> weights, const RunOptions& run) {
  const Matrix& anchors = request.anchors;
  require_columns(block, anchors.cols);
  require(anchors.rows > 0 && request.scaling.shift.size() == anchors.cols &&
              request.scaling.scale.size() == anchors.cols,
          "The request needs anchors, and a scaling with as many columns.");
  require(weights.empty() || weights.size() == block.rows,
          "The block's weights do not match its rows.");
  Team team(run);
  const Table table(block, request.scaling, team, weights);
  std::vector<Label> labels = request.classifier
                                  ? classify(*request.classifier, table, anchors.rows)
                                  : nearest_centers(table, anchors);
  apply(request.fixed, labels, first_row);

  Tally tally = tally_rows(table, labels.data(), Padded(anchors));
  StepSums sums{tally.offsets.matrix(), std::move(tally.weights), std::move(tally.counts)};
  for (std::size_t i = 0; i < labels.size(); ++i)
    sums.fingerprint += mix(first_row + i) * ((2 * static_cast<std::uint64_t>(labels[i])) + 1);
  if (request.costliest > 0)
    sums.costliest =
        pack_costliest(costliest_rows(table, labels, anchors, request.costliest), anchors.cols);
  if (request.measure_rows > 0)
    sums.costs = measure_costs(table, labels, anchors, first_row, request.measure_rows);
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
  std::vector<CostlyRow> rows = unpack_costliest(total.costliest);
  append(rows, unpack_costliest(later.costliest));
  keep_costliest(rows, request.costliest);
  total.costliest = pack_costliest(rows, total.offsets.cols);
}

}  // namespace kwise
