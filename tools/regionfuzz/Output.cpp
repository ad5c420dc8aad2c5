//===- Output.cpp - What the commands print and write ---------------------===//

#include "tools/regionfuzz/Output.h"
#include "lib/Report/Report.h"
#include "lib/System/Files.h"
#include "lib/System/Text.h"
#include "tools/regionfuzz/Options.h"
#include "llvm/Support/FileSystem.h"

using namespace llvm;
using namespace regionfuzz;

/// What the JUnit file holds so far.
static std::optional<Results> published;

void regionfuzz::say(const Twine &line) {
  errs() << toPrintable(line.str()) << '\n';
}

void regionfuzz::printError(const Twine &message) {
  say("regionfuzz: error: " + message);
}

static Error writeIfWanted(const std::string &path,
                           llvm::function_ref<std::string()> make) {
  return path.empty() ? Error::success() : writeAtomically(path, make());
}

Error regionfuzz::publish(const Results &results, json::Object extra) {
  published = results;
  json::Object summary = toJSON(results.summary, results.findings);
  if (results.map)
    summary["coverage"] = toJSON(*results.map);
  for (auto &[key, value] : extra)
    summary[key] = std::move(value);
  Error error = writeIfWanted(options::json, [&] {
    return formatv("{0:2}\n", json::Value(std::move(summary))).str();
  });
  error = joinErrors(std::move(error), writeIfWanted(options::junit, [&] {
                       return writeJUnit(results);
                     }));
  error = joinErrors(std::move(error), writeIfWanted(options::html, [&] {
                       return writeHTML(results);
                     }));
  // Standard output may be taken by one of the files.
  bool isTaken = any_of(ArrayRef<std::string>{options::json, options::junit,
                                              options::html, options::output},
                        [](const std::string &path) {
                          return path == "-" || path == "/dev/stdout";
                        });
  printTables(results, isTaken ? errs() : outs());
  outs().flush();
  return error;
}

Expected<Results> regionfuzz::finish(Engine &campaign, json::Object extra,
                                     std::vector<std::string> errors) {
  Results results = campaign.getResults();
  results.errors = std::move(errors);
  Error error = publish(results, std::move(extra));
  std::string name = makeRunName();
  if (!campaign.merger.storeError.empty())
    error = joinErrors(std::move(error),
                       createStringError(campaign.merger.storeError));
  else if (!options::out.empty())
    error = joinErrors(std::move(error), storeRun(options::out, name, results));
  if (!error && !options::out.empty())
    error = campaign.reach.store(options::out, name);
  if (error)
    return error;
  return results;
}

void regionfuzz::publishError(const std::string &message) {
  printError(message);
  if (published && options::junit == "-")
    return;
  Results results = published.value_or(Results());
  results.errors.push_back(message);
  // That this file cannot be written may be the very error.
  consumeError(
      writeIfWanted(options::junit, [&] { return writeJUnit(results); }));
}

/// Calls `callback` with the counts of each subject that the user named.
static void
forEachNamed(const Settings &settings, const Summary &summary,
             llvm::function_ref<void(const SubjectCounts &)> callback) {
  for (const Target &target : settings.targets) {
    if (!target.isNamed)
      continue;
    SubjectCounts none;
    none.label = target.getName();
    auto counts = summary.subjects.find(none.label);
    callback(counts != summary.subjects.end() ? counts->second : none);
  }
}

bool regionfuzz::warnOfIdleSubjects(const Settings &settings,
                                    const Summary &summary) {
  bool found = summary.getTotal().fired == 0;
  forEachNamed(settings, summary, [&](const SubjectCounts &counts) {
    if (counts.fired != 0)
      return;
    found = true;
    say(formatv(
        "regionfuzz: '{0}' never fired in {1} checks: it did no work of "
        "its own, so nothing was checked",
        counts.label, counts.checks));
  });
  return found;
}

bool regionfuzz::warnOfFewComparisons(const Settings &settings,
                                      const Summary &summary) {
  bool found = false;
  auto judge = [&](const SubjectCounts &counts) {
    if (options::minCompared == 0 ||
        (counts.fired != 0 &&
         100.0 * counts.exercised >= options::minCompared * counts.fired))
      return;
    found = true;
    say(formatv("regionfuzz: results were compared in {0} of the {1} checks in "
                "which '{2}' fired, which is below --min-compared",
                counts.exercised, counts.fired, counts.label));
  };
  forEachNamed(settings, summary, judge);
  SubjectCounts total = summary.getTotal();
  total.label = "any subject";
  if (!found)
    judge(total);
  return found;
}
