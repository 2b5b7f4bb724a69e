#include "data.hpp"

namespace kwise::test {

TEST_CASE("a session follows its judge, and can undo") {
  const Matrix x = blobs(240, 6, 4);
  std::vector<Label> truth = groups(240, 4);
  for (Label& label : truth) label /= 2;
  Session session(x, {}, {}, {.n_threads = 3});
  CHECK(session.result().n_clusters() == 4);
  for (int round = 0; round < 3; ++round) {
    for (const Pair pair : session.ask(8, {.n_threads = 3}))
      session.tell(pair,
                   truth[pair.first] == truth[pair.second] ? Verdict::same : Verdict::different);
  }
  CHECK(same_partition(session.result().labels, truth));
  CHECK_THROWS_AS(session.tell({0, 240}, Verdict::same), InvalidInput);
  CHECK(session.answers().size() == 24);
  while (session.undo()) {
  }
  CHECK(session.result().n_clusters() == 4);
  CHECK_FALSE(session.settled());
}

}  // namespace kwise::test
