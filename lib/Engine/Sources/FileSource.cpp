//===- FileSource.cpp - Checks on stored cases ----------------------------===//

#include "lib/Engine/Sources/FileSource.h"
#include "lib/Runner/Limits.h"
#include "lib/Triage/Store.h"
#include "llvm/Support/Path.h"

using namespace llvm;
using namespace regionfuzz;

/// Files get more inputs than generated cases: they are few, and were not
/// written to suit our inputs.
static constexpr unsigned inputsPerFile = 32;

static Expected<std::vector<Target>>
findOwnTargets(const Settings &settings, const StoredCase &stored,
               std::vector<std::string> &skippedLines) {
  const Subject *subject = settings.registry->findSubject(stored.subject);
  if (!stored.subject.empty() && !subject)
    return createStringError("the case is for the subject '" + stored.subject +
                             "', which is not loaded");
  if (subject && (!subject->getInfo().runsPipeline || stored.pipelines.empty()))
    return std::vector{Target{subject}};
  skippedLines = stored.skippedLines;
  std::vector<Target> targets;
  for (const std::string &pipeline : stored.pipelines) {
    Expected<Target> target = settings.makeTarget(pipeline);
    if (!target && !stored.isLitTest)
      return target.takeError();
    if (!target) {
      skippedLines.push_back(stored.place + ": " +
                             toString(target.takeError()));
      continue;
    }
    if (subject && target->subject->getInfo().runsPipeline)
      target->subject = subject;
    targets.push_back(*target);
  }
  return targets.empty() && !stored.isLitTest ? settings.targets : targets;
}

Expected<FileTasks> regionfuzz::listTasks(const Settings &settings,
                                          const StoredCase &stored) {
  FileTasks listed;
  if (!stored.lowering.empty() && settings.lowering.empty())
    if (Error error = settings.makeTarget(stored.lowering).takeError())
      return error;
  Expected<std::vector<Target>> targets =
      settings.hasChosenTargets
          ? settings.targets
          : findOwnTargets(settings, stored, listed.skippedLines);
  if (!targets)
    return targets.takeError();
  for (Target target : *targets) {
    // A subject that is asked for by name keeps the options that it had.
    if (target.pipeline.empty() &&
        target.subject->getInfo().name == stored.subject &&
        target.subject->getInfo().runsPipeline && !stored.pipelines.empty())
      if (std::optional<Target> own =
              expectedToOptional(settings.makeTarget(stored.pipelines.front())))
        target.pipeline = own->pipeline;
    Check check = makeCheck(settings, target, 0);
    check.ir = stored.ir;
    check.seed = stored.seed;
    check.inputs = inputsPerFile;
    check.triesAllInputs = true;
    check.expectsAllDialects = stored.expectsAllDialects;
    if (check.lowering.empty())
      check.lowering = stored.lowering;
    // A small case of one subject is likely a reproducer, which may be flaky.
    bool isReproducer = targets->size() == 1 && stored.ir.size() < 50'000 &&
                        getBatchSize(settings, target) == 1;
    check.retries = isReproducer ? 7 : 0;
    listed.tasks.push_back({target, check, stored.isCrashReproducer});
  }
  return listed;
}

/// Returns what a check that found nothing says of its file.
static std::pair<FileOutcome::Status, std::string> rate(const Result &result) {
  if (result.stage == Result::Stage::Abandoned)
    return {FileOutcome::NotReached, result.rule};
  if (result.isInconclusive())
    return {FileOutcome::Inconclusive,
            result.rule + (result.detail.empty() ? "" : ": ") +
                StringRef(result.detail).split('\n').first.str()};
  if (result.identical)
    return {FileOutcome::Passes, "both builds give the same output"};
  if (result.exercised)
    return {FileOutcome::Passes, ""};
  if (result.owesOnlyValidity)
    return {FileOutcome::Passes,
            "the result is valid, which is all that it owes"};
  if (result.fired)
    return {FileOutcome::Inconclusive,
            "results were not compared: " + explainNotCompared(result)};
  if (result.executed)
    return {FileOutcome::Passes, "the subject did no work of its own"};
  return {FileOutcome::Inconclusive,
          "the subject did no work of its own, and the case could not be run"};
}

FileSource::FileSource(Engine &engine, ArrayRef<std::string> paths)
    : engine(engine) {
  // Listing comes first, since findings may be stored in the same folders.
  for (const std::string &root : paths) {
    CaseListing listing = listCaseFiles(root);
    if (listing.files.empty() && listing.errors.empty())
      listing.errors.push_back(root + ": the folder holds no cases");
    for (const std::string &error : listing.errors)
      outcomes.push_back({root, root, FileOutcome::Unreadable, error});
    append_range(files, listing.files);
  }
  fileCount = files.size();
}

/// Only finding.json records that a stored case is a hang.
static bool isStoredHang(const std::string &path) {
  Findings beside;
  return sys::path::filename(path) == "case.mlir" &&
         !errorToBool(loadFinding(getFindingFolder(path), beside)) &&
         !beside.empty() && beside.begin()->second.kind <= FaultKind::InvalidIR;
}

void FileSource::addCase(const std::string &path, const StoredCase &stored,
                         Batch &batch) {
  FileOutcome &outcome = outcomes.emplace_back(path, stored.place);
  Expected<FileTasks> listed = stored.error.empty()
                                   ? listTasks(engine.settings, stored)
                                   : createStringError(stored.error);
  if (!listed) {
    outcome.status =
        stored.isSkipped ? FileOutcome::Skipped : FileOutcome::Unreadable;
    outcome.reason = (stored.error.empty() ? stored.place + ": " : "") +
                     toString(listed.takeError());
    return;
  }
  outcome.skippedLines = listed->skippedLines;
  if (listed->tasks.empty()) {
    outcome.status = FileOutcome::Skipped;
    outcome.reason = join(outcome.skippedLines, "; ");
    return;
  }
  ++engine.summary.cases;
  outcome.tasksLeft = listed->tasks.size();
  bool isHang = isStoredHang(path);
  for (Task &task : listed->tasks) {
    task.owesOnlyValidity |= isHang;
    task.isTest = true;
    task.tag = outcomes.size() - 1;
    task.targetNumber = fileCount - files.size();
    batch.push_back(std::move(task));
  }
}

Batch FileSource::next() {
  const Settings &settings = engine.settings;
  Batch batch;
  while (!engine.isOver() && !files.empty() && batch.empty()) {
    std::vector<StoredCase> cases =
        readCaseFile(engine.worker, files.front(), settings.toolchain,
                     settings.triage.examining.against);
    for (const StoredCase &stored : cases)
      addCase(files.front(), stored, batch);
    // It is empty only at the deadline.
    if (!cases.empty())
      files.pop_front();
  }
  // The parts of a test that share a pipeline share a start of the program.
  if (settings.toolchain.isProgram() || settings.triage.examining.against)
    llvm::sort(batch, [](const Task &a, const Task &b) {
      return std::tie(a.check.subject, a.check.pipeline, a.tag) <
             std::tie(b.check.subject, b.check.pipeline, b.tag);
    });
  return batch;
}

void FileSource::observe(const Task &task, const TaskResult &done) {
  FileOutcome &outcome = outcomes[task.tag];
  --outcome.tasksLeft;
  filesDone = task.targetNumber;
  for (const Finding *finding : done.findings)
    if (!is_contained(outcome.findings, finding->id))
      outcome.findings.push_back(finding->id);
  outcome.wasCompared |= done.result.exercised;
  if (auto [status, reason] = rate(done.result); status >= outcome.status) {
    outcome.status = status;
    outcome.reason = reason;
  }
  if (!outcome.findings.empty())
    outcome.status = FileOutcome::Fails;
  if (outcome.status == FileOutcome::Fails ||
      (outcome.status == FileOutcome::Passes && outcome.wasCompared))
    outcome.reason.clear();
}

std::vector<FileOutcome> FileSource::takeOutcomes() {
  for (const std::string &file : files)
    outcomes.push_back({.path = file, .place = file, .tasksLeft = 1});
  for (FileOutcome &outcome : outcomes)
    if (outcome.tasksLeft != 0 && outcome.findings.empty()) {
      outcome.status = FileOutcome::NotReached;
      outcome.reason = "the time was up";
    }
  return std::move(outcomes);
}

bool regionfuzz::isFixed(Engine &engine, const Finding &finding) {
  // A flaky failure that never repeated is not shown to be fixed by one pass.
  const ExamineOptions &examining = engine.settings.triage.examining;
  if (finding.reproduced == 0 ||
      (!finding.againstFlags.empty() && !examining.against))
    return false;
  Settings own;
  own.registry = engine.settings.registry;
  own.toolchain = engine.settings.toolchain;
  own.makeTarget = engine.settings.makeTarget;
  own.triage.examining.local = examining.local;
  if (!finding.againstFlags.empty())
    own.triage.examining.against = examining.against;
  StoredCase stored = parseCase(engine.worker, finding.reduced);
  std::optional<FileTasks> listed =
      stored.ir.empty() ? std::nullopt
                        : expectedToOptional(listTasks(own, stored));
  if (!listed || listed->tasks.empty())
    return false;
  Check check = listed->tasks.front().check;
  check.timeLimit = engine.settings.timeout.value_or(limits::forSubject(check));
  return all_of(seq(finding.flaky ? thoroughTries : 1), [&](unsigned attempt) {
    Result result = runFresh(engine.worker, check, attempt);
    // A crash is fixed by valid IR, and by a diagnostic too.
    return result.holds() ||
           (finding.kind <= FaultKind::InvalidIR && result.isInconclusive() &&
            result.stage >= Result::Stage::Unfinished);
  });
}
