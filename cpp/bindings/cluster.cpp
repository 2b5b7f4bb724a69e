#include "state.hpp"

namespace kwise::bindings {

void bind_cluster(py::module_& module) {
  py::enum_<Metric>(module, "Metric")
      .value("automatic", Metric::automatic)
      .value("euclidean", Metric::euclidean)
      .value("cosine", Metric::cosine);
  py::class_<ClusterOptions>(module, "ClusterOptions")
      .def(py::init<std::vector<std::size_t>, bool, std::size_t, Metric>());
  module.def("cluster", [](const MatrixView& x, const Pairs& pairs, const ClusterOptions& options,
                           const RunOptions& run) {
    return state_of(released([&] { return cluster(x, pairs, options, run); }));
  });
  module.def("pairs_from_labels", [](const Array<Label>& labels) {
    const Pairs pairs = pairs_from_labels(as_span(labels));
    return py::make_tuple(to_array(pairs.must_link), to_array(pairs.cannot_link));
  });
  module.def("suggest_pairs", [](const MatrixView& x, std::size_t count, const Pairs& answered,
                                 const ClusterOptions& options, const RunOptions& run) {
    const std::vector<Pair> pairs =
        released([&] { return suggest_pairs(x, count, answered, options, run); });
    return to_array(pairs);
  });
}

}  // namespace kwise::bindings
