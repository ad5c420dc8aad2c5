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

Policy regionfuzz::makePolicy(const Settings &settings, Policy::Claim claim,
                              bool isGate) {
  Policy policy = {claim, isGate, !options::fuzz,
                   options::ifGiven(options::minCompared)
                       .value_or(isGate ? Policy::defaultMinCompared : 0)};
  for (const Target &target : settings.targets)
    if (target.isNamed)
      policy.named.push_back(target.getName());
  return policy;
}

bool regionfuzz::hasPublished() { return published.has_value(); }

Expected<int> regionfuzz::publish(const Results &results, const Policy &policy,
                                  json::Object extra) {
  published = results;
  Conclusion conclusion = policy.conclude(results);
  json::Object summary = toJSON(results.summary, results.findings);
  summary["exitCode"] = conclusion.exitCode;
  summary["conclusion"] = toUTF8(conclusion.sentence);
  if (results.map)
    summary["coverage"] = toJSON(*results.map);
  for (auto &[key, value] : extra)
    summary[key] = std::move(value);
  Error error = writeIfWanted(options::json, [&] {
    return formatv("{0:2}\n", json::Value(std::move(summary))).str();
  });
  error = joinErrors(std::move(error), writeIfWanted(options::junit, [&] {
                       return writeJUnit(results, conclusion);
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
  // Errors have been printed as they came up.
  if (conclusion.exitCode != Green && conclusion.exitCode != BadInput)
    say("regionfuzz: " + conclusion.sentence);
  if (error)
    return error;
  return conclusion.exitCode;
}

Results regionfuzz::finish(Engine &engine) {
  Results results = engine.getResults();
  std::string name = makeRunName(), problem = engine.getError();
  if (problem.empty() && !options::out.empty())
    problem = toString(storeRun(options::out, name, results));
  if (problem.empty() && !options::out.empty())
    problem = toString(engine.reach.store(options::out, name));
  if (!problem.empty()) {
    printError(problem);
    results.errors.push_back(problem);
  }
  return results;
}

static void writeErrorToJUnit(const std::string &message) {
  Results results = published.value_or(Results());
  results.errors.push_back(message);
  // That this file cannot be written may be the very error.
  consumeError(writeIfWanted(options::junit, [&] {
    return writeJUnit(results, {BadInput, message});
  }));
}

void regionfuzz::invalidateJUnit() {
  // A pipe or a log would get two documents.
  if (options::junit != "-" &&
      !sys::fs::equivalent(options::junit, "/dev/stdout") &&
      (sys::fs::is_regular_file(options::junit) ||
       !sys::fs::exists(options::junit)))
    writeErrorToJUnit("the run has not come to its end");
}

void regionfuzz::publishError(const std::string &message) {
  printError(message);
  if (!published || options::junit != "-")
    writeErrorToJUnit(message);
}
