//===- Harness.h - Testing a transform from C++ -----------------*- C++ -*-===//

#ifndef REGIONFUZZ_HARNESS_HARNESS_H
#define REGIONFUZZ_HARNESS_HARNESS_H

#include "regionfuzz/Core/Registry.h"

namespace regionfuzz {

class Reducer;

/// A module, and what it is checked with.
struct Case {
  std::string subject;
  std::string pipeline;
  std::string ir;
  uint64_t seed = 0;
  /// How far shrinking has come.
  std::shared_ptr<const Reducer> reducer = nullptr;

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
};

/// The built-in subjects, properties and generator, and a worker process that
/// runs them. Add to it before the first case is made. The process that uses it
/// must have no other threads, since it forks.
class Harness {
public:
  Harness();
  ~Harness();

  Registry &getRegistry();

  /// Adds a subject that calls `transform`, which fails to decline a case.
  void
  addTransform(std::string name,
               std::function<mlir::LogicalResult(mlir::ModuleOp)> transform,
               Promises promises = {});

  /// Returns a case of about `ops` ops for `subject`, which must exist.
  Case generate(llvm::StringRef subject, uint64_t seed, unsigned ops = 64);

  /// Survives a subject that crashes or hangs.
  Judgement check(const Case &tested);

  /// Returns the next smaller case with the same fault, if there is one.
  std::optional<Case> shrink(const Case &failing);

private:
  struct Impl;
  std::unique_ptr<Impl> impl;
};

} // namespace regionfuzz

/// A plugin can define this, to add subjects, properties, generator rows and
/// interpreter entries when it is loaded.
extern "C" void regionfuzzExtend(regionfuzz::Registry &registry);

#endif // REGIONFUZZ_HARNESS_HARNESS_H
