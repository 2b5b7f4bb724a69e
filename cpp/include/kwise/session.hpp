#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "kwise/cluster.hpp"

namespace kwise {

enum class Verdict : std::uint8_t { different, same, unknown };

struct Judgement {
  Pair pair;
  Verdict verdict = Verdict::unknown;

  bool operator==(const Judgement&) const = default;
};

/// `cluster` in rounds: ask for pairs, tell the answers, and read the result. The search is kept
/// between rounds, and runs only when a call needs it.
///
/// A call that throws or is cancelled loses no answer. Calls on one session may not overlap.
class Session {
 public:
  /// The table must outlive the session, and stay as it is. Only this call's seed counts. `pairs`
  /// are known beforehand, and cannot be undone.
  explicit Session(const MatrixView& x, const Pairs& pairs = {}, const ClusterOptions& options = {},
                   const RunOptions& run = {});
  explicit Session(const SparseView& x, const Pairs& pairs = {}, const ClusterOptions& options = {},
                   const RunOptions& run = {});
  Session(Session&&) noexcept;
  Session& operator=(Session&&) noexcept;
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;
  ~Session();

  /// The `count` pairs most worth asking, or as many as are left. None is answered, follows from
  /// the answers, or is two copies of a row.
  std::vector<Pair> ask(std::size_t count, const RunOptions& run = {});
  /// A later answer about a pair replaces an earlier one.
  void tell(Pair pair, Verdict verdict);
  /// Takes back the last answer, if there is one.
  std::optional<Judgement> undo();
  [[nodiscard]] const std::vector<Judgement>& answers() const;

  /// A cluster that carries on from the last result keeps its number, as far as their count allows.
  Clustering result(const RunOptions& run = {});
  /// Has the next result keep the numbers that some rows had in an earlier session.
  void keep_numbers(FixedLabels earlier);

  /// From 0 to 1: for how many of the latest answers the clusters have stood, out of the number
  /// that settles them. It is 1 if nothing is left to ask.
  double progress(const RunOptions& run = {});
  /// Whether more answers are unlikely to change the result.
  bool settled(const RunOptions& run = {}) { return progress(run) >= 1; }

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace kwise
