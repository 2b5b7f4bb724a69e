#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "kernels/nearest.hpp"
#include "table/bulk.hpp"
#include "table/table.hpp"

namespace kwise {

/// Exact nearest-centre queries on a table, through the 16-bit screen.
class Sketch {
 public:
  /// For many passes: keeps every row's code, unless the table is memory-mapped.
  explicit Sketch(const Table& table);
  /// For one pass: encodes rows as they are asked for, and checks that they are finite.
  Sketch(const Table& table, Bulk bulk);

  class CodeStore {
   public:
    CodeStore() = default;
    CodeStore(std::size_t rows, std::size_t cols);
    [[nodiscard]] kernels::Codes codes() const {
      return {directions_.data(), lengths_.data(), cols_};
    }
    bool put(Block rows, std::size_t first, const Bulk& bulk);

   private:
    std::size_t cols_ = 0;
    Buffer<std::int16_t> directions_;
    Buffer<float> lengths_;
  };

  /// Centres in both precisions.
  struct Centers {
    Padded exact;
    CodeStore store;
  };

  [[nodiscard]] Centers prepare(const Matrix& centers) const;
  [[nodiscard]] const Table& table() const { return *table_; }
  /// Slack and capped distances are measured in this many working units.
  [[nodiscard]] double radius() const { return bulk_.radius; }
  /// What it costs to compare one row with k centres, in the units of `Chunks`.
  [[nodiscard]] std::size_t cost(std::size_t k) const;

  /// Each chosen row's nearest centre, the first on a tie, and its slack (see `kernels::screen`).
  void nearest(Selection rows, const Centers& centers, Label* labels, float* slack) const;

  /// See `kernels::capped_distances`.
  void capped_distances(Range rows, const Centers& centers, const float* caps, float* out,
                        std::size_t out_stride) const;

 private:
  template <class Visit>
  void with_codes(Selection rows, const Visit& visit) const;
  [[nodiscard]] std::vector<double> exact_distances(Selection rows, const Centers& centers,
                                                    std::vector<kernels::Meeting> doubts) const;

  const Table* table_;
  Bulk bulk_;
  CodeStore store_;
  bool stored_ = false;
};

/// Every row's nearest centre, in one pass. Throws if a row is not finite.
std::vector<Label> nearest_centers(const Table& table, const Matrix& centers);

}  // namespace kwise
