//===- ReferenceMotion.cpp - What an op needs, and if it may move ---------===//

#include "properties/utilities/ReferenceMotion.h"
#include "mlir/Dialect/Utils/StaticValueUtils.h"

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

static bool hasBuffer(Operation *op) {
  return llvm::any_of(op->getOperandTypes(), llvm::IsaPred<BaseMemRefType>);
}

/// Of the op alone, without what is inside it.
static Safety getFreedomFromEffects(Operation *op) {
  if (reference::isOneOf(
          op, "func.call cf.assert nest.break nest.continue memref.load "
              "memref.store memref.alloc memref.alloca memref.dealloc "
              "memref.copy memref.atomic_rmw affine.load affine.store "
              "vector.print"))
    return Safety::Unsafe;
  if (reference::isOneOf(
          op, "memref.get_global memref.cast memref.subview memref.dim "
              "memref.reinterpret_cast memref.expand_shape "
              "memref.collapse_shape memref.transpose memref.rank "
              "scf.if scf.for scf.while scf.condition scf.yield "
              "scf.index_switch scf.parallel scf.reduce scf.reduce.return "
              "llvm.sdiv llvm.udiv llvm.srem llvm.urem ub.poison"))
    return Safety::Safe;
  StringRef dialect = op->getName().getDialectNamespace();
  // Gathers and scatters declare an access, even of a tensor.
  if (dialect == "linalg" || dialect == "vector")
    return hasBuffer(op) ||
                   reference::isOneOf(
                       op,
                       "linalg.index vector.mask vector.gather vector.scatter")
               ? Safety::Unknown
               : Safety::Safe;
  return llvm::is_contained({"affine", "arith", "cf", "complex", "index",
                             "math", "nest", "tensor"},
                            dialect) &&
                 !hasBuffer(op)
             ? Safety::Safe
             : Safety::Unknown;
}

/// Whether a path from `block` comes back to a block of `path`, or to itself.
static bool leadsToCycle(Block *block, llvm::SetVector<Block *> &path,
                         DenseSet<Block *> &done) {
  if (done.contains(block))
    return false;
  if (!path.insert(block))
    return true;
  for (Block *next : block->getSuccessors())
    if (leadsToCycle(next, path, done))
      return true;
  done.insert(path.pop_back_val());
  return false;
}

/// Whether the op alone is sure to end.
static Safety getTermination(Operation *op) {
  for (Region &region : op->getRegions()) {
    llvm::SetVector<Block *> path;
    DenseSet<Block *> done;
    if (!region.empty() && leadsToCycle(&region.front(), path, done))
      return Safety::Unsafe;
  }
  if (reference::isOneOf(op, "scf.while nest.loop"))
    return Safety::Unsafe;
  if (reference::isOneOf(op, "scf.for"))
    return getConstantIntValue(op->getOperand(2)) > 0 ? Safety::Safe
                                                      : Safety::Unsafe;
  return op->getNumRegions() == 0 ||
                 reference::isOneOf(op, "scf.if scf.index_switch affine.if "
                                        "affine.for nest.if nest.isolated "
                                        "nest.graph nest.graph_loop tensor.pad")
             ? Safety::Safe
             : Safety::Optional;
}

bool reference::isOneOf(Operation *op, StringRef names) {
  return llvm::is_contained(llvm::split(names, ' '),
                            op->getName().getStringRef());
}

Safety reference::getSafetyWithinBlock(Operation *op, Operation *point) {
  if (op->hasTrait<OpTrait::IsTerminator>())
    return Safety::Unsafe;
  Safety safety = Safety::Safe;
  for (Operation &each :
       llvm::make_range(point->getIterator(), std::next(op->getIterator())))
    each.walk([&](Operation *nested) {
      safety = std::min({safety, getFreedomFromEffects(nested),
                         &each == op ? Safety::Safe : getTermination(nested)});
    });
  return safety;
}
