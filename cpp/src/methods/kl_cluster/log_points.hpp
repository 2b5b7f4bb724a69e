#pragma once

#include <optional>
#include <vector>

#include "methods/kl_cluster/coordinates.hpp"

namespace kwise {

/// A log's rows as value histograms, weighted counts or ratings, with the part that a search sees.
struct LogPoints {
  const Sparse* cells = nullptr;
  Binning binning;
  /// The rows that are not empty, and those of them that the search sees.
  std::vector<std::size_t> filled;
  std::vector<std::size_t> sample;
  /// For the item profiles. The search sees the commonest items, which tie the most rows together.
  /// `places` numbers them, and the others come to `core.cols`.
  std::vector<std::uint32_t> places;
  /// The sample's cells in those items.
  Sparse core;
  std::optional<ItemFactors> factors;

  /// `k` is the number of groups that are asked for, or 1. The core has about `budget` cells.
  LogPoints(const Sparse& rows, Binning chosen, std::size_t k, std::size_t budget, Random random,
            ThreadPool& pool);

  [[nodiscard]] bool is_whole() const {
    return sample.size() == filled.size() && core.cols == cells->cols;
  }
  [[nodiscard]] Matrix coordinates(std::span<const std::size_t> rows, ThreadPool& pool) const;

 private:
  /// Returns how many rows the budget then allows.
  std::size_t choose_items(const std::vector<std::size_t>& probes, std::size_t budget);
  [[nodiscard]] Sparse in_core_items(std::span<const std::size_t> rows, ThreadPool& pool) const;
};

}  // namespace kwise
