#include "preprocess/steps.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <string>
#include <utility>

#include "data/shapes.hpp"
#include "kernels/math.hpp"
#include "kernels/product.hpp"
#include "linalg/dense.hpp"
#include "preprocess/category_step.hpp"
#include "preprocess/coupling.hpp"
#include "preprocess/imputer.hpp"

namespace kwise {
namespace {

class ScalingStep : public Transform {
 public:
  ScalingStep(Scaling scaling, double limit) : scaling_(std::move(scaling)), limit_(limit) {}

  explicit ScalingStep(const Reader& field) : limit_(field.get<double>("limit")) {
    fields(field, scaling_);
    field.require(is_valid(scaling_, scaling_.shift.size()) && limit_ > 0, "scale");
  }

  [[nodiscard]] std::size_t inputs() const override { return scaling_.shift.size(); }
  [[nodiscard]] std::size_t outputs() const override { return inputs(); }
  [[nodiscard]] const Scaling* as_scaling() const override {
    return std::isinf(limit_) ? &scaling_ : nullptr;
  }

  [[nodiscard]] Padded apply(Padded rows, ThreadPool& /*pool*/) const override {
    const double limit = std::min(limit_, std::numeric_limits<double>::max());
    for (std::size_t i = 0; i < rows.rows(); ++i) {
      const std::span<double> row = rows.row(i);
      for (std::size_t j = 0; j < row.size(); ++j)
        row[j] =
            std::min(std::max((row[j] - scaling_.shift[j]) * scaling_.scale[j], -limit), limit);
    }
    return rows;
  }

  void write(const Writer& field) const override {
    field("type", "scaling");
    field("limit", limit_);
    fields(field, scaling_);
  }

 private:
  Scaling scaling_;
  double limit_;
};

class SignedLogStep : public Transform {
 public:
  SignedLogStep(std::vector<double> offsets, std::vector<double> slopes)
      : offsets_(std::move(offsets)), slopes_(std::move(slopes)) {}

  explicit SignedLogStep(const Reader& field) : limit_(field.get<double>("limit")) {
    field("offsets", offsets_);
    field("slopes", slopes_);
    field.require(has_size(offsets_, slopes_.size()) && has_size(slopes_, slopes_.size()) &&
                      limit_ > 0 && std::isfinite(limit_),
                  "slopes");
  }

  [[nodiscard]] std::size_t inputs() const override { return slopes_.size(); }
  [[nodiscard]] std::size_t outputs() const override { return inputs(); }
  [[nodiscard]] std::size_t cost() const override { return 4 * inputs(); }

  [[nodiscard]] Padded apply(Padded rows, ThreadPool& /*pool*/) const override {
    std::vector<double> logs(rows.rows());
    for (std::size_t j = 0; j < slopes_.size(); ++j) {
      if (slopes_[j] == 0) continue;
      for (std::size_t i = 0; i < logs.size(); ++i) {
        double& cell = rows.row(i)[j];
        cell = std::clamp(slopes_[j] * (cell - offsets_[j]), -limit_, limit_);
        logs[i] = std::isnan(cell) ? 1.0 : 1 + std::abs(cell);
      }
      kernels::log_all(logs);
      for (std::size_t i = 0; i < logs.size(); ++i) {
        double& cell = rows.row(i)[j];
        cell = std::isnan(cell) ? cell : std::copysign(logs[i], cell);
      }
    }
    return rows;
  }

  void write(const Writer& field) const override {
    field("type", "signed_log1p");
    field("offsets", offsets_);
    field("slopes", slopes_);
    field("limit", limit_);
  }

 private:
  std::vector<double> offsets_;
  std::vector<double> slopes_;
  double limit_ = kFeatureLimit;
};

class LinearStep : public Transform {
 public:
  explicit LinearStep(Matrix matrix) : matrix_(std::move(matrix)), padded_(matrix_) {}

  [[nodiscard]] std::size_t inputs() const override { return matrix_.rows; }
  [[nodiscard]] std::size_t outputs() const override { return matrix_.cols; }
  [[nodiscard]] std::size_t cost() const override { return matrix_.values.size() / 8; }

  [[nodiscard]] Padded apply(Padded rows, ThreadPool& /*pool*/) const override {
    Padded out = Padded::unset(rows.rows(), outputs());
    kernels::multiply(rows, padded_, out.data());
    return out;
  }

  void write(const Writer& field) const override {
    field("type", "linear");
    field("matrix", matrix_);
  }

 private:
  Matrix matrix_;
  Padded padded_;
};

class UnitLengthStep : public Transform {
 public:
  explicit UnitLengthStep(std::size_t cols) : cols_(cols) {}

  [[nodiscard]] std::size_t inputs() const override { return cols_; }
  [[nodiscard]] std::size_t outputs() const override { return cols_; }

  [[nodiscard]] Padded apply(Padded rows, ThreadPool& /*pool*/) const override {
    const std::vector<double> origin(cols_, 0.0);
    for (std::size_t i = 0; i < rows.rows(); ++i) {
      const std::span<double> row = rows.row(i);
      double length = std::sqrt(squared_distance(row, origin));
      if (!(length > 1e-100 && length < 1e100)) {
        length = std::accumulate(row.begin(), row.end(), 0.0,
                                 [](double a, double b) { return std::hypot(a, b); });
      }
      const double factor = std::isnormal(length) ? 1 / length : 0.0;
      for (double& cell : row) cell *= factor;
    }
    return rows;
  }

  void write(const Writer& field) const override {
    field("type", "unit_length");
    field("columns", cols_);
  }

 private:
  std::size_t cols_;
};

class CouplingStep : public Transform {
 public:
  explicit CouplingStep(Coupling coupling) : coupling_(std::move(coupling)) {}

  [[nodiscard]] std::size_t inputs() const override { return coupling_.units.size(); }
  [[nodiscard]] std::size_t outputs() const override { return coupling_.means.size(); }
  [[nodiscard]] std::size_t cost() const override { return outputs() * ((outputs() / 8) + 1); }

  [[nodiscard]] Padded apply(Padded rows, ThreadPool& pool) const override {
    return Padded(coupled_features(coupling_, rows.block(), true, pool));
  }

  void write(const Writer& field) const override {
    field("type", "coupling");
    fields(field, coupling_);
  }

 private:
  Coupling coupling_;
};

}  // namespace

std::shared_ptr<const Transform> scaling_step(Scaling scaling, double limit) {
  return std::make_shared<ScalingStep>(std::move(scaling), limit);
}

std::shared_ptr<const Transform> signed_log_step(std::vector<double> offsets,
                                                 std::vector<double> slopes) {
  return std::make_shared<SignedLogStep>(std::move(offsets), std::move(slopes));
}

std::shared_ptr<const Transform> linear_step(Matrix matrix) {
  return std::make_shared<LinearStep>(std::move(matrix));
}

std::shared_ptr<const Transform> unit_length_step(std::size_t cols) {
  return std::make_shared<UnitLengthStep>(cols);
}

std::shared_ptr<const Transform> coupling_step(Coupling coupling) {
  return std::make_shared<CouplingStep>(std::move(coupling));
}

std::shared_ptr<const Transform> read_transform(const Reader& field) {
  const auto type = field.get<std::string>("type");
  if (type == "scaling") return std::make_shared<ScalingStep>(field);
  if (type == "signed_log1p") return std::make_shared<SignedLogStep>(field);
  if (type == "categories") return read_category_step(field);
  if (type == "imputer") return std::make_shared<Imputer>(field);
  if (type == "unit_length") return unit_length_step(field.get<std::size_t>("columns"));
  if (type == "linear") {
    auto matrix = field.get<Matrix>("matrix");
    field.require(!matrix.empty() && has_shape(matrix, matrix.rows, matrix.cols), "matrix");
    return linear_step(std::move(matrix));
  }
  require(type == "coupling", "The model has a transform of the unknown type '", type,
          "'. A newer kwise may know it.");
  Coupling coupling;
  fields(field, coupling);
  validate(coupling);
  return coupling_step(std::move(coupling));
}

}  // namespace kwise
