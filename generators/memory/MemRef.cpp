//===- MemRef.cpp - Rows of the memref dialect, and addresses -------------===//

#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "generators/core/Observation.h"
#include "generators/memory/Memory.h"
#include "generators/scalar/AffineMaps.h"
#include "generators/scalar/Scalars.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/IR/Arith.h"

using namespace mlir;

namespace regionfuzz::gen {

/// How many addresses are kept for later accesses to repeat.
static constexpr size_t addressMemory = 6;

Value drawSubscript(Builder &b, int64_t size, Value counter) {
  if (!counter || size == 1)
    return b.random.oneIn(2) || size <= 3
               ? getIndex(b, b.random.below(size))
               : pickBounded(b, b.indexType, {0, size - 1});
  counter = convert(b, counter, b.indexType);
  if (auto offset = drawOffset(b.random, b.getRange(counter), size))
    return addNumber(b, counter, *offset);
  return b.compute<arith::RemUIOp>(counter, getIndex(b, size));
}

Address drawAddress(Builder &b, Value buffer) {
  Sizes sizes = b.buffers.at(buffer).sizes;
  Values counters = b.frame->counters;
  bool isAffine =
      b.mix.has(Affine) &&
      b.random.percent(counters.empty()                                 ? 60
                       : b.getRole(counters.back()) != AffineRole::None ? 95
                                                                        : 15);
  Address address = {buffer, {}};
  MapBuilder map(b);
  SmallVector<AffineExpr> subscripts;
  for (auto [position, size] : llvm::enumerate(sizes)) {
    // The last dimensions go with the innermost loops.
    size_t fromEnd = sizes.size() - position;
    Value counter;
    if (fromEnd <= counters.size() && b.random.percent(75))
      counter = counters[counters.size() - fromEnd];
    else if (!counters.empty() && b.random.oneIn(2))
      counter = b.random.pick(counters);
    if (isAffine)
      subscripts.push_back(map.drawSubscript(size, counter));
    else
      address.operands.push_back(drawSubscript(b, size, counter));
  }
  if (isAffine)
    address = {buffer, map.getOperands(), map.getMap(subscripts)};
  return address;
}

Address getAddressAt(Builder &b, Value buffer, ValueRange counters,
                     ArrayRef<int64_t> offsets) {
  bool isAffine = b.mix.has(Affine) && llvm::all_of(counters, [&](Value value) {
                    return b.getRole(value) != AffineRole::None;
                  });
  Address address = {buffer, {}};
  SmallVector<AffineExpr> subscripts;
  for (auto [position, offset] : llvm::enumerate(offsets)) {
    bool isFixed = position >= counters.size();
    if (isAffine)
      subscripts.push_back(isFixed ? b.ir.getAffineConstantExpr(offset)
                                   : b.ir.getAffineDimExpr(position) + offset);
    else
      address.operands.push_back(
          isFixed ? getIndex(b, offset)
                  : addNumber(b, counters[position], offset));
  }
  if (isAffine)
    address = {
        buffer, counters,
        AffineMap::get(counters.size(), 0, subscripts, b.ir.getContext())};
  return address;
}

bool isVisible(const Builder &b, const Address &address) {
  return b.isVisible(address.buffer) &&
         llvm::all_of(address.operands,
                      [&](Value value) { return b.isVisible(value); });
}

Address pickAddress(Builder &b, bool forWriting) {
  if (!b.addresses.empty() && b.random.percent(b.mix.sameAddress)) {
    Address address = b.random.pick(b.addresses);
    if (isVisible(b, address) &&
        (forWriting ? canWrite(b, address.buffer) : canRead(b, address.buffer)))
      return address;
  }
  return drawAddress(b, pickBuffer(b, forWriting));
}

static void remember(Builder &b, const Address &address) {
  if (b.place.guarded)
    return;
  Address copy = address;
  if (b.addresses.size() == addressMemory)
    b.addresses.erase(b.addresses.begin());
  b.addresses.push_back(std::move(copy));
}

Value load(Builder &b, const Address &address) {
  remember(b, address);
  if (address.map)
    return b.offer(b.create<affine::AffineLoadOp>(address.buffer, address.map,
                                                  address.operands));
  return b.offer(b.create<memref::LoadOp>(address.buffer, address.operands));
}

void store(Builder &b, const Address &address, Value value) {
  remember(b, address);
  if (address.map)
    b.create<affine::AffineStoreOp>(value, address.buffer, address.map,
                                    address.operands);
  else
    b.create<memref::StoreOp>(value, address.buffer, address.operands);
}

static void emitLoad(Builder &b) { load(b, pickAddress(b, false)); }

static void emitStore(Builder &b) {
  Address address = pickAddress(b, true);
  store(b, address, pickOperand(b, getElementType(address.buffer)));
}

static void emitUpdate(Builder &b) {
  Address address = pickAddress(b, true);
  Value change = pickOperand(b, getElementType(address.buffer));
  store(b, address, combine(b, load(b, address), change));
}

template <bool OnStack>
static void emitAllocation(Builder &b) {
  makeLocalBuffer(b, drawBufferType(b), OnStack);
}

static void emitGlobal(Builder &b) {
  Value earlier = b.find([&](Value value) {
    return canRead(b, value) && value.getDefiningOp<memref::GetGlobalOp>();
  });
  if (earlier && b.random.oneIn(2)) {
    auto global = earlier.getDefiningOp<memref::GetGlobalOp>();
    Value alias =
        b.create<memref::GetGlobalOp>(global.getType(), global.getNameAttr());
    b.buffers.try_emplace(b.expose(alias), b.buffers.lookup(earlier));
    return;
  }
  MemRefType type = drawBufferType(b);
  bool isPublic = b.random.oneIn(2);
  load(b, drawAddress(b, makeGlobal(b, type, isPublic, b.random.oneIn(2))));
}

void copyInto(Builder &b, Value target) {
  auto type =
      MemRefType::get(b.buffers.at(target).sizes, getElementType(target));
  b.create<memref::CopyOp>(pickBufferOfType(b, type, false, target), target);
}

static void emitCopy(Builder &b) { copyInto(b, pickBuffer(b, true)); }

static void emitAtomic(Builder &b) {
  using Kind = arith::AtomicRMWKind;
  Value buffer = pickBuffer(b, true);
  Type type = getElementType(buffer);
  if (!isa<IntegerType>(type))
    return;
  Values subscripts;
  for (int64_t size : Sizes(b.buffers.at(buffer).sizes))
    subscripts.push_back(drawSubscript(b, size));
  Kind kind = b.random.pick({Kind::addi, Kind::assign, Kind::maxs, Kind::minu,
                             Kind::muli, Kind::ori, Kind::andi});
  b.offer(b.create<memref::AtomicRMWOp>(kind, pickOperand(b, type), buffer,
                                        subscripts));
}

static void emitAllocaScope(Builder &b) {
  Region body;
  Values results;
  {
    Scope scope(b, body);
    makeLocalBuffer(b, drawBufferType(b), /*onStack=*/true);
    b.growBody();
    results = observeAsResults(b, 2);
    scope.finish<memref::AllocaScopeReturnOp>(results);
  }
  auto op = b.create<memref::AllocaScopeOp>(TypeRange(results));
  op.getRegion().takeBody(body);
  b.offerAll(op.getResults());
}

ArrayRef<Row> getMemRefRows() {
  static constexpr Row rows[] = {
      {"memref.load", MemRef | Effects, 22, emitLoad},
      {"memref.store", MemRef | Effects, 16, emitStore},
      {"update", MemRef | Effects, 6, emitUpdate},
      {"memref.alloc", MemRef | Effects, 3, emitAllocation<false>},
      {"memref.alloca", MemRef | Effects, 3, emitAllocation<true>},
      {"memref.global", MemRef | Effects, 2, emitGlobal},
      {"memref.copy", MemRef | Writes, 2, emitCopy},
      {"memref.atomic_rmw", MemRef | Writes, 1, emitAtomic},
      {"memref.alloca_scope", MemRef | View | Effects | Nests, 1,
       emitAllocaScope},
  };
  return rows;
}

} // namespace regionfuzz::gen
