#pragma once

// A record crosses into Python as a "state": one flat dict of arrays, numbers and strings.

#include <memory>
#include <string>
#include <string_view>
#include <utility>

#include "convert.hpp"
#include "methods/blocked/protocol.hpp"
#include "model/parts.hpp"
#include "model/schema.hpp"

namespace kwise::bindings {

/// The arrays share the record's memory.
py::dict to_state(const Record& record);

/// The entries whose names begin with `prefix`. The record must be destroyed with the GIL held.
Record to_record(const py::dict& state, std::string_view prefix = "");

template <class T>
py::dict state_of(T value) {
  const auto kept = std::make_shared<const T>(std::move(value));
  Record record;
  write(Writer(record, kept), *kept);
  return to_state(record);
}

template <class T>
T from_state(const py::dict& state, const std::string& prefix = "") {
  const Record record = to_record(state, prefix);
  T value;
  read(Reader(record, prefix), value);
  return value;
}

}  // namespace kwise::bindings
