#include "kmeans/costs.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "runtime/order.hpp"

namespace kwise {
namespace {

constexpr std::size_t kSampledPerCluster = 128;
constexpr std::size_t kFewestForOwnFence = 20;

double far_fence(const std::vector<double>& squares) {
  if (squares.empty()) return 0;
  const double upper = std::sqrt(quantile(squares, 0.75));
  return upper + (3 * (upper - std::sqrt(quantile(squares, 0.25))));
}

}  // namespace

Costs::Costs(std::size_t k)
    : sums(k, 0.0),
      sizes(k, 0),
      nearest_rows(k, 0),
      nearest_squares(k, std::numeric_limits<double>::infinity()) {}

double Costs::total() const { return sum_of(sums); }

void Costs::operator+=(const Costs& later) {
  add_to(sums, later.sums);
  add_to(sizes, later.sizes);
  for (std::size_t c = 0; c < sums.size(); ++c) {
    if (later.nearest_squares[c] >= nearest_squares[c]) continue;
    nearest_squares[c] = later.nearest_squares[c];
    nearest_rows[c] = later.nearest_rows[c];
  }
  append(sample_squares, later.sample_squares);
  append(sample_labels, later.sample_labels);
}

Costs measure_costs(const Table& table, std::span<const Label> labels, const Matrix& centroids,
                    std::size_t first_row, std::size_t all_rows) {
  const std::size_t k = centroids.rows;
  const Padded centers(centroids);
  // An odd spacing does not fall into step with rows that alternate between groups.
  const std::size_t spacing = (std::max(all_rows, table.rows()) / (kSampledPerCluster * k)) | 1U;
  const auto measure = [&](Range range) {
    Costs part(k);
    std::size_t sampled = ((first_row + range.begin + spacing - 1) / spacing * spacing) - first_row;
    read_squares(table, range, labels, centers,
                 [&](const Source& source, std::size_t first, const double* squares) {
                   for (std::size_t i = 0; i < source.size(); ++i) {
                     const auto c = static_cast<std::size_t>(labels[first + i]);
                     part.sums[c] += table.weight(first + i) * squares[i];
                     ++part.sizes[c];
                     if (squares[i] >= part.nearest_squares[c]) continue;
                     part.nearest_squares[c] = squares[i];
                     part.nearest_rows[c] = first_row + first + i;
                   }
                   for (; sampled < first + source.size(); sampled += spacing) {
                     if (table.weight(sampled) == 0) continue;
                     part.sample_squares.push_back(squares[sampled - first]);
                     part.sample_labels.push_back(labels[sampled]);
                   }
                 });
    return part;
  };
  return table.pool().reduce(
      Chunks::for_sums(table.rows(), table.row_cost(), (4 * k) + table.cols()), measure,
      [](Costs& total, const Costs& part) { total += part; });
}

std::vector<double> outlier_radii(const Costs& costs) {
  std::vector<std::vector<double>> squares(costs.sums.size());
  for (std::size_t i = 0; i < costs.sample_labels.size(); ++i) {
    squares[static_cast<std::size_t>(costs.sample_labels[i])].push_back(costs.sample_squares[i]);
  }
  double pooled = -1;
  std::vector<double> fences;
  for (const std::vector<double>& own : squares) {
    fences.push_back(far_fence(own));
    if (own.size() >= kFewestForOwnFence) continue;
    if (pooled < 0) pooled = far_fence(costs.sample_squares);
    fences.back() = std::max(fences.back(), pooled);
  }
  return fences;
}

}  // namespace kwise
