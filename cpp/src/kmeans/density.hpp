#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "data/table.hpp"

namespace kwise {

void require_density_options(double alpha, double beta);

/// Each row's mean distance to the others, and its density under each of several alphas.
struct Densities {
  std::vector<double> radii;
  std::size_t alphas = 0;
  /// counts[row * alphas + a] other rows lie within alpha[a] times the row's radius.
  std::vector<std::size_t> counts;
};

/// One pass over the distances, however many alphas there are.
Densities measure_densities(const Table& table, std::span<const double> alphas);

/// The rows whose density is above beta times the mean, densest first, and then as many further
/// ones as it takes to have k distinct rows of positive weight.
std::vector<std::size_t> dense_region(const Table& table, const Densities& densities,
                                      std::size_t alpha, double beta, std::size_t k);

}  // namespace kwise
