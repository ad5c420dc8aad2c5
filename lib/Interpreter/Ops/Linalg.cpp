//===- Linalg.cpp - The structured ops of linalg --------------------------===//
//
// Each has indexing maps, iterator types and a region, so one loop nest runs
// them all, on tensors and on buffers.
//
//===----------------------------------------------------------------------===//

#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "lib/Interpreter/Ops/Affine.h"
#include "lib/Interpreter/Ops/Arith.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace mlir;
using arith::AtomicRMWKind;

namespace regionfuzz::interp {
namespace {

/// How the loops go through one operand.
struct OperandAccess {
  AffineMap map;
  SmallVector<AffineStep> steps;
  /// The argument of the body that gets the element, if it is used.
  std::optional<Slot> argument = std::nullopt;
  /// Of an output that the body only combines with a term, how and with which.
  std::optional<AtomicRMWKind> kind = std::nullopt;
  Slot term = 0;
};

struct Structure {
  SmallVector<OperandAccess, 3> accesses;
  unsigned numInputs;
  SmallVector<bool> isReduction = {};
  bool hasEffects = false;
};

void findCombiner(Compiler &compiler, BlockArgument total, mlir::Value yielded,
                  OperandAccess &access) {
  Operation *combiner = yielded.getDefiningOp();
  if (!total || !total.hasOneUse() || *total.user_begin() != combiner ||
      !combiner->hasOneUse())
    return;
  access.kind = getCombiningKind(combiner);
  if (access.kind)
    access.term = compiler.getSlot(
        combiner->getOperand(1 - total.use_begin()->getOperandNumber()));
}

void prepareStructured(Compiler &compiler, Instruction &self) {
  auto op = cast<linalg::LinalgOp>(self.op);
  Block &body = *op.getBlock();
  Structure structure{{}, unsigned(op.getNumDpsInputs())};
  for (AffineMap map : op.getIndexingMapsArray()) {
    if (map.getNumSymbols() != 0)
      return compiler.refuse(self, "indexing map with symbols");
    structure.accesses.push_back({map, flatten(map)});
  }
  if (structure.accesses.size() != self.operands.size() ||
      !body.mightHaveTerminator() ||
      body.back().getNumOperands() != op.getNumDpsInits())
    return compiler.refuse(self, "unsupported region");

  for (auto [operand, argument] :
       llvm::zip(op.getOpOperandsMatchingBBargs(), body.getArguments())) {
    unsigned number = operand->getOperandNumber();
    OperandAccess &access = structure.accesses[number];
    if (argument.getType() != operand->get().getType() &&
        argument.getType() != getElementTypeOrSelf(operand->get()))
      return compiler.refuse(self, "unsupported region");
    if (!argument.use_empty())
      access.argument = compiler.getSlot(argument);
    if (number >= structure.numInputs)
      findCombiner(compiler, argument,
                   body.back().getOperand(number - structure.numInputs),
                   access);
  }
  for (utils::IteratorType iterator : op.getIteratorTypesArray())
    structure.isReduction.push_back(iterator == utils::IteratorType::reduction);
  structure.hasEffects = !llvm::all_of(
      body, [](Operation &inner) { return isMemoryEffectFree(&inner); });
  self.data = compiler.keep(std::move(structure));
}

/// One operand during one run of the loops.
struct Operand {
  const OperandAccess *access;
  bool isBuffer = false;
  /// Of a tensor too. A scalar has no dimensions.
  View view = {};
  /// Of a tensor or a scalar.
  Value *elements = nullptr;
  /// What a step of each loop adds to the position, if the map only permutes.
  std::optional<Indices> loopStrides = std::nullopt;
  int64_t position = 0;

  /// An element of this output is written more than once.
  bool isRevisited = false;
  /// And the order of those writes is open, and may show.
  bool orderShows = false;
  /// The sums or products of floats, by position.
  llvm::MapVector<int64_t, Reduction> totals = {};
};

class LoopNest {
public:
  LoopNest(Machine &machine, const Instruction &self)
      : machine(machine), self(self), structure(self.getData<Structure>()) {}

  bool run();

private:
  bool bindOperands();
  bool findSizes();
  bool isInjective(Operand &output);
  bool findRevisits(Operand &output);
  bool checkOverlap();
  bool runBody(ArrayRef<int64_t> point);
  bool locate(Operand &operand, ArrayRef<int64_t> point);
  bool read(const Operand &operand, Value &value);
  bool write(const Operand &operand, const Value &value);
  bool update(Operand &output, const Value &yielded);

  MutableArrayRef<Operand> getOutputs() {
    return MutableArrayRef(operands).drop_front(structure.numInputs);
  }

  Machine &machine;
  const Instruction &self;
  const Structure &structure;
  SmallVector<Operand, 3> operands;
  Indices sizes;
};

bool LoopNest::bindOperands() {
  unsigned numResults = 0;
  for (auto [number, slot] : llvm::enumerate(self.operands)) {
    Operand &operand = operands.emplace_back(&structure.accesses[number]);
    Format::Kind kind = machine.getFormat(slot).kind;
    Value &value = machine.slots[slot];
    if (kind == Format::MemRef) {
      if (!machine.require(self, value))
        return false;
      operand.isBuffer = true;
      operand.view = value.getView();
    } else if (kind == Format::Tensor) {
      const Aggregate *tensor =
          number < structure.numInputs
              ? machine.getAggregate(self, value)
              : machine.setCopy(self, number, numResults++);
      if (!tensor)
        return false;
      operand.view = View::contiguous(tensor->shape);
      // Only outputs are written, and those are copies.
      operand.elements = const_cast<Value *>(tensor->elements.data());
    } else {
      operand.elements = &value;
    }
  }
  return true;
}

/// Each dimension that a loop indexes by itself has that loop's size.
bool LoopNest::findSizes() {
  sizes.assign(structure.isReduction.size(), -1);
  for (Operand &operand : operands) {
    operand.loopStrides.emplace(sizes.size());
    for (auto [index, size, stride] :
         llvm::zip(operand.access->map.getResults(), operand.view.sizes,
                   operand.view.strides)) {
      auto loop = dyn_cast<AffineDimExpr>(index);
      if (!loop) {
        operand.loopStrides.reset();
        continue;
      }
      int64_t &loopSize = sizes[loop.getPosition()];
      if (loopSize < 0)
        loopSize = size;
      if (!machine.requireShape(self, size, loopSize))
        return false;
      if (operand.loopStrides)
        (*operand.loopStrides)[loop.getPosition()] += stride;
    }
  }
  if (!llvm::is_contained(sizes, -1))
    return true;
  machine.giveUp(self, "loop without a bound");
  return false;
}

/// Tries each point. One that is out of bounds is left for the body to find.
bool LoopNest::isInjective(Operand &output) {
  DenseSet<size_t> positions;
  return forEachIndex(sizes, [&](ArrayRef<int64_t> point) {
    Indices indices;
    evaluate(output.access->steps, point, indices);
    std::optional<size_t> position = getPosition(output.view.sizes, indices);
    return position && positions.insert(*position).second;
  });
}

bool LoopNest::findRevisits(Operand &output) {
  if (!output.loopStrides && isInjective(output))
    return true;
  unsigned numReductions = 0;
  bool hasParallel = false;
  for (auto [loop, size] : llvm::enumerate(sizes)) {
    if (size == 1 ||
        llvm::is_contained(output.access->map.getResults(),
                           getAffineDimExpr(loop, self.op->getContext())))
      continue;
    numReductions += structure.isReduction[loop];
    hasParallel |= !structure.isReduction[loop];
  }
  output.isRevisited = hasParallel || numReductions > 0;
  // No rewrite reorders a single reduction loop whose combiner it cannot name.
  output.orderShows =
      !output.access->kind && (hasParallel || numReductions > 1);
  // Once it is lowered, that is a data race.
  return !hasParallel ||
         machine.chooseOrder(self, "a parallel loop writes an element again");
}

/// An output may share memory only with an input that it replaces element by
/// element.
bool LoopNest::checkOverlap() {
  for (const Operand &output : getOutputs()) {
    for (const Operand &other : operands) {
      if (&other == &output || !output.isBuffer || !other.isBuffer ||
          (!output.isRevisited && output.access->map == other.access->map &&
           coincide(output.view, other.view)))
        continue;
      if (!machine.reserve(self, output.view.sizes) ||
          !machine.reserve(self, other.view.sizes) ||
          (overlap(output.view, other.view) &&
           !machine.chooseOrder(self, "operands of a structured op overlap")))
        return false;
    }
  }
  return true;
}

bool LoopNest::locate(Operand &operand, ArrayRef<int64_t> point) {
  if (operand.loopStrides) {
    operand.position = operand.view.offset;
    for (size_t loop = 0; loop < point.size(); ++loop)
      operand.position = multiplyAdd(point[loop], (*operand.loopStrides)[loop],
                                     operand.position);
    return true;
  }
  Indices indices;
  if (!check(machine, self, evaluate(operand.access->steps, point, indices)))
    return false;
  operand.position = operand.view.getPosition(indices);
  if (getPosition(operand.view.sizes, indices))
    return true;
  for (auto [index, size] : llvm::zip(indices, operand.view.sizes))
    if (index >= size)
      machine.outcome.unequalSizes = {size, index + 1};
  machine.undefined(self, "access out of bounds");
  return false;
}

bool LoopNest::read(const Operand &operand, Value &value) {
  if (operand.isBuffer)
    return machine.load(self, operand.view.getAddress(operand.position),
                        *operand.view.element, value);
  value = operand.elements[operand.position];
  return true;
}

bool LoopNest::write(const Operand &operand, const Value &value) {
  if (operand.isBuffer)
    return machine.store(self, operand.view.getAddress(operand.position),
                         *operand.view.element, value);
  operand.elements[operand.position] = value;
  return true;
}

bool LoopNest::update(Operand &output, const Value &yielded) {
  const OperandAccess &access = *output.access;
  if (output.orderShows)
    return write(output, Value::unspecified());
  if (!output.isRevisited || !access.kind || ignoresOrder(*access.kind) ||
      !machine.getFormat(access.term).isScalar())
    return write(output, yielded);
  auto [entry, isFirst] = output.totals.try_emplace(
      output.position, *access.kind, machine.getFormat(access.term));
  if (isFirst)
    entry->second.add(machine.slots[*access.argument]);
  entry->second.add(machine.slots[access.term]);
  return true;
}

bool LoopNest::runBody(ArrayRef<int64_t> point) {
  if (structure.hasEffects)
    machine.clock.startIteration();
  for (Operand &operand : operands)
    if (!locate(operand, point) ||
        (operand.access->argument &&
         !read(operand, machine.slots[*operand.access->argument])))
      return false;
  machine.loopIndices = point;
  if (machine.runRegion(self, self.regions[0]) == Flow::Stop)
    return false;
  for (auto [number, output] : llvm::enumerate(getOutputs()))
    if (!update(output, machine.get(*machine.terminator, number)))
      return false;
  return true;
}

bool LoopNest::run() {
  if (!bindOperands() || !findSizes())
    return false;
  if (llvm::is_contained(sizes, 0))
    return true;
  // The body is charged fuel as it runs. This only gives up early on a nest
  // that cannot finish within it.
  uint64_t work = llvm::SaturatingMultiply<uint64_t>(
      countElements(sizes), self.regions[0].entry->instructions.size());
  if (!machine.burn(self, work))
    return false;
  machine.fuel += work;

  for (Operand &output : getOutputs())
    if (!findRevisits(output))
      return false;
  // The last point is the likeliest to be out of bounds, and tells by how much.
  Indices last(llvm::map_range(sizes, [](int64_t size) { return size - 1; }));
  if (!llvm::all_of(operands,
                    [&](Operand &operand) { return locate(operand, last); }) ||
      !checkOverlap())
    return false;

  llvm::SaveAndRestore outerIndices(machine.loopIndices);
  if (structure.hasEffects)
    machine.clock.enterLoop(/*forbidsRaces=*/false);
  if (!forEachIndex(sizes,
                    [&](ArrayRef<int64_t> point) { return runBody(point); }))
    return false;
  if (structure.hasEffects)
    machine.clock.leaveLoop();

  for (Operand &output : getOutputs()) {
    for (auto &[position, total] : output.totals) {
      output.position = position;
      if (!write(output, total.get()))
        return false;
    }
  }
  return true;
}

Flow runStructured(Machine &machine, const Instruction &self) {
  return continueIf(LoopNest(machine, self).run());
}

Flow runIndex(Machine &machine, const Instruction &self) {
  return machine.set(self, Value::known(machine.loopIndices[self.immediate]));
}

} // namespace

bool isStructuredOp(Operation *op) { return isa<linalg::LinalgOp>(op); }

ArrayRef<OpEntry> getLinalgOps() {
  static const OpEntry entries[] = {
      {"linalg.generic", runStructured, prepareStructured},
      {"linalg.yield", leaveRegion},
      {"linalg.index", runIndex,
       [](Compiler &, Instruction &self) {
         self.immediate = cast<linalg::IndexOp>(self.op).getDim();
       }},
  };
  return entries;
}

} // namespace regionfuzz::interp
