//===- Experiments.h - Edits that show what a failure needs -----*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_TRIAGE_TRIGGER_EXPERIMENTS_H
#define REGIONFUZZ_LIB_TRIAGE_TRIGGER_EXPERIMENTS_H

#include "lib/Reduce/Edits/Edits.h"
#include "lib/Triage/Trigger/Trigger.h"

namespace regionfuzz {

/// A fact is part of the trigger if no variant still fails, and one passes.
struct Experiment {
  Fact fact;
  /// Each takes the fact away in another way.
  shrink::Edits variants = {};
  /// The reducer has shown that the case does not fail without it, so no
  /// variant has to pass.
  bool isPresumed = false;
  /// What is needed instead if a variant does fail.
  Fact weaker = {};
  /// Stands for `fact` where a signal or a diagnostic tells faults apart.
  Fact broader = {};
  /// The op whose attributes it edits, if that is all that it does.
  mlir::Operation *op = nullptr;
};
using Experiments = std::vector<Experiment>;

void listOpExperiments(mlir::ModuleOp module, Experiments &experiments);
void listShapeExperiments(mlir::ModuleOp module, Experiments &experiments);
/// Those among the last that edit the attributes of one op.
void listAttributeExperiments(mlir::ModuleOp module, Experiments &experiments);
void listNumberExperiments(mlir::ModuleOp module, Experiments &experiments);

/// Makes each number of the class `fact` an ordinary one.
void cureNumbers(mlir::ModuleOp module, const Fact &fact);

} // namespace regionfuzz

#endif // REGIONFUZZ_LIB_TRIAGE_TRIGGER_EXPERIMENTS_H
