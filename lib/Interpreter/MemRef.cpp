//===- MemRef.cpp - The memref ops that allocate and access ---------------===//

#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "lib/Interpreter/Environment.h"
#include "lib/Interpreter/Loops.h"
#include "lib/Interpreter/Shapes.h"

using namespace mlir;

namespace regionfuzz::interp {

std::optional<Scalar> getGlobal(Machine &machine, const Instruction &at,
                                Operation *op) {
  if (auto known = machine.globals.find(op); known != machine.globals.end())
    return known->second;
  auto global = cast<memref::GlobalOp>(op);
  MemRefType type = global.getType();
  uint64_t count = View::contiguous(type.getShape()).countElements();
  if (!machine.burn(at, count))
    return std::nullopt;

  SmallVector<Scalar, 16> elements;
  if (global.isExternal()) {
    uint64_t hash = hashSymbol(global.getSymName(), machine.environment);
    for (uint64_t index = 0; index < count; ++index)
      elements.push_back(invent(mixHash(hash, index), type.getElementType()));
  } else if (global.isUninitialized()) {
    elements.assign(count, Scalar::poison(op));
  } else if (!getElements(global.getInitialValueAttr(), elements)) {
    machine.giveUp(at, "unsupported constant");
    return std::nullopt;
  }
  std::optional<Scalar> handle = machine.allocate(
      at, type, type.getShape(), elements,
      global.getConstant() ? Storage::Constant : Storage::Global);
  if (handle)
    machine.globals[op] = *handle;
  return handle;
}

namespace {

void prepareAlloc(Compiler &compiler, Instruction &self) {
  prepareResultLayout(compiler, self);
  auto type = cast<MemRefType>(self.op->getResult(0).getType());
  if (self.operands.size() != type.getNumDynamicDims())
    compiler.refuse(self, "unsupported layout");
}

Flow runDealloc(Machine &machine, const Instruction &self) {
  const View *view = machine.getView(self, machine.get(self, 0));
  if (!view)
    return Flow::Stop;
  Buffer &buffer = machine.buffers[view->buffer];
  if (!buffer.isLive)
    return machine.undefined(self, "use after free");
  if (buffer.storage != Storage::Heap)
    return machine.undefined(self, "freeing what is not on the heap");
  // Freeing races with accesses as writing does.
  if (machine.clock.isInLoop())
    for (uint32_t address = 0; address < buffer.size; ++address)
      if (!machine.write(self, machine.locate(self, *view, address), {}))
        return Flow::Stop;
  buffer.isLive = false;
  return Flow::Next;
}

void prepareGetGlobal(Compiler &compiler, Instruction &self) {
  StringAttr name = cast<memref::GetGlobalOp>(self.op).getNameAttr().getAttr();
  Operation *global = compiler.lookUp(self.op, name);
  if (!isa_and_nonnull<memref::GlobalOp>(global))
    return compiler.refuse(self, "unknown global");
  self.data = compiler.keep(global);
}

Flow runGetGlobal(Machine &machine, const Instruction &self) {
  std::optional<Scalar> handle =
      getGlobal(machine, self, self.getData<Operation *>());
  return handle ? machine.set(self, *handle) : Flow::Stop;
}

Flow runStore(Machine &machine, const Instruction &self) {
  Indices indices;
  if (!machine.getIndices(self, self.operands.drop_front(2), indices))
    return Flow::Stop;
  return machine.store(self, machine.get(self, 1), indices,
                       machine.get(self, 0));
}

bool overlap(const View &source, const View &target) {
  if (source.buffer != target.buffer)
    return false;
  SmallVector<int64_t, 16> read, written;
  for (auto [view, addresses] :
       {std::pair(&source, &read), std::pair(&target, &written)})
    view->forEachAddress([addresses](int64_t address) {
      addresses->push_back(address);
      return true;
    });
  if (read == written)
    return false;
  llvm::sort(read);
  return llvm::any_of(written, [&](int64_t address) {
    return llvm::binary_search(read, address);
  });
}

Flow runCopy(Machine &machine, const Instruction &self) {
  const View *source = machine.getView(self, machine.get(self, 0));
  const View *target = machine.getView(self, machine.get(self, 1));
  if (!source || !target)
    return Flow::Stop;
  if (source->getShape() != target->getShape())
    return machine.undefined(self, "shapes differ");
  SmallVector<Scalar, 16> elements;
  if (!machine.readAll(self, *source, elements))
    return Flow::Stop;
  if (overlap(*source, *target))
    return machine.giveUp(self, "copy between overlapping views");
  return machine.writeAll(self, *target, elements) ? Flow::Next : Flow::Stop;
}

/// Updates the cell that `access`, a memref and its indices, names. Updates of
/// one `kind` above 1 give the same value in any order.
Flow updateAtomically(Machine &machine, const Instruction &self,
                      ArrayRef<Slot> access, uint8_t kind,
                      function_ref<std::optional<Scalar>(Scalar)> update) {
  Indices indices;
  Scalar handle = machine.slots[access[0]];
  if (!machine.getIndices(self, access.drop_front(), indices))
    return Flow::Stop;
  Cell *cell = machine.locate(self, handle, indices);
  if (!cell || !machine.checkWritable(self, *machine.getView(self, handle)))
    return Flow::Stop;

  ParallelClock &clock = machine.clock;
  bool meetsAnother = clock.isConcurrent(cell->writtenAt);
  if ((meetsAnother && !cell->atomicKind) || clock.isConcurrent(cell->readAt))
    return machine.undefined(self, "data race");
  // A later iteration may come first, so the value read is never known.
  machine.set(self, clock.isInLoop() ? Scalar::unspecified() : cell->get());
  std::optional<Scalar> updated = update(cell->get());
  if (!updated)
    return Flow::Stop;
  cell = machine.locate(self, handle, indices);
  if (!cell)
    return Flow::Stop;
  bool orderShows = meetsAnother && (kind == 1 || kind != cell->atomicKind);
  cell->set(orderShows ? Scalar::unspecified() : *updated);
  cell->atomicKind = orderShows ? 1 : kind;
  if (!meetsAnother)
    cell->writtenAt = clock.getTime();
  return Flow::Next;
}

Flow runAtomic(Machine &machine, const Instruction &self) {
  arith::AtomicRMWKind kind = cast<memref::AtomicRMWOp>(self.op).getKind();
  return updateAtomically(
      machine, self, self.operands.drop_front(),
      ignoresOrder(kind) ? uint8_t(kind) + 2 : 1, [&](Scalar old) {
        return combine(kind, old, machine.get(self, 0), self.width);
      });
}

Flow runGenericAtomic(Machine &machine, const Instruction &self) {
  return updateAtomically(
      machine, self, self.operands, 1, [&](Scalar) -> std::optional<Scalar> {
        machine.slots[self.regions[0].entry->arguments] =
            machine.slots[self.result];
        if (machine.runRegion(self, self.regions[0]) == Flow::Stop)
          return std::nullopt;
        return machine.get(*machine.terminator, 0);
      });
}

} // namespace

ArrayRef<OpEntry> getMemRefOps() {
  static const OpEntry entries[] = {
      {"memref.alloc", runAllocate<Storage::Heap>, prepareAlloc},
      {"memref.alloca", runAllocate<Storage::Stack>, prepareAlloc},
      {"memref.alloca_scope", runOnce},
      {"memref.alloca_scope.return", leaveRegion},
      {"memref.dealloc", runDealloc},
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
