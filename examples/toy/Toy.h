//===- Toy.h - A small dialect and its hoisting -----------------*- C++ -*-===//

#ifndef REGIONFUZZ_EXAMPLES_TOY_TOY_H
#define REGIONFUZZ_EXAMPLES_TOY_TOY_H

#include "mlir/Bytecode/BytecodeOpInterface.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/OpImplementation.h"
#include "mlir/Interfaces/ControlFlowInterfaces.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"
#include "regionfuzz/Harness/Harness.h"

#include "dialect-decls.inc"
#define GET_OP_CLASSES
#include "op-decls.inc"

namespace toy {

/// Moves invariant ops out of each `toy.repeat`.
mlir::LogicalResult hoist(mlir::ModuleOp module);

/// Replaces all toy ops by those of arith and scf.
void lower(mlir::ModuleOp module);

/// Teaches regionfuzz to generate and to run the dialect.
void teach(regionfuzz::Registry &registry);

/// The same, and adds `hoist` as the subject "toy/hoist".
inline void addSubject(regionfuzz::Harness &harness) {
  teach(harness.getRegistry());
  harness.addTransform("toy/hoist", hoist, {.pureMotion = true});
}

} // namespace toy

#endif // REGIONFUZZ_EXAMPLES_TOY_TOY_H
