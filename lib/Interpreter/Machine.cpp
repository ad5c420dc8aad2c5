//===- Machine.cpp - Values and control -----------------------------------===//

#include "lib/Interpreter/Machine.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace mlir;

namespace regionfuzz::interp {

void Machine::start(Outcome &newOutcome, const RunOptions &options,
                    uint64_t newEnvironment) {
  outcome = &newOutcome;
  observer = options.observer;
  fuel = options.fuel;
  environment = newEnvironment;
  regionsToLeave = 0;
  clock = {};
  buffers.clear();
  globals.clear();
  views.clear();
  cells.clear();
  allocas.clear();
}

Flow Machine::undefined(const Instruction &at, StringRef reason) {
  giveUp(at, reason);
  outcome->ending = Ending::Undefined;
  return Flow::Stop;
}

Flow Machine::giveUp(const Instruction &at, StringRef reason) {
  outcome->ending = Ending::Inconclusive;
  outcome->reason = reason.str();
  outcome->stoppedAt = at.op;
  return Flow::Stop;
}

bool Machine::rejectUnknown(const Instruction &at, Scalar value) {
  giveUp(at, value.isPoison()
                 ? "poison decides a branch, address or divisor"
                 : "an unspecified value decides a branch, address or divisor");
  return false;
}

bool Machine::getIndices(const Instruction &at, ArrayRef<Slot> sources,
                         Indices &indices) {
  for (Slot source : sources) {
    if (!require(at, slots[source]))
      return false;
    indices.push_back(slots[source].bits);
  }
  return true;
}

bool Machine::getMixed(const Instruction &at, ArrayRef<int64_t> statics,
                       ArrayRef<Slot> &sources, Indices &indices) {
  for (int64_t entry : statics) {
    if (ShapedType::isStatic(entry))
      indices.push_back(entry);
    else if (!getIndices(at, sources.consume_front(), indices))
      return false;
  }
  return true;
}

void Machine::forward(ArrayRef<Slot> sources, Slot target) {
  if (observer)
    for (auto [index, source] : llvm::enumerate(sources))
      observer->didForward(function->values[source],
                           function->values[target + index]);
  if (sources.empty())
    return;
  if (sources.size() == 1) {
    slots[target] = slots[sources[0]];
    return;
  }
  // A loop may pass its own arguments back in another order.
  SmallVector<Scalar, 8> copies;
  for (Slot source : sources)
    copies.push_back(slots[source]);
  llvm::copy(copies, slots + target);
}

Flow Machine::runBlocks(const Instruction &at, const BlockCode *block) {
  for (;; block = jumpTarget) {
    if (!burn(at, block->instructions.size()))
      return Flow::Stop;
    Flow flow = Flow::Next;
    for (const Instruction &instruction : block->instructions) {
      if (LLVM_UNLIKELY(observer))
        observer->willExecute(instruction.op);
      flow = instruction.run(*this, instruction);
      if (flow != Flow::Next)
        break;
    }
    if (flow != Flow::Jump)
      return flow == Flow::Stop ? Flow::Stop : Flow::Leave;
  }
}

Flow Machine::runRegion(const Instruction &at, const RegionCode &region) {
  if (depth >= maxDepth)
    return giveUp(at, "nested too deep");
  size_t outerAllocas = allocas.size();
  ++depth;
  Flow flow = runBlocks(at, region.entry);
  --depth;
  while (region.freesAllocas && allocas.size() > outerAllocas)
    buffers[allocas.pop_back_val()].isLive = false;
  return flow;
}

Flow Machine::runForResults(const Instruction &at, const RegionCode &region) {
  if (!region.entry)
    return Flow::Next;
  if (runRegion(at, region) == Flow::Stop)
    return Flow::Stop;
  if (regionsToLeave != 0) {
    --regionsToLeave;
    return Flow::Leave;
  }
  forward(terminator->operands, at.result);
  return Flow::Next;
}

bool Machine::call(const Instruction &at, const FunctionCode &code,
                   SmallVectorImpl<Scalar> &values) {
  if (!burn(at, code.values.size() / 8))
    return false;
  SmallVector<Scalar, 32> frame(code.values.size());
  llvm::SaveAndRestore callerSlots(slots, frame.data());
  llvm::SaveAndRestore caller(function, &code);
  llvm::copy(values, slots + code.body.entry->arguments);
  if (runRegion(at, code.body) == Flow::Stop)
    return false;
  values.clear();
  for (Slot operand : terminator->operands)
    values.push_back(slots[operand]);
  return true;
}

Flow leaveRegion(Machine &machine, const Instruction &instruction) {
  machine.terminator = &instruction;
  return Flow::Leave;
}

} // namespace regionfuzz::interp
