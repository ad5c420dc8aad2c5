//===- Inputs.h - Arguments to run a function on ----------------*- C++ -*-===//

#ifndef REGIONFUZZ_PROPERTIES_REFINEMENT_INPUTS_H
#define REGIONFUZZ_PROPERTIES_REFINEMENT_INPUTS_H

#include "regionfuzz/Core/Random.h"
#include "regionfuzz/Interpreter/Input.h"

namespace regionfuzz {

/// Draws the inputs of one function: edge values, small and random numbers,
/// the program's own constants, and buffers full of these.
class InputSource {
public:
  InputSource(mlir::FunctionOpInterface function, uint64_t seed);

  /// Draws the constants of `other` too, which a subject has made of the
  /// function.
  void addConstants(mlir::Operation *other);

  /// Returns nullopt if an argument is too large, or has a type that cannot be
  /// made up. The first input has all that the function pins.
  std::optional<interp::Input> next();
  /// Fills the float arguments of `input`, all or some, with one of the values
  /// on which the laws of real numbers fail. Returns whether it has any.
  bool makeSpecial(interp::Input &input);

  /// Returns one of a few inputs whose integers are all the same, for a
  /// function that is defined on few others.
  static constexpr unsigned numPlainInputs = 4;
  std::optional<interp::Input> getPlain(unsigned number);

  /// Returns how many bits the arguments have together, if all are scalars.
  std::optional<unsigned> countBits() const;
  /// Returns the input that has those `bits`.
  interp::Input spell(uint64_t bits) const;

  /// Makes one buffer of all buffer arguments that have the same type, unless
  /// `isPartial`; then of some. Returns false if no two may alias.
  bool alias(interp::Input &input, bool isPartial);

  /// Changes each dynamic size that is `old`. Returns false if there is none.
  bool resize(interp::Input &input, int64_t old, int64_t now);

  /// Changes the last `input` so that two sizes agree which the function needs
  /// to be equal. Returns false if it drew neither.
  bool equate(interp::Input &input, std::pair<int64_t, int64_t> sizes);

private:
  std::optional<interp::Input> draw();
  void drawShape(interp::Datum &datum, unsigned vscale);
  bool drawContent(interp::Datum &datum);
  void drawWide(mlir::Type type, interp::Datum &datum);
  interp::Scalar drawScalar(mlir::Type type);
  llvm::APInt drawFloat(mlir::FloatType type);
  bool replaceSize(interp::Input &input, int64_t old, int64_t now);

  mlir::FunctionOpInterface function;
  Random random;
  interp::Input pins;
  llvm::SmallVector<int64_t, 32> constants;
  llvm::SmallVector<double> floatConstants;
  /// Of all arguments, and of the one that has most.
  unsigned numDynamicSizes = 0, mostDynamicSizes = 0;
  bool isScalable = false;
  unsigned drawn = 0;

  // Of the current input.

  bool keepsPins = false;
  /// How often a number is small.
  unsigned smallChance = 0;
  std::optional<int64_t> plainInteger;
  /// The size of every dynamic dimension, unless each has its own, which is
  /// taken off the list.
  int64_t commonSize = 0;
  llvm::SmallVector<int64_t> distinctSizes;
  bool drawsApart = false;
};

} // namespace regionfuzz

#endif // REGIONFUZZ_PROPERTIES_REFINEMENT_INPUTS_H
