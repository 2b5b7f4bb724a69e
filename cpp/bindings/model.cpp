#include "state.hpp"

namespace kwise::bindings {
namespace {

/// Wraps a function of a model and new rows.
template <auto Function>
py::array on_rows(const Model& model, const MatrixView& x, const RunOptions& run) {
  return to_array(released([&] { return Function(model, x, run); }));
}

}  // namespace

void bind_model(py::module_& module) {
  py::class_<Subspace>(module, "Subspace")
      .def("components", [](const Subspace& s) { return to_array(s.components); })
      .def("eigenvalues", [](const Subspace& s) { return to_array(s.eigenvalues); })
      .def("rotation",
           [](const Subspace& s) { return to_array(released([&] { return rotation(s); })); });
  py::class_<Model>(module, "Model")
      .def(py::init([](const py::dict& state) { return from_state<Model>(state, "model."); }))
      .def("clustered_rows", &on_rows<clustered_rows>)
      .def("subspace", [](const Model& m) { return released([&] { return subspace(m); }); })
      .def("predict", &on_rows<static_cast<std::vector<Label> (*)(const Model&, const MatrixView&,
                                                                  const RunOptions&)>(predict)>)
      .def("predict_proba", &on_rows<predict_proba>)
      .def("is_outlier", &on_rows<is_outlier>)
      .def("transform",
           [](const Model& model, const Subspace& s, const MatrixView& x, const RunOptions& run) {
             return to_array(released([&] { return transform(model, s, x, run); }));
           });
  module.def("feature_importance", [](const Array<double>& centers, const Array<double>& weights,
                                      const Array<double>& spreads) {
    const Clustering clusters{.centers = as_matrix(centers),
                              .weights = as_vector(weights),
                              .spreads = as_vector(spreads)};
    FeatureImportance found = feature_importance(clusters);
    return py::make_tuple(to_array(std::move(found.overall)),
                          to_array(std::move(found.per_cluster)));
  });
}

}  // namespace kwise::bindings
