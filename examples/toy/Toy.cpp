//===- Toy.cpp - The toy dialect ------------------------------------------===//

#include "Toy.h"
#include "mlir/IR/Builders.h"

void toy::ToyDialect::initialize() {
  addOperations<NextOp, RepeatOp, TwiceOp>();
}

mlir::LogicalResult toy::RepeatOp::verify() {
  if (!llvm::equal(getBody().getArgumentTypes(), (*this)->getOperandTypes()))
    return emitOpError("needs a body with one i32 argument");
  return mlir::success();
}

#include "dialect-defs.inc"
#define GET_OP_CLASSES
#include "op-defs.inc"
