//===- FlattenControl.cpp - Edits that remove control flow ----------------===//

#include "lib/Reduce/Edits/Edits.h"
#include "mlir/IR/IRMapping.h"
#include "mlir/Transforms/RegionUtils.h"

using namespace mlir;
using namespace regionfuzz;
using namespace regionfuzz::shrink;

/// Gives `targets` the last of `sources`, as far as the types agree, since
/// counters and conditions come first. The others are made up.
static bool connect(ValueRange targets, ValueRange sources, Operation *place) {
  for (auto [index, target] : llvm::enumerate(targets)) {
    size_t fromEnd = targets.size() - index;
    Value source =
        fromEnd <= sources.size() ? sources[sources.size() - fromEnd] : nullptr;
    if (source && source.getType() == target.getType())
      Value(target).replaceAllUsesWith(source);
    else if (!cutUses(target, place))
      return false;
  }
  return true;
}

/// Puts `body`, which runs once, in place of `op`.
static bool inlineBody(Operation *op, Region &body, ValueRange arguments) {
  if (!connect(body.getArguments(), arguments, op))
    return false;
  IRRewriter rewriter(op);
  Block *entry = &body.front();
  if (body.hasOneBlock()) {
    Operation *last = entry->mightHaveTerminator() ? &entry->back() : nullptr;
    if (!connect(op->getResults(),
                 last ? ValueRange(last->getOperands()) : ValueRange(), op))
      return false;
    op->getBlock()->getOperations().splice(
        op->getIterator(), entry->getOperations(), entry->begin(),
        last ? last->getIterator() : entry->end());
    op->erase();
    return true;
  }
  op->getContext()->loadDialect<cf::ControlFlowDialect>();
  Block *before = op->getBlock(), *after = before->splitBlock(op);
  for (Value result : op->getResults())
    result.replaceAllUsesWith(
        after->addArgument(result.getType(), op->getLoc()));
  for (Block &block : body)
    if (block.hasNoSuccessors()) {
      rewriter.setInsertionPoint(&block.back());
      rewriter.replaceOpWithNewOp<cf::BranchOp>(&block.back(), after,
                                                block.back().getOperands());
    }
  entry->eraseArguments(0, entry->getNumArguments());
  rewriter.setInsertionPointToEnd(before);
  cf::BranchOp::create(rewriter, op->getLoc(), entry);
  rewriter.inlineRegionBefore(body, after);
  op->erase();
  return true;
}

void shrink::inlineRegions(ModuleOp module, Edits &edits) {
  for (Operation *op : listOps(module)) {
    if (isa<FunctionOpInterface>(op) || op->hasTrait<OpTrait::IsTerminator>())
      continue;
    for (Region &body : op->getRegions())
      if (!body.empty())
        edits.push_back(withSweep(module, [op, &body] {
          auto loop = dyn_cast<LoopLikeOpInterface>(op);
          bool counts = loop && loop.getLoopInductionVars();
          return inlineBody(op, body,
                            counts ? loop.getInits() : op->getOperands());
        }));
    // The fault may need the counter's first value, and not just any.
    if (auto loop = dyn_cast<scf::ForOp>(op))
      edits.push_back(withSweep(module, [loop]() mutable {
        loop.getInductionVar().replaceAllUsesWith(loop.getLowerBound());
        return inlineBody(loop, loop.getRegion(), loop.getInits());
      }));
  }
}

void shrink::inlineCalls(ModuleOp module, Edits &edits) {
  module.walk([&](func::CallOp call) {
    edits.push_back([=]() mutable {
      auto callee = SymbolTable::lookupNearestSymbolFrom<func::FuncOp>(
          call, call.getCalleeAttr());
      if (!callee || callee.isExternal() || callee->isAncestor(call) ||
          llvm::range_size(*callee.getSymbolUses(callee->getParentOp())) != 1 ||
          !inlineBody(call, callee.getBody(), call.getOperands()))
        return false;
      callee.erase();
      return true;
    });
  });
}

static bool eraseUnreachable(Region *region) {
  IRRewriter rewriter(region->getContext());
  return succeeded(eraseUnreachableBlocks(rewriter, *region));
}

static bool jumpTo(BranchOpInterface branch, unsigned successor) {
  IRRewriter rewriter(branch);
  rewriter.getContext()->loadDialect<cf::ControlFlowDialect>();
  rewriter.replaceOpWithNewOp<cf::BranchOp>(
      branch, branch->getSuccessor(successor),
      branch.getSuccessorOperands(successor).getForwardedOperands());
  return true;
}

/// Sends the edges into a block that only jumps on to its target.
static bool skipBlock(cf::BranchOp jump) {
  Block *block = jump->getBlock();
  if (block->isEntryBlock() || block == jump.getDest() ||
      &block->front() != jump ||
      llvm::any_of(block->getArguments(), [&](Value argument) {
        return argument.isUsedOutsideOfBlock(block);
      }))
    return false;
  for (BlockOperand &edge : llvm::make_early_inc_range(block->getUses())) {
    auto branch = dyn_cast<BranchOpInterface>(edge.getOwner());
    if (!branch)
      return false;
    SuccessorOperands passed =
        branch.getSuccessorOperands(edge.getOperandNumber());
    if (passed.getProducedOperandCount() != 0)
      return false;
    IRMapping mapping;
    mapping.map(block->getArguments(), passed.getForwardedOperands());
    passed.getMutableForwardedOperands().assign(
        llvm::map_to_vector(jump.getOperands(), [&](Value value) {
          return mapping.lookupOrDefault(value);
        }));
    edge.set(jump.getDest());
  }
  block->erase();
  return true;
}

void shrink::straightenBranches(ModuleOp module, Edits &edits) {
  module.walk([&](Region *region) {
    if (llvm::hasNItemsOrMore(*region, 2))
      edits.push_back([=] { return eraseUnreachable(region); });
  });
  module.walk([&](BranchOpInterface branch) {
    Region *region = branch->getParentRegion();
    for (unsigned index = 0;
         index < branch->getNumSuccessors() && branch->getNumSuccessors() > 1;
         ++index) {
      edits.push_back(withSweep(module, [=] {
        return jumpTo(branch, index) && eraseUnreachable(region);
      }));
      edits.push_back([=] { return jumpTo(branch, index); });
    }
    // This ends a loop that other edits have left endless.
    if (auto function = dyn_cast<func::FuncOp>(branch->getParentOp());
        function && function.getNumResults() == 0)
      edits.push_back([=] {
        IRRewriter(branch).replaceOpWithNewOp<func::ReturnOp>(branch);
        (void)eraseUnreachable(region);
        return true;
      });
    auto jump = dyn_cast<cf::BranchOp>(*branch);
    if (!jump)
      return;
    edits.push_back([=]() mutable {
      Block *from = jump->getBlock(), *to = jump.getDest();
      if (to == from || !to->hasOneUse())
        return skipBlock(jump);
      SmallVector<Value> passed(jump.getOperands());
      jump.erase();
      IRRewriter(module.getContext()).mergeBlocks(to, from, passed);
      return true;
    });
  });
  module.walk([&](Block *block) {
    if (!block->isEntryBlock() && block->hasNoPredecessors())
      edits.push_back([=] {
        for (Operation &op : *block)
          if (op.isUsedOutsideOfBlock(block))
            return false;
        if (llvm::any_of(block->getArguments(), [&](Value argument) {
              return argument.isUsedOutsideOfBlock(block);
            }))
          return false;
        block->dropAllReferences();
        block->erase();
        return true;
      });
  });
  // A fault in dead code rarely needs the code to be dead.
  module.walk([&](Block *block) {
    if (!block->isEntryBlock() && block->hasNoPredecessors() &&
        &block->front() != &block->back())
      edits.push_back([=] {
        Block &entry = block->getParent()->front();
        Operation *end = entry.getTerminator();
        entry.getOperations().splice(end->getIterator(), block->getOperations(),
                                     block->begin(),
                                     block->back().getIterator());
        return llvm::all_of(block->getArguments(), [&](Value argument) {
          return cutUses(argument, &entry.front());
        });
      });
  });
}
