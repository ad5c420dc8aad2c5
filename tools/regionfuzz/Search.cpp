//===- Search.cpp - The commands check and fuzz ---------------------------===//

#include "lib/Campaign/Fuzz.h"
#include "lib/Campaign/Report.h"
#include "lib/Runner/CaseFile.h"
#include "lib/System/Deadline.h"
#include "lib/System/Text.h"
#include "lib/Triage/Store.h"
#include "tools/regionfuzz/Options.h"
#include "tools/regionfuzz/Output.h"
#include "tools/regionfuzz/Setup.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/xxhash.h"

using namespace llvm;
using namespace regionfuzz;

namespace {

/// One line that a terminal keeps up to date, and a log gets now and then.
class Progress {
public:
  ~Progress() { clear(); }

  void announce(const Finding &finding) {
    clear();
    say(formatv("{0,-5} {1} {2} in {3}", getStanding(finding), finding.id,
                getFaultKindName(finding.kind), finding.pass));
  }

  void show(const Summary &summary) {
    double now = getTime();
    if (now - lastShown < (isTerminal ? 0.5 : 10))
      return;
    lastShown = now;
    clear();
    errs() << formatv("{0:f0} s: {1} checks, {2:f0} a second, {3} findings",
                      now - started, summary.checks,
                      summary.checks / (now - started),
                      summary.sightings.size())
           << (isTerminal ? "" : "\n");
  }

private:
  void clear() const { errs() << (isTerminal ? "\r\033[K" : ""); }

  bool isTerminal = sys::Process::StandardErrIsDisplayed();
  double started = getTime(), lastShown = started;
};

} // namespace

Expected<ExitCode> regionfuzz::runCheck(Settings &settings) {
  std::optional<uint64_t> cases = options::ifGiven(options::cases);
  if (!cases && !options::time.getNumOccurrences())
    cases = std::max<uint64_t>(200, 10'000 / settings.targets.size());
  std::optional<Progress> progress(std::in_place);
  settings.merging.onFinding = [&](const Finding &finding) {
    progress->announce(finding);
  };
  Campaign campaign(settings);
  runSeeded(campaign, cases, [&] { progress->show(campaign.summary); });
  progress.reset();
  Expected<Results> results = finish(campaign);
  if (!results)
    return results.takeError();
  bool isTooLittle = warnOfIdleSubjects(settings, results->summary);
  isTooLittle |= warnOfFewComparisons(settings, results->summary);
  return results->countNew() ? NewFinding
         : isTooLittle       ? NothingChecked
                             : NothingNew;
}

/// Lit tests often hold parts that are meant to be invalid, so those only
/// count.
static Expected<std::vector<std::string>> readSeeds(const Settings &settings) {
  std::vector<std::string> seeds;
  Worker worker(*settings.registry);
  for (const std::string &folder : options::corpora) {
    if (!sys::fs::exists(folder))
      return createStringError(folder + ": no such file or folder");
    size_t oldCount = seeds.size();
    std::vector<std::string> errors;
    for (const std::string &file : listCaseFiles(folder))
      for (StoredCase &stored :
           isTimeUp() ? std::vector<StoredCase>() : readCaseFile(worker, file))
        stored.error.empty() ? seeds.push_back(std::move(stored.ir))
                             : errors.push_back(stored.error);
    for (const std::string &error : ArrayRef(errors).take_front(5))
      say("regionfuzz: skipped " + error);
    if (seeds.size() == oldCount && !errors.empty() && !isTimeUp())
      return createStringError(folder + ": none of its cases can be read");
    say(formatv("regionfuzz: {0}: {1} seeds, {2} skipped", folder,
                seeds.size() - oldCount, errors.size()));
  }
  return seeds;
}

/// A job that met `finding` has judged it by running cases, which says more
/// than its files do. Returns whether one did.
static bool adoptJudgement(const Summary &ownRuns, Finding &finding) {
  auto met = ownRuns.sightings.find(finding.id);
  if (met == ownRuns.sightings.end())
    return false;
  finding.known = met->second.known;
  finding.preexisting = met->second.preexisting;
  return true;
}

Expected<ExitCode> regionfuzz::runFuzz(Settings &settings) {
  if (options::out.empty())
    return createStringError("fuzz needs --out");
  if (options::jobs == 0 || options::jobs > 1024)
    return createStringError("--jobs must lie between 1 and 1024");
  FuzzOptions fuzzing = {options::jobs, {}, !options::noFeedback};
  if (Error error = readSeeds(settings).moveInto(fuzzing.seeds))
    return error;
  if (!options::seed.getNumOccurrences())
    settings.seed = xxh3_64bits(makeRunName());
  // The tasks of a job array get one command line.
  else if (std::optional<std::string> task =
               sys::Process::GetEnv("SLURM_ARRAY_TASK_ID"))
    settings.seed = Random::mix(settings.seed, xxh3_64bits(*task));
  const Baseline &baseline = settings.merging.baseline;
  Expected<Results> results = Results::load(options::out, baseline);
  if (!results)
    return results.takeError();

  std::optional<Progress> progress(std::in_place);
  Expected<Summary> summary =
      runFuzzJobs(settings, fuzzing, [&](const Summary &sofar) {
        if (any_of(make_first_range(sofar.sightings),
                   [&](const std::string &id) {
                     return !results->findings.contains(id);
                   }))
          for (auto &[id, finding] :
               expectedToOptional(loadFindings(options::out))
                   .value_or(Findings())) {
            if (adoptJudgement(sofar, finding) &&
                results->findings.try_emplace(id, finding).second)
              progress->announce(finding);
          }
        progress->show(sofar);
      });
  progress.reset();
  if (!summary)
    return summary.takeError();
  // The findings are those of the whole folder, and the counts this run's.
  if (!(results = Results::load(options::out, baseline)))
    return results.takeError();
  results->summary = *summary;
  for (Finding &finding : make_second_range(results->findings))
    if (!adoptJudgement(*summary, finding) && options::against.empty())
      finding.preexisting = false;
  if (Error error = publish(*results))
    return error;
  // A campaign that is used as a gate must have checked something.
  bool isTooLittle =
      warnOfIdleSubjects(settings, *summary) && options::failOnNew;
  isTooLittle |= warnOfFewComparisons(settings, *summary);
  return options::failOnNew && results->countNew() ? NewFinding
         : isTooLittle                             ? NothingChecked
                                                   : NothingNew;
}
