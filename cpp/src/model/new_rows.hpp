#pragma once

#include "coupling/coupling.hpp"
#include "kwise/model.hpp"
#include "table/checks.hpp"
#include "table/table.hpp"

namespace kwise {

/// New rows in a model's working units.
class NewRows {
 public:
  NewRows(const Model& model, const MatrixView& x, const RunOptions& run)
      : team_(run),
        coupled_(model.coupling ? coupled_features(*model.coupling, x, true, team_) : Matrix()),
        table_(model.coupling ? MatrixView(coupled_) : x, model.scaling, team_) {
    require_columns(table_.view(), model.centers.cols);
  }

  [[nodiscard]] const Table& table() const { return table_; }

 private:
  Team team_;
  Matrix coupled_;
  Table table_;
};

}  // namespace kwise
