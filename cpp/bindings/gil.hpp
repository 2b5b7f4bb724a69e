#pragma once

#include <pybind11/pybind11.h>

namespace kwise::bindings {

/// Runs a library call with the GIL released.
template <class Call>
auto released(const Call& call) {
  const pybind11::gil_scoped_release release;
  return call();
}

}  // namespace kwise::bindings
