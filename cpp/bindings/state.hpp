#pragma once

// A result crosses into Python as one flat dict of arrays and scalars, keyed like "model.anchors".

#include <optional>
#include <string>
#include <type_traits>

#include "convert.hpp"
#include "fields.hpp"

namespace kwise::bindings {

/// Moves a struct's fields into a dict.
struct Writer {
  py::dict state;
  std::string prefix;

  template <class T>
  void operator()(const std::string& name, T& value) {
    if constexpr (std::is_arithmetic_v<T>) {
      state[(prefix + name).c_str()] = value;
    } else if constexpr (std::is_enum_v<T>) {
      state[(prefix + name).c_str()] = static_cast<int>(value);
    } else if constexpr (requires { to_array(std::move(value)); }) {
      state[(prefix + name).c_str()] = to_array(std::move(value));
    } else {
      Writer inner{state, prefix + name + "."};
      fields(inner, value);
    }
  }

  template <class T>
  void operator()(const std::string& name, std::optional<T>& value) {
    state[(prefix + name).c_str()] = value.has_value();
    if (value) (*this)(name, *value);
  }

  void operator()(const std::string& name, std::vector<Pair>& pairs) {
    state[(prefix + name).c_str()] = to_array(std::as_const(pairs));
  }

  void operator()(const std::string& name, std::vector<Candidate>& candidates) {
    std::vector<std::size_t> k;
    std::vector<double> score;
    std::vector<double> error;
    py::list refused;
    for (const Candidate& candidate : candidates) {
      k.push_back(candidate.k);
      score.push_back(candidate.score);
      error.push_back(candidate.error);
      refused.append(candidate.refused);
    }
    (*this)(name + ".k", k);
    (*this)(name + ".score", score);
    (*this)(name + ".error", error);
    state[(prefix + name + ".refused").c_str()] = refused;
  }

  void operator()(const std::string& name, std::vector<std::vector<std::size_t>>& chains) {
    std::vector<std::size_t> rows;
    std::vector<std::size_t> ends;
    for (const auto& chain : chains) {
      rows.insert(rows.end(), chain.begin(), chain.end());
      ends.push_back(rows.size());
    }
    (*this)(name + ".rows", rows);
    (*this)(name + ".ends", ends);
  }
};

/// Fills a struct's fields from a dict.
struct Reader {
  py::dict state;
  std::string prefix;

  template <class T>
  void operator()(const std::string& name, T& value) {
    if constexpr (std::is_arithmetic_v<T>) {
      value = get(name).cast<T>();
    } else if constexpr (std::is_enum_v<T>) {
      value = static_cast<T>(get(name).cast<std::underlying_type_t<T>>());
    } else if constexpr (std::is_same_v<T, Matrix>) {
      value = as_matrix(get(name).cast<Array<double>>());
    } else {
      Reader inner{state, prefix + name + "."};
      fields(inner, value);
    }
  }

  template <class T>
  void operator()(const std::string& name, std::vector<T>& values) {
    values = as_vector(get(name).cast<Array<T>>());
  }

  template <class T>
  void operator()(const std::string& name, std::optional<T>& value) {
    if (get(name).cast<bool>()) (*this)(name, value.emplace());
  }

  [[nodiscard]] py::object get(const std::string& name) const {
    return state[(prefix + name).c_str()];
  }
};

template <class T>
py::dict to_state(T value) {
  Writer writer;
  fields(writer, value);
  return writer.state;
}

template <class T>
T from_state(const py::dict& state, const std::string& prefix = "") {
  T value;
  Reader reader{state, prefix};
  fields(reader, value);
  return value;
}

/// Builds a model from a state, and refuses a damaged one.
template <class T>
T validated(const py::dict& state, const std::string& prefix) {
  T value = from_state<T>(state, prefix);
  validate(value);
  return value;
}

}  // namespace kwise::bindings
