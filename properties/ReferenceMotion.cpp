//===- ReferenceMotion.cpp - What an op needs, and if it may move ---------===//

#include "properties/ReferenceMotion.h"
#include "mlir/Dialect/Utils/StaticValueUtils.h"
#include "mlir/IR/IntegerSet.h"
#include "llvm/ADT/StringSet.h"

using namespace mlir;
using namespace regionfuzz;
using reference::Safety;

static void addNeeds(Operation *root, Operation *op,
                     llvm::SetVector<Value> &needs) {
  for (Value value : op->getOperands())
    if (!root->isAncestor(value.getParentRegion()->getParentOp()))
      needs.insert(value);
  for (Region &region : op->getRegions())
    for (Operation &nested : region.getOps())
      addNeeds(root, &nested, needs);
}

llvm::SetVector<Value> reference::getNeeds(Operation *op) {
  llvm::SetVector<Value> needs;
  addNeeds(op, op, needs);
  return needs;
}

reference::Exit reference::climb(Operation *terminator) {
  StringRef name = terminator->getName().getStringRef();
  if (name != "nest.yield" && name != "nest.break" && name != "nest.continue")
    return {};
  int64_t count =
      name == "nest.yield"
          ? 1
          : terminator->getAttrOfType<IntegerAttr>("count").getInt();
  Exit exit = {{}, terminator->getParentOp()};
  for (; count > 1; --count) {
    exit.crossed.push_back(exit.target);
    exit.target = exit.target->getParentOp();
  }
  return exit;
}

bool reference::isEscaped(Operation *op) {
  bool found = false;
  op->walk([&](Operation *nested) {
    found |= llvm::is_contained(climb(nested).crossed, op);
  });
  return found;
}

static llvm::StringSet<> makeSet(StringRef words) {
  llvm::StringSet<> set;
  set.insert_range(llvm::split(words, ' '));
  return set;
}

static Safety safeIf(bool condition) {
  return condition ? Safety::Safe : Safety::Unsafe;
}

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
        safety = std::min(safety, safeIf(getConstantIntValue(operand) > 0));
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

static Safety getSafetyOfCast(Operation *op) {
  auto from = dyn_cast<MemRefType>(op->getOperand(0).getType());
  auto to = dyn_cast<MemRefType>(op->getResult(0).getType());
  if (!from || !to || from.getLayout() != to.getLayout())
    return Safety::Unknown;
  for (unsigned dim = 0; dim < from.getRank(); ++dim)
    if (from.isDynamicDim(dim) && !to.isDynamicDim(dim))
      return Safety::Unsafe;
  return Safety::Safe;
}

/// Of the op alone, without what is inside it.
static Safety getOwnSafety(Operation *op) {
  static const llvm::StringSet<> safe =
      makeSet("scf.if scf.yield affine.yield nest.yield nest.graph "
              "nest.graph_loop nest.produce cf.br "
              "cf.cond_br cf.switch ub.poison memref.get_global "
              "memref.reinterpret_cast "
              "tensor.from_elements");
  static const llvm::StringSet<> unsafe = makeSet(
      "func.call cf.assert memref.load memref.store memref.alloc memref.alloca "
      "memref.dealloc memref.copy memref.atomic_rmw memref.alloca_scope "
      "affine.load affine.store affine.linearize_index scf.while "
      "scf.execute_region scf.index_switch scf.parallel scf.forall nest.loop "
      "nest.break nest.continue index.divs index.divu index.rems index.remu "
      "index.ceildivs index.ceildivu index.floordivs");
  static const llvm::StringSet<> signedDivisions =
      makeSet("arith.divsi arith.remsi arith.ceildivsi arith.floordivsi");
  static const llvm::StringSet<> unsignedDivisions =
      makeSet("arith.divui arith.remui arith.ceildivui");

  StringRef name = op->getName().getStringRef();
  if (safe.contains(name) || unsafe.contains(name))
    return safeIf(safe.contains(name));
  if (name.starts_with("arith.") || name.starts_with("index.")) {
    if (llvm::any_of(op->getOperandTypes(),
                     llvm::IsaPred<TensorType, VectorType>) ||
        (op->getNumOperands() > 1 &&
         isa<ShapedType>(op->getOperand(1).getType()) &&
         !isStatic(op->getOperand(1))))
      return Safety::Unknown;
    bool isSigned = signedDivisions.contains(name);
    if (!isSigned && !unsignedDivisions.contains(name))
      return Safety::Safe;
    std::optional<int64_t> divisor = getConstantIntValue(op->getOperand(1));
    return safeIf(divisor && *divisor != 0 && !(isSigned && *divisor == -1));
  }
  if (name == "nest.if" || name == "nest.isolated")
    return safeIf(llvm::all_of(op->getRegions(), [](Region &region) {
      return region.getBlocks().size() <= 1;
    }));
  if (name == "scf.for")
    return safeIf(getConstantIntValue(op->getOperand(2)) == 1);
  if (auto loop = dyn_cast<affine::AffineForOp>(op);
      loop && loop.getStep() != 1)
    return Safety::Unsafe;
  if (isa<affine::AffineForOp, affine::AffineIfOp, affine::AffineParallelOp,
          affine::AffineApplyOp, affine::AffineMinOp, affine::AffineMaxOp>(op))
    return getSafetyOfMaps(op);
  if (name == "affine.delinearize_index")
    return safeIf(llvm::all_of(op->getOperands().drop_front(), [](Value size) {
      return getConstantIntValue(size) > 0;
    }));
  if (name == "memref.subview" || name == "tensor.extract_slice" ||
      name == "tensor.insert_slice")
    return getSafetyOfSlice(op, op->getOperand(name == "tensor.insert_slice"));
  if (name == "tensor.extract" || name == "tensor.insert") {
    ValueRange access = op->getOperands().drop_front(name == "tensor.insert");
    return safeIf(llvm::all_of_zip(
        access.drop_front(), getShape(access[0]),
        [](Value index, int64_t size) { return isBelow(index, size); }));
  }
  if (name == "memref.dim" && isa<MemRefType>(op->getOperand(0).getType()))
    return safeIf(
        isBelow(op->getOperand(1), getShape(op->getOperand(0)).size()));
  if (name == "memref.cast")
    return getSafetyOfCast(op);
  if (name == "tensor.splat" || name == "memref.expand_shape" ||
      name == "memref.collapse_shape")
    return isStatic(op->getResult(0)) &&
                   llvm::all_of(op->getOperands(),
                                [](Value value) {
                                  return !isa<ShapedType>(value.getType()) ||
                                         isStatic(value);
                                })
               ? Safety::Safe
               : Safety::Unknown;
  return Safety::Unknown;
}

Safety reference::getSafety(Operation *op) {
  if (op->hasTrait<OpTrait::IsTerminator>())
    return Safety::Unsafe;
  Safety safety = Safety::Safe;
  op->walk<WalkOrder::PreOrder>([&](Operation *nested) {
    safety = std::min(safety, getOwnSafety(nested));
    return WalkResult(failure(safety == Safety::Unsafe));
  });
  return safety;
}
