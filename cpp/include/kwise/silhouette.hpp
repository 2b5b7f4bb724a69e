#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "kwise/matrix.hpp"
#include "kwise/pairs.hpp"
#include "kwise/run.hpp"

namespace kwise {

struct SilhouetteOptions {
  /// Score about this many rows, drawn from every cluster, against all rows. 0 scores every row.
  std::size_t sample_size = 0;
};

struct Silhouette {
  double score = 0.0;
  /// One value per row; NaN for rows outside the sample.
  std::vector<double> samples;
  /// The standard error of a sampled score, or else 0.
  double error = 0.0;
};

/// The mean silhouette of an n x d table under n labels, which may be any integers.
Silhouette silhouette(const MatrixView& x, std::span<const Label> labels,
                      const SilhouetteOptions& options = {}, const RunOptions& run = {});

/// The silhouettes of several labelings, from one pass over the distances.
std::vector<Silhouette> silhouettes(const MatrixView& x,
                                    const std::vector<std::span<const Label>>& labelings,
                                    const SilhouetteOptions& options = {},
                                    const RunOptions& run = {});

/// Gao and He's silhouette, clipped at 0 and weighted by how well the labels keep the pairs.
Silhouette constrained_silhouette(const MatrixView& x, std::span<const Label> labels,
                                  const Pairs& pairs, const SilhouetteOptions& options = {},
                                  const RunOptions& run = {});

}  // namespace kwise
