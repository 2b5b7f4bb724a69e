#pragma once

// A result crosses into Python as one flat dict of arrays and scalars, keyed like "model.anchors".
// Pickles and saved files hold that same dict, so these field names are a file format.

#include <optional>
#include <string>
#include <type_traits>

#include "convert.hpp"

namespace kwise::bindings {

void fields(auto& field, Scaling& s) {
  field("shift", s.shift);
  field("scale", s.scale);
  field("unit", s.unit);
}

void fields(auto& field, Coupling& c) {
  field("degree", c.degree);
  field("matrix", c.matrix);
  field("scaling", c.scaling);
  field("units", c.units);
  field("means", c.means);
  field("coefficients", c.coefficients);
}

void fields(auto& field, Classifier& c) {
  field("features.anchors", c.features.anchors);
  field("features.bends", c.features.bends);
  field("features.means", c.features.means);
  field("features.scales", c.features.scales);
  field("features.axes", c.features.axes);
  field("mixture.means", c.mixture.means);
  field("mixture.whiteners", c.mixture.whiteners);
  field("mixture.log_weights", c.mixture.log_weights);
  field("mixture.clusters", c.mixture.clusters);
  field("mixture.sharpness", c.mixture.sharpness);
  field("subspace.components", c.subspace.components);
  field("subspace.eigenvalues", c.subspace.eigenvalues);
}

void fields(auto& field, Model& m) {
  field("classifier", m.classifier);
  field("coupling", m.coupling);
  field("scaling", m.scaling);
  field("centers", m.centers);
  field("weights", m.weights);
  field("anchors", m.anchors);
  field("anchor_labels", m.anchor_labels);
  field("reach", m.reach);
  field("variance", m.variance);
  field("max_components", m.max_components);
}

void fields(auto& field, Pairs& p) {
  field("must_link", p.must_link);
  field("cannot_link", p.cannot_link);
}

void fields(auto& field, Clustering& c) {
  field("labels", c.labels);
  field("model", c.model);
  field("centers", c.centers);
  field("sizes", c.sizes);
  field("typical_rows", c.typical_rows);
  field("spreads", c.spreads);
  field("inertia", c.inertia);
  field("n_iter", c.n_iter);
  field("converged", c.converged);
  field("alpha", c.alpha);
  field("beta", c.beta);
  field("candidates", c.candidates);
  field("range_too_short", c.range_too_short);
  field("scored_rows", c.scored_rows);
  field("pairs", c.pairs);
  field("violated_pairs", c.violated_pairs);
  field("pair_error_rate", c.pair_error_rate);
  field("contradictions", c.contradictions);
}

void fields(auto& field, Binning& b) {
  auto profile = static_cast<std::uint8_t>(b.profile);
  field("profile", profile);
  b.profile = static_cast<Profile>(profile);
  field("edges", b.edges);
  field("scale", b.scale);
  field("n_items", b.n_items);
}

void fields(auto& field, KlModel& m) {
  field("binning", m.binning);
  field("profiles", m.profiles);
}

void fields(auto& field, KlClustering& c) {
  field("labels", c.labels);
  field("model", c.model);
  field("sizes", c.sizes);
  field("linkage_matrix", c.linkage_matrix);
  field("leaves", c.leaves);
  field("grouped", c.grouped);
  field("n_duplicates", c.n_duplicates);
}

/// Moves a struct's fields into a dict.
struct Writer {
  py::dict state;
  std::string prefix;

  template <class T>
  void operator()(const std::string& name, T& value) {
    if constexpr (std::is_arithmetic_v<T>) {
      state[(prefix + name).c_str()] = value;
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
