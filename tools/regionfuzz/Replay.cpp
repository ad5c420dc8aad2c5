//===- Replay.cpp - replay, reduce, triage and report ---------------------===//

#include "lib/Engine/Sources/FileSource.h"
#include "lib/System/Deadline.h"
#include "lib/System/Files.h"
#include "lib/System/Text.h"
#include "lib/Triage/FaultFile.h"
#include "lib/Triage/Store.h"
#include "tools/regionfuzz/Options.h"
#include "tools/regionfuzz/Output.h"
#include "tools/regionfuzz/Progress.h"
#include "tools/regionfuzz/Setup.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/FileSystem.h"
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
    for (const std::string &file : listCaseFiles(path).files)
      if (Error error = sys::path::filename(file) == "case.mlir"
                            ? loadFinding(getFindingFolder(file), given)
                            : loadFaultFile(file, given))
        return error;
  return given;
}

/// Compares the findings of `engine` with those that an earlier run made.
static void addStates(Engine &engine, const Findings &earlier,
                      json::Object &extra) {
  const Findings &findings = engine.triage.findings;
  std::map<StringRef, std::vector<std::string>> states = {
      {"fixed", {}}, {"remaining", {}}, {"new", {}}};
  for (const auto &[id, finding] : earlier) {
    bool wasMet = any_of(make_second_range(findings),
                         [&](const Finding &met) { return met.hasId(id); });
    states[!wasMet && isFixed(engine, finding) ? "fixed" : "remaining"]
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

/// `triage` is a replay that expects failures, and junk among its files.
static Expected<int> replayFiles(Settings &settings, bool isTriage) {
  Expected<Findings> earlier = loadGiven();
  if (!earlier)
    return earlier.takeError();
  settings.triage.given.merge(*earlier);
  settings.triage.examinesAll = true;
  Engine engine(settings);
  FileSource source(engine, options::paths);
  Progress().run(engine, source);
  std::vector<FileOutcome> outcomes = source.takeOutcomes();
  json::Object extra{{"files", describe(outcomes, engine.triage.findings,
                                        /*showsDetail=*/!isTriage)}};
  if (isTriage) {
    earlier->merge(Findings(settings.triage.stored.getFindings()));
    addStates(engine, *earlier, extra);
  }

  Results results = finish(engine);
  for (const FileOutcome &outcome : outcomes) {
    bool isNamed = outcome.place == outcome.path &&
                   is_contained(options::paths, outcome.path);
    if (outcome.status == FileOutcome::Unreadable &&
        (!isTriage || isNamed || engine.summary.cases == 0))
      results.errors.push_back(outcome.reason);
    results.notReached += outcome.status == FileOutcome::NotReached;
  }
  return publish(results, makePolicy(settings, Policy::Claim::Cases, !isTriage),
                 std::move(extra));
}

Expected<int> regionfuzz::runReplay(Settings &settings) {
  if (options::paths.empty())
    return createStringError("replay needs a file or a folder");
  return replayFiles(settings, /*isTriage=*/false);
}

Expected<int> regionfuzz::runTriage(Settings &settings) {
  if (options::paths.empty() || options::out.empty())
    return createStringError("triage needs a file or a folder, and --out");
  return replayFiles(settings, /*isTriage=*/true);
}

Expected<int> regionfuzz::runReduce(Settings &settings) {
  if (options::paths.size() != 1 || options::output.empty() ||
      sys::fs::is_directory(options::paths.front()))
    return createStringError("reduce needs one file, and -o");
  const std::string &path = options::paths.front();
  bool isTimed = options::time.getNumOccurrences() != 0;
  settings.triage.examining.steps = isTimed ? ~0U : 20'000;
  if (constexpr double defaultSeconds = 300; !isTimed)
    setDeadline(getTime() + defaultSeconds);
  settings.triage.stores = !options::out.empty();
  // A stored finding would take the place of this file's own reduction.
  settings.triage.stored = {};
  Engine engine(settings);
  FileSource source(engine, path);
  Findings &findings = engine.triage.findings;
  Progress progress;
  setProgressHook([&] { progress.show("reducing"); });
  while (findings.empty() && !engine.isOver() && engine.peek(source))
    engine.step(source);
  setProgressHook(nullptr);
  progress.clear();

  Policy policy = makePolicy(settings, Policy::Claim::None, /*isGate=*/false);
  std::string remark;
  for (const FileOutcome &outcome : source.takeOutcomes()) {
    if (outcome.status == FileOutcome::Unreadable)
      return createStringError(outcome.reason);
    if (outcome.status == FileOutcome::NotReached)
      return joinErrors(publish(finish(engine), policy).takeError(),
                        createStringError(path + ": the time was up before a "
                                                 "failure was seen"));
    if (outcome.status != FileOutcome::Fails) {
      remark = outcome.status == FileOutcome::Passes
                   ? ""
                   : " (" + outcome.reason + ")";
      continue;
    }
    Finding &finding = findings.at(outcome.findings.front());
    if (Error error = writeAtomically(options::output, finding.reduced))
      return error;
    finding.file = options::output;
    return publish(finish(engine), policy);
  }
  return createStringError(
      path + ": the case does not fail, so there is nothing to reduce" +
      remark);
}

Expected<int> regionfuzz::runReport(Settings &settings) {
  if (options::paths.size() != 1)
    return createStringError("report needs one folder");
  Expected<Results> results =
      Results::load(options::paths.front(), settings.triage.baseline);
  if (!results)
    return results.takeError();
  if (results->findings.empty() && results->summary.started == 0)
    return createStringError(options::paths.front() +
                             ": the folder holds no findings and no runs");
  Expected<Reach> reach = Reach::load(options::paths.front());
  if (!reach)
    return reach.takeError();
  results->map = CoverageMap::make(*reach);
  return publish(*results,
                 makePolicy(settings, Policy::Claim::None, /*isGate=*/false));
}
