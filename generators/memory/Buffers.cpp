//===- Buffers.cpp - Where buffers come from, and how they end ------------===//

#include "generators/control/Control.h"
#include "generators/core/Observation.h"
#include "generators/memory/Memory.h"
#include "generators/scalar/Scalars.h"
#include "generators/tensor/Shaped.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"

using namespace mlir;

namespace regionfuzz::gen {

static constexpr int64_t outputCells = 4;

MemRefType drawBufferType(Builder &b, int rank) {
  if (rank < 0)
    rank = b.random.pick({0, 1, 1, 1, 1, 2, 2});
  Sizes sizes(rank, rank > 2 ? 4 : b.mix.extent);
  if (rank > 0 && b.random.oneIn(6))
    sizes[b.random.below(rank)] = b.random.between(1, b.mix.extent + 2);
  Type element = b.mix.integers.front();
  if (b.mix.has(Float) && b.random.oneIn(3))
    element = b.mix.floatType;
  else if (b.random.oneIn(8))
    element = b.random.pick(b.mix.integers);
  return MemRefType::get(sizes, element);
}

bool canRead(const Builder &b, Value value) {
  if (!isa<MemRefType>(value.getType()))
    return false;
  auto known = b.buffers.find(value);
  if (known == b.buffers.end())
    return false;
  Value root = known->second.root;
  return root ? !llvm::is_contained(b.reserved, root)
              : b.place.parallelDepth == 0;
}

bool canWrite(const Builder &b, Value value) {
  if (!canRead(b, value))
    return false;
  const Buffer &buffer = b.buffers.at(value);
  return !buffer.constant && buffer.parallelDepth == b.place.parallelDepth;
}

Value makeGlobal(Builder &b, MemRefType type, bool isPublic, bool isConstant) {
  Type element = type.getElementType();
  SmallVector<Attribute> elements;
  for (int64_t count =
           std::min(type.getNumElements(), b.random.oneIn(4) ? 1 : INT64_MAX);
       count > 0; --count) {
    int64_t number = b.random.between(-9, 99);
    if (isa<FloatType>(element))
      elements.push_back(b.ir.getFloatAttr(element, number));
    else
      elements.push_back(IntegerAttr::get(
          element, APInt(64, number, true).sextOrTrunc(getWidth(element))));
  }
  auto contents = DenseElementsAttr::get(
      RankedTensorType::get(type.getShape(), element), elements);
  std::string name = b.makeName("g");
  {
    OpBuilder::InsertionGuard guard(b.ir);
    b.ir.setInsertionPointToStart(b.module.getBody());
    b.create<memref::GlobalOp>(
        name, isPublic ? StringAttr() : b.ir.getStringAttr("private"), type,
        contents, isConstant, IntegerAttr());
  }
  Value buffer = b.create<memref::GetGlobalOp>(type, name);
  b.buffers[buffer] = {Sizes(type.getShape()), buffer, isConstant};
  return isPublic || isConstant ? b.expose(buffer) : b.offer(buffer);
}

Value makeSharedBuffer(Builder &b, MemRefType type) {
  Value buffer = b.addArgument(type);
  if (!buffer)
    return b.inPrologue([&] {
      return makeGlobal(b, type, /*isPublic=*/true, /*isConstant=*/false);
    });
  b.buffers[buffer] = {Sizes(type.getShape()), buffer};
  return buffer;
}

Value allocate(Builder &b, MemRefType type, bool onStack) {
  Sizes sizes(type.getShape());
  Values dynamicSizes;
  if (b.mix.has(View) && !sizes.empty() && b.random.oneIn(5)) {
    Sizes shape = sizes;
    for (int64_t open : drawSubset(b.random, sizes.size(), 1)) {
      shape[open] = ShapedType::kDynamic;
      dynamicSizes.push_back(getDynamicIndex(b, sizes[open]));
    }
    type = MemRefType::get(shape, type.getElementType());
  }
  Value buffer;
  if (onStack)
    buffer = b.create<memref::AllocaOp>(type, dynamicSizes);
  else
    buffer = b.create<memref::AllocOp>(type, dynamicSizes);
  b.buffers[buffer] = {sizes, buffer, false, b.place.parallelDepth};
  return buffer;
}

/// Stores to every element whose first subscripts are `counters`.
static void fillBuffer(Builder &b, Value buffer, Value value, Values counters) {
  Sizes sizes = b.buffers.at(buffer).sizes;
  if (counters.size() == sizes.size())
    return store(b, getAddressAt(b, buffer, counters, Sizes(sizes.size(), 0)),
                 value);
  Span span = {.upper = sizes[counters.size()]};
  emitFor(b, makeBounds(b, span, b.indexType, b.mix.has(Affine)), {},
          [&](Value counter, ValueRange, Block *) {
            counters.push_back(counter);
            fillBuffer(b, buffer, value, counters);
            return Values();
          });
}

Value makeLocalBuffer(Builder &b, MemRefType type, bool onStack) {
  Value buffer = allocate(b, type, onStack);
  Type element = type.getElementType();
  int64_t count = type.getNumElements();
  if (count <= 3) {
    for (int64_t cell = 0; cell < count; ++cell) {
      Sizes subscripts;
      for (int64_t size : type.getShape())
        subscripts.push_back(size == 1 ? 0 : cell);
      Address address = getAddressAt(b, buffer, {}, subscripts);
      store(b, address, pickOperand(b, element));
    }
  } else if (b.place.runs * count > 64 || b.random.oneIn(2)) {
    b.create<memref::CopyOp>(pickBufferOfType(b, type, false), buffer);
  } else {
    fillBuffer(b, buffer, pickOperand(b, element), {});
  }
  return b.offer(buffer);
}

Value pickBuffer(Builder &b, bool forWriting) {
  auto suits = [&](Value value) {
    return forWriting ? canWrite(b, value) : canRead(b, value);
  };
  if (b.place.focus && suits(b.place.focus) && b.random.percent(85))
    return b.place.focus;
  if (Value buffer = b.find(suits); buffer && !b.random.oneIn(8))
    return buffer;
  if (forWriting && b.place.parallelDepth > 0)
    return makeLocalBuffer(b, drawBufferType(b, 0), /*onStack=*/true);
  return makeSharedBuffer(b, drawBufferType(b));
}

Value pickBufferOfType(Builder &b, MemRefType type, bool forWriting,
                       ValueRange others) {
  auto isApart = [&](Value value) {
    Value root = b.buffers.at(value).root;
    return llvm::none_of(others, [&](Value other) {
      return !root || root == b.buffers.lookup(other).root;
    });
  };
  Value buffer = b.find([&](Value value) {
    return value.getType() == type &&
           (forWriting ? canWrite(b, value) : canRead(b, value)) &&
           isApart(value);
  });
  return buffer && !b.random.oneIn(4) ? buffer : makeSharedBuffer(b, type);
}

void storeToOutput(Builder &b, Value value) {
  if (value.getType() == b.boolType)
    value = convert(b, value, b.mix.integers.front());
  auto [buffer, stores] = b.frame->outputs.lookup(value.getType());
  if (!buffer) {
    buffer =
        makeSharedBuffer(b, MemRefType::get({outputCells}, value.getType()));
    b.buffers.erase(buffer);
  }
  b.frame->outputs[value.getType()] = {buffer, stores + 1};
  Address address = getAddressAt(b, buffer, {}, {stores % outputCells});
  if (stores >= outputCells || (b.place.runs > 1 && !b.random.oneIn(4)))
    value = combine(b, load(b, address), value);
  store(b, address, value);
}

Value retireBuffer(Builder &b, Value buffer) {
  if (!canRead(b, buffer))
    return nullptr;
  auto type =
      MemRefType::get(b.buffers.at(buffer).sizes, getElementType(buffer));
  Value observed;
  if (type.getNumElements() > 3 && b.place.parallelDepth == 0 &&
      b.random.oneIn(2)) {
    Value copy = makeSharedBuffer(b, type);
    b.buffers.erase(copy);
    b.create<memref::CopyOp>(buffer, copy);
  } else if (!b.random.oneIn(8)) {
    auto addresses = llvm::reverse(b.addresses);
    auto latest = llvm::find_if(addresses, [&](const Address &address) {
      return address.buffer == buffer && isVisible(b, address);
    });
    observed = load(b, latest != addresses.end() ? Address(*latest)
                                                 : drawAddress(b, buffer));
  }
  if (buffer.getDefiningOp<memref::AllocOp>() && b.random.percent(b.mix.frees))
    b.create<memref::DeallocOp>(buffer);
  return observed;
}

} // namespace regionfuzz::gen
