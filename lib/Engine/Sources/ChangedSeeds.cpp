//===- ChangedSeeds.cpp - The tests on which two builds differ ------------===//

#include "lib/Core/CaseText.h"
#include "lib/Core/Pipeline.h"
#include "lib/Engine/Sources/Mutants.h"
#include "lib/Executor/OptProgram.h"
#include "lib/Runner/Limits.h"

using namespace llvm;
using namespace regionfuzz;

static std::vector<std::string> listOutputs(Worker &worker,
                                            std::vector<Check> checks,
                                            const Toolchain &toolchain) {
  // Two programs are compared by their text, which takes one start of each.
  if (checks.front().toolchain.isProgram())
    return OptProgram(toolchain).transform(
        map_to_vector(checks, [](const Check &check) { return check.ir; }),
        {.pipeline = checks.front().pipeline,
         .seconds = 2 * limits::batch,
         .printsLocations = false});
  for (Check &check : checks)
    check.toolchain = toolchain;
  if (toolchain.isProgram())
    worker.anticipate(checks);
  std::vector<std::string> outputs;
  for (const Check &check : checks)
    outputs.push_back(worker.call(printResult, check).value_or(""));
  return outputs;
}

/// Favours the seeds of a target on which the two builds differ, and returns
/// whether there are any.
static bool favourChanges(Engine &engine, const Seeds &seeds, Mutants &mutants,
                          size_t index) {
  const Settings &settings = engine.settings;
  const Target &target = settings.targets[index];
  if (!target.subject->getInfo().runsPipeline)
    return false;
  bool differs = false;
  constexpr size_t batchSize = 128;
  for (ArrayRef<size_t> rest = seeds.byTarget[index];
       !rest.empty() && !engine.isOver();
       rest = rest.drop_front(std::min(rest.size(), batchSize))) {
    std::vector<Check> checks;
    for (size_t seed : rest.take_front(batchSize)) {
      Check &check = checks.emplace_back(makeCheck(settings, target, 0));
      check.ir = seeds.all[seed].ir;
      check.timeLimit = limits::forVariant(check);
      check.isJudged = false;
      check.lowering.clear();
    }
    for (auto [seed, now, old] :
         zip(rest, listOutputs(engine.worker, checks, settings.toolchain),
             listOutputs(engine.worker, checks,
                         *settings.triage.examining.against)))
      if (now != old) {
        mutants.favour(index, seed);
        differs = true;
      }
  }
  return differs;
}

static std::vector<std::string> listPasses(const Target &target) {
  std::vector<std::string> passes;
  for (const Pipeline::Stage &stage :
       cantFail(Pipeline::parse(target.pipeline)).stages)
    passes.push_back(stage.pass);
  return passes;
}

/// With an old build, the targets whose output has changed get most, and then
/// those that run the same passes.
std::vector<double> regionfuzz::favourChangedSeeds(Engine &engine,
                                                   const Seeds &seeds,
                                                   Mutants &mutants) {
  ArrayRef<Target> targets = engine.settings.targets;
  enum Rank { Changed, Related, Other };
  std::vector<Rank> ranks(targets.size(), Other);
  llvm::StringSet<> changedPasses;
  for (auto [index, target] : enumerate(targets))
    if (engine.settings.triage.examining.against &&
        favourChanges(engine, seeds, mutants, index)) {
      ranks[index] = Changed;
      changedPasses.insert_range(listPasses(target));
    }
  double totals[3] = {};
  std::vector<double> shares;
  for (auto [rank, target, own] : zip(ranks, targets, seeds.byTarget)) {
    if (rank == Other && any_of(listPasses(target), [&](StringRef pass) {
          return changedPasses.contains(pass);
        }))
      rank = Related;
    // A pass with many tests has more to it, but not in proportion.
    totals[rank] += shares.emplace_back(std::sqrt(own.size()));
  }
  for (auto [share, rank] : zip(shares, ranks))
    share *= (rank == Changed ? 4 : 1) / totals[rank];
  return shares;
}
