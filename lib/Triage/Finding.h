//===- Finding.h - One fault, ready to be filed -----------------*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_TRIAGE_FINDING_H
#define REGIONFUZZ_LIB_TRIAGE_FINDING_H

#include "lib/Triage/Signature.h"
#include "llvm/Support/JSON.h"
#include <map>

namespace regionfuzz {

/// Of finding.json. Version 1 has no signature, and ids that are made
/// otherwise.
inline constexpr int64_t findingVersion = 2;

struct Finding {
  /// Whether it makes `check` and `replay` exit with 1.
  bool failsRun() const { return !known && !preexisting; }
  bool hasId(llvm::StringRef wanted) const {
    return id == wanted || llvm::is_contained(aliases, wanted);
  }

  std::string id, family;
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
  /// For a miscompile: "confirmed", "not confirmed" or "not run".
  std::string jit;
  std::string mlirVersion;
  /// What the build of `--against` made of the case, if there was one.
  std::string against;

  /// The files of its folder: the reduced case, the case as it was met, and
  /// what the subject made of the first, if that can be printed.
  std::string reduced, original, after;
  /// The reduced case in the syntax of its program, if that is another.
  std::string shown;

  /// These hold for one run, and are not stored with it.
  uint64_t hits = 0;
  bool known = false, preexisting = false;
  std::string file;
};

/// By id.
using Findings = std::map<std::string, Finding>;

/// One line that says what goes wrong.
std::string summarize(const Finding &finding);

/// The facts alone, as in finding.json.
llvm::json::Object toJSON(const Finding &finding);
bool fromJSON(const llvm::json::Value &value, Finding &finding,
              llvm::json::Path path);

/// The command that shows the fault on `file`, which is not quoted.
std::string getCommand(const Finding &finding, llvm::StringRef file);

std::string writeBugReport(const Finding &finding);

} // namespace regionfuzz

#endif // REGIONFUZZ_LIB_TRIAGE_FINDING_H
