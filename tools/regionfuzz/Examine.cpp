//===- Examine.cpp - replay, reduce, triage and report --------------------===//

#include "lib/Campaign/Files.h"
#include "tools/regionfuzz/Options.h"
#include "tools/regionfuzz/Setup.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;
using namespace regionfuzz;

static StringRef getStatus(const FileOutcome &outcome) {
  if (!outcome.error.empty())
    return "unreadable";
  return !outcome.findings.empty()      ? "fails"
         : outcome.inconclusive.empty() ? "passes"
                                        : "inconclusive";
}

/// Says what became of each case, and returns the same as JSON.
static json::Array describe(ArrayRef<FileOutcome> outcomes,
                            const Findings &findings, bool showsDetail) {
  json::Array files;
  for (const FileOutcome &outcome : outcomes) {
    StringRef status = getStatus(outcome);
    std::string reason =
        status == "inconclusive" ? outcome.inconclusive : outcome.error;
    files.push_back(json::Object{{"file", toUTF8(outcome.place)},
                                 {"status", status},
                                 {"findings", outcome.findings},
                                 {"reason", toUTF8(reason)}});
    if (!outcome.error.empty()) {
      printError(outcome.error);
      continue;
    }
    errs() << outcome.place << ": "
           << (status == "passes" && options::triage ? "no longer fails"
                                                     : status)
           << (reason.empty() ? "" : ": ") << reason << '\n';
    for (const std::string &id : outcome.findings) {
      const Finding &finding = findings.at(id);
      errs() << formatv("  {0} {1}: {2}\n", id, getFaultKindName(finding.kind),
                        summarize(finding));
      for (StringRef line : split(finding.detail, '\n'))
        if (showsDetail)
          errs() << "    " << line << '\n';
    }
  }
  return files;
}

Expected<ExitCode> regionfuzz::runReplay(Settings &settings) {
  if (options::paths.empty())
    return createStringError("replay needs a file or a folder");
  settings.merging.examinesAll = true;
  Campaign campaign(settings);
  std::vector<FileOutcome> outcomes = runFiles(campaign, options::paths);
  Expected<Results> results =
      finish(campaign,
             json::Object{{"files", describe(outcomes, campaign.merger.findings,
                                             /*showsDetail=*/true)}});
  if (!results)
    return results.takeError();
  if (any_of(outcomes,
             [](const FileOutcome &outcome) { return !outcome.error.empty(); }))
    return BadInput;
  return results->countNew() ? NewFinding : NothingNew;
}

Expected<ExitCode> regionfuzz::runReduce(Settings &settings) {
  if (options::paths.size() != 1 || options::output.empty())
    return createStringError("reduce needs one file, and -o");
  const std::string &path = options::paths.front();
  if (settings.seconds)
    settings.merging.budget = {
        ~0U, getTime() + *std::exchange(settings.seconds, std::nullopt)};
  else
    settings.merging.budget = {20'000, getTime() + 300};
  settings.merging.stores = !options::out.empty();
  Campaign campaign(settings);
  for (const StoredCase &stored : readCaseFile(campaign.worker, path)) {
    Expected<std::vector<Check>> checks = stored.error.empty()
                                              ? listChecks(settings, stored)
                                              : createStringError(stored.error);
    if (!checks)
      return checks.takeError();
    ++campaign.summary.cases;
    for (const Check &check : *checks) {
      const Finding *finding =
          campaign.run(check, countRetries(settings, *checks));
      if (!finding)
        continue;
      if (Error error = writeAtomically(options::output, finding->reduced))
        return error;
      campaign.merger.findings[finding->id].file = options::output;
      Expected<Results> results = finish(campaign);
      return results ? Expected<ExitCode>(NothingNew) : results.takeError();
    }
  }
  const Result &last = campaign.lastResult;
  return createStringError(
      path + ": the case does not fail, so there is nothing to reduce" +
      (last.isInconclusive() ? " (inconclusive: " + last.rule + ")" : ""));
}

/// Returns the findings that an earlier run made: those among the inputs, and
/// those already in the output folder.
static Expected<Findings> loadEarlier() {
  Expected<Findings> earlier = loadFindings(options::out);
  for (const std::string &path : options::paths)
    for (const std::string &file : listCaseFiles(path)) {
      std::string facts =
          (sys::path::parent_path(file) + "/finding.json").str();
      std::optional<std::string> text = expectedToOptional(readFile(facts));
      std::optional<Finding> finding =
          text ? expectedToOptional(readJSON<Finding>(facts, *text))
               : std::nullopt;
      if (earlier && finding) {
        finding->file = file;
        (*earlier)[finding->id] = *finding;
      }
    }
  return earlier;
}

Expected<ExitCode> regionfuzz::runTriage(Settings &settings) {
  if (options::paths.empty() || options::out.empty())
    return createStringError("triage needs a file or a folder, and --out");
  Expected<Findings> earlier = loadEarlier();
  if (!earlier)
    return earlier.takeError();
  settings.merging.examinesAll = true;
  Campaign campaign(settings);
  const Findings &findings = campaign.merger.findings;
  std::vector<FileOutcome> outcomes = runFiles(campaign, options::paths);
  json::Object extra{
      {"files", describe(outcomes, findings, /*showsDetail=*/false)}};

  // A finding is fixed only if its own case passes, with its own pipeline.
  Settings own = settings;
  own.hasChosenTargets = false;
  std::map<StringRef, std::vector<std::string>> states = {
      {"fixed", {}}, {"remaining", {}}, {"new", {}}};
  for (const auto &[id, finding] : *earlier) {
    bool passes = !findings.contains(id);
    if (passes) {
      StoredCase stored = readCaseFile(campaign.worker, finding.file).front();
      auto checks = stored.error.empty()
                        ? expectedToOptional(listChecks(own, stored))
                        : std::nullopt;
      passes =
          checks && all_of(*checks, [&](const Check &check) {
            return campaign.worker.run(check).status == Verdict::Status::Holds;
          });
    }
    states[passes ? "fixed" : "remaining"].push_back(id);
  }
  for (const std::string &id : make_first_range(findings))
    if (!earlier->contains(id))
      states["new"].push_back(id);
  for (const auto &[state, ids] : states) {
    extra[state] = ids;
    if (!earlier->empty())
      errs() << formatv("{0}: {1}{2}{3}\n", state, ids.size(),
                        ids.empty() ? "" : ": ", join(ids, " "));
  }

  Expected<Results> results = finish(campaign, std::move(extra));
  if (!results)
    return results.takeError();
  // Junk in a heap is normal. A path that the user named must be readable.
  bool isBad = results->summary.cases == 0 ||
               any_of(outcomes, [](const FileOutcome &outcome) {
                 return !outcome.error.empty() &&
                        outcome.place == outcome.path &&
                        is_contained(options::paths, outcome.path);
               });
  return isBad ? BadInput : NothingNew;
}

Expected<ExitCode> regionfuzz::runReport(Settings &settings) {
  if (options::paths.size() != 1)
    return createStringError("report needs one folder");
  Expected<Results> results =
      Results::load(options::paths.front(), settings.merging.baseline);
  if (!results)
    return results.takeError();
  if (results->findings.empty() && results->summary.started == 0)
    return createStringError(options::paths.front() +
                             ": the folder holds no findings and no runs");
  if (Error error = publish(*results))
    return error;
  return NothingNew;
}
