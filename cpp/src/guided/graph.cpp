#include "guided/graph.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "algebra/algebra.hpp"
#include "algebra/spectrum.hpp"
#include "runtime/order.hpp"
#include "table/distances.hpp"

namespace kwise {
namespace {

constexpr std::size_t kNeighbours = 10;

/// T_degree((a + 1) * 2 / (edge + 1) - 1) basis: the Chebyshev polynomial that is small for
/// eigenvalues up to `edge`, and grows fastest above it.
Matrix amplify(const Sparse& a, Matrix basis, double edge, Team& team) {
  const double stretch = 2 / (edge + 1);
  // The growth at eigenvalue 1 is bounded, or the weaker directions would be rounded away.
  const auto degree =
      static_cast<std::size_t>(std::clamp(12 / std::acosh((2 * stretch) - 1), 2.0, 30.0));
  Matrix before(basis.rows, basis.cols);
  for (std::size_t step = 0; step < degree; ++step) {
    Matrix next = product(a, basis, team);
    const double factor = step == 0 ? 1 : 2;
    for (std::size_t cell = 0; cell < next.values.size(); ++cell) {
      next.values[cell] =
          (factor * ((stretch * next.values[cell]) + ((stretch - 1) * basis.values[cell]))) -
          before.values[cell];
    }
    before = std::exchange(basis, std::move(next));
  }
  return basis;
}

}  // namespace

Sparse neighbour_graph(const Matrix& z, Team& team) {
  const std::size_t n = z.rows;
  const std::size_t count = std::min(kNeighbours, n - 1);
  std::vector<std::vector<std::pair<double, std::uint32_t>>> nearest(n);
  for_distances(Table(z, team), z, [&](std::size_t row, std::span<const double> squares) {
    auto& list = nearest[row];
    // Rows are sorted along a projection, so going round from this one meets near rows early.
    for (std::size_t step = 1; step < n; ++step) {
      const std::size_t other = row + step - (row + step < n ? 0 : n);
      if (list.size() == count && squares[other] >= list.back().first) continue;
      if (list.size() == count) list.pop_back();
      const std::pair entry(squares[other], static_cast<std::uint32_t>(other));
      list.insert(std::upper_bound(list.begin(), list.end(), entry), entry);
    }
  });
  const auto scale = [&](std::size_t row) {
    return std::sqrt(nearest[row][count * 2 / 3].first) + 1e-100;
  };
  return sort_into_rows(n, n, [&](const auto& put) {
    for (std::uint32_t row = 0; row < n; ++row) {
      for (const auto& [square, other] : nearest[row]) {
        const double weight = std::exp(-std::min(square / (scale(row) * scale(other)), 20.0));
        put(row, other, weight);
        put(other, row, weight);
      }
    }
  });
}

Matrix graph_coordinates(const Sparse& graph, std::size_t count, Random random, Team& team) {
  const std::size_t n = graph.rows();
  // A little extra degree keeps a few loosely linked rows from claiming an eigenvector.
  const double extra = 0.01 * sum_of(graph.values) / static_cast<double>(n);
  std::vector<double> factors(n);
  for (std::size_t i = 0; i < n; ++i) factors[i] = 1 / std::sqrt(graph.row_sum(i) + extra);
  Sparse a = graph;
  for (std::size_t i = 0; i < n; ++i) {
    for (std::size_t e = a.starts[i]; e < a.starts[i + 1]; ++e)
      a.values[e] *= factors[i] * factors[a.columns[e]];
  }

  const std::size_t width = std::min(padded(count + 6), n);
  Matrix basis(n, width);
  for (double& cell : basis.values) cell = random.uniform() - 0.5;
  double edge = 0.2;
  for (int round = 0; round < 5; ++round) {
    const Matrix rows =
        orthonormal_rows(transposed(amplify(a, std::move(basis), edge, team)), width);
    const Spectrum ritz = symmetric_spectrum(product(rows, product(a, transposed(rows), team)));
    basis = transposed(product(ritz.vectors, rows));
    edge = std::clamp(ritz.values.back(), -0.5, 0.98);
  }
  return basis;
}

Matrix on_sphere(const Matrix& coordinates, std::size_t cols) {
  Matrix points(coordinates.rows, std::min(cols, coordinates.cols));
  for (std::size_t i = 0; i < points.rows; ++i)
    std::copy_n(coordinates.row(i).data(), points.cols, points.row(i).data());
  return unit_rows(std::move(points));
}

double worst_leak(const Sparse& graph, std::span<const Label> labels, std::size_t k) {
  std::vector<double> totals(k, 1e-100);
  std::vector<double> leaks(k, 0.0);
  for (std::size_t i = 0; i < graph.rows(); ++i) {
    const auto c = static_cast<std::size_t>(labels[i]);
    for (std::size_t e = graph.starts[i]; e < graph.starts[i + 1]; ++e) {
      totals[c] += graph.values[e];
      leaks[c] += labels[graph.columns[e]] != labels[i] ? graph.values[e] : 0.0;
    }
  }
  for (std::size_t c = 0; c < k; ++c) leaks[c] /= totals[c];
  return leaks[argmax(leaks)];
}

}  // namespace kwise
