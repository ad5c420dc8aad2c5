//===- Scopes.cpp - Ops that give meaning to what they hold ---------------===//

#include "lib/Transforms/Scopes.h"
#include "lib/Transforms/AffineMaps.h"
#include "lib/Transforms/Uses.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Vector/Interfaces/MaskingOpInterface.h"
#include "mlir/Interfaces/ShapedOpInterfaces.h"
#include "regionfuzz/Dialect/Nest.h"

using namespace mlir;
using namespace regionfuzz;

static bool isOfDialect(Operation *op, std::initializer_list<StringRef> names) {
  return llvm::is_contained(names, op->getName().getDialectNamespace());
}

static bool hasName(Operation *op, std::initializer_list<StringRef> names) {
  return llvm::is_contained(names, op->getName().getStringRef());
}

// No interface says this: `async.execute` is a region branch, and `acc.loop` a
// loop. A mapping distributes an `scf.forall` or `scf.parallel`.
bool regionfuzz::detail::runsElsewhere(Operation *op) {
  return isOfDialect(op, {"acc", "async", "gpu", "omp"}) ||
         (isa<scf::ForallOp, scf::ParallelOp>(op) && op->hasAttr("mapping"));
}

bool regionfuzz::detail::runsInSameThread(Operation *op) {
  return (isa<LoopLikeOpInterface, RegionBranchOpInterface,
              nest::BranchLoweringOpInterface, nest::GraphOp>(op)) &&
         !op->hasTrait<OpTrait::AffineScope>() && !runsElsewhere(op);
}

bool regionfuzz::detail::meansSameAnywhere(Operation *op) {
  // A global has an address of its own on each device.
  if (isa<SymbolUserOpInterface>(op))
    return false;
  if (op->hasTrait<OpTrait::ConstantLike>() ||
      OpTrait::hasElementwiseMappableTraits(op))
    return true;
  return isOfDialect(op,
                     {"affine", "arith", "bufferization", "builtin", "cf",
                      "complex", "index", "linalg", "llvm", "math", "memref",
                      "nest", "scf", "tensor", "tosa", "ub", "vector"}) &&
         !hasName(op, {"index.sizeof", "llvm.inline_asm", "vector.vscale"}) &&
         !op->getName().getStringRef().starts_with("llvm.intr.");
}

Operation *regionfuzz::detail::findScopedOp(Operation *op,
                                            const MotionPolicy &policy) {
  if (policy.mayMove && policy.mayMove(op) == true)
    return nullptr;
  return findWithin(op, std::not_fn(meansSameAnywhere));
}

bool regionfuzz::detail::isTiedToParent(Operation *op) {
  if (op->getNumOperands() == 0 && hasName(op, {"linalg.index"}))
    return true;
  return !op->getPrevNode() &&
         isa_and_nonnull<vector::MaskingOpInterface>(op->getParentOp());
}

bool regionfuzz::detail::isClosedToOtherOps(Operation *op) {
  // Those of OpenMP without a terminator wrap one loop.
  return (op->hasTrait<OpTrait::NoTerminator>() && isOfDialect(op, {"omp"})) ||
         isa<vector::MaskingOpInterface>(op) ||
         hasName(op, {"acc.atomic.capture", "omp.atomic.capture",
                      "omp.sections", "scf.forall.in_parallel"});
}

namespace {
/// What values will be valid as in the affine scope of a point.
struct AffineRoles {
  bool isSymbol(Value value, unsigned depth = 0) const {
    if (isAvailable(value))
      return affine::isValidSymbol(value, scope);
    Operation *op = value.getDefiningOp();
    return op && depth < maxDepth && value.getType().isIndex() &&
           op->getNumRegions() == 0 && isPure(op) &&
           llvm::all_of(
               op->getOperands(),
               [&](Value operand) { return isSymbol(operand, depth + 1); });
  }

  bool isDimension(Value value, unsigned depth = 0) const {
    if (isAvailable(value))
      return affine::isValidDim(value, scope);
    if (affine::isAffineInductionVar(value) || isSymbol(value, depth))
      return true;
    auto apply = value.getDefiningOp<affine::AffineApplyOp>();
    return apply && depth < maxDepth &&
           llvm::all_of(
               apply.getOperands(),
               [&](Value operand) { return isDimension(operand, depth + 1); });
  }

  bool suitOperandsOf(Operation *op) const {
    return llvm::all_of(
        regionfuzz::detail::listAffineMaps(op), [&](const auto &applied) {
          unsigned dims = applied.map.getNumDims();
          return llvm::all_of(applied.operands.take_front(dims),
                              [&](Value each) { return isDimension(each); }) &&
                 llvm::all_of(applied.operands.drop_front(dims),
                              [&](Value each) { return isSymbol(each); });
        });
  }

  /// Keeps a query cheap, and ends the cycles of graph regions.
  static constexpr unsigned maxDepth = 8;
  Region *scope;
  function_ref<bool(Value)> isAvailable;
};
} // namespace

Operation *regionfuzz::detail::findBrokenAffineUser(
    Operation *op, Operation *point, function_ref<bool(Value)> isAvailable) {
  AffineRoles roles = {affine::getAffineScope(point), isAvailable};
  // At the top level of a scope, every value is a symbol.
  if (roles.scope == point->getParentRegion())
    return nullptr;
  // The size of a buffer is a symbol only while the buffer is at that level.
  if (op->getParentOp()->hasTrait<OpTrait::AffineScope>())
    for (Operation *user : op->getUsers())
      if (isa<ShapedDimOpInterface>(user) &&
          isa<ShapedType>(op->getResult(0).getType()) &&
          user->getParentRegion() != op->getParentRegion())
        return user;
  // The verifier lets a minimum or a maximum take any index.
  return findWithin(op, [&](Operation *nested) {
    return !isa<affine::AffineMinOp, affine::AffineMaxOp>(nested) &&
           !roles.suitOperandsOf(nested);
  });
}
