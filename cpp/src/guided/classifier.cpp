#include "guided/classifier.hpp"

#include <algorithm>
#include <cmath>

#include "algebra/memberships.hpp"
#include "guided/features.hpp"
#include "guided/mixture.hpp"
#include "runtime/order.hpp"
#include "table/checks.hpp"
#include "table/shapes.hpp"

namespace kwise {
namespace {

/// Calls visit(the logs of a batch, its position in `rows`), in parallel.
template <class Visit>
void for_logs(const Classifier& classifier, const Table& table, Selection rows, std::size_t k,
              const Visit& visit) {
  constexpr std::size_t kBatch = 256;
  const Mixture& mixture = classifier.mixture;
  const Featurizer featurize(classifier.features);
  const std::size_t r = mixture.means.cols;
  const std::size_t cost = (table.cols() * (r + 32) / 8) + (mixture.whiteners.values.size() / 8) +
                           (16 * mixture.means.rows);
  table.team().for_each(Chunks(rows.count, cost, (rows.count / kBatch) + 1), [&](Range range) {
    Padded cells(std::min(kBatch, range.size()), table.cols());
    for (std::size_t first = range.begin; first < range.end; first += kBatch) {
      const Selection batch = rows.slice(first, std::min(kBatch, range.end - first));
      table.team().checkpoint();
      table.read(batch, [&](Block block, std::size_t at) {
        const std::span<const double> values(block.data, block.rows * block.stride());
        if (!std::all_of(values.begin(), values.end(),
                         [](double value) { return std::isfinite(value); })) {
          require_finite(table.view(), batch);
        }
        std::transform(values.begin(), values.end(), cells.row(at).data(),
                       [](double value) { return std::clamp(value, -1e150, 1e150); });
      });
      visit(by_cluster(log_densities(mixture, featurize(cells.block().slice(0, batch.count))),
                       mixture.clusters, k),
            first);
    }
  });
}

}  // namespace

Matrix cluster_logs(const Classifier& classifier, const Table& table, Selection rows,
                    std::size_t k) {
  Matrix all = large_matrix(rows.count, k, table.team());
  for_logs(classifier, table, rows, k, [&](const Matrix& logs, std::size_t first) {
    std::copy(logs.values.begin(), logs.values.end(), all.row(first).begin());
  });
  return all;
}

std::vector<Label> classify(const Classifier& classifier, const Table& table, std::size_t k) {
  std::vector<Label> labels = large_vector<Label>(table.rows());
  Team::Stage stage(table.team(), "labelling", table.rows());
  for_logs(classifier, table, select(Range{0, table.rows()}), k,
           [&](const Matrix& logs, std::size_t first) {
             std::copy_n(top_labels(logs).data(), logs.rows, &labels[first]);
             stage.advance(logs.rows);
           });
  return labels;
}

Matrix chances_of(const Classifier& classifier, const Table& table, std::size_t k) {
  return to_chances(cluster_logs(classifier, table, select(Range{0, table.rows()}), k),
                    classifier.mixture.sharpness);
}

void validate(const Classifier& classifier, std::size_t k, std::size_t d) {
  const auto& [map, mixture, subspace] = classifier;
  const std::size_t count = mixture.means.rows;
  const std::size_t r = mixture.means.cols;
  require_part(has_size(map.anchors, d) && has_size(map.bends, d) && has_size(map.means, d) &&
                   has_size(map.scales, d) &&
                   (map.axes.rows == 0 ? r == d : has_shape(map.axes, d, r)),
               "features");
  require_part(
      count > 0 && r > 0 && has_shape(mixture.means, count, r) &&
          (has_shape(mixture.whiteners, r, r) || has_shape(mixture.whiteners, count * r, r)) &&
          has_size(mixture.log_weights, count) && are_labels(mixture.clusters, count, k) &&
          mixture.sharpness > 0,
      "mixture");
  require_part(subspace.eigenvalues.size() <= d &&
                   has_shape(subspace.components, subspace.eigenvalues.size(), d),
               "subspace");
}

}  // namespace kwise
