#include "methods/cluster/distill.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "data/labels.hpp"
#include "linalg/dense.hpp"
#include "linalg/softmax.hpp"
#include "methods/cluster/quick_kmeans.hpp"
#include "methods/cluster/ranking.hpp"
#include "mixture/t_mixture.hpp"
#include "runtime/order.hpp"

namespace kwise {
namespace {

struct Design {
  /// Each cluster is split into pieces of about this many rows, up to `most_pieces`.
  std::size_t piece_rows;
  std::size_t most_pieces;
  Shape shape;
};
constexpr std::array<Design, 6> kDesigns = {
    {{1, 1, {0}}, {1, 1, {0.5}}, {40, 3, {0.5}}, {20, 8, {0.5}}, {10, 8, {0}}, {10, 8, {1}}}};

struct Trial {
  Mixture mixture;
  double score = 0.0;
};

Trial try_design(const Search& search, Design design, Random random, ThreadPool& pool) {
  const Hypothesis& best = search.hypotheses[search.best];
  std::vector<Label> pieces(best.labels.size());
  std::vector<Label> clusters;
  for (std::size_t c = 0; c < best.k; ++c) {
    std::vector<std::size_t> rows = positions(pieces.size());
    std::erase_if(rows, [&](std::size_t i) { return std::cmp_not_equal(best.labels[i], c); });
    const std::size_t count =
        std::clamp<std::size_t>(rows.size() / design.piece_rows, 1, design.most_pieces);
    const Labeling split(
        quick_kmeans(take_rows(search.z, rows), count, 2, random.stream(c), pool).labels);
    for (std::size_t i = 0; i < rows.size(); ++i)
      pieces[rows[i]] = static_cast<Label>(clusters.size() + split[i]);
    clusters.insert(clusters.end(), split.k(), static_cast<Label>(c));
  }
  const Padded z(search.z);
  MixtureFit fit = fit_mixture(z, one_hot(pieces, clusters.size()),
                               std::vector<double>(pieces.size(), 1.0), design.shape);
  fit.mixture.clusters = clusters;
  const Matrix left_out = by_cluster(fit.left_out, clusters, best.k);
  fit.mixture.inverse_temperature = std::clamp(
      weigh_answers(left_out, search.sample.answers).inverse_temperature, separation(best), 1.0);

  const Matrix probabilities = to_probabilities(left_out, 2);
  double score = -0.002 * static_cast<double>(clusters.size()) / static_cast<double>(best.k);
  for (std::size_t i = 0; i < pieces.size(); ++i) {
    score += probabilities(i, static_cast<std::size_t>(best.labels[i])) /
             static_cast<double>(pieces.size());
  }
  const auto sizes = label_sizes(
      top_labels(by_cluster(log_densities(fit.mixture, Padded(search.exact_z)), clusters, best.k)),
      best.k);
  return {std::move(fit.mixture), sizes[argmin(sizes)] > 0 ? score : -1};
}

/// Round, equal components at k-means' centres. Unlike a fitted mixture it leaves no cluster empty.
Mixture nearest_centre_mixture(const Search& search, ThreadPool& pool) {
  const Hypothesis& best = search.hypotheses[search.best];
  const Table table(search.exact_z, pool);
  const Fit fit =
      fit_from(QuantizedRows(table), partition_of(table, best.labels, best.k).means.centers, {});
  const std::size_t r = table.cols();
  Mixture mixture{fit.centroids, Matrix(r, r), std::vector<double>(best.k, 0.0),
                  std::vector<Label>(best.k)};
  const double variance = (fit.costs.total() / static_cast<double>(search.z.values.size())) + 1e-20;
  for (std::size_t j = 0; j < r; ++j) mixture.precision_factors(j, j) = 1 / std::sqrt(variance);
  std::iota(mixture.clusters.begin(), mixture.clusters.end(), 0);
  return mixture;
}

}  // namespace

Mixture distill(const Search& search, Random random, ThreadPool& pool) {
  const std::size_t count = search.hypotheses[search.best].k == 1 ? 1 : kDesigns.size();
  std::vector<Trial> trials =
      pool.map(count, [&](std::size_t i) { return try_design(search, kDesigns[i], random, pool); });
  Trial& best = *std::max_element(trials.begin(), trials.end(),
                                  [](const Trial& a, const Trial& b) { return a.score < b.score; });
  return best.score > -1 ? std::move(best.mixture) : nearest_centre_mixture(search, pool);
}

}  // namespace kwise
