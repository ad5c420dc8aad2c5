//===- Dataflow.cpp - Shapes in which values flow through memory ----------===//

#include "generators/control/Control.h"
#include "generators/core/Observation.h"
#include "generators/memory/Memory.h"
#include "generators/scalar/Scalars.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace mlir;

namespace regionfuzz::gen {

static void overwrite(Builder &b, const Address &address) {
  store(b, address, pickOperand(b, getElementType(address.buffer)));
}

static Address drawPlainAddress(Builder &b, Value buffer) {
  Address address = {buffer, {}};
  for (int64_t size : Sizes(b.buffers.at(buffer).sizes))
    address.operands.push_back(drawSubscript(b, size));
  return address;
}

void disturb(Builder &b, Value buffer) {
  auto type = cast<MemRefType>(buffer.getType());
  unsigned choice = b.random.below(6);
  if (choice == 0 && type.hasStaticShape() && type.getLayout().isIdentity()) {
    callNewFunction(b, [&] {
      overwrite(b, drawAddress(b, makeSharedBuffer(b, type)));
    })->setOperand(0, buffer);
  } else if (choice == 1) {
    copyInto(b, b.random.oneIn(3) ? buffer : makeView(b, buffer));
  } else if (choice == 2) {
    overwrite(b, drawAddress(b, makeView(b, buffer)));
  } else if (choice == 3) {
    overwrite(b, drawPlainAddress(b, buffer));
  } else if (choice == 4) {
    load(b, drawPlainAddress(b, buffer));
  } else {
    overwrite(b, drawAddress(b, buffer));
  }
}

/// Returns loops over all of `type`, or now and then over a part.
static SmallVector<Bounds, 2> cover(Builder &b, MemRefType type,
                                    bool mustBeWhole) {
  SmallVector<Bounds, 2> space;
  for (int64_t size : type.getShape()) {
    Span span = {.upper = size};
    if (!mustBeWhole && b.random.oneIn(4)) {
      span.lower = b.random.below(2);
      span.upper -= b.random.below(3);
      span.step = b.random.pick({1, 1, 1, 2});
      span.dynamicUpper =
          span.getTrips() > 0 && b.random.percent(b.mix.dynamicBounds);
    }
    space.push_back(makeBounds(b, span, b.indexType, /*asSymbols=*/true));
  }
  return space;
}

static MemRefType drawSweptType(Builder &b) {
  int64_t size = std::min(b.mix.extent, getMaxTrips(b));
  Sizes sizes = {size};
  if (getMaxTrips(b, 2) >= 4 && b.random.oneIn(4))
    sizes = {4, 4};
  return MemRefType::get(sizes, b.mix.integers.front());
}

static Address getSweptElement(Builder &b, Value buffer, bool mustBeOwn) {
  size_t rank = b.buffers.at(buffer).sizes.size();
  if (!mustBeOwn && b.random.oneIn(4))
    return drawAddress(b, buffer);
  return getAddressAt(b, buffer, ArrayRef(b.frame->counters).take_back(rank),
                      Sizes(rank, 0));
}

/// Loops that each read what the one before wrote or, for siblings, one input.
template <bool AreSiblings>
static void emitSweeps(Builder &b) {
  MemRefType type = drawSweptType(b);
  Values buffers = {makeSharedBuffer(b, type)};
  bool isDisturbed = b.random.oneIn(3);
  for (int left = b.random.pick({2, 2, 2, 3}); left > 0; --left) {
    Value input = AreSiblings ? buffers.front() : buffers.back();
    bool reduces = b.random.oneIn(AreSiblings ? 3 : 8);
    bool isLocal = !AreSiblings && !reduces && left > 1 && b.random.oneIn(2);
    Value output = isLocal             ? allocate(b, type, b.random.oneIn(3))
                   : b.random.oneIn(5) ? b.random.pick(buffers)
                                       : makeSharedBuffer(b, type);
    Values inits;
    if (reduces)
      inits.push_back(pickOperand(b, type.getElementType()));
    emitPerfectNest(b, cover(b, type, isLocal), inits, true, [&] {
      if (AreSiblings || buffers.size() > 1 || b.random.oneIn(2))
        load(b, getSweptElement(b, input, false));
      if (b.random.oneIn(2))
        b.growRowWith(Arith);
      if (reduces)
        return;
      Value value = observeAs(b, type.getElementType())[0];
      store(b, getSweptElement(b, output, isLocal), value);
      if (isDisturbed && b.random.oneIn(4))
        disturb(b, isLocal || b.random.oneIn(3) ? input : output);
    });
    buffers.push_back(output);
    if (isDisturbed && left > 1 && b.random.oneIn(2))
      disturb(b, b.random.oneIn(3) ? input : output);
  }
}

/// Accesses to one address, with other ops between them.
static void emitForwardable(Builder &b) {
  auto emit = [&] {
    Value buffer = pickBuffer(b, true);
    llvm::SaveAndRestore focus(b.place.focus, buffer);
    Address address = drawAddress(b, buffer);
    auto access = [&] {
      if (b.random.oneIn(2))
        load(b, address);
      else
        overwrite(b, address);
    };
    for (int count = b.random.between(2, 4); count > 0; --count) {
      unsigned choice = b.random.below(12);
      if (choice == 0)
        emitLoop(b, drawBounds(b), access);
      else if (choice == 1)
        emitIf(b, pickCondition(b), access);
      else
        access();
      if (b.random.oneIn(5))
        disturb(b, buffer);
      else if (b.random.oneIn(3))
        b.grow(b.random.between(1, 4));
    }
  };
  if (b.random.oneIn(2))
    emitLoop(b, drawBounds(b), emit);
  else
    emit();
}

/// Stores to one cell under two names, and then loads it under the first.
static void emitAliasedStores(Builder &b) {
  Value buffer = pickBuffer(b, /*forWriting=*/true);
  auto type = cast<MemRefType>(buffer.getType());
  Value alias;
  // Any greedy driver folds the cast away.
  if (type.hasStaticShape() && type.getLayout().isIdentity() &&
      b.random.oneIn(2)) {
    Value other = pickBufferOfType(b, type, /*forWriting=*/true, buffer);
    alias = b.create<arith::SelectOp>(getOpaqueFalse(b), other, buffer);
  } else {
    alias = b.create<memref::CastOp>(type, buffer);
  }
  exposeView(b, alias, buffer, b.buffers.at(buffer).sizes);
  Address address = drawPlainAddress(b, buffer);
  overwrite(b, address);
  overwrite(b, {alias, address.operands});
  load(b, address);
}

/// A stack buffer that only sees loads and stores at constant subscripts.
static void emitSlot(Builder &b) {
  int64_t cells = b.random.pick({1, 1, 2, 3});
  Type element = drawScalarType(b);
  Value slot = b.create<memref::AllocaOp>(MemRefType::get(
      cells == 1 && b.random.oneIn(2) ? Sizes() : Sizes{cells}, element));
  auto at = [&](int64_t cell) -> Address {
    if (cast<MemRefType>(slot.getType()).getRank() == 0)
      return {slot, {}};
    return {slot, {getIndex(b, cell)}};
  };
  auto update = [&] {
    Value value = pickOperand(b, element);
    if (b.random.oneIn(2))
      value = combine(b, load(b, at(b.random.below(cells))), value);
    store(b, at(b.random.below(cells)), value);
  };
  for (int64_t cell = 0; cell < cells; ++cell)
    overwrite(b, at(cell));
  for (int count = b.random.between(1, 3); count > 0; --count) {
    unsigned choice = b.random.below(8);
    if (choice < 3)
      emitCfIf(b, pickCondition(b), update);
    else if (choice == 3)
      emitLoop(b, drawBounds(b), update);
    else if (choice == 4)
      b.growRowWith(Branches);
    else
      update();
  }
  load(b, at(b.random.below(cells)));
}

/// A heap buffer that lives for one iteration, or in one branch.
static void emitLoopBuffer(Builder &b) {
  auto emit = [&] {
    b.place.focus = makeLocalBuffer(b, drawBufferType(b, b.random.below(2)),
                                    /*onStack=*/false);
    b.grow(b.random.between(1, 5));
  };
  if (b.random.oneIn(3))
    emitIf(b, pickCondition(b), emit);
  else
    emitLoop(b, drawBounds(b), emit);
}

/// A buffer that each trip of a loop overwrites before it uses it.
static void emitStagingBuffer(Builder &b) {
  MemRefType type = drawBufferType(b, b.random.between(1, 2));
  Value buffer = allocate(b, type, /*onStack=*/false);
  emitLoop(b, drawBounds(b), [&] {
    copyInto(b, buffer);
    b.place.focus = b.offer(buffer);
    if (b.random.oneIn(3))
      load(b, drawAddress(b, makeView(b, buffer)));
    b.grow(b.random.between(1, 5));
  });
}

static void emitAffineViews(Builder &b) {
  Value view = makeView(
      b, pickBufferOfType(b, drawBufferType(b, b.random.between(1, 2)), true));
  if (b.random.oneIn(3))
    view = makeView(b, view);
  emitLoop(b, makeBounds(b, drawSpan(b), b.indexType, /*asSymbols=*/true), [&] {
    load(b, drawAddress(b, view));
    overwrite(b, drawAddress(b, view));
  });
}

static constexpr unsigned affineMemory = Affine | MemRef | Nests | Writes;

ArrayRef<Row> getDataflowRows() {
  static constexpr Row rows[] = {
      {"producer-consumer", affineMemory | Theme, 2, emitSweeps<false>},
      {"siblings", affineMemory, 1, emitSweeps<true>},
      {"forwardable", affineMemory | Theme, 2, emitForwardable},
      {"affine-views", affineMemory | View, 1, emitAffineViews},
      {"aliased-stores", MemRef | Writes, 1, emitAliasedStores},
      {"slot", MemRef | Cf | Branches | Effects | Theme, 1, emitSlot},
      {"loop-buffer", MemRef | Nests | Writes | NeverFrees, 1, emitLoopBuffer},
      {"staging-buffer", MemRef | Nests | Writes | NeverFrees, 1,
       emitStagingBuffer},
  };
  return rows;
}

} // namespace regionfuzz::gen
