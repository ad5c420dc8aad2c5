//===- Exits.cpp - Queries about early exits, and lowering ----------------===//

#include "lib/Answers/Answers.h"
#include "properties/Properties.h"
#include "properties/refinement/Inputs.h"
#include "properties/utilities/ReferenceMotion.h"
#include "regionfuzz/Core/Identity.h"
#include "regionfuzz/Interpreter/Interpreter.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using namespace regionfuzz;
using llvm::formatv;

static Verdict checkQueries(const ExitsAnswer::Queries &given) {
  ExitsAnswer::Queries right = {.op = given.op, .collected = {given.op}};
  given.op->walk([&](Operation *terminator) {
    reference::Exit exit = reference::climb(terminator);
    unsigned level =
        llvm::find(exit.crossed, given.op) - exit.crossed.begin() + 1;
    bool escapes = level <= exit.crossed.size(),
         targets = exit.target == given.op;
    if (escapes || targets)
      right.visited.emplace_back(terminator, level);
    if (targets)
      right.collected.push_back(terminator);
    right.hasNestedPredecessors |= targets && level > 1;
    right.hasBreakingControlFlowOps |= escapes;
  });
  right.wasInterrupted = !right.visited.empty();
  right.callsUntilInterrupt =
      right.wasInterrupted ? right.visited.size() / 2 + 1 : 0;

  std::pair<StringRef, bool> queries[] = {
      {"visitNestedBreakingControlFlowOps", given.visited == right.visited},
      {"an interrupted visit",
       given.wasInterrupted == right.wasInterrupted &&
           given.callsUntilInterrupt == right.callsUntilInterrupt},
      {"collectAllNestedPredecessors", given.collected == right.collected},
      {"hasNestedPredecessors",
       given.hasNestedPredecessors == right.hasNestedPredecessors},
      {"hasBreakingControlFlowOps",
       given.hasBreakingControlFlowOps == right.hasBreakingControlFlowOps}};
  for (auto [query, agrees] : queries)
    if (!agrees)
      return Verdict::violated(
          query.str() + " is wrong",
          formatv("{0} terminators target {1}, and {2} escape it",
                  right.collected.size() - 1, describe(given.op),
                  right.visited.size() + 1 - right.collected.size()));
  return Verdict::holds();
}

static Verdict checkExits(Trial &trial) {
  const auto *answer = std::any_cast<ExitsAnswer>(&trial.answer);
  if (!answer)
    return Verdict::holds();
  for (const ExitsAnswer::Queries &queries : answer->ops)
    if (Verdict verdict = checkQueries(queries); verdict.isViolated())
      return verdict;

  struct Landings : interp::Observer {
    void didLand(Operation *exit, Operation *loop) override {
      if (reference::climb(exit).target != loop)
        verdict =
            Verdict::violated("an exit missed its target",
                              describe(exit) + " landed on " + describe(loop));
    }
    Verdict verdict;
  } landings;
  interp::Interpreter interpreter(trial.after);
  for (auto entry : trial.after.getOps<func::FuncOp>())
    if (std::optional<interp::Input> input =
            InputSource(entry, trial.seed).next())
      interpreter.run(entry, *input, {10'000, &landings});
  return landings.verdict;
}

/// Whether the ops of `graph` wait for each other.
static bool hasCycleOfUses(Operation *graph) {
  auto left = llvm::to_vector(llvm::make_pointer_range(
      graph->getRegion(0).front().without_terminator()));
  auto isReady = [&](Operation *op) {
    return llvm::none_of(reference::getNeeds(op), [&](Value need) {
      return llvm::is_contained(left, need.getDefiningOp());
    });
  };
  for (auto *ready = llvm::find_if(left, isReady); ready != left.end();
       ready = llvm::find_if(left, isReady))
    left.erase(ready);
  return !left.empty();
}

static Verdict checkRefusedLowering(Trial &trial) {
  if (trial.changed)
    return Verdict::violated("a refused lowering changed the IR",
                             "the call failed, but changed ops");
  bool hasCycle = false, mayFeedAffineOp = false;
  trial.before.walk([&](Operation *op) {
    hasCycle |= reference::isOneOf(op, "nest.graph nest.graph_loop") &&
                hasCycleOfUses(op);
    mayFeedAffineOp |=
        reference::isOneOf(op, "nest.graph nest.isolated") &&
        llvm::any_of(op->getResultTypes(), llvm::IsaPred<IndexType>);
  });
  if (hasCycle)
    return Verdict::holds();
  return mayFeedAffineOp
             ? Verdict::inconclusive("the lowering declined the case")
             : Verdict::violated("a legal lowering was refused",
                                 "no graph has a cycle");
}

static Verdict checkLowering(Trial &trial) {
  const auto *answer = std::any_cast<LoweringAnswer>(&trial.answer);
  if (!answer)
    return Verdict::holds();
  if (!answer->succeeded)
    return checkRefusedLowering(trial);
  auto getScope = [](Operation *op) {
    return op->getParentWithTrait<OpTrait::AutomaticAllocationScope>();
  };
  IdentityMap before(trial.before);
  Verdict verdict;
  trial.after.walk([&](Operation *op) {
    if (op->getName().getDialectNamespace() == "nest")
      verdict =
          Verdict::violated("an op was not lowered", describe(op) + " is left");
    Operation *twin =
        reference::isOneOf(op, "memref.alloca") ? before.find(op) : nullptr;
    if (twin && getScope(op) && before.find(getScope(op)) != getScope(twin))
      verdict = Verdict::violated("an alloca has another scope",
                                  describe(op) + " is now freed by " +
                                      describe(getScope(op)));
  });
  return verdict;
}

Property regionfuzz::getExitQueriesProperty() {
  return {"exits",
          "Queries about early exits match a climb from each terminator",
          FaultKind::WrongAnswer, checkExits};
}

Property regionfuzz::getLoweringProperty() {
  return {"lowering",
          "Lowering exits leaves no op of the nest dialect, and each alloca in "
          "its scope",
          FaultKind::WrongAnswer, checkLowering};
}
