#pragma once

// The pairwise kernel: Euclidean distances between targets and sources, computed one cache-sized
// tile at a time and reduced at once. It squares differences directly, so nothing cancels however
// far the rows lie from the origin. Equal rows are at distance exactly 0.

#include <cstddef>
#include <cstdint>
#include <span>

#include "kwise/matrix.hpp"
#include "runtime/chunks.hpp"

namespace kwise::kernels {

/// Contiguous, unpadded rows of float or double.
struct Points {
  const void* data = nullptr;
  Scalar scalar = Scalar::float64;
  std::size_t cols = 0;
};

/// A multiple of the number of targets that any instruction set handles at once.
constexpr std::size_t kPanel = 64;

/// With rows sorted by label: sums[label of s][t] += distance(t, s) for each target t and source s
/// and, if the ranges differ, sums[label of t][s] too. `sums` has rows of length `n`.
void add_cluster_sums(Points points, const Label* labels, Range targets, Range sources,
                      double* sums, std::size_t n);

/// Consecutive sources that all fall in the same cells, one cell from each of `groups` partitions.
struct Runs {
  /// Run r covers the sources from ends[r - 1] up to ends[r].
  std::span<const std::size_t> ends;
  /// Its cells are cells[r * groups], ..., cells[r * groups + groups - 1].
  const std::uint32_t* cells = nullptr;
  std::size_t groups = 0;
  std::size_t cell_count = 0;
};

/// How many targets `add_cell_sums` takes.
std::size_t panel_width(Scalar scalar);

/// sums[cell][i] += the distances from the i-th target to the cell's sources, over
/// the given runs. `sums` holds padded rows of `panel_width` columns.
void add_cell_sums(Points points, std::span<const std::size_t> targets, const Runs& runs,
                   Range which, double* sums);

/// The first `sources` points are the sources. radii[i] is the i-th target's sum of distances to
/// them, over `divisor`; counts[i * factors.size() + f] is how many lie within factors[f] *
/// radii[i].
void count_neighbours(Points points, Range targets, std::size_t sources, double divisor,
                      std::span<const double> factors, double* radii, std::size_t* counts);

}  // namespace kwise::kernels
