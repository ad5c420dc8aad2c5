//===- Mix.h - The configuration that each case draws -----------*- C++ -*-===//

#ifndef REGIONFUZZ_GENERATORS_CORE_MIX_H
#define REGIONFUZZ_GENERATORS_CORE_MIX_H

#include "generators/core/Row.h"
#include "regionfuzz/Core/Generator.h"
#include "regionfuzz/Core/Random.h"

namespace regionfuzz::gen {

/// An endless sequence of rows, each about as frequent as its weight says. A
/// row draws the times of its turns from its own stream, so adding one leaves
/// the order of the others as it is.
class RowQueue {
public:
  void add(const Row &row, unsigned weight, Random random);
  const Row &draw();

private:
  struct Entry {
    uint64_t time;
    const Row *row;
    unsigned weight;
    Random random;

    void advance();
  };
  llvm::SmallVector<Entry, 0> heap;
};

/// How a case is varied once its rows have been written.
struct Variations {

  /// The percentage of the ops that get a drawn flag, if they can have one.
  unsigned flags = 0;
  /// Vectors are made scalable where their ops allow it.
  bool isScalable = false;
};

/// What steering knows `row` by.
Choice getChoice(const Row &row);

/// Leaving most features out of each case makes the rest dense, so that rare
/// combinations turn up and a frequent fault hides no other.
class Mix {
public:
  Mix(mlir::MLIRContext &context, const Recipe &recipe, Random &random);

  /// Returns whether `name` is that of a row or a feature.
  static bool isShape(llvm::StringRef name);

  bool has(unsigned wanted) const { return (features & wanted) == wanted; }
  /// Draws a weight for each row that the features allow.
  RowQueue drawWeights(Random &random) const;

  /// The features and settings that were drawn, for steering to learn from.
  std::vector<Choice> choices;
  /// The rows that the case is built around.
  llvm::SmallVector<const Row *, 2> themes;
  /// The integer types in use. The first is the usual element of buffers.
  llvm::SmallVector<mlir::Type, 4> integers;
  mlir::Type floatType;
  /// The usual size of a buffer's dimension.
  int64_t extent;
  /// How deep one chain of regions is driven.
  unsigned depth;

  // Chances, in percent.
  /// An operand is a constant.
  unsigned constants;
  /// A constant stands at its use, and not at the top of the function.
  unsigned localConstants;
  /// A condition or selector is a constant.
  unsigned constantControl;
  /// A loop bound is known only at run time.
  unsigned dynamicBounds;
  /// A loop has bounds other than zero to a small number, in steps of one.
  unsigned oddBounds;
  /// A loop carries values.
  unsigned carried;
  /// An op has the flags that make it poison on overflow, where it is safe.
  unsigned flags;
  /// A value is observed by an opaque call, and not by a store.
  unsigned opaqueCalls;
  /// A value is left unused.
  unsigned deadValues;
  /// A value reaches an output of its own, though it has a use that may lose
  /// it.
  unsigned usedValues;
  /// An access goes to the address of an earlier one.
  unsigned sameAddress;
  /// A heap buffer is freed.
  unsigned frees;
  /// A size or an offset is not in the type.
  unsigned dynamicSizes = 0;
  /// A size is one.
  unsigned unitSizes = 0;
  /// A size is a power of two, which the sizes of a target divide.
  unsigned evenSizes = 0;
  /// A vector op has a mask.
  unsigned masks = 0;
  /// A named linalg op is spelt as a generic one.
  unsigned generalized = 0;
  /// A linalg op works on buffers.
  unsigned onBuffers = 0;
  /// A loop that no other repeats has some dozens of trips.
  unsigned longLoops;

  Variations variations;

private:
  void drawFeatures(mlir::MLIRContext &context, const Recipe &recipe,
                    Random &random);
  bool drawThemes(const Recipe &recipe, Random &random);
  bool hasTheme(unsigned wanted) const;
  /// Returns `percent` with its odds multiplied by the bias of a feature.
  unsigned biasChance(llvm::StringRef feature, unsigned percent) const;
  unsigned drawSetting(Random &random, llvm::StringRef name,
                       std::initializer_list<unsigned> values);

  llvm::ArrayRef<Recipe::Bias> biases;

  unsigned features = Arith;
  /// The features whose rows are more frequent than usual.
  unsigned favoured = 0;
  bool isFocused = false;
};

} // namespace regionfuzz::gen

#endif // REGIONFUZZ_GENERATORS_CORE_MIX_H
