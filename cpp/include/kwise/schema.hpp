// What `cluster` is told of a table's columns, and what it makes of them.
#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "kwise/errors.hpp"

namespace kwise {

enum class ColumnKind : std::uint8_t {
  number,
  /// A number that is never taken for an id: a date, a duration or the rank of an ordered level.
  ordered,
  /// Each value is the code of a level. Codes may be any numbers, and have no order.
  category
};

/// In a column of any kind, NaN is a missing cell.
struct Column {
  ColumnKind kind = ColumnKind::number;
  /// It applies after scaling. 0 leaves the column out.
  double weight = 1.0;
};

/// Why a column played no part.
enum class Ignored : std::uint8_t {
  no,
  /// Its weight is 0.
  unweighted,
  empty,
  constant,
  /// Whole numbers that number the rows, or a category with too few rows to a level.
  id
};

/// Every column was ignored.
class NoUsableColumn : public InvalidInput {
 public:
  explicit NoUsableColumn(std::vector<Ignored> why)
      : InvalidInput("X has no usable column: each is empty, constant, an id or of weight 0."),
        reasons(std::move(why)) {}

  std::vector<Ignored> reasons;
};

}  // namespace kwise
