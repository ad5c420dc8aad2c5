//===- SeedSweep.cpp - Each test as it is, before any mutant --------------===//

#include "lib/Engine/Sources/SeedSweep.h"
#include "lib/Core/Pipeline.h"

using namespace llvm;
using namespace regionfuzz;

SeedSweep::SeedSweep(const Settings &settings, const Seeds &seeds,
                     uint64_t limit)
    : settings(settings), seeds(seeds), hasChanged(settings.targets.size()) {
  Random random(settings.seed);
  for (auto [target, all] : enumerate(seeds.byTarget)) {
    std::vector<size_t> own = all;
    random.shuffle(own);
    own.resize(std::min<uint64_t>(own.size(), limit));
    if (!own.empty())
      queue.emplace_back(target, std::move(own));
  }
}

Batch SeedSweep::next() {
  if (queue.empty())
    return {};
  auto [index, left] = std::move(queue.front());
  queue.pop_front();
  const Target &target = settings.targets[index];
  Batch batch;
  for (unsigned size = getBatchSize(settings, target);
       batch.size() < size && !left.empty(); left.pop_back()) {
    const Seed &seed = seeds.all[left.back()];
    Check check = makeCheck(settings, target, drawnCount++);
    check.ir = seed.ir;
    check.expectsAllDialects = seed.expectsAllDialects;
    if (!batch.empty())
      check.pipeline = batch.front().check.pipeline;
    batch.push_back({.target = target,
                     .check = std::move(check),
                     .isTest = true,
                     .tag = left.back(),
                     .targetNumber = index});
  }
  if (!left.empty())
    queue.emplace_back(index, std::move(left));
  unobserved += batch.size();
  return batch;
}

void SeedSweep::observe(const Task &task, const Result &result) {
  --unobserved;
  if (result.differs || result.needsOldBuild)
    hasChanged[task.targetNumber] = true;
}

void SeedSweep::postpone(ArrayRef<Task> rest) {
  std::vector<size_t> left;
  for (const Task &task : rest)
    left.push_back(task.tag);
  unobserved -= rest.size();
  queue.emplace_back(rest.front().targetNumber, std::move(left));
}

static std::vector<std::string> listPasses(const Target &target) {
  std::vector<std::string> passes;
  for (const Pipeline::Stage &stage :
       cantFail(Pipeline::parse(target.pipeline)).stages)
    passes.push_back(stage.pass);
  return passes;
}

/// The targets whose output has changed get most, and then those that run the
/// same passes.
std::vector<double> SeedSweep::weighTargets() const {
  enum Rank { Changed, Related, Other };
  llvm::StringSet<> changedPasses;
  for (auto [target, isChanged] : zip(settings.targets, hasChanged))
    if (isChanged)
      changedPasses.insert_range(listPasses(target));
  double totals[3] = {};
  std::vector<Rank> ranks;
  std::vector<double> shares;
  for (auto [target, isChanged, own] :
       zip(settings.targets, hasChanged, seeds.byTarget)) {
    bool isRelated = any_of(listPasses(target), [&](StringRef pass) {
      return changedPasses.contains(pass);
    });
    Rank rank = ranks.emplace_back(isChanged   ? Changed
                                   : isRelated ? Related
                                               : Other);
    // A pass with many tests gets more mutants, but less than in proportion.
    totals[rank] += shares.emplace_back(std::sqrt(own.size()));
  }
  for (auto [share, rank] : zip(shares, ranks))
    share *= (rank == Changed ? 4 : 1) / totals[rank];
  return shares;
}
