#include "kwise/session.hpp"

#include <deque>
#include <map>

#include "data/columns.hpp"
#include "methods/cluster/cluster.hpp"
#include "methods/cluster/questions.hpp"
#include "methods/cluster/settling.hpp"
#include "methods/cluster/sparse_table.hpp"
#include "methods/cluster/tuning.hpp"
#include "runtime/order.hpp"
#include "runtime/require.hpp"

namespace kwise {
namespace {

constexpr std::size_t kMostQuestions = 10'000;
/// So many results are kept, so that an undo brings back the one that was shown.
constexpr std::size_t kKeptResults = 3;

/// What the answers come to.
struct Known {
  Pairs pairs;
  /// Ascending.
  std::vector<Pair> unknown;

  [[nodiscard]] bool has(const Pairs& other) const {
    return pairs.must_link == other.must_link && pairs.cannot_link == other.cannot_link;
  }
};

}  // namespace

struct Session::State {
  std::optional<Factored> factored;
  MatrixView x;
  ColumnSummary columns;
  std::unique_ptr<Plan> plan;
  Random random{0};
  Pairs given;
  std::vector<Judgement> answers;

  /// The search points to the table, which each call remakes on its own threads.
  std::optional<Table> table;
  std::unique_ptr<Search> search;
  /// The pairs that the search is up to date with, how many there were when it started, and the
  /// most since.
  Pairs searched;
  std::size_t at_start = 0;
  std::size_t most = 0;
  Settling settling;

  /// Kept between the rounds of one search on a large table.
  std::optional<LabeledTable> labeled;
  std::deque<Clustering> results;
  FixedLabels earlier;

  void open(const Pairs& pairs, const ClusterOptions& options, const RunOptions& run) {
    ThreadPool pool(run);
    columns = summarize_observed(x, pool);
    given = clean_pairs(pairs, x.rows);
    plan = std::make_unique<Plan>(x, columns, options, pool);
    random = Random(run.random_state);
    earlier = plan->previous_sample();
  }

  [[nodiscard]] Known known() const {
    std::map<Pair, Verdict> latest;
    for (const auto& [pair, verdict] : answers)
      latest[{std::min(pair.first, pair.second), std::max(pair.first, pair.second)}] = verdict;
    Known found;
    for_each_pair(given, [&](Pair pair, bool must) {
      const auto told = latest.find(pair);
      if (told == latest.end() || told->second == Verdict::unknown)
        list_of(found.pairs, must).push_back(pair);
    });
    for (const auto& [pair, verdict] : latest)
      (verdict == Verdict::unknown ? found.unknown : list_of(found.pairs, verdict == Verdict::same))
          .push_back(pair);
    found.pairs = clean_pairs(found.pairs, x.rows);
    return found;
  }

  /// A small table's features are soon made again, and may then follow the answers. A large one's
  /// are only if many answers are about rows that it did not draw.
  [[nodiscard]] bool should_start_over(const Pairs& pairs) {
    // After an undo, the features and candidates may follow answers that are gone.
    if (!search || pairs.size() < at_start || (pairs.size() < most && 2 * pairs.size() <= most))
      return true;
    if (pairs.size() < std::max<std::size_t>(2 * at_start, 1)) return false;
    search->sample.set_answers(pairs);
    return (x.rows < tuning::kSmallTable && pairs.size() >= 10) ||
           4 * search->sample.answers.size() < 3 * std::min(pairs.size(), tuning::kMostAnswers);
  }

  const Search& catch_up(const Known& now, ThreadPool& pool) {
    const Table& rows = table.emplace(x, plan->scaling, pool);
    if (search && now.has(searched)) return *search;
    const Pairs pairs = plan->usable(now.pairs, x);
    plan->asked = pairs.size() > 2 * given.size();
    const bool start_over = should_start_over(pairs);
    // If this is cancelled half way, the next call starts over.
    std::unique_ptr<Search> work = std::move(search);
    if (start_over) {
      work.reset();
      labeled.reset();
      work = std::make_unique<Search>(start_search(rows, *plan, pairs, random));
      most = at_start = pairs.size();
    } else {
      update_search(*work, pairs, random.stream(5).stream(pairs.size()));
    }
    settling.record(*work, pairs.size());
    most = std::max(most, pairs.size());
    searched = now.pairs;
    search = std::move(work);
    return *search;
  }
};

Session::Session(const MatrixView& x, const Pairs& pairs, const ClusterOptions& options,
                 const RunOptions& run)
    : state_(std::make_unique<State>()) {
  state_->x = x;
  state_->open(pairs, options, run);
}

Session::Session(const SparseView& x, const Pairs& pairs, const ClusterOptions& options,
                 const RunOptions& run)
    : state_(std::make_unique<State>()) {
  const Factored& factored = state_->factored.emplace(x, options, run);
  state_->x = factored.rows;
  state_->open(pairs, factored.options, run);
}

Session::Session(Session&&) noexcept = default;
Session& Session::operator=(Session&&) noexcept = default;
Session::~Session() = default;

std::vector<Pair> Session::ask(std::size_t count, const RunOptions& run) {
  require(count <= kMostQuestions, "Asked for ", count, " pairs, but the limit is ", kMostQuestions,
          " at a time.");
  ThreadPool pool(run);
  const Known now = state_->known();
  return choose_questions(state_->catch_up(now, pool), now.pairs, now.unknown, count,
                          state_->random.stream(4).stream(now.pairs.size()));
}

void Session::tell(Pair pair, Verdict verdict) {
  require(std::max(pair.first, pair.second) < state_->x.rows, "The pair (", pair.first, ", ",
          pair.second, ") names a row beyond the ", state_->x.rows, " of X.");
  require(pair.first != pair.second, "A pair must be of two rows, but both are ", pair.first, ".");
  state_->answers.push_back({pair, verdict});
}

std::optional<Judgement> Session::undo() {
  if (state_->answers.empty()) return std::nullopt;
  const Judgement last = state_->answers.back();
  state_->answers.pop_back();
  return last;
}

const std::vector<Judgement>& Session::answers() const { return state_->answers; }

Clustering Session::result(const RunOptions& run) {
  State& state = *state_;
  const Known now = state.known();
  auto kept = std::ranges::find_if(state.results,
                                   [&](const Clustering& old) { return now.has(old.pairs); });
  if (kept == state.results.end()) {
    ThreadPool pool(run);
    const Search& search = state.catch_up(now, pool);
    const Pairs usable = state.plan->usable(now.pairs, state.x);
    std::optional<LabeledTable> labeled = std::exchange(state.labeled, {});
    if (!labeled || !renew_fit(labeled->fit, search, usable))
      labeled.emplace(search, usable, state.random);
    if (state.x.rows >= tuning::kSmallTable) state.labeled = labeled;
    Clustering made =
        clustering_of(*std::move(labeled), search, state.columns, now.pairs, state.earlier);
    if (state.results.size() == kKeptResults) state.results.pop_back();
    state.results.push_front(state.factored ? state.factored->in_columns(std::move(made))
                                            : std::move(made));
    kept = state.results.begin();
  }
  state.earlier.rows = stratified_positions(state.x.rows, tuning::kMostPoints);
  state.earlier.labels = take(kept->labels, state.earlier.rows);
  return *kept;
}

void Session::keep_numbers(FixedLabels earlier) {
  const auto is_row = [&](std::size_t row) { return row < state_->x.rows; };
  require(earlier.rows.size() == earlier.labels.size() && std::ranges::all_of(earlier.rows, is_row),
          "The earlier labels do not belong to rows of X.");
  state_->earlier = std::move(earlier);
  state_->results.clear();
}

double Session::progress(const RunOptions& run) {
  // Asking also brings the search up to date.
  return ask(1, run).empty() ? 1.0 : state_->settling.progress();
}

std::vector<Pair> suggest_pairs(const MatrixView& x, std::size_t count, const Pairs& answered,
                                const ClusterOptions& options, const RunOptions& run) {
  return Session(x, answered, options, run).ask(count, run);
}

std::vector<Pair> suggest_pairs(const SparseView& x, std::size_t count, const Pairs& answered,
                                const ClusterOptions& options, const RunOptions& run) {
  return Session(x, answered, options, run).ask(count, run);
}

}  // namespace kwise
