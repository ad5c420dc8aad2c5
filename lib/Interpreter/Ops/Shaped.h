//===- Shaped.h - What memrefs and tensors have in common -------*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_INTERPRETER_OPS_SHAPED_H
#define REGIONFUZZ_LIB_INTERPRETER_OPS_SHAPED_H

#include "lib/Interpreter/Core/Machine.h"
#include "mlir/Interfaces/ViewLikeInterface.h"

namespace regionfuzz::interp {

/// Puts the Layout of the first result in `data`, if it has a rank.
void prepareResultLayout(Compiler &compiler, Instruction &self);

/// Appends the sizes of the first result, with the dynamic ones from `sources`.
bool getResultShape(Machine &machine, const Instruction &self,
                    llvm::ArrayRef<Slot> sources, Indices &shape);
/// Checks `shape` against what the type of the first result says.
bool checkResultShape(Machine &machine, const Instruction &self,
                      llvm::ArrayRef<int64_t> shape);

/// Sets `view` as the result of an op prepared by prepareResultLayout, after
/// checking it against the result's type.
Flow setView(Machine &machine, const Instruction &self, View view);

/// Returns the memref of `global`, a memref.global, made on first use.
std::optional<Value> getGlobal(Machine &machine, const Instruction &at,
                               mlir::Operation *global);
/// Frees `memref` as memref.dealloc does.
bool deallocate(Machine &machine, const Instruction &at, const Value &memref);

/// The first operands are the dynamic sizes.
Flow runEmptyTensor(Machine &machine, const Instruction &self);
Flow runReadElement(Machine &machine, const Instruction &self);
Flow runDim(Machine &machine, const Instruction &self);
Flow runRank(Machine &machine, const Instruction &self);

/// Appends the new shape of a reshape op, which its second operand holds. It
/// must have as many elements as `old`.
bool readNewShape(Machine &machine, const Instruction &self,
                  llvm::ArrayRef<int64_t> old, Indices &shape);

/// Appends the shape that an expand_shape op gives to `old`.
bool expandShape(Machine &machine, const Instruction &self,
                 llvm::ArrayRef<int64_t> old,
                 llvm::ArrayRef<int64_t> staticShape, mlir::ArrayAttr groups,
                 Indices &shape);

/// The static parts of an op with offsets, sizes and strides.
struct Slice {
  static Slice of(mlir::Operation *op);

  /// Reads them all. The dynamic ones are the op's last operands.
  bool read(Machine &machine, const Instruction &at, Indices &offsets,
            Indices &sizes, Indices &strides) const;
  /// Narrows `view` to that part of it, at the same rank, if it is in bounds.
  bool cut(Machine &machine, const Instruction &at, View &view) const;
  /// Drops from such a view the dimensions that `shape` lacks.
  void reduceRank(View &view, llvm::ArrayRef<int64_t> shape) const;

  llvm::ArrayRef<int64_t> staticOffsets, staticSizes, staticStrides;
  unsigned numDynamic;
};

} // namespace regionfuzz::interp

#endif // REGIONFUZZ_LIB_INTERPRETER_OPS_SHAPED_H
