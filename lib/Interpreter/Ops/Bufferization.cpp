//===- Bufferization.cpp - The bufferization dialect ----------------------===//
//
// A tensor and its buffer, like a clone and its source, may or may not share
// memory. They do not here, and a write that would show the difference is
// inconclusive.
//
//===----------------------------------------------------------------------===//

#include "mlir/Dialect/Bufferization/IR/Bufferization.h"
#include "lib/Interpreter/Ops/Shaped.h"

using namespace mlir;

namespace regionfuzz::interp {
namespace {

/// Other dialects may bring tensors and buffers of their own.
void prepareBuiltinTypes(Compiler &compiler, Instruction &self) {
  if (!llvm::all_of(self.op->getOperandTypes(), llvm::IsaPred<ShapedType>) ||
      !llvm::all_of(self.op->getResultTypes(), llvm::IsaPred<ShapedType>))
    compiler.refuse(self, "unsupported type");
}

void markShared(Machine &machine, const View &view, bool mayBeShared = true) {
  if (Buffer *buffer = machine.findBuffer(view.allocated))
    buffer->mayBeShared = mayBeShared;
}

/// Bufferization takes `restrict` on trust. Two views of one allocation may not
/// overlap, so a second claim on it is inconclusive and not undefined.
bool claimRestrict(Machine &machine, const Instruction &self,
                   const View &view) {
  Buffer *buffer = machine.findBuffer(view.allocated);
  Operation *earlier =
      buffer ? std::exchange(buffer->restrictedBy, self.op) : nullptr;
  if (!earlier || earlier == self.op)
    return true;
  machine.giveUp(self, "two ops claim one buffer with restrict");
  return false;
}

/// Sets a new buffer that holds `content` as the result.
Flow setBuffer(Machine &machine, const Instruction &self,
               const Aggregate &content, Storage storage) {
  Layout layout = Layout::of(machine.getFormat(self.result));
  if (!checkResultShape(machine, self, content.shape) ||
      !machine.reserve(self, content.shape))
    return Flow::Stop;
  std::optional<Value> memref =
      machine.makeMemRef(self, layout, layout.instantiate(content.shape),
                         content.elements, storage);
  if (memref)
    markShared(machine, memref->getView());
  return machine.set(self, memref);
}

/// Copies the content of the first operand, a memref.
bool takeSnapshot(Machine &machine, const Instruction &self,
                  Aggregate &content) {
  const View *view = machine.getView(self, machine.get(self, 0));
  if (!view || !machine.readAll(self, *view, content.elements))
    return false;
  content.shape = view->sizes;
  return true;
}

Flow runAllocTensor(Machine &machine, const Instruction &self) {
  return cast<bufferization::AllocTensorOp>(self.op).getCopy()
             ? runIdentity(machine, self)
             : runEmptyTensor(machine, self);
}

Flow runClone(Machine &machine, const Instruction &self) {
  Aggregate content;
  if (!takeSnapshot(machine, self, content))
    return Flow::Stop;
  markShared(machine, machine.get(self, 0).getView());
  return setBuffer(machine, self, content, Storage::Heap);
}

Flow runToBuffer(Machine &machine, const Instruction &self) {
  const Aggregate *tensor = machine.getAggregate(self, machine.get(self, 0));
  return tensor ? setBuffer(machine, self, *tensor, Storage::Global)
                : Flow::Stop;
}

Flow runToTensor(Machine &machine, const Instruction &self) {
  Aggregate content;
  if (!takeSnapshot(machine, self, content))
    return Flow::Stop;
  const View &view = machine.get(self, 0).getView();
  auto op = cast<bufferization::ToTensorOp>(self.op);
  if (op.getRestrict() && !claimRestrict(machine, self, view))
    return Flow::Stop;
  // Bufferization may put any tensor that derives from this one there.
  if (op.getWritable() && !content.elements.empty() &&
      machine.findBuffer(view.allocated)->storage != Storage::Constant) {
    markShared(machine, view, false);
    if (!machine.writeAll(self, view,
                          SmallVector<Value>(content.elements.size())))
      return Flow::Stop;
  }
  markShared(machine, view);
  return machine.set(self, Value::of(std::move(content)));
}

Flow runMaterialize(Machine &machine, const Instruction &self) {
  const Value &destination = machine.get(self, 1);
  const Format &format = machine.getFormat(self.operands[1]);
  const Aggregate *source = machine.getAggregate(self, machine.get(self, 0));
  auto shape = machine.getShape(self, destination, format);
  if (!source || !shape || !machine.requireShape(self, source->shape, *shape))
    return Flow::Stop;
  if (format.kind != Format::MemRef)
    return runIdentity(machine, self);
  if (cast<bufferization::MaterializeInDestinationOp>(self.op).getRestrict() &&
      !claimRestrict(machine, self, destination.getView()))
    return Flow::Stop;
  // Bufferization sees this write, and keeps it from the tensors.
  markShared(machine, destination.getView(), false);
  return continueIf(
      machine.writeAll(self, destination.getView(), source->elements));
}

Flow runConditionalDealloc(Machine &machine, const Instruction &self) {
  size_t count = cast<bufferization::DeallocOp>(self.op).getMemrefs().size();
  ArrayRef<Slot> memrefs = self.operands.take_front(count);
  ArrayRef<Slot> conditions = self.operands.slice(count, count);
  SmallVector<Address> retained, freed;
  for (Slot memref : self.operands.drop_front(2 * count)) {
    const View *view = machine.getView(self, machine.slots[memref]);
    if (!view)
      return Flow::Stop;
    retained.push_back(view->allocated);
  }

  Value *isOwned = machine.slots + self.result;
  std::fill_n(isOwned, retained.size(), Value::known(0));
  for (auto [memref, condition] : llvm::zip(memrefs, conditions)) {
    std::optional<uint64_t> owns = machine.decide(self, condition);
    if (owns == 0)
      continue;
    if (!owns || !machine.require(self, machine.slots[memref]))
      return Flow::Stop;
    Address buffer = machine.slots[memref].getView().allocated;
    for (auto [index, kept] : llvm::enumerate(retained))
      if (kept == buffer)
        isOwned[index] = Value::known(1);
    if (llvm::is_contained(retained, buffer) ||
        llvm::is_contained(freed, buffer))
      continue;
    freed.push_back(buffer);
    if (!deallocate(machine, self, machine.slots[memref]))
      return Flow::Stop;
  }
  return Flow::Next;
}

/// What the tensor holds from now on is not defined.
Flow runDeallocTensor(Machine &machine, const Instruction &self) {
  machine.slots[self.operands[0]] = Value::unspecified();
  return Flow::Next;
}

} // namespace

ArrayRef<OpEntry> getBufferizationOps() {
  static const OpEntry entries[] = {
      {"bufferization.alloc_tensor", runAllocTensor},
      {"bufferization.clone", runClone},
      {"bufferization.dealloc", runConditionalDealloc},
      {"bufferization.dealloc_tensor", runDeallocTensor},
      {"bufferization.materialize_in_destination", runMaterialize},
      {"bufferization.to_buffer", runToBuffer, prepareBuiltinTypes},
      {"bufferization.to_tensor", runToTensor, prepareBuiltinTypes},
  };
  return entries;
}

} // namespace regionfuzz::interp
