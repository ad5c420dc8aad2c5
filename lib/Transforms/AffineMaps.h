//===- AffineMaps.h - The maps that an affine op applies --------*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_TRANSFORMS_AFFINEMAPS_H
#define REGIONFUZZ_LIB_TRANSFORMS_AFFINEMAPS_H

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/IR/IntegerSet.h"
#include "llvm/ADT/TypeSwitch.h"

namespace regionfuzz::detail {

struct AppliedMap {
  mlir::AffineMap map;
  mlir::ValueRange operands;
};

/// Returns none for an op of another dialect, or one that accesses memory.
inline llvm::SmallVector<AppliedMap, 2> listAffineMaps(mlir::Operation *op) {
  using namespace mlir::affine;
  using Maps = llvm::SmallVector<AppliedMap, 2>;
  return llvm::TypeSwitch<mlir::Operation *, Maps>(op)
      .Case<AffineApplyOp, AffineMaxOp, AffineMinOp>([](auto user) -> Maps {
        return {{user.getMap(), user->getOperands()}};
      })
      .Case([](AffineForOp loop) -> Maps {
        return {{loop.getLowerBoundMap(), loop.getLowerBoundOperands()},
                {loop.getUpperBoundMap(), loop.getUpperBoundOperands()}};
      })
      .Case([](AffineParallelOp loop) -> Maps {
        return {{loop.getLowerBoundsMap(), loop.getLowerBoundsOperands()},
                {loop.getUpperBoundsMap(), loop.getUpperBoundsOperands()}};
      })
      .Case([](AffineIfOp branch) -> Maps {
        mlir::IntegerSet set = branch.getIntegerSet();
        return {{mlir::AffineMap::get(set.getNumDims(), set.getNumSymbols(),
                                      set.getConstraints(), set.getContext()),
                 branch->getOperands()}};
      })
      .Default([](mlir::Operation *) { return Maps(); });
}

} // namespace regionfuzz::detail

#endif // REGIONFUZZ_LIB_TRANSFORMS_AFFINEMAPS_H
