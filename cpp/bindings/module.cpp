#include "convert.hpp"

PYBIND11_MODULE(_core, module) {
  using namespace kwise::bindings;
  bind_basics(module);
  bind_model(module);
  bind_subkmeans(module);
  bind_coupling(module);
  bind_merge(module);
  bind_guided(module);
  bind_blocks(module);
  bind_silhouette(module);
}
