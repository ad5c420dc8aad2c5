//===- Engine.cpp - What the engines share --------------------------------===//

#include "lib/Engine/Engine.h"
#include "lib/Core/Pipeline.h"
#include "lib/Engine/Sources/Scheduler.h"
#include "lib/Runner/Limits.h"
#include "lib/System/Deadline.h"
#include "lib/System/Files.h"
#include "llvm/Support/RandomNumberGenerator.h"

using namespace llvm;
using namespace regionfuzz;

const Target *regionfuzz::findTarget(const Settings &settings,
                                     StringRef subject, StringRef pipeline) {
  for (const Target &target : settings.targets)
    if (target.subject->getInfo().name == subject &&
        (target.pipeline.empty() || target.pipeline == pipeline))
      return &target;
  return nullptr;
}

unsigned regionfuzz::getBatchSize(const Settings &settings,
                                  const Target &target) {
  // The start of a program costs about as much as this many small cases.
  constexpr unsigned programBatchSize = 64;
  const SubjectInfo &info = target.subject->getInfo();
  return settings.toolchain.isProgram() && info.runsPipeline ? programBatchSize
                                                             : info.batchSize;
}

Check regionfuzz::makeCheck(const Settings &settings, const Target &target,
                            uint64_t index, const Steering &steering) {
  const SubjectInfo &info = target.subject->getInfo();
  Check check = {info.name, target.pipeline};
  check.toolchain =
      info.runsPipeline ? settings.toolchain : settings.merging.examining.local;
  check.lowering =
      settings.lowering.empty() ? info.lowering : settings.lowering;
  // A batch shares its pipeline.
  Random options(
      Random::mix(~settings.seed, index / getBatchSize(settings, target)));
  if (check.pipeline.empty())
    check.pipeline = steering.steerPipeline(
        target.subject->choosePipeline(options), *target.subject, options);
  check.recipe = {Random::mix(settings.seed, index),
                  settings.ops.value_or(Recipe().ops),
                  !settings.profile.empty() ? settings.profile
                  : !target.profile.empty() ? target.profile
                                            : info.profile,
                  target.subject->chooseShapes(check.pipeline)};
  // The user's lowering says which ops the cases are about.
  if (check.recipe.shapes.empty() && !settings.lowering.empty())
    check.recipe.shapes = settings.registry->findSubject(pipelineSubjectName)
                              ->chooseShapes(settings.lowering);
  check.seed = check.recipe.seed >> 32;
  steering.steerCase(check);
  return check;
}

Engine::Engine(const Settings &settings)
    : settings(settings), worker(*settings.registry),
      merger(*settings.registry, settings.merging) {
  summary.started = getTime();
}

bool Engine::isOver() const { return isTimeUp() || !merger.storeError.empty(); }

void Engine::anticipate(std::vector<Check> checks) {
  for (Check &check : checks)
    check.measuresWork = true;
  worker.anticipate(std::move(checks));
}

Result Engine::runWithinLimits(Check &check, unsigned retries) {
  check.timeLimit = settings.timeout.value_or(limits::forSubject(check));
  check.measuresWork = true;
  Check quick = check;
  quick.timeLimit = limits::forFirstTry(check);
  Result result = worker.run(quick);
  if (result.is(FaultKind::Hang)) {
    if (!merger.wantsToConfirm(check, result))
      return Result::inconclusive("slow, where the pass is known to hang");
    // The reduced case gets the long limit in any event.
    quick.timeLimit = merger.options.putsOffReductions
                          ? limits::forSecondTry(check)
                          : check.timeLimit;
    return worker.run(quick);
  }
  // Some failures show only in some states of the heap.
  quick.inputs = 1;
  quick.measuresWork = false;
  while (result.stage == Result::Stage::Judged && !result.isViolated() &&
         ++quick.copies <= retries) {
    if (quick.copies == retries)
      quick.freedMemory = FreedMemory::Overwritten;
    if (Result again = worker.run(quick);
        again.isViolated() && !again.is(FaultKind::Hang))
      return again;
  }
  return result;
}

/// Returns the passes of `pipeline` with their options, and without their
/// nesting.
static std::string getLabel(StringRef pipeline) {
  Pipeline flat = cantFail(Pipeline::parse(pipeline));
  for (Pipeline::Stage &stage : flat.stages)
    stage.anchors.clear();
  return StringRef(flat.str()).split('(').second.drop_back().str();
}

static SubjectCounts &getCounts(Summary &summary, const Target &target) {
  auto [entry, isNew] = summary.subjects.try_emplace(target.getName());
  std::string &label = entry->second.label;
  if (target.subject->getInfo().name != pipelineSubjectName)
    label = target.getName();
  else if (isNew)
    label = getLabel(target.pipeline);
  else if (!target.isNamed && target.name.empty() &&
           label != getLabel(target.pipeline))
    label = "the files' own pipelines";
  return entry->second;
}

void Engine::noteSightings(ArrayRef<const Finding *> found) {
  for (const Finding *finding : found) {
    Sighting &sighting =
        summary.sightings.try_emplace(finding->id, 0, getTime()).first->second;
    sighting = {sighting.hits + 1, sighting.time, finding->known,
                finding->preexisting};
  }
}

void Engine::resumeTriage() {
  do
    noteSightings(merger.resume());
  while (isTimeUp() && merger.hasBacklog());
}

std::vector<const Finding *> Engine::run(const Target &target, Check check,
                                         unsigned retries) {
  Result &result = lastResult = runWithinLimits(check, retries);
  if (result.stage == Result::Stage::Abandoned)
    return {};
  if (result.stage == Result::Stage::HarnessDied)
    if (std::string path = merger.keepUnchecked(check, result); !path.empty())
      summary.unchecked.push_back(path);
  std::vector<const Finding *> found;
  if (result.isViolated())
    found = merger.add(check, result);
  noteSightings(found);
  reach.add(target.getName(), result.patterns);
  ++summary.checks;
  // The user's own pass may not even have run.
  bool saysNothing =
      !found.empty() && merger.options.baseline.excusesStock &&
      all_of(found, [](const Finding *each) { return each->stock; });
  getCounts(summary, target)
      .count(saysNothing ? Result::inconclusive("stock MLIR fails on the case")
                         : result);
  return found;
}

void Engine::runBatch(const Target &target, ArrayRef<Check> batch,
                      llvm::function_ref<void(size_t)> afterEach) {
  std::optional<pid_t> shownTo;
  for (auto [index, check] : enumerate(batch)) {
    if (isOver())
      break;
    if (index + 1 < batch.size() && getBatchSize(settings, target) > 1 &&
        shownTo != worker.getProcess()) {
      anticipate(batch.drop_front(index));
      shownTo = worker.getProcess();
    }
    run(target, check);
    afterEach(index);
  }
}

void Engine::listTargets() {
  for (const Target &target : settings.targets)
    getCounts(summary, target);
}

Results Engine::getResults() {
  summary.seconds = getTime() - summary.started;
  summary.isComplete = getStopSignal() == 0;
  summary.patterns = reach.getTotal();
  return {summary, merger.findings};
}

Error regionfuzz::storeRun(StringRef folder, StringRef name,
                           const Results &results) {
  return writeAtomically(
      folder + "/runs/" + name + ".json",
      formatv("{0}\n", json::Value(toJSON(results.summary, results.findings)))
          .str());
}

std::string regionfuzz::makeRunName() {
  uint64_t bits = 0;
  (void)getRandomBytes(&bits, sizeof(bits));
  return utohexstr(bits, /*LowerCase=*/true, 16);
}

void regionfuzz::runSeeded(Engine &campaign, std::optional<uint64_t> cases,
                           llvm::function_ref<void()> onProgress) {
  ArrayRef<Target> targets = campaign.settings.targets;
  campaign.listTargets();
  std::vector<uint64_t> done(targets.size());
  Scheduler scheduler(targets);
  std::vector<Steering> steering(targets.size());
  while (!campaign.isOver()) {
    // With a count to reach, the order must not depend on the clock.
    size_t next =
        cases ? min_element(done) - done.begin() : scheduler.pickNeediest();
    if (cases && done[next] >= *cases)
      break;
    double start = getTime();
    std::vector<Check> batch;
    while (batch.size() < getBatchSize(campaign.settings, targets[next]) &&
           done[next] + batch.size() != cases)
      batch.push_back(makeCheck(campaign.settings, targets[next],
                                done[next] + batch.size(), steering[next]));
    campaign.runBatch(targets[next], batch, [&](size_t position) {
      if (campaign.settings.steers) {
        steering[next].learn(batch[position], campaign.lastResult,
                             campaign.worker.getShared().trace);
        scheduler.note(next, campaign.lastResult);
      }
      campaign.summary.cases = std::max(campaign.summary.cases, ++done[next]);
    });
    scheduler.charge(next, getTime() - start);
    onProgress();
  }
}
