//===- Shapes.h - What memrefs and tensors have in common -------*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_INTERPRETER_SHAPES_H
#define REGIONFUZZ_LIB_INTERPRETER_SHAPES_H

#include "lib/Interpreter/Machine.h"
#include "mlir/Interfaces/ViewLikeInterface.h"

namespace regionfuzz::interp {

/// Puts the Layout of the first result in `data`, if it has a rank.
void prepareResultLayout(Compiler &compiler, Instruction &self);

/// Sets a new buffer as the result. The operands are its dynamic sizes.
Flow allocateResult(Machine &machine, const Instruction &self, Storage storage);
template <Storage storage>
Flow runAllocate(Machine &machine, const Instruction &self) {
  return allocateResult(machine, self, storage);
}

/// Sets `view` as the result of an op prepared by prepareResultLayout, after
/// checking it against the result's type.
Flow setView(Machine &machine, const Instruction &self, View view);

Flow runReadElement(Machine &machine, const Instruction &self);
Flow runShapeCast(Machine &machine, const Instruction &self);
Flow runDim(Machine &machine, const Instruction &self);
Flow runRank(Machine &machine, const Instruction &self);

/// The static parts of an op with offsets, sizes and strides.
struct Slice {
  static Slice of(mlir::OffsetSizeAndStrideOpInterface op);

  /// Reads them all. The dynamic ones are the op's last operands.
  bool read(Machine &machine, const Instruction &at, Indices &offsets,
            Indices &sizes, Indices &strides) const;
  /// Returns that part of `whole`, at the same rank, if it is in bounds.
  std::optional<View> cut(Machine &machine, const Instruction &at,
                          Scalar whole) const;

  llvm::ArrayRef<int64_t> staticOffsets, staticSizes, staticStrides;
  unsigned numDynamic;
};

/// Drops from `view`, which `slice` cut, the dimensions that `pattern` lacks.
View reduceRank(const View &view, const Slice &slice, const View &pattern);

} // namespace regionfuzz::interp

#endif // REGIONFUZZ_LIB_INTERPRETER_SHAPES_H
