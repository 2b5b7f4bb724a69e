#pragma once

// Matrices with a row per table row, and a column per cluster or component.

#include <cstddef>
#include <span>
#include <vector>

#include "kwise/matrix.hpp"

namespace kwise {

/// n x k: the logarithms of the sums of each cluster's components.
Matrix by_cluster(const Matrix& log_probabilities, std::span<const Label> clusters, std::size_t k);

/// Each row of logarithms, times `inverse_temperature`, as probabilities.
Matrix to_probabilities(Matrix log_probabilities, double inverse_temperature = 1.0);

/// The same for one row, in place. Returns the logarithm of the weights' sum.
double softmax(std::span<double> values);

Matrix one_hot(std::span<const Label> labels, std::size_t k);

/// The column of each row's largest cell.
std::vector<Label> top_labels(const Matrix& scores);

}  // namespace kwise
