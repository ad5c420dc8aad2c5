//===- Summary.h - What a run checked and found -----------------*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_ENGINE_SUMMARY_H
#define REGIONFUZZ_LIB_ENGINE_SUMMARY_H

#include "lib/Engine/Reach.h"
#include "lib/Triage/Baseline.h"

namespace regionfuzz {

inline constexpr llvm::StringLiteral stockFailureReason =
    "stock MLIR fails on the case";

/// The verdicts of one subject; see "What was checked" in docs/reference.md.
struct Tally {
  void count(const Result &result);
  void countInconclusive(const std::string &reason) {
    ++inconclusive;
    ++reasons[reason];
  }
  /// The checks in which the subject fired, and whose results were to be
  /// compared.
  uint64_t countOwed() const { return fired - validOnly; }
  void add(const Tally &other);

  /// A name for people.
  std::string label;
  uint64_t checks = 0, changed = 0, fired = 0, executed = 0, exercised = 0,
           inconclusive = 0, failed = 0;
  /// Those that fired, were not exercised, and owed only valid IR.
  uint64_t validOnly = 0;
  /// With an old build: those in which both gave the same output, and those in
  /// which they gave two.
  uint64_t identical = 0, different = 0;
  /// Of the checks that did not fail: the decisions in changed code that an
  /// input can turn, and those of them that went both ways.
  uint64_t decisions = 0, decisionsBothWays = 0;
  /// The checks that decided all the properties that apply, or failed. It is
  /// not stored.
  uint64_t decided = 0;
  /// Why checks were inconclusive, and why those that fired were not exercised.
  std::map<std::string, uint64_t> reasons, notCompared;
};

/// Why the results of a check in which the subject fired were not compared.
std::string explainNotCompared(const Result &result);

/// Returns the most frequent of `reasons` first.
std::vector<std::pair<std::string, uint64_t>>
sortReasons(const std::map<std::string, uint64_t> &reasons);

/// The state of a campaign at one time.
struct Sample {
  /// Seconds since 1970.
  double time = 0;
  uint64_t checks = 0, corpus = 0;
};

struct Sighting {
  uint64_t hits = 0;
  /// When it was first met, in seconds since 1970.
  double time = 0;
  /// As the runs that met it have judged it.
  bool known = false, preexisting = false;
};

struct Summary {
  /// Counts in a run that went on beside this one, or at another time.
  void add(const Summary &other);

  /// Of all subjects.
  Tally getTotal() const;

  uint64_t cases = 0, checks = 0, mutants = 0, validMutants = 0;
  double started = 0, seconds = 0, triageSeconds = 0;
  /// The failures that had not had their turn at the end; see Triage.
  uint64_t waiting = 0, waitingInOwnCode = 0;
  /// With an old build: the checks of the user's tests as they are, those whose
  /// output has changed, and those of the latter that got a verdict.
  uint64_t tests = 0, changedTests = 0, comparedTests = 0;
  /// What the user should know, once each.
  std::vector<std::string> notes;
  /// No signal cut it short.
  bool isComplete = true;
  /// The files that keep cases on which our own code died.
  std::vector<std::string> unchecked;
  std::map<std::string, Tally> subjects;
  PatternTries patterns;
  /// By the id of the finding.
  std::map<std::string, Sighting> sightings;
  /// Samples of a sum count the checks of one run each.
  std::vector<Sample> timeline;
};

/// What `--json` writes, and a campaign stores in its folder "runs".
llvm::json::Object toJSON(const Summary &summary, const Findings &findings);
bool fromJSON(const llvm::json::Value &value, Summary &summary,
              llvm::json::Path path);

/// Adds up the stored runs in `folder` whose names start with `prefix`.
llvm::Expected<Summary> loadRuns(llvm::StringRef folder,
                                 llvm::StringRef prefix = "");

/// A campaign's folder: all its findings, with their hits, and all its runs.
struct Results {
  static llvm::Expected<Results> load(llvm::StringRef folder,
                                      Baseline &baseline);

  /// Counts the findings that fail the run.
  size_t countNew() const;

  Summary summary;
  Findings findings;
  /// What makes the command exit with 2.
  std::vector<std::string> errors = {};
  /// The cases that the time cut off.
  size_t notReached = 0;
  /// Only `report` makes it.
  std::optional<CoverageMap> map = {};
  /// It holds the findings, and the failures that wait.
  std::string folder = {};
  /// The terminal gets a count of the subjects in place of their table.
  bool countsSubjects = false;
};

} // namespace regionfuzz

#endif // REGIONFUZZ_LIB_ENGINE_SUMMARY_H
