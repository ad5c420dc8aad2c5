//===- VectorTransfer.cpp - vector.transfer_read and transfer_write -------===//

#include "lib/Interpreter/Ops/Vector.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"

using namespace mlir;

namespace regionfuzz::interp {
namespace {

constexpr int64_t broadcast = -1;

struct Transfer {
  Slot base;
  ArrayRef<Slot> start;
  /// The op's own mask, and that of a vector.mask around it.
  SmallVector<Slot, 2> masks;
  /// The leading dimensions of the vector. The others are those of an element
  /// of the base, if that is a vector too.
  Indices shape;
  /// For each of them, the dimension of the base along which it runs.
  Indices dims;
  /// For each dimension of the base, whether the op promises to stay in it.
  SmallVector<bool> isInBounds;
  /// A mask has its dimensions in the order of the base, and no broadcast ones.
  Indices maskDims;
};

template <unsigned baseOperand>
void prepareTransfer(Compiler &compiler, Instruction &self) {
  auto op = cast<VectorTransferOpInterface>(self.op);
  AffineMap map = op.getPermutationMap();
  const Format &vector = *compiler.formats.get(op.getVectorType());
  const Format &element =
      *compiler.formats.get(op.getShapedType().getElementType());
  if (&element.getElementOrSelf() != vector.element ||
      Index(vector.shape).drop_front(map.getNumResults()) !=
          Index(element.shape))
    return compiler.refuse(self, "a transfer that changes the element type");

  Transfer transfer;
  transfer.base = self.operands[baseOperand];
  transfer.start = self.operands.slice(baseOperand + 1, map.getNumDims());
  if (op.getMask())
    transfer.masks.push_back(compiler.getSlot(op.getMask()));
  if (std::optional<Slot> mask = findEnclosingMask(compiler, self.op))
    transfer.masks.push_back(*mask);
  transfer.isInBounds.assign(map.getNumDims(), true);
  for (auto [dim, result] : llvm::enumerate(map.getResults())) {
    auto along = dyn_cast<AffineDimExpr>(result);
    transfer.shape.push_back(vector.shape[dim]);
    transfer.dims.push_back(along ? along.getPosition() : broadcast);
    if (!along)
      continue;
    transfer.isInBounds[along.getPosition()] = op.isDimInBounds(dim);
    transfer.maskDims.push_back(dim);
  }
  llvm::sort(transfer.maskDims, [&](int64_t lhs, int64_t rhs) {
    return transfer.dims[lhs] < transfer.dims[rhs];
  });
  self.data = compiler.keep(std::move(transfer));
}

/// Calls `access` for each element of a transfer in the order of the vector,
/// with its index in the base, or with none if it is masked off or padding.
bool forEachElement(Machine &machine, const Instruction &self,
                    function_ref<bool(std::optional<Index>)> access) {
  const auto &transfer = self.getData<Transfer>();
  Indices start;
  std::optional<Index> shape = machine.getShape(
      self, machine.slots[transfer.base], machine.getFormat(transfer.base));
  if (!shape || !machine.getIndices(self, transfer.start, start) ||
      !machine.reserve(self, transfer.shape))
    return false;
  Indices sizes(*shape);
  for (auto [dim, lanes] : llvm::zip(transfer.dims, transfer.shape))
    if (dim != broadcast && !transfer.isInBounds[dim]) {
      int64_t end = multiplyAdd(1, lanes, start[dim]);
      machine.noteDecision(self, dim, end, sizes[dim], end > sizes[dim]);
    }

  return forEachIndex(transfer.shape, [&](Index lane) {
    bool isMasked = false;
    for (Slot slot : transfer.masks) {
      Lanes mask(machine, slot);
      Indices index;
      for (int64_t dim : transfer.maskDims)
        index.push_back(lane[dim]);
      std::optional<bool> enabled =
          isEnabled(machine, self, index.empty() ? mask[0] : mask(index));
      if (!enabled)
        return false;
      isMasked |= !*enabled;
    }
    if (isMasked)
      return access(std::nullopt);

    Indices index(start);
    for (auto [dim, offset] : llvm::zip(transfer.dims, lane))
      if (dim != broadcast)
        index[dim] = multiplyAdd(1, offset, index[dim]);
    bool isPadding = false, breaksPromise = false, isBeforeStart = false;
    for (auto [position, size, isInBounds] :
         llvm::zip(index, sizes, transfer.isInBounds)) {
      breaksPromise |= isInBounds && (position < 0 || position >= size);
      isBeforeStart |= !isInBounds && position < 0;
      isPadding |= !isInBounds && position >= size;
    }
    // Only running past the end is described.
    if (isBeforeStart)
      machine.giveUp(self, "a transfer at a negative index");
    else if (breaksPromise && isPadding)
      machine.giveUp(self, "padding where a transfer is out of bounds");
    else if (breaksPromise)
      machine.undefined(self, "access out of bounds");
    else
      return access(isPadding ? std::nullopt : std::optional<Index>(index));
    return false;
  });
}

Flow runTransferRead(Machine &machine, const Instruction &self) {
  const auto &transfer = self.getData<Transfer>();
  const Format &base = machine.getFormat(transfer.base);
  const Value &padding = machine.get(self, 1 + transfer.start.size());
  SmallVector<Value> elements;
  if (!forEachElement(machine, self, [&](std::optional<Index> index) {
        Value &element = elements.emplace_back(padding);
        return !index || machine.load(self, machine.slots[transfer.base], base,
                                      *index, element);
      }))
    return Flow::Stop;
  size_t next = 0, lanes = countElements(base.element->shape);
  return setLanes(machine, self, [&](Index) {
    size_t position = next++;
    const Value &element = elements[position / lanes];
    return base.element->isShaped() ? element.getElement(position % lanes)
                                    : element;
  });
}

Flow runTransferWrite(Machine &machine, const Instruction &self) {
  const auto &transfer = self.getData<Transfer>();
  const Format &base = machine.getFormat(transfer.base);
  Lanes vector(machine, self, 0);
  size_t next = 0, lanes = countElements(base.element->shape);
  SmallVector<std::pair<size_t, Value>> updates;
  if (!forEachElement(machine, self, [&](std::optional<Index> index) {
        size_t first = lanes * next++;
        if (!index)
          return true;
        Value element = vector[first];
        if (base.element->isShaped()) {
          Aggregate part = {Indices(base.element->shape), {}};
          for (size_t lane = 0; lane < lanes; ++lane)
            part.elements.push_back(vector[first + lane]);
          element = Value::of(std::move(part));
        }
        const Value &target = machine.slots[transfer.base];
        if (base.kind == Format::MemRef)
          return machine.store(self, target, *index, element);
        updates.emplace_back(*getPosition(target.getAggregate().shape, *index),
                             element);
        return true;
      }))
    return Flow::Stop;
  if (base.kind == Format::MemRef)
    return Flow::Next;
  Aggregate *result = machine.setCopy(self, 1);
  if (!result)
    return Flow::Stop;
  for (auto &[position, element] : updates)
    result->elements[position] = std::move(element);
  return Flow::Next;
}

} // namespace

ArrayRef<OpEntry> getVectorTransferOps() {
  static const OpEntry entries[] = {
      {"vector.transfer_read", runTransferRead, prepareTransfer<0>},
      {"vector.transfer_write", runTransferWrite, prepareTransfer<1>},
  };
  return entries;
}

} // namespace regionfuzz::interp
