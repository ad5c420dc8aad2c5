//===- Trial.h - One case on its way through one subject --------*- C++ -*-===//

#ifndef REGIONFUZZ_CORE_TRIAL_H
#define REGIONFUZZ_CORE_TRIAL_H

#include "mlir/IR/BuiltinOps.h"
#include "regionfuzz/Core/Verdict.h"
#include <any>
#include <functional>

namespace regionfuzz {

struct Execution;

/// What a subject claims beyond valid IR that computes the same. Each claim
/// turns on a property.
struct Promises {
  /// Ops only move, so none leaves or enters an isolated op.
  bool pureMotion = false;
  /// Ops leave loops only when all that they need is defined outside.
  bool hoistsInvariants = false;
  /// Exactly the invariant ops that are safe to speculate leave their loops.
  bool hoistsExactly = false;
  /// The printed form of the result parses back to the same IR.
  bool roundTrips = false;
  /// The result frees each heap buffer that it does not hand on.
  bool freesBuffers = false;
};

/// All that subjects and properties know of one check.
struct Trial {
  /// The case. It verifies, and each op has an identity (see Identity.h). Only
  /// a violated property may change it, to pin what a replay needs.
  mlir::ModuleOp before;
  /// A clone of `before` for the subject to transform.
  mlir::ModuleOp after;
  /// The source of any choice that the case does not pin.
  uint64_t seed = 0;
  /// The subject's choice for this check; see Subject::choosePipeline.
  std::string pipeline;

  /// The seconds of processor time that the check may take. Only a subject
  /// that starts other processes needs to look.
  double timeLimit = 0;
  /// How many inputs a property that runs the program should draw.
  unsigned inputs = 6;
  /// No two buffer arguments of an entry alias.
  bool distinctBuffers = false;

  /// Set by the subject.
  Promises promises;
  /// Set by a subject that is another program. It may know the meaning of ops
  /// that are not registered here.
  bool mayKnowOtherOps = false;
  /// Set by a subject that answers a query, for the property that knows the
  /// type. It refers to ops and values of `after`.
  std::any answer;
  /// Set by such a subject when the answer is not trivial.
  bool answered = false;
  /// The kind of a violation that the subject itself returns.
  FaultKind faultKind = FaultKind::WrongAnswer;

  /// Set before the properties run: `after` differs from `before`, locations
  /// aside.
  bool changed = false;
  /// Set by a property that compared a defined run of `before` with `after`.
  bool executed = false;

  /// Set before the properties run: the identities of the ops that the subject
  /// changed by its own work, beyond what any greedy driver folds and erases.
  llvm::DenseSet<mlir::Location> rewritten;
  /// Set by a property that compared a known value which one of those ops
  /// computed, or an effect of one.
  bool exercised = false;

  /// Runs the subject once more, in place, on another module that verifies.
  /// Returns whether it finished and left valid IR. It may be empty.
  std::function<bool(mlir::ModuleOp)> runSubjectOn;

  /// Private to the harness.
  Execution *execution = nullptr;
};

} // namespace regionfuzz

#endif // REGIONFUZZ_CORE_TRIAL_H
