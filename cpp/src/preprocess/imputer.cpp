#include "preprocess/imputer.hpp"

#include <cmath>
#include <numeric>

#include "data/checks.hpp"
#include "data/shapes.hpp"
#include "kernels/product.hpp"
#include "linalg/dense.hpp"
#include "linalg/softmax.hpp"
#include "runtime/order.hpp"
#include "runtime/random.hpp"
#include "runtime/top_k.hpp"

namespace kwise {
namespace {

/// So many components are weighed exactly for a row, after a screen without the factors.
constexpr std::size_t kShortlist = 12;
constexpr double kLeastProbability = 0.02;
/// Values are clipped here while they are weighed, so that no square overflows.
constexpr double kFarthest = 1e6;

void fields(const auto& field, MaybeConst<FactorMixture> auto& mixture) {
  field("means", mixture.means);
  field("log_weights", mixture.log_weights);
  field("labels", mixture.labels);
  field("loadings", mixture.loadings);
  field("variances", mixture.variances);
}

FactorMixture read_factor_mixture(const Reader& field) {
  FactorMixture mixture;
  fields(field, mixture);
  const std::size_t count = mixture.means.rows;
  const std::size_t d = mixture.means.cols;
  field.require(!mixture.means.empty() && has_shape(mixture.means, count, d), "means");
  field.require(has_size(mixture.log_weights, count), "log_weights");
  field.require(mixture.labels.size() == count, "labels");
  field.require(mixture.loadings.cols > 0 && mixture.loadings.cols <= d &&
                    has_shape(mixture.loadings, d, mixture.loadings.cols),
                "loadings");
  field.require(has_size(mixture.variances, d) && std::ranges::min(mixture.variances) >= 0,
                "variances");
  return mixture;
}

}  // namespace

/// The distribution of one row's component and factors, given its observed cells. By Woodbury's
/// identity it takes only q x q algebra. It keeps its memory from row to row.
class Imputer::Conditional {
 public:
  explicit Conditional(const Imputer& imputer)
      : imputer_(&imputer),
        q_(imputer.mixture_.loadings.cols),
        root_(q_, q_),
        residuals_(kShortlist, q_),
        factors_(q_) {}

  /// `values` has 0 for a missing cell, `mask` is 1 for the others, and `screen` has the log
  /// densities without factors.
  void condition(std::span<const double> values, std::span<const double> mask,
                 std::span<const double> screen) {
    const FactorMixture& mixture = imputer_->mixture_;
    const Matrix& weighted = imputer_->weighted_loadings_;
    missing_.clear();
    is_empty = true;
    std::ranges::fill(factors_, 0.0);
    root_.values = imputer_->factor_precision_.values;
    for (std::size_t j = 0; j < mask.size(); ++j) {
      if (mask[j] != 0) {
        is_empty = is_empty && mixture.variances[j] == 0;
        for (std::size_t a = 0; a < q_; ++a) factors_[a] += weighted(j, a) * values[j];
        continue;
      }
      missing_.push_back(j);
      for (std::size_t a = 0; a < q_; ++a) {
        for (std::size_t b = 0; b <= a; ++b) root_(a, b) -= weighted(j, a) * mixture.loadings(j, b);
      }
    }
    factorize();
    TopK<std::pair<double, std::size_t>> top(kShortlist);
    for (std::size_t c = 0; c < screen.size(); ++c)
      top.offer({-screen[c] - mixture.log_weights[c], c});
    components.clear();
    probabilities.clear();
    for (const auto& [cost, c] : top.items()) {
      if (!components.empty() && cost > top.items()[0].first + 200) break;
      probabilities.push_back((explained(c, residuals_.row(components.size())) / 2) - cost);
      components.push_back(c);
    }
    softmax(probabilities);
  }

  /// Fills the row under the component at one place of the shortlist; with `noise`, at random.
  void fill(std::span<double> row, std::size_t place, Random* noise = nullptr) {
    const FactorMixture& mixture = imputer_->mixture_;
    for (std::size_t a = q_; a-- > 0;) {
      double value = residuals_(place, a) + (noise != nullptr ? noise->normal() : 0.0);
      for (std::size_t b = a + 1; b < q_; ++b) value -= root_(b, a) * factors_[b];
      factors_[a] = value * root_(a, a);
    }
    for (const std::size_t j : missing_) {
      row[j] = std::inner_product(factors_.begin(), factors_.end(), mixture.loadings.row(j).begin(),
                                  mixture.means(components[place], j));
      if (noise != nullptr) row[j] += std::sqrt(mixture.variances[j]) * noise->normal();
    }
  }

  /// Returns the component that it drew.
  std::size_t draw(std::span<double> row, Random noise) {
    std::size_t place = 0;
    for (double left = noise.uniform(); place + 1 < components.size(); ++place) {
      left -= probabilities[place];
      if (left < 0) break;
    }
    fill(row, place, &noise);
    return components[place];
  }

  /// Gives each label's probability to its likeliest component.
  void pool_by_label() {
    const std::vector<Label>& labels = imputer_->mixture_.labels;
    own_ = probabilities;
    for (std::size_t a = 0; a < components.size(); ++a) {
      std::size_t best = a;
      for (std::size_t b = 0; b < components.size(); ++b) {
        if (own_[b] > own_[best] && labels[components[b]] == labels[components[a]]) best = b;
      }
      if (best != a) probabilities[best] += std::exchange(probabilities[a], 0.0);
    }
  }

  /// The shortlist.
  std::vector<std::size_t> components;
  std::vector<double> probabilities;
  bool is_empty = false;

 private:
  /// Cholesky's method on the lower triangle, keeping the diagonal's inverse.
  void factorize() {
    for (std::size_t a = 0; a < q_; ++a) {
      for (std::size_t b = 0; b <= a; ++b) {
        double value = root_(a, b);
        for (std::size_t c = 0; c < b; ++c) value -= root_(a, c) * root_(b, c);
        // The matrix is at least the identity, but for rounding.
        root_(a, b) = a == b ? 1 / std::sqrt(std::max(value, 1.0)) : value * root_(b, b);
      }
    }
  }

  /// How much of the squared distance to a component the factors explain.
  double explained(std::size_t c, std::span<double> residual) const {
    for (std::size_t a = 0; a < q_; ++a)
      residual[a] = factors_[a] - imputer_->projected_means_(c, a);
    for (const std::size_t j : missing_) {
      const double mean = imputer_->mixture_.means(c, j);
      const std::span<const double> weights = imputer_->weighted_loadings_.row(j);
      for (std::size_t a = 0; a < q_; ++a) residual[a] += weights[a] * mean;
    }
    double square = 0;
    for (std::size_t a = 0; a < q_; ++a) {
      for (std::size_t b = 0; b < a; ++b) residual[a] -= root_(a, b) * residual[b];
      residual[a] *= root_(a, a);
      square += residual[a] * residual[a];
    }
    return square;
  }

  const Imputer* imputer_;
  std::size_t q_;
  Matrix root_;
  Matrix residuals_;
  std::vector<double> factors_;
  std::vector<double> own_;
  std::vector<std::size_t> missing_;
};

Imputer::Imputer(const Reader& field) : Imputer(read_factor_mixture(field)) {}

Imputer::Imputer(FactorMixture mixture)
    : mixture_(std::move(mixture)), coefficients_(2 * mixture_.means.cols, mixture_.means.rows) {
  const Matrix& means = mixture_.means;
  std::vector<double> precisions = mixture_.variances;
  for (double& value : precisions) value = value > 0 ? 1 / value : 0.0;
  for (std::size_t j = 0; j < means.cols; ++j) {
    for (std::size_t c = 0; c < means.rows; ++c) {
      coefficients_.row(j)[c] = precisions[j] * means(c, j);
      coefficients_.row(means.cols + j)[c] = -precisions[j] * means(c, j) * means(c, j) / 2;
    }
  }
  weighted_loadings_ = scaled_rows(mixture_.loadings, precisions);
  projected_means_ = product(means, weighted_loadings_);
  factor_precision_ = product(transposed(mixture_.loadings), weighted_loadings_);
  add_ridge(factor_precision_, 0, 1);
}

std::vector<std::size_t> Imputer::incomplete_rows(Padded& rows) const {
  std::vector<std::size_t> found;
  if (is_finite(rows)) return found;
  for (std::size_t i = 0; i < rows.rows(); ++i) {
    const std::span<double> row = rows.row(i);
    bool lacks = false;
    for (std::size_t j = 0; j < row.size(); ++j) {
      if (!std::isnan(row[j])) continue;
      if (mixture_.variances[j] == 0) row[j] = mixture_.means(0, j);
      lacks = lacks || mixture_.variances[j] > 0;
    }
    if (lacks) found.push_back(i);
  }
  return found;
}

template <class Visit>
void Imputer::for_conditionals(const Padded& rows, const std::vector<std::size_t>& chosen,
                               const Visit& visit) const {
  constexpr std::size_t kBatch = 32;
  if (chosen.empty()) return;
  const std::size_t d = inputs();
  Padded design(std::min(kBatch, chosen.size()), 2 * d);
  Padded screens = Padded::unset(design.rows(), coefficients_.cols());
  Conditional conditional(*this);
  for (std::size_t first = 0; first < chosen.size(); first += kBatch) {
    const std::size_t count = std::min(kBatch, chosen.size() - first);
    for (std::size_t i = 0; i < count; ++i) {
      const std::span<const double> row = rows.row(chosen[first + i]);
      for (std::size_t j = 0; j < d; ++j) {
        design.row(i)[j] = std::isnan(row[j]) ? 0.0 : std::clamp(row[j], -kFarthest, kFarthest);
        design.row(i)[d + j] = std::isnan(row[j]) ? 0.0 : 1.0;
      }
    }
    kernels::multiply(design.block().slice(0, count), coefficients_, screens.data());
    for (std::size_t i = 0; i < count; ++i) {
      conditional.condition(design.row(i).first(d), design.row(i).last(d), screens.row(i));
      visit(chosen[first + i], conditional);
    }
  }
}

Alternatives Imputer::complete(Padded& rows) const {
  Alternatives found{.completions = Matrix(0, inputs())};
  for_conditionals(rows, incomplete_rows(rows), [&](std::size_t i, Conditional& conditional) {
    if (conditional.is_empty) found.empty.push_back(i);
    conditional.pool_by_label();
    std::vector<double>& probabilities = conditional.probabilities;
    for (double& value : probabilities) value = value < kLeastProbability ? 0.0 : value;
    const std::size_t best = argmax(probabilities);
    const double total = sum_of(probabilities);
    for (std::size_t place = 0; place < probabilities.size(); ++place) {
      if (probabilities[place] == 0 || probabilities[best] == total) continue;
      conditional.fill(rows.row(i), place);
      found.completions.values.insert(found.completions.values.end(), rows.row(i).begin(),
                                      rows.row(i).end());
      ++found.completions.rows;
      found.rows.push_back(i);
      found.probabilities.push_back(probabilities[place] / total);
    }
    conditional.fill(rows.row(i), best);
  });
  return found;
}

Padded Imputer::apply(Padded rows, ThreadPool& /*pool*/) const {
  complete(rows);
  return rows;
}

Padded Imputer::draw(Padded rows, std::span<const std::size_t> keys, ThreadPool& /*pool*/) const {
  for_conditionals(rows, incomplete_rows(rows), [&](std::size_t i, Conditional& conditional) {
    conditional.draw(rows.row(i), Random(3).stream(keys[i]));
  });
  return rows;
}

std::vector<Label> Imputer::draw_all(Matrix& rows, std::uint64_t seed, ThreadPool& pool) const {
  std::vector<Label> components(rows.rows);
  pool.for_each(Chunks(rows.rows, 2000 + mixture_.means.values.size()), [&](Range range) {
    Padded part(rows, range);
    incomplete_rows(part);
    for_conditionals(part, positions(part.rows()), [&](std::size_t i, Conditional& conditional) {
      components[range.begin + i] =
          static_cast<Label>(conditional.draw(part.row(i), Random(seed).stream(range.begin + i)));
    });
    part.copy_to(rows, range.begin);
  });
  return components;
}

void Imputer::write(const Writer& field) const {
  field("type", "imputer");
  fields(field, mixture_);
}

}  // namespace kwise
