//===- LoopShapes.cpp - Loops as loop transforms want them ----------------===//

#include "generators/control/Control.h"
#include "generators/core/Observation.h"
#include "generators/memory/Memory.h"
#include "generators/scalar/Scalars.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace mlir;

namespace regionfuzz::gen {

static void emitStridedLoop(Builder &b) {
  Span span = drawSpan(b);
  int64_t trips = span.getTrips();
  span.step = b.random.between(2, 4);
  span.upper = span.lower + trips * span.step - b.random.below(span.step);
  span.dynamicUpper |= trips > 0 && b.random.oneIn(2);
  span.dynamicLower |= trips > 0 && b.random.oneIn(3);
  Type type = b.random.oneIn(6) ? drawIntegerType(b) : b.indexType;
  emitLoop(b, makeBounds(b, span, type), [&] { b.growBody(); });
}

/// A loop that uses its counter only to add to it or to multiply it.
static void emitScaledCounter(Builder &b) {
  Type type = b.random.oneIn(3) ? drawIntegerType(b) : b.indexType;
  Span span = b.random.oneIn(8) ? drawExtremeSpan(b, type) : drawSpan(b);
  span.isUnsigned |= span.lower >= 0 && span.upper >= 0 && b.random.oneIn(8);
  Bounds bounds = makeBounds(b, span, type);
  Values numbers;
  for (int count = b.random.between(1, 2); count > 0; --count)
    numbers.push_back(b.random.oneIn(5)
                          ? pickOperand(b, type)
                          : getConstant(b, type, b.random.between(1, 4)));
  emitLoop(b, bounds, [&] {
    Value value = b.frame->counters.back();
    for (Value number : numbers) {
      llvm::erase(b.frame->visible, value);
      value = b.random.oneIn(2) ? b.compute<arith::AddIOp>(value, number)
                                : b.compute<arith::MulIOp>(value, number);
    }
    b.frame->counters.back() = value;
    b.growBody();
  });
}

static void emitCappedLoop(Builder &b) {
  emitLoop(b, makeCappedBounds(b, drawSpan(b)), [&] { b.growBody(); });
}

Values emitPerfectNest(Builder &b, ArrayRef<Bounds> space, ValueRange inits,
                       bool threads, Grow grow) {
  bool isInnermost = space.size() == 1;
  return emitFor(b, space.front(),
                 threads || isInnermost ? inits : ValueRange(),
                 [&](Value, ValueRange carried, Block *) {
                   if (isInnermost) {
                     grow();
                     return observeAsCarried(b, carried);
                   }
                   Values results = emitPerfectNest(b, space.drop_front(),
                                                    threads ? carried : inits,
                                                    threads, grow);
                   return threads ? results : Values();
                 });
}

template <bool IsAffine>
static void emitNest(Builder &b) {
  unsigned levels = b.random.pick({2, 2, 2, 3});
  SmallVector<Bounds, 3> space;
  while (space.size() < levels) {
    Type type =
        IsAffine || !b.random.oneIn(12) ? b.indexType : drawIntegerType(b);
    space.push_back(makeBounds(b, drawSpan(b, levels), type, IsAffine));
  }
  Value buffer =
      pickBufferOfType(b, drawBufferType(b, b.random.between(1, 2)), true);
  Values inits = b.random.oneIn(2) ? drawInits(b) : Values();
  emitPerfectNest(b, space, inits, !b.random.oneIn(4), [&] {
    b.place.focus = buffer;
    if (b.random.oneIn(2))
      load(b, drawAddress(b, buffer));
    b.grow(b.random.below(4));
    Value value = observeAs(b, getElementType(buffer))[0];
    store(b, drawAddress(b, buffer), value);
  });
}

/// Updates a buffer from its neighbouring elements, so that dependences of any
/// direction cross the iterations.
static void emitStencil(Builder &b) {
  unsigned levels = b.random.pick({1, 2, 2, 2, 2, 3});
  SmallVector<Bounds, 3> space;
  Sizes sizes;
  while (space.size() < levels) {
    Span span = drawSpan(b, levels);
    span.upper = std::min(span.upper, span.lower + b.mix.extent);
    space.push_back(makeBounds(b, span, b.indexType, /*asSymbols=*/true));
    sizes.push_back(b.mix.extent + 2);
  }
  Value buffer =
      makeSharedBuffer(b, MemRefType::get(sizes, b.mix.integers.front()));
  auto drawNeighbour = [&] {
    Sizes offsets;
    for (const Bounds &bounds : space)
      offsets.push_back(b.random.pick({0, 1, 1, 2}) - bounds.span.lower);
    return getAddressAt(b, buffer,
                        ArrayRef(b.frame->counters).take_back(levels), offsets);
  };
  emitPerfectNest(b, space, {}, false, [&] {
    Value value = pickOperand(b, getElementType(buffer));
    for (int count = b.random.between(1, 2); count > 0; --count)
      value = combine(b, load(b, drawNeighbour()), value);
    store(b, drawNeighbour(), value);
    if (b.random.oneIn(4))
      disturb(b, buffer);
  });
}

/// An affine loop whose accesses are not yet affine ops.
static void emitRaisable(Builder &b) {
  Value buffer = pickBufferOfType(b, drawBufferType(b, 1), true);
  int64_t size = b.buffers.at(buffer).sizes[0];
  emitLoop(b, makeBounds(b, drawSpan(b), b.indexType, /*asSymbols=*/true), [&] {
    Value counter = b.frame->counters.back();
    if (b.random.oneIn(3))
      counter = b.compute<arith::MulIOp>(counter,
                                         getIndex(b, b.random.between(-1, 2)));
    load(b, {buffer, {drawSubscript(b, size, counter)}});
    b.grow(b.random.below(3));
    Value value = observeAs(b, getElementType(buffer))[0];
    store(b, {buffer, {drawSubscript(b, size, counter)}}, value);
  });
}

/// A function whose very first op is a nest, which is all that some passes see.
static void emitLeadingNest(Builder &b) {
  if (b.place.depth > 0 || b.place.callDepth > 0)
    return;
  llvm::SaveAndRestore depth(b.place.callDepth, 1U);
  Callee callee = emitFunction(b, /*isPublic=*/true, [&] {
    b.random.pick({emitStencil, emitNest<true>})(b);
  });
  // Listing them first keeps a copy from being met, and copied, again.
  SmallVector<Operation *> constants;
  for (Operation *op = &callee.function.front().front();
       op->hasTrait<OpTrait::ConstantLike>(); op = op->getNextNode())
    constants.push_back(op);
  for (Operation *op : constants) {
    for (OpOperand &use : llvm::make_early_inc_range(op->getUses())) {
      Operation *place = use.getOwner();
      // These have room for no other ops.
      if (isa<vector::MaskOp, scf::InParallelOp>(place->getParentOp()))
        place = place->getParentOp();
      use.set(OpBuilder(place).clone(*op)->getResult(0));
    }
    op->erase();
  }
}

ArrayRef<Row> getLoopShapeRows() {
  static constexpr Row rows[] = {
      {"strided-loop", Scf | Nests, 1, emitStridedLoop},
      {"scaled-counter", Scf | Nests, 1, emitScaledCounter},
      {"capped-loop", Scf | Affine | Nests, 1, emitCappedLoop},
      {"affine-nest", Affine | MemRef | Nests | Writes | Theme, 3,
       emitNest<true>},
      {"scf-nest", Scf | MemRef | Nests | Writes, 1, emitNest<false>},
      {"stencil", Affine | MemRef | Nests | Writes | Theme, 2, emitStencil},
      {"leading-nest", Affine | MemRef | Nests | Writes, 1, emitLeadingNest},
      {"raisable", Affine | MemRef | Nests | Writes, 1, emitRaisable},
  };
  return rows;
}

} // namespace regionfuzz::gen
