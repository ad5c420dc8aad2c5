//===- Memory.h - Buffers of bytes, and races -------------------*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_INTERPRETER_CORE_MEMORY_H
#define REGIONFUZZ_LIB_INTERPRETER_CORE_MEMORY_H

#include "lib/Interpreter/Core/Value.h"

namespace regionfuzz::interp {

/// Counts the starts and ends of parallel iterations.
using Time = uint32_t;

/// The accesses to one byte within parallel loops.
struct Accesses {
  Time writtenAt = 0;
  Time readAt = 0;
  /// Tells the kinds of atomic update apart. Zero after a plain write.
  uint8_t atomicKind = 0;
};

enum class Storage : uint8_t { Heap, Stack, Global, Constant };

/// One allocation. Its accessors take offsets that are in bounds.
class Buffer {
public:
  /// See RunOptions::filler.
  Buffer(uint64_t size, Storage storage, mlir::Operation *origin,
         std::optional<uint8_t> filler);

  Value read(uint64_t offset, const Format &format) const;
  void write(uint64_t offset, const Format &format, const Value &value);
  /// The ranges may overlap.
  void copy(uint64_t offset, const Buffer &source, uint64_t sourceOffset,
            uint64_t count);
  /// Frees the bytes.
  void release();
  /// Calls `visit` with all that may be an address of another buffer.
  void forEachAddress(llvm::function_ref<void(Address)> visit) const;

  uint64_t size;
  Storage storage;
  bool isLive = true;
  /// A clone or a tensor may or may not share this memory, so a write to it has
  /// no single meaning.
  bool mayBeShared = false;
  /// The op that has promised with `restrict` to be alone in linking it to a
  /// tensor.
  mlir::Operation *restrictedBy = nullptr;
  /// See Outcome::hasOpenBits.
  mutable bool hasShownOpenBits = false;
  mlir::Operation *lastWriter = nullptr;
  /// The offset of the first element of the memref that was allocated, if
  /// one was.
  std::optional<uint64_t> start;
  mlir::Operation *origin;
  /// By byte. Empty until a parallel loop touches the buffer.
  std::vector<Accesses> accesses;

private:
  enum class ByteState : uint8_t {
    Known,
    /// Part of a NaN, whose sign and payload no op promises.
    NaN,
    /// Only the bits of its entry in `knownBits` are known.
    Partial,
    /// The first and the other bytes of a value in `objects`.
    Object,
    InObject,
    Unspecified,
    Poison,
  };
  /// A value that has no encoding: an interval or a memref.
  struct Object {
    Value value;
    const Format *format;
  };

  Value readBits(uint64_t offset, unsigned width, const Format &format) const;
  Value readPartial(uint64_t offset, unsigned width) const;
  void writeBits(uint64_t offset, unsigned width, const Value &value,
                 ByteState known);

  std::vector<uint8_t> bytes;
  std::vector<ByteState> states;
  /// By byte. Empty while all are zero.
  std::vector<uint8_t> knownBits;
  bool keepsNaNBits;
  llvm::DenseMap<uint64_t, Object> objects;
};

/// Returns how many bytes a load or store of `format` touches.
uint64_t getStoreSize(const Format &format);

/// Tells whether an earlier access could also have come later. Iterations run
/// one after another, so that is so when it lies in an earlier iteration of a
/// parallel loop that is still running.
class ParallelClock {
public:
  /// Some loops forbid races, and others only leave the order open.
  void enterLoop(bool forbidsRaces) {
    ++now;
    loops.push_back({now, now, forbidsRaces});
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
    const Loop *loop = findLoop(time);
    return loop && time < loop->iterationStart;
  }
  /// `time` must be concurrent.
  bool forbidsRaceWith(Time time) const { return findLoop(time)->forbidsRaces; }

private:
  struct Loop {
    Time start;
    Time iterationStart;
    bool forbidsRaces;
  };

  const Loop *findLoop(Time time) const {
    for (const Loop &loop : llvm::reverse(loops))
      if (time >= loop.start)
        return &loop;
    return nullptr;
  }

  llvm::SmallVector<Loop, 4> loops;
  Time now = 0;
};

} // namespace regionfuzz::interp

#endif // REGIONFUZZ_LIB_INTERPRETER_CORE_MEMORY_H
