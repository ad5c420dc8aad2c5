//===- Tensor.cpp - The tensor ops that make and reshape tensors ----------===//

#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "lib/Interpreter/Ops/Shaped.h"

using namespace mlir;

namespace regionfuzz::interp {

static Flow setFilled(Machine &machine, const Instruction &self,
                      ArrayRef<Slot> sizes, const Value &element) {
  Indices shape;
  return continueIf(getResultShape(machine, self, sizes, shape) &&
                    machine.setAggregate(self, shape, element));
}

/// Bufferization turns a fresh tensor into fresh memory, so both are
/// uninitialised.
Flow runEmptyTensor(Machine &machine, const Instruction &self) {
  std::optional<Value> element =
      machine.fill(self, *self.resultFormat, Value::poison(self.op));
  return element ? setFilled(machine, self, self.operands, *element)
                 : Flow::Stop;
}

namespace {

Flow runSplat(Machine &machine, const Instruction &self) {
  return setFilled(machine, self, self.operands.drop_front(),
                   machine.get(self, 0));
}

Flow runTensorFromElements(Machine &machine, const Instruction &self) {
  Aggregate *result =
      machine.setAggregate(self, machine.getFormat(self.result).shape);
  if (!result)
    return Flow::Stop;
  for (auto [element, operand] : llvm::zip(result->elements, self.operands))
    element = machine.slots[operand];
  return Flow::Next;
}

/// Runs the region of `self` for the element at `indices`.
bool generate(Machine &machine, const Instruction &self,
              ArrayRef<int64_t> indices, Value &element) {
  const RegionCode &body = self.regions[0];
  for (auto [dim, index] : llvm::enumerate(indices))
    machine.slots[body.entry->arguments + dim] = Value::known(index);
  machine.clock.startIteration();
  if (machine.runRegion(self, body) == Flow::Stop)
    return false;
  element = machine.get(*machine.terminator, 0);
  return true;
}

/// Sets the result, and lets `compute` give its elements in an open order.
Flow setEach(Machine &machine, const Instruction &self, ArrayRef<int64_t> shape,
             function_ref<bool(ArrayRef<int64_t>, Value &)> compute) {
  Aggregate *result = machine.setAggregate(self, shape);
  if (!result)
    return Flow::Stop;
  Value *element = result->elements.data();
  machine.clock.enterLoop(/*forbidsRaces=*/false);
  bool isDone = forEachIndex(shape, [&](ArrayRef<int64_t> indices) {
    return compute(indices, *element++);
  });
  machine.clock.leaveLoop();
  return continueIf(isDone);
}

Flow runGenerate(Machine &machine, const Instruction &self) {
  Indices shape;
  if (!getResultShape(machine, self, self.operands, shape))
    return Flow::Stop;
  return setEach(machine, self, shape,
                 [&](ArrayRef<int64_t> indices, Value &element) {
                   return generate(machine, self, indices, element);
                 });
}

/// The verifier does not count the operands.
void preparePad(Compiler &compiler, Instruction &self) {
  auto op = cast<tensor::PadOp>(self.op);
  if (llvm::count_if(op.getStaticLow(), ShapedType::isDynamic) !=
          std::ssize(op.getLow()) ||
      llvm::count_if(op.getStaticHigh(), ShapedType::isDynamic) !=
          std::ssize(op.getHigh()))
    compiler.refuse(self, "operands that do not match the dynamic amounts");
}

Flow runPad(Machine &machine, const Instruction &self) {
  auto op = cast<tensor::PadOp>(self.op);
  const Aggregate *source = machine.getAggregate(self, machine.get(self, 0));
  ArrayRef<Slot> amounts = self.operands.drop_front();
  Indices low, high, shape;
  if (!source || !machine.getMixed(self, op.getStaticLow(), amounts, low) ||
      !machine.getMixed(self, op.getStaticHigh(), amounts, high))
    return Flow::Stop;
  for (auto [before, size, after] : llvm::zip(low, source->shape, high)) {
    if (before < 0 || after < 0)
      return machine.giveUp(self, "negative padding");
    if (std::max(before, after) > INT32_MAX)
      return machine.giveUp(self, "too much memory");
    shape.push_back(before + size + after);
  }
  if (!checkResultShape(machine, self, shape))
    return Flow::Stop;

  Indices inner(shape.size());
  return setEach(
      machine, self, shape, [&](ArrayRef<int64_t> indices, Value &element) {
        for (size_t dim = 0; dim < inner.size(); ++dim)
          inner[dim] = indices[dim] - low[dim];
        std::optional<size_t> position = getPosition(source->shape, inner);
        if (!position)
          return generate(machine, self, indices, element);
        element = source->elements[*position];
        return true;
      });
}

Flow runTensorInsert(Machine &machine, const Instruction &self) {
  Indices indices;
  if (!machine.getIndices(self, self.operands.drop_front(2), indices))
    return Flow::Stop;
  Aggregate *result = machine.setCopy(self, 1);
  if (!result)
    return Flow::Stop;
  std::optional<size_t> position = getPosition(result->shape, indices);
  if (!position)
    return machine.undefined(self, "access out of bounds");
  result->elements[*position] = machine.get(self, 0);
  return Flow::Next;
}

Flow runTensorCast(Machine &machine, const Instruction &self) {
  const Value &source = machine.get(self, 0);
  if (source.isKnown() &&
      !checkResultShape(machine, self, source.getAggregate().shape))
    return Flow::Stop;
  return machine.set(self, source);
}

/// Sets the first operand's elements as the result, in another shape.
Flow setReshaped(Machine &machine, const Instruction &self,
                 const Indices &shape) {
  Aggregate *result = checkResultShape(machine, self, shape)
                          ? machine.setCopy(self, 0)
                          : nullptr;
  if (result)
    result->shape = shape;
  return continueIf(result);
}

Flow runReshape(Machine &machine, const Instruction &self) {
  const Aggregate *source = machine.getAggregate(self, machine.get(self, 0));
  Indices shape;
  if (!source || !readNewShape(machine, self, source->shape, shape))
    return Flow::Stop;
  return setReshaped(machine, self, shape);
}

Flow runExpandShape(Machine &machine, const Instruction &self) {
  auto op = cast<tensor::ExpandShapeOp>(self.op);
  const Aggregate *source = machine.getAggregate(self, machine.get(self, 0));
  Indices shape;
  if (!source ||
      !expandShape(machine, self, source->shape, op.getStaticOutputShape(),
                   op.getReassociation(), shape))
    return Flow::Stop;
  return setReshaped(machine, self, shape);
}

Flow runCollapseShape(Machine &machine, const Instruction &self) {
  const Aggregate *source = machine.getAggregate(self, machine.get(self, 0));
  if (!source)
    return Flow::Stop;
  ArrayRef<int64_t> rest = source->shape;
  Indices shape;
  for (auto group : cast<tensor::CollapseShapeOp>(self.op)
                        .getReassociation()
                        .getAsRange<ArrayAttr>()) {
    shape.push_back(countElements(rest.take_front(group.size())));
    rest = rest.drop_front(group.size());
  }
  return setReshaped(machine, self, shape);
}

} // namespace

ArrayRef<OpEntry> getTensorOps() {
  static const OpEntry entries[] = {
      {"tensor.empty", runEmptyTensor},
      {"tensor.splat", runSplat},
      {"tensor.from_elements", runTensorFromElements},
      {"tensor.generate", runGenerate},
      {"tensor.pad", runPad, preparePad},
      {"tensor.yield", leaveRegion},
      {"tensor.extract", runReadElement},
      {"tensor.insert", runTensorInsert},
      {"tensor.cast", runTensorCast},
      {"tensor.bitcast", getHandler("arith.bitcast"), liftToElements},
      {"tensor.reshape", runReshape},
      {"tensor.expand_shape", runExpandShape},
      {"tensor.collapse_shape", runCollapseShape},
      {"tensor.dim", runDim},
      {"tensor.rank", runRank},
  };
  return entries;
}

} // namespace regionfuzz::interp
