//===- KeyOps.cpp - The ops that tell faults of a pass apart --------------===//

#include "lib/Triage/KeyOps.h"
#include "lib/Core/Changes.h"
#include <set>

using namespace mlir;
using namespace regionfuzz;
using Names = std::vector<std::string>;

static bool isAccess(Operation *op) {
  return isa<memref::LoadOp, memref::StoreOp, affine::AffineLoadOp,
             affine::AffineStoreOp>(op);
}

/// Returns how `op` gets at memory in a way that analyses overlook, or "".
static StringRef classifyMemoryUse(Operation *op) {
  if (llvm::none_of(op->getOperandTypes(), llvm::IsaPred<BaseMemRefType>) ||
      op->hasTrait<OpTrait::IsTerminator>())
    return "";
  if (llvm::any_of(op->getResultTypes(), llvm::IsaPred<BaseMemRefType>))
    return "an alias";
  if (isa<CallOpInterface>(op))
    return "a call";
  auto loop = op->getParentOfType<LoopLikeOpInterface>();
  bool isUsual = isAccess(op) &&
                 (!loop || isa<affine::AffineDialect>(loop->getDialect()) ==
                               isa<affine::AffineDialect>(op->getDialect()));
  return isUsual || isMemoryEffectFree(op) ? "" : "another access";
}

static Names listKeyOps(Workbench &bench, const Check &check) {
  std::set<std::string> names;
  auto atEnd = [&](Trial &trial, const Result &) {
    std::set<std::string> regionOps;
    forEachChange(trial.before, trial.after, [&](Operation *op, Change) {
      if (!op->hasTrait<OpTrait::ConstantLike>() &&
          !op->hasTrait<OpTrait::IsTerminator>())
        (op->getNumRegions() != 0 ? regionOps : names)
            .insert(op->getName().getStringRef().str());
    });
    if (!regionOps.empty())
      names = regionOps;
    trial.before.walk([&](Operation *op) {
      if (StringRef use = classifyMemoryUse(op); !use.empty())
        names.insert(use.str());
    });
  };
  bench.run(check, {.atEnd = atEnd});
  return {names.begin(), names.end()};
}

Names regionfuzz::findKeyOps(Worker &worker, const Fault &fault) {
  if (!fault.result.is(FaultKind::Miscompile))
    return {};
  return worker.call(listKeyOps, fault.check).value_or(Names());
}
