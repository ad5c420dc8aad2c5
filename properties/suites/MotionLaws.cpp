//===- MotionLaws.cpp - Laws of hoisting, moving and lowering -------------===//

#include "lib/Transforms/PinnedCalls.h"
#include "mlir/IR/Verifier.h"
#include "properties/suites/Laws.h"
#include "properties/utilities/ReferenceMotion.h"
#include "properties/validity/ReferenceDominance.h"
#include "regionfuzz/Core/Identity.h"
#include "regionfuzz/Transforms/EarlyExits.h"
#include "regionfuzz/Transforms/LoopInvariantCodeMotion.h"
#include <gtest/gtest.h>

using namespace mlir;
using namespace regionfuzz;
using namespace regionfuzz::laws;

namespace {
/// A utility that changes the IR.
struct Rewrite {
  const char *name, *subject;
  /// Fails if it refuses.
  LogicalResult (*run)(ModuleOp);
};

std::ostream &operator<<(std::ostream &out, const Rewrite &rewrite) {
  return out << rewrite.subject;
}

struct Rewrites : testing::TestWithParam<Rewrite> {
  /// Checks `law` on the case and on a copy that the utility has rewritten.
  static void checkRewrite(
      ArrayRef<StringRef> neededOps,
      function_ref<void(ModuleOp before, ModuleOp after, bool refused)> law,
      StringRef neededClass = "changed") {
    SmallVector<StringRef> needed(neededOps);
    needed.push_back(neededClass);
    checkLaw(GetParam().subject, needed, [&](Sample &sample) {
      OwningOpRef<ModuleOp> after = sample.module.clone();
      bool refused = failed(GetParam().run(*after));
      sample.classify(refused, "refused");
      sample.classify(print(*after) != print(sample.module), "changed");
      sample.classifyByOps(neededOps);
      law(sample.module, *after, refused);
    });
  }
};
struct Motions : Rewrites {};
struct Refusers : Rewrites {};
} // namespace

template <auto findRequest>
static LogicalResult movePinned(ModuleOp module) {
  std::optional<MoveRequest> request = findRequest(module);
  IRRewriter rewriter(module.getContext());
  return request ? callMove(Implementation::Ours, rewriter, *request)
                 : success();
}

static const Rewrite hoisting = {"LICM", "core/licm", [](ModuleOp module) {
                                   moveLoopInvariantCodeWithin(module);
                                   return success();
                                 }};
static const Rewrite dependencies = {"MoveDependencies",
                                     "core/move-dependencies",
                                     movePinned<findDependencyRequest>};
static const Rewrite definitions = {"MoveDefinitions", "core/move-definitions",
                                    movePinned<findDefinitionRequest>};
static const Rewrite lowering = {"LowerExits", "core/lower-exits",
                                 [](ModuleOp module) {
                                   IRRewriter rewriter(module.getContext());
                                   return lowerEarlyExits(rewriter, module);
                                 }};

static std::string getName(const testing::TestParamInfo<Rewrite> &info) {
  return info.param.name;
}

INSTANTIATE_TEST_SUITE_P(, Rewrites,
                         testing::Values(hoisting, dependencies, definitions,
                                         lowering),
                         getName);
INSTANTIATE_TEST_SUITE_P(, Motions,
                         testing::Values(hoisting, dependencies, definitions),
                         getName);
INSTANTIATE_TEST_SUITE_P(, Refusers,
                         testing::Values(dependencies, definitions, lowering),
                         getName);

TEST_P(Rewrites, TheResultVerifies) {
  checkRewrite({"gpu.launch", "affine.for"},
               [](ModuleOp, ModuleOp after, bool) {
                 RC_ASSERT(succeeded(verify(after)));
               });
}

TEST_P(Rewrites, DominanceHolds) {
  checkRewrite({"cf.cond_br", "nest.graph"},
               [](ModuleOp, ModuleOp after, bool) {
                 reference::Dominance dominance;
                 after.walk([&](Operation *user) {
                   for (Value operand : user->getOperands())
                     RC_ASSERT(!dominance.isReachable(user->getBlock()) ||
                               dominance.properlyDominates(operand, user));
                 });
               });
}

TEST_P(Rewrites, ASecondRunChangesNothing) {
  checkRewrite({}, [](ModuleOp, ModuleOp after, bool refused) {
    std::string once = print(after);
    RC_ASSERT(failed(GetParam().run(after)) == refused);
    RC_ASSERT(print(after) == once);
  });
}

TEST_P(Refusers, ARefusalChangesNothing) {
  checkRewrite(
      {},
      [](ModuleOp before, ModuleOp after, bool refused) {
        RC_ASSERT(!refused || print(after) == print(before));
      },
      "refused");
}

TEST_P(Motions, NoIsolatedRegionIsCrossed) {
  checkRewrite({"nest.isolated"}, [](ModuleOp before, ModuleOp after, bool) {
    auto getIsolator = [](Operation *op) {
      return op->getParentWithTrait<OpTrait::IsIsolatedFromAbove>();
    };
    IdentityMap twins(after);
    before.getBodyRegion().walk([&](Operation *op) {
      RC_ASSERT(op->getParentOp() == before ||
                getIsolator(twins.find(op)) == twins.find(getIsolator(op)));
    });
  });
}

TEST(LICM, NothingWithAVariantNestedUseIsHoisted) {
  StringRef stays = "a region op has a variant use only inside",
            leaves = "a region op is hoisted";
  checkLaw("core/licm", {stays, leaves}, [&](Sample &sample) {
    SmallVector<std::pair<Operation *, Operation *>> candidates;
    sample.module.walk([&](Operation *op) {
      if (op->getNumRegions() != 0 &&
          isa_and_nonnull<LoopLikeOpInterface>(op->getParentOp()))
        candidates.emplace_back(op, op->getParentOp());
    });
    moveLoopInvariantCodeWithin(sample.module);
    bool anyStays = false, anyLeaves = false;
    for (auto [op, loop] : candidates) {
      auto isVariant = [&](Value value) {
        return loop->isAncestor(value.getParentRegion()->getParentOp());
      };
      bool hasLeft = !loop->isAncestor(op),
           mustStay = llvm::any_of(reference::getNeeds(op), isVariant);
      RC_ASSERT(!(hasLeft && mustStay));
      anyLeaves |= hasLeft;
      anyStays |= mustStay && llvm::none_of(op->getOperands(), isVariant);
    }
    sample.classify(anyStays, stays);
    sample.classify(anyLeaves, leaves);
  });
}

TEST(LICM, OneWalkDoesWhatALoopAtATimeDoes) {
  StringRef several = "an op leaves several loops";
  checkLaw("core/licm", several, [&](Sample &sample) {
    OwningOpRef<ModuleOp> copy = sample.module.clone();
    size_t steps = 0, moves = 0;
    copy->walk([&](LoopLikeOpInterface loop) {
      steps += regionfuzz::moveLoopInvariantCode(loop);
    });
    IRRewriter rewriter(copy->getContext());
    MotionPolicy policy = {.move = [&](Operation *op, Operation *point) {
      op->moveBefore(point);
      ++moves;
    }};
    RC_ASSERT(moveLoopInvariantCodeWithin(rewriter, sample.module, policy) ==
              steps);
    IdentityMap twins(*copy);
    sample.module.getBodyRegion().walk([&](Operation *op) {
      RC_ASSERT(op->getParentOp() == sample.module ||
                twins.find(op)->getParentOp() == twins.find(op->getParentOp()));
    });
    sample.classify(moves < steps, several);
  });
}

TEST(MoveDefinitions, OrderAndRepetitionDoNotMatter) {
  StringRef several = "several values move";
  checkLaw("core/move-definitions", several, [&](Sample &sample) {
    OwningOpRef<ModuleOp> copy = sample.module.clone();
    std::optional<MoveRequest> other = findDefinitionRequest(*copy);
    RC_PRE(other.has_value());
    std::string before = print(*copy);
    bool hasSeveral = !llvm::all_equal(other->values);
    std::ranges::reverse(other->values);
    other->values.push_back(Value(other->values.front()));
    IRRewriter rewriter(copy->getContext());
    RC_ASSERT(succeeded(callMove(Implementation::Ours, rewriter, *other)) ==
              succeeded(definitions.run(sample.module)));
    RC_ASSERT(print(*copy) == print(sample.module));
    sample.classify(hasSeveral && print(*copy) != before, several);
  });
}
