//===- LLVM.h - What the ops of the llvm dialect share ----------*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_INTERPRETER_OPS_LLVM_H
#define REGIONFUZZ_LIB_INTERPRETER_OPS_LLVM_H

#include "lib/Interpreter/Ops/Vector.h"

namespace regionfuzz::interp {

/// Prepares an op of llvm for the handler of a scalar op of arith or math: its
/// flags are added to `immediate`, and it works on each lane of vectors.
void prepareScalar(Compiler &compiler, Instruction &self);

/// Returns those flags, or zero for an op of another dialect.
uint64_t getLLVMFlags(mlir::Operation *op);

/// Returns the fast-math flags of an op of llvm.
mlir::arith::FastMathFlags getFastMathFlags(mlir::Operation *op);

/// Returns the address in `pointer`, for an access. Poison there is undefined
/// behaviour.
std::optional<Address> getAccessed(Machine &machine, const Instruction &at,
                                   const Value &pointer);

/// Returns the value of an integer operand, which must be known, or all ones if
/// it has more than 64 bits of it.
std::optional<uint64_t> getCount(Machine &machine, const Instruction &at,
                                 unsigned operand);

/// If `op` is a global of llvm that other modules can see and the program can
/// change, returns the type of the memref.global that would be lowered to it.
mlir::MemRefType getVisibleType(mlir::Operation *op);
/// Returns such a global as a memref of that type.
std::optional<Value> viewGlobal(Machine &machine, const Instruction &at,
                                mlir::Operation *global, mlir::MemRefType type);

/// These return the memref that a descriptor stands for, without its element
/// format. It has two pointers, an offset, `rank` sizes and as many strides.
View makeView(Index words, uint64_t rank);
std::optional<View> loadDescriptor(Machine &machine, const Instruction &at,
                                   Address address, uint64_t rank);

} // namespace regionfuzz::interp

#endif // REGIONFUZZ_LIB_INTERPRETER_OPS_LLVM_H
