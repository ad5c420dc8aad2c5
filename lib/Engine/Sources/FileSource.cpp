//===- FileSource.cpp - Checks on stored cases ----------------------------===//

#include "lib/Engine/Sources/FileSource.h"

using namespace llvm;
using namespace regionfuzz;

/// Files are few, and nobody wrote them to suit our inputs.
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

Expected<FileChecks> regionfuzz::listChecks(const Settings &settings,
                                            const StoredCase &stored) {
  FileChecks listed;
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
    check.expectsAllDialects = stored.expectsAllDialects;
    if (check.lowering.empty())
      check.lowering = stored.lowering;
    listed.checks.emplace_back(target, check);
  }
  if (targets->size() == 1 && stored.ir.size() < 50'000 &&
      getBatchSize(settings, targets->front()) == 1)
    listed.retries = 7;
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
  if (result.exercised)
    return {FileOutcome::Passes, ""};
  if (result.fired)
    return {FileOutcome::Inconclusive,
            "results were not compared: " + explainNotCompared(result)};
  if (result.executed)
    return {FileOutcome::Passes, "the subject did no work of its own"};
  return {FileOutcome::Inconclusive,
          "the subject did no work of its own, and the case could not be run"};
}

static FileOutcome runCase(Engine &campaign, const std::string &path,
                           const StoredCase &stored) {
  FileOutcome outcome = {path, stored.place};
  if (!stored.error.empty())
    return {path, stored.place,
            stored.isSkipped ? FileOutcome::Skipped : FileOutcome::Unreadable,
            stored.error};
  Expected<FileChecks> listed = listChecks(campaign.settings, stored);
  if (!listed)
    return {path, stored.place, FileOutcome::Unreadable,
            stored.place + ": " + toString(listed.takeError())};
  outcome.skippedLines = listed->skippedLines;
  if (listed->checks.empty()) {
    outcome.status = FileOutcome::Skipped;
    outcome.reason = join(outcome.skippedLines, "; ");
    return outcome;
  }
  ++campaign.summary.cases;
  bool wasCompared = false;
  for (const auto &[target, check] : listed->checks) {
    if (campaign.isOver() && outcome.findings.empty())
      return {path, stored.place, FileOutcome::NotReached, "the time was up"};
    if (campaign.isOver())
      break;
    for (const Finding *finding : campaign.run(target, check, listed->retries))
      if (!is_contained(outcome.findings, finding->id))
        outcome.findings.push_back(finding->id);
    wasCompared |= campaign.lastResult.exercised;
    if (auto [status, reason] = rate(campaign.lastResult);
        status >= outcome.status) {
      outcome.status = status;
      outcome.reason = reason;
    }
  }
  if (!outcome.findings.empty())
    outcome.status = FileOutcome::Fails;
  if (outcome.status == FileOutcome::Fails ||
      (outcome.status == FileOutcome::Passes && wasCompared))
    outcome.reason.clear();
  return outcome;
}

std::vector<FileOutcome> regionfuzz::runFiles(Engine &campaign,
                                              ArrayRef<std::string> paths) {
  // Listing comes first, since findings may be stored in the same folders.
  std::vector<FileOutcome> outcomes;
  std::vector<std::string> files;
  for (const std::string &path : paths) {
    std::vector<std::string> found = listCaseFiles(path);
    if (found.empty())
      outcomes.push_back({path, path, FileOutcome::Unreadable,
                          path + ": the folder holds no cases"});
    append_range(files, found);
  }
  for (const std::string &file : files) {
    std::vector<StoredCase> cases;
    if (!campaign.isOver())
      cases = readCaseFile(campaign.worker, file, campaign.settings.toolchain);
    if (cases.empty())
      outcomes.push_back(
          {file, file, FileOutcome::NotReached, "the time was up"});
    for (const StoredCase &stored : cases)
      outcomes.push_back(campaign.isOver()
                             ? FileOutcome{file, stored.place,
                                           FileOutcome::NotReached,
                                           "the time was up"}
                             : runCase(campaign, file, stored));
  }
  return outcomes;
}
