//===- Engine.cpp - From cases to counts and findings ---------------------===//

#include "lib/Engine/Engine.h"
#include "lib/Cases/CaseFile.h"
#include "lib/Core/Crash.h"
#include "lib/Core/Pipeline.h"
#include "lib/System/Assert.h"
#include "lib/System/Deadline.h"
#include "lib/System/Files.h"
#include "llvm/Support/RandomNumberGenerator.h"

using namespace llvm;
using namespace regionfuzz;

Engine::Engine(const Settings &settings)
    : settings(settings), triage(*settings.registry, settings.triage),
      dispatcher(settings, triage) {
  summary.started = getTime();
}

bool Engine::isOver() const { return isTimeUp() || !getError().empty(); }

void Engine::run(CaseSource &source) {
  while (!isOver()) {
    while (!isOver() && dispatcher.countBatches() < source.getLookahead() &&
           draw(source)) {
    }
    if (dispatcher.countBatches() == 0 && pending.empty())
      break;
    step(source);
  }
  // A failure that was seen is never dropped.
  while (!pending.empty())
    step(source);
  dispatcher.stop();
  triage.defersReductions = false;
  while (triage.mayTakeWaiting())
    noteSightings(triage.takeWaiting());
  noteSightings(triage.flushWaiting());
}

bool Engine::draw(CaseSource &source) {
  Batch batch = source.next();
  if (batch.empty())
    return false;
  dispatcher.add(std::move(batch));
  return true;
}

const Task *Engine::peek(CaseSource &source) {
  return dispatcher.countBatches() != 0 || draw(source) ? &dispatcher.peek()
                                                        : nullptr;
}

void Engine::step(CaseSource &source) {
  REGIONFUZZ_ASSERT(dispatcher.countBatches() != 0 || !pending.empty(),
                    "a step follows a peek");
  if (pending.empty())
    pending.push_back({dispatcher.take(&source)});
  if (triage.options.examinesAll && settings.jobs > 1)
    examineAhead();
  source.observe(pending.front().task, count(pending.front()));
  pending.pop_front();
  while (triage.mayTakeWaiting())
    noteSightings(triage.takeWaiting());
}

TaskResult Engine::check(const Task &task) {
  dispatcher.add({task});
  Pending done = {dispatcher.take(nullptr)};
  return count(done);
}

/// Where every failure is reduced, that is most of the work, and one does not
/// depend on another. Returns once the first of `pending` needs no more.
void Engine::examineAhead() {
  auto isBusy = [](const Pending &each) {
    return each.helper && !each.helper->isDone();
  };
  auto start = [&](Pending &each) {
    if (each.traced.result.isViolated() && !each.helper)
      each.helper = std::make_unique<Background>([&] {
        worker.detach();
        return pack(
            triage.examineAlone(each.check, each.traced.result, each.history));
      });
  };
  for (start(pending.front()); isBusy(pending.front());) {
    if (count_if(pending, isBusy) < settings.jobs && !isOver() &&
        dispatcher.countBatches() != 0)
      start(pending.emplace_back(dispatcher.take(nullptr)));
    else
      Background::pause();
  }
}

std::vector<const Finding *> Engine::triageFailure(Pending &done) {
  Result &result = done.traced.result;
  if (!triage.options.examinesAll)
    return triage.add(done.check, result, done.history);
  std::string packed = done.helper ? done.helper->getAnswer() : "";
  return triage.add(packed.empty()
                        ? triage.examineAlone(done.check, result, done.history)
                        : unpack<Triage::Examination>(packed),
                    result);
}

TaskResult Engine::count(Pending &done) {
  const Task &task = done.task;
  const Check &check = done.check;
  Result &result = done.traced.result;
  if (StringRef note =
          "the pattern contract is not checked: that needs passes in this "
          "process, a shared MLIR, and no --against";
      (result.missesPatternResults || check.toolchain.isProgram() ||
       check.against) &&
      !is_contained(summary.notes, note))
    summary.notes.push_back(note.str());
  if (result.stage == Result::Stage::Abandoned)
    return {std::move(done.traced)};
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
  std::vector<const Finding *> found;
  if (result.isViolated())
    found = triageFailure(done);
  REGIONFUZZ_ASSERT(!result.isViolated() || !found.empty() ||
                        triage.hasBacklog() || triage.countWaiting() != 0,
                    "a failure becomes a finding, or waits for triage");
  noteSightings(found);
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
  if (!found.empty() && triage.options.baseline.excusesStock &&
      all_of(found, [](const Finding *each) { return each->stock; }))
    tally.countInconclusive(stockFailureReason.str());
  return {std::move(done.traced), std::move(found)};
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
