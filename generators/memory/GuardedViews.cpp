//===- GuardedViews.cpp - Views and casts that only a guard makes right ---===//
//
// Each op claims to be pure, and is defined if a size is 2, but not if it is 1.
// A loop or a branch skips it in the second case.
//
//===----------------------------------------------------------------------===//

#include "generators/control/Control.h"
#include "generators/memory/Memory.h"
#include "generators/scalar/Scalars.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"

using namespace mlir;

namespace regionfuzz::gen {

using Mixed = SmallVector<OpFoldResult, 2>;
static constexpr int64_t dynamic = ShapedType::kDynamic;

namespace {
struct Guard {
  explicit Guard(Builder &b)
      : number(pickBounded(b, b.indexType, {0, 1})),
        size(addNumber(b, number, 1)) {}

  Value number, size;
};
} // namespace

static Mixed getStatic(Builder &b, ArrayRef<int64_t> numbers) {
  return getAsIndexOpFoldResult(b.ir.getContext(), numbers);
}

/// Returns a tensor of rank 1 that needs `row` to have two elements.
static Value assumeTwoElements(Builder &b, Value row, Value pair) {
  Type element = getElementTypeOrSelf(row);
  Mixed zero = getStatic(b, {0}), one = getStatic(b, {1});
  switch (b.random.below(6)) {
  case 0:
    return b.create<tensor::CastOp>(pair.getType(), row);
  case 1:
    return b.create<tensor::ExtractSliceOp>(row, one, one, one);
  case 2:
    return b.create<tensor::InsertSliceOp>(row, pair, zero,
                                           Mixed{getIndex(b, 2)}, one);
  case 3:
    return b.create<tensor::ConcatOp>(RankedTensorType::get({4}, element), 0,
                                      ValueRange{row, pair});
  case 4:
    return b.create<arith::AddIOp>(
        row, b.create<tensor::CastOp>(row.getType(), pair));
  default:
    return b.create<tensor::PadOp>(RankedTensorType::get({3}, element), row,
                                   zero, one, getConstant(b, element, 7));
  }
}

static void emitGuardedTensor(Builder &b) {
  Guard guard(b);
  Type element = b.mix.integers.front();
  Value row = b.create<tensor::SplatOp>(
      pickValue(b, element), RankedTensorType::get({dynamic}, element),
      guard.size);
  Value pair =
      b.create<tensor::FromElementsOp>(pickOperands(b, Types(2, element)));
  emitUnlessZero(b, guard.number, 1, [&] {
    Value tensor = assumeTwoElements(b, row, pair);
    b.offer(b.create<tensor::ExtractOp>(tensor, getIndex(b, 0)));
  });
}

/// Returns a view that needs `size` to be 2. `base` has four elements, `row`
/// has `size` of them, and `square` is 2 by 2 with rows `size` apart.
static Value assumeSizeTwo(Builder &b, Value size, Value base, Value row,
                           Value square) {
  Type element = getElementType(base);
  auto plain = [&](ArrayRef<int64_t> shape) {
    return MemRefType::get(shape, element);
  };
  Mixed one = getStatic(b, {1});
  ReassociationIndices both = {0, 1};
  switch (b.random.below(6)) {
  case 0:
    return b.create<memref::CastOp>(plain({2}), row);
  case 1:
    return b.create<memref::CastOp>(plain({dynamic, dynamic}), square);
  case 2:
    return b.create<memref::CollapseShapeOp>(square, both);
  case 3:
    return b.create<memref::SubViewOp>(row, one, one, one);
  case 4:
    return b.create<memref::ExpandShapeOp>(
        plain({dynamic, 2}), row, both,
        Mixed{getIndex(b, 1), b.ir.getIndexAttr(2)});
  default:
    return b.create<memref::ReinterpretCastOp>(
        plain({dynamic, dynamic}), base, b.ir.getIndexAttr(0),
        Mixed(2, getIndex(b, 2)), Mixed{size, one[0]});
  }
}

static void emitGuardedView(Builder &b) {
  Guard guard(b);
  Type element = b.mix.integers.front();
  Value base = makeGlobal(b, MemRefType::get({4}, element), /*isPublic=*/false,
                          /*isConstant=*/true);
  OpFoldResult zero = b.ir.getIndexAttr(0), one = b.ir.getIndexAttr(1);
  Value row = b.create<memref::ReinterpretCastOp>(
      MemRefType::get({dynamic}, element), base, zero, Mixed{guard.size},
      Mixed{one});
  auto layout = StridedLayoutAttr::get(b.ir.getContext(), 0, {dynamic, 1});
  Value square = b.create<memref::ReinterpretCastOp>(
      MemRefType::get({2, 2}, element, layout), base, zero,
      getStatic(b, {2, 2}), Mixed{guard.size, one});
  emitUnlessZero(b, guard.number, 1, [&] {
    Value view = assumeSizeTwo(b, guard.size, base, row, square);
    int64_t rank = cast<MemRefType>(view.getType()).getRank();
    b.offer(b.create<memref::LoadOp>(view, Values(rank, getIndex(b, 0))));
  });
}

/// A division by the number or, which needs no guard, by a loop's counter or a
/// value that is never zero unless it is poison.
static void emitBoundedDivision(Builder &b) {
  Type type = b.mix.integers.front();
  Value dividend = pickBounded(b, type, {0, 63});
  Value number = pickBounded(b, type, {0, 1}), one = getConstant(b, type, 1);
  if (b.random.oneIn(2)) {
    Value upper = getConstant(b, type, 3);
    int64_t lower = b.random.below(2);
    if (getMaxTrips(b) < 3)
      return;
    Span span = {.lower = lower, .upper = 3};
    emitScfFor(b, {span, getConstant(b, type, lower), upper, one}, {},
               [&](Value counter, ValueRange, Block *) {
                 emitUnlessZero(b, lower ? number : counter, 2,
                                [&] { emitDivision(b, dividend, counter); });
                 return Values();
               });
    return;
  }
  // The shift is by the type's width or more just if the number is zero.
  Value amount = b.create<arith::SubIOp>(number, one);
  Value divisor =
      b.create<arith::MaxUIOp>(b.create<arith::ShLIOp>(one, amount), one);
  emitUnlessZero(b, number, 1, [&] { emitDivision(b, dividend, divisor); });
}

/// By name, which spares us the dialect's headers.
static void emitGuardedLLVMDivision(Builder &b) {
  if (!b.ir.getContext()->getOrLoadDialect("llvm"))
    return;
  Type type = b.ir.getI32Type();
  Value dividend = pickBounded(b, type, {0, 63});
  Value number = pickBounded(b, type, {0, 1});
  StringRef name = b.random.pick<StringRef>(
      {"llvm.sdiv", "llvm.udiv", "llvm.srem", "llvm.urem"});
  emitUnlessZero(b, number, 1, [&] {
    ++b.opCount;
    b.offerAll(
        b.ir.create(b.loc, b.ir.getStringAttr(name), {dividend, number}, type)
            ->getResults());
  });
}

ArrayRef<Row> getGuardedViewRows() {
  static constexpr Row rows[] = {
      {"guarded-tensor", Tensor | Scf | Nests, 3, emitGuardedTensor},
      {"guarded-view", MemRef | View | Scf | Effects | Nests, 2,
       emitGuardedView},
      {"bounded-division", Scf | Nests, 1, emitBoundedDivision},
      // Few tools have the dialect, so it goes with ours.
      {"guarded-llvm-division", Nest | Scf | Nests, 1, emitGuardedLLVMDivision},
  };
  return rows;
}

} // namespace regionfuzz::gen
