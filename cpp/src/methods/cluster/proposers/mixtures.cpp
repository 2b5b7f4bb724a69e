#include <algorithm>
#include <memory>
#include <utility>

#include "graph/dendrogram.hpp"
#include "graph/propagation.hpp"
#include "graph/spectral.hpp"
#include "kmeans/nearest.hpp"
#include "kmeans/quick.hpp"
#include "linalg/dense.hpp"
#include "linalg/softmax.hpp"
#include "linalg/spectrum.hpp"
#include "methods/cluster/proposers/classes.hpp"
#include "methods/cluster/proposers/guided_em.hpp"
#include "methods/cluster/proposers/landmarks.hpp"
#include "methods/cluster/proposers/proposer.hpp"
#include "methods/cluster/tuning.hpp"
#include "mixture/t_mixture.hpp"

namespace kwise {
namespace {

constexpr std::size_t kRestarts = 3;
Matrix whiten_by_must_links(const Matrix& z, const std::vector<Answer>& answers) {
  Matrix gaps(0, z.cols);
  for (const auto& [pair, same] : answers) {
    if (!same) continue;
    ++gaps.rows;
    for (std::size_t j = 0; j < z.cols; ++j)
      gaps.values.push_back(z(pair.first, j) - z(pair.second, j));
  }
  if (gaps.rows < 3) return {};
  Matrix scatter = cross_products(gaps);
  add_ridge(scatter, 0.05 + (0.25 * static_cast<double>(z.cols) / static_cast<double>(gaps.rows)),
            1e-20);
  return product(z, precision_cholesky(scatter));
}

Hypothesis fit_with_answers(const Sample& sample, Block z, const Labeling& start, Shape shape,
                            std::size_t max_steps) {
  const auto m_step = [&](const Matrix& responsibilities, std::span<const double> weights) {
    MixtureFit fit = fit_mixture(z.slice(0, sample.core), responsibilities, weights, shape);
    return Components{std::move(fit.left_out), [z, mixture = std::move(fit.mixture)](Range rows) {
                        return log_densities(mixture, z.slice(rows.begin, rows.size()));
                      }};
  };
  return guided_em(sample, start, m_step, z.cols, max_steps);
}

/// With a pooled covariance, with one for each component, and as latent classes.
Hypotheses all_shapes(const Brief& brief, const std::vector<Label>& labels) {
  const Block z = brief.space->leading;
  const Labeling start({labels.data(), brief.sample->core});
  Hypotheses found{
      fit_with_answers(*brief.sample, z, start, {}, std::min<std::size_t>(12, brief.most_steps)),
      fit_with_answers(*brief.sample, z, start, {.pooling = 2},
                       std::min<std::size_t>(8, brief.most_steps))};
  if (brief.space->is_mixed())
    found.push_back(fit_latent_classes(*brief.sample, brief.space->mixed_rows, start));
  if (z.cols <= 3)
    found.push_back(fit_with_answers(*brief.sample, z, start, {.pooling = 0.1, .ridge = 1e-3}, 20));
  return found;
}

/// The core in the spaces where mixtures start.
struct Starts {
  Matrix core;
  /// In the metric of the must-links' differences; empty if those are too few.
  Matrix whitened;
  Matrix landmarks;
  Matrix spectral;
};

std::vector<std::size_t> mixture_sizes(const Brief& brief) {
  const std::size_t most = std::min(brief.sample->core / 3, tuning::kMostMixed);
  std::vector<std::size_t> ks = brief.given;
  // On an embedding, fresh mixtures add nothing to the trees' cuts unless something guides them.
  if (ks.empty() && brief.sample->plan->is_embedding() && brief.sample->answers.empty()) return {};
  if (ks.empty()) {
    for (std::size_t k = brief.least_k; k <= std::max(tuning::kFirstMixtures, brief.least_k + 4);
         ++k)
      ks.push_back(k);
  } else if (const std::size_t top = ks.back(); !brief.sample->answers.empty()) {
    // More components than asked for can still be joined by the answers.
    append(ks, {top + 1, top + 1 + (top / 2), 2 * top, 3 * top});
  }
  std::erase_if(ks, [&](std::size_t k) { return k > most; });
  sort_unique(ks);
  return ks;
}

Hypothesis plain_kmeans(const Brief& brief, std::size_t k) {
  const Fit fit =
      quick_kmeans(brief.space->z, k, 1, brief.random.stream(k), brief.sample->pool(), 15);
  return from_graph(brief, Labeling(fit.labels));
}

}  // namespace

Tasks propose_mixtures(const Brief& brief) {
  const Sample& sample = *brief.sample;
  ThreadPool& pool = sample.pool();
  Tasks tasks;
  for (const std::size_t k : brief.given)
    tasks.emplace_back([&brief, k] { return Hypotheses{plain_kmeans(brief, k)}; });
  const std::vector<std::size_t> ks = mixture_sizes(brief);
  if (ks.empty()) return tasks;

  const auto starts = std::make_shared<Starts>();
  starts->core = first_rows(brief.space->leading.matrix(), sample.core);
  starts->whitened = whiten_by_must_links(starts->core, sample.answers);
  starts->landmarks = find_landmarks(starts->core, sample.answers);
  starts->spectral =
      graph_coordinates(brief.space->graph.affinities, ks.back() + 2, brief.random, pool);
  for (const std::size_t k : ks) {
    const auto k_means = [&brief, &pool, k](const Matrix& points) {
      return quick_kmeans(points, k, kRestarts, brief.random.stream(k), pool);
    };
    tasks.emplace_back([=, &brief, &pool] {
      const Fit fit = k_means(starts->core);
      Hypotheses found = all_shapes(brief, fit.labels);
      if (const Matrix& marks = starts->landmarks;
          marks.rows >= 2 && k >= marks.rows && k <= marks.rows + 3)
        append(found, all_shapes(brief, nearest_centers(Table(starts->core, pool),
                                                        complete_landmarks(marks, fit.centroids))));
      return found;
    });
    if (!starts->whitened.empty())
      tasks.emplace_back(
          [=, &brief] { return all_shapes(brief, k_means(starts->whitened).labels); });
    tasks.emplace_back([=, &brief, &sample] {
      const std::vector<Label> labels =
          k_means(on_sphere(first_rows(starts->spectral, sample.core), k)).labels;
      Hypotheses found = all_shapes(brief, labels);
      found.push_back(fit_with_answers(sample, Padded(on_sphere(starts->spectral, k + 2)),
                                       Labeling(labels), {.ridge = 1}, 6));
      found.back().on_graph = true;
      return found;
    });
  }
  return tasks;
}

Tasks refit_as_mixtures(const Brief& brief, const std::vector<const Hypothesis*>& leaders) {
  Tasks tasks;
  for (const Hypothesis* leader : leaders) {
    tasks.emplace_back([=, &brief] {
      if (leader->k() <= tuning::kMostMixed) return all_shapes(brief, leader->groups.labels);
      Hypothesis found = from_graph(
          brief, local_kmeans(brief.space->graph.affinities, brief.space->z, leader->groups, 3),
          leader->cost);
      return Hypotheses{std::move(found)};
    });
  }
  return tasks;
}

}  // namespace kwise
