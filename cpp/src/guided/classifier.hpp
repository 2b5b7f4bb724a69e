#pragma once

#include <cstddef>
#include <vector>

#include "kwise/classifier.hpp"
#include "table/table.hpp"

namespace kwise {

/// n x k logarithms of the membership probabilities, before sharpening, of some rows in working
/// units.
Matrix cluster_logs(const Classifier& classifier, const Table& table, Selection rows,
                    std::size_t k);

std::vector<Label> classify(const Classifier& classifier, const Table& table, std::size_t k);

Matrix chances_of(const Classifier& classifier, const Table& table, std::size_t k);

void validate(const Classifier& classifier, std::size_t k, std::size_t d);

}  // namespace kwise
