#include <cstdint>
#include <exception>

#include "convert.hpp"

namespace kwise::bindings {
namespace {

template <class T>
MatrixView view_of(const py::array_t<T, 0>& array, bool mapped) {
  if (array.ndim() != 2) throw InvalidInput("Expected an array with 2 dimensions.");
  MatrixView view(array.data(), static_cast<std::size_t>(array.shape(0)),
                  static_cast<std::size_t>(array.shape(1)), array.strides(0) / array.itemsize(),
                  array.strides(1) / array.itemsize());
  view.mapped = mapped;
  return view;
}

RunOptions run_options(std::uint64_t random_state, std::size_t n_threads, py::handle report) {
  return {random_state, n_threads, [report](const Progress& progress) {
            const py::gil_scoped_acquire gil;
            if (PyErr_CheckSignals() != 0) throw py::error_already_set();
            if (!report.is_none()) report(progress.stage, progress.done, progress.total);
            return true;
          }};
}

void translate_bad_column(std::exception_ptr error) {
  try {
    if (error) std::rethrow_exception(std::move(error));
  } catch (const BadColumn& bad) {
    py::set_error(py::module_::import("kwise._core").attr("BadColumn"),
                  py::make_tuple(bad.problem, bad.column, bad.row, bad.advice));
  } catch (const NoUsableColumn& none) {
    py::list reasons;
    for (const Ignored why : none.reasons) reasons.append(static_cast<int>(why));
    py::set_error(py::module_::import("kwise._core").attr("NoUsableColumn"), py::tuple(reasons));
  }
}

}  // namespace

void bind_basics(py::module_& module) {
  const py::exception<BadColumn> bad_column(module, "BadColumn", PyExc_ValueError);
  const py::exception<NoUsableColumn> no_column(module, "NoUsableColumn", PyExc_ValueError);
  py::register_local_exception_translator(translate_bad_column);

  py::class_<MatrixView>(module, "View")
      .def(py::init(&view_of<float>), py::arg("array").noconvert(), py::arg("mapped"),
           py::keep_alive<1, 2>())
      .def(py::init(&view_of<double>), py::arg("array").noconvert(), py::arg("mapped"),
           py::keep_alive<1, 2>());
  py::class_<SparseView>(module, "SparseView")
      .def(py::init([](std::size_t cols, const Array<std::size_t>& starts,
                       const Array<std::uint32_t>& columns, const Array<double>& values) {
             return SparseView{cols, as_span(starts), as_span(columns), as_span(values)};
           }),
           py::arg("cols"), py::arg("starts").noconvert(), py::arg("columns").noconvert(),
           py::arg("values").noconvert(), py::keep_alive<1, 3>(), py::keep_alive<1, 4>(),
           py::keep_alive<1, 5>());
  py::class_<RunOptions>(module, "Run").def(py::init(&run_options), py::keep_alive<1, 4>());
  py::class_<Pairs>(module, "Pairs")
      .def(py::init([](const Array<std::size_t>& must, const Array<std::size_t>& cannot) {
        return Pairs{as_pair_list(must), as_pair_list(cannot)};
      }));
  module.attr("version") = KWISE_VERSION;
  module.def("build_info", [] {
    const BuildInfo info = build_info();
    return py::dict(py::arg("version") = info.version, py::arg("compiler") = info.compiler,
                    py::arg("simd") = info.simd, py::arg("simd_available") = info.simd_available,
                    py::arg("default_threads") = info.default_threads);
  });
}

}  // namespace kwise::bindings
