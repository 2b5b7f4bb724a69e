#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "data/bulk.hpp"
#include "data/table.hpp"
#include "kernels/codes.hpp"

namespace kwise {

/// Room for the codes of some rows.
class CodeStore {
 public:
  CodeStore() = default;
  CodeStore(std::size_t rows, std::size_t cols)
      : directions_((rows * kernels::Codes::stride_for(cols)) + kernels::Codes::kOverread),
        lengths_(kernels::Codes::are_long(cols) ? 2 * rows : rows),
        codes_{directions_.data(), lengths_.data(),
               kernels::Codes::are_long(cols) ? &lengths_[rows] : nullptr, cols} {}

  [[nodiscard]] kernels::Codes codes() const { return codes_; }

 private:
  Buffer<std::int16_t> directions_;
  /// The steps follow the lengths.
  Buffer<float> lengths_;
  kernels::Codes codes_;
};

/// Turns a table's rows, and centres in its working units, into codes about the bulk of the rows.
class Encoder {
 public:
  Encoder(const Table& table, Bulk bulk);

  /// Codes measure lengths in this many working units.
  [[nodiscard]] double radius() const { return bulk_.radius; }

  /// Returns false if some row may not be finite.
  bool encode(const Source& rows, kernels::Codes out) const;

 private:
  Bulk bulk_;
  /// For a float32 table; see `kernels::Frame`.
  std::vector<float> float_origin_;
  std::vector<float> float_scale_;
};

}  // namespace kwise
