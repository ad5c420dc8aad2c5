//===- Dma.cpp - The DMA ops of affine and memref -------------------------===//
//
// A transfer reads its source when it starts. Its destination is unspecified
// until a wait on its tag completes it.
//
//===----------------------------------------------------------------------===//

#include "lib/Interpreter/Ops/Affine.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"

using namespace mlir;

namespace regionfuzz::interp {
namespace {

/// An element of a memref.
struct Place {
  Slot memref;
  BoundMap indices;
  /// The stride of the transfer applies to this side.
  bool isStrided = false;
};

struct Endpoints {
  Place source, target, tag;
  /// The number of elements; then the stride and the elements per stride.
  ArrayRef<Slot> numbers;
};

Place makePlace(Compiler &compiler, mlir::Value memref, ValueRange indices,
                AffineMap map = {}) {
  if (!map)
    map =
        AffineMap::getMultiDimIdentityMap(indices.size(), memref.getContext());
  return {compiler.getSlot(memref), BoundMap::of(compiler, map, indices)};
}

std::optional<int64_t> getMemorySpace(mlir::Value memref) {
  Attribute space = cast<MemRefType>(memref.getType()).getMemorySpace();
  if (auto number = dyn_cast_or_null<IntegerAttr>(space))
    return number.getValue().trySExtValue();
  return space ? std::nullopt : std::optional<int64_t>(0);
}

template <typename Op>
void prepareStart(Compiler &compiler, Instruction &self) {
  auto op = cast<Op>(self.op);
  AffineMap sourceMap, targetMap, tagMap;
  if constexpr (std::is_same_v<Op, affine::AffineDmaStartOp>)
    std::tie(sourceMap, targetMap, tagMap) =
        std::tuple(op.getSrcMap(), op.getDstMap(), op.getTagMap());
  mlir::Value source = op.getSrcMemRef(), target = op.getDstMemRef();
  Endpoints endpoints{
      makePlace(compiler, source, op.getSrcIndices(), sourceMap),
      makePlace(compiler, target, op.getDstIndices(), targetMap),
      makePlace(compiler, op.getTagMemRef(), op.getTagIndices(), tagMap),
      {}};
  SmallVector<Slot> numbers = {compiler.getSlot(op.getNumElements())};
  if (op.isStrided()) {
    llvm::append_range(numbers, self.operands.take_back(2));
    auto from = getMemorySpace(source), to = getMemorySpace(target);
    if (!from || !to || *from == *to)
      return compiler.refuse(self, "strided DMA without a slower side");
    (*from < *to ? endpoints.source : endpoints.target).isStrided = true;
  }
  if (getElementTypeOrSelf(source) != getElementTypeOrSelf(target))
    return compiler.refuse(self, "unsupported type");
  endpoints.numbers = compiler.keepAll(numbers);
  self.data = compiler.keep(endpoints);
}

template <typename Op>
void prepareWait(Compiler &compiler, Instruction &self) {
  auto op = cast<Op>(self.op);
  AffineMap map;
  if constexpr (std::is_same_v<Op, affine::AffineDmaWaitOp>)
    map = op.getTagMap();
  self.data = compiler.keep(
      makePlace(compiler, op.getTagMemRef(), op.getTagIndices(), map));
}

std::optional<Address> getAddress(Machine &machine, const Instruction &self,
                                  const Place &place) {
  Indices indices;
  if (!place.indices.apply(machine, self, indices))
    return std::nullopt;
  return machine.getAddress(self, machine.slots[place.memref], indices);
}

/// Returns the elements that a transfer goes through on one side.
std::optional<View> getElements(Machine &machine, const Instruction &self,
                                const Place &place, ArrayRef<int64_t> numbers) {
  std::optional<Address> start = getAddress(machine, self, place);
  if (!start)
    return std::nullopt;
  const View &whole = machine.slots[place.memref].getView();
  auto type = cast<MemRefType>(machine.getFormat(place.memref).type);
  if (!type.isStrided() || !whole.isContiguous()) {
    machine.giveUp(self, "DMA on a memref with gaps");
    return std::nullopt;
  }
  View view{whole.allocated, *start, whole.element, 0, {numbers[0]}, {1}};
  if (place.isStrided) {
    view.sizes = {numbers[0] / numbers[2], numbers[2]};
    view.strides = {numbers[1], 1};
  }
  return view;
}

Flow runStart(Machine &machine, const Instruction &self) {
  const auto &endpoints = self.getData<Endpoints>();
  Indices numbers;
  if (!machine.getIndices(self, endpoints.numbers, numbers) ||
      !machine.reserve(self, numbers[0]))
    return Flow::Stop;
  if (numbers[0] == 0)
    return Flow::Next;
  if (numbers.size() > 1 && (numbers[2] <= 0 || numbers[0] % numbers[2] != 0))
    return machine.giveUp(self, "DMA of a part of a stride");

  auto source = getElements(machine, self, endpoints.source, numbers);
  auto target = source ? getElements(machine, self, endpoints.target, numbers)
                       : std::nullopt;
  auto tag = target ? getAddress(machine, self, endpoints.tag) : std::nullopt;
  if (!tag)
    return Flow::Stop;
  if (overlap(*source, *target))
    return machine.undefined(self, "DMA between overlapping views");
  Machine::Transfer &transfer = machine.transfers.emplace_back(*tag, *target);
  return continueIf(
      machine.readAll(self, *source, transfer.elements) &&
      machine.writeAll(self, *target, SmallVector<Value>(numbers[0])));
}

Flow runWait(Machine &machine, const Instruction &self) {
  std::optional<Address> tag = getAddress(machine, self, self.getData<Place>());
  if (!tag || !machine.burn(self, machine.transfers.size()))
    return Flow::Stop;
  auto hasTag = [&](const Machine::Transfer &transfer) {
    return transfer.tag == *tag;
  };
  for (const auto &transfer :
       llvm::make_filter_range(machine.transfers, hasTag))
    if (!machine.writeAll(self, transfer.target, transfer.elements))
      return Flow::Stop;
  llvm::erase_if(machine.transfers, hasTag);
  return Flow::Next;
}

} // namespace

ArrayRef<OpEntry> getDmaOps() {
  static const OpEntry entries[] = {
      {"affine.dma_start", runStart, prepareStart<affine::AffineDmaStartOp>},
      {"affine.dma_wait", runWait, prepareWait<affine::AffineDmaWaitOp>},
      {"memref.dma_start", runStart, prepareStart<memref::DmaStartOp>},
      {"memref.dma_wait", runWait, prepareWait<memref::DmaWaitOp>},
  };
  return entries;
}

} // namespace regionfuzz::interp
