//===- Signature.h - When two failures are one fault ------------*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_TRIAGE_SIGNATURE_H
#define REGIONFUZZ_LIB_TRIAGE_SIGNATURE_H

#include "lib/Triage/Trigger/Trigger.h"

namespace regionfuzz {

/// All that decides the id of a finding. It holds no address, path or seed.
struct Signature {
  /// A stored signature of another vocabulary is derived again from its case.
  static constexpr int64_t currentVocabulary = 2;

  /// Where the fault lies.
  struct Origin {
    /// In MLIR's own code.
    bool isStock = false;
    /// A greedy driver without patterns shows it.
    bool isDriver = false;
    /// The subject is one function, and not a pass.
    bool isUtility = false;
  };

  /// `trigger` is missing for a failure that could not be reduced.
  static Signature get(const Fault &fault, llvm::StringRef pass,
                       const std::optional<Trigger> &trigger, Origin origin);

  bool isCurrent() const { return vocabulary == currentVocabulary; }
  std::string getId() const;

  /// Whether a failure with this signature is the fault that `known` stands
  /// for.
  bool matches(const Signature &known) const;

  /// Zero in a finding of format 1, which has no signature.
  int64_t vocabulary = 0;
  FaultKind kind = FaultKind::Crash;
  /// Empty where `code` is shared by many passes.
  std::string pass;
  /// The pattern, fold or function, if one is known.
  std::string code;
  /// The signal, assertion, diagnostic or broken rule.
  std::string symptom;
  /// For a crash, the outermost function below the pass.
  std::string entry;
  /// The trigger, as the sorted names of its facts; see Fact::Category.
  std::vector<std::string> context, conditions;
  /// For a miscompile in a user's code, what the guilty step did; see
  /// describeChanges.
  std::vector<std::string> rewrite;
  /// It is a short key: the trigger is no part of the id, so a failure can be
  /// looked up before it is reduced.
  bool isExact = false;
  /// The trigger is not known.
  bool isPartial = false;

  auto fields() {
    return std::tie(vocabulary, kind, pass, code, symptom, entry, context,
                    conditions, rewrite, isExact, isPartial);
  }
};

} // namespace regionfuzz

#endif // REGIONFUZZ_LIB_TRIAGE_SIGNATURE_H
