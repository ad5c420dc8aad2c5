//===- CustomOp.h - Teaching the interpreter an op --------------*- C++ -*-===//
//
//   interp::defineOp("toy.twice", [](interp::Step &step) {
//     if (auto x = step.getValue<IntegerAttr>(0))
//       step.setValue(0, IntegerAttr::get(x.getType(), x.getValue() * 2));
//   });
//
//===----------------------------------------------------------------------===//

#ifndef REGIONFUZZ_INTERPRETER_CUSTOMOP_H
#define REGIONFUZZ_INTERPRETER_CUSTOMOP_H

#include "regionfuzz/Interpreter/Outcome.h"

namespace regionfuzz::interp {

/// One execution of an op. A memref or tensor is a Scalar too: an opaque
/// handle, to pass on or to access with `load` and `store`.
class Step {
public:
  virtual mlir::Operation *getOp() const = 0;
  virtual Scalar getOperand(unsigned index) const = 0;
  /// Drops the bits that the result's type lacks. A result that is never set is
  /// unspecified.
  virtual void setResult(unsigned index, Scalar value) = 0;

  /// Runs a region, and returns the operands of the terminator that left it.
  /// ReturnLike terminators need no definition.
  ///
  /// This and the accesses fail when they end the run; the op should then
  /// return at once.
  virtual mlir::FailureOr<llvm::SmallVector<Scalar>>
  runRegion(unsigned index, llvm::ArrayRef<Scalar> arguments) = 0;
  virtual mlir::FailureOr<Scalar> load(Scalar memref,
                                       llvm::ArrayRef<int64_t> indices) = 0;
  virtual mlir::LogicalResult store(Scalar value, Scalar memref,
                                    llvm::ArrayRef<int64_t> indices) = 0;

  /// These end the run. Findings are merged by `reason`, so keep it constant.
  virtual void setUndefined(llvm::StringRef reason) = 0;
  virtual void setInconclusive(llvm::StringRef reason) = 0;

  /// Returns an operand as a folder would see a constant: an IntegerAttr, a
  /// FloatAttr or a DenseElementsAttr, of the type that represents it. It is
  /// null if some part of the value is not known, or is wider than 64 bits.
  virtual mlir::TypedAttr getValue(unsigned index) const = 0;
  template <typename Attr>
  Attr getValue(unsigned index) const {
    return llvm::dyn_cast_if_present<Attr>(getValue(index));
  }
  /// A value that does not suit the result's type makes the run inconclusive.
  virtual void setValue(unsigned index, mlir::TypedAttr value) = 0;

protected:
  ~Step() = default;
};

/// Gives the op called `name` a meaning, in place of any it had. Call it before
/// the first run, from one thread. A terminator leaves its region afterwards;
/// one with successors cannot be defined.
void defineOp(llvm::StringRef name, std::function<void(Step &)> meaning);

} // namespace regionfuzz::interp

#endif // REGIONFUZZ_INTERPRETER_CUSTOMOP_H
