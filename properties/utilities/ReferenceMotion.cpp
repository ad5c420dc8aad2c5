//===- ReferenceMotion.cpp - What an op needs, and if it may move ---------===//

#include "properties/utilities/ReferenceMotion.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Utils/StaticValueUtils.h"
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

static bool hasBuffer(Operation *op) {
  return llvm::any_of(op->getOperandTypes(), llvm::IsaPred<BaseMemRefType>);
}

/// Of the op alone, without what is inside it.
static Safety getFreedomFromEffects(Operation *op) {
  // Gathers and scatters declare an access, even of a tensor.
  if (reference::isOneOf(
          op, "func.call cf.assert nest.break nest.continue memref.load "
              "memref.store memref.alloc memref.alloca memref.dealloc "
              "memref.copy memref.atomic_rmw memref.generic_atomic_rmw "
              "memref.realloc memref.prefetch affine.load affine.store "
              "affine.vector_load affine.vector_store affine.prefetch "
              "affine.dma_start affine.dma_wait vector.print vector.gather "
              "vector.scatter llvm.return bufferization.alloc_tensor "
              "bufferization.clone bufferization.dealloc "
              "bufferization.dealloc_tensor bufferization.to_tensor "
              "llvm.alloca llvm.load llvm.store llvm.intr.memcpy "
              "llvm.intr.memset llvm.intr.lifetime.start"))
    return Safety::Unsafe;
  if (reference::isOneOf(
          op,
          "memref.get_global memref.cast memref.subview memref.dim "
          "memref.reinterpret_cast memref.expand_shape memref.view "
          "memref.collapse_shape memref.transpose memref.rank "
          "memref.assume_alignment memref.extract_strided_metadata "
          "memref.memory_space_cast memref.extract_aligned_pointer_as_index "
          "func.constant memref.alloca_scope "
          "memref.alloca_scope.return vector.type_cast llvm.sdiv llvm.udiv "
          "llvm.srem llvm.urem ub.poison gpu.lane_id"))
    return Safety::Safe;
  StringRef dialect = op->getName().getDialectNamespace();
  if (reference::isPlainLLVM(op))
    return Safety::Safe;
  if (op->getName().getStringRef().starts_with("linalg.winograd"))
    return Safety::Optional;
  if (dialect == "linalg" || dialect == "vector")
    return hasBuffer(op) ? Safety::Unsafe : Safety::Safe;
  // What these declare differs between versions of MLIR.
  if (reference::isOneOf(
          op,
          "memref.reshape gpu.launch gpu.warp_execute_on_lane_0 async.execute "
          "omp.parallel scf.execute_region tensor.parallel_insert_slice "
          "bufferization.to_buffer bufferization.materialize_in_destination "
          "llvm.intr.dbg.declare llvm.intr.dbg.value"))
    return Safety::Optional;
  return llvm::is_contained({"affine", "arith", "cf", "complex", "index",
                             "math", "nest", "scf", "tensor"},
                            dialect)
             ? Safety::Safe
             : Safety::Unknown;
}

static Safety getWorstWithin(Operation *op, Safety (*judge)(Operation *)) {
  Safety safety = judge(op);
  for (Region &region : op->getRegions())
    for (Operation &nested : region.getOps())
      if (safety != Safety::Unsafe)
        safety = std::min(safety, getWorstWithin(&nested, judge));
  return safety;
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
  if (reference::isOneOf(op, "scf.while nest.loop nest.break nest.continue "
                             "func.call cf.assert llvm.return"))
    return Safety::Unsafe;
  // These end, but declare too little for a utility to know it.
  if (getFreedomFromEffects(op) != Safety::Safe &&
      !reference::isOneOf(
          op, "memref.load memref.store memref.alloc memref.alloca "
              "memref.dealloc memref.copy affine.load affine.store vector.load "
              "vector.store vector.transfer_read vector.transfer_write"))
    return Safety::Optional;
  if (reference::isOneOf(op, "scf.for affine.for"))
    return getConstantIntValue(*cast<LoopLikeOpInterface>(op).getSingleStep()) >
                   0
               ? Safety::Safe
               : Safety::Unsafe;
  return op->getNumRegions() == 0 ||
                 reference::isOneOf(
                     op, "scf.if scf.index_switch affine.if nest.if "
                         "nest.isolated nest.graph nest.graph_loop tensor.pad")
             ? Safety::Safe
             : Safety::Optional;
}

bool reference::isOneOf(Operation *op, llvm::StringLiteral names) {
  static thread_local DenseMap<const char *, llvm::StringSet<>> sets;
  auto [entry, isNew] = sets.try_emplace(names.data());
  if (isNew)
    entry->second.insert_range(llvm::split(names, ' '));
  return entry->second.contains(op->getName().getStringRef());
}

bool reference::isPlainLLVM(Operation *op) {
  return isOneOf(
      op, "llvm.mlir.constant llvm.mlir.zero llvm.add llvm.sub llvm.mul "
          "llvm.and llvm.or llvm.xor llvm.shl llvm.lshr llvm.ashr llvm.icmp "
          "llvm.select llvm.freeze llvm.bitcast llvm.sext llvm.zext llvm.trunc "
          "llvm.getelementptr llvm.extractvalue llvm.insertvalue");
}

Safety reference::getSafetyWithinBlock(Operation *op, Operation *point) {
  if (op->hasTrait<OpTrait::IsTerminator>())
    return Safety::Unsafe;
  Safety safety = getWorstWithin(op, getFreedomFromEffects);
  for (Operation &each :
       llvm::make_range(point->getIterator(), op->getIterator()))
    safety = std::min({safety, getWorstWithin(&each, getFreedomFromEffects),
                       getWorstWithin(&each, getTermination)});
  return safety;
}

/// Whether the first region of `loop` is sure to run.
static Safety getFirstTrip(Operation *loop) {
  auto safeIf = [](bool holds) {
    return holds ? Safety::Safe : Safety::Unsafe;
  };
  auto rises = [&](OpFoldResult from, OpFoldResult to, OpFoldResult step) {
    auto lower = getConstantIntValue(from), upper = getConstantIntValue(to);
    return lower && upper && getConstantIntValue(step) > 0 &&
           (loop->hasAttr("unsignedCmp") ? uint64_t(*lower) < uint64_t(*upper)
                                         : *lower < *upper);
  };
  if (reference::isOneOf(loop, "scf.while nest.loop"))
    return Safety::Safe;
  if (auto counted = dyn_cast<scf::ForOp>(loop))
    return safeIf(rises(counted.getLowerBound(), counted.getUpperBound(),
                        counted.getStep()));
  if (auto counted = dyn_cast<scf::ParallelOp>(loop))
    return safeIf(llvm::all_of_zip(counted.getLowerBound(),
                                   counted.getUpperBound(), counted.getStep(),
                                   rises));
  if (auto counted = dyn_cast<scf::ForallOp>(loop))
    return safeIf(counted.getRank() != 0 &&
                  llvm::all_of_zip(counted.getMixedLowerBound(),
                                   counted.getMixedUpperBound(),
                                   counted.getMixedStep(), rises));
  if (auto counted = dyn_cast<affine::AffineForOp>(loop))
    return safeIf(counted.hasConstantBounds() && counted.getStepAsInt() > 0 &&
                  counted.getConstantLowerBound() <
                      counted.getConstantUpperBound());
  // A run shows whether the bounds of the first are read rightly.
  return reference::isOneOf(loop, "affine.parallel")   ? Safety::Optional
         : reference::isOneOf(loop, "nest.graph_loop") ? Safety::Unsafe
                                                       : Safety::Unknown;
}

Safety reference::getSafetyOnFirstTrip(Operation *op) {
  Operation *loop = op->getParentOp();
  if (op->getBlock() != &loop->getRegion(0).front() ||
      op->hasTrait<OpTrait::IsTerminator>())
    return Safety::Unsafe;
  Safety safety = getFirstTrip(loop);
  if (safety != Safety::Unsafe)
    safety = std::min(safety, getWorstWithin(op, getFreedomFromEffects));
  if (safety == Safety::Unsafe)
    return safety;
  Safety ends = getWorstWithin(op, getTermination);
  for (Operation *earlier = op->getPrevNode();
       earlier && safety != Safety::Unsafe; earlier = earlier->getPrevNode())
    safety = std::min(
        {safety, getWorstWithin(earlier, getTermination),
         ends == Safety::Safe
             ? ends
             : std::max(ends, getWorstWithin(earlier, getFreedomFromEffects))});
  return safety;
}

bool reference::isPlainControlFlow(Operation *op) {
  return (llvm::is_contained({"scf", "affine", "nest"},
                             op->getName().getDialectNamespace()) &&
          !isOneOf(op, "scf.reduce scf.forall.in_parallel") &&
          !op->getAttr("mapping")) ||
         isOneOf(op, "memref.alloca_scope");
}

/// Of the op alone.
static Safety getFreedomFromPlace(Operation *op) {
  StringRef dialect = op->getName().getDialectNamespace();
  if (llvm::is_contained({"gpu", "nvvm", "rocdl"}, dialect) ||
      reference::isOneOf(op, "memref.get_global index.sizeof vector.vscale"))
    return Safety::Unsafe;
  return getFreedomFromEffects(op) == Safety::Unknown ? Safety::Unknown
                                                      : Safety::Safe;
}

Safety reference::getSafetyOutside(Operation *op, Operation *owner) {
  if (isPlainControlFlow(owner))
    return Safety::Safe;
  Safety safety = getWorstWithin(op, getFreedomFromPlace);
  bool isScope = llvm::is_contained(
      {"acc", "async", "gpu", "linalg", "omp", "scf", "tensor"},
      owner->getName().getDialectNamespace());
  return isScope ? safety : std::max(safety, Safety::Unknown);
}
