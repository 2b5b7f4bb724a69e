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
  const std::size_t count =
      std::min(sample.core, sample.paired + std::max(kUnpaired, 10 * from.k()));
  const Padded some(rows, {0, count});
  PairRegression all{some,
                     {},
                     {from.groups.labels.data(), from.groups.labels.data() + count},
                     std::vector(count, tuning::kRegressionRows / static_cast<double>(count)),
                     tuning::kRegressionRidge,
                     tuning::kSearchErrorRate};
  // The start knows the paired points only by what the data says of them.
  for (std::size_t i = 0; i < sample.paired; ++i) all.labels[i] = from.memberships[i].labels[0];
  const Matrix start = all.fit(Matrix(rows.cols, from.k()), kSteps);
  all.answers = sample.answers;
  const Matrix scores = product(rows, all.fit(start, 2 * kSteps));
  Matrix left_out = first_rows(scores, sample.core);
  for (std::size_t fold = 0; fold < kFolds; ++fold) {
    sample.pool().checkpoint();
    PairRegression rest = all;
    std::erase_if(rest.answers, [&](const Answer& answer) {
      return answer.pair.first % kFolds == fold || answer.pair.second % kFolds == fold;
    });
    const Matrix held = product(first_rows(rows, sample.paired), rest.fit(start, kSteps));
    for (std::size_t i = fold; i < sample.paired; i += kFolds)
      std::ranges::copy(held.row(i), left_out.row(i).begin());
  }
  const std::vector<Label> labels = top_labels(scores);
  std::vector<std::size_t> used(labels.begin(), labels.end());
  sort_unique(used);
  return {Labeling(labels), memberships_of(take_columns(left_out, used)),
          -tuning::kRegressionCredit};
}

}  // namespace

Tasks regress_on_answers(const Brief& brief, const std::vector<const Hypothesis*>& leaders) {
  Tasks tasks;
  if (brief.sample->answers.empty()) return tasks;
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
