//===- DropValues.cpp - Edits that remove arguments and results -----------===//

#include "lib/Reduce/Edits/Edits.h"

using namespace mlir;
using namespace regionfuzz;
using namespace regionfuzz::shrink;

/// Replaces `op` with one that lacks result `index`, which is unused.
static bool dropResult(Operation *op, unsigned index) {
  SmallVector<Value> kept(op->getResults());
  kept.erase(kept.begin() + index);
  Operation *smaller =
      Operation::create(op->getLoc(), op->getName(), TypeRange(kept),
                        op->getOperands(), op->getRawDictionaryAttrs(),
                        op->getPropertiesStorage(), {}, op->getNumRegions());
  OpBuilder(op).insert(smaller);
  for (auto [target, source] :
       llvm::zip(smaller->getRegions(), op->getRegions()))
    target.takeBody(source);
  for (auto [old, now] : llvm::zip(kept, smaller->getResults()))
    old.replaceAllUsesWith(now);
  op->erase();
  return true;
}

static SuccessorOperands getPassed(BlockOperand &edge) {
  return cast<BranchOpInterface>(edge.getOwner())
      .getSuccessorOperands(edge.getOperandNumber());
}

void shrink::dropBlockArguments(ModuleOp module, Edits &edits) {
  module.walk([&](Block *block) {
    if (block->isEntryBlock() ||
        !llvm::all_of(block->getUsers(), llvm::IsaPred<BranchOpInterface>))
      return;
    // An argument that a branch itself produces has no operand to drop.
    unsigned produced = 0;
    for (BlockOperand &edge : block->getUses())
      produced = std::max(produced, getPassed(edge).getProducedOperandCount());
    for (BlockArgument argument : block->getArguments().drop_front(produced))
      edits.push_back(withSweep(module, [=] {
        if (!cutUses(argument, &block->front()))
          return false;
        for (BlockOperand &edge : block->getUses())
          getPassed(edge).erase(argument.getArgNumber());
        block->eraseArgument(argument.getArgNumber());
        return true;
      }));
  });
}

/// Drops the operand that is `fromEnd` from the last, in each terminator that
/// leaves `region`.
static bool dropYielded(Region &region, unsigned fromEnd) {
  for (Block &block : region) {
    if (!block.hasNoSuccessors())
      continue;
    if (block.empty() || block.back().getNumOperands() < fromEnd ||
        block.back().getNumRegions() != 0)
      return false;
    block.back().eraseOperand(block.back().getNumOperands() - fromEnd);
  }
  return true;
}

/// Drops an argument of `region` and the operand of its op that starts it.
static void dropCarried(Region &region, unsigned fromEnd) {
  Operation *op = region.getParentOp();
  unsigned argument = region.getNumArguments() - fromEnd,
           operand = op->getNumOperands() - fromEnd;
  region.getArgument(argument).replaceAllUsesWith(op->getOperand(operand));
  region.eraseArgument(argument);
  if (auto loop = dyn_cast<affine::AffineForOp>(op))
    loop.getInitsMutable().erase(loop.getInits().size() - fromEnd);
  else
    op->eraseOperand(operand);
}

static bool dropReduction(scf::ParallelOp loop, unsigned index) {
  auto old = cast<scf::ReduceOp>(loop.getBody()->getTerminator());
  SmallVector<Value> operands(old.getOperands());
  operands.erase(operands.begin() + index);
  OpBuilder builder(old);
  auto reduce = scf::ReduceOp::create(builder, old.getLoc(), operands);
  for (auto [number, region] : llvm::enumerate(reduce.getReductions()))
    region.takeBody(old.getReductions()[number + (number >= index)]);
  old.erase();
  loop.getInitValsMutable().erase(index);
  return true;
}

static bool dropRegionResult(Operation *op, unsigned index) {
  unsigned fromEnd = op->getNumResults() - index;
  if (!cutUses(op->getResult(index), op))
    return false;
  if (auto loop = dyn_cast<scf::ParallelOp>(op))
    return dropReduction(loop, index) && dropResult(op, index);
  if (auto loop = dyn_cast<scf::WhileOp>(op)) {
    if (!cutUses(loop.getAfterArguments()[index], op))
      return false;
    loop.getAfter().eraseArgument(index);
    return dropYielded(loop.getBefore(), fromEnd) && dropResult(op, index);
  }
  if (auto loop = dyn_cast<affine::AffineParallelOp>(op)) {
    SmallVector<Attribute> kinds(loop.getReductions().getValue());
    kinds.erase(kinds.begin() + index);
    loop.setReductionsAttr(ArrayAttr::get(op->getContext(), kinds));
  }
  if (isa<scf::ForOp, affine::AffineForOp>(op))
    dropCarried(op->getRegion(0), fromEnd);
  return llvm::all_of(
             op->getRegions(),
             [&](Region &region) { return dropYielded(region, fromEnd); }) &&
         dropResult(op, index);
}

void shrink::dropRegionResults(ModuleOp module, Edits &edits) {
  for (Operation *op : listOps(module)) {
    for (unsigned index = 0;
         index < op->getNumResults() && op->getNumRegions() != 0; ++index)
      edits.push_back(
          withSweep(module, [=] { return dropRegionResult(op, index); }));
    if (auto loop = dyn_cast<scf::WhileOp>(op))
      for (unsigned fromEnd = 1; fromEnd <= op->getNumOperands(); ++fromEnd)
        edits.push_back(withSweep(module, [=]() mutable {
          dropCarried(loop.getBefore(), fromEnd);
          return dropYielded(loop.getAfter(), fromEnd);
        }));
  }
}

static SmallVector<func::CallOp> findCalls(func::FuncOp function) {
  SmallVector<func::CallOp> calls;
  function->getParentOp()->walk([&](func::CallOp call) {
    if (call.getCallee() == function.getName())
      calls.push_back(call);
  });
  return calls;
}

static bool dropArguments(func::FuncOp function,
                          const llvm::BitVector &dropped) {
  for (func::CallOp call : findCalls(function))
    call->eraseOperands(dropped);
  return dropped.any() && succeeded(function.eraseArguments(dropped));
}

static bool dropFunctionResult(func::FuncOp function, unsigned index) {
  for (func::CallOp call : findCalls(function))
    if (!cutUses(call.getResult(index), call) || !dropResult(call, index))
      return false;
  llvm::BitVector dropped(function.getNumResults());
  return dropYielded(function.getBody(), dropped.size() - index) &&
         succeeded(function.eraseResults(dropped.set(index)));
}

/// Returns `value` in place of a result, whatever its type.
static bool returnInstead(func::ReturnOp exit, unsigned index, Value value) {
  exit.setOperand(index, value);
  func::FuncOp function = exit.getParentOp();
  function.setType(FunctionType::get(
      exit.getContext(), function.getArgumentTypes(), exit.getOperandTypes()));
  return true;
}

void shrink::dropFromSignatures(ModuleOp module, Edits &edits) {
  module.walk([&](func::FuncOp function) {
    for (unsigned index = 0; index < function.getNumResults(); ++index)
      edits.push_back(withSweep(
          module, [=] { return dropFunctionResult(function, index); }));
    for (func::ReturnOp exit : function.getOps<func::ReturnOp>())
      for (OpOperand &result : exit->getOpOperands())
        if (Operation *last = result.get().getDefiningOp();
            last && last->getNumRegions() == 0)
          for (Value value : last->getOperands())
            edits.push_back(
                withSweep(module, [=, index = result.getOperandNumber()] {
                  return returnInstead(exit, index, value);
                }));

    llvm::BitVector unused(function.getNumArguments());
    for (unsigned index = 0; index < unused.size(); ++index)
      unused[index] =
          function.isExternal() || function.getArgument(index).use_empty();
    if (unused.count() > 1)
      edits.push_back(
          withSweep(module, [=] { return dropArguments(function, unused); }));
    for (unsigned index : unused.set_bits())
      edits.push_back(withSweep(module, [=] {
        return dropArguments(function,
                             llvm::BitVector(unused.size()).set(index));
      }));
  });
}
