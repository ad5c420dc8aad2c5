//===- TransformOps.h - The utilities as transform ops ----------*- C++ -*-===//

#ifndef REGIONFUZZ_TRANSFORMOPS_TRANSFORMOPS_H
#define REGIONFUZZ_TRANSFORMOPS_TRANSFORMOPS_H

#include "mlir/Bytecode/BytecodeOpInterface.h"
#include "mlir/Dialect/Transform/IR/TransformDialect.h"
#include "mlir/Dialect/Transform/Interfaces/TransformInterfaces.h"
#include "mlir/IR/OpImplementation.h"

#define GET_OP_CLASSES
#include "regionfuzz/TransformOps/TransformOps.h.inc"

namespace regionfuzz {

/// Adds the ops `transform.regionfuzz.*` to the transform dialect.
void registerTransformOps(mlir::DialectRegistry &registry);

} // namespace regionfuzz

#endif // REGIONFUZZ_TRANSFORMOPS_TRANSFORMOPS_H
