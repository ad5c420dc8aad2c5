//===- Loops.cpp - Counted and parallel loops -----------------------------===//

#include "lib/Interpreter/Ops/Loops.h"

using namespace mlir;

namespace regionfuzz::interp {

constexpr StringLiteral badStep = "step that is not positive";
constexpr StringLiteral counterOverflows = "loop counter overflows";

/// A loop decides whether it has a first trip, and a second.
template <typename Integer>
static void noteTrips(Machine &machine, const Instruction &at, unsigned dim,
                      Integer lower, Integer upper, int64_t step) {
  machine.noteDecision(at, 2 * dim, upper, lower, upper > lower);
  if (Integer second = 0; !__builtin_add_overflow(lower, step, &second))
    machine.noteDecision(at, 2 * dim + 1, upper, second, upper > second);
}

Flow runCountedLoop(Machine &machine, const Instruction &at, Range range,
                    ArrayRef<Slot> initial, unsigned width, bool isUnsigned) {
  if (range.step == 0 || (range.step < 0 && !isUnsigned))
    return machine.undefined(at, badStep);
  if (toSigned(range.step, width) < 0)
    return machine.giveUp(at, "unsigned step with its top bit set");

  if (isUnsigned)
    noteTrips(machine, at, 0, uint64_t(range.lower), uint64_t(range.upper),
              range.step);
  else
    noteTrips(machine, at, 0, range.lower, range.upper, range.step);

  // Adding the bias puts signed counters in unsigned order.
  uint64_t bias = isUnsigned ? 0 : uint64_t(1) << (width - 1);
  uint64_t end = range.upper + bias, largest = truncate(-1, width);
  const RegionCode &body = at.regions[0];
  ArrayRef<Slot> carried = initial;
  for (uint64_t counter = range.lower + bias; counter < end;
       counter += range.step) {
    machine.forward(carried, body.entry->arguments + 1);
    machine.slots[body.entry->arguments] =
        Value::known(truncate(counter - bias, width));
    if (machine.runRegion(at, body) == Flow::Stop)
      return Flow::Stop;
    carried = machine.terminator->operands;
    if (uint64_t(range.step) > largest - counter)
      return machine.giveUp(at, counterOverflows);
  }
  machine.forward(carried, at.result);
  return Flow::Next;
}

Flow runParallelLoop(Machine &machine, const Instruction &at,
                     ArrayRef<Range> ranges, bool forbidsRaces,
                     function_ref<bool()> finishIteration) {
  for (auto [dim, range] : llvm::enumerate(ranges))
    noteTrips(machine, at, dim, range.lower, range.upper, range.step);
  bool isEmpty = llvm::any_of(ranges, [](Range range) {
    return range.step > 0 && range.lower >= range.upper;
  });
  // Merging two loops exposes the step of an inner one that never started.
  if (llvm::any_of(ranges, [](Range range) { return range.step <= 0; }))
    return isEmpty
               ? machine.giveUp(at, "bad step in a loop that is empty anyway")
               : machine.undefined(at, badStep);
  if (isEmpty)
    return Flow::Next;

  const RegionCode &body = at.regions[0];
  Value *counters = machine.slots + body.entry->arguments;
  for (auto [dim, range] : llvm::enumerate(ranges))
    counters[dim] = Value::known(range.lower);
  machine.clock.enterLoop(forbidsRaces);
  for (int dim = 0; dim >= 0;) {
    machine.clock.startIteration();
    if (machine.runRegion(at, body) == Flow::Stop || !finishIteration())
      return Flow::Stop;
    for (dim = int(ranges.size()) - 1; dim >= 0; --dim) {
      int64_t next = 0;
      if (llvm::AddOverflow<int64_t>(counters[dim].getBits(), ranges[dim].step,
                                     next))
        return machine.giveUp(at, counterOverflows);
      bool wraps = next >= ranges[dim].upper;
      counters[dim] = Value::known(wraps ? ranges[dim].lower : next);
      if (!wraps)
        break;
    }
  }
  machine.clock.leaveLoop();
  return Flow::Next;
}

} // namespace regionfuzz::interp
