#pragma once

#include <cstddef>
#include <span>

#include "data/table.hpp"
#include "kwise/matrix.hpp"
#include "kwise/sparse.hpp"

namespace kwise {

/// Labels are 32-bit, and a centre's scores for a tile of rows must fit in memory many times over.
constexpr std::size_t kMostClusters = 1'000'000;

void require_table(const MatrixView& x);

/// Requires a table with as many columns as a model was fitted on.
void require_columns(const MatrixView& x, std::size_t cols);
void require_column_count(std::size_t given, std::size_t fitted);

/// Throws `BadColumn` at the first NaN or infinity among the suspect rows. It is slow, so call it
/// only once a kernel has met something that is not finite.
void require_finite(const MatrixView& x, Selection suspects, bool allow_missing = false);

/// A quick test.
bool is_finite(Block rows);

/// A copy of some rows, once it is sure that they are finite.
Padded load_finite(const Table& table, Selection rows, bool allow_missing = false);

/// Requires sound indices and finite values.
void require_sparse(const SparseView& x);

void require_weights(std::span<const double> weights, std::size_t rows);

void require_cluster_count(std::size_t k);
void require_distinct(std::size_t distinct, std::size_t k, std::size_t rows);

/// Requires that the table can be split into k clusters.
void require_clusters(const Table& table, std::size_t k);

}  // namespace kwise
