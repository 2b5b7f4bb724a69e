#include "constraints/evidence.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "linalg/softmax.hpp"
#include "runtime/order.hpp"

namespace kwise {
namespace {

struct Option {
  double value;
  double prior;
};
constexpr std::array<double, 5> kInverseTemperatures = {0.15, 0.3, 0.6, 1.2, 3};
constexpr std::array<Option, 3> kErrorRates = {{{0.01, 0.5}, {0.05, 0.35}, {0.15, 0.15}}};
/// By how much the user's choice of pairs multiplies the odds of a must-link.
constexpr std::array<Option, 9> kBiases = {{{1, 0.5},
                                            {0.4, 0.1},
                                            {2.5, 0.1},
                                            {0.15, 0.07},
                                            {7, 0.07},
                                            {0.05, 0.04},
                                            {20, 0.04},
                                            {0.015, 0.04},
                                            {60, 0.04}}};

/// The logarithm of the product of factor(0), ..., factor(count - 1), each between 1e-6 and 1e6.
template <class Factor>
double log_product(std::size_t count, const Factor& factor) {
  double total = 0;
  for (std::size_t first = 0; first < count; first += 32) {
    double product = 1;
    for (std::size_t i = first; i < std::min(count, first + 32); ++i) product *= factor(i);
    total += std::log(product);
  }
  return total;
}

/// A row's probabilities after an answer about it and another. A session sets many rows beside one,
/// whose answers are then not independent; assumed density filtering allows for that.
Membership given_answer(Membership row, const Membership& other, bool same) {
  constexpr float kWrong = 0.05F;
  float total = 0;
  for (std::size_t at = 0; at < Membership::kWidth; ++at) {
    float together = 0;
    for (std::size_t b = 0; b < Membership::kWidth; ++b)
      together += row.labels[at] == other.labels[b] ? other.values[b] : 0.0F;
    total += row.values[at] *= kWrong + ((1 - (2 * kWrong)) * (same ? together : 1 - together));
  }
  for (float& value : row.values) value /= total;
  return row;
}

}  // namespace

Evidence weigh_answers(const Memberships& memberships, std::size_t k,
                       const std::vector<Answer>& answers, bool asked) {
  if (answers.empty()) return {};
  const auto musts = static_cast<double>(std::ranges::count(answers, true, &Answer::same));
  // Some further rows show how often two rows are together by chance.
  const Memberships further =
      evenly_spaced(memberships, asked ? 0 : std::max(256 + (4 * k), 4 * answers.size()));

  std::vector<std::size_t> paired;
  for (const Answer& answer : answers)
    paired.insert(paired.end(), {answer.pair.first, answer.pair.second});
  sort_unique(paired);
  std::vector<Pair> ends;
  ends.reserve(answers.size());
  for (const auto& [pair, same] : answers)
    ends.push_back({position_of(pair.first, paired), position_of(pair.second, paired)});

  // Two views: the chance of each answer given its pair, and of each pair given its answer. The
  // first holds however the pairs were picked, but learns nothing from answers all of one kind.
  std::vector<double> given_pairs;
  std::vector<double> given_answers;
  std::vector<double> together(answers.size());
  std::vector<double> by_chance(answers.size());
  for (const double inverse_temperature : kInverseTemperatures) {
    std::vector<double> shares(k, 0.0);
    const auto for_clusters = [](const Membership& row, const auto& visit) {
      for (std::size_t at = 0; at < Membership::kWidth && row.labels[at] >= 0; ++at)
        visit(static_cast<std::size_t>(row.labels[at]), row.values[at]);
    };
    for (const Membership& row : further) {
      for_clusters(row.tempered(inverse_temperature), [&](std::size_t c, double value) {
        shares[c] += value / static_cast<double>(further.size());
      });
    }
    Memberships beliefs(paired.size());
    for (std::size_t i = 0; i < paired.size(); ++i)
      beliefs[i] = memberships[paired[i]].tempered(inverse_temperature);
    for (std::size_t a = 0; a < answers.size(); ++a) {
      Membership& first = beliefs[ends[a].first];
      Membership& second = beliefs[ends[a].second];
      together[a] = probability_together(first, second);
      if (asked) {
        const Membership before =
            std::exchange(first, given_answer(first, second, answers[a].same));
        second = given_answer(second, before, answers[a].same);
        continue;
      }
      // Each row is compared with its own cluster's share, since users need not spread their pairs.
      by_chance[a] = 0;
      for (const Membership& row : {first, second})
        for_clusters(row,
                     [&](std::size_t c, double value) { by_chance[a] += value * shares[c] / 2; });
    }
    for (const Option error : kErrorRates) {
      const auto says_same = [&](double chance) {
        return error.value + ((1 - (2 * error.value)) * chance);
      };
      const auto of_answer = [&](std::size_t a, double same) {
        return answers[a].same ? same : 1 - same;
      };
      given_answers.push_back(
          std::log(error.prior) + log_product(answers.size(), [&](std::size_t a) {
            return of_answer(a, says_same(together[a])) / of_answer(a, says_same(by_chance[a]));
          }));
      for (const Option bias : std::span(kBiases).first(asked ? 1 : kBiases.size())) {
        given_pairs.push_back(
            std::log(error.prior * bias.prior) + log_product(answers.size(), [&](std::size_t a) {
              const double same = says_same(together[a]);
              return of_answer(a, same * bias.value / ((same * bias.value) + 1 - same));
            }));
      }
    }
  }
  const double one_sided =
      asked ? 0.0 : 1 / (1 + (std::min(musts, static_cast<double>(answers.size()) - musts) / 2));
  Evidence found{((1 - one_sided) * softmax(given_pairs)) + (one_sided * softmax(given_answers)),
                 0.0};
  for (std::size_t i = 0; i < given_pairs.size(); ++i) {
    found.inverse_temperature +=
        given_pairs[i] *
        std::log(kInverseTemperatures[i * kInverseTemperatures.size() / given_pairs.size()]);
  }
  found.inverse_temperature = std::exp(found.inverse_temperature);
  return found;
}

}  // namespace kwise
