//===- Affine.cpp - The affine loops, conditions and accesses -------------===//

#include "lib/Interpreter/Ops/Affine.h"
#include "lib/Interpreter/Ops/Arith.h"
#include "lib/Interpreter/Ops/Loops.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/IR/IntegerSet.h"

using namespace mlir;
using namespace mlir::affine;
using arith::AtomicRMWKind;

namespace regionfuzz::interp {
namespace {

struct Bounds {
  BoundMap lower;
  BoundMap upper;
  int64_t step;
};

bool getRange(Machine &machine, const Instruction &self, const Bounds &bounds,
              Range &range) {
  Indices lower, upper;
  if (!bounds.lower.decide(machine, self, lower) ||
      !bounds.upper.decide(machine, self, upper))
    return false;
  if (lower.empty() || upper.empty()) {
    machine.giveUp(self, "loop without a bound");
    return false;
  }
  // The first numbers are for the trips.
  noteExtreme(machine, self, 64, lower);
  noteExtreme(machine, self, 128, upper);
  range = {*llvm::max_element(lower), *llvm::min_element(upper), bounds.step};
  return true;
}

void prepareFor(Compiler &compiler, Instruction &self) {
  auto op = cast<AffineForOp>(self.op);
  self.data = compiler.keep(Bounds{
      BoundMap::of(compiler, op.getLowerBoundMap(), op.getLowerBoundOperands()),
      BoundMap::of(compiler, op.getUpperBoundMap(), op.getUpperBoundOperands()),
      op.getStepAsInt()});
}

Flow runAffineFor(Machine &machine, const Instruction &self) {
  Range range;
  if (!getRange(machine, self, self.getData<Bounds>(), range))
    return Flow::Stop;
  return runCountedLoop(machine, self, range,
                        self.operands.take_back(self.op->getNumResults()));
}

struct ParallelBand {
  ArrayRef<Bounds> dims;
  SmallVector<Reduction, 0> reductions;
};

void prepareParallel(Compiler &compiler, Instruction &self) {
  auto op = cast<AffineParallelOp>(self.op);
  SmallVector<Bounds> dims;
  for (auto [dim, step] : llvm::enumerate(op.getSteps()))
    dims.push_back({BoundMap::of(compiler, op.getLowerBoundMap(dim),
                                 op.getLowerBoundsOperands()),
                    BoundMap::of(compiler, op.getUpperBoundMap(dim),
                                 op.getUpperBoundsOperands()),
                    step});
  SmallVector<Reduction, 0> reductions;
  for (auto [kind, type] : llvm::zip(op.getReductions(), op.getResultTypes())) {
    const Format &format = *compiler.formats.get(type);
    if (!format.isScalar())
      return compiler.refuse(self, "unsupported type");
    reductions.emplace_back(AtomicRMWKind(cast<IntegerAttr>(kind).getInt()),
                            format);
  }
  self.data = compiler.keep(ParallelBand{compiler.keepAll(dims), reductions});
}

Flow runAffineParallel(Machine &machine, const Instruction &self) {
  const auto &band = self.getData<ParallelBand>();
  SmallVector<Range, 4> ranges(band.dims.size());
  for (auto [bounds, range] : llvm::zip(band.dims, ranges))
    if (!getRange(machine, self, bounds, range))
      return Flow::Stop;
  SmallVector<Reduction, 0> totals = band.reductions;
  Flow flow =
      runParallelLoop(machine, self, ranges, /*forbidsRaces=*/true, [&] {
        for (auto [index, total] : llvm::enumerate(totals))
          total.add(machine.get(*machine.terminator, index));
        return true;
      });
  for (auto [index, total] : llvm::enumerate(totals))
    machine.slots[self.result + index] = total.get();
  return flow;
}

struct Condition {
  BoundMap constraints;
  ArrayRef<bool> isEquality;
};

void prepareIf(Compiler &compiler, Instruction &self) {
  IntegerSet set = cast<AffineIfOp>(self.op).getIntegerSet();
  BoundMap constraints{
      compiler.keepAll(flatten(set.getConstraints(), set.getNumDims())),
      self.operands};
  self.data = compiler.keep(Condition{constraints, set.getEqFlags()});
}

Flow runAffineIf(Machine &machine, const Instruction &self) {
  const auto &condition = self.getData<Condition>();
  Indices values;
  if (!condition.constraints.decide(machine, self, values))
    return Flow::Stop;
  bool holds = true;
  for (auto [number, value, isEquality] :
       llvm::enumerate(values, condition.isEquality)) {
    bool isMet = isEquality ? value == 0 : value >= 0;
    machine.noteDecision<int64_t>(self, number, value, 0, isMet);
    holds &= isMet;
  }
  return machine.runForResults(self, self.regions[holds ? 0 : 1]);
}

template <typename Op>
void prepareAffineAccess(Compiler &compiler, Instruction &self) {
  auto op = cast<Op>(self.op);
  self.data =
      compiler.keep(BoundMap{compiler.keepAll(flatten(op.getMap())),
                             self.operands.take_back(op.getIndices().size())});
}

Flow runAffineLoad(Machine &machine, const Instruction &self) {
  Indices indices;
  if (!self.getData<BoundMap>().apply(machine, self, indices))
    return Flow::Stop;
  return continueIf(machine.load(self, machine.get(self, 0),
                                 machine.getFormat(self.operands[0]), indices,
                                 machine.slots[self.result]));
}

Flow runAffineStore(Machine &machine, const Instruction &self) {
  Indices indices;
  if (!self.getData<BoundMap>().apply(machine, self, indices))
    return Flow::Stop;
  return continueIf(
      machine.store(self, machine.get(self, 1), indices, machine.get(self, 0)));
}

} // namespace

ArrayRef<OpEntry> getAffineOps() {
  static const OpEntry entries[] = {
      {"affine.for", runAffineFor, prepareFor},
      {"affine.parallel", runAffineParallel, prepareParallel},
      {"affine.if", runAffineIf, prepareIf},
      {"affine.yield", leaveRegion},
      {"affine.load", runAffineLoad, prepareAffineAccess<AffineLoadOp>},
      {"affine.store", runAffineStore, prepareAffineAccess<AffineStoreOp>},
      {"affine.prefetch", doNothing},
  };
  return entries;
}

} // namespace regionfuzz::interp
