//===- Definedness.cpp - Pure ops that are at times undefined -------------===//
//
// Ops go by name, so that a user of the utilities links none of their dialects.
//
//===----------------------------------------------------------------------===//

#include "lib/Transforms/Definedness.h"
#include "lib/Transforms/AffineMaps.h"
#include "lib/Transforms/KnownRange.h"
#include "mlir/Dialect/Utils/StaticValueUtils.h"
#include "mlir/IR/Matchers.h"
#include "mlir/Interfaces/IndexingMapOpInterface.h"
#include "mlir/Interfaces/VectorInterfaces.h"
#include "mlir/Interfaces/ViewLikeInterface.h"

using namespace mlir;
using regionfuzz::Refusal;
using regionfuzz::detail::getKnownRange;

static bool always(Operation *) { return true; }
static bool never(Operation *) { return false; }

//===----------------------------------------------------------------------===//
// Divisions
//===----------------------------------------------------------------------===//

static bool isAtLeast(Value value, int64_t least) {
  std::optional<ConstantIntRanges> range = getKnownRange(value);
  return range && range->smin().sge(least);
}

static bool isPositive(Value value) { return isAtLeast(value, 1); }
static bool isNatural(Value value) { return isAtLeast(value, 0); }

static bool hasUnsignedDivisor(Operation *op) {
  std::optional<ConstantIntRanges> range = getKnownRange(op->getOperand(1));
  return range && !range->umin().isZero();
}

/// Dividing the least number by -1 overflows.
static bool hasSignedDivisor(Operation *op) {
  std::optional<ConstantIntRanges> range = getKnownRange(op->getOperand(1));
  return range && !range->umin().isZero() && !range->umax().isAllOnes();
}

/// A negative power of zero divides by it.
static bool hasNaturalExponent(Operation *op) {
  return isNatural(op->getOperand(1));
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

static bool hasDefinedMaps(Operation *op) {
  return llvm::all_of(
      regionfuzz::detail::listAffineMaps(op), [](const auto &applied) {
        return hasPositiveDivisors(applied.map, applied.operands);
      });
}

/// The verifier of `affine.parallel` takes any step.
static bool hasDefinedMapsAndSteps(Operation *op) {
  auto steps = cast<ArrayAttr>(*op->getInherentAttr("steps"));
  return hasDefinedMaps(op) &&
         llvm::all_of(steps.getAsValueRange<IntegerAttr>(),
                      std::mem_fn(&APInt::isStrictlyPositive));
}

static bool hasPositiveBasis(Operation *op) {
  return llvm::all_of(op->getOperands().drop_front(), isPositive);
}

//===----------------------------------------------------------------------===//
// What a result type claims
//===----------------------------------------------------------------------===//

static ShapedType getShapedType(Value value) {
  return cast<ShapedType>(value.getType());
}

static bool isDynamicallyShaped(Type type) {
  // Asking for an interface is slow, and most types are these.
  if (isa<IntegerType, IndexType>(type))
    return false;
  auto shaped = dyn_cast<ShapedType>(type);
  return shaped && !shaped.hasStaticShape();
}

/// The verifier has then checked what would otherwise be assumed.
static bool hasStaticShapes(Operation *op) {
  return llvm::none_of(op->getOperandTypes(), isDynamicallyShaped) &&
         llvm::none_of(op->getResultTypes(), isDynamicallyShaped);
}

/// The same, where sizes or tiles can be operands too.
static bool hasStaticSizes(Operation *op) {
  return hasStaticShapes(op) &&
         llvm::none_of(op->getOperandTypes(), llvm::IsaPred<IndexType>);
}

/// Whether each static number of `claimed` is the `known` one.
static bool impliesClaim(ArrayRef<int64_t> known, ArrayRef<int64_t> claimed) {
  return llvm::all_of_zip(known, claimed, [](int64_t is, int64_t claim) {
    return ShapedType::isDynamic(claim) || is == claim;
  });
}

/// Whether every view with these numbers, of which some may be dynamic, has the
/// layout of `type`.
static bool hasLayoutOf(MemRefType type, int64_t offset,
                        ArrayRef<int64_t> sizes, ArrayRef<int64_t> strides) {
  // The identity has dynamic strides if it has dynamic sizes, and yet it claims
  // that there are no gaps.
  if (type.getLayout().isIdentity()) {
    int64_t wanted = 1;
    for (auto [size, stride] : llvm::reverse(llvm::zip(sizes, strides))) {
      if (ShapedType::isDynamic(wanted) || stride != wanted)
        return false;
      if (ShapedType::isDynamic(size) ||
          llvm::MulOverflow(stride, size, wanted))
        wanted = ShapedType::kDynamic;
    }
    return offset == 0;
  }
  SmallVector<int64_t> claimedStrides;
  int64_t claimedOffset = 0;
  return succeeded(type.getStridesAndOffset(claimedStrides, claimedOffset)) &&
         impliesClaim(strides, claimedStrides) &&
         impliesClaim(offset, claimedOffset);
}

static bool onlyForgetsShape(Operation *op) {
  ShapedType from = getShapedType(op->getOperand(0));
  auto to = dyn_cast<ShapedType>(op->getResult(0).getType());
  if (!to || from == to || !to.hasRank())
    return true;
  if (!from.hasRank() || !impliesClaim(from.getShape(), to.getShape()))
    return false;
  auto fromBuffer = dyn_cast<MemRefType>(from);
  auto toBuffer = dyn_cast<MemRefType>(to);
  if (!fromBuffer || !toBuffer ||
      fromBuffer.getLayout() == toBuffer.getLayout())
    return true;
  SmallVector<int64_t> strides;
  int64_t offset = 0;
  return succeeded(fromBuffer.getStridesAndOffset(strides, offset)) &&
         hasLayoutOf(toBuffer, offset, from.getShape(), strides);
}

static SmallVector<int64_t> getKnownNumbers(ArrayRef<OpFoldResult> mixed) {
  return llvm::map_to_vector(mixed, [](OpFoldResult number) {
    return getConstantIntValue(number).value_or(ShapedType::kDynamic);
  });
}

static bool reinterpretsTruly(Operation *op) {
  auto view = cast<OffsetSizeAndStrideOpInterface>(op);
  auto type = cast<MemRefType>(op->getResult(0).getType());
  SmallVector<int64_t> sizes = getKnownNumbers(view.getMixedSizes());
  return llvm::all_of(sizes, [](int64_t size) { return size >= 0; }) &&
         impliesClaim(sizes, type.getShape()) &&
         hasLayoutOf(type, getKnownNumbers(view.getMixedOffsets()).front(),
                     sizes, getKnownNumbers(view.getMixedStrides()));
}

/// The verifier rules out gaps only where it knows the strides.
static bool collapsesNoGaps(Operation *op) {
  auto source = cast<MemRefType>(op->getOperand(0).getType());
  SmallVector<int64_t> strides;
  int64_t offset = 0;
  return source.getLayout().isIdentity() ||
         (source.hasStaticShape() &&
          succeeded(source.getStridesAndOffset(strides, offset)) &&
          llvm::none_of(strides, ShapedType::isDynamic));
}

/// The sizes are the operands from `first` on.
template <unsigned first>
static bool hasNaturalSizes(Operation *op) {
  return llvm::all_of(op->getOperands().drop_front(first), isNatural);
}

static bool hasValidPadding(Operation *op) {
  auto isNegative = [](int64_t size) { return size < 0; };
  auto getPadding = [&](StringRef name) {
    return cast<DenseI64ArrayAttr>(*op->getInherentAttr(name)).asArrayRef();
  };
  // Dynamic padding is negative too.
  return hasStaticShapes(op) &&
         llvm::none_of(getPadding("static_low"), isNegative) &&
         llvm::none_of(getPadding("static_high"), isNegative);
}

//===----------------------------------------------------------------------===//
// Bounds
//===----------------------------------------------------------------------===//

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

/// The source must also have the sizes of the slice.
static bool insertsInBounds(Operation *op) {
  return getShapedType(op->getOperand(0)).hasStaticShape() &&
         slicesInBounds<1>(op);
}

/// Whether `count` elements from `index` on lie below `extent`.
static bool isInBounds(Value index, int64_t extent, int64_t count = 1) {
  std::optional<int64_t> first = getConstantIntValue(index);
  return first && *first >= 0 && *first < extent && count <= extent - *first;
}

/// The indices follow the operand `tensor`.
template <unsigned tensor>
static bool indexesInBounds(Operation *op) {
  return llvm::all_of_zip(
      op->getOperands().drop_front(tensor + 1),
      getShapedType(op->getOperand(tensor)).getShape(),
      [](Value index, int64_t extent) { return isInBounds(index, extent); });
}

/// The dynamic positions follow the operand `vector`.
template <unsigned vector>
static bool hasStaticPosition(Operation *op) {
  return op->getNumOperands() == vector + 1;
}

static bool namesADimension(Operation *op) {
  ShapedType type = getShapedType(op->getOperand(0));
  return type.hasRank() && isInBounds(op->getOperand(1), type.getRank());
}

static bool transfersInBounds(Operation *op) {
  auto transfer = cast<VectorTransferOpInterface>(op);
  ArrayRef<int64_t> shape = transfer.getShapedType().getShape();
  SmallVector<int64_t> counts(shape.size(), 1);
  for (auto [lanes, expr] :
       llvm::enumerate(transfer.getPermutationMap().getResults()))
    if (auto dim = dyn_cast<AffineDimExpr>(expr);
        dim && transfer.isDimInBounds(lanes))
      counts[dim.getPosition()] = transfer.getVectorType().getDimSize(lanes);
  return !transfer.getVectorType().isScalable() &&
         llvm::all_of_zip(transfer.getIndices(), shape, counts, isInBounds);
}

/// The least and the greatest value of an expression.
using Interval = std::pair<int64_t, int64_t>;

/// Bounds `expr` where each dimension lies below its one of `sizes`. It gives
/// up on numbers so large that they could overflow.
static std::optional<Interval> bound(AffineExpr expr, ArrayRef<int64_t> sizes) {
  auto ifSmall = [](int64_t a, int64_t b) -> std::optional<Interval> {
    if (!llvm::isInt<32>(a) || !llvm::isInt<32>(b))
      return std::nullopt;
    return Interval(std::min(a, b), std::max(a, b));
  };
  if (auto dim = dyn_cast<AffineDimExpr>(expr))
    return ifSmall(0, sizes[dim.getPosition()] - 1);
  if (auto constant = dyn_cast<AffineConstantExpr>(expr))
    return ifSmall(constant.getValue(), constant.getValue());
  auto binary = dyn_cast<AffineBinaryOpExpr>(expr);
  auto left = binary ? bound(binary.getLHS(), sizes) : std::nullopt;
  auto right = left ? bound(binary.getRHS(), sizes) : std::nullopt;
  if (!left || !right)
    return std::nullopt;
  auto [least, most] = *left;
  int64_t number = right->first;
  if (expr.getKind() == AffineExprKind::Add)
    return ifSmall(least + number, most + right->second);
  if (number != right->second)
    return std::nullopt;
  if (expr.getKind() == AffineExprKind::Mul)
    return ifSmall(least * number, most * number);
  if (number <= 0)
    return std::nullopt;
  if (expr.getKind() == AffineExprKind::Mod)
    return ifSmall(0, least < 0 ? number - 1 : std::min(most, number - 1));
  if (expr.getKind() == AffineExprKind::FloorDiv)
    return ifSmall(llvm::divideFloorSigned(least, number),
                   llvm::divideFloorSigned(most, number));
  return ifSmall(llvm::divideCeilSigned(least, number),
                 llvm::divideCeilSigned(most, number));
}

/// The verifier tries only the first and the last point of the loops.
static bool iteratesInBounds(Operation *op) {
  if (!hasStaticShapes(op))
    return false;
  auto structured = dyn_cast<IndexingMapOpInterface>(op);
  if (!structured)
    return true;
  SmallVector<int64_t> sizes = structured.getStaticLoopRanges();
  if (llvm::is_contained(sizes, 0))
    return true;
  for (auto [type, map] :
       llvm::zip(op->getOperandTypes(), structured.getIndexingMapsArray()))
    for (auto [dim, expr] : llvm::enumerate(map.getResults()))
      if (std::optional<Interval> reach = bound(expr, sizes);
          !reach || reach->first < 0 ||
          reach->second >= cast<ShapedType>(type).getDimSize(dim))
        return false;
  return true;
}

//===----------------------------------------------------------------------===//
// The table
//===----------------------------------------------------------------------===//

struct regionfuzz::detail::DefinednessCondition {
  bool (*holds)(Operation *);
  /// A name that ends in * stands for all that start so.
  StringLiteral names;
  /// What is wrong with an op for which it does not hold.
  Refusal::Reason hazard = Refusal::MayBeUndefined;
};
using Condition = regionfuzz::detail::DefinednessCondition;

/// The first match counts.
static constexpr Condition conditions[] = {
    // MLIR's own tests of a divisor trust a range, and overlook poison.
    {hasSignedDivisor, "arith.ceildivsi arith.divsi arith.floordivsi "
                       "arith.remsi llvm.sdiv llvm.srem spirv.SDiv spirv.SMod "
                       "spirv.SRem tosa.intdiv"},
    {hasUnsignedDivisor, "arith.ceildivui arith.divui arith.remui llvm.udiv "
                         "llvm.urem shape.div spirv.UDiv spirv.UMod"},
    {hasNaturalExponent, "math.ipowi"},
    {hasDefinedMaps, "affine.apply affine.for affine.if affine.max affine.min"},
    {hasDefinedMapsAndSteps, "affine.parallel"},
    {hasPositiveBasis, "affine.delinearize_index"},

    {onlyForgetsShape, "memref.cast tensor.bitcast tensor.cast"},
    {reinterpretsTruly, "memref.reinterpret_cast"},
    {collapsesNoGaps, "memref.collapse_shape"},
    {hasStaticSizes, "linalg.pack linalg.unpack memref.expand_shape "
                     "tensor.expand_shape"},
    {hasNaturalSizes<0>, "tensor.empty"},
    {hasNaturalSizes<1>, "tensor.splat"},
    {hasValidPadding, "tensor.pad"},

    {slicesInBounds<0>, "memref.subview tensor.extract_slice"},
    {insertsInBounds, "tensor.insert_slice"},
    {indexesInBounds<0>, "tensor.extract"},
    {indexesInBounds<1>, "tensor.insert"},
    {hasStaticPosition<0>, "vector.extract"},
    {hasStaticPosition<1>, "vector.insert"},
    {namesADimension, "memref.dim tensor.dim"},
    {transfersInBounds, "vector.transfer_read vector.transfer_write"},

    // These assume something of their operands that no type shows.
    {never, "affine.linearize_index bufferization.to_buffer "
            "llvm.intr.vp.* "
            "memref.assume_alignment memref.distinct_objects memref.reshape "
            "memref.view shape.any shape.broadcast shape.dim shape.get_extent "
            "shape.index_to_size shape.max shape.min shape.size_to_index "
            "shape.split_at shape.to_extent_tensor shape.value_of "
            "shape.with_shape sparse_tensor.* spirv.AccessChain "
            "spirv.ConvertFTo* spirv.GenericCastToPtr "
            "spirv.InBoundsPtrAccessChain spirv.PtrAccessChain "
            "spirv.VectorExtractDynamic spirv.VectorInsertDynamic "
            "tensor.gather tensor.reshape tensor.scatter tosa.div_* "
            "tosa.gather tosa.log2_* tosa.mod_shape tosa.scatter tosa.table "
            "vector.extractelement vector.insertelement vector.scalable.*"},
    // These hide state or text.
    {never,
     "async.create_group emitc.literal llvm.intr.experimental.constrained.* "
     "mpi.* nvvm.read.ptx.sreg.clock* nvvm.read.ptx.sreg.globaltimer*",
     Refusal::HasEffects},
    // These only tell which thread runs them.
    {always, "nvvm.read.ptx.sreg.* rocdl.cluster.* rocdl.grid.dim.* "
             "rocdl.wavefrontsize rocdl.workgroup.* rocdl.workitem.*"},
    {never,
     "amdgpu.* gpu.rotate gpu.shuffle gpu.subgroup_broadcast "
     "gpu.subgroup_mma_* mesh.* nvgpu.* nvvm.* rocdl.* shard.* spirv.Group* "
     "spirv.Image* spirv.KHR.* xegpu.*",
     Refusal::Convergent},

    // Operands that must agree in shape might not.
    {always, "linalg.fill linalg.yield"},
    {iteratesInBounds, "linalg.*"},
    {hasStaticShapes, "quant.* tensor.concat"},
};

static const Condition *findCondition(StringRef name) {
  static const auto byDialect = [] {
    llvm::StringMap<SmallVector<std::pair<StringRef, const Condition *>>> index;
    for (const Condition &condition : conditions)
      for (StringRef listed : llvm::split(condition.names, ' '))
        index[listed.split('.').first].emplace_back(listed, &condition);
    return index;
  }();
  auto dialect = byDialect.find(name.split('.').first);
  if (dialect != byDialect.end())
    for (auto [listed, condition] : dialect->second)
      if (listed.consume_back("*") ? name.starts_with(listed) : name == listed)
        return condition;
  return nullptr;
}

/// Whether operands that must agree in shape are sure to.
static bool hasAgreeingShapes(Operation *op) {
  if (llvm::none_of(op->getOperandTypes(), isDynamicallyShaped) ||
      !(op->hasTrait<OpTrait::Elementwise>() ||
        op->getName().getDialectNamespace() == "tosa"))
    return true;
  return op->getNumOperands() == 1 && op->getNumResults() != 0 &&
         onlyForgetsShape(op);
}

std::optional<Refusal::Reason>
regionfuzz::detail::Definedness::findHazard(Operation *op) {
  auto [entry, isNew] = conditionsByName.try_emplace(op->getName());
  if (isNew)
    entry->second = findCondition(op->getName().getStringRef());
  const Condition *condition = entry->second;
  if (condition && !condition->holds(op))
    return condition->hazard;
  if (!hasAgreeingShapes(op))
    return Refusal::MayBeUndefined;
  return std::nullopt;
}
