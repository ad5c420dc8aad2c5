//===- Rewrites.cpp - A user's pass, with one-line faults -----------------===//

#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Pass/Pass.h"
#include "mlir/Tools/Plugins/PassPlugin.h"
#include "mlir/Transforms/RegionUtils.h"
#include "llvm/Support/Process.h"

using namespace mlir;

namespace {
struct Rewrites : PassWrapper<Rewrites, OperationPass<ModuleOp>> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(Rewrites)
  Rewrites() = default;
  Rewrites(const Rewrites &other) : PassWrapper(other) {}
  StringRef getArgument() const override { return "rewrites"; }
  void runOnOperation() override;

  bool has(StringRef name) const { return fault.getValue() == name; }
  bool canHoist(Operation *op, Region &body);
  bool isSame(Operation *a, Operation *b);
  void mergeRepeats(Block *block);
  void forwardStores(Block *block);
  void foldLoop(scf::ForOp loop);
  void foldSwitch(scf::IndexSwitchOp choice);
  void foldBranch(cf::CondBranchOp branch);

  /// The environment stands in for a build that has the fault compiled in.
  Option<std::string> fault{
      *this, "fault",
      llvm::cl::init(
          llvm::sys::Process::GetEnv("REWRITES_FAULT").value_or(""))};
};

} // namespace

static bool isArith(Operation *op) {
  return op->getName().getDialectNamespace() == "arith";
}

bool Rewrites::canHoist(Operation *op, Region &body) {
  SetVector<Value> needs(op->operand_begin(), op->operand_end());
  op->walk([&](Operation *inner) {
    unsigned depth = 0;
    for (Operation *outer = inner; outer != op; outer = outer->getParentOp())
      ++depth;
    if (has("hoist-captures") || (depth > 2 && has("hoist-depth")))
      return;
    for (Value operand : inner->getOperands())
      if (!op->isAncestor(operand.getParentRegion()->getParentOp()))
        needs.insert(operand);
  });
  auto isSafe = [&](Operation *inner) {
    StringRef name = inner->getName().getStringRef();
    bool divides = name.contains("div") || name.contains("rem");
    return WalkResult(
        success((isArith(inner) && (!divides || has("hoist-division"))) ||
                isa<scf::IfOp, scf::YieldOp>(inner) ||
                (isa<memref::LoadOp>(inner) && has("hoist-loads"))));
  };
  return areValuesDefinedAbove(needs, body) &&
         !op->walk(isSafe).wasInterrupted();
}

bool Rewrites::isSame(Operation *a, Operation *b) {
  if (a->getName() != b->getName() ||
      a->getResultTypes() != b->getResultTypes())
    return false;
  if (a->getAttrDictionary() != b->getAttrDictionary() &&
      !(isa<arith::CmpIOp>(a) && has("cse-predicate")) &&
      !(isa<arith::ArithIntegerOverflowFlagsInterface>(a) &&
        has("cse-overflow")))
    return false;
  bool commutes = a->hasTrait<OpTrait::IsCommutative>() ||
                  (isa<arith::SubIOp>(a) && has("cse-commutes"));
  return llvm::equal(a->getOperands(), b->getOperands()) ||
         (commutes &&
          llvm::equal(a->getOperands(), llvm::reverse(b->getOperands())));
}

void Rewrites::mergeRepeats(Block *block) {
  SmallVector<Operation *> earlier;
  for (Operation &op : llvm::make_early_inc_range(*block)) {
    if (!isArith(&op))
      continue;
    auto *same = llvm::find_if(
        earlier, [&](Operation *old) { return isSame(old, &op); });
    if (same == earlier.end())
      earlier.push_back(&op);
    else
      IRRewriter(&op).replaceOp(&op, *same);
  }
}

void Rewrites::forwardStores(Block *block) {
  SmallVector<memref::StoreOp> stores;
  for (Operation &op : llvm::make_early_inc_range(*block)) {
    if (auto load = dyn_cast<memref::LoadOp>(op)) {
      auto *source = llvm::find_if(stores, [&](memref::StoreOp store) {
        return store.getMemRef() == load.getMemRef() &&
               (llvm::equal(store.getIndices(), load.getIndices()) ||
                has("forward-indices"));
      });
      if (source != stores.end())
        IRRewriter(load).replaceOp(load, source->getValue());
    } else if (auto store = dyn_cast<memref::StoreOp>(op)) {
      llvm::erase_if(stores, [&](memref::StoreOp old) {
        return old.getMemRef() == store.getMemRef() || !has("forward-aliases");
      });
      stores.push_back(store);
    } else if (!isMemoryEffectFree(&op) &&
               !(op.getNumRegions() != 0 && has("forward-regions"))) {
      stores.clear();
    }
  }
}

static void replaceByBody(Operation *op, Block &body, ValueRange arguments) {
  IRRewriter rewriter(op);
  Operation *yield = body.getTerminator();
  rewriter.inlineBlockBefore(&body, op, arguments);
  rewriter.replaceOp(op, yield->getOperands());
  rewriter.eraseOp(yield);
}

void Rewrites::foldLoop(scf::ForOp loop) {
  std::optional<int64_t> lower = getConstantIntValue(loop.getLowerBound()),
                         upper = getConstantIntValue(loop.getUpperBound()),
                         step = getConstantIntValue(loop.getStep());
  if (!lower || !upper || step <= 0 ||
      (loop->hasAttr("unsignedCmp") && !has("loop-unsigned")))
    return;
  __int128 length = __int128(*upper) - *lower;
  SmallVector<Value> arguments = {loop.getLowerBound()};
  llvm::append_range(arguments, loop.getInitArgs());
  if (length <= 0)
    IRRewriter(loop).replaceOp(loop, loop.getInitArgs());
  else if (has("loop-rounding") ? length / *step == 1 : length <= *step)
    replaceByBody(loop, *loop.getBody(), arguments);
}

void Rewrites::foldSwitch(scf::IndexSwitchOp choice) {
  std::optional<int64_t> selector = getConstantIntValue(choice.getArg());
  if (!selector)
    return;
  size_t taken =
      llvm::find(choice.getCases(), *selector) - choice.getCases().begin();
  bool isDefault = taken + has("switch-last-case") >= choice.getNumCases();
  replaceByBody(
      choice, isDefault ? choice.getDefaultBlock() : choice.getCaseBlock(taken),
      {});
}

void Rewrites::foldBranch(cf::CondBranchOp branch) {
  if (branch.getTrueDest() == branch.getFalseDest() &&
      (llvm::equal(branch.getTrueOperands(), branch.getFalseOperands()) ||
       has("branch-operands")))
    IRRewriter(branch).replaceOpWithNewOp<cf::BranchOp>(
        branch, branch.getTrueDest(), branch.getTrueOperands());
}

void Rewrites::runOnOperation() {
  ModuleOp module = getOperation();
  module.walk([&](scf::ForOp loop) {
    for (Operation &op :
         llvm::make_early_inc_range(loop.getBody()->without_terminator()))
      if (canHoist(&op, loop.getRegion()))
        op.moveBefore(loop);
  });
  module.walk([&](Block *block) {
    mergeRepeats(block);
    forwardStores(block);
  });
  module.walk([&](scf::ForOp loop) { foldLoop(loop); });
  module.walk([&](scf::IndexSwitchOp choice) { foldSwitch(choice); });
  module.walk([&](cf::CondBranchOp branch) { foldBranch(branch); });
}

extern "C" PassPluginLibraryInfo mlirGetPassPluginInfo() {
  return {MLIR_PLUGIN_API_VERSION, "rewrites", "1",
          [] { PassRegistration<Rewrites>(); }};
}
