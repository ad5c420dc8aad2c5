//===- Pins.h - The arguments of a call, kept in a case ---------*- C++ -*-===//
//
// Each pin sits on the op that it speaks of, so it survives reduction. Readers
// pass over pins that are stale or malformed.
//
//===----------------------------------------------------------------------===//

#ifndef REGIONFUZZ_LIB_TRANSFORMS_PINS_H
#define REGIONFUZZ_LIB_TRANSFORMS_PINS_H

#include "mlir/IR/Operation.h"

namespace regionfuzz::pins {

/// Unit attributes: the op whose dependencies move, and the op they go before.
constexpr llvm::StringLiteral op = "regionfuzz.op";
constexpr llvm::StringLiteral insertionPoint = "regionfuzz.insertion_point";
/// Unit attributes: what a slice walk does at the results of this op.
constexpr llvm::StringLiteral skip = "regionfuzz.skip";
constexpr llvm::StringLiteral interrupt = "regionfuzz.interrupt";

/// Returns the first op inside `root` that has `pin`, or null.
mlir::Operation *findOp(mlir::Operation *root, llvm::StringRef pin);
void setOp(mlir::Operation *target, llvm::StringRef pin);

/// A list of values is pinned as pairs [place in the list, number]: results in
/// `regionfuzz.results` on their op, and arguments in `regionfuzz.arguments` on
/// the last op of their block.
llvm::SmallVector<mlir::Value> findValues(mlir::Operation *root);
void setValues(mlir::ValueRange values);

} // namespace regionfuzz::pins

#endif // REGIONFUZZ_LIB_TRANSFORMS_PINS_H
