//===- Nest.h - Early exits, isolated and graph regions ---------*- C++ -*-===//

#ifndef REGIONFUZZ_DIALECT_NEST_H
#define REGIONFUZZ_DIALECT_NEST_H

#include "mlir/Bytecode/BytecodeOpInterface.h"
#include "mlir/IR/Builders.h"
#include "mlir/IR/OpImplementation.h"
#include "mlir/IR/RegionKindInterface.h"
#include "mlir/Interfaces/ControlFlowInterfaces.h"
#include "mlir/Interfaces/LoopLikeInterface.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"

namespace mlir {
class RewriterBase;
} // namespace mlir

namespace regionfuzz::nest {

/// Marks an op that an exit may cross on the way to its target.
template <typename ConcreteOp>
class PropagateControlFlowBreak
    : public mlir::OpTrait::TraitBase<ConcreteOp, PropagateControlFlowBreak> {};

} // namespace regionfuzz::nest

#include "regionfuzz/Dialect/NestDialect.h.inc"
#include "regionfuzz/Dialect/NestInterfaces.h.inc"

#define GET_OP_CLASSES
#include "regionfuzz/Dialect/NestOps.h.inc"

#endif // REGIONFUZZ_DIALECT_NEST_H
