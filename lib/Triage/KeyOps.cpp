//===- KeyOps.cpp - What tells two faults of one pass apart ---------------===//

#include "lib/Triage/KeyOps.h"
#include "lib/Core/Changes.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/IR/Dominance.h"
#include "mlir/Interfaces/LoopLikeInterface.h"
#include "regionfuzz/Core/Identity.h"
#include <set>

using namespace mlir;
using namespace regionfuzz;
using Names = std::vector<std::string>;

static bool isAccess(Operation *op) {
  return isa<memref::LoadOp, memref::StoreOp, affine::AffineLoadOp,
             affine::AffineStoreOp>(op);
}

static bool isAlias(Operation *op) {
  return llvm::any_of(op->getOperandTypes(), llvm::IsaPred<BaseMemRefType>) &&
         llvm::any_of(op->getResultTypes(), llvm::IsaPred<BaseMemRefType>) &&
         !op->use_empty();
}

/// Whether `op` gets at memory in a way that an analysis of its loop overlooks.
static bool isUnusualAccess(Operation *op) {
  if (llvm::none_of(op->getOperandTypes(), llvm::IsaPred<BaseMemRefType>))
    return false;
  auto loop = op->getParentOfType<LoopLikeOpInterface>();
  // After the last loop, a copy only shows what the loops have left.
  if (!loop && isa<memref::CopyOp>(op) &&
      llvm::none_of(llvm::make_range(op->getIterator(), op->getBlock()->end()),
                    llvm::IsaPred<LoopLikeOpInterface>))
    return false;
  return !isAccess(op) ||
         (loop && isa<affine::AffineDialect>(loop->getDialect()) !=
                      isa<affine::AffineDialect>(op->getDialect()));
}

static bool holdsOp(ModuleOp module, function_ref<bool(Operation *)> test) {
  return module
      .walk([&](Operation *op) { return WalkResult(failure(test(op))); })
      .wasInterrupted();
}

/// These are wrong whatever else gets at memory.
static constexpr const char *movedAllocation = "a moved allocation",
                            *movedTrap = "a moved op that can trap";

/// Of the ops that changed, only those of the first of these ranks count.
enum Rank { Moved, Region, Access, Other };

static std::pair<Rank, std::string> classify(Operation *op, Change change) {
  std::string name = op->getName().getStringRef().str();
  if (change == Change::Moved && !isMemoryEffectFree(op))
    return {Moved,
            hasEffect<MemoryEffects::Write>(op) || op->getNumRegions() != 0
                ? "a moved write"
            : hasEffect<MemoryEffects::Read>(op) ? "a moved read"
                                                 : movedAllocation};
  if (change == Change::Moved && !isSpeculatable(op) &&
      op->getNumRegions() == 0)
    return {Moved, movedTrap};
  if (op->getNumRegions() != 0)
    return {Rank::Region, name};
  return isAccess(op) ? std::pair(Access, "an access") : std::pair(Other, name);
}

static Names listChangedOps(Workbench &bench, const Check &check) {
  Names names;
  auto atEnd = [&](Trial &trial, const Result &result) {
    std::map<Rank, std::set<std::string>> ranks;
    forEachChange(trial.before, trial.after, [&](Operation *op, Change change) {
      if (op->hasTrait<OpTrait::ConstantLike>() ||
          op->hasTrait<OpTrait::IsTerminator>())
        return;
      auto [rank, name] = classify(op, change);
      ranks[rank].insert(name);
      if (change == Change::Moved && isPure(op) &&
          StringRef(result.detail).split('\n').first.ends_with(describe(op)))
        names = {speculationPrefix.str() + "'" +
                 op->getName().getStringRef().str() + "'"};
    });
    if (!names.empty())
      return;
    if (!ranks.empty())
      llvm::append_range(names, ranks.begin()->second);
    if (names == Names{movedAllocation} || names == Names{movedTrap})
      return;
    if (holdsOp(trial.before, isAlias))
      names.push_back("an alias");
    else if (holdsOp(trial.before, isUnusualAccess))
      names.push_back("another access");
  };
  bench.run(check, {.atEnd = atEnd});
  return names;
}

static bool hasUnreachableBlock(Workbench &bench, const Check &check) {
  OwningOpRef<ModuleOp> module = bench.load(check);
  DominanceInfo dominance;
  return holdsOp(*module, [&](Operation *op) {
    return op->getBlock() && !dominance.isReachableFromEntry(op->getBlock());
  });
}

Names regionfuzz::findKeyOps(Worker &worker, const Fault &fault) {
  // A utility is one function, which its rule describes well enough.
  if (!worker.getRegistry()
           .findSubject(fault.check.subject)
           ->getInfo()
           .runsPipeline &&
      !fault.check.pipeline.empty())
    return {};
  if (fault.result.is(FaultKind::Miscompile))
    return worker.call(listChangedOps, fault.check).value_or(Names());
  return worker.call(hasUnreachableBlock, fault.check).value_or(false)
             ? Names{unreachableBlockKey.str()}
             : Names();
}
