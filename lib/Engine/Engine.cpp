//===- Engine.cpp - From cases to counts and findings ---------------------===//

#include "lib/Engine/Engine.h"
#include "lib/Cases/CaseFile.h"
#include "lib/Core/Crash.h"
#include "lib/Core/Pipeline.h"
#include "lib/Runner/Limits.h"
#include "lib/System/Assert.h"
#include "lib/System/Deadline.h"
#include "lib/System/Files.h"
#include "llvm/Support/RandomNumberGenerator.h"

using namespace llvm;
using namespace regionfuzz;

Engine::Engine(const Settings &settings)
    : settings(settings), worker(*settings.registry),
      triage(*settings.registry, settings.triage) {
  summary.started = getTime();
}

bool Engine::isOver() const { return isTimeUp() || !getError().empty(); }

void Engine::run(CaseSource &source, llvm::function_ref<void()> onProgress) {
  while (!isOver() && peek(source)) {
    step(source);
    if (onProgress)
      onProgress();
  }
  triage.defersReductions = false;
  while (triage.mayTakeWaiting())
    noteSightings(triage.takeWaiting());
  noteSightings(triage.flushWaiting());
}

const Task *Engine::peek(CaseSource &source) {
  if (position == batch.size()) {
    batch = source.next();
    position = 0;
    preparedWorker.reset();
  }
  return batch.empty() ? nullptr : &batch[position];
}

void Engine::step(CaseSource &source) {
  REGIONFUZZ_ASSERT(position < batch.size(), "a step follows a peek");
  prefetch();
  const Task &task = batch[position++];
  TaskResult done = check(task);
  source.observe(task, done);
  if (done.result.is(FaultKind::Hang) &&
      source.postpone(ArrayRef(batch).drop_front(position)))
    position = batch.size();
  while (triage.mayTakeWaiting())
    noteSightings(triage.takeWaiting());
}

/// Lets a subject with a costly start work on the rest of the batch at once.
/// What a worker has prefetched dies with it.
void Engine::prefetch() {
  const Task &first = batch[position];
  if ((preparedWorker == worker.getProcess() && position < preparedEnd) ||
      getBatchSize(settings, first.target) == 1)
    return;
  std::vector<Check> checks;
  for (const Task &task : drop_begin(batch, position)) {
    if (task.check.subject != first.check.subject ||
        task.check.pipeline != first.check.pipeline)
      break;
    checks.emplace_back(task.check).measuresWork = true;
  }
  preparedEnd = position + checks.size();
  worker.anticipate(std::move(checks));
  preparedWorker = worker.getProcess();
}

TaskResult Engine::check(const Task &task) {
  Check check = task.check;
  check.timeLimit = settings.timeout.value_or(limits::forSubject(check));
  check.measuresWork = true;
  // The old build could not be asked the same.
  check.checksPatterns = !check.against;
  TaskResult done = {runWithinLimits(task, check)};
  Result &result = done.result;
  check.checksPatterns = result.is(FaultKind::PatternContract);
  if (StringRef note =
          "the pattern contract is not checked: that needs passes in this "
          "process, a shared MLIR, and no --against";
      (result.missesPatternResults || check.toolchain.isProgram() ||
       check.against) &&
      !is_contained(summary.notes, note))
    summary.notes.push_back(note.str());
  if (result.stage == Result::Stage::Abandoned)
    return done;
  if (!result.oldBuildLacks.empty() &&
      oldBuildLacks.insert(result.oldBuildLacks).second)
    summary.notes.push_back(
        "the old build cannot run a pipeline, which is checked alone: " +
        result.oldBuildLacks);
  if (size_t start = result.detail.find(rowErrorStart);
      result.stage == Result::Stage::HarnessDied && start != std::string::npos)
    error = StringRef(result.detail).substr(start).split('\n').first;
  else if (result.stage == Result::Stage::HarnessDied)
    keepUnchecked(check, result);
  if (result.isViolated())
    done.findings = triage.add(check, result, history);
  // A crash ends its worker, and so its history.
  if (std::exchange(historyOwner, worker.getProcess()) != worker.getProcess())
    history.clear();
  if (historyOwner != 0 && !check.toolchain.isProgram())
    history.push_back(std::move(check));
  REGIONFUZZ_ASSERT(!result.isViolated() || !done.findings.empty() ||
                        triage.hasBacklog() || triage.countWaiting() != 0,
                    "a failure becomes a finding, or waits for triage");
  noteSightings(done.findings);
  reach.add(task.target.getName(), result.patterns);

  ++summary.checks;
  result.owesOnlyValidity |= task.owesOnlyValidity;
  Tally &tally = expect(task.target);
  tally.count(result);
  if (task.isTest && task.check.against) {
    ++summary.tests;
    summary.changedTests += result.differs || result.needsOldBuild;
    summary.comparedTests +=
        (result.differs && result.exercised) ||
        ((result.differs || result.needsOldBuild) && result.isViolated());
  }
  // The user's own code may not even have run.
  if (!done.findings.empty() && triage.options.baseline.excusesStock &&
      all_of(done.findings, [](const Finding *each) { return each->stock; }))
    tally.countInconclusive(stockFailureReason.str());
  return done;
}

void Engine::keepUnchecked(const Check &check, const Result &result) {
  constexpr size_t maxUnchecked = 20;
  if (summary.unchecked.size() >= maxUnchecked)
    return;
  std::string comments =
      toComment(result.rule + ": " + result.detail) +
      toComment(
          formatv("The generator had seed {0}, {1} ops and the profile {2}.",
                  check.recipe.seed, check.recipe.ops, check.recipe.profile)
              .str());
  std::string path = triage.output.keepCase(
      "unchecked",
      formatCase(check, printCase(triage.worker, check).value_or(check.ir),
                 comments));
  if (!path.empty())
    summary.unchecked.push_back(path);
}

Result Engine::runWithinLimits(const Task &task, Check &check) {
  // Hangs would dominate the cost, so a target that has hung gets little time
  // at first. Others get all of it at once, or a hang that does not repeat
  // would be lost. A campaign gives the whole limit only to the reduced case.
  double limit = triage.options.putsOffReductions ? limits::forSecondTry(check)
                                                  : check.timeLimit;
  bool hasHung = !triage.options.examinesAll &&
                 hangingTargets.contains(task.target.getName());
  Check limited = check;
  limited.timeLimit = hasHung ? limits::forFirstTry(check) : limit;
  Result result = worker.run(limited);
  // A pass may refuse for what an earlier check left in the context, such as a
  // preloaded library. The old build starts afresh each time.
  if (result.isViolated() && result.property == acceptanceProperty &&
      !history.empty()) {
    worker.retire();
    result = worker.run(limited);
  }
  if (result.is(FaultKind::Hang) && hasHung) {
    if (!triage.wantsToConfirm(check, result))
      return Result::inconclusive("slow, where the pass is known to hang");
    limited.timeLimit = limit;
    return worker.run(limited);
  }
  if (result.is(FaultKind::Hang))
    hangingTargets.insert(task.target.getName());

  // Some failures show only in some states of the heap.
  limited.timeLimit = limit;
  limited.inputs = 1;
  limited.measuresWork = false;
  while (result.stage == Result::Stage::Judged && !result.isViolated() &&
         ++limited.copies <= task.retries) {
    if (limited.copies == task.retries)
      limited.freedMemory = FreedMemory::Overwritten;
    if (Result again = worker.run(limited); again.isViolated())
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

Tally &Engine::expect(const Target &target) {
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
    noteSightings(triage.resume());
  while (isTimeUp() && triage.hasBacklog());
  if (isTimeUp())
    noteSightings(triage.flushWaiting());
}

Results Engine::getResults() {
  summary.seconds = getTime() - summary.started;
  summary.isComplete = getStopSignal() == 0;
  summary.patterns = reach.getTotal();
  summary.triageSeconds = triage.seconds;
  summary.waiting = triage.countWaiting();
  summary.waitingInOwnCode = triage.countWaiting(/*inOwnCode=*/true);
  Results results = {summary, triage.findings};
  results.folder = triage.output.path;
  return results;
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
