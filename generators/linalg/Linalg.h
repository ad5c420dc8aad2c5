//===- Linalg.h - The operands and payloads of linalg ops -------*- C++ -*-===//

#ifndef REGIONFUZZ_GENERATORS_LINALG_LINALG_H
#define REGIONFUZZ_GENERATORS_LINALG_LINALG_H

#include "generators/tensor/Shaped.h"

namespace regionfuzz::gen {

/// Collects the operands of one op, which are all tensors or all buffers.
class Operands {
public:
  /// Draws which of the two they are.
  explicit Operands(Builder &b);
  Operands(Builder &b, bool onBuffers) : b(b), onBuffers(onBuffers) {}

  /// Adds an input that is in scope, as a rule the latest. Returns null if
  /// there is none.
  mlir::Value findInput(Range ranks);
  /// The same, or a new one.
  mlir::Value addInput(Range ranks);
  mlir::Value addInput(llvm::ArrayRef<int64_t> sizes, mlir::Type element);
  /// Unless `isRead`, the op must write each element. A buffer overlaps no
  /// other operand.
  mlir::Value addOutput(llvm::ArrayRef<int64_t> sizes, mlir::Type element,
                        bool isRead);

  /// Casts the operands so that sizes that are equal at run time are equal in
  /// their types too, as some verifiers demand.
  void unifyShapes();

  Types getResultTypes() const;
  /// Returns the types of the arguments of the payload.
  Types getElementTypes() const;
  /// Lets later ops use what `op` has written, and returns the first of it.
  mlir::Value offerResults(mlir::Operation *op);

  Values inputs, outputs;

private:
  mlir::Value pickBufferOf(llvm::ArrayRef<int64_t> sizes, mlir::Type element,
                           bool forWriting);

  Builder &b;
  bool onBuffers;
  /// The outputs that were allocated for this op.
  Values fresh;
};

/// The scope of a region that computes one element, and runs `runs` times.
struct PayloadScope : Scope {
  PayloadScope(Builder &b, mlir::Region &region, int64_t runs);
};

/// Returns a value of `type` that depends on all of `operands`, and often on
/// values from outside the payload.
mlir::Value computeElement(Builder &b, mlir::ValueRange operands,
                           mlir::Type type);

/// Returns `tensor` with `scalar` in each element.
mlir::Value fill(Builder &b, mlir::Value scalar, mlir::Value tensor);
/// Offers the result of a drawn linalg.generic of `tensor`, which may be empty.
mlir::Value consumeByGeneric(Builder &b, mlir::Value tensor);

} // namespace regionfuzz::gen

#endif // REGIONFUZZ_GENERATORS_LINALG_LINALG_H
