#include "state.hpp"

namespace kwise::bindings {
namespace {

template <class Rows>
void bind_new_rows(py::class_<Model>& model) {
  const auto add = [&](const char* name, const auto& function) {
    model.def(name, [function](const Model& self, const Rows& x, const RunOptions& run) {
      return to_array(released([&] { return function(self, x, run); }));
    });
  };
  add("clustered_rows", [](const auto&... given) { return clustered_rows(given...); });
  add("features", [](const auto&... given) { return model_features(given...); });
  add("layout", [](const auto&... given) { return layout(given...); });
  add("predict", [](const auto&... given) { return predict(given...); });
  add("predict_proba", [](const auto&... given) { return predict_proba(given...); });
  add("is_outlier", [](const auto&... given) { return is_outlier(given...); });
  model.def("transform",
            [](const Model& self, const Subspace& s, const Rows& x, const RunOptions& run) {
              return to_array(released([&] { return transform(self, s, x, run); }));
            });
}

}  // namespace

void bind_model(py::module_& module) {
  py::class_<Subspace>(module, "Subspace")
      .def("eigenvalues", [](const Subspace& s) { return to_array(s.eigenvalues); })
      .def("rotation",
           [](const Subspace& s) { return to_array(released([&] { return rotation(s); })); });
  py::class_<Model> model(module, "Model");
  model.def(py::init([](const py::dict& state) { return from_state<Model>(state, "model."); }))
      .def("subspace", [](const Model& m) { return released([&] { return subspace(m); }); })
      .def("loadings",
           [](const Model& m, const Subspace& s) { return to_array(column_loadings(m, s)); });
  bind_new_rows<MatrixView>(model);
  bind_new_rows<SparseView>(model);
}

}  // namespace kwise::bindings
