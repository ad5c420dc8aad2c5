//===- Speculation.cpp - Which ops may run when not asked to --------------===//

#include "regionfuzz/Transforms/Speculation.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Utils/StaticValueUtils.h"
#include "mlir/IR/IntegerSet.h"
#include "mlir/IR/Matchers.h"
#include "mlir/Interfaces/ViewLikeInterface.h"
#include "regionfuzz/Transforms/EarlyExits.h"

using namespace mlir;

/// Whether `value` is a constant whose every element passes `test`.
static bool isConstant(Value value, function_ref<bool(const APInt &)> test) {
  Attribute constant;
  if (!matchPattern(value, m_Constant(&constant)))
    return false;
  if (auto scalar = dyn_cast<IntegerAttr>(constant))
    return test(scalar.getValue());
  auto elements = dyn_cast<DenseIntElementsAttr>(constant);
  if (!elements)
    return false;
  return elements.isSplat() ? test(elements.getSplatValue<APInt>())
                            : llvm::all_of(elements, test);
}

static bool isPositive(Value value) {
  return isConstant(value,
                    [](const APInt &n) { return n.isStrictlyPositive(); });
}

static bool hasUnsignedDivisor(Operation *op) {
  return isConstant(op->getOperand(1),
                    [](const APInt &n) { return !n.isZero(); });
}

/// Dividing the least number by -1 overflows.
static bool hasSignedDivisor(Operation *op) {
  return isConstant(op->getOperand(1), [](const APInt &n) {
    return !n.isZero() && !n.isAllOnes();
  });
}

/// A negative power of zero divides by it.
static bool hasNaturalExponent(Operation *op) {
  return isConstant(op->getOperand(1),
                    [](const APInt &n) { return !n.isNegative(); });
}

static bool hasPositiveDivisors(AffineMap map, ValueRange operands) {
  auto isBadDivision = [&](AffineExpr expr) {
    auto division = dyn_cast<AffineBinaryOpExpr>(expr);
    if (!division || expr.getKind() == AffineExprKind::Add ||
        expr.getKind() == AffineExprKind::Mul)
      return false;
    if (auto symbol = dyn_cast<AffineSymbolExpr>(division.getRHS()))
      return !isPositive(operands[map.getNumDims() + symbol.getPosition()]);
    auto constant = dyn_cast<AffineConstantExpr>(division.getRHS());
    return !constant || constant.getValue() <= 0;
  };
  bool found = false;
  for (AffineExpr result : map.getResults())
    result.walk([&](AffineExpr expr) { found |= isBadDivision(expr); });
  return !found;
}

template <typename MapOp>
static bool hasDefinedMap(Operation *op) {
  return hasPositiveDivisors(cast<MapOp>(op).getMap(), op->getOperands());
}

template <typename LoopOp>
static bool hasDefinedBounds(Operation *op) {
  auto loop = cast<LoopOp>(op);
  if constexpr (std::is_same_v<LoopOp, affine::AffineForOp>)
    return hasPositiveDivisors(loop.getLowerBoundMap(),
                               loop.getLowerBoundOperands()) &&
           hasPositiveDivisors(loop.getUpperBoundMap(),
                               loop.getUpperBoundOperands());
  else
    return hasPositiveDivisors(loop.getLowerBoundsMap(),
                               loop.getLowerBoundsOperands()) &&
           hasPositiveDivisors(loop.getUpperBoundsMap(),
                               loop.getUpperBoundsOperands());
}

static bool hasDefinedCondition(Operation *op) {
  IntegerSet set = cast<affine::AffineIfOp>(op).getIntegerSet();
  return hasPositiveDivisors(
      AffineMap::get(set.getNumDims(), set.getNumSymbols(),
                     set.getConstraints(), op->getContext()),
      op->getOperands());
}

static bool hasPositiveBasis(Operation *op) {
  return llvm::all_of(op->getOperands().drop_front(), isPositive);
}

/// Whether a cast from `from` to `to` claims a number that could be wrong.
static bool claimsMore(ArrayRef<int64_t> from, ArrayRef<int64_t> to) {
  return llvm::any_of(llvm::zip(from, to), [](auto pair) {
    return ShapedType::isDynamic(std::get<0>(pair)) &&
           ShapedType::isStatic(std::get<1>(pair));
  });
}

static bool onlyForgetsShape(Operation *op) {
  auto from = cast<ShapedType>(op->getOperand(0).getType());
  auto to = cast<ShapedType>(op->getResult(0).getType());
  if (from == to || !to.hasRank())
    return true;
  if (!from.hasRank() || claimsMore(from.getShape(), to.getShape()))
    return false;
  auto fromBuffer = dyn_cast<MemRefType>(from);
  auto toBuffer = dyn_cast<MemRefType>(to);
  if (!fromBuffer || fromBuffer.getLayout() == toBuffer.getLayout())
    return true;
  auto [fromStrides, fromOffset] = fromBuffer.getStridesAndOffset();
  auto [toStrides, toOffset] = toBuffer.getStridesAndOffset();
  return !claimsMore(fromStrides, toStrides) &&
         !claimsMore(fromOffset, toOffset);
}

/// `whole` is the operand that the slice is a part of.
template <unsigned whole>
static bool slicesInBounds(Operation *op) {
  auto slice = cast<OffsetSizeAndStrideOpInterface>(op);
  auto offsets = getConstantIntValues(slice.getMixedOffsets());
  auto sizes = getConstantIntValues(slice.getMixedSizes());
  auto strides = getConstantIntValues(slice.getMixedStrides());
  if (!offsets || !sizes || !strides)
    return false;
  auto shape = cast<ShapedType>(op->getOperand(whole).getType()).getShape();
  for (auto [extent, first, size, stride] :
       llvm::zip(shape, *offsets, *sizes, *strides)) {
    int64_t span, last;
    // A dynamic extent is negative, so nothing lies inside it.
    if (first < 0 || first >= extent || size < 0 ||
        llvm::MulOverflow(std::max<int64_t>(size - 1, 0), stride, span) ||
        llvm::AddOverflow(first, span, last) || last < 0 || last >= extent)
      return false;
  }
  return true;
}

/// The indices follow the operand `tensor`.
template <unsigned tensor>
static bool indexesInBounds(Operation *op) {
  auto shape = cast<ShapedType>(op->getOperand(tensor).getType()).getShape();
  for (auto [extent, index] :
       llvm::zip(shape, op->getOperands().drop_front(tensor + 1))) {
    std::optional<int64_t> constant = getConstantIntValue(index);
    if (!constant || *constant < 0 || *constant >= extent)
      return false;
  }
  return true;
}

static bool isDynamicallyShaped(Type type) {
  auto shaped = dyn_cast<ShapedType>(type);
  return shaped && !shaped.hasStaticShape();
}

/// The verifier has then checked what would otherwise be assumed.
static bool hasStaticShapes(Operation *op) {
  return llvm::none_of(op->getOperandTypes(), isDynamicallyShaped) &&
         llvm::none_of(op->getResultTypes(), isDynamicallyShaped);
}

static bool never(Operation *) { return false; }

/// Whether `op`, which claims to be pure, is defined for all the values that
/// its operands can have.
static bool isAlwaysDefined(Operation *op) {
  static const llvm::StringMap<bool (*)(Operation *)> conditions = {
      {"affine.apply", hasDefinedMap<affine::AffineApplyOp>},
      {"affine.delinearize_index", hasPositiveBasis},
      {"affine.for", hasDefinedBounds<affine::AffineForOp>},
      {"affine.if", hasDefinedCondition},
      {"affine.linearize_index", never},
      {"affine.max", hasDefinedMap<affine::AffineMaxOp>},
      {"affine.min", hasDefinedMap<affine::AffineMinOp>},
      {"affine.parallel", hasDefinedBounds<affine::AffineParallelOp>},
      // The four that ask for themselves trust an inferred range, which says
      // nothing of poison.
      {"arith.ceildivsi", hasSignedDivisor},
      {"arith.ceildivui", hasUnsignedDivisor},
      {"arith.divsi", hasSignedDivisor},
      {"arith.divui", hasUnsignedDivisor},
      {"arith.floordivsi", hasSignedDivisor},
      {"arith.remsi", hasSignedDivisor},
      {"arith.remui", hasUnsignedDivisor},
      {"math.ipowi", hasNaturalExponent},
      {"memref.cast", onlyForgetsShape},
      {"memref.collapse_shape", hasStaticShapes},
      {"memref.distinct_objects", never},
      {"memref.expand_shape", hasStaticShapes},
      {"memref.reshape", never},
      {"memref.subview", slicesInBounds<0>},
      {"memref.view", never},
      {"tensor.cast", onlyForgetsShape},
      {"tensor.concat", hasStaticShapes},
      {"tensor.expand_shape", hasStaticShapes},
      {"tensor.extract", indexesInBounds<0>},
      {"tensor.extract_slice", slicesInBounds<0>},
      {"tensor.gather", never},
      {"tensor.insert", indexesInBounds<1>},
      {"tensor.insert_slice", slicesInBounds<1>},
      {"tensor.reshape", never},
      {"tensor.scatter", never},
  };
  if (auto *condition = conditions.lookup(op->getName().getStringRef()))
    return condition(op);
  // Operands that must agree in shape might not.
  if (op->getNumOperands() < 2 ||
      llvm::none_of(op->getOperandTypes(), isDynamicallyShaped))
    return true;
  return !op->hasTrait<OpTrait::Elementwise>() &&
         op->getName().getDialectNamespace() != "linalg";
}

/// Whether `op` reads where it is, as `linalg.index` and `gpu.thread_id` do.
static bool isTiedToParent(Operation *op) {
  return op->getNumOperands() == 0 &&
         (op->getName().getStringRef() == "linalg.index" ||
          op->getName().getDialectNamespace() == "gpu");
}

bool regionfuzz::isSafeToSpeculate(Operation *op) {
  if (!isSpeculatable(op) || !isMemoryEffectFree(op))
    return false;
  if (op->hasTrait<OpTrait::IsTerminator>() || isTiedToParent(op))
    return false;
  if (op->getNumRegions() == 0)
    return isAlwaysDefined(op);
  WalkResult search = op->walk([](Operation *nested) {
    return WalkResult(success(isAlwaysDefined(nested)));
  });
  return !search.wasInterrupted() && !hasBreakingControlFlowOps(op);
}
