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
#include "tools/regionfuzz/Progress.h"
#include "tools/regionfuzz/Setup.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/Program.h"
#include "llvm/Support/xxhash.h"

using namespace llvm;
using namespace regionfuzz;

Expected<int> regionfuzz::runCheck(Settings &settings) {
  Seeds seeds;
  if (!options::corpora.empty())
    if (Error error = loadSeeds(settings).moveInto(seeds))
      return error;
  std::optional<uint64_t> cases = options::ifGiven(options::cases);
  if (!cases && !options::time.getNumOccurrences())
    cases = std::max<uint64_t>(200, 10'000 / settings.targets.size());
  Progress progress;
  settings.triage.onFinding = [&](const Finding &finding) {
    progress.announce(finding);
  };
  Engine engine(settings);
  SearchSource source(engine, seeds, cases, /*sharesTime=*/false,
                      options::ifGiven(options::cases).value_or(-1));
  progress.run(engine, source);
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

/// Returns a command that starts this program, which need not be on the path.
static std::string spellOwnCommand() {
  std::string self = sys::fs::getMainExecutable(nullptr, nullptr);
  StringRef name = sys::path::filename(self);
  ErrorOr<std::string> found = sys::findProgramByName(name);
  return quoteForShell(found && sys::fs::equivalent(*found, self) ? name
                                                                  : self);
}

static void sayWhereToGoOn(const Results &results) {
  errs() << '\n' << describeExample(results.findings);
  say(formatv("This writes a page with every subject and finding:\n  {0} "
              "report {1} --html {2}",
              spellOwnCommand(), quoteForShell(options::out),
              quoteForShell(options::out + "/report.html")));
}

Expected<int> regionfuzz::runFuzz(Settings &settings) {
  if (options::out.empty())
    return createStringError("fuzz needs --out");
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
  // Stored findings fail a gate only if they still reproduce.
  std::vector<std::string> fixed;
  if (options::failOnNew) {
    Engine engine(settings);
    for (const auto &[id, finding] : results->findings)
      if (!finding.known && !isTimeUp() && isFixed(engine, finding))
        fixed.push_back(id);
  }

  Progress progress;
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
              progress.announce(finding);
          }
        progress.show(sofar);
      });
  progress.clear();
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
  results->countsSubjects = !settings.hasChosenTargets;
  Expected<int> code =
      publish(*results,
              makePolicy(settings,
                         options::failOnNew ? Policy::Claim::Subjects
                                            : Policy::Claim::None,
                         options::failOnNew),
              json::Object{{"fixed", fixed}});
  if (code && *code == Green && !options::failOnNew)
    sayWhereToGoOn(*results);
  return code;
}
