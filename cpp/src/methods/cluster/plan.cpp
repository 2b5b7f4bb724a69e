#include "methods/cluster/plan.hpp"

#include <algorithm>
#include <cmath>

#include "data/columns.hpp"
#include "runtime/order.hpp"
#include "runtime/random.hpp"
#include "runtime/require.hpp"

namespace kwise {
namespace {

bool has_unit_rows(const MatrixView& x, const Schema& schema) {
  const std::size_t probes = std::min<std::size_t>(x.rows, 200);
  std::size_t units = 0;
  std::size_t blanks = 0;
  for (std::size_t p = 0; p < probes; ++p) {
    double square = 0;
    double largest = 0;
    for (std::size_t j = 0; j < x.cols; ++j) {
      if (!schema.is_measured(j)) continue;
      square += std::pow(x(p * x.rows / probes, j), 2);
      largest = std::max(largest, std::abs(x(p * x.rows / probes, j)));
    }
    // The tolerance allows for 16-bit storage. A one-hot row is no embedding, and an empty text may
    // be 0 or missing.
    units += std::abs(square - 1) < 0.02 && largest != 1 ? 1U : 0U;
    blanks += largest == 0 ? 1U : 0U;
  }
  return std::ranges::count(schema.ignored, Ignored::no) > 1 && units > blanks &&
         20 * units >= 19 * (probes - blanks);
}

}  // namespace

Plan::Plan(const MatrixView& x, const ColumnSummary& columns, ClusterOptions given,
           ThreadPool& pool)
    : options(std::move(given)), schema(infer_schema(x, options.columns, columns, pool)) {
  if (options.metric == Metric::automatic)
    options.metric =
        !schema.has_categories() && has_unit_rows(x, schema) ? Metric::cosine : Metric::euclidean;
  require(!is_cosine() || !schema.has_categories(),
          "The cosine metric compares numbers, but X has categories. Leave those out, or use the "
          "default metric.");
  require(options.previous.empty() || options.previous.size() == x.rows, "There are ",
          options.previous.size(), " previous labels, but X has ", x.rows, " rows.");
  ColumnSummary ranges = columns;
  for (std::size_t j = 0; j < x.cols; ++j) {
    // The other columns may not set the common scale.
    if (!schema.is_measured(j)) ranges.maximum[j] = ranges.minimum[j] = 0;
    if (!is_cosine()) continue;
    ranges.minimum[j] = std::min(ranges.minimum[j], 0.0);
    ranges.maximum[j] = std::max(ranges.maximum[j], 0.0);
  }
  scaling = units = working_scaling(ranges, options.standardize && !is_cosine());
  for (std::size_t j = 0; j < x.cols; ++j) {
    if (!schema.is_measured(j)) {
      units.scale[j] = 1;
      scaling.scale[j] = schema.is_used(j) ? 1 : 0;
    }
    means.push_back((columns.mean[j] - scaling.shift[j]) * scaling.scale[j]);
    const bool lacks = columns.observed[j] < columns.weight;
    has_holes = has_holes || (lacks && schema.is_used(j));
    is_plain = is_plain && !lacks && !schema.is_category(j);
  }
}

bool Plan::is_empty(const MatrixView& x, std::size_t row) const {
  if (is_plain) return false;
  for (std::size_t j = 0; j < x.cols; ++j) {
    const std::vector<double>& codes = schema.codes[j];
    if (schema.is_used(j) &&
        (codes.empty() ? !std::isnan(x(row, j)) : level_of(x(row, j), codes) < codes.size()))
      return false;
  }
  return true;
}

FixedLabels Plan::previous_sample() const {
  const auto rows = stratified_positions(options.previous.size(), tuning::kMostPoints);
  return {rows, take(options.previous, rows)};
}

Pairs Plan::usable(Pairs pairs, const MatrixView& x) const {
  const auto is_void = [&](Pair pair) {
    return is_empty(x, pair.first) || is_empty(x, pair.second);
  };
  std::erase_if(pairs.must_link, is_void);
  std::erase_if(pairs.cannot_link, is_void);
  return pairs;
}

}  // namespace kwise
