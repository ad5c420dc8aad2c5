//===- Finding.h - One fault, ready to be filed -----------------*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_TRIAGE_FINDING_H
#define REGIONFUZZ_LIB_TRIAGE_FINDING_H

#include "regionfuzz/Core/Verdict.h"
#include "llvm/Support/JSON.h"

namespace regionfuzz {

/// It covers the keys of finding.json and the way that ids are made.
inline constexpr int64_t findingVersion = 1;

struct Finding {
  std::string id;
  FaultKind kind = FaultKind::Crash;
  std::string subject, pipeline, property, rule, detail;
  /// The pass that the pipeline was cut down to, or else the subject.
  std::string pass;
  /// The pattern, fold or crashing function, if one is known.
  std::string blame;
  /// The ops that tell this fault from others of its pass.
  std::vector<std::string> keyOps;
  uint64_t ops = 0;
  bool needsNest = false;
  /// In fresh workers.
  uint64_t attempts = 0, reproduced = 0;
  /// For a miscompile: "confirmed", "not confirmed" or "not run".
  std::string jit;
  std::string mlirVersion;

  /// The files of its folder: the reduced case, the case as it was met, and
  /// what the subject made of the first, if that can be printed.
  std::string reduced, original, after;

  /// These are not stored with it.
  uint64_t hits = 0;
  bool known = false;
  std::string file;
};

/// Sets the id from the other facts.
void assignId(Finding &finding);

/// One line that says what goes wrong.
std::string summarize(const Finding &finding);

/// The facts alone, as in finding.json.
llvm::json::Object toJSON(const Finding &finding);
bool fromJSON(const llvm::json::Value &value, Finding &finding,
              llvm::json::Path path);

/// JSON holds only UTF-8, and messages may quote any bytes.
inline std::string toUTF8(llvm::StringRef text) {
  return llvm::json::isUTF8(text) ? text.str() : llvm::json::fixUTF8(text);
}

/// The command that shows the fault on `file`.
std::string getCommand(const Finding &finding, llvm::StringRef file);

std::string writeBugReport(const Finding &finding);

} // namespace regionfuzz

#endif // REGIONFUZZ_LIB_TRIAGE_FINDING_H
