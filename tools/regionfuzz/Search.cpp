//===- Search.cpp - The commands check and fuzz ---------------------------===//

#include "lib/Coverage/Breakpoints.h"
#include "lib/Engine/Sources/FileSource.h"
#include "lib/Engine/Sources/SearchSource.h"
#include "lib/Fuzz/Fuzz.h"
#include "lib/Report/Report.h"
#include "lib/System/Deadline.h"
#include "lib/System/Text.h"
#include "lib/Triage/Store.h"
#include "tools/regionfuzz/Options.h"
#include "tools/regionfuzz/Output.h"
#include "tools/regionfuzz/Setup.h"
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
    if (!finding.failsRun())
      return;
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

Expected<int> regionfuzz::runCheck(Settings &settings) {
  Seeds seeds;
  if (!options::corpora.empty())
    if (Error error = loadSeeds(settings).moveInto(seeds))
      return error;
  std::optional<uint64_t> cases = options::ifGiven(options::cases);
  if (!cases && !options::time.getNumOccurrences())
    cases = std::max<uint64_t>(200, 10'000 / settings.targets.size());
  std::optional<Progress> progress(std::in_place);
  settings.triage.onFinding = [&](const Finding &finding) {
    progress->announce(finding);
  };
  Engine engine(settings);
  SearchSource source(engine, seeds, cases, /*sharesTime=*/false,
                      options::ifGiven(options::cases).value_or(-1));
  engine.run(source, [&] { progress->show(engine.summary); });
  progress.reset();
  json::Object extra;
  if (!seeds.all.empty())
    extra["skipped"] = json::Array(map_range(seeds.skipped, toUTF8));
  return publish(finish(engine),
                 makePolicy(settings, Policy::Claim::Subjects, /*isGate=*/true),
                 std::move(extra));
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

Expected<int> regionfuzz::runFuzz(Settings &settings) {
  if (options::out.empty())
    return createStringError("fuzz needs --out");
  if (options::jobs == 0 || options::jobs > 1024)
    return createStringError("--jobs must lie between 1 and 1024");
  FuzzOptions fuzzing = {options::jobs, {}, !options::noFeedback};
  fuzzing.mutatesCorpus = fuzzing.usesFeedback && options::mutateCorpus;
  StringRef obstacle = settings.toolchain.isProgram()
                           ? "the passes run in another program"
                           : findObstacleToBreakpoints();
  fuzzing.usesBreakpoints = !options::noCoverage && obstacle.empty();
  if (!options::noCoverage && !obstacle.empty())
    say("regionfuzz: block coverage is off: " + obstacle);
  settings.triage.putsOffReductions = true;
  // New findings come on top of this.
  if (!options::failOnNew)
    settings.triage.budget = 0.06;
  if (!options::corpora.empty())
    if (Error error = loadSeeds(settings).moveInto(fuzzing.seeds))
      return error;
  if (!options::seed.getNumOccurrences())
    settings.seed = xxh3_64bits(makeRunName());
  // The tasks of a job array get one command line.
  else if (std::optional<std::string> task =
               sys::Process::GetEnv("SLURM_ARRAY_TASK_ID"))
    settings.seed = Random::mix(settings.seed, xxh3_64bits(*task));
  Baseline &baseline = settings.triage.baseline;
  Expected<Results> results = Results::load(options::out, baseline);
  if (!results)
    return results.takeError();
  // Only what is still there may fail a gate.
  std::vector<std::string> fixed;
  if (options::failOnNew) {
    Engine engine(settings);
    for (const auto &[id, finding] : results->findings)
      if (!finding.known && !isTimeUp() && isFixed(engine, finding))
        fixed.push_back(id);
  }

  std::optional<Progress> progress(std::in_place);
  Expected<Summary> summary =
      runFuzzJobs(settings, fuzzing, [&](const Summary &sofar) {
        if (any_of(make_first_range(sofar.sightings),
                   [&](const std::string &id) {
                     return !results->findings.contains(id);
                   }))
          for (auto &[id, finding] :
               expectedToOptional(loadFindings(options::out, results->findings))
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
  std::erase_if(fixed, [&](const std::string &id) {
    return summary->sightings.contains(id);
  });
  for (const std::string &id : fixed)
    results->findings.erase(id);
  if (!fixed.empty())
    say(formatv("fixed: {0}: {1}", fixed.size(), join(fixed, " ")));
  return publish(*results,
                 makePolicy(settings,
                            options::failOnNew ? Policy::Claim::Subjects
                                               : Policy::Claim::None,
                            options::failOnNew),
                 json::Object{{"fixed", fixed}});
}
