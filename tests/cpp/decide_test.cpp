#include "constraints/decide.hpp"

#include "data.hpp"

namespace kwise::test {

TEST_CASE("answers that agree with each other overrule the model, and a lone one does not") {
  ThreadPool pool({});
  Matrix logs(40, 2);
  std::vector<Label> model(40);
  for (std::size_t i = 0; i < 40; ++i) {
    model[i] = i % 2 == 1 || i < 8 ? 1 : 0;
    logs(i, static_cast<std::size_t>(model[i])) = 8;
  }
  const Memberships memberships = memberships_of(logs);
  const Decision many =
      decide_labels(model, memberships, 2, 1.0, answers_of(pairs_from_labels(groups(40, 2))), pool);
  CHECK(many.labels == groups(40, 2));
  CHECK(many.error_rate < 0.001);
  CHECK(decide_labels(model, memberships, 2, 1.0, {{{10, 11}, true}}, pool).labels == model);
}

}  // namespace kwise::test
