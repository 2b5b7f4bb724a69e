#pragma once

#include <cstddef>
#include <vector>

#include "data/encoder.hpp"
#include "kernels/nearest.hpp"

namespace kwise {

using kernels::Nearest;

/// Exact nearest-centre queries on a table, through the 16-bit screen.
class QuantizedRows {
 public:
  /// For many passes: keeps every row's code, unless the table is memory-mapped.
  explicit QuantizedRows(const Table& table);
  /// For one pass: encodes rows as they are asked for, and checks that they are finite.
  QuantizedRows(const Table& table, Bulk bulk);

  /// Centres in both precisions.
  struct Centers {
    Padded exact;
    CodeStore store;

    [[nodiscard]] Centers subset(std::span<const std::size_t> ids) const;
  };
  [[nodiscard]] Centers prepare(Padded centers) const;

  [[nodiscard]] const Table& table() const { return *table_; }
  /// The queries measure lengths in this many working units.
  [[nodiscard]] double radius() const { return encoder_.radius(); }
  /// What it costs to compare one row with k centres, in the units of `Chunks`.
  [[nodiscard]] std::size_t cost(std::size_t k) const;

  /// Each chosen row's nearest centre, the first on a tie.
  void nearest(Selection rows, const Centers& centers, Nearest found) const;
  /// See the kernels of the same names.
  void clearances(Selection rows, const Centers& centers, float* out) const;
  void capped_distances(Selection rows, const Centers& centers, const float* caps, float* out,
                        std::size_t out_stride) const;

 private:
  template <class Visit>
  void with_codes(Selection rows, const Visit& visit) const;
  [[nodiscard]] std::vector<double> exact_distances(
      Selection rows, const Centers& centers, const std::vector<kernels::Meeting>& doubts) const;

  const Table* table_;
  Encoder encoder_;
  CodeStore store_;
  bool stored_ = false;
};

}  // namespace kwise
