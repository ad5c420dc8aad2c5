//===- Degenerate.cpp - Ops that verify but could never run ---------------===//
//
// Each stands in a branch that inputs rarely take, so the case stays defined.
//
//===----------------------------------------------------------------------===//

#include "generators/control/Control.h"
#include "generators/core/Observation.h"
#include "generators/memory/Memory.h"
#include "generators/scalar/Scalars.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"

using namespace mlir;

namespace regionfuzz::gen {

template <void (*Emit)(Builder &)>
static void emitRarely(Builder &b) {
  Type type = drawIntegerType(b);
  Value value = pickValue(b, type);
  emitScfIf(b,
            b.create<arith::CmpIOp>(arith::CmpIPredicate::eq, value,
                                    getConstant(b, type, 77)),
            [&] { Emit(b); });
}

static void emitOddStep(Builder &b) {
  SmallVector<Bounds, 2> space;
  for (int count = b.random.between(1, 2); count > 0; --count)
    space.push_back(makeBounds(b, drawSpan(b, 2), b.indexType));
  space[b.random.below(space.size())].step =
      getIndex(b, b.random.pick<int64_t>({0, 0, -1, INT64_MAX}));
  emitPerfectNest(b, space, {}, false, [&] {
    b.offer(convert(b, b.frame->counters.back(), b.mix.integers.front()));
  });
}

static void emitOddDivisor(Builder &b) {
  Type type = b.random.oneIn(3) ? drawIntegerType(b) : b.indexType;
  Value dividend =
      b.random.oneIn(2) ? drawConstant(b, type) : pickValue(b, type);
  emitDivision(b, dividend, getConstant(b, type, b.random.pick({0, 0, -1})));
}

/// Reads past the end of a buffer, which may be empty.
static void emitOddSubscript(Builder &b) {
  int64_t size = b.random.pick({0, 0, 2});
  auto type = MemRefType::get({size}, b.mix.integers.front());
  Value buffer = b.random.oneIn(3) ? allocate(b, type, b.random.oneIn(2))
                                   : makeGlobal(b, type, /*isPublic=*/false,
                                                /*isConstant=*/true);
  // No other row may take it for a buffer that it can use.
  b.buffers.erase(buffer);
  load(b, getAddressAt(b, buffer, {},
                       {b.random.pick<int64_t>({size, size, -1, 1 << 30})}));
}

static void emitHugeBuffer(Builder &b) {
  auto type =
      MemRefType::get({int64_t(1) << b.random.pick({31, 32, 62, 62}), 4},
                      b.mix.integers.front());
  if (b.random.oneIn(2))
    b.create<memref::AllocaOp>(type);
  else
    b.create<memref::AllocOp>(type);
}

/// A reduction whose result depends on the order of the iterations.
static void emitOddReduction(Builder &b) {
  using Kind = arith::AtomicRMWKind;
  Kind kind = b.random.pick(
      {Kind::assign, Kind::assign, Kind::addf, Kind::mulf, Kind::minimumf});
  Value value = pickValue(b, kind == Kind::assign ? b.mix.integers.front()
                                                  : b.mix.floatType);
  auto loop = b.create<affine::AffineParallelOp>(value.getType(), kind,
                                                 ArrayRef<int64_t>{2});
  Scope(b, loop.getRegion()).finish<affine::AffineYieldOp>(value);
  b.offerAll(loop.getResults());
}

static constexpr unsigned flags = Degenerate | Effects | Nests;

ArrayRef<Row> getDegenerateRows() {
  static constexpr Row rows[] = {
      {"odd-step", flags, 8, emitRarely<emitOddStep>},
      {"odd-divisor", flags, 8, emitRarely<emitOddDivisor>},
      {"odd-subscript", flags, 8, emitRarely<emitOddSubscript>},
      {"huge-buffer", flags, 4, emitRarely<emitHugeBuffer>},
      {"odd-reduction", flags, 4, emitRarely<emitOddReduction>},
  };
  return rows;
}

} // namespace regionfuzz::gen
