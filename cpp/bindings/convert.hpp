#pragma once

// Conversions between NumPy arrays and the library's types. Results are moved, not copied.

#include <pybind11/numpy.h>
#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include <cstddef>
#include <memory>
#include <span>
#include <utility>
#include <vector>

#include "gil.hpp"
#include "kwise/kwise.hpp"

namespace py = pybind11;

namespace kwise::bindings {

template <class T>
using Array = py::array_t<T, py::array::c_style | py::array::forcecast>;

template <class T>
std::span<const T> as_span(const Array<T>& array) {
  return {array.data(), static_cast<std::size_t>(array.size())};
}

template <class T>
std::vector<T> as_vector(const Array<T>& array) {
  return {array.data(), array.data() + array.size()};
}

template <class T>
py::array to_array(std::vector<T> values, const std::vector<std::size_t>& shape) {
  auto owner = std::make_unique<std::vector<T>>(std::move(values));
  const py::capsule keeper(owner.get(), [](void* p) { delete static_cast<std::vector<T>*>(p); });
  return py::array_t<T>(shape, owner.release()->data(), keeper);
}

template <class T>
py::array to_array(std::vector<T> values) {
  const std::size_t size = values.size();
  return to_array(std::move(values), {size});
}

inline py::array to_array(Matrix matrix) {
  return to_array(std::move(matrix.values), {matrix.rows, matrix.cols});
}

inline py::array to_array(const std::vector<Pair>& pairs) {
  std::vector<std::size_t> ends;
  for (const Pair pair : pairs) ends.insert(ends.end(), {pair.first, pair.second});
  return to_array(std::move(ends), {pairs.size(), 2});
}

inline py::list to_list(const std::vector<Term>& terms) {
  py::list all;
  for (const auto& [column, support, lift] : terms)
    all.append(py::make_tuple(column, support, lift));
  return all;
}

inline Matrix as_matrix(const Array<double>& array) {
  if (array.ndim() != 2) throw InvalidInput("Expected an array with 2 dimensions.");
  Matrix matrix;
  matrix.rows = static_cast<std::size_t>(array.shape(0));
  matrix.cols = static_cast<std::size_t>(array.shape(1));
  matrix.values = as_vector(array);
  return matrix;
}

inline std::vector<Pair> as_pair_list(const Array<std::size_t>& array) {
  const std::span<const std::size_t> ends = as_span(array);
  std::vector<Pair> pairs(ends.size() / 2);
  for (std::size_t i = 0; i < pairs.size(); ++i) pairs[i] = {ends[2 * i], ends[(2 * i) + 1]};
  return pairs;
}

inline std::vector<Column> as_columns(const Array<std::uint8_t>& kinds,
                                      const Array<double>& weights) {
  std::vector<Column> columns;
  columns.reserve(static_cast<std::size_t>(weights.size()));
  for (py::ssize_t j = 0; j < weights.size(); ++j)
    columns.push_back({static_cast<ColumnKind>(kinds.at(j)), weights.at(j)});
  return columns;
}

void bind_basics(py::module_& module);
void bind_state(py::module_& module);
void bind_model(py::module_& module);
void bind_subkmeans(py::module_& module);
void bind_coupling(py::module_& module);
void bind_kl_cluster(py::module_& module);
void bind_cluster(py::module_& module);
void bind_explain(py::module_& module);
void bind_session(py::module_& module);
void bind_blocks(py::module_& module);
void bind_silhouette(py::module_& module);

}  // namespace kwise::bindings
