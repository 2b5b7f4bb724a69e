#include "state.hpp"

namespace kwise::bindings {

namespace {

template <class Rows>
void bind_for(py::module_& module) {
  module.def("cluster", [](const Rows& x, const Pairs& pairs, const ClusterOptions& options,
                           const RunOptions& run) {
    return state_of(released([&] { return cluster(x, pairs, options, run); }));
  });
  module.def("suggest_pairs", [](const Rows& x, std::size_t count, const Pairs& answered,
                                 const ClusterOptions& options, const RunOptions& run) {
    return to_array(released([&] { return suggest_pairs(x, count, answered, options, run); }));
  });
}

ClusterOptions cluster_options(std::vector<std::size_t> k_range, bool standardize,
                               std::size_t min_clusters, Metric metric,
                               const Array<std::uint8_t>& kinds, const Array<double>& weights,
                               const Array<Label>& previous) {
  return {std::move(k_range),         standardize,        min_clusters, metric,
          as_columns(kinds, weights), as_vector(previous)};
}

}  // namespace

void bind_cluster(py::module_& module) {
  py::enum_<Metric>(module, "Metric")
      .value("automatic", Metric::automatic)
      .value("euclidean", Metric::euclidean)
      .value("cosine", Metric::cosine);
  py::class_<ClusterOptions>(module, "ClusterOptions").def(py::init(&cluster_options));
  bind_for<MatrixView>(module);
  bind_for<SparseView>(module);
  module.def("pairs_from_labels", [](const Array<Label>& labels) {
    const Pairs pairs = pairs_from_labels(as_span(labels));
    return py::make_tuple(to_array(pairs.must_link), to_array(pairs.cannot_link));
  });
}

}  // namespace kwise::bindings
