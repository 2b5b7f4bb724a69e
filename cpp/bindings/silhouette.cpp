#include "convert.hpp"

namespace kwise::bindings {
namespace {

py::tuple to_tuple(Silhouette found) {
  return py::make_tuple(found.score, to_array(std::move(found.samples)), found.error);
}

}  // namespace

void bind_silhouette(py::module_& module) {
  module.def("silhouettes", [](const MatrixView& x, const std::vector<Array<Label>>& labelings,
                               std::size_t sample_size, const RunOptions& run) {
    std::vector<std::span<const Label>> spans;
    spans.reserve(labelings.size());
    for (const Array<Label>& labels : labelings) spans.push_back(as_span(labels));
    py::list results;
    for (Silhouette& found : released([&] { return silhouettes(x, spans, {sample_size}, run); })) {
      results.append(to_tuple(std::move(found)));
    }
    return results;
  });
  module.def("constrained_silhouette", [](const MatrixView& x, const Array<Label>& labels,
                                          const Pairs& pairs, std::size_t sample_size,
                                          const RunOptions& run) {
    const std::span<const Label> span = as_span(labels);
    return to_tuple(
        released([&] { return constrained_silhouette(x, span, pairs, {sample_size}, run); }));
  });
}

}  // namespace kwise::bindings
