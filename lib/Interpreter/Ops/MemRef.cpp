//===- MemRef.cpp - The memref ops that allocate and access ---------------===//

#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "lib/Interpreter/Core/Environment.h"
#include "lib/Interpreter/Ops/Arith.h"
#include "lib/Interpreter/Ops/Shaped.h"

using namespace mlir;

namespace regionfuzz::interp {

std::optional<Value> getGlobal(Machine &machine, const Instruction &at,
                               Operation *op) {
  if (auto known = machine.globals.find(op); known != machine.globals.end())
    return known->second;
  auto global = cast<memref::GlobalOp>(op);
  const Format &format = *machine.compiler.formats.get(global.getType());
  if (!machine.reserve(at, format.shape))
    return std::nullopt;

  SmallVector<Value, 2> elements;
  size_t count = countElements(format.shape);
  if (global.isExternal()) {
    uint64_t hash = hashSymbol(global.getSymName(), machine.environment);
    for (uint64_t index = 0; index < count; ++index)
      elements.push_back(invent(mixHash(hash, index), *format.element));
  } else if (global.isUninitialized()) {
    elements.assign(count, machine.chooseBits(*format.element));
  } else if (std::optional<Value> initial = machine.getConstant(
                 at, global.getInitialValueAttr(), format)) {
    elements = std::move(initial->editAggregate().elements);
  } else {
    return std::nullopt;
  }
  Layout layout = Layout::of(format);
  std::optional<Value> memref = machine.makeMemRef(
      at, layout, layout.instantiate(format.shape), elements,
      global.getConstant() ? Storage::Constant : Storage::Global);
  if (memref)
    machine.globals[op] = *memref;
  return memref;
}

bool deallocate(Machine &machine, const Instruction &at, const Value &memref) {
  const View *view = machine.getView(at, memref);
  const Buffer *buffer =
      view ? machine.locate(at, view->allocated, 0) : nullptr;
  if (!buffer)
    return false;
  // Rewrites free a cast, a reshape or the base buffer in place of the memref
  // that was allocated, so only a view that starts elsewhere is told from it.
  uint64_t start = view->getAddress(view->offset) - view->allocated;
  if (start == 0 || start == buffer->start.value_or(start))
    return machine.free(at, view->allocated);
  machine.undefined(at, "freeing a part of a buffer");
  return false;
}

namespace {

void prepareAlloc(Compiler &compiler, Instruction &self) {
  prepareResultLayout(compiler, self);
  auto type = cast<MemRefType>(self.op->getResult(0).getType());
  if (self.operands.size() != type.getNumDynamicDims())
    compiler.refuse(self, "unsupported layout");
}

bool allocateResult(Machine &machine, const Instruction &self,
                    ArrayRef<Slot> sizes, Storage storage, View &view) {
  const auto &layout = self.getData<Layout>();
  Indices shape;
  if (!getResultShape(machine, self, sizes, shape))
    return false;
  view = layout.instantiate(shape);
  return machine.allocate(self, layout, view, storage);
}

template <Storage storage>
Flow runAlloc(Machine &machine, const Instruction &self) {
  View view;
  return allocateResult(machine, self, self.operands, storage, view)
             ? machine.set(self, Value::of(std::move(view)))
             : Flow::Stop;
}

Flow runDealloc(Machine &machine, const Instruction &self) {
  return continueIf(deallocate(machine, self, machine.get(self, 0)));
}

Flow runRealloc(Machine &machine, const Instruction &self) {
  const View *old = machine.getView(self, machine.get(self, 0));
  View view;
  if (!old ||
      !allocateResult(machine, self, self.operands.drop_front(), Storage::Heap,
                      view) ||
      !machine.copy(self, view.aligned, old->aligned,
                    std::min(old->sizes[0], view.sizes[0]) *
                        view.element->size) ||
      !deallocate(machine, self, machine.get(self, 0)))
    return Flow::Stop;
  return machine.set(self, Value::of(std::move(view)));
}

void prepareGetGlobal(Compiler &compiler, Instruction &self) {
  StringAttr name = cast<memref::GetGlobalOp>(self.op).getNameAttr().getAttr();
  Operation *global = compiler.lookUp(self.op, name);
  if (!isa_and_nonnull<memref::GlobalOp>(global))
    return compiler.refuse(self, "unknown global");
  self.data = compiler.keep(global);
}

Flow runGetGlobal(Machine &machine, const Instruction &self) {
  return machine.set(self,
                     getGlobal(machine, self, self.getData<Operation *>()));
}

Flow runStore(Machine &machine, const Instruction &self) {
  Indices indices;
  return continueIf(
      machine.getIndices(self, self.operands.drop_front(2), indices) &&
      machine.store(self, machine.get(self, 1), indices, machine.get(self, 0)));
}

Flow runCopy(Machine &machine, const Instruction &self) {
  const View *source = machine.getView(self, machine.get(self, 0));
  const View *target = machine.getView(self, machine.get(self, 1));
  if (!source || !target ||
      !machine.requireShape(self, source->sizes, target->sizes) ||
      !machine.reserve(self, source->sizes))
    return Flow::Stop;
  if (!coincide(*source, *target) && overlap(*source, *target))
    return machine.giveUp(self, "copy between overlapping views");
  uint64_t size = getStoreSize(*source->element);
  return continueIf(forEachIndex(source->sizes, [&](ArrayRef<int64_t> at) {
    return machine.copy(self, target->getAddress(target->getPosition(at)),
                        source->getAddress(source->getPosition(at)), size);
  }));
}

/// Updates the element that `access`, a memref and its indices, names.
Flow updateAtomically(
    Machine &machine, const Instruction &self, ArrayRef<Slot> access,
    uint8_t kind, function_ref<std::optional<Value>(const Value &)> update) {
  Indices indices;
  if (!machine.getIndices(self, access.drop_front(), indices))
    return Flow::Stop;
  std::optional<Address> address =
      machine.getAddress(self, machine.slots[access[0]], indices);
  return continueIf(address && machine.updateAtomically(
                                   self, *address, *self.format, kind, update));
}

Flow runAtomic(Machine &machine, const Instruction &self) {
  arith::AtomicRMWKind kind = cast<memref::AtomicRMWOp>(self.op).getKind();
  return updateAtomically(
      machine, self, self.operands.drop_front(),
      ignoresOrder(kind) ? uint8_t(kind) + 2 : 1, [&](const Value &old) {
        return combine(kind, old, machine.get(self, 0), *self.format);
      });
}

Flow runGenericAtomic(Machine &machine, const Instruction &self) {
  return updateAtomically(machine, self, self.operands, 1,
                          [&](const Value &) -> std::optional<Value> {
                            machine.slots[self.regions[0].entry->arguments] =
                                machine.slots[self.result];
                            if (machine.runRegion(self, self.regions[0]) ==
                                Flow::Stop)
                              return std::nullopt;
                            return machine.get(*machine.terminator, 0);
                          });
}

} // namespace

ArrayRef<OpEntry> getMemRefOps() {
  static const OpEntry entries[] = {
      {"memref.alloc", runAlloc<Storage::Heap>, prepareAlloc},
      {"memref.alloca", runAlloc<Storage::Stack>, prepareAlloc},
      {"memref.alloca_scope", runOnce},
      {"memref.alloca_scope.return", leaveRegion},
      {"memref.dealloc", runDealloc},
      {"memref.realloc", runRealloc, prepareResultLayout},
      {"memref.get_global", runGetGlobal, prepareGetGlobal},
      {"memref.load", runReadElement},
      {"memref.store", runStore},
      {"memref.copy", runCopy},
      {"memref.atomic_rmw", runAtomic},
      {"memref.generic_atomic_rmw", runGenericAtomic},
      {"memref.atomic_yield", leaveRegion},
      {"memref.prefetch", doNothing},
  };
  return entries;
}

} // namespace regionfuzz::interp
