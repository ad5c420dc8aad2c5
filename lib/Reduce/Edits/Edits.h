//===- Edits.h - Ways to make a case smaller --------------------*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_REDUCE_EDITS_EDITS_H
#define REGIONFUZZ_LIB_REDUCE_EDITS_EDITS_H

#include "mlir/IR/BuiltinOps.h"
#include <functional>

namespace regionfuzz::shrink {

/// Changes the module that it was listed for, or returns false. It may leave IR
/// that does not verify; the caller then drops the module.
using Edit = std::function<bool()>;
using Edits = std::vector<Edit>;

// Each of these lists all the edits of one kind, the most promising first.
void eraseSymbols(mlir::ModuleOp module, Edits &edits);
void eraseRegionOps(mlir::ModuleOp module, Edits &edits);
void eraseDeadOps(mlir::ModuleOp module, Edits &edits);
void eraseRuns(mlir::ModuleOp module, Edits &edits, size_t length);
void eraseSingleOps(mlir::ModuleOp module, Edits &edits);
void bypassOps(mlir::ModuleOp module, Edits &edits);
void returnEarlier(mlir::ModuleOp module, Edits &edits);
void inlineRegions(mlir::ModuleOp module, Edits &edits);
void inlineCalls(mlir::ModuleOp module, Edits &edits);
void straightenBranches(mlir::ModuleOp module, Edits &edits);
void dropBlockArguments(mlir::ModuleOp module, Edits &edits);
void dropRegionResults(mlir::ModuleOp module, Edits &edits);
void dropFromSignatures(mlir::ModuleOp module, Edits &edits);
void replaceNestOps(mlir::ModuleOp module, Edits &edits);
void replaceUnregisteredOps(mlir::ModuleOp module, Edits &edits);
void simplifyAccesses(mlir::ModuleOp module, Edits &edits);
void shrinkSizes(mlir::ModuleOp module, Edits &edits);
void dropUnitDimensions(mlir::ModuleOp module, Edits &edits);
void simplifyAttributes(mlir::ModuleOp module, Edits &edits);
void narrowTypes(mlir::ModuleOp module, Edits &edits);
/// The only kind that is meant for the script of a case, and not its payload.
void shrinkSchedule(mlir::ModuleOp module, Edits &edits);

/// Returns the ops inside `module`, each before those that it holds.
llvm::SmallVector<mlir::Operation *> listOps(mlir::ModuleOp module);

/// Returns a value of `type` that `user` can use and that needs nothing else: a
/// new argument of the function, or a constant. Returns null if there is none.
mlir::Value makeUp(mlir::Type type, mlir::Operation *user);

/// Gives the users of `value` one that is made up at `place`.
bool cutUses(mlir::Value value, mlir::Operation *place);

/// Replaces `op` by a call of a new external function on `operands`.
bool replaceWithCall(mlir::Operation *op, mlir::ValueRange operands);

/// Erases the ops without effects that nothing uses, but for those at a
/// location in `spared`.
bool sweep(mlir::Operation *root,
           const llvm::DenseSet<mlir::Location> &spared = {});

/// Runs `edit`, and erases what that leaves unused.
Edit withSweep(mlir::ModuleOp module, Edit edit);

} // namespace regionfuzz::shrink

#endif // REGIONFUZZ_LIB_REDUCE_EDITS_EDITS_H
