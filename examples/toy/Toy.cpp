//===- Toy.cpp - The toy dialect ------------------------------------------===//

#include "Toy.h"
#include "mlir/IR/Builders.h"

void toy::ToyDialect::initialize() {
  addOperations<NextOp, RepeatOp, TwiceOp>();
}

mlir::Operation *toy::ToyDialect::materializeConstant(mlir::OpBuilder &builder,
                                                      mlir::Attribute value,
                                                      mlir::Type type,
                                                      mlir::Location loc) {
  return mlir::arith::ConstantOp::materialize(builder, value, type, loc);
}

/// The tutorial's second bug: this saturates.
mlir::OpFoldResult toy::TwiceOp::fold(FoldAdaptor adaptor) {
  auto number =
      llvm::dyn_cast_if_present<mlir::IntegerAttr>(adaptor.getNumber());
  if (!number)
    return {};
  return mlir::IntegerAttr::get(getType(),
                                number.getValue().sadd_sat(number.getValue()));
}

mlir::LogicalResult toy::RepeatOp::verify() {
  if (!llvm::equal(getBody().getArgumentTypes(), (*this)->getOperandTypes()))
    return emitOpError("needs a body with one i32 argument");
  return mlir::success();
}

#include "dialect-defs.inc"
#define GET_OP_CLASSES
#include "op-defs.inc"
