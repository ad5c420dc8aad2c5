//===- Machine.h - The state of one run -------------------------*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_INTERPRETER_MACHINE_H
#define REGIONFUZZ_LIB_INTERPRETER_MACHINE_H

#include "lib/Interpreter/Code.h"
#include "lib/Interpreter/Memory.h"
#include "regionfuzz/Interpreter/Interpreter.h"

namespace regionfuzz::interp {

inline uint64_t truncate(uint64_t bits, unsigned width) {
  return bits & (~uint64_t(0) >> (64 - width));
}
inline int64_t toSigned(uint64_t bits, unsigned width) {
  return int64_t(bits << (64 - width)) >> (64 - width);
}
/// The result of an op that has an operand that is not known.
inline Scalar taint(Scalar lhs, Scalar rhs) {
  return lhs.state >= rhs.state ? lhs : rhs;
}

using Indices = llvm::SmallVector<int64_t, View::maxRank>;

/// What handlers work on. A method that takes an instruction may end the run in
/// its name, and then returns Flow::Stop, false, null or no value.
class Machine {
public:
  /// Forgets the last run.
  void start(Outcome &newOutcome, const RunOptions &options,
             uint64_t newEnvironment);

  // Values.

  Scalar get(const Instruction &at, unsigned operand) const {
    return slots[at.operands[operand]];
  }
  Flow set(const Instruction &at, Scalar value) {
    slots[at.result] = value;
    return Flow::Next;
  }
  /// Control flow, addresses and sizes need known values.
  bool require(const Instruction &at, Scalar value) {
    return value.isKnown() || rejectUnknown(at, value);
  }
  /// Appends the index values in `sources`, which must be known.
  bool getIndices(const Instruction &at, llvm::ArrayRef<Slot> sources,
                  Indices &indices);
  /// Appends `statics`, with each dynamic entry taken off `sources`.
  bool getMixed(const Instruction &at, llvm::ArrayRef<int64_t> statics,
                llvm::ArrayRef<Slot> &sources, Indices &indices);
  /// Copies `sources`, all at once, to the slots from `target` on.
  void forward(llvm::ArrayRef<Slot> sources, Slot target);

  // Control.

  /// Returns Flow::Leave or Flow::Stop. `region` must not be empty.
  Flow runRegion(const Instruction &at, const RegionCode &region);
  /// Runs `region`, if it is not empty, for the results of `at`.
  Flow runForResults(const Instruction &at, const RegionCode &region);
  /// Runs `code` in a frame of its own, from arguments to results in `values`.
  bool call(const Instruction &at, const FunctionCode &code,
            llvm::SmallVectorImpl<Scalar> &values);

  bool burn(const Instruction &at, uint64_t amount) {
    if (amount > fuel) {
      giveUp(at, Outcome::outOfFuel);
      return false;
    }
    fuel -= amount;
    return true;
  }
  Flow undefined(const Instruction &at, llvm::StringRef reason);
  Flow giveUp(const Instruction &at, llvm::StringRef reason);

  // Memory.

  /// The view moves when another is added.
  const View *getView(const Instruction &at, Scalar handle) {
    return require(at, handle) ? &views[handle.bits] : nullptr;
  }
  Scalar addView(const View &view);
  /// Returns a view of a new buffer that is full of poison.
  std::optional<Scalar> allocate(const Instruction &at, const Layout &layout,
                                 llvm::ArrayRef<int64_t> shape,
                                 Storage storage);
  /// Returns a new value of `type`, a shaped one, that holds `elements`.
  std::optional<Scalar> allocate(const Instruction &at, mlir::Type type,
                                 llvm::ArrayRef<int64_t> shape,
                                 llvm::ArrayRef<Scalar> elements,
                                 Storage storage);
  /// Both check that the cell exists. It moves when a buffer is added.
  Cell *locate(const Instruction &at, const View &view, int64_t address);
  Cell *locate(const Instruction &at, Scalar handle,
               llvm::ArrayRef<int64_t> indices);
  /// Both check for races. They pass on the failure of `locate`.
  bool read(const Instruction &at, Cell *cell, Scalar &value);
  bool write(const Instruction &at, Cell *cell, Scalar value);
  bool checkWritable(const Instruction &at, const View &view);
  Flow load(const Instruction &at, Scalar handle,
            llvm::ArrayRef<int64_t> indices, Scalar &value);
  Flow store(const Instruction &at, Scalar handle,
             llvm::ArrayRef<int64_t> indices, Scalar value);
  /// Both go through all elements in row-major order.
  bool readAll(const Instruction &at, const View &view,
               llvm::SmallVectorImpl<Scalar> &elements);
  bool writeAll(const Instruction &at, const View &view,
                llvm::ArrayRef<Scalar> elements);
  /// Copies `value`, and all that it refers to, out of the machine.
  bool capture(const Instruction &at, Scalar value, mlir::Type type,
               Datum &datum);

  Scalar *slots = nullptr;
  const BlockCode *jumpTarget = nullptr;
  /// The last one that left a region. Its operands are still in their slots.
  const Instruction *terminator = nullptr;
  /// How many regions the early exit under way has yet to leave.
  uint64_t regionsToLeave = 0;
  uint64_t fuel = 0;
  uint64_t environment = 0;
  Observer *observer = nullptr;
  Outcome *outcome = nullptr;
  Compiler compiler;
  ParallelClock clock;
  llvm::SmallVector<Buffer, 16> buffers;
  /// The globals that this run has touched.
  llvm::SmallDenseMap<mlir::Operation *, Scalar, 4> globals;

private:
  bool rejectUnknown(const Instruction &at, Scalar value);
  Flow runBlocks(const Instruction &at, const BlockCode *block);

  const FunctionCode *function = nullptr;
  unsigned depth = 0;
  llvm::SmallVector<View, 16> views;
  llvm::SmallVector<Cell, 0> cells;
  /// The buffers of the allocas that are in scope.
  llvm::SmallVector<uint32_t, 16> allocas;
};

/// Returns the buffer of `global`, a memref.global, made on first use.
std::optional<Scalar> getGlobal(Machine &machine, const Instruction &at,
                                mlir::Operation *global);

/// Returns a copy of `tensor` that may be changed until it is handed out.
std::optional<Scalar> copyTensor(Machine &machine, const Instruction &at,
                                 Scalar tensor);

/// Appends the elements of `attribute`. Fails unless it is dense and small.
bool getElements(mlir::Attribute attribute,
                 llvm::SmallVectorImpl<Scalar> &elements);
/// Returns the bits of an integer or float attribute of a supported type.
uint64_t getBits(mlir::Attribute attribute);

} // namespace regionfuzz::interp

#endif // REGIONFUZZ_LIB_INTERPRETER_MACHINE_H
