//===- Machine.h - The state of one run -------------------------*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_INTERPRETER_CORE_MACHINE_H
#define REGIONFUZZ_LIB_INTERPRETER_CORE_MACHINE_H

#include "lib/Interpreter/Core/Code.h"
#include "lib/Interpreter/Core/Memory.h"
#include "lib/Interpreter/Trace.h"
#include "regionfuzz/Interpreter/Interpreter.h"

namespace regionfuzz::interp {

inline Flow continueIf(bool goesOn) { return goesOn ? Flow::Next : Flow::Stop; }

/// What handlers work on. A method that takes an instruction may end the run in
/// its name, and then returns Flow::Stop, false, null or no value.
class Machine {
public:
  Machine(Compiler &compiler, Outcome &outcome, const RunOptions &options,
          uint64_t environment)
      : compiler(compiler), outcome(outcome), options(options),
        fuel(options.fuel), environment(environment) {}

  // Values.

  const Value &get(const Instruction &at, unsigned operand) const {
    return slots[at.operands[operand]];
  }
  Flow set(const Instruction &at, Value value) {
    slots[at.result] = std::move(value);
    return Flow::Next;
  }
  /// Passes on the failure of the method that made `value`.
  Flow set(const Instruction &at, std::optional<Value> value) {
    return value ? set(at, std::move(*value)) : Flow::Stop;
  }
  /// The format of the whole value in `slot`, such as `at.result`.
  const Format &getFormat(Slot slot) const { return *function->formats[slot]; }
  /// Addresses, sizes and divisors need known values.
  bool require(const Instruction &at, const Value &value) {
    return value.isKnown() || rejectUnknown(at, value);
  }
  /// Returns the bits of a condition, a selector or a loop bound. Poison counts
  /// as RunOptions::choice, if that is given.
  std::optional<uint64_t> decide(const Instruction &at, Slot source);
  /// The same for the condition of a branch.
  std::optional<uint64_t> branchOn(const Instruction &at, Slot source);
  /// Adds decision `number` of `at` to the trace, if there is one.
  template <typename Number>
  void noteDecision(const Instruction &at, unsigned number, Number lhs,
                    Number rhs, bool result) {
    if (options.trace && options.trace->mayLearn({at.op, number}, at.traceHint))
      options.trace->add({at.op, number}, at.traceHint, lhs, rhs, result);
  }
  /// The same for the first two operands, which are numbers of `at.format`.
  void noteComparison(const Instruction &at, bool isSigned, bool result);
  /// Returns a scalar whose bits nothing has set, or `open` if none are chosen.
  Value chooseBits(const Format &format, Value open = Value::uninitialized());
  /// Returns the bits of a scalar, as another format of the same width.
  Value getEncoding(const Value &value, const Format &format);
  /// Returns the integer for a float that does not fit, given the nearest one
  /// and the low bits of the exact one.
  Value convertMisfit(const llvm::APSInt &saturated,
                      const llvm::APInt &wrapped);
  /// Appends the index values in `sources`, which must be known.
  bool getIndices(const Instruction &at, llvm::ArrayRef<Slot> sources,
                  Indices &indices);
  /// Appends `statics`, with each dynamic entry taken off `sources`.
  bool getMixed(const Instruction &at, llvm::ArrayRef<int64_t> statics,
                llvm::ArrayRef<Slot> &sources, Indices &indices);
  /// Copies `sources`, all at once, to the slots from `target` on.
  void forward(llvm::ArrayRef<Slot> sources, Slot target);

  // Aggregates.

  const Aggregate *getAggregate(const Instruction &at, const Value &value) {
    return require(at, value) ? &value.getAggregate() : nullptr;
  }
  /// Checks that `shape` is within the limits, and burns the fuel to fill it.
  bool reserve(const Instruction &at, llvm::ArrayRef<int64_t> shape);
  /// Makes result number `result` an aggregate full of `element`, to be edited.
  Aggregate *setAggregate(const Instruction &at, llvm::ArrayRef<int64_t> shape,
                          const Value &element = {}, unsigned result = 0);
  /// Makes result number `result` a copy of an operand, to be edited. At the
  /// operand's last use nothing is copied, so do not read it afterwards.
  Aggregate *setCopy(const Instruction &at, unsigned operand,
                     unsigned result = 0);
  /// Returns a value of `format` in which each scalar is `scalar`: poison,
  /// unspecified or zero. Without a static shape it is `scalar` as a whole.
  std::optional<Value> fill(const Instruction &at, const Format &format,
                            const Value &scalar);
  /// Takes numbers, elements in any form, arrays and strings.
  std::optional<Value> getConstant(const Instruction &at,
                                   mlir::Attribute attribute,
                                   const Format &format);
  /// Sizes that differ are undefined behaviour.
  bool requireShape(const Instruction &at, llvm::ArrayRef<int64_t> actual,
                    llvm::ArrayRef<int64_t> expected);

  // Control.

  /// Returns Flow::Leave or Flow::Stop. `region` must not be empty.
  Flow runRegion(const Instruction &at, const RegionCode &region);
  /// Runs `region`, if it is not empty, for the results of `at`.
  Flow runForResults(const Instruction &at, const RegionCode &region);
  /// Runs `code` in a frame of its own, from arguments to results in `values`.
  bool call(const Instruction &at, const FunctionCode &code,
            llvm::SmallVectorImpl<Value> &values);

  /// The state of one running loop at an earlier iteration.
  struct LoopState {
    uint64_t iterations = 0, effects = 0;
    const void *place = nullptr;
    std::vector<Value> slots = {};
  };
  /// Counts an iteration that starts at `place`. Ends the run, and returns
  /// false, if the loop has been in the same state before.
  bool iterate(const Instruction &at, LoopState &loop, const void *place) {
    constexpr uint64_t shortLoop = 64;
    return ++loop.iterations < shortLoop || checkProgress(at, loop, place);
  }
  bool burn(const Instruction &at, uint64_t amount) {
    if (amount > fuel)
      return runDry(at, amount);
    fuel -= amount;
    return true;
  }
  Flow undefined(const Instruction &at, llvm::StringRef reason);
  Flow giveUp(const Instruction &at, llvm::StringRef reason);
  /// Returns whether an order that is left open may be taken to be that of the
  /// text; see RunOptions::choice.
  bool chooseOrder(const Instruction &at, llvm::StringRef reason);
  /// Ends the run as a failed assertion does.
  Flow abort(const Instruction &at);

  // Bytes.

  /// The buffer is uninitialised, and aligned to any power of two.
  std::optional<Address> allocate(const Instruction &at, uint64_t size,
                                  Storage storage);
  bool free(const Instruction &at, Address address);
  /// Returns the buffer that `address` points into, live or not, or null. It
  /// moves when another is added.
  Buffer *findBuffer(Address address);
  static uint64_t getOffset(Address address) {
    return truncate(address, offsetBits);
  }
  /// Checks that `size` bytes from `address` on exist.
  Buffer *locate(const Instruction &at, Address address, uint64_t size);
  /// These check bounds, lifetime, constness and races.
  bool load(const Instruction &at, Address address, const Format &format,
            Value &value);
  bool store(const Instruction &at, Address address, const Format &format,
             const Value &value);
  /// Copies bytes, known or not. The ranges may overlap.
  bool copy(const Instruction &at, Address target, Address source,
            uint64_t size);
  /// Replaces the value at `address` by what `update` makes of it, and sets the
  /// old one as the result. Updates of one `kind` above 1 give the same value
  /// in any order.
  bool updateAtomically(
      const Instruction &at, Address address, const Format &format,
      uint8_t kind,
      llvm::function_ref<std::optional<Value>(const Value &)> update);
  /// The allocas in scope can be counted, and the later ones freed.
  size_t countAllocas() const { return allocas.size(); }
  void freeAllocas(size_t remaining);
  /// Returns the op that made a live heap buffer which neither `roots` nor a
  /// global leads to, if there is one.
  mlir::Operation *findLeak(llvm::ArrayRef<Address> roots);

  // Memrefs.

  const View *getView(const Instruction &at, const Value &memref) {
    return require(at, memref) ? &memref.getView() : nullptr;
  }
  /// Gives `view`, which `layout` describes, a new buffer.
  bool allocate(const Instruction &at, const Layout &layout, View &view,
                Storage storage);
  /// The same, for a buffer that starts out holding `elements`.
  std::optional<Value> makeMemRef(const Instruction &at, const Layout &layout,
                                  View view, llvm::ArrayRef<Value> elements,
                                  Storage storage);
  /// Checks that `indices` are within the sizes of `memref`.
  std::optional<Address> getAddress(const Instruction &at, const Value &memref,
                                    llvm::ArrayRef<int64_t> indices);
  bool store(const Instruction &at, const Value &memref,
             llvm::ArrayRef<int64_t> indices, const Value &value);
  /// Both go through all elements in row-major order.
  bool readAll(const Instruction &at, const View &view,
               llvm::SmallVectorImpl<Value> &elements);
  bool writeAll(const Instruction &at, const View &view,
                llvm::ArrayRef<Value> elements);

  // Memrefs, tensors and vectors alike. `format` is that of `shaped`.

  std::optional<llvm::ArrayRef<int64_t>>
  getShape(const Instruction &at, const Value &shaped, const Format &format);
  bool load(const Instruction &at, const Value &shaped, const Format &format,
            llvm::ArrayRef<int64_t> indices, Value &value);

  Compiler &compiler;
  Outcome &outcome;
  const RunOptions &options;
  Value *slots = nullptr;
  const BlockCode *jumpTarget = nullptr;
  /// The last one that left a region. Its operands are still in their slots.
  const Instruction *terminator = nullptr;
  /// How many regions the early exit under way has yet to leave.
  uint64_t regionsToLeave = 0;
  uint64_t fuel;
  uint64_t environment;
  ParallelClock clock;
  /// The memrefs or addresses of the globals that this run has touched.
  llvm::SmallDenseMap<mlir::Operation *, Value, 4> globals;
  /// When each element of a result of an scf.forall was last inserted.
  llvm::DenseMap<const Value *, std::vector<Time>> insertions;
  /// The point that the innermost structured op has reached.
  llvm::ArrayRef<int64_t> loopIndices;
  /// The DMA transfers that have started and not been waited for.
  struct Transfer {
    Address tag;
    View target;
    llvm::SmallVector<Value, 0> elements = {};
  };
  std::vector<Transfer> transfers;
  /// The values that custom ops know by their numbers.
  struct Handle {
    Value value;
    const Format *format;
  };
  std::vector<Handle> handles;

private:
  static constexpr unsigned offsetBits = 40;

  bool rejectUnknown(const Instruction &at, const Value &value);
  bool runDry(const Instruction &at, uint64_t wanted);
  bool checkProgress(const Instruction &at, LoopState &loop, const void *place);
  Flow omit(const Instruction &at);
  void announce(const Instruction &at);
  Flow runBlocks(const Instruction &at, const BlockCode *block);
  Buffer *prepareRead(const Instruction &at, Address address, uint64_t size);
  Buffer *prepareWrite(const Instruction &at, Address address, uint64_t size);
  bool checkWritable(const Instruction &at, Buffer &buffer);
  bool checkOrdered(const Instruction &at, Time earlier);
  bool noteWrite(const Instruction &at, Buffer &buffer, uint64_t offset,
                 uint64_t size);

  const FunctionCode *function = nullptr;
  unsigned depth = 0;
  std::vector<Buffer> buffers;
  uint64_t liveBytes = 0;
  /// Counts each write, allocation and deallocation.
  uint64_t memoryChanges = 0;
  /// The numbers of the buffers of the allocas that are in scope.
  llvm::SmallVector<uint32_t, 16> allocas;
};

} // namespace regionfuzz::interp

#endif // REGIONFUZZ_LIB_INTERPRETER_CORE_MACHINE_H
