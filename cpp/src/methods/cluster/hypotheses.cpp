#include "methods/cluster/hypotheses.hpp"

#include <algorithm>
#include <utility>

#include "constraints/belief_propagation.hpp"
#include "data/labels.hpp"
#include "graph/spectral.hpp"
#include "kmeans/nearest.hpp"
#include "linalg/dense.hpp"
#include "linalg/softmax.hpp"
#include "linalg/spectrum.hpp"
#include "methods/cluster/joins.hpp"
#include "methods/cluster/landmarks.hpp"
#include "methods/cluster/quick_kmeans.hpp"
#include "mixture/t_mixture.hpp"
#include "neighbors/knn_graph.hpp"
#include "runtime/order.hpp"

namespace kwise {
namespace {

constexpr std::size_t kRestarts = 3;
/// A group that falls to this many rows is dissolved.
constexpr std::size_t kFewestRows = 2;
/// What the search assumes of the model's confidence and of the answers; both are estimated later.
constexpr double kInverseTemperature = 0.6;
constexpr double kErrorRate = 0.05;

/// Paired rows get about as much weight between them as all the others, which know less.
std::vector<double> row_weights(std::size_t n, const std::vector<Answer>& answers) {
  std::vector<double> weights(n, 0.0);
  for (const Answer& answer : answers) weights[answer.pair.first] = weights[answer.pair.second] = 1;
  const double paired = std::max(sum_of(weights), 1.0);
  const double extra =
      std::clamp((0.8 * (static_cast<double>(n) - paired) / paired) - 1, 0.0, 10.0);
  for (double& weight : weights) weight = 1 + (weight * extra);
  const double mean = sum_of(weights) / static_cast<double>(n);
  for (double& weight : weights) weight /= mean;
  return weights;
}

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

Matrix take_columns(const Matrix& a, const std::vector<std::size_t>& columns) {
  return transposed(take_rows(transposed(a), columns));
}

/// Expectation-maximisation in which the answers take part in each assignment. It fills in the
/// labels, the memberships before the answers were applied, and the steps.
Hypothesis run_em(Block z, const Labeling& start, const std::vector<Answer>& answers,
                  const std::vector<double>& weights, Shape shape, std::size_t steps,
                  ThreadPool& pool) {
  BeliefPropagation beliefs(answers, kInverseTemperature, kErrorRate);
  Matrix responsibilities = one_hot(start.labels, start.k());
  std::vector<Label> labels = start.labels;
  Matrix log_probabilities;
  std::size_t step = 0;
  bool converged = false;
  while (step < steps && !converged) {
    ++step;
    pool.checkpoint();
    log_probabilities = fit_mixture(z, responsibilities, weights, shape).left_out;
    const std::vector<std::size_t> sizes = label_sizes(labels, responsibilities.cols);
    std::vector<std::size_t> kept = positions(responsibilities.cols);
    std::erase_if(kept, [&](std::size_t c) { return sizes[c] <= kFewestRows; });
    if (kept.size() >= 2 && kept.size() < responsibilities.cols)
      log_probabilities = take_columns(log_probabilities, kept);
    responsibilities = beliefs.update(log_probabilities, 2);
    const std::vector<Label> before = std::exchange(labels, top_labels(responsibilities));
    converged = before == labels && step > 2;
  }
  return {.labels = std::move(labels),
          .log_probabilities = std::move(log_probabilities),
          .steps = step,
          .converged = converged};
}

}  // namespace

Spaces::Spaces(Matrix z, const std::vector<Answer>& answers, ThreadPool& pool)
    : z_(std::move(z)),
      padded_(z_),
      answers_(&answers),
      pool_(&pool),
      weights_(row_weights(z_.rows, answers)),
      graph_(neighbour_graph(z_, pool)),
      whitened_(whiten_by_must_links(z_, answers)),
      landmarks_(find_landmarks(z_, answers)) {}

void Spaces::prepare(std::size_t most_k, Random random) {
  graph_coordinates_ = graph_coordinates(graph_, most_k + 2, random, *pool_);
}

Hypothesis Spaces::assess(std::vector<Label> labels, Matrix log_probabilities) const {
  std::vector<std::size_t> used(labels.begin(), labels.end());
  sort_unique(used);
  Hypothesis found{used.size(), Labeling(labels).labels,
                   used.size() < log_probabilities.cols ? take_columns(log_probabilities, used)
                                                        : std::move(log_probabilities)};
  found.evidence = weigh_answers(found.log_probabilities, *answers_);
  found.conductance = worst_conductance(graph_, found.labels, found.k);
  const std::vector<double> equal(z_.rows, 1.0);
  const Matrix described =
      fit_mixture(padded_, one_hot(found.labels, found.k), equal, {.pooling = 1}).left_out;
  for (std::size_t i = 0; i < z_.rows; ++i) {
    found.fit +=
        described(i, static_cast<std::size_t>(found.labels[i])) / static_cast<double>(z_.rows);
  }
  return found;
}

std::vector<Label> Spaces::first_labels(std::size_t k, Start start, Random random) const {
  const auto k_means = [&](const Matrix& points) {
    return quick_kmeans(points, k, kRestarts, random, *pool_);
  };
  switch (start) {
    case Start::features:
      return k_means(z_).labels;
    case Start::graph:
      return k_means(on_sphere(graph_coordinates_, k)).labels;
    case Start::must_links:
      return whitened_.empty() ? std::vector<Label>() : k_means(whitened_).labels;
    case Start::landmarks:
      break;
  }
  if (landmarks_.rows < 2 || k < landmarks_.rows || k > landmarks_.rows + 3) return {};
  return nearest_centers(Table(z_, *pool_), complete_landmarks(landmarks_, k_means(z_).centroids));
}

std::vector<Hypothesis> Spaces::propose(std::size_t k, Start start, Random random) const {
  const std::vector<Label> labels = first_labels(k, start, random);
  if (labels.empty()) return {};
  const Labeling first(labels);
  std::vector<Hypothesis> found;
  // Wrong answers can only spoil groups that gaps already set apart, so those also run as they are.
  if (first.k() > 1 && worst_conductance(graph_, first.labels, first.k()) < kGapConductance)
    found.push_back(as_is(first));
  const auto add = [&](Block z, Shape shape, std::size_t steps) {
    Hypothesis guided = run_em(z, first, *answers_, weights_, shape, steps, *pool_);
    Hypothesis& apart =
        found.emplace_back(assess(std::move(guided.labels), std::move(guided.log_probabilities)));
    apart.steps = guided.steps;
    apart.converged = guided.converged;
    const Joins joins = find_joins(top_labels(apart.log_probabilities), apart.k, *answers_);
    if (joins.k == apart.k) return;
    Matrix joined = by_cluster(apart.log_probabilities, joins.clusters, joins.k);
    std::vector<Label> joined_labels =
        top_labels(BeliefPropagation(*answers_, kInverseTemperature, kErrorRate).update(joined, 6));
    found.push_back(assess(std::move(joined_labels), std::move(joined)));
    found.back().steps = guided.steps;
    found.back().converged = guided.converged;
    // Twice the cost, because the ranking gives the answers less than half their weight.
    found.back().evidence.log_likelihood -= 2 * joins.cost;
  };
  add(padded_, {}, 12);
  add(padded_, {.pooling = 2}, 8);
  if (start == Start::graph) add(Padded(on_sphere(graph_coordinates_, k + 2)), {.ridge = 1}, 6);
  return found;
}

Hypothesis Spaces::as_is(const Labeling& groups) const {
  return assess(groups.labels,
                fit_mixture(padded_, one_hot(groups.labels, groups.k()), weights_, {}).left_out);
}

Hypothesis Spaces::plain(std::size_t k, Random random) const {
  return as_is(Labeling(first_labels(k, Start::features, random)));
}

}  // namespace kwise
