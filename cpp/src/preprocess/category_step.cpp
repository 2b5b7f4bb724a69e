#include "preprocess/category_step.hpp"

#include <cmath>

#include "data/schema.hpp"
#include "data/shapes.hpp"
#include "runtime/random.hpp"

namespace kwise {
namespace {

void fields(const auto& field, MaybeConst<LevelVectors> auto& category) {
  field("column", category.column);
  field("codes", category.codes);
  field("vectors", category.vectors);
}

class CategoryStep : public Transform {
 public:
  CategoryStep(std::size_t inputs, std::vector<LevelVectors> categories)
      : inputs_(inputs), outputs_(inputs), categories_(std::move(categories)) {
    for (const LevelVectors& category : categories_) outputs_ += category.vectors.cols - 1;
  }

  [[nodiscard]] std::size_t inputs() const override { return inputs_; }
  [[nodiscard]] std::size_t outputs() const override { return outputs_; }
  [[nodiscard]] std::size_t cost() const override { return outputs_ + (8 * categories_.size()); }

  [[nodiscard]] Padded apply(Padded rows, ThreadPool& pool) const override {
    return draw(std::move(rows), {}, pool);
  }

  [[nodiscard]] Padded draw(Padded rows, std::span<const std::size_t> keys,
                            ThreadPool& /*pool*/) const override {
    Padded encoded(rows.rows(), outputs_);
    for (std::size_t i = 0; i < rows.rows(); ++i) {
      const double* in = rows.row(i).data();
      double* out = encoded.row(i).data();
      std::size_t next = 0;
      for (const auto& [column, codes, vectors, dither] : categories_) {
        while (next < column) *out++ = in[next++];
        const std::size_t level = level_of(in[next++], codes);
        for (std::size_t j = 0; j < vectors.cols; ++j)
          out[j] = level < codes.size() ? vectors(level, j) : std::nan("");
        if (!keys.empty()) {
          Random noise = Random(2).stream(column).stream(keys[i]);
          for (std::size_t j = 0; j < vectors.cols; ++j) out[j] += dither * (noise.uniform() - 0.5);
        }
        out += vectors.cols;
      }
      while (next < inputs_) *out++ = in[next++];
    }
    return encoded;
  }

  [[nodiscard]] std::vector<std::size_t> sources() const override {
    std::vector<std::size_t> found;
    auto category = categories_.begin();
    for (std::size_t j = 0; j < inputs_; ++j) {
      const bool is_next = category != categories_.end() && category->column == j;
      found.insert(found.end(), is_next ? (category++)->vectors.cols : 1, j);
    }
    return found;
  }

  void write(const Writer& field) const override {
    field("type", "categories");
    field("columns", inputs_);
    field("count", categories_.size());
    for (std::size_t c = 0; c < categories_.size(); ++c)
      fields(field.part(std::to_string(c)), categories_[c]);
  }

 private:
  std::size_t inputs_;
  std::size_t outputs_;
  std::vector<LevelVectors> categories_;
};

}  // namespace

std::shared_ptr<const Transform> category_step(std::size_t inputs,
                                               std::vector<LevelVectors> categories) {
  return std::make_shared<CategoryStep>(inputs, std::move(categories));
}

std::shared_ptr<const Transform> read_category_step(const Reader& field) {
  const auto inputs = field.get<std::size_t>("columns");
  std::vector<LevelVectors> categories;
  for (std::size_t c = 0, next = 0; c < field.get<std::size_t>("count"); ++c) {
    LevelVectors& category = categories.emplace_back();
    fields(field.part(std::to_string(c)), category);
    const std::size_t width = category.vectors.cols;
    field.require(category.column >= next && category.column < inputs && width > 0 &&
                      (width == 1 || !category.codes.empty()) &&
                      has_shape(category.vectors, category.codes.size(), width),
                  std::to_string(c));
    next = category.column + 1;
  }
  return category_step(inputs, std::move(categories));
}

}  // namespace kwise
