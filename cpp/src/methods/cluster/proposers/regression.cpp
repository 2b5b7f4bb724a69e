#include <cmath>

#include "constraints/pair_regression.hpp"
#include "linalg/dense.hpp"
#include "linalg/softmax.hpp"
#include "methods/cluster/proposers/proposer.hpp"
#include "methods/cluster/tuning.hpp"
#include "runtime/order.hpp"

namespace kwise {
namespace {

constexpr std::size_t kFolds = 8;
constexpr std::size_t kSteps = 15;

/// The leading features with a mean variance of 1, and a last column of 1.
Matrix with_intercept(const FeatureSpace& space) {
  const Block z = space.leading;
  Matrix rows(z.rows, z.cols + 1, 1.0);
  double squares = 1e-200;
  for (std::size_t i = 0; i < z.rows; ++i)
    squares += std::inner_product(z.row(i), z.row(i) + z.cols, z.row(i), 0.0);
  const double factor = std::sqrt(static_cast<double>(z.rows * z.cols) / squares);
  for (std::size_t i = 0; i < z.rows; ++i) {
    for (std::size_t j = 0; j < z.cols; ++j) rows(i, j) = factor * z.row(i)[j];
  }
  return rows;
}

/// The memberships are cross-validated: each comes from a fit that saw none of its point's answers.
Hypothesis regressed(const Brief& brief, const Hypothesis& from, const Matrix& rows) {
  constexpr std::size_t kUnpaired = 300;
  const Sample& sample = *brief.sample;
  const std::vector<std::size_t> paired = sample.paired_points();
  std::vector<std::size_t> points =
      positions(std::min(sample.core, paired.size() + std::max(kUnpaired, 10 * from.k())));
  append(points, paired);
  sort_unique(points);
  const Padded some(take_rows(rows, points));
  PairRegression all{
      some,
      {},
      take(from.groups.labels, points),
      std::vector(points.size(), tuning::kRegressionRows / static_cast<double>(points.size())),
      tuning::kRegressionRidge,
      tuning::kSearchErrorRate};
  // The start knows the paired points only by what the data says of them.
  for (const std::size_t i : paired)
    all.labels[position_of(i, points)] = from.memberships[i].labels[0];
  const Matrix start = all.fit(Matrix(rows.cols, from.k()), kSteps);
  for (const auto& [pair, same] : sample.answers)
    all.answers.push_back(
        {{position_of(pair.first, points), position_of(pair.second, points)}, same});
  const Matrix scores = product(rows, all.fit(start, 2 * kSteps));
  Matrix left_out = first_rows(scores, sample.core);
  for (std::size_t fold = 0; fold < kFolds; ++fold) {
    sample.pool().checkpoint();
    PairRegression rest = all;
    std::erase_if(rest.answers, [&](const Answer& answer) {
      return answer.pair.first % kFolds == fold || answer.pair.second % kFolds == fold;
    });
    const Matrix held = product(take_rows(rows, paired), rest.fit(start, kSteps));
    for (std::size_t i = 0; i < paired.size(); ++i) {
      if (position_of(paired[i], points) % kFolds == fold)
        std::ranges::copy(held.row(i), left_out.row(paired[i]).begin());
    }
  }
  const std::vector<Label> labels = top_labels(scores);
  std::vector<std::size_t> used(labels.begin(), labels.end());
  sort_unique(used);
  return {Labeling(labels), memberships_of(take_columns(left_out, used)),
          -(brief.space->is_mixed() ? tuning::kMixedCredit
            : sample.plan->asked    ? tuning::kAskedCredit
                                    : tuning::kRegressionCredit) *
              std::min(static_cast<double>(sample.answers.size()) / 100, 1.0)};
}

}  // namespace

Tasks regress_on_answers(const Brief& brief, const std::vector<const Hypothesis*>& leaders) {
  Tasks tasks;
  // Most of an embedding lies beyond its leading columns.
  const bool is_embedding =
      brief.sample->plan->is_cosine() && brief.space->z.cols > tuning::kMixtureFeatures;
  if (brief.sample->answers.empty() || is_embedding) return tasks;
  const auto rows = std::make_shared<const Matrix>(with_intercept(*brief.space));
  std::vector<std::size_t> ks;
  for (const Hypothesis* leader : leaders) {
    // The heaviest of a few k, and of the least: a class need not be a group in the data at all.
    const bool wanted = ks.size() < 3 || leader->k() == brief.least_k;
    const bool allowed =
        brief.given.empty() || std::ranges::binary_search(brief.given, leader->k());
    if (!wanted || !allowed || leader->k() > tuning::kMostClasses ||
        std::ranges::count(ks, leader->k()) > 0)
      continue;
    ks.push_back(leader->k());
    tasks.emplace_back([=, &brief] { return Hypotheses{regressed(brief, *leader, *rows)}; });
  }
  return tasks;
}

}  // namespace kwise
