//===- Search.cpp - The commands check and fuzz ---------------------------===//

#include "lib/Campaign/Fuzz.h"
#include "lib/Runner/CaseFile.h"
#include "tools/regionfuzz/Options.h"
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
    errs() << formatv("{0} {1} {2} in {3}\n", finding.known ? "known" : "NEW  ",
                      finding.id, getFaultKindName(finding.kind), finding.pass);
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

/// Returns whether there is a subject that never did anything.
static bool warnOfIdleSubjects(const Summary &summary) {
  bool found = false;
  for (const auto &[name, counts] : summary.subjects) {
    if (counts.changed != 0)
      continue;
    errs() << formatv("regionfuzz: '{0}' never changed the IR or answered a "
                      "query in {1} checks, so nothing was checked\n",
                      name, counts.checks);
    found = true;
  }
  return found;
}

Expected<ExitCode> regionfuzz::runCheck(Settings &settings) {
  std::optional<uint64_t> cases = options::ifGiven(options::cases);
  if (!cases && !settings.seconds)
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
  bool wasIdle = warnOfIdleSubjects(results->summary);
  return results->countNew() ? NewFinding
         : wasIdle           ? NothingChecked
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
      for (StoredCase &stored : readCaseFile(worker, file))
        stored.error.empty() ? seeds.push_back(std::move(stored.ir))
                             : errors.push_back(stored.error);
    for (const std::string &error : ArrayRef(errors).take_front(5))
      errs() << "regionfuzz: skipped " << error << '\n';
    if (seeds.size() == oldCount && !errors.empty())
      return createStringError(folder + ": none of its cases can be read");
    errs() << formatv("regionfuzz: {0}: {1} seeds, {2} skipped\n", folder,
                      seeds.size() - oldCount, errors.size());
  }
  return seeds;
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
  const Findings &baseline = settings.merging.baseline;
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
            finding.known = baseline.contains(id);
            if (results->findings.try_emplace(id, finding).second)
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
  if (Error error = publish(*results))
    return error;
  warnOfIdleSubjects(*summary);
  return options::failOnNew && results->countNew() ? NewFinding : NothingNew;
}
