//===- ReferenceSafety.cpp - A table of the ops that may be speculated ----===//

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Utils/StaticValueUtils.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "mlir/IR/IntegerSet.h"
#include "properties/utilities/ReferenceMotion.h"
#include "llvm/ADT/StringSet.h"

using namespace mlir;
using namespace regionfuzz;
using reference::isOneOf;
using reference::Safety;

static llvm::StringSet<> makeSet(StringRef words) {
  llvm::StringSet<> set;
  set.insert_range(llvm::split(words, ' '));
  return set;
}

static Safety safeIf(bool condition) {
  return condition ? Safety::Safe : Safety::Unsafe;
}

/// Whether `value` comes from constants, the machine and loop counters alone.
/// Anything else could be poison.
static bool isClosed(Value value, unsigned depth = 0) {
  if (auto argument = dyn_cast<BlockArgument>(value))
    return argument.getArgNumber() == 0 &&
           isOneOf(argument.getOwner()->getParentOp(), "scf.for");
  Operation *op = value.getDefiningOp();
  return depth < 8 &&
         llvm::is_contained({"arith", "index", "gpu", "llvm"},
                            op->getName().getDialectNamespace()) &&
         llvm::all_of(
             op->getOperands(),
             [&](Value operand) { return isClosed(operand, depth + 1); });
}

static Safety getSafetyOfOperand(Value value, bool (*isFine)(int64_t)) {
  if (std::optional<int64_t> number = getConstantIntValue(value))
    return safeIf(isFine(*number));
  return isClosed(value) ? Safety::Optional : Safety::Unsafe;
}

static Safety getSafetyOfOperands(ValueRange values, bool (*isFine)(int64_t)) {
  Safety safety = Safety::Safe;
  for (Value value : values)
    safety = std::min(safety, getSafetyOfOperand(value, isFine));
  return safety;
}

static bool isPositive(int64_t number) { return number > 0; }

/// Only where an op has a single map is it plain which operand a symbol is.
static Safety getSafetyOfMaps(Operation *op) {
  Safety safety = Safety::Safe;
  auto look = [&](AffineExpr whole) {
    whole.walk([&](AffineExpr expr) {
      if (!llvm::is_contained({AffineExprKind::Mod, AffineExprKind::FloorDiv,
                               AffineExprKind::CeilDiv},
                              expr.getKind()))
        return;
      AffineExpr right = cast<AffineBinaryOpExpr>(expr).getRHS();
      auto map = op->getAttrOfType<AffineMapAttr>("map");
      if (auto symbol = dyn_cast<AffineSymbolExpr>(right); symbol && map) {
        Value operand =
            op->getOperand(map.getValue().getNumDims() + symbol.getPosition());
        safety = std::min(safety, getSafetyOfOperand(operand, isPositive));
        return;
      }
      auto divisor = dyn_cast<AffineConstantExpr>(right);
      safety = std::min(safety, divisor ? safeIf(divisor.getValue() > 0)
                                        : Safety::Unknown);
    });
  };
  for (NamedAttribute attribute : op->getAttrDictionary()) {
    if (auto map = dyn_cast<AffineMapAttr>(attribute.getValue()))
      llvm::for_each(map.getValue().getResults(), look);
    if (auto set = dyn_cast<IntegerSetAttr>(attribute.getValue()))
      llvm::for_each(set.getValue().getConstraints(), look);
  }
  return safety;
}

static bool isBelow(OpFoldResult index, int64_t size) {
  std::optional<int64_t> number = getConstantIntValue(index);
  return number && 0 <= *number && *number < size;
}

static ArrayRef<int64_t> getShape(Value value) {
  return cast<ShapedType>(value.getType()).getShape();
}

static Safety getSafetyOfSlice(Operation *op, Value whole) {
  auto slice = cast<OffsetSizeAndStrideOpInterface>(op);
  for (auto [offset, size, stride, extent] :
       llvm::zip(slice.getMixedOffsets(), slice.getMixedSizes(),
                 slice.getMixedStrides(), getShape(whole))) {
    std::optional<int64_t> count = getConstantIntValue(size),
                           step = getConstantIntValue(stride);
    if (!isBelow(offset, extent) || !count || !step || *count < 0)
      return Safety::Unsafe;
    __int128 last = *getConstantIntValue(offset) +
                    __int128(*count ? *count - 1 : 0) * *step;
    if (last < 0 || last >= extent)
      return Safety::Unsafe;
  }
  return Safety::Safe;
}

static bool isStatic(Value value) {
  return cast<ShapedType>(value.getType()).hasStaticShape();
}

static bool allAreStatic(Operation *op) {
  auto isDynamic = [](Type type) {
    return isa<ShapedType>(type) && !cast<ShapedType>(type).hasStaticShape();
  };
  return llvm::none_of(op->getOperandTypes(), isDynamic) &&
         llvm::none_of(op->getResultTypes(), isDynamic);
}

static bool hasDynamicStride(Value buffer) {
  auto layout = dyn_cast<StridedLayoutAttr>(
      cast<MemRefType>(buffer.getType()).getLayout());
  return layout && llvm::any_of(layout.getStrides(), ShapedType::isDynamic);
}

static bool hasIdentityLayout(Value buffer) {
  return cast<MemRefType>(buffer.getType()).getLayout().isIdentity();
}

static Safety getSafetyOfCast(Value source, Value result) {
  auto from = cast<ShapedType>(source.getType());
  auto to = cast<ShapedType>(result.getType());
  if (!from.hasRank() || !to.hasRank())
    return safeIf(!to.hasRank());
  for (unsigned dim = 0; dim < from.getRank(); ++dim)
    if (from.isDynamicDim(dim) && !to.isDynamicDim(dim))
      return Safety::Unsafe;
  if (isa<TensorType>(from) ||
      cast<MemRefType>(from).getLayout() == cast<MemRefType>(to).getLayout())
    return Safety::Safe;
  return hasDynamicStride(source) && !hasDynamicStride(result)
             ? Safety::Unsafe
             : Safety::Unknown;
}

static Safety getSafetyOfReinterpretation(Operation *op) {
  auto view = cast<OffsetSizeAndStrideOpInterface>(op);
  Value result = op->getResult(0);
  if (!getConstantIntValues(view.getMixedSizes()) ||
      (hasIdentityLayout(result) &&
       !getConstantIntValues(view.getMixedStrides())))
    return Safety::Unsafe;
  // The verifier has compared the static numbers with the type.
  return op->getNumOperands() == 1 && isStatic(result) ? Safety::Safe
                                                       : Safety::Unknown;
}

/// Of an op that computes each element apart.
static Safety getSafetyOfArithmetic(Operation *op) {
  if (!allAreStatic(op))
    return op->getNumOperands() > 1 ? Safety::Unsafe : Safety::Unknown;
  bool (*isFine)(int64_t) = nullptr;
  if (isOneOf(op, "arith.divsi arith.remsi arith.ceildivsi arith.floordivsi "
                  "llvm.sdiv llvm.srem"))
    isFine = [](int64_t divisor) { return divisor != 0 && divisor != -1; };
  else if (isOneOf(op, "arith.divui arith.remui arith.ceildivui llvm.udiv "
                       "llvm.urem"))
    isFine = [](int64_t divisor) { return divisor != 0; };
  else if (isOneOf(op, "math.ipowi"))
    isFine = [](int64_t exponent) { return exponent >= 0; };
  return isFine ? getSafetyOfOperand(op->getOperand(1), isFine) : Safety::Safe;
}

/// Tries each point of the loops.
static Safety getSafetyOfIteration(linalg::LinalgOp op) {
  constexpr int64_t maxPoints = 1 << 16;
  SmallVector<int64_t> sizes = op.getStaticLoopRanges();
  int64_t points = 1;
  for (int64_t size : sizes)
    if (llvm::MulOverflow(points, size, points) || points > maxPoints)
      return Safety::Unknown;
  Safety safety = Safety::Safe;
  for (OpOperand &operand : op->getOpOperands()) {
    AffineMap map = op.getMatchingIndexingMap(&operand);
    // The verifier has compared the sizes.
    if (map.isProjectedPermutation())
      continue;
    for (int64_t number = 0; number < points; ++number) {
      SmallVector<int64_t> point;
      for (int64_t rest = number; int64_t size : sizes)
        point.push_back(std::exchange(rest, rest / size) % size);
      for (auto [index, size] :
           llvm::zip(map.compose(point), op.getShape(&operand)))
        if (index < 0 || index >= size)
          return Safety::Unsafe;
    }
    // Bounds of its parts need not be tight for a whole that repeats one.
    for (AffineExpr result : map.getResults())
      result.walk([&](AffineExpr part) {
        if (part.getKind() == AffineExprKind::Mod)
          safety = Safety::Optional;
      });
  }
  return safety;
}

/// Of a transfer from or to a static tensor.
static Safety getSafetyOfTransfer(VectorTransferOpInterface op) {
  ArrayRef<int64_t> shape = op.getShapedType().getShape();
  if (!llvm::all_of_zip(op.getIndices(), shape, [](Value index, int64_t size) {
        return isBelow(index, size);
      }))
    return Safety::Unsafe;
  for (auto [lane, expr] : llvm::enumerate(op.getPermutationMap().getResults()))
    if (auto dim = dyn_cast<AffineDimExpr>(expr);
        dim && op.isDimInBounds(lane) &&
        *getConstantIntValue(op.getIndices()[dim.getPosition()]) +
                op.getVectorType().getDimSize(lane) >
            shape[dim.getPosition()])
      return Safety::Unsafe;
  return safeIf(!op.getVectorType().isScalable());
}

/// Of an op on tensors, vectors or buffers that has no slice and no indices.
static Safety getSafetyOfShapedOp(Operation *op) {
  bool hasBuffer =
      llvm::any_of(op->getOperandTypes(), llvm::IsaPred<BaseMemRefType>);
  if (isOneOf(op, "memref.cast tensor.cast"))
    return getSafetyOfCast(op->getOperand(0), op->getResult(0));
  if (isOneOf(op, "memref.reinterpret_cast"))
    return getSafetyOfReinterpretation(op);
  if (isOneOf(op, "memref.collapse_shape")) {
    Value source = op->getOperand(0);
    return safeIf(hasIdentityLayout(source) ||
                  (isStatic(source) && !hasDynamicStride(source)));
  }
  if (isOneOf(op, "tensor.empty tensor.splat"))
    return getSafetyOfOperands(
        op->getOperands().drop_front(isOneOf(op, "tensor.splat")),
        [](int64_t size) { return size >= 0; });
  if (isOneOf(op, "memref.expand_shape tensor.expand_shape"))
    return safeIf(allAreStatic(op) && op->getNumOperands() == 1);
  if (isOneOf(op, "tensor.concat"))
    return safeIf(allAreStatic(op));
  if (isOneOf(op, "tensor.pad"))
    return allAreStatic(op) && op->getNumOperands() == 1 ? Safety::Optional
                                                         : Safety::Unsafe;
  if (isOneOf(op, "vector.extract vector.insert"))
    return safeIf(op->getNumOperands() == 1U + isOneOf(op, "vector.insert"));
  if (isOneOf(op, "vector.transfer_read vector.transfer_write"))
    return hasBuffer || !allAreStatic(op)
               ? Safety::Unsafe
               : getSafetyOfTransfer(cast<VectorTransferOpInterface>(op));
  if (isOneOf(op, "linalg.fill"))
    return safeIf(!hasBuffer);
  if (op->getName().getDialectNamespace() != "linalg")
    return Safety::Unknown;
  if (hasBuffer || !allAreStatic(op) || isOneOf(op, "linalg.softmax"))
    return Safety::Unsafe;
  if (auto structured = dyn_cast<linalg::LinalgOp>(op))
    return getSafetyOfIteration(structured);
  // Padding makes MLIR's own claim depend on more than the shapes.
  return isOneOf(op, "linalg.pack linalg.unpack") ? Safety::Optional
                                                  : Safety::Unknown;
}

/// Of the op alone, without what is inside it.
static Safety getOwnSafety(Operation *op) {
  static const llvm::StringSet<> safe =
      makeSet("scf.if scf.yield affine.yield nest.yield nest.graph "
              "nest.graph_loop nest.produce cf.br "
              "cf.cond_br cf.switch ub.poison memref.get_global "
              "memref.transpose memref.rank tensor.from_elements tensor.yield "
              "tensor.collapse_shape tensor.rank linalg.yield linalg.index "
              "vector.broadcast vector.shape_cast vector.transpose "
              "vector.shuffle vector.reduction vector.multi_reduction "
              "vector.contract vector.outerproduct vector.fma "
              "vector.from_elements vector.to_elements vector.step "
              "vector.create_mask vector.constant_mask vector.bitcast "
              "vector.extract_strided_slice vector.insert_strided_slice "
              "vector.interleave vector.deinterleave vector.scan "
              "vector.type_cast memref.extract_strided_metadata gpu.lane_id");
  static const llvm::StringSet<> unsafe = makeSet(
      "func.call cf.assert memref.load memref.store memref.alloc memref.alloca "
      "memref.dealloc memref.copy memref.atomic_rmw memref.alloca_scope "
      "affine.load affine.store affine.linearize_index scf.while "
      "scf.execute_region scf.index_switch scf.parallel scf.forall nest.loop "
      "nest.break nest.continue index.divs index.divu index.rems index.remu "
      "index.ceildivs index.ceildivu index.floordivs llvm.return gpu.launch "
      "gpu.warp_execute_on_lane_0 async.execute omp.parallel "
      "memref.view memref.reshape memref.assume_alignment memref.realloc "
      "memref.prefetch memref.generic_atomic_rmw llvm.alloca llvm.load "
      "llvm.store llvm.intr.memcpy llvm.intr.memset llvm.intr.lifetime.start "
      "affine.vector_load affine.vector_store affine.prefetch tensor.reshape "
      "tensor.generate tensor.gather tensor.scatter "
      "vector.mask vector.print vector.load vector.store vector.maskedload "
      "vector.maskedstore vector.gather vector.scatter vector.expandload "
      "vector.compressstore "
      "bufferization.alloc_tensor bufferization.clone bufferization.dealloc "
      "bufferization.dealloc_tensor bufferization.to_tensor "
      "bufferization.to_buffer bufferization.materialize_in_destination");

  StringRef name = op->getName().getStringRef();
  if (reference::isPlainLLVM(op))
    return Safety::Safe;
  if (safe.contains(name) || unsafe.contains(name))
    return safeIf(safe.contains(name));
  if (llvm::is_contained({"arith", "index", "math", "complex"},
                         op->getName().getDialectNamespace()) ||
      isOneOf(op, "llvm.sdiv llvm.udiv llvm.srem llvm.urem"))
    return getSafetyOfArithmetic(op);
  if (name == "nest.if" || name == "nest.isolated")
    return safeIf(llvm::all_of(op->getRegions(), [](Region &region) {
      return region.getBlocks().size() <= 1;
    }));
  if (name == "scf.for")
    return safeIf(getConstantIntValue(op->getOperand(2)) == 1);
  if (auto loop = dyn_cast<affine::AffineForOp>(op);
      loop && loop.getStep() != 1)
    return Safety::Unsafe;
  if (auto loop = dyn_cast<affine::AffineParallelOp>(op);
      loop && !llvm::all_of(loop.getSteps(), isPositive))
    return Safety::Unsafe;
  if (isa<affine::AffineForOp, affine::AffineIfOp, affine::AffineParallelOp,
          affine::AffineApplyOp, affine::AffineMinOp, affine::AffineMaxOp>(op))
    return getSafetyOfMaps(op);
  if (name == "affine.delinearize_index")
    return getSafetyOfOperands(op->getOperands().drop_front(), isPositive);
  if (name == "tensor.insert_slice" && !isStatic(op->getOperand(0)))
    return Safety::Unsafe;
  if (name == "memref.subview" || name == "tensor.extract_slice" ||
      name == "tensor.insert_slice")
    return getSafetyOfSlice(op, op->getOperand(name == "tensor.insert_slice"));
  if (name == "tensor.extract" || name == "tensor.insert") {
    ValueRange access = op->getOperands().drop_front(name == "tensor.insert");
    return safeIf(llvm::all_of_zip(
        access.drop_front(), getShape(access[0]),
        [](Value index, int64_t size) { return isBelow(index, size); }));
  }
  if (name == "memref.dim" || name == "tensor.dim")
    return safeIf(
        cast<ShapedType>(op->getOperand(0).getType()).hasRank() &&
        isBelow(op->getOperand(1), getShape(op->getOperand(0)).size()));
  return getSafetyOfShapedOp(op);
}

Safety reference::getSafety(Operation *op) {
  if (op->hasTrait<OpTrait::IsTerminator>() || isOneOf(op, "linalg.index") ||
      (op->getParentOp() && isOneOf(op->getParentOp(), "vector.mask")))
    return Safety::Unsafe;
  Safety safety = Safety::Safe;
  op->walk<WalkOrder::PreOrder>([&](Operation *nested) {
    safety = std::min(safety, getOwnSafety(nested));
    return WalkResult(failure(safety == Safety::Unsafe));
  });
  return safety;
}
