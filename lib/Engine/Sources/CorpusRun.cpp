//===- CorpusRun.cpp - The engine of `check --corpus` ---------------------===//

#include "lib/Core/CaseText.h"
#include "lib/Core/Pipeline.h"
#include "lib/Engine/Sources/MutatedSource.h"
#include "lib/Executor/OptProgram.h"
#include "lib/Runner/Limits.h"

using namespace llvm;
using namespace regionfuzz;

/// Each check of a round could cost a start of a program, and the first round
/// should reach all targets soon.
static constexpr uint64_t smallestBatch = 16;

/// Returns what the subject makes of the case, in a form to be compared.
static std::string printOutput(Workbench &bench, const Check &check) {
  std::string text;
  auto atEnd = [&](Trial &trial, const Result &result) {
    text = result.stage == Result::Stage::Judged && !result.isTainted
               ? toGenericText(trial.after)
               : "no valid result";
  };
  bench.run(check, {.atEnd = atEnd});
  return text;
}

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
    outputs.push_back(
        worker.call(printOutput, check).value_or("no valid result"));
  return outputs;
}

/// Favours the seeds of a target on which the two builds differ, and returns
/// whether there are any.
static bool favourChanges(Engine &campaign, const Seeds &seeds,
                          Mutants &mutants, size_t index) {
  const Settings &settings = campaign.settings;
  const Target &target = settings.targets[index];
  if (!target.subject->getInfo().runsPipeline)
    return false;
  bool differs = false;
  constexpr size_t batchSize = 128;
  for (ArrayRef<size_t> rest = seeds.byTarget[index];
       !rest.empty() && !campaign.isOver();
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
         zip(rest, listOutputs(campaign.worker, checks, settings.toolchain),
             listOutputs(campaign.worker, checks,
                         *settings.merging.examining.against)))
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

/// Returns each target's share of the checks. With an old build, those whose
/// output has changed get most, and then those that run the same passes.
static std::vector<double> shareOut(Engine &campaign, const Seeds &seeds,
                                    Mutants &mutants) {
  ArrayRef<Target> targets = campaign.settings.targets;
  enum Rank { Changed, Related, Other };
  std::vector<Rank> ranks(targets.size(), Other);
  llvm::StringSet<> changedPasses;
  for (auto [index, target] : enumerate(targets))
    if (campaign.settings.merging.examining.against &&
        favourChanges(campaign, seeds, mutants, index)) {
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

void regionfuzz::runCorpus(Engine &campaign, const Seeds &seeds,
                           std::optional<uint64_t> cases,
                           llvm::function_ref<void()> onProgress) {
  const Settings &settings = campaign.settings;
  campaign.listTargets();
  Mutants mutants(settings, seeds, campaign.worker, campaign.summary);
  std::vector<double> shares = shareOut(campaign, seeds, mutants);
  std::vector<uint64_t> done(shares.size()), rounds(shares.size());
  // The order does not depend on the clock, so a timed run repeats too.
  auto getTurn = [&](size_t index) {
    return done[index] >= cases.value_or(-1)
               ? INFINITY
               : (done[index] + smallestBatch) / shares[index];
  };
  while (!campaign.isOver()) {
    size_t next = 0;
    for (size_t index : seq(shares.size()))
      if (getTurn(index) < getTurn(next))
        next = index;
    if (std::isinf(getTurn(next)))
      break;
    const Target &target = settings.targets[next];
    uint64_t count = std::min<uint64_t>(
        cases.value_or(-1) - done[next],
        std::max<uint64_t>(smallestBatch, getBatchSize(settings, target)));
    bool isGenerated = settings.profile != corpusProfile && rounds[next]++ % 2;
    std::vector<Check> batch =
        isGenerated ? std::vector<Check>() : mutants.draw(next, count);
    while (isGenerated && batch.size() < count) {
      batch.push_back(makeCheck(settings, target, done[next] + batch.size()));
      batch.back().pipeline = batch.front().pipeline;
    }
    // Seeds that no edit suits must not hold up the run.
    done[next] += batch.empty() ? count : 0;
    campaign.runBatch(target, batch, [&](size_t position) {
      campaign.summary.cases = std::max(campaign.summary.cases, ++done[next]);
      if (!isGenerated)
        mutants.note(position, batch[position], campaign.lastResult);
    });
    onProgress();
  }
}
