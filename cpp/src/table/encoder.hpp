#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "kernels/codes.hpp"
#include "table/bulk.hpp"
#include "table/table.hpp"

namespace kwise {

/// Room for the codes of some rows.
class CodeStore {
 public:
  CodeStore() = default;
  CodeStore(std::size_t rows, std::size_t cols)
      : cols_(cols),
        directions_((rows * kernels::Codes::stride_for(cols)) + kernels::Codes::kOverread),
        lengths_(rows) {}

  [[nodiscard]] kernels::Codes codes() const {
    return {directions_.data(), lengths_.data(), cols_};
  }

 private:
  friend class Encoder;

  std::size_t cols_ = 0;
  Buffer<std::int16_t> directions_;
  Buffer<float> lengths_;
};

/// Turns a table's rows, and centres in its working units, into codes about the bulk of the rows.
class Encoder {
 public:
  Encoder(const Table& table, Bulk bulk);

  /// Codes measure lengths in this many working units.
  [[nodiscard]] double radius() const { return bulk_.radius; }

  /// Stores the rows' codes from position `first` on. Returns false if some row may not be finite.
  bool encode(const Source& rows, CodeStore& store, std::size_t first) const;

 private:
  Bulk bulk_;
  /// For a float32 table; see `kernels::Frame`.
  std::vector<float> float_origin_;
  std::vector<float> float_scale_;
};

}  // namespace kwise
