//===- SCF.cpp - The scf dialect ------------------------------------------===//

#include "mlir/Dialect/SCF/IR/SCF.h"
#include "lib/Compatibility/Compatibility.h"
#include "lib/Interpreter/Ops/Arith.h"
#include "lib/Interpreter/Ops/Loops.h"

using namespace mlir;

namespace regionfuzz::interp {

Flow runIf(Machine &machine, const Instruction &self) {
  std::optional<uint64_t> condition = machine.branchOn(self, self.operands[0]);
  if (!condition)
    return Flow::Stop;
  return machine.runForResults(self, self.regions[*condition ? 0 : 1]);
}

Flow runOnce(Machine &machine, const Instruction &self) {
  return machine.runForResults(self, self.regions[0]);
}

namespace {

/// Appends the values of `limits`, which decide a branch, and of `steps`.
bool getLoopBounds(Machine &machine, const Instruction &self,
                   ArrayRef<Slot> limits, ArrayRef<Slot> steps,
                   Indices &bounds) {
  for (Slot limit : limits) {
    std::optional<uint64_t> bits = machine.decide(self, limit);
    if (!bits)
      return false;
    bounds.push_back(*bits);
  }
  return machine.getIndices(self, steps, bounds);
}

Flow runFor(Machine &machine, const Instruction &self) {
  Indices bounds;
  if (!getLoopBounds(machine, self, self.operands.take_front(2),
                     self.operands[2], bounds))
    return Flow::Stop;
  bool isUnsigned = self.immediate;
  if (!isUnsigned)
    for (int64_t &bound : bounds)
      bound = toSigned(bound, self.format->width);
  return runCountedLoop(machine, self, {bounds[0], bounds[1], bounds[2]},
                        self.operands.drop_front(3), self.format->width,
                        isUnsigned);
}

Flow runWhile(Machine &machine, const Instruction &self) {
  const RegionCode &before = self.regions[0], &after = self.regions[1];
  Machine::LoopState loop;
  for (ArrayRef<Slot> carried = self.operands;;
       carried = machine.terminator->operands) {
    machine.forward(carried, before.entry->arguments);
    if (!machine.iterate(self, loop, &self) ||
        machine.runRegion(self, before) == Flow::Stop)
      return Flow::Stop;
    const Instruction &condition = *machine.terminator;
    std::optional<uint64_t> goesOn =
        machine.branchOn(condition, condition.operands[0]);
    if (!goesOn)
      return Flow::Stop;
    machine.forward(condition.operands.drop_front(),
                    *goesOn ? after.entry->arguments : self.result);
    if (!*goesOn)
      return Flow::Next;
    if (machine.runRegion(self, after) == Flow::Stop)
      return Flow::Stop;
  }
}

Flow runIndexSwitch(Machine &machine, const Instruction &self) {
  std::optional<uint64_t> selector = machine.decide(self, self.operands[0]);
  if (!selector)
    return Flow::Stop;
  ArrayRef<int64_t> cases = cast<scf::IndexSwitchOp>(self.op).getCases();
  for (auto [number, value] : llvm::enumerate(cases))
    machine.noteDecision<int64_t>(self, number, *selector, value,
                                  int64_t(*selector) == value);
  const int64_t *match = llvm::find(cases, int64_t(*selector));
  // The default region comes first.
  return machine.runForResults(
      self, self.regions[match == cases.end() ? 0 : match - cases.begin() + 1]);
}

using CombiningKind = std::optional<arith::AtomicRMWKind>;

/// Returns the kind of `block`, if it is one commutative op on its two
/// arguments. An overflow flag would let the order decide on poison.
CombiningKind findCombiningKind(Block &block) {
  Operation *op = block.getTerminator()->getOperand(0).getDefiningOp();
  if (!op || op->getBlock() != &block || op->getNumOperands() != 2 ||
      op->getNumResults() != 1 ||
      !llvm::is_contained(op->getOperands(), block.getArgument(0)) ||
      !llvm::is_contained(op->getOperands(), block.getArgument(1)))
    return std::nullopt;
  // Other ops could see the partial results.
  if (!block.getArgument(0).hasOneUse() || !block.getArgument(1).hasOneUse() ||
      !op->hasOneUse())
    return std::nullopt;
  return getCombiningKind(op);
}

void prepareReduce(Compiler &compiler, Instruction &self) {
  auto kinds = compiler.makeArray<CombiningKind>(self.regions.size());
  for (auto [kind, region] : llvm::zip(kinds, self.op->getRegions()))
    kind = findCombiningKind(region.front());
  self.data = kinds.data();
}

/// The sums and products of floats, by result.
using FloatTotals = llvm::SmallMapVector<unsigned, Reduction, 2>;

/// Folds the values of one iteration into the results of `loop`.
bool reduce(Machine &machine, const Instruction &loop, FloatTotals &floats) {
  const Instruction &self = *machine.terminator;
  for (auto [index, region] : llvm::enumerate(self.regions)) {
    Value &total = machine.slots[loop.result + index];
    Value *arguments = machine.slots + region.entry->arguments;
    CombiningKind kind = (&self.getData<CombiningKind>())[index];
    const Format &format = machine.getFormat(loop.result + index);
    bool isOrderFree = kind && ignoresOrder(*kind);
    if (kind && !isOrderFree && format.isScalar()) {
      auto [entry, isFirst] = floats.try_emplace(index, *kind, format);
      if (isFirst)
        entry->second.add(total);
      entry->second.add(machine.get(self, index));
    }
    arguments[0] = isOrderFree ? total : Value::unspecified();
    arguments[1] =
        isOrderFree ? machine.get(self, index) : Value::unspecified();
    if (machine.runRegion(self, region) == Flow::Stop)
      return false;
    total = isOrderFree ? machine.get(*machine.terminator, 0)
                        : Value::unspecified();
  }
  return true;
}

/// Regroups all lower bounds, then all upper bounds, then all steps.
SmallVector<Range, 4> toRanges(ArrayRef<int64_t> bounds) {
  SmallVector<Range, 4> ranges;
  for (size_t dim = 0, rank = bounds.size() / 3; dim < rank; ++dim)
    ranges.push_back({bounds[dim], bounds[rank + dim], bounds[2 * rank + dim]});
  return ranges;
}

Flow runParallel(Machine &machine, const Instruction &self) {
  size_t numResults = self.op->getNumResults();
  Indices bounds;
  ArrayRef<Slot> control = self.operands.drop_back(numResults);
  size_t rank = control.size() / 3;
  if (!getLoopBounds(machine, self, control.drop_back(rank),
                     control.take_back(rank), bounds))
    return Flow::Stop;
  for (auto [index, initial] :
       llvm::enumerate(self.operands.take_back(numResults)))
    machine.slots[self.result + index] = machine.slots[initial];
  FloatTotals floats;
  Flow flow =
      runParallelLoop(machine, self, toRanges(bounds), /*forbidsRaces=*/true,
                      [&] { return reduce(machine, self, floats); });
  for (const auto &[index, total] : floats)
    machine.slots[self.result + index] = total.get();
  return flow;
}

/// The body sees the shared tensors as they were before the loop. Its slices go
/// into copies, which are the results.
Flow runForall(Machine &machine, const Instruction &self) {
  auto op = cast<scf::ForallOp>(self.op);
  ArrayRef<Slot> rest = self.operands;
  Indices bounds;
  for (ArrayRef<int64_t> statics :
       {op.getStaticLowerBound(), op.getStaticUpperBound(), op.getStaticStep()})
    if (!machine.getMixed(self, statics, rest, bounds))
      return Flow::Stop;
  machine.forward(rest, self.regions[0].entry->arguments + op.getRank());
  for (size_t index = 0; index < rest.size(); ++index)
    if (!machine.setCopy(self, self.operands.size() - rest.size() + index,
                         index))
      return Flow::Stop;
  return runParallelLoop(
      machine, self, toRanges(bounds), /*forbidsRaces=*/false, [&] {
        const Instruction &inParallel = *machine.terminator;
        return machine.runRegion(inParallel, inParallel.regions[0]) !=
               Flow::Stop;
      });
}

} // namespace

ArrayRef<OpEntry> getSCFOps() {
  static const OpEntry entries[] = {
      {"scf.for", runFor,
       [](Compiler &, Instruction &self) {
         self.immediate = hasInherentFlag(self.op, "unsignedCmp");
       }},
      {"scf.if", runIf},
      {"scf.while", runWhile},
      {"scf.index_switch", runIndexSwitch},
      {"scf.execute_region", runOnce},
      {"scf.parallel", runParallel},
      {"scf.forall", runForall},
      {"scf.yield", leaveRegion},
      {"scf.condition", leaveRegion},
      {"scf.reduce", leaveRegion, prepareReduce},
      {"scf.reduce.return", leaveRegion},
      {"scf.forall.in_parallel", leaveRegion},
  };
  return entries;
}

} // namespace regionfuzz::interp
