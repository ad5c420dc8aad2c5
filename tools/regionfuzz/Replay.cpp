//===- Replay.cpp - replay, reduce, triage and report ---------------------===//

#include "lib/Engine/Sources/FileSource.h"
#include "lib/System/Deadline.h"
#include "lib/System/Files.h"
#include "lib/System/Text.h"
#include "lib/Triage/Store.h"
#include "tools/regionfuzz/Options.h"
#include "tools/regionfuzz/Output.h"
#include "tools/regionfuzz/Setup.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/Path.h"

using namespace llvm;
using namespace regionfuzz;

/// Returns the status in JSON, and that for people.
static std::pair<StringRef, StringRef> spell(FileOutcome::Status status) {
  switch (status) {
  case FileOutcome::Passes:
    return {"passes", options::triage ? "no longer fails" : "passes"};
  case FileOutcome::Inconclusive:
    return {"inconclusive", "inconclusive"};
  case FileOutcome::Fails:
    return {"fails", "fails"};
  case FileOutcome::Skipped:
    return {"inconclusive", "skipped"};
  case FileOutcome::NotReached:
    return {"inconclusive", "not checked"};
  case FileOutcome::Unreadable:
    return {"unreadable", "unreadable"};
  }
  llvm_unreachable("unknown status");
}

/// Says what became of each case, and returns the same as JSON.
static json::Array describe(ArrayRef<FileOutcome> outcomes,
                            const Findings &findings, bool showsDetail) {
  json::Array files;
  llvm::StringSet<> shownLines;
  for (const FileOutcome &outcome : outcomes) {
    auto [status, word] = spell(outcome.status);
    bool isSkipped = outcome.status == FileOutcome::Skipped;
    files.push_back(json::Object{
        {"file", toUTF8(outcome.place)},
        {"status", status},
        {"findings", outcome.findings},
        {"reason", toUTF8((isSkipped ? "skipped: " : "") + outcome.reason)},
        {"skipped", json::Array(map_range(outcome.skippedLines, toUTF8))}});
    // These reasons start with their place.
    if (outcome.status == FileOutcome::Unreadable)
      printError(outcome.reason);
    else if (isSkipped && outcome.skippedLines.empty())
      say("skipped " + outcome.reason);
    else if (!isSkipped)
      say(outcome.place + ": " + word + (outcome.reason.empty() ? "" : ": ") +
          outcome.reason);
    for (const std::string &line : outcome.skippedLines)
      if (shownLines.insert(line).second)
        say("skipped a RUN line of " + line);
    for (const std::string &id : outcome.findings) {
      const Finding &finding = findings.at(id);
      say(formatv("  {0} {1}: {2}", id, getFaultKindName(finding.kind),
                  summarize(finding)));
      for (StringRef line : split(finding.detail, '\n'))
        if (showsDetail)
          say("    " + line);
    }
  }
  return files;
}

/// Returns the findings among the input files.
static Expected<Findings> loadGiven() {
  Findings given;
  for (const std::string &path : options::paths)
    for (const std::string &file : listCaseFiles(path))
      if (sys::path::filename(file) == "case.mlir")
        if (Error error = loadFinding(sys::path::has_parent_path(file)
                                          ? sys::path::parent_path(file).str()
                                          : ".",
                                      given))
          return error;
  return given;
}

static bool hasStatus(ArrayRef<FileOutcome> outcomes,
                      FileOutcome::Status status) {
  return any_of(outcomes, [&](const FileOutcome &outcome) {
    return outcome.status == status;
  });
}

Expected<ExitCode> regionfuzz::runReplay(Settings &settings) {
  if (options::paths.empty())
    return createStringError("replay needs a file or a folder");
  Expected<Findings> given = loadGiven();
  if (!given)
    return given.takeError();
  settings.merging.given.merge(std::move(*given));
  settings.merging.examinesAll = true;
  Engine campaign(settings);
  std::vector<FileOutcome> outcomes = runFiles(campaign, options::paths);
  std::vector<std::string> errors;
  for (const FileOutcome &outcome : outcomes)
    if (outcome.status == FileOutcome::Unreadable)
      errors.push_back(outcome.reason);
  Expected<Results> results =
      finish(campaign,
             json::Object{{"files", describe(outcomes, campaign.merger.findings,
                                             /*showsDetail=*/true)}},
             errors);
  if (!results)
    return results.takeError();
  // A pass that no longer fires on its reproducer may well have been fixed so.
  bool isTooLittle = warnOfFewComparisons(settings, results->summary) ||
                     results->summary.checks == 0 ||
                     hasStatus(outcomes, FileOutcome::NotReached);
  return !errors.empty()       ? BadInput
         : results->countNew() ? NewFinding
         : isTooLittle         ? NothingChecked
                               : NothingNew;
}

Expected<ExitCode> regionfuzz::runReduce(Settings &settings) {
  if (options::paths.size() != 1 || options::output.empty())
    return createStringError("reduce needs one file, and -o");
  const std::string &path = options::paths.front();
  bool isTimed = options::time.getNumOccurrences() != 0;
  settings.merging.examining.steps = isTimed ? ~0U : 20'000;
  if (constexpr double defaultSeconds = 300; !isTimed)
    setDeadline(getTime() + defaultSeconds);
  settings.merging.stores = !options::out.empty();
  // A stored finding would take the place of this file's own reduction.
  settings.merging.stored = {};
  Engine campaign(settings);
  std::string remark;
  for (const StoredCase &stored :
       readCaseFile(campaign.worker, path, settings.toolchain)) {
    if (stored.isSkipped) {
      remark = stored.error;
      continue;
    }
    Expected<FileChecks> listed = stored.error.empty()
                                      ? listChecks(settings, stored)
                                      : createStringError(stored.error);
    if (!listed)
      return listed.takeError();
    remark = join(listed->skippedLines, "; ");
    ++campaign.summary.cases;
    for (const auto &[target, check] : listed->checks) {
      std::vector<const Finding *> found =
          campaign.run(target, check, listed->retries);
      if (campaign.lastResult.isInconclusive())
        remark = "inconclusive: " + campaign.lastResult.rule;
      if (found.empty())
        continue;
      if (Error error =
              writeAtomically(options::output, found.front()->reduced))
        return error;
      campaign.merger.findings[found.front()->id].file = options::output;
      Expected<Results> results = finish(campaign);
      return results ? Expected<ExitCode>(NothingNew) : results.takeError();
    }
  }
  if (mustAbandonWork())
    return joinErrors(
        finish(campaign).takeError(),
        createStringError(path +
                          ": the time was up before a failure was seen"));
  return createStringError(
      path + ": the case does not fail, so there is nothing to reduce" +
      (remark.empty() ? "" : " (" + remark + ")"));
}

/// A finding is fixed only if its own case passes, with its own pipeline.
static bool isFixed(Engine &campaign, const Finding &finding) {
  Settings own = campaign.settings;
  own.hasChosenTargets = false;
  std::vector<StoredCase> cases = readCaseFile(campaign.worker, finding.file);
  std::optional<FileChecks> listed =
      !cases.empty() && cases.front().error.empty()
          ? expectedToOptional(listChecks(own, cases.front()))
          : std::nullopt;
  if (!listed || listed->checks.empty())
    return false;
  for (const Check &check : make_second_range(listed->checks))
    for (unsigned attempt = 0; attempt < (finding.flaky ? thoroughTries : 1);
         ++attempt)
      if (!runFresh(campaign.worker, check, attempt).holds())
        return false;
  return true;
}

/// Compares the findings of `campaign` with those that an earlier run made.
static void addStates(Engine &campaign, const Findings &earlier,
                      json::Object &extra) {
  const Findings &findings = campaign.merger.findings;
  std::map<StringRef, std::vector<std::string>> states = {
      {"fixed", {}}, {"remaining", {}}, {"new", {}}};
  for (const auto &[id, finding] : earlier) {
    bool wasMet = any_of(make_second_range(findings),
                         [&](const Finding &met) { return met.hasId(id); });
    states[!wasMet && isFixed(campaign, finding) ? "fixed" : "remaining"]
        .push_back(id);
  }
  for (const auto &[id, finding] : findings)
    if (none_of(make_first_range(earlier),
                [&](const std::string &old) { return finding.hasId(old); }))
      states["new"].push_back(id);
  for (const auto &[state, ids] : states) {
    extra[state] = ids;
    if (!earlier.empty())
      say(formatv("{0}: {1}{2}{3}", state, ids.size(), ids.empty() ? "" : ": ",
                  join(ids, " ")));
  }
}

Expected<ExitCode> regionfuzz::runTriage(Settings &settings) {
  if (options::paths.empty() || options::out.empty())
    return createStringError("triage needs a file or a folder, and --out");
  Expected<Findings> earlier = loadGiven();
  if (!earlier)
    return earlier.takeError();
  settings.merging.given.merge(*earlier);
  earlier->merge(Findings(settings.merging.stored.getFindings()));
  settings.merging.examinesAll = true;
  Engine campaign(settings);
  std::vector<FileOutcome> outcomes = runFiles(campaign, options::paths);
  json::Object extra{{"files", describe(outcomes, campaign.merger.findings,
                                        /*showsDetail=*/false)}};
  addStates(campaign, *earlier, extra);

  // Junk in a heap is normal. A path that the user named must be readable.
  std::vector<std::string> errors;
  for (const FileOutcome &outcome : outcomes)
    if (outcome.status == FileOutcome::Unreadable &&
        (campaign.summary.cases == 0 ||
         (outcome.place == outcome.path &&
          is_contained(options::paths, outcome.path))))
      errors.push_back(outcome.reason);
  Expected<Results> results = finish(campaign, std::move(extra), errors);
  if (!results)
    return results.takeError();
  bool isTooLittle = warnOfFewComparisons(settings, results->summary) ||
                     results->summary.checks == 0 ||
                     hasStatus(outcomes, FileOutcome::NotReached);
  return !errors.empty() ? BadInput : isTooLittle ? NothingChecked : NothingNew;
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
  Expected<Reach> reach = Reach::load(options::paths.front());
  if (!reach)
    return reach.takeError();
  results->map = CoverageMap::make(*reach);
  if (Error error = publish(*results))
    return error;
  return NothingNew;
}
