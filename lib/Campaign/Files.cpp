//===- Files.cpp - Checks on stored cases ---------------------------------===//

#include "lib/Campaign/Files.h"

using namespace llvm;
using namespace regionfuzz;

/// Files are few, and nobody wrote them to suit our inputs.
static constexpr unsigned inputsPerFile = 32;

static Expected<std::vector<Target>> findOwnTargets(const Settings &settings,
                                                    const StoredCase &stored) {
  const Subject *subject = settings.registry->findSubject(stored.subject);
  if (!stored.subject.empty() && !subject)
    return createStringError("the case is for the subject '" + stored.subject +
                             "', which is not loaded");
  if (subject && (!subject->getInfo().runsPipeline || stored.pipelines.empty()))
    return std::vector{Target{subject}};
  std::vector<Target> targets;
  for (const std::string &pipeline : stored.pipelines) {
    Expected<Target> target = settings.makeTarget(pipeline);
    if (!target)
      return target.takeError();
    if (subject && target->subject->getInfo().runsPipeline)
      target->subject = subject;
    targets.push_back(*target);
  }
  return targets.empty() ? settings.targets : targets;
}

Expected<std::vector<Check>> regionfuzz::listChecks(const Settings &settings,
                                                    const StoredCase &stored) {
  Expected<std::vector<Target>> targets =
      settings.hasChosenTargets ? settings.targets
                                : findOwnTargets(settings, stored);
  if (!targets)
    return targets.takeError();
  std::vector<Check> checks;
  for (Target target : *targets) {
    // A subject that is asked for by name keeps the options that it had.
    if (target.pipeline.empty() &&
        target.subject->getInfo().name == stored.subject &&
        target.subject->getInfo().runsPipeline && !stored.pipelines.empty())
      if (std::optional<Target> own =
              expectedToOptional(settings.makeTarget(stored.pipelines.front())))
        target.pipeline = own->pipeline;
    Check &check = checks.emplace_back(makeCheck(settings, target, 0));
    check.ir = stored.ir;
    check.seed = stored.seed;
    check.inputs = inputsPerFile;
  }
  return checks;
}

unsigned regionfuzz::countRetries(const Settings &settings,
                                  ArrayRef<Check> checks) {
  bool isCheap =
      checks.size() == 1 && checks[0].ir.size() < 50'000 &&
      settings.registry->findSubject(checks[0].subject)->getInfo().batchSize ==
          1;
  return isCheap ? 7 : 0;
}

static FileOutcome runCase(Campaign &campaign, const std::string &path,
                           const StoredCase &stored) {
  FileOutcome outcome = {path, stored.place, stored.error};
  if (!stored.error.empty())
    return outcome;
  Expected<std::vector<Check>> checks = listChecks(campaign.settings, stored);
  if (!checks) {
    outcome.error = stored.place + ": " + toString(checks.takeError());
    return outcome;
  }
  ++campaign.summary.cases;
  unsigned retries = countRetries(campaign.settings, *checks);
  for (const Check &check : *checks) {
    if (const Finding *finding = campaign.run(check, retries);
        finding && !is_contained(outcome.findings, finding->id))
      outcome.findings.push_back(finding->id);
    else if (campaign.lastResult.isInconclusive())
      outcome.inconclusive = campaign.lastResult.rule;
  }
  return outcome;
}

std::vector<FileOutcome> regionfuzz::runFiles(Campaign &campaign,
                                              ArrayRef<std::string> paths) {
  // Listing comes first, since findings may be stored in the same folders.
  std::vector<FileOutcome> outcomes;
  std::vector<std::string> files;
  for (const std::string &path : paths) {
    std::vector<std::string> found = listCaseFiles(path);
    if (found.empty())
      outcomes.push_back({path, path, path + ": the folder holds no cases"});
    append_range(files, found);
  }
  for (const std::string &file : files)
    for (const StoredCase &stored : campaign.isOver()
                                        ? std::vector<StoredCase>()
                                        : readCaseFile(campaign.worker, file))
      outcomes.push_back(runCase(campaign, file, stored));
  return outcomes;
}
