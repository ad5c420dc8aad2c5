//===- Harness.h - Testing a transform from C++ -----------------*- C++ -*-===//

#ifndef REGIONFUZZ_HARNESS_HARNESS_H
#define REGIONFUZZ_HARNESS_HARNESS_H

#include "regionfuzz/Core/Registry.h"

namespace regionfuzz {

/// A module, and what it is checked with.
struct Case {
  std::string subject;
  std::string pipeline;
  std::string ir;
  uint64_t seed = 0;
  /// Shrinking made it, and there is no smaller one.
  bool isReduced = false;

  /// Returns a file for `regionfuzz replay`.
  std::string str() const;
};

/// What the properties say of a case.
struct Judgement {
  Verdict verdict;
  /// These two are set for a violation.
  FaultKind kind = FaultKind::Crash;
  std::string property;
  /// The subject changed the IR, or gave an answer that is not trivial.
  bool changed = false;
  /// A known value that the changed code computed, or an effect, was compared.
  bool exercised = false;
  /// The violation is a finding of a baseline, and fails no test.
  bool known = false;
};

/// What the policy of `regionfuzz check` says of many checks.
struct RunJudgement {
  bool isGreen = false;
  /// Why it is not green and what to do, or else what was compared.
  std::string sentence;
};

/// The built-in subjects, properties and generator, and the engine that runs
/// them. Add to it before the first case is made. The process that uses it must
/// have no other threads, since it forks.
class Harness {
public:
  /// The first four are the command line's options of the same names.
  struct Options {
    double minCompared = 25;
    std::vector<std::string> baselines = {};
    bool noBaseline = false;
    std::optional<double> timeout = {};
    /// How long the reduction of one failure may take.
    double shrinkSeconds = 10;
  };

  Harness();
  ~Harness();

  Registry &getRegistry();
  Options &getOptions();

  /// Adds a subject that calls `transform`, which fails to decline a case.
  void
  addTransform(std::string name,
               std::function<mlir::LogicalResult(mlir::ModuleOp)> transform,
               Promises promises = {});

  /// Returns a case of about `ops` ops for `subject`, which must exist.
  Case generate(llvm::StringRef subject, uint64_t seed, unsigned ops = 64);

  /// Survives a subject that crashes or hangs. A failure of your own subject
  /// that is wholly stock MLIR's makes the check inconclusive.
  Judgement check(const Case &tested);

  /// Returns a smaller case with the same fault, if there is one.
  std::optional<Case> shrink(const Case &failing);

  /// Judges the checks since the last call, which were to test `subject`.
  RunJudgement conclude(llvm::StringRef subject);

private:
  friend class FuzzTarget;
  struct Impl;
  std::unique_ptr<Impl> impl;
};

} // namespace regionfuzz

/// A plugin can define this, to add subjects, properties, generator rows and
/// interpreter entries when it is loaded.
extern "C" void regionfuzzExtend(regionfuzz::Registry &registry);

#endif // REGIONFUZZ_HARNESS_HARNESS_H
