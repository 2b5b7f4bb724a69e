#include "guided/hypotheses.hpp"

#include <algorithm>
#include <utility>

#include "algebra/algebra.hpp"
#include "algebra/memberships.hpp"
#include "algebra/spectrum.hpp"
#include "guided/beliefs.hpp"
#include "guided/graph.hpp"
#include "guided/joins.hpp"
#include "guided/landmarks.hpp"
#include "guided/mixture.hpp"
#include "guided/quick_kmeans.hpp"
#include "runtime/order.hpp"
#include "table/labels.hpp"
#include "table/nearest.hpp"

namespace kwise {
namespace {

constexpr std::size_t kRestarts = 3;
/// A group that falls to this many rows is dissolved.
constexpr std::size_t kFewestRows = 2;
/// What the search assumes of the model's confidence and of the answers; both are estimated later.
constexpr double kSharpness = 0.6;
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
  return product(z, whitener(scatter));
}

Matrix take_columns(const Matrix& a, const std::vector<std::size_t>& columns) {
  return transposed(take_rows(transposed(a), columns));
}

/// Expectation-maximisation in which the answers take part in each assignment. It fills in the
/// labels, the memberships before the answers were applied, and the steps.
Hypothesis guide(Block z, const Labeling& start, const std::vector<Answer>& answers,
                 const std::vector<double>& weights, Shape shape, std::size_t steps, Team& team) {
  Beliefs beliefs(answers, kSharpness, kErrorRate);
  Matrix shares = one_hot(start.labels, start.k());
  std::vector<Label> labels = start.labels;
  Matrix logs;
  std::size_t step = 0;
  while (step < steps) {
    ++step;
    team.checkpoint();
    logs = fit_mixture(z, shares, weights, shape).left_out;
    const std::vector<std::size_t> sizes = label_sizes(labels, shares.cols);
    std::vector<std::size_t> kept = positions(shares.cols);
    std::erase_if(kept, [&](std::size_t c) { return sizes[c] <= kFewestRows; });
    if (kept.size() >= 2 && kept.size() < shares.cols) logs = take_columns(logs, kept);
    shares = beliefs.update(logs, 2);
    if (std::exchange(labels, top_labels(shares)) == labels && step > 2) break;
  }
  return {.labels = std::move(labels), .logs = std::move(logs), .steps = step};
}

}  // namespace

Spaces::Spaces(Matrix z, const std::vector<Answer>& answers, Team& team)
    : z_(std::move(z)),
      padded_(z_),
      answers_(&answers),
      team_(&team),
      weights_(row_weights(z_.rows, answers)),
      graph_(neighbour_graph(z_, team)),
      whitened_(whiten_by_must_links(z_, answers)),
      landmarks_(find_landmarks(z_, answers)) {}

void Spaces::prepare(std::size_t most_k, Random random) {
  graph_coordinates_ = graph_coordinates(graph_, most_k + 2, random, *team_);
}

Hypothesis Spaces::assess(std::vector<Label> labels, Matrix logs) const {
  std::vector<std::size_t> used(labels.begin(), labels.end());
  sort_unique(used);
  Hypothesis found{used.size(), Labeling(labels).labels,
                   used.size() < logs.cols ? take_columns(logs, used) : std::move(logs)};
  found.evidence = weigh_answers(found.logs, *answers_);
  found.leak = worst_leak(graph_, found.labels, found.k);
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
    return quick_kmeans(points, k, kRestarts, random, *team_);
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
  return nearest_centers(Table(z_, *team_), complete_landmarks(landmarks_, k_means(z_).anchors));
}

std::vector<Hypothesis> Spaces::propose(std::size_t k, Start start, Random random) const {
  const std::vector<Label> labels = first_labels(k, start, random);
  if (labels.empty()) return {};
  const Labeling first(labels);
  std::vector<Hypothesis> found;
  // Wrong answers can only spoil groups that gaps already set apart, so those also run as they are.
  if (first.k() > 1 && worst_leak(graph_, first.labels, first.k()) < kCleanLeak)
    found.push_back(as_is(first));
  const auto add = [&](Block z, Shape shape, std::size_t steps) {
    Hypothesis guided = guide(z, first, *answers_, weights_, shape, steps, *team_);
    Hypothesis& apart =
        found.emplace_back(assess(std::move(guided.labels), std::move(guided.logs)));
    apart.steps = guided.steps;
    const Joins joins = find_joins(top_labels(apart.logs), apart.k, *answers_);
    if (joins.k == apart.k) return;
    Matrix joined = by_cluster(apart.logs, joins.clusters, joins.k);
    std::vector<Label> joined_labels =
        top_labels(Beliefs(*answers_, kSharpness, kErrorRate).update(joined, 6));
    found.push_back(assess(std::move(joined_labels), std::move(joined)));
    found.back().steps = guided.steps;
    // Twice the cost, because the ranking gives the answers less than half their weight.
    found.back().evidence.log_chance -= 2 * joins.cost;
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
