//===- Machine.cpp - Values and control -----------------------------------===//

#include "lib/Interpreter/Core/Machine.h"
#include "lib/Interpreter/Core/Data.h"
#include "lib/Interpreter/Core/Float.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace mlir;

namespace regionfuzz::interp {

Flow Machine::undefined(const Instruction &at, StringRef reason) {
  giveUp(at, reason);
  outcome.ending = Ending::Undefined;
  return Flow::Stop;
}

Flow Machine::giveUp(const Instruction &at, StringRef reason) {
  outcome.ending = Ending::Inconclusive;
  outcome.reason = reason.str();
  outcome.stoppedAt = at.op;
  return Flow::Stop;
}

Flow Machine::abort(const Instruction &at) {
  // Any of the other iterations may or may not have run by now.
  if (clock.isInLoop())
    return giveUp(at, "assertion fails in a parallel loop");
  outcome.aborted = true;
  outcome.stoppedAt = at.op;
  return Flow::Stop;
}

bool Machine::chooseOrder(const Instruction &at, StringRef reason) {
  if (options.choice)
    return true;
  outcome.needsChoice = true;
  giveUp(at, reason);
  return false;
}

Value Machine::convertMisfit(const llvm::APSInt &saturated,
                             const APInt &wrapped) {
  outcome.hasMisfit = true;
  unsigned width = saturated.getBitWidth();
  switch (options.misfit) {
  case RunOptions::Misfit::Unspecified:
    return Value::unspecified();
  case RunOptions::Misfit::Saturates:
    return Value::of(saturated);
  case RunOptions::Misfit::Wraps:
    return Value::of(wrapped.trunc(width));
  case RunOptions::Misfit::Minimum:
    return Value::of(APInt::getSignedMinValue(width));
  case RunOptions::Misfit::Zero:
    return Value::of(APInt::getZero(width));
  }
  llvm_unreachable("unknown reading");
}

bool Machine::runDry(const Instruction &at, uint64_t wanted) {
  outcome.fuelWanted = wanted;
  giveUp(at, Outcome::outOfFuel);
  return false;
}

bool Machine::rejectUnknown(const Instruction &at, const Value &value) {
  giveUp(at, value.isPoison()
                 ? "poison decides a branch, address or divisor"
                 : "an unspecified value decides a branch, address or divisor");
  return false;
}

std::optional<uint64_t> Machine::decide(const Instruction &at, Slot source) {
  const Value &value = slots[source];
  unsigned width = getFormat(source).width;
  if (width > 64) {
    giveUp(at, "unsupported type");
    return std::nullopt;
  }
  if (value.isKnown())
    return value.getBits();
  if (value.isPoison() && options.choice)
    return truncate(*options.choice, width);
  outcome.needsChoice = value.isPoison();
  rejectUnknown(at, value);
  return std::nullopt;
}

std::optional<uint64_t> Machine::branchOn(const Instruction &at, Slot source) {
  std::optional<uint64_t> condition = decide(at, source);
  if (condition)
    noteDecision<double>(at, 0, *condition, 0.5, *condition);
  return condition;
}

void Machine::noteComparison(const Instruction &at, bool isSigned,
                             bool result) {
  const Value &lhs = get(at, 0), &rhs = get(at, 1);
  const Format &format = *at.format;
  if (!options.trace || !lhs.isKnown() || !rhs.isKnown() || format.width > 64)
    return;
  if (format.kind == Format::Float)
    noteDecision(at, 0, toDouble(lhs, format), toDouble(rhs, format), result);
  else if (isSigned)
    noteDecision(at, 0, toSigned(lhs.getBits(), format.width),
                 toSigned(rhs.getBits(), format.width), result);
  else
    noteDecision(at, 0, lhs.getBits(), rhs.getBits(), result);
}

Value Machine::chooseBits(const Format &format, Value open) {
  if (!format.isScalar())
    return Value::unspecified();
  outcome.hasOpenBits = true;
  if (!options.filler)
    return open;
  return Value::of(
      APInt::getSplat(llvm::alignTo(format.width, 8), APInt(8, *options.filler))
          .trunc(format.width));
}

/// The sign and payload of a NaN are never promised.
Value Machine::getEncoding(const Value &value, const Format &format) {
  if (format.kind != Format::Float || options.filler || !isNaN(value, format))
    return taint(value);
  outcome.hasOpenBits = true;
  return Value::unspecified();
}

bool Machine::getIndices(const Instruction &at, ArrayRef<Slot> sources,
                         Indices &indices) {
  for (Slot source : sources) {
    if (!require(at, slots[source]))
      return false;
    indices.push_back(slots[source].getBits());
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
  if (Observer *observer = options.observer)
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
  if (llvm::all_of(sources, [&](Slot source) {
        return source - target >= sources.size();
      })) {
    for (Slot source : sources)
      slots[target++] = slots[source];
    return;
  }
  SmallVector<Value, 8> copies;
  for (Slot source : sources)
    copies.push_back(slots[source]);
  llvm::move(copies, slots + target);
}

/// This is Brent's search for a cycle: the state is saved at each power of two.
bool Machine::checkProgress(const Instruction &at, LoopState &loop,
                            const void *place) {
  ArrayRef<Value> frame(slots, function->values.size());
  uint64_t effects = memoryChanges + outcome.calls.size();
  if (loop.place == place && loop.effects == effects &&
      llvm::equal(frame, loop.slots, std::mem_fn(&Value::isIdentical))) {
    outcome.neverEnds = true;
    giveUp(at, Outcome::outOfFuel);
    return false;
  }
  if (llvm::isPowerOf2_64(loop.iterations))
    loop = {loop.iterations, effects, place, frame};
  return true;
}

Flow Machine::omit(const Instruction &at) {
  outcome.hasOmitted = true;
  if (at.op->getNumSuccessors() != 0)
    return giveUp(at, "a branch is omitted");
  auto makeUnspecified = [&](Slot slot) {
    const Format *format = function->formats[slot];
    std::optional<Value> value =
        format ? fill(at, *format, Value::unspecified()) : Value();
    slots[slot] = value.value_or(Value());
    return value.has_value();
  };
  if (!at.op->hasTrait<OpTrait::IsTerminator>())
    return continueIf(
        llvm::all_of(llvm::seq(at.result, at.result + at.op->getNumResults()),
                     makeUnspecified));
  return llvm::all_of(at.operands, makeUnspecified) ? at.run(*this, at)
                                                    : Flow::Stop;
}

void Machine::announce(const Instruction &at) {
  if (options.observer)
    options.observer->willExecute(at.op);
  if (!options.onOperand)
    return;
  for (auto [use, slot] : llvm::zip(at.op->getOpOperands(), at.operands)) {
    const Format *format = function->formats[slot];
    if (Datum datum; format && format->kind != Format::MemRef &&
                     !getScalarTypes(format->type).empty() &&
                     capture(*this, at, slots[slot], *format, datum))
      options.onOperand(use, datum);
  }
}

Flow Machine::runBlocks(const Instruction &at, const BlockCode *block) {
  bool isObserved = options.observer || options.onOperand;
  const llvm::DenseSet<Location> *omitted = options.omitted;
  LoopState loop;
  for (;; block = jumpTarget) {
    if (!burn(at, block->instructions.size()))
      return Flow::Stop;
    if (options.trace && !block->instructions.empty())
      options.trace->add(block->instructions.front().op->getBlock(),
                         block->traceHint);
    Flow flow = Flow::Next;
    for (const Instruction &instruction : block->instructions) {
      if (LLVM_UNLIKELY(isObserved))
        announce(instruction);
      flow =
          LLVM_UNLIKELY(omitted) && omitted->contains(instruction.op->getLoc())
              ? omit(instruction)
              : instruction.run(*this, instruction);
      if (flow != Flow::Next)
        break;
    }
    if (flow != Flow::Jump)
      return flow == Flow::Stop ? Flow::Stop : Flow::Leave;
    if (!iterate(at, loop, jumpTarget))
      return Flow::Stop;
  }
}

Flow Machine::runRegion(const Instruction &at, const RegionCode &region) {
  if (depth >= maxDepth)
    return giveUp(at, "nested too deep");
  size_t outerAllocas = allocas.size();
  ++depth;
  Flow flow = runBlocks(at, region.entry);
  --depth;
  if (region.freesAllocas)
    freeAllocas(outerAllocas);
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
                   SmallVectorImpl<Value> &values) {
  if (!burn(at, code.values.size() / 8))
    return false;
  SmallVector<Value, 32> frame(code.values.size());
  llvm::SaveAndRestore callerSlots(slots, frame.data());
  llvm::SaveAndRestore caller(function, &code);
  llvm::move(values, slots + code.body.entry->arguments);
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

Flow runIdentity(Machine &machine, const Instruction &self) {
  return machine.set(self, machine.get(self, 0));
}

} // namespace regionfuzz::interp
