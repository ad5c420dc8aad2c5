//===- Transforms.h - Sound and broken transforms ---------------*- C++ -*-===//

#ifndef REGIONFUZZ_TEST_ROUTES_TRANSFORMS_H
#define REGIONFUZZ_TEST_ROUTES_TRANSFORMS_H

#include "mlir/IR/BuiltinOps.h"

/// Runs the transform that the variable TRANSFORM names.
mlir::LogicalResult runChosenTransform(mlir::ModuleOp module);

#endif // REGIONFUZZ_TEST_ROUTES_TRANSFORMS_H
