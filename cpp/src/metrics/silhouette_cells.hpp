#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "data/labels.hpp"
#include "kernels/pairwise.hpp"

namespace kwise {

/// Arranges the rows so that one pass over the distances serves several labelings.
///
/// Rows that agree in every labeling form a run, which is summed once. Labelings that cut the rows
/// into few cells between them form a group, so that a run is added once per group and not once per
/// labeling. Each cluster is then a sum of its group's cells.
class Cells {
 public:
  explicit Cells(const std::vector<Labeling>& labelings);

  /// The rows in the order of the runs.
  [[nodiscard]] const std::vector<std::size_t>& order() const { return order_; }
  [[nodiscard]] kernels::Runs runs() const { return {ends_, cells_.data(), groups_, cell_count_}; }

  /// Cell first_cell + i belongs to cluster clusters[i].
  struct Reading {
    std::size_t first_cell = 0;
    std::vector<std::uint32_t> clusters;
  };
  [[nodiscard]] const Reading& reading(std::size_t labeling) const { return readings_[labeling]; }

  /// No run is longer, so a bounded number of runs is a bounded amount of work.
  static constexpr std::size_t kLongestRun = 256;

 private:
  std::vector<std::size_t> order_;
  std::vector<std::size_t> ends_;
  std::vector<std::uint32_t> cells_;
  std::size_t groups_ = 0;
  std::size_t cell_count_ = 0;
  std::vector<Reading> readings_;
};

}  // namespace kwise
