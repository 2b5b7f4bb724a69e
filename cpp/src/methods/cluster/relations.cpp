#include "methods/cluster/relations.hpp"

#include <algorithm>
#include <cmath>

#include "linalg/dense.hpp"
#include "preprocess/contingency.hpp"
#include "preprocess/relevance.hpp"
#include "runtime/order.hpp"

namespace kwise {
namespace {

using Columns = std::vector<std::size_t>;

/// Marks the levels that repeat another column's, and makes the later ones missing cells. Returns
/// each column's original: itself, unless all of it repeats an earlier one.
Columns mark_repeated_levels(std::span<ColumnProfile> profiles, std::vector<Discrete>& discrete,
                             const Columns& nominal, ThreadPool& pool) {
  const auto repeats = pool.map(nominal.size(), [&](std::size_t b) {
    std::vector<std::vector<std::pair<std::size_t, std::size_t>>> found(b);
    for (std::size_t a = 0; a < b; ++a)
      found[a] = Contingency(discrete[nominal[a]], discrete[nominal[b]]).repeated_levels();
    return found;
  });
  Columns originals = positions(profiles.size());
  for (std::size_t b = 0; b < nominal.size(); ++b) {
    ColumnProfile& later = profiles[nominal[b]];
    for (std::size_t a = 0; a < b; ++a) {
      for (const auto& [first, second] : repeats[b][a]) {
        ++profiles[nominal[a]].levels[first].multiplicity;
        ++later.levels[second].multiplicity;
        later.levels[second].is_echo = true;
      }
      if (repeats[b][a].size() + 1 >= std::max<std::size_t>(later.levels.size(), 2))
        originals[nominal[b]] = originals[nominal[a]];
    }
    Discrete& cells = discrete[nominal[b]];
    for (std::uint16_t& level : cells.levels) {
      if (level < cells.count && later.levels[level].is_echo)
        level = static_cast<std::uint16_t>(cells.count);
    }
  }
  for (const std::size_t j : nominal) {
    if (profiles[j].levels.size() == 2)
      profiles[j].multiplicity =
          std::max(profiles[j].levels[0].multiplicity, profiles[j].levels[1].multiplicity);
  }
  return originals;
}

/// d x d standard scores.
Matrix dependence_scores(std::span<const ColumnProfile> profiles,
                         const std::vector<Discrete>& discrete, const Columns& numbers,
                         const Matrix& exact, const Matrix& dequantized, ThreadPool& pool) {
  const std::size_t d = profiles.size();
  const Matrix smooth =
      numbers.empty() ? Matrix() : smooth_dependence(take_rows(dequantized, numbers), pool);
  const auto score = [&](std::size_t a, std::size_t b) {
    const bool have_levels = !profiles[a].codes.empty() && !profiles[b].codes.empty();
    if (!profiles[a].is_nominal && !profiles[b].is_nominal) {
      const double found = smooth(position_of(a, numbers), position_of(b, numbers));
      return found > 2 && have_levels && Contingency(discrete[a], discrete[b]).is_one_category()
                 ? 0.0
                 : found;
    }
    const Contingency counts(discrete[a], discrete[b]);
    if (!profiles[a].is_nominal) std::swap(a, b);
    const bool tied =
        have_levels ? counts.is_one_category() : is_binning(discrete[a], exact.row(b));
    return tied ? 0.0 : counts.score();
  };
  Matrix scores(d, d);
  pool.for_each(Chunks(d, d * (numbers.size() < d ? exact.cols : 16)), [&](Range range) {
    for (std::size_t a = range.begin; a < range.end; ++a) {
      for (std::size_t b = a + 1; b < d && profiles[a].spread > 0; ++b)
        scores(a, b) = profiles[b].spread > 0 ? score(a, b) : 0.0;
    }
  });
  return mirrored(std::move(scores));
}

}  // namespace

void relate_columns(std::span<ColumnProfile> profiles, const Matrix& exact,
                    const Matrix& dequantized, std::size_t tests, ThreadPool& pool) {
  const std::size_t d = profiles.size();
  Columns nominal;
  Columns numbers;
  for (std::size_t j = 0; j < d; ++j) {
    if (profiles[j].spread > 0) (profiles[j].is_nominal ? nominal : numbers).push_back(j);
  }
  std::vector<Discrete> discrete(d);
  for (std::size_t j = 0; j < d; ++j) {
    if (!profiles[j].codes.empty()) {
      discrete[j] = Discrete(exact.row(j), profiles[j].codes);
    } else if (!nominal.empty()) {
      discrete[j] = Discrete(exact.row(j));
    }
  }
  if (numbers.size() > 1) {
    const std::vector<double> counts = multiplicities(take_rows(exact, numbers), pool);
    for (std::size_t j = 0; j < numbers.size(); ++j) profiles[numbers[j]].multiplicity = counts[j];
  }
  const Columns originals = mark_repeated_levels(profiles, discrete, nominal, pool);
  const Matrix scores = dependence_scores(profiles, discrete, numbers, exact, dequantized, pool);
  const double limit = critical_score(std::max(static_cast<double>(tests * (d - 1)), 2.0));
  for (std::size_t j = 0; j < d; ++j)
    profiles[j].is_dependent =
        std::ranges::max(scores.row(j)) > limit || profiles[originals[j]].is_dependent;
  for (const std::size_t a : nominal) {
    const std::size_t b = nominal[argmax(take(scores.row(a), nominal))];
    if (scores(a, b) > limit)
      profiles[a].shared_information = Contingency(discrete[a], discrete[b]).information();
  }
}

void count_repeats(std::span<ColumnProfile> profiles, const Schema& schema) {
  const auto repeats = [](const ColumnProfile& profile) {
    double most = 1;
    for (const LevelProfile& level : profile.levels) most = std::max(most, level.multiplicity);
    return most;
  };
  const auto stands_alone = [&](const ColumnProfile& profile) {
    return profile.is_relevant() && repeats(profile) == 1;
  };
  if (std::ranges::any_of(profiles, stands_alone)) return;
  const bool all_repeat = std::ranges::all_of(profiles, [&](const ColumnProfile& profile) {
    return profile.spread == 0 || repeats(profile) > 1;
  });
  for (std::size_t j = 0; j < profiles.size(); ++j) {
    ColumnProfile& profile = profiles[j];
    // Two flags beside other columns may be the one-hot coding of one category.
    if (repeats(profile) < (schema.is_category(j) || all_repeat ? 2 : 3)) continue;
    profile.is_dependent = true;
    profile.multiplicity = 1;
    for (LevelProfile& level : profile.levels) level = {level.share};
  }
}

}  // namespace kwise
