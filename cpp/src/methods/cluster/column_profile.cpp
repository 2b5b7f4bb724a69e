#include "methods/cluster/column_profile.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "linalg/dense.hpp"
#include "methods/cluster/levels.hpp"
#include "methods/cluster/tuning.hpp"
#include "preprocess/relevance.hpp"
#include "preprocess/steps.hpp"
#include "runtime/order.hpp"

namespace kwise {
namespace {

/// Whether must-linked rows are closer along the column than chance would explain, or rows that
/// cannot link farther apart.
bool follows_answers(std::span<const double> column, double spread,
                     const std::vector<Answer>& answers) {
  constexpr double kScore = 3.5;
  // Sums over the cannot-links, and over the must-links. Each term has a mean of 1 by chance.
  std::array<double, 2> squares{};
  std::array<double, 2> counts{};
  for (const auto& [pair, same] : answers) {
    if (pair.second >= column.size()) continue;
    squares.at(same ? 1 : 0) +=
        std::pow((column[pair.first] - column[pair.second]) / spread, 2) / 2;
    ++counts.at(same ? 1 : 0);
  }
  const bool closer = counts[1] >= 3 && -std::log(std::max(squares[1] / counts[1], 1e-6)) >
                                            kScore * std::sqrt(2 / counts[1]);
  return closer || squares[0] - counts[0] > kScore * std::sqrt(2 * counts[0]);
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

ColumnProfile profile_of(const Sample& sample, std::size_t j, std::span<const double> exact,
                         std::span<const double> dequantized, bool standardize) {
  ColumnProfile profile{.mean = exact[0]};
  const Levels levels(exact);
  if (levels.values.size() == 1) return profile;
  profile.is_discrete = std::ranges::max(levels.counts) > 4 + (exact.size() / 20);
  std::vector<double> column(dequantized.begin(), dequantized.end());
  profile.kurtosis = outline_of(column).kurtosis;
  if (standardize) profile.log = choose_log_shift(column);
  if (profile.log.slope != 0) {
    Matrix cells(column.size(), 1);
    cells.values = column;
    column = signed_log_step({profile.log.offset}, {profile.log.slope})
                 ->apply(Padded(cells), sample.pool())
                 .matrix()
                 .values;
  }
  profile.mean = sum_of(column) / static_cast<double>(column.size());
  profile.spread = outline_of(column).spread;
  if (!std::isnormal(profile.spread)) return {.mean = exact[0]};
  const std::size_t d = sample.table->cols();
  profile.has_valley = has_own_valley(exact, column, levels, sample.dithers[j].step, d);
  profile.follows_answers = follows_answers(column, profile.spread, sample.answers);
  return profile;
}

}  // namespace

std::vector<ColumnProfile> profile_columns(const Sample& sample, bool standardize) {
  ThreadPool& pool = sample.pool();
  const std::vector<std::size_t> points = positions(std::min(sample.core, sample.column_points()));
  std::vector<ColumnProfile> profiles(sample.table->cols());
  ThreadPool::Stage stage(pool, "columns", profiles.size());
  for (const Range run : sample.column_runs(points.size())) {
    const Matrix exact = transposed(sample.values(points, run, false));
    const Matrix dequantized = transposed(sample.values(points, run, true));
    const std::vector<bool> dependent =
        dependent_columns(exact, dequantized, profiles.size(), pool);
    pool.for_each(Chunks(run.size(), 256 * points.size()), [&](Range range) {
      for (std::size_t j = range.begin; j < range.end; ++j) {
        ColumnProfile& profile = profiles[run.begin + j];
        profile = profile_of(sample, run.begin + j, exact.row(j), dequantized.row(j), standardize);
        profile.is_dependent = dependent[j] && profile.spread > 0;
      }
    });
    stage.advance(run.size());
  }
  return profiles;
}

}  // namespace kwise
