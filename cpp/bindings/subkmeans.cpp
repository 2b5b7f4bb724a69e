#include "state.hpp"

namespace kwise::bindings {

void bind_subkmeans(py::module_& module) {
  py::enum_<Init>(module, "Init")
      .value("kmeans_plus_plus", Init::kmeans_plus_plus)
      .value("random", Init::random)
      .value("density", Init::density);
  py::class_<SubKMeansOptions>(module, "SubKMeansOptions")
      .def(py::init([](Init init, const Array<double>& start, std::size_t n_init,
                       std::size_t max_iter, double tol, std::size_t n_components,
                       bool standardize) {
        return SubKMeansOptions{init, as_matrix(start), n_init, max_iter,
                                tol,  n_components,     {},     standardize};
      }));
  module.def("subkmeans", [](const MatrixView& x, std::size_t k, SubKMeansOptions options,
                             const Array<double>& weights, const RunOptions& run) {
    options.sample_weight = as_span(weights);
    return state_of(released([&] { return subkmeans(x, k, options, run); }));
  });

  py::enum_<Space>(module, "Space").value("full", Space::full).value("subspace", Space::subspace);
  py::class_<CSWKMOptions>(module, "CSWKMOptions")
      .def(
          py::init<std::vector<std::size_t>, std::size_t, std::size_t, std::size_t, Space, bool>());
  module.def("cswkm", [](const MatrixView& x, const Pairs& pairs, const CSWKMOptions& options,
                         const RunOptions& run) {
    return state_of(released([&] { return cswkm(x, pairs, options, run); }));
  });
}

}  // namespace kwise::bindings
