#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "kwise/matrix.hpp"
#include "table/table.hpp"

namespace kwise {

/// Labels are 32-bit, and a centre's scores for a tile of rows must fit in memory many times over.
constexpr std::size_t kMostClusters = 1'000'000;

void require_table(const MatrixView& x);

/// Requires a table with as many columns as a model was fitted on.
void require_columns(const MatrixView& x, std::size_t cols);

/// Throws `BadColumn` at the first NaN or infinity among the suspect rows. It is slow, so call it
/// only once a kernel has met something that is not finite.
void require_finite(const MatrixView& x, Selection suspects);

void require_weights(std::span<const double> weights, std::size_t rows);

/// Equal rows have equal hashes.
std::uint64_t hash_row(const double* row, std::size_t cols);

/// The rows in a scrambled order that follows from their values alone, and not their positions.
std::vector<std::size_t> order_by_content(const Table& table);

/// The number of distinct rows of positive weight; it stops counting at `enough`.
std::size_t count_distinct(const Table& table, std::size_t enough);

void require_cluster_count(std::size_t k);
void require_distinct(std::size_t distinct, std::size_t k, std::size_t rows);

/// Requires that the table can be split into k clusters.
void require_clusters(const Table& table, std::size_t k);

}  // namespace kwise
