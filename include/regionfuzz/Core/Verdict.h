//===- Verdict.h - What a property says about one check ---------*- C++ -*-===//

#ifndef REGIONFUZZ_CORE_VERDICT_H
#define REGIONFUZZ_CORE_VERDICT_H

#include "llvm/ADT/StringRef.h"
#include <optional>
#include <string>

namespace regionfuzz {

/// The kinds of fault. A check reports the first that applies.
enum class FaultKind {
  Crash,
  Hang,
  InvalidIR,
  Miscompile,
  IllegalMotion,
  WrongAnswer,
  RoundTrip,
  PatternContract,
};

/// Converts to and from the spelling in JSON, such as "invalid-ir".
llvm::StringRef getFaultKindName(FaultKind kind);
std::optional<FaultKind> parseFaultKind(llvm::StringRef name);

struct Verdict {
  enum class Status { Holds, Violated, Inconclusive };

  static Verdict holds() { return {}; }
  static Verdict violated(std::string rule, std::string detail) {
    return {Status::Violated, std::move(rule), std::move(detail)};
  }
  static Verdict inconclusive(std::string rule, std::string detail = "") {
    return {Status::Inconclusive, std::move(rule), std::move(detail)};
  }

  bool isViolated() const { return status == Status::Violated; }
  bool isInconclusive() const { return status == Status::Inconclusive; }

  Status status = Status::Holds;
  /// The broken rule, or why nothing can be said, in a few words. Findings are
  /// merged and inconclusive checks are counted by it, so it holds nothing
  /// that varies between two cases of one fault.
  std::string rule;
  /// For people: the op, the value, and what was expected and seen.
  std::string detail;
};

} // namespace regionfuzz

#endif // REGIONFUZZ_CORE_VERDICT_H
