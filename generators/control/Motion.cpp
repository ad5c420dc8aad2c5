//===- Motion.cpp - Shapes that invite moving or merging ops --------------===//

#include "generators/control/Control.h"
#include "generators/core/Observation.h"
#include "generators/memory/Memory.h"
#include "generators/scalar/Scalars.h"
#include "generators/tensor/Shaped.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Index/IR/IndexOps.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace mlir;

namespace regionfuzz::gen {

/// Runs `grow` with the values of the innermost loop all but out of sight.
static void growInvariant(Builder &b, Grow grow) {
  llvm::SaveAndRestore from(b.place.avoidFrom, b.place.loopStart);
  llvm::SaveAndRestore<unsigned> to(b.place.avoidTo, b.frame->visible.size());
  llvm::SaveAndRestore counters(b.frame->counters);
  b.frame->counters.pop_back();
  grow();
}

/// Inserts a region op without effects. Now and then all that ties it to its
/// loop is a value that it yields.
static void emitPureRegion(Builder &b) {
  llvm::SaveAndRestore pure(b.place.pure, true);
  llvm::SaveAndRestore limit(b.place.limit, b.opCount + 6);
  if (b.random.oneIn(2))
    return b.growRowWith(Nests);
  Value variant =
      b.frame
          ->visible[b.random.between(b.place.avoidFrom, b.place.avoidTo - 1)];
  // That tie may lie several regions deep.
  int levels = b.random.pick({1, 1, 2, 3, 4});
  std::function<void()> descend = [&] {
    if (levels-- > 0)
      emitIf(b, pickCondition(b), descend);
    else if (isScalar(variant.getType()) && b.random.oneIn(2))
      b.pending.push_back(variant);
    else
      b.grow(b.random.between(1, 2));
  };
  descend();
}

static void emitInvariantLoop(Builder &b, const Bounds &bounds, bool accesses) {
  emitLoop(b, bounds, [&] {
    b.grow(b.random.below(3));
    growInvariant(b, [&] {
      for (int count = b.random.between(1, 3); count > 0; --count) {
        if (b.random.oneIn(3))
          emitPureRegion(b);
        else
          b.growRowWith(accesses && b.random.oneIn(2) ? MemRef : Arith);
      }
    });
    b.growBody();
  });
}

static void emitInvariants(Builder &b) {
  emitInvariantLoop(b, drawBounds(b), b.mix.has(MemRef));
}

static void emitAffineInvariants(Builder &b) {
  emitInvariantLoop(b,
                    makeBounds(b, drawSpan(b), b.indexType, /*asSymbols=*/true),
                    /*accesses=*/true);
}

template <typename Op>
static Value divide(Builder &b, Value lhs, Value rhs) {
  return b.create<Op>(lhs, rhs);
}

void emitDivision(Builder &b, Value dividend, Value divisor) {
  using Divide = Value (*)(Builder &, Value, Value);
  if (!divisor.getType().isIndex() || b.random.oneIn(2)) {
    b.offer(b.random.pick<Divide>(
        {divide<arith::DivSIOp>, divide<arith::DivUIOp>, divide<arith::RemSIOp>,
         divide<arith::RemUIOp>, divide<arith::CeilDivSIOp>,
         divide<arith::CeilDivUIOp>, divide<arith::FloorDivSIOp>})(b, dividend,
                                                                   divisor));
    return;
  }
  if (b.random.oneIn(3)) {
    b.offer(b.random.pick<Divide>(
        {divide<index::DivSOp>, divide<index::RemSOp>, divide<index::RemUOp>,
         divide<index::CeilDivUOp>, divide<index::FloorDivSOp>})(b, dividend,
                                                                 divisor));
    return;
  }
  if (b.random.oneIn(3)) {
    SmallVector<OpFoldResult> basis = {divisor};
    b.offerAll(b.create<affine::AffineDelinearizeIndexOp>(
                    dividend, basis, /*hasOuterBound=*/false)
                   .getResults());
    return;
  }
  AffineExpr lhs = b.ir.getAffineDimExpr(0), rhs = b.ir.getAffineSymbolExpr(0);
  auto map = AffineMap::get(
      1, 1, b.random.pick({lhs % rhs, lhs.floorDiv(rhs), lhs.ceilDiv(rhs)}));
  b.offer(b.create<affine::AffineMinOp>(map, ValueRange{dividend, divisor}));
}

void emitUnlessZero(Builder &b, Value number, int64_t most, Grow grow) {
  Type type = number.getType();
  Value zero = getConstant(b, type, 0);
  if (most <= getMaxTrips(b) && b.random.oneIn(2)) {
    Span span = {.upper = most, .dynamicUpper = true};
    return emitLoop(b, {span, zero, number, getConstant(b, type, 1)}, [&] {
      grow();
      b.grow(b.random.below(3));
    });
  }
  Value isSafe =
      b.create<arith::CmpIOp>(arith::CmpIPredicate::ne, number, zero);
  if (b.random.oneIn(2))
    return emitIf(b, isSafe, grow);
  emitLoop(b, drawBounds(b), [&] { emitIf(b, isSafe, grow); });
}

/// An op that is undefined when a number is zero, which is then skipped.
static void emitGuarded(Builder &b) {
  Type type = b.random.oneIn(2) ? b.indexType : drawIntegerType(b);
  int64_t most = std::min<int64_t>(getMaxTrips(b), 3);
  Value number = pickBounded(b, type, {0, most});
  Value dividend = pickBounded(b, type, {0, 63});
  Value tensor, position;
  if (type.isIndex() && b.mix.has(Tensor)) {
    tensor = b.create<tensor::FromElementsOp>(Values(most, dividend));
    position = b.create<arith::SubIOp>(number, getIndex(b, 1));
  }
  emitUnlessZero(b, number, most, [&] {
    if (tensor)
      b.offer(b.create<tensor::ExtractOp>(tensor, position));
    else
      emitDivision(b, dividend, number);
  });
}

/// An op that could be undefined, in a loop that surely has a first trip. What
/// comes before it decides whether it is sure to run.
static void emitSureToRun(Builder &b) {
  Type type = b.random.oneIn(2) ? b.indexType : drawIntegerType(b);
  Value divisor = pickBounded(b, type, {1, 7});
  Value dividend = pickBounded(b, type, {0, 63});
  Span span = {.upper = std::min<int64_t>(getMaxTrips(b), 2)};
  emitLoop(b, makeBounds(b, span, b.indexType), [&] {
    b.grow(b.random.below(4));
    emitDivision(b, dividend, divisor);
    b.grow(b.random.below(3));
  });
}

/// Values that only one branch uses.
static void emitSinkable(Builder &b) {
  Value condition = pickCondition(b);
  size_t start = b.pending.size();
  for (int count = b.random.between(1, 4); count > 0; --count)
    b.growRowWith(b.mix.has(MemRef) && b.random.oneIn(3) ? MemRef : Arith);
  Values computed(ArrayRef(b.pending).drop_front(start));
  emitScfIf(b, condition, [&] {
    if (b.random.oneIn(2))
      b.growBody();
    for (Value value : computed)
      if (isScalar(value.getType()) && value.use_empty())
        b.pending.push_back(value);
  });
}

/// Computes again what was computed before, or nearly the same.
static void emitRepeat(Builder &b) {
  if (b.expressions.empty())
    b.growRowWith(Arith);
  if (b.expressions.empty())
    return;
  Operation *old = b.random.pick(ArrayRef(b.expressions).take_back(8));
  if (!llvm::all_of(old->getOperands(),
                    [&](Value value) { return b.isVisible(value); }))
    return;
  ++b.opCount;
  Operation *copy = b.ir.clone(*old);
  if (auto compare = dyn_cast<arith::CmpIOp>(copy);
      compare && b.random.oneIn(2))
    compare.setPredicate(arith::CmpIPredicate(b.random.below(10)));
  auto difference = dyn_cast<arith::SubIOp>(copy);
  bool canSwap = copy->hasTrait<OpTrait::IsCommutative>() ||
                 (difference && difference.getOverflowFlags() ==
                                    arith::IntegerOverflowFlags::none);
  if (canSwap && copy->getNumOperands() == 2 && b.random.oneIn(2))
    copy->setOperands({old->getOperand(1), old->getOperand(0)});
  b.offerAll(copy->getResults());
}

/// Two ops that differ only in their flags. The one that may overflow to poison
/// is never chosen.
static void emitFlaggedTwins(Builder &b) {
  using Flags = arith::IntegerOverflowFlags;
  Type type = drawIntegerType(b);
  Values operands = pickOperands(b, {type, type}), twins;
  StringRef name =
      b.random.pick<StringRef>({"arith.addi", "arith.subi", "arith.muli"});
  while (twins.size() < 2)
    twins.push_back(b.create(name, operands, type)->getResult(0));
  b.random.shuffle(twins);
  twins[0].getDefiningOp()->setAttr(
      "overflowFlags",
      arith::IntegerOverflowFlagsAttr::get(
          b.ir.getContext(), b.random.pick({Flags::nsw, Flags::nuw})));
  b.offer(b.create<arith::SelectOp>(getOpaqueFalse(b), twins[0], twins[1]));
}

/// Two comparisons that differ only in their predicates.
static void emitComparedTwice(Builder &b) {
  Type type = drawIntegerType(b);
  Values operands = pickOperands(b, {type, type});
  for (int count = 2; count > 0; --count)
    b.compute<arith::CmpIOp>(arith::CmpIPredicate(b.random.below(10)),
                             operands[0], operands[1]);
}

/// Two ops that differ only in the order of their operands.
static void emitCrossedTwins(Builder &b) {
  Type type = drawIntegerType(b);
  Values operands = {pickValue(b, type), drawConstant(b, type)};
  StringRef name = b.random.pick<StringRef>(
      {"arith.subi", "arith.subi", "arith.addi", "arith.maxsi"});
  b.offerResult(b.create(name, operands, type));
  b.offerResult(b.create(name, {operands[1], operands[0]}, type));
}

ArrayRef<Row> getMotionRows() {
  static constexpr Row rows[] = {
      {"invariants", Nests | Theme, 4, emitInvariants},
      {"affine-invariants", Affine | MemRef | Nests | Theme, 3,
       emitAffineInvariants},
      {"guarded", Scf | Nests | Theme, 2, emitGuarded},
      {"sure-to-run", Scf | Nests, 0, emitSureToRun},
      {"sinkable", Scf | Nests, 2, emitSinkable},
      {"repeat", 0, 5, emitRepeat},
      {"flagged-twins", 0, 1, emitFlaggedTwins},
      {"compared-twice", 0, 1, emitComparedTwice},
      {"crossed-twins", 0, 1, emitCrossedTwins},
  };
  return rows;
}

} // namespace regionfuzz::gen
