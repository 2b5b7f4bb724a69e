#include "methods/cluster/proposers/guided_em.hpp"

#include <algorithm>
#include <utility>

#include "constraints/belief_propagation.hpp"
#include "linalg/dense.hpp"
#include "linalg/softmax.hpp"
#include "methods/cluster/tuning.hpp"
#include "runtime/order.hpp"

namespace kwise {
namespace {

/// A component that falls to this many points is dissolved.
constexpr std::size_t kFewestPoints = 2;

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

}  // namespace

Hypothesis guided_em(const Sample& sample, const Labeling& start, const MStep& m_step,
                     std::size_t columns, std::size_t max_steps) {
  const std::vector<double> weights = row_weights(sample.core, sample.answers);
  BeliefPropagation beliefs(sample.answers, tuning::kSearchTemperature, tuning::kSearchErrorRate);
  Matrix responsibilities = one_hot(start.labels, start.k());
  std::vector<Label> labels = start.labels;
  Components fit;
  std::vector<std::size_t> kept;
  Hypothesis found{.steps = 0, .converged = false};
  while (found.steps < max_steps && !found.converged) {
    sample.pool().checkpoint();
    fit = m_step(responsibilities, weights);
    const std::vector<std::size_t> sizes = label_sizes(labels, responsibilities.cols);
    kept = positions(sizes.size());
    std::erase_if(kept, [&](std::size_t c) { return sizes[c] <= kFewestPoints; });
    if (kept.size() < 2) kept = positions(sizes.size());
    if (kept.size() < sizes.size()) fit.left_out = take_columns(fit.left_out, kept);
    responsibilities = beliefs.update(fit.left_out, 2);
    const std::vector<Label> before = std::exchange(labels, top_labels(responsibilities));
    found.converged = ++found.steps > 2 && before == labels;
  }
  std::vector<std::size_t> used(labels.begin(), labels.end());
  sort_unique(used);
  found.memberships = memberships_of(take_columns(fit.left_out, used));
  labels = Labeling(labels).labels;
  for (std::size_t first = sample.core; first < sample.size(); first += 1024) {
    const Matrix logs = fit.log_densities({first, std::min(first + 1024, sample.size())});
    append(labels, top_labels(take_columns(logs, take(kept, used))));
  }
  found.groups = Labeling(labels);
  // An answer still reaches its own points through the rows that they drew along with them, the
  // more so the more parameters there are to a row. Unpaired rows weigh too little to dilute that.
  found.cost = tuning::kLeakCost * std::log(static_cast<double>(found.k())) *
               std::min(static_cast<double>(sample.answers.size()), tuning::kFullAnswers) *
               std::min(static_cast<double>(columns) /
                            static_cast<double>(std::min(
                                sample.core, (tuning::kLeakRows * sample.answers.size()) + 1)),
                        0.1);
  return found;
}

}  // namespace kwise
