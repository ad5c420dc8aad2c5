//===- Tensor.cpp - The tensor dialect ------------------------------------===//
//
// A tensor or vector is a row-major buffer that no op changes once it is made.
//
//===----------------------------------------------------------------------===//

#include "lib/Interpreter/Shapes.h"
#include "mlir/Dialect/SCF/IR/SCF.h"

using namespace mlir;

namespace regionfuzz::interp {

static std::optional<Scalar> makeTensor(Machine &machine, const Instruction &at,
                                        ArrayRef<int64_t> shape,
                                        ArrayRef<Scalar> elements) {
  return machine.allocate(at, at.op->getResult(0).getType(), shape, elements,
                          Storage::Tensor);
}

static Flow setTensor(Machine &machine, const Instruction &at,
                      ArrayRef<int64_t> shape, ArrayRef<Scalar> elements) {
  std::optional<Scalar> tensor = makeTensor(machine, at, shape, elements);
  return tensor ? machine.set(at, *tensor) : Flow::Stop;
}

std::optional<Scalar> copyTensor(Machine &machine, const Instruction &at,
                                 Scalar tensor) {
  const View *view = machine.getView(at, tensor);
  SmallVector<Scalar, 16> elements;
  if (!view || !machine.readAll(at, *view, elements))
    return std::nullopt;
  return makeTensor(machine, at, view->getShape(), elements);
}

namespace {

/// Runs the scalar instruction in `data` once for each element, which it finds
/// in the slots of the operands.
Flow runOnElements(Machine &machine, const Instruction &self) {
  size_t numOperands = self.operands.size();
  SmallVector<Scalar, 3> handles;
  SmallVector<SmallVector<Scalar, 0>, 3> inputs(numOperands);
  std::optional<Indices> shape;
  for (auto [index, type] : llvm::enumerate(self.op->getOperandTypes())) {
    handles.push_back(machine.get(self, index));
    if (getScalarWidth(type))
      continue;
    const View *view = machine.getView(self, handles.back());
    if (!view || !machine.readAll(self, *view, inputs[index]))
      return Flow::Stop;
    if (shape && ArrayRef(*shape) != view->getShape())
      return machine.undefined(self, "shapes differ");
    shape.emplace(view->getShape());
  }

  const auto &scalar = self.getData<Instruction>();
  SmallVector<SmallVector<Scalar, 0>, 2> outputs(self.op->getNumResults());
  for (size_t element = 0, count = View::contiguous(*shape).countElements();
       element < count; ++element) {
    for (auto [slot, input] : llvm::zip(self.operands, inputs))
      if (!input.empty())
        machine.slots[slot] = input[element];
    if (scalar.run(machine, scalar) == Flow::Stop)
      return Flow::Stop;
    for (auto [index, output] : llvm::enumerate(outputs))
      output.push_back(machine.slots[self.result + index]);
  }

  for (auto [slot, handle] : llvm::zip(self.operands, handles))
    machine.slots[slot] = handle;
  for (auto [index, output] : llvm::enumerate(outputs)) {
    std::optional<Scalar> result = makeTensor(machine, self, *shape, output);
    if (!result)
      return Flow::Stop;
    machine.slots[self.result + index] = *result;
  }
  return Flow::Next;
}

Flow runSplat(Machine &machine, const Instruction &self) {
  ArrayRef<Slot> sizes = self.operands.drop_front();
  Indices shape;
  if (!machine.getMixed(self, self.getData<Layout>().pattern.getShape(), sizes,
                        shape))
    return Flow::Stop;
  std::optional<Scalar> tensor =
      machine.allocate(self, Layout(), shape, Storage::Tensor);
  if (!tensor)
    return Flow::Stop;
  const View &view = *machine.getView(self, *tensor);
  machine.writeAll(
      self, view,
      SmallVector<Scalar, 16>(view.countElements(), machine.get(self, 0)));
  return machine.set(self, *tensor);
}

Flow runFromElements(Machine &machine, const Instruction &self) {
  SmallVector<Scalar, 16> elements;
  for (Slot operand : self.operands)
    elements.push_back(machine.slots[operand]);
  return setTensor(machine, self, self.getData<Layout>().pattern.getShape(),
                   elements);
}

Flow runInsert(Machine &machine, const Instruction &self) {
  Indices indices;
  if (!machine.getIndices(self, self.operands.drop_front(2), indices))
    return Flow::Stop;
  std::optional<Scalar> copy = copyTensor(machine, self, machine.get(self, 1));
  if (!copy)
    return Flow::Stop;
  machine.set(self, *copy);
  return machine.store(self, *copy, indices, machine.get(self, 0));
}

Slice getSlice(const Instruction &self) {
  return Slice::of(cast<OffsetSizeAndStrideOpInterface>(self.op));
}

Flow runExtractSlice(Machine &machine, const Instruction &self) {
  Slice slice = getSlice(self);
  std::optional<View> part = slice.cut(machine, self, machine.get(self, 0));
  SmallVector<Scalar, 16> elements;
  if (!part || !machine.readAll(self, *part, elements))
    return Flow::Stop;
  View reduced = reduceRank(*part, slice, self.getData<Layout>().pattern);
  return setTensor(machine, self, reduced.getShape(), elements);
}

/// Writes the first operand into a slice of `target`.
Flow insertSlice(Machine &machine, const Instruction &self, Scalar target) {
  std::optional<View> part = getSlice(self).cut(machine, self, target);
  const View *source =
      part ? machine.getView(self, machine.get(self, 0)) : nullptr;
  SmallVector<Scalar, 16> elements;
  if (!source || !machine.readAll(self, *source, elements))
    return Flow::Stop;
  auto isLong = [](int64_t size) { return size != 1; };
  if (!llvm::equal(llvm::make_filter_range(source->getShape(), isLong),
                   llvm::make_filter_range(part->getShape(), isLong)))
    return machine.undefined(self, "shapes differ");

  ArrayRef<Scalar> rest = elements;
  part->forEachAddress([&](int64_t address) {
    Cell *cell = machine.locate(self, *part, address);
    Scalar value = rest.consume_front();
    // Of threads that write one element of a shared tensor, any may come last.
    if (machine.clock.isConcurrent(cell->writtenAt))
      value = Scalar::unspecified();
    else
      cell->writtenAt = machine.clock.getTime();
    cell->set(value);
    return true;
  });
  return Flow::Next;
}

Flow runInsertSlice(Machine &machine, const Instruction &self) {
  std::optional<Scalar> copy = copyTensor(machine, self, machine.get(self, 1));
  if (!copy)
    return Flow::Stop;
  machine.set(self, *copy);
  return insertSlice(machine, self, *copy);
}

void prepareParallelInsert(Compiler &compiler, Instruction &self) {
  auto shared = dyn_cast<BlockArgument>(self.op->getOperand(1));
  auto loop = dyn_cast<scf::ForallOp>(self.op->getParentOp()->getParentOp());
  if (!shared || !loop || shared.getOwner() != loop.getBody())
    return compiler.refuse(self, "insertion outside scf.forall");
  self.immediate =
      compiler.getSlot(loop.getResult(shared.getArgNumber() - loop.getRank()));
}

Flow runParallelInsert(Machine &machine, const Instruction &self) {
  return insertSlice(machine, self, machine.slots[self.immediate]);
}

} // namespace

void liftToElements(Compiler &compiler, Instruction &instruction) {
  // A select on a scalar condition chooses a whole operand.
  if (getScalarWidth(instruction.op->getOperand(0).getType()) &&
      isa<arith::SelectOp>(instruction.op))
    return;
  instruction.data = compiler.keep(instruction);
  instruction.run = runOnElements;
}

ArrayRef<OpEntry> getTensorOps() {
  static const OpEntry entries[] = {
      {"tensor.empty", runAllocate<Storage::Tensor>, prepareResultLayout},
      {"tensor.splat", runSplat, prepareResultLayout},
      {"tensor.from_elements", runFromElements, prepareResultLayout},
      {"tensor.extract", runReadElement},
      {"tensor.insert", runInsert},
      {"tensor.extract_slice", runExtractSlice, prepareResultLayout},
      {"tensor.insert_slice", runInsertSlice},
      {"tensor.parallel_insert_slice", runParallelInsert,
       prepareParallelInsert},
      {"tensor.cast", runShapeCast, prepareResultLayout},
      {"tensor.dim", runDim},
      {"tensor.rank", runRank},
  };
  return entries;
}

} // namespace regionfuzz::interp
