#include "preprocess/relevance.hpp"

#include <algorithm>
#include <bitset>
#include <cmath>
#include <cstdint>
#include <utility>

#include "linalg/dense.hpp"
#include "runtime/order.hpp"
#include "runtime/random.hpp"

namespace kwise {
namespace {

/// The share of structureless tables in which a test may find something.
constexpr double kFalseAlarms = 0.01;
constexpr std::size_t kDegrees = 3;
constexpr std::size_t kMostLevels = 32;

/// About the standard score that one of so many tests passes with the probability `kFalseAlarms`.
double critical_score(double tests) { return std::sqrt(2 * std::log(tests / kFalseAlarms)) - 0.6; }

/// Each row's level, counted from the lowest, if the column has few and was dequantised. Else
/// empty.
std::vector<std::uint8_t> few_levels(std::span<const double> exact,
                                     std::span<const double> dequantized) {
  std::vector<double> levels;
  for (const double value : exact) {
    if (std::ranges::find(levels, value) == levels.end()) levels.push_back(value);
    if (levels.size() > kMostLevels) return {};
  }
  if (std::ranges::equal(exact, dequantized)) return {};
  std::ranges::sort(levels);
  std::vector<std::uint8_t> codes;
  codes.reserve(exact.size());
  for (const double value : exact)
    codes.push_back(static_cast<std::uint8_t>(std::ranges::find(levels, value) - levels.begin()));
  return codes;
}

/// Whether one column follows from the other, or both are flags that are never raised together.
bool are_one_category(const std::vector<std::uint8_t>& a, const std::vector<std::uint8_t>& b) {
  if (a.empty() || b.empty()) return false;
  std::bitset<kMostLevels * kMostLevels> seen;
  for (std::size_t i = 0; i < a.size(); ++i) seen.set((a[i] * kMostLevels) + b[i]);
  const std::size_t levels = std::max(std::ranges::max(a), std::ranges::max(b)) + 1U;
  return seen.count() == levels || (levels == 2 && !seen.test(kMostLevels + 1));
}

/// Whether one spacing of the ascending values is too wide for those on both sides of it. Among a
/// few values this sees more than counts do.
bool has_gap(const std::vector<double>& values, std::size_t tests) {
  constexpr std::size_t kFewest = 4;
  constexpr std::size_t kMost = 15;
  const std::size_t n = values.size();
  for (std::size_t i = kFewest; i + kFewest + 1 < n; ++i) {
    const std::size_t left = std::min(i, kMost);
    const std::size_t right = std::min(n - 2 - i, kMost);
    // A unimodal density is nowhere lower between two sides than on the sparser of them.
    const double spacing =
        std::max((values[i] - values[i - left]) / static_cast<double>(left),
                 (values[i + 1 + right] - values[i + 1]) / static_cast<double>(right));
    const auto count = static_cast<double>(left + right);
    const double nats = count * std::log1p((values[i + 1] - values[i]) / (count * spacing));
    // Taking the sparser side makes the test cautious enough to leave out the number of places.
    if (nats > std::log(4 * static_cast<double>(tests) / kFalseAlarms)) return true;
  }
  return false;
}

}  // namespace

bool has_valley(std::vector<double> column, std::size_t tests) {
  constexpr std::size_t kBins = 48;
  sort_unique(column);
  if (column.size() < 2 * kBins && has_gap(column, tests)) return true;
  const double low = column[column.size() / 100];
  const double high = column[column.size() - 1 - (column.size() / 100)];
  std::vector<double> below;
  for (std::size_t edge = 0; edge <= kBins; ++edge) {
    const double at = low + ((high - low) * static_cast<double>(edge) / kBins);
    below.push_back(static_cast<double>(std::ranges::lower_bound(column, at) - column.begin()));
  }
  // The square root of a count has a standard deviation of 1/2. Both sides must beat the valley.
  double deepest = 0;
  for (const std::size_t width : {2U, 4U, 8U, 14U}) {
    std::vector<double> roots;
    for (std::size_t first = 0; first + width <= kBins; ++first)
      roots.push_back(std::sqrt(below[first + width] - below[first] + 0.375));
    for (std::size_t middle = width; middle + width < roots.size(); ++middle) {
      const double left = std::ranges::max(std::span(roots).first(middle - width + 1));
      const double right = std::ranges::max(std::span(roots).subspan(middle + width));
      deepest = std::max(deepest, (std::min(left, right) - roots[middle]) * std::sqrt(2.0));
    }
  }
  return deepest > critical_score(400 * static_cast<double>(tests));
}

std::vector<bool> dependent_columns(const Matrix& exact, const Matrix& dequantized,
                                    std::size_t tests, ThreadPool& pool) {
  const std::size_t d = exact.rows;
  const std::size_t n = exact.cols;
  Matrix scores(n, kDegrees * d);
  std::vector<std::vector<std::uint8_t>> codes(d);
  pool.for_each(Chunks(d, 64 * n), [&](Range range) {
    for (std::size_t j = range.begin; j < range.end; ++j) {
      codes[j] = few_levels(exact.row(j), dequantized.row(j));
      const Random ties = Random(0).stream(j);
      const auto order =
          order_by(n, [&](std::size_t i) { return std::pair(dequantized(j, i), ties.at(i)); });
      for (std::size_t rank = 0; rank < n; ++rank) {
        // Legendre polynomials, with a variance of 1.
        const double u = (static_cast<double>((2 * rank) + 1) / static_cast<double>(n)) - 1;
        double* cells = &scores(order[rank], kDegrees * j);
        cells[0] = std::sqrt(3.0) * u;
        cells[1] = std::sqrt(5.0) * ((3 * u * u) - 1) / 2;
        cells[2] = std::sqrt(7.0) * u * ((5 * u * u) - 3) / 2;
      }
    }
  });
  const Matrix products = cross_products(scores, pool);
  const double pairs = std::max(static_cast<double>(tests * (d - 1)) / 2, 1.0);
  // Wilson and Hilferty's approximation of the quantile of chi-squared.
  const auto limit = [&](double freedom) {
    const double variance = 2 / (9 * freedom);
    return freedom * std::pow(1 - variance + (critical_score(2 * pairs) * std::sqrt(variance)), 3);
  };
  const double slope_limit = limit(1);
  const double smooth_limit = limit(kDegrees * kDegrees);
  std::vector<bool> dependent(d, false);
  for (std::size_t a = 0; a < d; ++a) {
    for (std::size_t b = 0; b < a; ++b) {
      if (dependent[a] && dependent[b]) continue;
      const auto square = [&](std::size_t cell) {
        return std::pow(
                   products((kDegrees * a) + (cell / kDegrees), (kDegrees * b) + (cell % kDegrees)),
                   2) /
               static_cast<double>(n);
      };
      double total = 0;
      for (std::size_t cell = 0; cell < kDegrees * kDegrees; ++cell) total += square(cell);
      if ((square(0) > slope_limit || total > smooth_limit) &&
          !are_one_category(codes[a], codes[b]))
        dependent[a] = dependent[b] = true;
    }
  }
  return dependent;
}

}  // namespace kwise
