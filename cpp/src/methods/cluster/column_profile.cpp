#include "methods/cluster/column_profile.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "linalg/dense.hpp"
#include "methods/cluster/levels.hpp"
#include "methods/cluster/relations.hpp"
#include "methods/cluster/tuning.hpp"
#include "preprocess/relevance.hpp"
#include "runtime/order.hpp"

namespace kwise {
namespace {

/// How much closer must-linked rows are along the column than chance would have them, or rows that
/// cannot link farther apart, as a standard score. square(difference) has a mean of 1 by chance.
double answer_score(std::span<const double> column, const auto& square,
                    const std::vector<Answer>& answers) {
  // Sums over the cannot-links, and over the must-links.
  std::array<double, 2> squares{};
  std::array<double, 2> counts{};
  for (const auto& [pair, same] : answers) {
    if (pair.second >= column.size() || std::isnan(column[pair.first] - column[pair.second]))
      continue;
    squares.at(same ? 1 : 0) += square(column[pair.first] - column[pair.second]);
    ++counts.at(same ? 1 : 0);
  }
  const double closer =
      -std::log(std::max(squares[1] / counts[1], 1e-6)) * std::sqrt(counts[1] / 2);
  return std::max(counts[1] >= 3 ? closer : 0.0,
                  (squares[0] - counts[0]) / std::sqrt((2 * counts[0]) + 1e-9));
}

/// Neither the levels of a category nor a spike make a valley.
bool has_own_valley(std::span<const double> exact, std::span<const double> column,
                    const Levels& levels, double step, std::size_t tests) {
  if (levels.values.size() <= tuning::kMostLevels && levels.widest_gap() < 2.5 * step) return false;
  const std::size_t spike = levels.spike();
  std::vector<double> rest;
  for (std::size_t i = 0; i < column.size(); ++i) {
    if (spike == levels.values.size() || exact[i] != levels.values[spike])
      rest.push_back(column[i]);
  }
  return has_valley(std::move(rest), tests);
}

void set_levels(ColumnProfile& profile, std::vector<double> codes, const Levels& seen) {
  profile.codes = std::move(codes);
  profile.levels.resize(profile.codes.size());
  for (std::size_t v = 0; v < seen.values.size(); ++v) {
    if (const std::size_t level = level_of(seen.values[v], profile.codes);
        level < profile.codes.size())
      profile.levels[level].share = static_cast<double>(seen.counts[v]) / sum_of(seen.counts);
  }
}

ColumnProfile category_profile(const Sample& sample, std::size_t j,
                               std::span<const double> column) {
  const Levels levels(observed(column));
  ColumnProfile profile{.is_nominal = true, .is_discrete = true};
  set_levels(profile, sample.plan->schema.codes[j], levels);
  if (levels.values.size() < 2 || profile.codes.empty()) return profile;
  double impurity = 1;
  for (const std::size_t count : levels.counts)
    impurity -= std::pow(static_cast<double>(count) / sum_of(levels.counts), 2);
  profile.spread = std::sqrt(impurity);
  profile.answer_score = answer_score(
      column, [&](double gap) { return gap == 0 ? 0.0 : 1 / impurity; }, sample.answers);
  return profile;
}

ColumnProfile number_profile(const Sample& sample, std::size_t j,
                             std::span<const double> with_holes,
                             std::span<const double> dequantized, bool standardize) {
  const std::vector<double> exact = observed(with_holes);
  ColumnProfile constant{.mean = exact.empty() ? sample.plan->means[j] : exact[0]};
  const Levels levels(exact);
  if (levels.values.size() < 2) return constant;
  ColumnProfile profile{.is_nominal = levels.values.size() == 2};
  if (levels.values.size() <= tuning::kMostLevels) set_levels(profile, levels.values, levels);
  profile.is_discrete = std::ranges::max(levels.counts) > 4 + (exact.size() / 20);
  profile.kurtosis = outline_of(observed(dequantized)).kurtosis;
  if (standardize) profile.log = choose_log_shift(observed(dequantized));
  const std::vector<double> cells = after_log_shift(dequantized, profile.log, sample.pool());
  const std::vector<double> column = observed(cells);
  profile.mean = sum_of(column) / static_cast<double>(column.size());
  profile.spread = outline_of(column).spread;
  if (!std::isnormal(profile.spread)) return constant;
  const std::size_t d = sample.table->cols();
  profile.has_valley = has_own_valley(exact, column, levels, sample.dithers[j].step, d);
  profile.answer_score = answer_score(
      cells, [&](double gap) { return std::pow(gap / profile.spread, 2) / 2; }, sample.answers);
  return profile;
}

}  // namespace

std::vector<ColumnProfile> profile_columns(const Sample& sample, bool standardize) {
  ThreadPool& pool = sample.pool();
  const Schema& schema = sample.plan->schema;
  const std::vector<std::size_t> points = positions(std::min(sample.core, sample.column_points()));
  std::vector<ColumnProfile> profiles(schema.size());
  ThreadPool::Stage stage(pool, "columns", profiles.size());
  for (const Range run : sample.column_runs(points.size())) {
    const Matrix exact = transposed(sample.values(points, run, false));
    const Matrix dequantized = transposed(sample.values(points, run, true));
    pool.for_each(Chunks(run.size(), 256 * points.size()), [&](Range range) {
      for (std::size_t at = range.begin; at < range.end; ++at) {
        const std::size_t j = run.begin + at;
        profiles[j] = schema.is_category(j) ? category_profile(sample, j, exact.row(at))
                                            : number_profile(sample, j, exact.row(at),
                                                             dequantized.row(at), standardize);
        profiles[j].weight = schema.columns[j].weight;
        profiles[j].observed = static_cast<double>(observed(exact.row(at)).size()) /
                               static_cast<double>(points.size());
      }
    });
    relate_columns(std::span(profiles).subspan(run.begin, run.size()), exact, dequantized,
                   profiles.size(), pool);
    stage.advance(run.size());
  }
  count_repeats(profiles, schema);
  return profiles;
}

}  // namespace kwise
