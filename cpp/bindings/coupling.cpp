#include "state.hpp"

namespace kwise::bindings {

void bind_coupling(py::module_& module) {
  py::class_<Coupling>(module, "Coupling")
      .def(py::init([](const py::dict& state) { return from_state<Coupling>(state); }))
      .def("transform", [](const Coupling& fitted, const MatrixView& x, bool standardize,
                           const RunOptions& run) {
        return to_array(released([&] { return transform(fitted, x, standardize, run); }));
      });
  module.def("coupling",
             [](const MatrixView& x, std::size_t degree, bool standardize, const RunOptions& run) {
               return state_of(released([&] { return coupling(x, {degree, standardize}, run); }));
             });

  py::enum_<SeedRule>(module, "SeedRule")
      .value("product", SeedRule::product)
      .value("sum", SeedRule::sum)
      .value("min", SeedRule::min);
  module.def("density_seeds", [](const MatrixView& x, std::size_t k, double alpha, double beta,
                                 SeedRule rule, const RunOptions& run) {
    return to_array(released([&] { return density_seeds(x, k, {alpha, beta, rule}, run); }));
  });

  py::class_<QCKMeansOptions>(module, "QCKMeansOptions")
      .def(py::init<std::size_t, std::optional<double>, std::optional<double>, SeedRule, bool>());
  module.def("qc_kmeans", [](const MatrixView& x, std::size_t k, const QCKMeansOptions& options,
                             const RunOptions& run) {
    return state_of(released([&] { return qc_kmeans(x, k, options, run); }));
  });
}

}  // namespace kwise::bindings
