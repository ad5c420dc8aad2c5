//===- Outcome.h - What a run of a function shows ---------------*- C++ -*-===//

#ifndef REGIONFUZZ_INTERPRETER_OUTCOME_H
#define REGIONFUZZ_INTERPRETER_OUTCOME_H

#include "mlir/IR/BuiltinAttributes.h"
#include "mlir/IR/Operation.h"

namespace regionfuzz::interp {

/// An integer, an index or a float, of up to 64 bits.
struct Scalar {
  enum class State : uint8_t {
    Known,
    /// The documentation allows more than one value, so none can be expected.
    Unspecified,
    Poison,
  };

  static Scalar known(uint64_t bits) { return {bits, State::Known}; }
  static Scalar unspecified() { return {0, State::Unspecified}; }
  /// Unspecified, but poison may not take its place.
  static Scalar frozen() { return {1, State::Unspecified}; }
  static Scalar poison(mlir::Operation *origin) {
    return {reinterpret_cast<uintptr_t>(origin), State::Poison};
  }

  bool isKnown() const { return state == State::Known; }
  bool isPoison() const { return state == State::Poison; }
  bool isFrozen() const { return state == State::Unspecified && bits == 1; }
  /// Returns the op that made a poison value, if there is one.
  mlir::Operation *getOrigin() const {
    return isPoison() ? reinterpret_cast<mlir::Operation *>(bits) : nullptr;
  }

  /// The bit pattern of a known value, zero-extended.
  uint64_t bits = 0;
  State state = State::Unspecified;
};

/// Returns the bits in a scalar of `type`, or 0 if a Scalar cannot hold one.
unsigned getScalarWidth(mlir::Type type);

/// Returns the type of each Scalar that stands for a value of `type`, or for an
/// element of it if it is shaped: the words of a wide number from the lowest
/// on, the parts of a complex number, the lanes of a vector in a memref, the
/// fields of a struct. Returns none if the type cannot be shown.
llvm::SmallVector<mlir::Type, 2> getScalarTypes(mlir::Type type);

/// What is known of a float that is approximate. Zeros of both signs lie
/// within any bounds that include zero, and a NaN within none.
struct Interval {
  double lower;
  double upper;
  /// The value if all ops round correctly, and run in the order of the text.
  double nominal;
};

/// A value of any type, or the content of a memref or of a pointer argument.
struct Datum {
  /// Returns the bounds of an element that is unspecified only within them.
  std::optional<Interval> getBounds(size_t position) const {
    return position < bounds.size() ? bounds[position] : std::nullopt;
  }

  mlir::Type type;
  /// The sizes at run time. It is empty for a scalar, and also for a shaped
  /// value that is poison or unspecified as a whole, which has one element.
  llvm::SmallVector<int64_t, 2> shape = {};
  /// In row-major order; see getScalarTypes.
  llvm::SmallVector<Scalar, 1> elements = {};
  std::vector<std::optional<Interval>> bounds = {};
  /// Where the elements of a memref lie. In an input, no strides stand for the
  /// smallest offset and strides that the type allows.
  int64_t offset = 0;
  llvm::SmallVector<int64_t, 2> strides = {};
  /// The last op that wrote to the buffer of a memref.
  mlir::Operation *lastWriter = nullptr;
};

/// A call to a function that is only declared, or an op that counts as one.
struct ExternalCall {
  mlir::StringAttr callee;
  llvm::SmallVector<Datum, 1> arguments = {};
  /// Calls of one outermost parallel loop share a number above zero.
  unsigned parallelLoop = 0;
  mlir::Operation *op = nullptr;
};

enum class Ending { Defined, Undefined, Inconclusive };

struct Outcome {
  /// The `reason` of a run that more fuel might have finished.
  static constexpr llvm::StringLiteral outOfFuel = "out of fuel";

  bool isDefined() const { return ending == Ending::Defined; }

  Ending ending = Ending::Defined;
  /// Why the run is not defined, in a few words that suit counting.
  std::string reason;
  /// Where the run stopped, unless it returned.
  mlir::Operation *stoppedAt = nullptr;
  /// An assertion failed. That is defined, and shows only the calls before it.
  bool aborted = false;
  /// The run stopped where RunOptions::choice would let it go on.
  bool needsChoice = false;
  /// The run read bits that RunOptions::filler would have made known.
  bool hasOpenBits = false;
  /// RunOptions::misfit made a difference.
  bool hasMisfit = false;
  /// An op ran whose description allows two readings of its whole result. A
  /// lane on which they happen to agree is known, but is no evidence for a
  /// rewrite.
  bool hasOpenMeaning = false;
  /// A vector was loaded from past a size, which a target need not support.
  bool readsPastSize = false;
  /// The run came to one of RunOptions::omitted.
  bool hasOmitted = false;
  /// The run stopped in a loop that came back to the same state, so no fuel
  /// would have finished it.
  bool neverEnds = false;
  /// The run stopped because these two sizes should have been equal.
  std::optional<std::pair<int64_t, int64_t>> unequalSizes;

  llvm::SmallVector<Datum, 2> results;
  /// What the memref and pointer arguments hold afterwards, by argument number.
  /// A freed buffer is poison.
  llvm::SmallVector<std::pair<unsigned, Datum>, 1> buffers;
  /// What the public globals hold afterwards.
  llvm::SmallVector<std::pair<mlir::StringAttr, Datum>, 0> globals;
  llvm::SmallVector<ExternalCall, 0> calls;

  /// An op whose memref on the heap is neither freed, nor returned, nor held by
  /// an argument or a global.
  mlir::Operation *leakedBy = nullptr;

  /// About one for each op executed, and for each four elements made or moved.
  uint64_t fuelUsed = 0;
  /// What the op that ran out of fuel asked for.
  uint64_t fuelWanted = 0;
};

/// Integers print in signed decimal, an approximate float as its nominal value,
/// and shaped values as "[1, 2, poison]".
std::string toString(Scalar scalar, mlir::Type type);
std::string toString(const Datum &datum);
std::string toString(const ExternalCall &call);
/// One line, such as "returns 3, 4" or "undefined behaviour: division by zero
/// in 'arith.divsi'".
std::string toString(const Outcome &outcome);

/// Prints each result of a defined run on a line.
void printResults(const Outcome &outcome, llvm::raw_ostream &os);

} // namespace regionfuzz::interp

#endif // REGIONFUZZ_INTERPRETER_OUTCOME_H
