//===- Finding.h - One fault, ready to be filed -----------------*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_TRIAGE_FINDING_H
#define REGIONFUZZ_LIB_TRIAGE_FINDING_H

#include "lib/Triage/Signature.h"
#include "llvm/Support/JSON.h"
#include <map>

namespace regionfuzz {

/// Of finding.json. Version 1 has no signature, and version 2 has a family.
inline constexpr int64_t findingVersion = 3;

/// A fault as a baseline describes it.
struct KnownFault {
  std::string sentence = {};
  /// The numbers of its issues and pull requests, with spaces between.
  std::string upstream = {};
  std::string file = {};

  auto fields() { return std::tie(sentence, upstream, file); }
};

/// The first value of a miscompile's run that is not the original's.
struct ValueDifference {
  /// The op that gives it in the original, and in the result.
  std::string before = {}, after = {};
  std::string expected = {}, actual = {};

  bool empty() const { return expected.empty(); }
  std::string str() const;
  auto fields() { return std::tie(before, after, expected, actual); }
};

struct Finding {
  /// Whether it makes `check` and `replay` exit with 1.
  bool failsRun() const { return !known && !preexisting; }
  bool hasId(llvm::StringRef wanted) const {
    return id == wanted || llvm::is_contained(aliases, wanted);
  }

  std::string id;
  /// The ids that the same fault has in earlier findings.
  std::vector<std::string> aliases;
  Signature signature;
  Toolchain toolchain;

  FaultKind kind = FaultKind::Crash;
  std::string subject, pipeline, property, rule, detail;
  /// The pass that the pipeline was cut down to, or else the subject.
  std::string pass;
  /// The pattern, fold or crashing function, if one is known.
  std::string blame;
  /// The pipeline after which the miscompile shows, if it could not be seen
  /// directly. It is a suspect too.
  std::string lowering;
  /// The ops that the trigger names.
  std::vector<std::string> keyOps;
  uint64_t ops = 0;
  bool needsNest = false, needsUnregistered = false;
  /// In fresh workers.
  uint64_t attempts = 0, reproduced = 0;
  bool flaky = false;
  /// MLIR fails on the case in the same way without plugins or another program.
  bool stock = false;
  /// What mlir-runner says of a miscompile: "confirmed", "not confirmed" or
  /// "not run".
  std::string jit;
  std::string mlirVersion;
  /// What the build of `--against` made of the case, if there was one.
  std::string against;
  /// That build reads the reduced case, and is right on its input.
  bool regression = false;
  /// The flags that name that build, if the fault shows only beside it.
  std::vector<std::string> againstFlags;

  /// The function that crashed or made the guilty change, and its file.
  std::string function, source;
  ValueDifference firstDifference;
  /// The known faults that it resembles, the best first.
  std::vector<KnownFault> nearest;
  /// It has a report and a lit test, which only what fails a run is given.
  bool documented = true;
  /// Set in a finding of a baseline.
  KnownFault listedAs;
  /// Why the case is degenerate, or not what the pass is meant for, or "".
  std::string unusual;
  /// Why test.mlir does not fail with the pass and pass without it, or "".
  std::string testCaveat;

  /// The content of test.mlir, its commands for a shell, and what they print.
  std::string test, testCommands, testOutput;
  /// The other files of its folder: the reduced case, the case as it was met,
  /// and what the subject made of the first, if that can be printed.
  std::string reduced, original, after;
  /// The reduced case in the syntax of its program, if that is another.
  std::string shown;

  /// These hold for one run, and are not stored with it.
  uint64_t hits = 0;
  bool known = false, preexisting = false;
  /// The fault of a baseline that it is.
  KnownFault knownAs;
  std::string file;

  auto fields() {
    return std::tie(id, aliases, signature, toolchain, kind, subject, pipeline,
                    property, rule, detail, pass, blame, lowering, keyOps, ops,
                    needsNest, needsUnregistered, attempts, reproduced, flaky,
                    stock, jit, mlirVersion, against, regression, againstFlags,
                    function, source, firstDifference, nearest, documented,
                    listedAs, unusual, testCaveat, test, testCommands,
                    testOutput, reduced, original, after, shown, hits, known,
                    preexisting, knownAs, file);
  }
};

/// By id.
using Findings = std::map<std::string, Finding>;

/// One line that says what goes wrong.
std::string summarize(const Finding &finding);

/// A headline that names the pass, the trigger and the blamed code.
std::string getTitle(const Finding &finding);

/// Says where to look: the first value that differs, the function, and the
/// nearest known faults, each on a line.
std::vector<std::string> listLeads(const Finding &finding);

/// From 1 to 4, in the order in which a maintainer would fix them.
unsigned getRank(const Finding &finding);
llvm::StringRef describeRank(unsigned rank);

/// Returns the findings by rank, pass and kind, those that fail the run first.
std::vector<const Finding *> sortFindings(const Findings &findings);

/// The facts alone, as in finding.json.
llvm::json::Object toJSON(const Finding &finding);
llvm::json::Value toJSON(const KnownFault &fault);
bool fromJSON(const llvm::json::Value &value, Finding &finding,
              llvm::json::Path path);

/// The command that shows the fault on `file`, which is not quoted.
std::string getCommand(const Finding &finding, llvm::StringRef file);

/// The words that start the finding's *-opt program so that it reads the case.
std::vector<std::string> getOptCommand(const Finding &finding);

/// Such as "mlir-opt --load-pass-plugin=my.so, MLIR 22.1.8".
std::string describeToolchain(const Finding &finding);

/// Whether only regionfuzz-opt has the dialect or the pass of the case.
bool needsOurOpt(const Finding &finding);

std::string writeBugReport(const Finding &finding);

} // namespace regionfuzz

#endif // REGIONFUZZ_LIB_TRIAGE_FINDING_H
