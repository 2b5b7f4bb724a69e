#include "preprocess/relevance.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <tuple>
#include <utility>

#include "linalg/dense.hpp"
#include "runtime/order.hpp"
#include "runtime/random.hpp"

namespace kwise {
namespace {

constexpr std::size_t kDegrees = 3;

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

double critical_score(double tests) { return std::sqrt(2 * std::log(tests / kFalseAlarms)) - 0.6; }

double chi_squared_score(double statistic, double freedom) {
  const double variance = 2 / (9 * freedom);
  return (std::cbrt(statistic / freedom) - 1 + variance) / std::sqrt(variance);
}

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

Matrix smooth_dependence(const Matrix& columns, ThreadPool& pool) {
  constexpr std::size_t kTerms = kDegrees + 1;
  const std::size_t d = columns.rows;
  Matrix terms(columns.cols, kTerms * d);
  pool.for_each(Chunks(d, 64 * columns.cols), [&](Range range) {
    for (std::size_t j = range.begin; j < range.end; ++j) {
      std::vector<std::tuple<double, std::uint64_t, std::size_t>> order;
      const Random ties = Random(0).stream(j);
      for (std::size_t i = 0; i < columns.cols; ++i) {
        if (!std::isnan(columns(j, i))) order.emplace_back(columns(j, i), ties.at(i), i);
      }
      std::ranges::sort(order);
      for (std::size_t rank = 0; rank < order.size(); ++rank) {
        // Legendre polynomials, with a variance of 1. The constant one counts the observed cells.
        const double u =
            (static_cast<double>((2 * rank) + 1) / static_cast<double>(order.size())) - 1;
        double* cells = &terms(std::get<2>(order[rank]), kTerms * j);
        cells[0] = 1;
        cells[1] = std::sqrt(3.0) * u;
        cells[2] = std::sqrt(5.0) * ((3 * u * u) - 1) / 2;
        cells[3] = std::sqrt(7.0) * u * ((5 * u * u) - 3) / 2;
      }
    }
  });
  const Matrix products = cross_products(terms, pool);
  Matrix scores(d, d);
  for (std::size_t a = 0; a < d; ++a) {
    for (std::size_t b = a + 1; b < d; ++b) {
      const auto square = [&](std::size_t p, std::size_t q) {
        return std::pow(products((kTerms * a) + p, (kTerms * b) + q), 2) /
               std::max(products(kTerms * a, kTerms * b), 1.0);
      };
      double total = 0;
      for (std::size_t cell = 0; cell < kDegrees * kDegrees; ++cell)
        total += square(1 + (cell / kDegrees), 1 + (cell % kDegrees));
      scores(a, b) = std::max(chi_squared_score(square(1, 1), 1),
                              chi_squared_score(total, kDegrees * kDegrees));
    }
  }
  return mirrored(std::move(scores));
}

std::vector<double> multiplicities(const Matrix& columns, ThreadPool& pool) {
  constexpr double kRepeat = 0.999;
  Matrix unit = columns;
  for (std::size_t j = 0; j < unit.rows; ++j) {
    const std::vector<double> cells = observed(unit.row(j));
    const double mean = sum_of(cells) / static_cast<double>(std::max<std::size_t>(cells.size(), 1));
    for (double& cell : unit.row(j)) cell = std::isnan(cell) ? 0.0 : cell - mean;
  }
  const Matrix correlations = cross_products(transposed(unit_rows(std::move(unit))), pool);
  std::vector<double> counts(columns.rows, 1.0);
  for (std::size_t a = 0; a < columns.rows; ++a) {
    for (std::size_t b = 0; b < columns.rows; ++b)
      counts[a] += a != b && std::abs(correlations(a, b)) > kRepeat ? 1 : 0;
  }
  return counts;
}

}  // namespace kwise
