#include "model/predictor.hpp"

#include <algorithm>
#include <limits>
#include <string>
#include <utility>

#include "data/distances.hpp"
#include "data/labels.hpp"
#include "data/shapes.hpp"
#include "kmeans/nearest.hpp"
#include "linalg/softmax.hpp"
#include "runtime/large_vector.hpp"
#include "runtime/order.hpp"

namespace kwise {
namespace {

class CentroidPredictor : public Predictor {
 public:
  CentroidPredictor(Matrix centroids, std::vector<Label> labels, std::size_t k, double variance)
      : centroids_(std::move(centroids)), labels_(std::move(labels)), k_(k), variance_(variance) {}

  explicit CentroidPredictor(const Reader& field)
      : CentroidPredictor(field.get<Matrix>("centroids"), field.get<std::vector<Label>>("labels"),
                          field.get<std::size_t>("n_clusters"), field.get<double>("variance")) {
    field.require(!centroids_.empty() && has_shape(centroids_, labels_.size(), centroids_.cols),
                  "centroids");
    field.require(are_labels(labels_, centroids_.rows, k_), "labels");
    field.require(variance_ >= 0, "variance");
  }

  [[nodiscard]] std::size_t inputs() const override { return centroids_.cols; }
  [[nodiscard]] std::size_t n_clusters() const override { return k_; }
  [[nodiscard]] std::size_t cost() const override { return centroids_.values.size() / 8; }

  [[nodiscard]] std::vector<Label> predict(const Table& rows) const override {
    std::vector<Label> found = nearest_centers(rows, centroids_);
    relabel(found, labels_, rows.pool());
    return found;
  }

  [[nodiscard]] Matrix predict_proba(const Table& rows) const override {
    Matrix found = large_matrix(rows.rows(), k_, rows.pool());
    for_distances(rows, centroids_, [&](std::size_t row, std::span<double> squares) {
      const double least = squares[argmin(squares)];
      const std::span<double> logs = found.row(row);
      std::ranges::fill(logs, std::numeric_limits<double>::lowest());
      for (std::size_t c = 0; c < squares.size(); ++c) {
        double& log = logs[static_cast<std::size_t>(labels_[c])];
        log = std::max(log, squares[c] == least ? 0.0 : (least - squares[c]) / (2 * variance_));
      }
      softmax(logs);
    });
    return found;
  }

  void write(const Writer& field) const override {
    field("type", "nearest_centroid");
    field("n_clusters", k_);
    field("centroids", centroids_);
    field("labels", labels_);
    field("variance", variance_);
  }

 private:
  Matrix centroids_;
  std::vector<Label> labels_;
  std::size_t k_;
  double variance_;
};

void fields(const auto& field, MaybeConst<Mixture> auto& mixture) {
  field("means", mixture.means);
  field("precision_factors", mixture.precision_factors);
  field("log_weights", mixture.log_weights);
  field("labels", mixture.clusters);
  field("degrees_of_freedom", mixture.degrees_of_freedom);
  field("inverse_temperature", mixture.inverse_temperature);
}

class MixturePredictor : public Predictor {
 public:
  MixturePredictor(Mixture mixture, std::size_t k) : mixture_(std::move(mixture)), k_(k) {}

  explicit MixturePredictor(const Reader& field) : k_(field.get<std::size_t>("n_clusters")) {
    fields(field, mixture_);
    const std::size_t count = mixture_.means.rows;
    const std::size_t r = mixture_.means.cols;
    field.require(!mixture_.means.empty() && has_shape(mixture_.means, count, r), "means");
    field.require(has_shape(mixture_.precision_factors, r, r) ||
                      has_shape(mixture_.precision_factors, count * r, r),
                  "precision_factors");
    field.require(has_size(mixture_.log_weights, count), "log_weights");
    field.require(are_labels(mixture_.clusters, count, k_), "labels");
    field.require(mixture_.degrees_of_freedom > 0, "degrees_of_freedom");
    field.require(mixture_.inverse_temperature > 0, "inverse_temperature");
  }

  [[nodiscard]] std::size_t inputs() const override { return mixture_.means.cols; }
  [[nodiscard]] std::size_t n_clusters() const override { return k_; }
  [[nodiscard]] std::size_t cost() const override {
    return (mixture_.precision_factors.values.size() / 8) + (16 * mixture_.means.rows);
  }

  [[nodiscard]] std::vector<Label> predict(const Table& rows) const override {
    return top_labels(log_probabilities(rows));
  }

  [[nodiscard]] Matrix predict_proba(const Table& rows) const override {
    return to_probabilities(log_probabilities(rows), mixture_.inverse_temperature);
  }

  void write(const Writer& field) const override {
    field("type", "t_mixture");
    field("n_clusters", k_);
    fields(field, mixture_);
  }

 private:
  [[nodiscard]] Matrix log_probabilities(const Table& rows) const {
    const Padded cells = load_finite(rows, select(Range{0, rows.rows()}));
    return by_cluster(log_densities(mixture_, cells), mixture_.clusters, k_);
  }

  Mixture mixture_;
  std::size_t k_;
};

}  // namespace

std::shared_ptr<const Predictor> centroid_predictor(Matrix centroids, std::vector<Label> labels,
                                                    std::size_t k, double variance) {
  return std::make_shared<CentroidPredictor>(std::move(centroids), std::move(labels), k, variance);
}

std::shared_ptr<const Predictor> mixture_predictor(Mixture mixture, std::size_t k) {
  return std::make_shared<MixturePredictor>(std::move(mixture), k);
}

std::shared_ptr<const Predictor> read_predictor(const Reader& field) {
  const auto type = field.get<std::string>("type");
  if (type == "nearest_centroid") return std::make_shared<CentroidPredictor>(field);
  require(type == "t_mixture", "The model has a predictor of the unknown type '", type,
          "'. A newer kwise may know it.");
  return std::make_shared<MixturePredictor>(field);
}

}  // namespace kwise
