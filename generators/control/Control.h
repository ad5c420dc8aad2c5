//===- Control.h - Control flow that shapes are made of ---------*- C++ -*-===//

#ifndef REGIONFUZZ_GENERATORS_CONTROL_CONTROL_H
#define REGIONFUZZ_GENERATORS_CONTROL_CONTROL_H

#include "generators/core/Termination.h"

namespace regionfuzz::gen {

/// Inserts code at the builder's point.
using Grow = llvm::function_ref<void()>;
/// Inserts a loop's body and returns the next values of `carried`. It may add
/// arguments to `entry`, and the loop then carries these too.
using LoopBody = llvm::function_ref<Values(
    mlir::Value counter, mlir::ValueRange carried, mlir::Block *entry)>;

/// Draws the first values of what a loop carries; there may be none.
Values drawInits(Builder &b);

/// These offer the results of the loop, and return them.
mlir::ValueRange emitScfFor(Builder &b, const Bounds &bounds,
                            mlir::ValueRange inits, LoopBody body);
mlir::ValueRange emitAffineFor(Builder &b, const Bounds &bounds,
                               mlir::ValueRange inits, LoopBody body);
/// Inserts an scf.for or an affine.for, as `bounds` were made for.
mlir::ValueRange emitFor(Builder &b, const Bounds &bounds,
                         mlir::ValueRange inits, LoopBody body);
/// The same with drawn carried values, and a body that `grow` fills.
void emitLoop(Builder &b, const Bounds &bounds, Grow grow);
/// Inserts a loop for each of `space`, with nothing between them. The innermost
/// carries `inits`, and if `threads`, so do the others.
Values emitPerfectNest(Builder &b, llvm::ArrayRef<Bounds> space,
                       mlir::ValueRange inits, bool threads, Grow grow);
/// Draws bounds for whichever of the two loops suits the case.
Bounds drawBounds(Builder &b);

/// These run what `grow` inserts only if `condition` holds.
void emitScfIf(Builder &b, mlir::Value condition, Grow grow);
void emitCfIf(Builder &b, mlir::Value condition, Grow grow);
void emitNestIf(Builder &b, mlir::Value condition, Grow grow);
/// The same, with whichever op suits the case.
void emitIf(Builder &b, mlir::Value condition, Grow grow);

/// Inserts a region that runs once, in which `grow` may add blocks.
void emitManyBlockRegion(Builder &b, Grow grow);

/// Returns `value`, now and then by way of a region op that leaves it alone.
mlir::Value passThrough(Builder &b, mlir::Value value);

/// Creates a block at the end of the current region.
mlir::Block *addBlock(Builder &b);
/// Goes on in `block`, and offers its arguments.
void continueIn(Builder &b, mlir::Block *block);

/// Starts a function at the end of the module, which `grow` fills.
Callee emitFunction(Builder &b, bool isPublic, Grow grow);
/// Calls a function that has only a declaration.
mlir::ValueRange callExternal(Builder &b, mlir::ValueRange arguments,
                              mlir::TypeRange results);
/// Calls a new function, which `grow` fills.
mlir::func::CallOp callNewFunction(Builder &b, Grow grow);
/// Returns a value for each argument that a frame has gained.
Values supplyArguments(Builder &b, mlir::TypeRange types,
                       llvm::ArrayRef<Range> ranges);

/// Puts what `grow` inserts behind a loop or a branch that skips it if `number`
/// is zero. The number lies between that and `most`.
void emitUnlessZero(Builder &b, mlir::Value number, int64_t most, Grow grow);

/// Inserts one of the ops that divide, whatever `divisor` may be.
void emitDivision(Builder &b, mlir::Value dividend, mlir::Value divisor);

/// Returns a checksum of the elements of `tensor`.
mlir::Value observeTensor(Builder &b, mlir::Value tensor);

} // namespace regionfuzz::gen

#endif // REGIONFUZZ_GENERATORS_CONTROL_CONTROL_H
