#include "methods/cluster/result.hpp"

#include <cmath>

#include "linalg/dense.hpp"
#include "model/result.hpp"
#include "runtime/order.hpp"

namespace kwise {
namespace {

StatisticsRequest first_request(const Plan& plan, std::size_t k) {
  const Schema& schema = plan.schema;
  StatisticsRequest request{k, plan.units};
  for (std::size_t j = 0; j < schema.size(); ++j) {
    append(request.codes, schema.codes[j]);
    request.ends.push_back(request.codes.size());
    request.weights.push_back(schema.is_used(j) ? std::pow(schema.columns[j].weight, 2) : 0.0);
  }
  return request;
}

FoundClusters as_found(const ClusterStatistics& counted, ClusterStatistics measured) {
  FoundClusters found{.means = {counted.sums, {counted.sizes.begin(), counted.sizes.end()}},
                      .counts = {counted.sizes.begin(), counted.sizes.end()},
                      .costs = Costs(counted.sizes.size())};
  for (std::size_t cell = 0; cell < counted.sums.values.size(); ++cell)
    found.means.centers.values[cell] /= std::max(counted.observed.values[cell], 1.0);
  found.centroids = found.means.centers;
  found.costs.sums[0] = measured.inertia;
  found.costs.sizes = counted.sizes;
  found.costs.nearest_rows = std::move(measured.nearest_rows);
  return found;
}

/// `order` lists the fit's clusters by their public numbers.
void describe_columns(Clustering& result, const Schema& schema, const ClusterStatistics& counted,
                      const std::vector<std::size_t>& order) {
  result.ignored = schema.ignored;
  const Matrix observed = take_rows(counted.observed, order);
  for (std::size_t j = 0, first = 0; j < schema.size(); first += schema.codes[j++].size()) {
    const std::vector<double>& codes = schema.codes[j];
    Matrix counts(order.size(), codes.size());
    for (std::size_t c = 0; c < order.size(); ++c) {
      std::ranges::copy(counted.levels.row(order[c]).subspan(first, codes.size()),
                        counts.row(c).begin());
      if (schema.is_category(j) ? sum_of(counts.row(c)) == 0 : observed(c, j) == 0) {
        result.centers(c, j) = std::nan("");
      } else if (schema.is_category(j)) {
        result.centers(c, j) = codes[argmax(counts.row(c))];
      }
      if (observed(c, j) < result.weights[c] && result.observed.empty()) result.observed = observed;
    }
    if (!codes.empty()) result.categories.push_back({j, codes, std::move(counts)});
  }
}

}  // namespace

Clustering to_result(ClusterFit fit, const Plan& plan, const ColumnSummary& columns,
                     const StatisticsPass& pass, std::vector<Label>& numbers, ThreadPool& pool,
                     std::vector<std::size_t> order) {
  StatisticsRequest request = first_request(plan, fit.k);
  request.earlier = pass(request);
  DraftResult draft("cluster", as_found(request.earlier, pass(request)), plan.units, columns, pool,
                    order);
  numbers = draft.numbers;
  order = order_by(fit.k, [&](std::size_t c) { return numbers[c]; });
  describe_columns(draft.result, plan.schema, request.earlier, order);
  draft.model.classifier = fit.classifier(plan.scaling, numbers);
  draft.model.calibration = fit.calibration;
  draft.model.outliers = std::move(fit.outliers);
  Projection& projection = draft.model.projection;
  projection.steps = ++draft.model.outliers.steps;
  projection.unit *= fit.features.unit;
  projection.means.centers = take_rows(fit.scaled_means, order);
  projection.subspace = std::move(fit.subspace);
  Clustering result = std::move(draft).finish();
  fit.selection.report(result);
  result.n_empty_rows = static_cast<std::size_t>(columns.weight - sum_of(result.sizes));
  result.n_iter = fit.n_iter;
  result.converged = fit.converged;
  result.pair_error_rate = fit.error_rate;
  return result;
}

}  // namespace kwise
