//===- QueryLaws.cpp - Laws of the queries --------------------------------===//

#include "lib/Transforms/Pins.h"
#include "mlir/Analysis/SliceWalk.h"
#include "properties/suites/Laws.h"
#include "properties/utilities/ReferenceMotion.h"
#include "regionfuzz/Transforms/EarlyExits.h"
#include "regionfuzz/Transforms/InsertPoint.h"
#include "regionfuzz/Transforms/SliceWalk.h"
#include <gtest/gtest.h>

using namespace mlir;
using namespace regionfuzz;
using namespace regionfuzz::laws;

TEST(InsertAfter, OrderAndRepetitionDoNotMatter) {
  StringRef across = "a point for values of several blocks", none = "no point";
  checkLaw("core/insert-after", {across, none}, [&](Sample &sample) {
    SmallVector<Value> values = pins::findValues(sample.module);
    RC_PRE(!values.empty());
    PositionDominance dominance;
    InsertPoint point = dominance.after(values);
    std::ranges::reverse(values);
    values.push_back(Value(values.front()));
    InsertPoint other = dominance.after(values);
    RC_ASSERT(point.getBlock() == other.getBlock());
    RC_ASSERT(!point.isSet() || point.getPoint() == other.getPoint());
    sample.classify(!point.isSet(), none);
    sample.classify(point.isSet() &&
                        llvm::any_of(values,
                                     [&](Value value) {
                                       return value.getParentBlock() !=
                                              point.getBlock();
                                     }),
                    across);
  });
}

/// MLIR ignores early exits, and invents some for a region that has none.
TEST(InsertAfter, AgreesWithMLIRWhereNoExitCuts) {
  StringRef nested = "a point covers a nested one";
  checkLaw("core/insert-after", nested, [&](Sample &sample) {
    PositionDominance ours;
    PostDominanceInfo stock;
    bool coversNested = false;
    SmallVector<Value> values = pins::findValues(sample.module);
    for (Value a : values) {
      Region *region = a.getParentRegion();
      if (!region->hasOneBlock() ||
          region->getParentOp()->getName().getDialectNamespace() == "nest")
        continue;
      for (Value b : values) {
        InsertPoint p = getDefinitionPoint(a), q = getDefinitionPoint(b);
        bool covers = ours.covers(p, q);
        RC_ASSERT(covers == stock.postDominates(p.getBlock(), p.getPoint(),
                                                q.getBlock(), q.getPoint(),
                                                /*enclosingOk=*/false));
        coversNested |= covers && b.getParentRegion() != region;
      }
    }
    sample.classify(coversNested, nested);
  });
}

TEST(SliceWalk, TheOrderOfTheRootsDoesNotChangeTheSlice) {
  StringRef deep = "several roots, and more values";
  checkLaw("core/slice-walk", deep, [&](Sample &sample) {
    ControlFlowPredecessors batch;
    auto collect = [&](ValueRange roots) {
      DenseSet<Value> seen;
      regionfuzz::walkSlice(roots, [&](Value value) {
        RC_ASSERT(seen.insert(value).second);
        auto sources = batch.get(value);
        RC_ASSERT(
            bool(sources == regionfuzz::getControlFlowPredecessors(value)));
        return sources ? regionfuzz::WalkContinuation::advanceTo(*sources)
                       : regionfuzz::WalkContinuation::skip();
      });
      return seen;
    };
    SmallVector<Value> roots = pins::findValues(sample.module);
    DenseSet<Value> slice = collect(roots);
    std::ranges::reverse(roots);
    RC_ASSERT(bool(collect(roots) == slice));
    sample.classify(roots.size() > 1 && slice.size() > roots.size(), deep);
  });
}

/// MLIR's indexes by the number of a value, which is right for these.
TEST(SliceWalk, AgreesWithMLIROnTheResultsOfBranchesAndLoops) {
  StringRef ops[] = {"scf.if", "scf.for", "scf.while", "arith.select"};
  checkLaw("core/slice-walk", ops, [&](Sample &sample) {
    sample.classifyByOps(ops);
    sample.module.walk([&](Operation *op) {
      if (!llvm::is_contained(ops, op->getName().getStringRef()))
        return;
      for (Value result : op->getResults()) {
        auto ours = regionfuzz::getControlFlowPredecessors(result),
             stock = mlir::getControlFlowPredecessors(result);
        RC_ASSERT(ours && stock && std::ranges::is_permutation(*ours, *stock));
      }
    });
  });
}

TEST(EarlyExits, EachExitTargetsOneOpAndEscapesThoseBetween) {
  StringRef deep = "an exit escapes several ops";
  checkLaw("core/early-exits", deep, [&](Sample &sample) {
    DenseMap<Operation *, unsigned> targets, visits;
    sample.module.walk([&](Operation *op) {
      SmallVector<Operation *> exits;
      collectAllNestedPredecessors(op, exits);
      for (Operation *exit : exits)
        ++targets[exit];
      visitNestedBreakingControlFlowOps(op, [&](Operation *exit, unsigned) {
        ++visits[exit];
        return WalkResult::advance();
      });
      RC_ASSERT(hasBreakingControlFlowOps(op) == reference::isEscaped(op));
    });
    unsigned most = 0;
    sample.module.walk([&](nest::RegionTerminatorOpInterface exit) {
      RC_ASSERT(targets.lookup(exit) == 1U);
      RC_ASSERT(visits.lookup(exit) == exit.getNumRegionsLeft());
      most = std::max(most, exit.getNumRegionsLeft());
    });
    sample.classify(most > 2, deep);
  });
}
