#pragma once

#include <cstddef>
#include <stdexcept>
#include <string>

namespace kwise {

/// The input or an option is wrong, or past a stated limit. The message names the cause.
class InvalidInput : public std::invalid_argument {
 public:
  using std::invalid_argument::invalid_argument;
};

/// A fault in one column of a table. It carries positions, so that a caller can show names.
class BadColumn : public InvalidInput {
 public:
  /// `problem` and `advice` read as in "X has <problem> in column 2 (first at row 7). <advice>"
  BadColumn(const std::string& what, std::size_t at_column, std::size_t first_row,
            const std::string& way_out)
      : InvalidInput("X has " + what + " in column " + std::to_string(at_column) +
                     " (first at row " + std::to_string(first_row) + "). " + way_out),
        problem(what),
        advice(way_out),
        column(at_column),
        row(first_row) {}

  std::string problem;
  std::string advice;
  std::size_t column;
  std::size_t row;
};

/// The progress callback asked the call to stop.
class Cancelled : public std::runtime_error {
 public:
  Cancelled() : std::runtime_error("The call was cancelled.") {}
};

}  // namespace kwise
