#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "kwise/matrix.hpp"
#include "kwise/pairs.hpp"
#include "runtime/thread_pool.hpp"

namespace kwise {

/// Labels 0, ..., k - 1, each of them in use.
struct Labeling {
  std::vector<Label> labels;
  std::vector<std::size_t> sizes;

  Labeling() = default;
  /// Renumbers any integers, keeping their order.
  explicit Labeling(std::span<const Label> any_labels);
  [[nodiscard]] std::size_t k() const { return sizes.size(); }
  std::size_t operator[](std::size_t row) const { return static_cast<std::size_t>(labels[row]); }

  /// The given rows, stably sorted by label.
  [[nodiscard]] std::vector<std::size_t> sorted(const std::vector<std::size_t>& rows) const;
};

/// 0, 1, ..., k - 1.
std::vector<Label> first_labels(std::size_t k);

/// How many rows have each of the k labels.
std::vector<std::size_t> label_sizes(std::span<const Label> labels, std::size_t k);

/// The rows of each of the k labels, in ascending order.
std::vector<std::vector<std::size_t>> members_of(std::span<const Label> labels, std::size_t k);

/// Renumbers k labels from the largest cluster down, leaving out empty ones. Returns how many are
/// left.
std::size_t number_by_size(std::vector<Label>& labels, std::size_t k);

/// Sets the fixed labels among those of the rows from `first_row` on.
void apply(const FixedLabels& fixed, std::vector<Label>& labels, std::size_t first_row = 0);

/// Replaces each label by names[label]. -1 stays.
void relabel(std::vector<Label>& labels, const std::vector<Label>& names, ThreadPool& pool);

}  // namespace kwise
