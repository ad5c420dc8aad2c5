//===- Memory.h - Buffers, views of them, and races -------------*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_INTERPRETER_MEMORY_H
#define REGIONFUZZ_LIB_INTERPRETER_MEMORY_H

#include "mlir/IR/BuiltinTypes.h"
#include "regionfuzz/Interpreter/Outcome.h"

namespace regionfuzz::interp {

/// Returns the bits in `type` or in its elements, or 0 if it is not supported.
unsigned getElementWidth(mlir::Type type);

/// Arithmetic on addresses wraps; a wild one fails the bounds check on access.
inline int64_t multiplyAdd(int64_t factor, int64_t other, int64_t addend = 0) {
  return uint64_t(factor) * uint64_t(other) + uint64_t(addend);
}

/// A memref, tensor or vector at run time. A slot holds its number.
struct View {
  static constexpr int maxRank = 8;

  /// Returns a row-major view of `shape`, of no buffer yet.
  static View contiguous(llvm::ArrayRef<int64_t> shape);

  llvm::ArrayRef<int64_t> getShape() const { return {sizes, rank}; }
  /// Saturates.
  uint64_t countElements() const;
  /// Calls `visit` with the address of each element in row-major order, until
  /// it returns false. Returns whether it never did.
  bool forEachAddress(llvm::function_ref<bool(int64_t)> visit) const;

  uint32_t buffer = 0;
  uint32_t rank = 0;
  int64_t offset = 0;
  int64_t sizes[maxRank] = {};
  int64_t strides[maxRank] = {};
};

/// What a ranked type says about a view. Any number may be dynamic.
struct Layout {
  static Layout of(mlir::ShapedType type);

  /// Returns a view of this layout and `shape`. Dynamic strides are the
  /// smallest that keep elements apart.
  View instantiate(llvm::ArrayRef<int64_t> shape) const;

  View pattern;
  bool isRowMajor = true;
  /// A layout map that has no strides. Such memrefs allow no views, so they are
  /// stored row-major.
  mlir::AffineMap irregular = {};
};

/// Counts the starts and ends of parallel iterations.
using Time = uint32_t;

struct Cell {
  Scalar get() const { return {bits, state}; }
  void set(Scalar value) {
    bits = value.bits;
    state = value.state;
  }

  uint64_t bits = 0;
  Scalar::State state = Scalar::State::Poison;
  /// Tells the kinds of atomic update apart. Zero after a plain write.
  uint8_t atomicKind = 0;
  Time writtenAt = 0;
  Time readAt = 0;
};

enum class Storage : uint8_t { Heap, Stack, Global, Constant, Tensor };

struct Buffer {
  uint32_t firstCell;
  uint32_t size;
  Storage storage;
  bool isLive = true;
};

/// Tells whether an earlier access could also have come later. Iterations run
/// one after another, so that is so when it lies in an earlier iteration of a
/// parallel loop that is still running.
class ParallelClock {
public:
  void enterLoop() {
    ++now;
    loops.push_back({now, now});
  }
  void startIteration() { loops.back().iterationStart = ++now; }
  void leaveLoop() {
    loops.pop_back();
    ++now;
  }

  Time getTime() const { return now; }
  bool isInLoop() const { return !loops.empty(); }
  /// Returns a number for this run of the outermost loop, or zero.
  unsigned getOutermostLoop() const { return isInLoop() ? loops[0].start : 0; }

  bool isConcurrent(Time time) const {
    for (const Loop &loop : llvm::reverse(loops))
      if (time >= loop.start)
        return time < loop.iterationStart;
    return false;
  }

private:
  struct Loop {
    Time start;
    Time iterationStart;
  };
  llvm::SmallVector<Loop, 4> loops;
  Time now = 0;
};

} // namespace regionfuzz::interp

#endif // REGIONFUZZ_LIB_INTERPRETER_MEMORY_H
