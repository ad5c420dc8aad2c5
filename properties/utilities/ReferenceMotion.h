//===- ReferenceMotion.h - What an op needs, and if it may move -*- C++ -*-===//
//
// Plain recursion and a table of op names. It shares nothing with the
// utilities that it judges.
//
//===----------------------------------------------------------------------===//

#ifndef REGIONFUZZ_PROPERTIES_UTILITIES_REFERENCEMOTION_H
#define REGIONFUZZ_PROPERTIES_UTILITIES_REFERENCEMOTION_H

#include "mlir/IR/Operation.h"
#include "llvm/ADT/SetVector.h"

namespace regionfuzz::reference {

/// The operands of `op`, and all that is used inside it and defined outside.
llvm::SetVector<mlir::Value> getNeeds(mlir::Operation *op);

/// Whether the name of `op` is among `names`, which spaces separate.
bool isOneOf(mlir::Operation *op, llvm::StringLiteral names);

/// Whether `op` is of the llvm dialect, and at worst gives poison.
bool isPlainLLVM(mlir::Operation *op);

/// From worst to best.
enum class Safety {
  Unsafe,
  /// The table does not know every dialect.
  Unknown,
  /// It depends on what is known of an operand, so the op may move or stay.
  Optional,
  Safe,
};

/// Whether `op` may run earlier, or on paths that did not run it.
Safety getSafety(mlir::Operation *op);

/// Whether `op` may go before `point`, which comes before it in its block, even
/// if it can be undefined.
Safety getSafetyWithinBlock(mlir::Operation *op, mlir::Operation *point);

/// The same for `op`, which lies directly in a loop, and the place before that.
Safety getSafetyOnFirstTrip(mlir::Operation *op);

/// Whether `op` keeps its meaning outside `owner`, which encloses it.
Safety getSafetyOutside(mlir::Operation *op, mlir::Operation *owner);

/// Whether `op` is of `scf`, `affine` or `nest`, and is not distributed.
bool isPlainControlFlow(mlir::Operation *op);

/// Where a terminator of the nest dialect goes, found by climbing.
struct Exit {
  /// The ops that it leaves altogether, innermost first.
  llvm::SmallVector<mlir::Operation *> crossed;
  mlir::Operation *target = nullptr;
};
/// The target is null for any other op.
Exit climb(mlir::Operation *terminator);

/// Whether an early exit inside `op` goes past it.
bool isEscaped(mlir::Operation *op);

} // namespace regionfuzz::reference

#endif // REGIONFUZZ_PROPERTIES_UTILITIES_REFERENCEMOTION_H
