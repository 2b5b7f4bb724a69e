#pragma once

#include <cstddef>
#include <vector>

#include "constraints/memberships.hpp"
#include "constraints/pairs.hpp"
#include "runtime/thread_pool.hpp"

namespace kwise {

struct Decision {
  std::vector<Label> labels;
  /// The share of the answers that are wrong.
  double error_rate = 0.0;
};

/// The likeliest labels given both the memberships and the answers, each of which is wrong with one
/// unknown, small probability. It is a local search, by iterated conditional modes (Besag, 1986),
/// from the given labels and from labels that keep each set of must-linked rows whole.
Decision decide_labels(std::vector<Label> start, const Memberships& memberships, std::size_t k,
                       double inverse_temperature, const std::vector<Answer>& answers,
                       ThreadPool& pool);

}  // namespace kwise
