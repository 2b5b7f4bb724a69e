#include <algorithm>
#include <initializer_list>
#include <iterator>
#include <set>
#include <utility>

#include "methods/cluster/proposers/proposer.hpp"
#include "methods/cluster/scoring.hpp"
#include "methods/cluster/tuning.hpp"

namespace kwise {
namespace {

/// Revises the hypotheses from `first` on: the `count` heaviest of them that differ.
void revise(Hypotheses& hypotheses, std::size_t first, std::size_t count,
            std::initializer_list<Reviser> revisers, const Brief& brief) {
  std::vector<const Hypothesis*> leaders;
  for (const std::size_t h : heaviest(hypotheses, hypotheses.size())) {
    const Hypothesis& hypothesis = hypotheses[h];
    const auto is_twin = [&](const Hypothesis* other) {
      return std::ranges::is_permutation(other->groups.sizes, hypothesis.groups.sizes);
    };
    if (h >= first && leaders.size() < count && std::ranges::none_of(leaders, is_twin))
      leaders.push_back(&hypothesis);
  }
  Tasks tasks;
  for (const Reviser reviser : revisers) append(tasks, reviser(brief, leaders));
  run_tasks(hypotheses, tasks, brief);
}

}  // namespace

void run_tasks(Hypotheses& hypotheses, const Tasks& tasks, const Brief& brief) {
  ThreadPool& pool = brief.sample->pool();
  ThreadPool::Stage stage(pool, "candidates", tasks.size());
  // Later tasks have more clusters, and so take longest.
  for (Hypotheses& found : pool.map(tasks.size(), [&](std::size_t t) {
         Hypotheses made = tasks[tasks.size() - 1 - t]();
         std::erase_if(made, [](const Hypothesis& hypothesis) { return hypothesis.k() < 2; });
         for (Hypothesis& hypothesis : made) score(hypothesis, *brief.space, *brief.sample);
         stage.advance();
         return made;
       })) {
    std::ranges::move(found, std::back_inserter(hypotheses));
  }
  set_weights(hypotheses, *brief.space, *brief.sample);
}

void propose_all(Hypotheses& all, const Brief& brief) {
  Tasks tasks;
  if (!brief.given.empty() || brief.least_k > 2) {
    all.clear();
    tasks = propose_communities(brief);
  }
  for (const Proposer proposer : {propose_previous, propose_density_peaks, propose_averages,
                                  propose_mixtures, propose_classes})
    append(tasks, proposer(brief));
  run_tasks(all, tasks, brief);
  std::size_t fresh = all.size();
  revise(all, 0, all.size(), {follow_answers}, brief);
  revise(all, 0, 3 * tuning::kLeaders, {merge_without_dips}, brief);
  revise(all, 0, tuning::kLeaders, {refit_as_mixtures}, brief);
  for (int round = 0; round < 3; ++round)
    revise(all, std::exchange(fresh, all.size()), tuning::kLeaders,
           {merge_without_dips, follow_answers}, brief);
  revise(all, 0, all.size(), {regress_on_answers}, brief);
}

void propose_again(Hypotheses& all, const Brief& brief) {
  const Sample& sample = *brief.sample;
  sample.pool().run(all.size(), [&](std::size_t h) { reweigh(all[h], sample); });
  set_weights(all, *brief.space, sample);
  // Any level may yet be the caller's, so each keeps its best.
  Hypotheses kept;
  std::set<std::size_t> ks;
  for (const std::size_t h : heaviest(all, all.size())) {
    if (ks.insert(all[h].k()).second || kept.size() < tuning::kRivals)
      kept.push_back(std::move(all[h]));
  }
  all = std::move(kept);
  const std::size_t fresh = all.size();
  revise(all, 0, tuning::kLeaders, {follow_answers}, brief);
  revise(all, 0, tuning::kRoundLeaders, {refit_as_mixtures, regress_on_answers}, brief);
  revise(all, fresh, tuning::kRoundLeaders, {merge_without_dips, follow_answers}, brief);
}

}  // namespace kwise
