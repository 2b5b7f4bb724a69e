#include "convert.hpp"

PYBIND11_MODULE(_core, module) {
  using namespace kwise::bindings;
  bind_basics(module);
  bind_state(module);
  bind_model(module);
  bind_subkmeans(module);
  bind_coupling(module);
  bind_kl_cluster(module);
  bind_cluster(module);
  bind_explain(module);
  bind_session(module);
  bind_blocks(module);
  bind_silhouette(module);
}
