//===- Vector.h - Lanes, for the ops of vector and llvm ---------*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_INTERPRETER_OPS_VECTOR_H
#define REGIONFUZZ_LIB_INTERPRETER_OPS_VECTOR_H

#include "lib/Interpreter/Ops/Arith.h"

namespace regionfuzz::interp {

using Index = llvm::ArrayRef<int64_t>;

/// The lanes of an operand. A scalar is a vector of rank zero.
class Lanes {
public:
  Lanes(const Machine &machine, Slot slot)
      : value(machine.slots[slot]), format(machine.getFormat(slot)) {}
  Lanes(const Machine &machine, const Instruction &at, unsigned operand)
      : Lanes(machine, at.operands[operand]) {}

  Index getShape() const { return format.shape; }
  size_t size() const { return countElements(getShape()); }
  const Format &getFormat() const { return format.getElementOrSelf(); }

  /// In row-major order.
  const Value &operator[](size_t position) const {
    return format.isShaped() ? value.getElement(position) : value;
  }
  const Value &operator()(Index index) const {
    return (*this)[*getPosition(getShape(), index)];
  }

private:
  const Value &value;
  const Format &format;
};

/// Sets a result, a vector or a scalar, to what `getLane` gives for each index.
/// It gives no value if it has ended the run.
Flow setLanes(Machine &machine, const Instruction &at,
              llvm::function_ref<std::optional<Value>(Index)> getLane,
              unsigned result = 0);

/// Makes the whole first result `scalar`, which is poison, unspecified or zero.
inline Flow setAll(Machine &machine, const Instruction &at,
                   const Value &scalar) {
  return machine.set(at,
                     machine.fill(at, machine.getFormat(at.result), scalar));
}

/// Prepares an op that inserts or extracts a vector of type `part` at its
/// attribute `pos`, which is scaled if that type is.
void prepareScalablePart(Compiler &compiler, Instruction &self,
                         mlir::Type part);

/// Returns the mask of the vector.mask around `op`, if there is one.
std::optional<Slot> findEnclosingMask(Compiler &compiler, mlir::Operation *op);

/// Returns whether a lane accesses memory. That must be known.
inline std::optional<bool> isEnabled(Machine &machine, const Instruction &at,
                                     const Value &bit) {
  return machine.require(at, bit) ? std::optional(bit.getBits() != 0)
                                  : std::nullopt;
}

/// Returns the attribute `alignment`, or zero.
uint64_t getAlignment(mlir::Operation *op);

/// Ends the run as undefined unless `alignment` is zero or divides `address`.
bool checkAlignment(Machine &machine, const Instruction &at, Address address,
                    uint64_t alignment);

/// Returns the result of a reduction. A sum of floats may have started from a
/// zero of either sign.
Value finishReduction(const Reduction &reduction,
                      mlir::arith::AtomicRMWKind kind, const Format &format);

/// Returns a product of two scalars that may be fused with a later addition,
/// and so is approximate if it rounds.
Value multiplyForSum(const Value &lhs, const Value &rhs, const Format &format);

} // namespace regionfuzz::interp

#endif // REGIONFUZZ_LIB_INTERPRETER_OPS_VECTOR_H
