#include "methods/cluster/distill.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <iterator>
#include <utility>

#include "kmeans/fit.hpp"
#include "linalg/dense.hpp"
#include "linalg/softmax.hpp"
#include "methods/cluster/cells.hpp"
#include "methods/cluster/scoring.hpp"
#include "methods/cluster/tuning.hpp"
#include "preprocess/steps.hpp"

namespace kwise {
namespace {

/// Each cluster is cut into cells of about `rows` points, up to `most_each`.
struct Design {
  std::size_t rows;
  std::size_t most_each;
  Shape shape;
};
constexpr std::array<Design, 6> kMixtures = {
    {{1, 1, {0}}, {1, 1, {0.5}}, {40, 3, {0.5}}, {20, 8, {0.5}}, {10, 8, {0}}, {10, 8, {1}}}};

struct Trial {
  Labeler labeler;
  /// The share of left-out points that get their label, and a smooth form of it, less a price on
  /// size.
  double agreement = -1.0;
  double score = -1.0;
};

Trial try_mixture(const Search& search, const Labeling& labels, Design design, Random random) {
  const Sample& sample = search.sample;
  const Labeling core(std::span(labels.labels).first(sample.core));
  if (core.k() < labels.k()) return {};
  const Matrix z = first_columns(first_rows(search.space.z, sample.core), tuning::kMixtureFeatures);
  const ClusterCells cells(z, core, design.rows, design.most_each, random, sample.pool());
  MixtureFit fit = fit_mixture(Padded(z), one_hot(cells.groups.labels, cells.groups.k()),
                               std::vector<double>(z.rows, 1.0), design.shape);
  const Matrix left_out = by_cluster(fit.left_out, cells.clusters, core.k());
  fit.mixture.inverse_temperature = bounded_inverse_temperature(
      weigh_answers(memberships_of(left_out), core.k(), sample.answers).inverse_temperature,
      search.hypotheses[search.best], search.space);

  const double price =
      0.002 * static_cast<double>(cells.groups.k()) / static_cast<double>(core.k());
  Trial trial{{std::move(fit.mixture), {}, cells.clusters}, 0.0, -price};
  // Of two that are nearly as good, prefer the one that keeps more of the paired points' labels.
  if (const std::vector<std::size_t> paired = sample.paired_points(); !paired.empty()) {
    const std::vector<Label> fitted =
        top_labels(by_cluster(log_densities(trial.labeler.mixture, Padded(take_rows(z, paired))),
                              cells.clusters, core.k()));
    for (std::size_t i = 0; i < paired.size(); ++i)
      trial.score += fitted[i] == core.labels[paired[i]]
                         ? tuning::kInSample / static_cast<double>(z.rows)
                         : 0.0;
  }
  const Matrix probabilities = to_probabilities(left_out, 2);
  for (std::size_t i = 0; i < z.rows; ++i) {
    trial.score += probabilities(i, core[i]) / static_cast<double>(z.rows);
    trial.agreement +=
        argmax(probabilities.row(i)) == core[i] ? 1 / static_cast<double>(z.rows) : 0.0;
  }
  return trial;
}

Trial try_prototypes(const Search& search, const Labeling& labels, std::size_t rows,
                     Random random) {
  const Matrix& z = search.space.z;
  ClusterCells cells(z, labels, rows, z.rows, random, search.sample.pool());
  const std::vector<Margin> margins = left_out_margins(z, cells, tuning::kCorePoints);
  double right = 0;
  std::vector<double> squares{1e-20};
  for (const auto [own, other] : margins) {
    right += own < other ? 1 : 0;
    if (std::isfinite(own)) squares.push_back(own + 1e-20);
  }
  double variance =
      quantile(squares, 0.75) / std::min(search.space.graph.dimension, static_cast<double>(z.cols));
  // Small cells would make the model surer than the hypothesis is.
  const auto confidence = [&] {
    double total = 0;
    for (const auto [own, other] : margins)
      total += own == other ? 0.5 : 1 / (1 + std::exp(-std::abs(other - own) / (2 * variance)));
    return total / static_cast<double>(margins.size());
  };
  const double target = mean_confidence(search);
  for (int step = 0; step < 20 && confidence() > target + 0.01; ++step) variance *= 1.25;
  return {{{}, std::move(cells.centroids), std::move(cells.clusters), variance},
          right / static_cast<double>(margins.size())};
}

/// Unlike the others, k-means from the clusters' means cannot leave one empty.
Labeler nearest_centroid(const Labeling& labels, const Matrix& exact_z, ThreadPool& pool) {
  const Table table(exact_z, pool);
  Fit fit = fit_from(QuantizedRows(table), label_means(exact_z, labels.labels, labels.k()), {});
  return {{},
          std::move(fit.centroids),
          first_labels(labels.k()),
          (fit.costs.total() / static_cast<double>(exact_z.values.size())) + 1e-20};
}

}  // namespace

Classifier Labeler::after(Transforms transforms, const std::vector<Label>& numbers) const {
  if (!prototypes.empty())
    return {std::move(transforms),
            centroid_predictor(prototypes, take(numbers, clusters), numbers.size(), variance)};
  if (const std::size_t r = mixture.means.cols; r < transforms.back()->outputs()) {
    Matrix leading(transforms.back()->outputs(), r);
    for (std::size_t j = 0; j < r; ++j) leading(j, j) = 1;
    transforms.push_back(linear_step(std::move(leading)));
  }
  Mixture named = mixture;
  named.clusters = take(numbers, clusters);
  return {std::move(transforms), mixture_predictor(std::move(named), numbers.size())};
}

std::vector<Label> Labeler::on_features(const Matrix& z, std::size_t k, ThreadPool& pool) const {
  return after({scaling_step(unit_scaling(z.cols))}, first_labels(k)).predict(z, pool);
}

Labeler distill(const Search& search, const Labeling& labels, const Matrix& exact_z,
                Random random) {
  ThreadPool& pool = search.sample.pool();
  const std::size_t n = exact_z.rows;
  const std::size_t k = labels.k();
  const auto fills_all = [&](const Trial& trial) {
    return std::ranges::min(label_sizes(trial.labeler.on_features(exact_z, k, pool), k)) > 0;
  };
  std::vector<Trial> trials;
  const auto try_designs = [&](std::size_t end) {
    const std::size_t first = trials.size();
    std::ranges::move(pool.map(end - first,
                               [&](std::size_t i) {
                                 return try_mixture(search, labels, kMixtures.at(first + i),
                                                    random);
                               }),
                      std::back_inserter(trials));
  };
  bool are_blobs = false;
  if (k <= tuning::kMostMixed) {
    try_designs(k == 1 ? 1 : 2);
    // Among many points, one component to a cluster that labels nearly all of them will do.
    are_blobs = k > 1 && n >= tuning::kCorePoints && exact_z.cols <= tuning::kMixtureFeatures &&
                search.space.wideness() == 1 &&
                std::max(trials[0].agreement, trials[1].agreement) >= tuning::kBlobAgreement;
    if (k > 1 && !are_blobs) try_designs(kMixtures.size());
  }
  std::ranges::stable_sort(trials, std::greater(), &Trial::score);
  const auto fitting = std::ranges::find_if(
      trials, [&](const Trial& trial) { return trial.agreement >= 0 && fills_all(trial); });
  Trial best = fitting == trials.end() ? Trial() : std::move(*fitting);

  // A prototype stands for at least five points, so that the model holds no rows.
  std::vector<std::size_t> sizes{n, std::max<std::size_t>(n / std::max<std::size_t>(256, 3 * k), 8),
                                 std::max<std::size_t>(n / std::max<std::size_t>(1500, 6 * k), 5)};
  for (const std::size_t rows : sizes) {
    if (best.agreement + tuning::kPrototypeMargin >= 1 || (are_blobs && best.agreement >= 0)) break;
    Trial trial = try_prototypes(search, labels, rows, random);
    if (trial.agreement > best.agreement + tuning::kPrototypeMargin && fills_all(trial))
      best = std::move(trial);
  }
  return best.agreement >= 0 ? std::move(best.labeler) : nearest_centroid(labels, exact_z, pool);
}

}  // namespace kwise
