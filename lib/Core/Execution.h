//===- Execution.h - The private part of a Trial ----------------*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_CORE_EXECUTION_H
#define REGIONFUZZ_LIB_CORE_EXECUTION_H

#include "lib/Core/Toolchain.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/OwningOpRef.h"
#include "regionfuzz/Core/Verdict.h"

namespace regionfuzz {

/// How the harness wants a subject to run.
struct RunRequest {
  const Toolchain &toolchain;
  /// See the members of Check that have these names.
  llvm::StringRef lowering = {};
  unsigned copies = 0;
  bool measuresWork = false;
  /// Whether a program's own work is told from its driver's, at two more
  /// starts.
  bool separatesFolds = true;
  /// See the members of Check that have these names.
  bool triesAllInputs = false, checksPatterns = false;
  /// The case is generated, or has had a long run already, so it gets only the
  /// usual fuel.
  bool isHurried = false;
  /// Tells the observer that the passes so far only prepared the input. It is
  /// empty where nothing watches the passes run.
  std::function<void()> beginOwnWork = {};
  /// Returns a lowered copy of a module. If there is none, `whyNot` becomes an
  /// inconclusive verdict that speaks of the module as `role`. It is empty
  /// without a lowering.
  std::function<mlir::OwningOpRef<mlir::ModuleOp>(
      mlir::ModuleOp, llvm::StringRef role, Verdict &whyNot)>
      lower = {};
};

/// What the built-in subjects and properties report beyond their verdicts.
struct Execution {
  RunRequest request;

  /// The pipeline folds on purpose, so folds are its own work.
  bool ownsFolds = false;
  /// Its passes are MLIR's, so any canonicalization patterns are only borrowed.
  bool borrowsCanonicalization = false;
  /// Why the result need not compute the same, if it need not. The properties
  /// after those of valid IR are then left out.
  std::string exemption = {};
  /// Where a pipeline has stock passes and others, the ops that the others have
  /// changed. Steering heeds only these.
  std::optional<llvm::DenseSet<mlir::Location>> changedByUser = {};
  /// Set where the executor has measured the work. Trial::changed and
  /// Trial::rewritten are then set too.
  std::optional<bool> fired = {};
  /// The function in which a program crashed, if its stack dump names one.
  std::string crashSite = {};

  /// How a pipeline that gave no result has ended.
  enum class Refusal {
    None,
    Declined,
    LacksPipeline,
    DiedReading
  } refusal = Refusal::None;

  /// The original has an op or a type that the interpreter does not know.
  bool lacksMeaning = false;
  /// A compared run went through changed code.
  bool reachedChange = false;
  /// The decisions in changed code that an input can turn, and those of them
  /// that have gone both ways.
  unsigned decisions = 0, decisionsBothWays = 0;
  /// The first pattern that has broken its contract, and whether it reported
  /// success.
  std::string brokenPattern = {};
  bool brokenPatternSucceeded = false;
  /// The violation shows only between the lowered modules.
  bool isLowered = false;
  /// An earlier property was inconclusive.
  bool isUndecided = false;
};

} // namespace regionfuzz

#endif // REGIONFUZZ_LIB_CORE_EXECUTION_H
