#include "metrics/adjusted_rand.hpp"

#include "data.hpp"

namespace kwise::test {
namespace {

double by_counting_pairs(const std::vector<Label>& a, const std::vector<Label>& b) {
  double both = 0;
  double in_a = 0;
  double in_b = 0;
  double all = 0;
  for (std::size_t i = 0; i < a.size(); ++i) {
    for (std::size_t j = 0; j < i; ++j, ++all) {
      in_a += a[i] == a[j] ? 1 : 0;
      in_b += b[i] == b[j] ? 1 : 0;
      both += a[i] == a[j] && b[i] == b[j] ? 1 : 0;
    }
  }
  return (both - (in_a * in_b / all)) / (((in_a + in_b) / 2) - (in_a * in_b / all));
}

}  // namespace

TEST_CASE("the adjusted Rand index counts pairs, and a weight stands for copies") {
  Random random(0);
  for (const std::size_t k : {2U, 5U, 40U}) {
    std::vector<Label> a;
    std::vector<Label> b;
    std::vector<Label> a_copies;
    std::vector<Label> b_copies;
    std::vector<double> weights;
    for (std::size_t i = 0; i < 90; ++i) {
      a.push_back(static_cast<Label>(random.below(k)));
      b.push_back(random.below(2) == 0 ? a.back() : static_cast<Label>(random.below(k)));
      weights.push_back(static_cast<double>(1 + (i % 3)));
      a_copies.insert(a_copies.end(), 1 + (i % 3), a.back());
      b_copies.insert(b_copies.end(), 1 + (i % 3), b.back());
    }
    CHECK(adjusted_rand_index(a, b) == doctest::Approx(by_counting_pairs(a, b)));
    CHECK(adjusted_rand_index(a, b, weights) ==
          doctest::Approx(by_counting_pairs(a_copies, b_copies)));
    CHECK(adjusted_rand_index(a, a) == doctest::Approx(1));
  }
  CHECK(adjusted_rand_index(groups(5, 1), groups(5, 1)) == 1);
}

}  // namespace kwise::test
