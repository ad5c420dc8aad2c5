//===- Inputs.h - Arguments to run a function on ----------------*- C++ -*-===//

#ifndef REGIONFUZZ_PROPERTIES_INPUTS_H
#define REGIONFUZZ_PROPERTIES_INPUTS_H

#include "regionfuzz/Core/Random.h"
#include "regionfuzz/Interpreter/Input.h"

namespace regionfuzz {

/// Draws the inputs of one function: edge values, small and random numbers,
/// the program's own constants, and buffers full of these.
class InputSource {
public:
  InputSource(mlir::func::FuncOp function, uint64_t seed);

  /// Returns nullopt if an argument has a type that cannot be made up. The
  /// first input has all that the function pins.
  std::optional<interp::Input> next();

private:
  interp::Scalar drawScalar(mlir::Type type);
  std::optional<interp::Datum> draw(mlir::Type type);

  mlir::func::FuncOp function;
  Random random;
  interp::Input pins;
  llvm::SmallVector<int64_t, 32> constants;
  unsigned drawn = 0;
  /// Of the current input: how often a number is small, and the size of every
  /// dynamic dimension, since most programs expect these to agree.
  unsigned smallChance = 0;
  int64_t dynamicSize = 0;
};

} // namespace regionfuzz

#endif // REGIONFUZZ_PROPERTIES_INPUTS_H
