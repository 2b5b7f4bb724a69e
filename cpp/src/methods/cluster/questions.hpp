#pragma once

#include <vector>

#include "methods/cluster/search.hpp"

namespace kwise {

/// The pairs of rows most worth asking, by the hypotheses' doubt about their answer. `unknown` are
/// pairs that the judge could not answer.
std::vector<Pair> choose_questions(const Search& search, const Pairs& answered,
                                   const std::vector<Pair>& unknown, std::size_t count,
                                   Random random);

}  // namespace kwise
