#include "constraints/closure.hpp"

#include "constraints/pairs.hpp"
#include "runtime/disjoint_sets.hpp"
#include "runtime/order.hpp"

namespace kwise {

Closure::Closure(const Pairs& pairs) : rows_(paired_rows(pairs)) {
  DisjointSets linked(rows_.size());
  for (const auto [a, b] : pairs_within(pairs, rows_).must_link) linked.join(a, b);
  for (std::size_t i = 0; i < rows_.size(); ++i) chains_.push_back(rows_[linked.find(i)]);
  for (const Pair pair : pairs.cannot_link) apart_.insert(chains_of(pair));
}

std::size_t Closure::chain_of(std::size_t row) const {
  const std::size_t at = position_of(row, rows_);
  return at < rows_.size() ? chains_[at] : row;
}

Pair Closure::chains_of(Pair rows) const {
  const std::size_t a = chain_of(rows.first);
  const std::size_t b = chain_of(rows.second);
  return {std::min(a, b), std::max(a, b)};
}

bool Closure::settles(Pair rows) const {
  const Pair chains = chains_of(rows);
  return chains.first == chains.second || apart_.contains(chains);
}

}  // namespace kwise
