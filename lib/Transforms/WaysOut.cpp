//===- WaysOut.cpp - Post-dominance with early exits ----------------------===//

#include "lib/Transforms/WaysOut.h"
#include "regionfuzz/Transforms/EarlyExits.h"
#include "llvm/Support/GenericDomTreeConstruction.h"

using namespace mlir;
using namespace regionfuzz;
using regionfuzz::detail::isAtOrAfter;
using regionfuzz::detail::Stretch;

PositionDominance::WaysOut::WaysOut(Region &region) {
  auto addStretch = [&] {
    return &stretches.emplace_back(Stretch{&stretches});
  };
  auto addFlow = [](Stretch *from, Stretch *to) {
    to->earlier.push_back(from);
    from->later.push_back(to);
  };

  Stretch *outside = addStretch();
  for (Block &block : region) {
    Cuts &blockCuts = cuts[&block] = {stretches.size()};
    Stretch *current = addStretch();
    for (Operation &op : block) {
      if (op.getNumRegions() == 0 ||
          !op.hasTrait<nest::PropagateControlFlowBreak>() ||
          !hasBreakingControlFlowOps(&op))
        continue;
      escaped.insert(&op);
      blockCuts.ops.push_back(&op);
      addFlow(current, outside);
      Stretch *next = addStretch();
      addFlow(std::exchange(current, next), next);
    }
  }
  for (Block &block : region) {
    Stretch *last = getStretch({&block, block.end()});
    if (block.hasNoSuccessors())
      addFlow(last, outside);
    for (Block *successor : block.getSuccessors())
      addFlow(last, getStretch({successor, successor->begin()}));
  }
  tree.recalculate(stretches);
}

Stretch *PositionDominance::WaysOut::getStretch(InsertPoint point) {
  const Cuts &blockCuts = cuts[point.getBlock()];
  const auto *next = llvm::partition_point(blockCuts.ops, [&](Operation *cut) {
    return !isAtOrAfter({point.getBlock(), cut->getIterator()}, point);
  });
  return &stretches[blockCuts.firstStretch + (next - blockCuts.ops.begin())];
}

bool PositionDominance::WaysOut::covers(InsertPoint p, InsertPoint q) {
  Stretch *ofP = getStretch(p), *ofQ = getStretch(q);
  if (ofP == ofQ)
    return isAtOrAfter(p, q);
  return tree.isReachableFromEntry(ofQ) && tree.dominates(ofP, ofQ);
}
