//===- UtilitySubjects.cpp - Region utilities as subjects -----------------===//

#include "lib/Subjects/UtilitySubjects.h"
#include "lib/Core/CaseText.h"
#include "lib/Core/Compare.h"
#include "lib/Transforms/PinnedCalls.h"
#include "lib/Transforms/Pins.h"
#include "mlir/IR/IRMapping.h"
#include "mlir/Transforms/LoopInvariantCodeMotionUtils.h"
#include "regionfuzz/Transforms/EarlyExits.h"
#include "regionfuzz/Transforms/InsertPoint.h"
#include "regionfuzz/Transforms/LoopInvariantCodeMotion.h"
#include <numeric>

using namespace mlir;
using namespace regionfuzz;
using enum Implementation;

namespace {

struct Utility {
  SubjectInfo info;
  /// The pass of regionfuzz-opt that repeats the call.
  std::string pass;
  void (*pin)(ModuleOp, Random &);
  Verdict (*run)(Trial &);
};

class UtilitySubject : public Subject {
public:
  explicit UtilitySubject(const Utility &utility)
      : Subject(utility.info), utility(utility) {}

  std::string choosePipeline(Random &) const override {
    return "builtin.module(" + utility.pass + ")";
  }
  void pinArguments(ModuleOp module, Random &random) const override {
    if (utility.pin)
      utility.pin(module, random);
  }
  Verdict run(Trial &trial) const override { return utility.run(trial); }

private:
  Utility utility;
};

struct MoveRecorder : RewriterBase::Listener {
  void notifyOperationInserted(Operation *op, OpBuilder::InsertPoint) override {
    moved.push_back(op);
  }
  SmallVector<Operation *> moved;
};

} // namespace

static Verdict nothingToAsk() {
  return Verdict::inconclusive("the case has nothing to ask about");
}

static Verdict hoist(Trial &trial) {
  trial.promises = {
      .pureMotion = true, .hoistsInvariants = true, .hoistsExactly = true};
  HoistAnswer answer = {moveLoopInvariantCodeWithin(trial.after)};
  answer.secondCount = moveLoopInvariantCodeWithin(trial.after);
  trial.answer = answer;
  return Verdict::holds();
}

/// Runs MLIR's LICM on a copy of what ours leaves.
static Verdict hoistBesideStock(Trial &trial) {
  trial.promises = {.pureMotion = true, .hoistsInvariants = true};
  moveLoopInvariantCodeWithin(trial.after);
  IRMapping twins;
  OwningOpRef<Operation *> copy = trial.after->clone(twins);
  copy->walk(
      [](LoopLikeOpInterface loop) { mlir::moveLoopInvariantCode(loop); });
  ParityAnswer answer;
  trial.after.walk([&](Operation *op) {
    auto loop = dyn_cast_or_null<LoopLikeOpInterface>(op->getParentOp());
    if (!loop || twins.lookup(op)->getParentOp() == twins.lookup(&*loop))
      return;
    // The others only follow one of these.
    WalkResult search = op->walk([&](Operation *user) {
      return WalkResult(
          success(llvm::none_of(user->getOperands(), [&](Value value) {
            return value.getParentRegion() == op->getParentRegion();
          })));
    });
    if (!search.wasInterrupted())
      answer.leftBehind.push_back(op);
  });
  trial.answer = std::move(answer);
  return Verdict::holds();
}

template <Implementation implementation, auto findRequest>
static Verdict moveOps(Trial &trial) {
  std::optional<MoveRequest> request = findRequest(trial.before);
  if (!request)
    return nothingToAsk();
  MoveAnswer answer = {implementation == Ours, *request,
                       *findRequest(trial.after)};
  MoveRecorder recorder;
  IRRewriter rewriter(trial.after.getContext(), &recorder);
  MotionPolicy policy = {.onRefusal = [&](const Refusal &refusal) {
    answer.reasons.push_back(refusal.describe());
  }};
  answer.succeeded = succeeded(
      callMove(implementation, rewriter, answer.requestAfter, policy));
  answer.moved = std::exchange(recorder.moved, {});
  if (answer.isExact && answer.succeeded)
    answer.secondCallActed =
        failed(callMove(Ours, rewriter, answer.requestAfter)) ||
        !recorder.moved.empty();
  if (answer.isExact && request->values.size() > 1) {
    OwningOpRef<ModuleOp> copy = trial.before.clone();
    MoveRequest other = *findRequest(*copy);
    std::ranges::reverse(other.values);
    other.values.push_back(Value(other.values.front()));
    answer.orderMattered =
        succeeded(callMove(Ours, rewriter, other)) != answer.succeeded ||
        !isSameIR(*copy, trial.after);
  }
  trial.promises.pureMotion = true;
  trial.answer = std::move(answer);
  return Verdict::holds();
}

/// Asks ours for the moves that MLIR's own makes.
template <auto findRequest>
static Verdict moveBesideStock(Trial &trial) {
  OwningOpRef<ModuleOp> copy = trial.before.clone();
  std::optional<MoveRequest> request = findRequest(*copy);
  IRRewriter rewriter(copy->getContext());
  if (request && failed(callMove(Stock, rewriter, *request)))
    return Verdict::holds();
  return moveOps<Ours, findRequest>(trial);
}

static Verdict findInsertPoints(Trial &trial) {
  SmallVector<Value> values = pins::findValues(trial.after);
  if (values.empty())
    return nothingToAsk();
  InsertPointAnswer answer = {callDominance(Ours, trial.after)};
  PositionDominance dominance;
  SmallVector<unsigned> order(values.size());
  std::iota(order.begin(), order.end(), 0);
  // All the orders of up to five values.
  constexpr size_t maxOrders = 120;
  do {
    auto permuted = llvm::map_to_vector(
        order, [&](unsigned index) { return values[index]; });
    if (answer.queries.size() % 2 == 1)
      permuted.push_back(values.front());
    answer.queries.push_back({permuted, dominance.after(permuted),
                              dominance.whereAvailable(permuted)});
  } while (std::ranges::next_permutation(order).found &&
           answer.queries.size() < maxOrders);
  trial.answered = !llvm::all_equal(values) && answer.queries[0].after.isSet();
  trial.answer = std::move(answer);
  return Verdict::holds();
}

static Verdict askDominance(Trial &trial) {
  DominanceAnswer answer = callDominance(Stock, trial.after);
  trial.answered = llvm::any_of(answer.pairs, [](const auto &pair) {
    return pair.a != pair.b && (pair.dominates || pair.covers);
  });
  trial.answer = std::move(answer);
  return Verdict::holds();
}

template <Implementation implementation>
static Verdict walkFromPins(Trial &trial) {
  SliceAnswer answer = callSliceWalk(implementation, trial.after);
  trial.answered = llvm::any_of(answer.predecessors, [](const auto &given) {
    return given.list.has_value();
  });
  trial.answer = std::move(answer);
  return Verdict::holds();
}

static Verdict askAboutExits(Trial &trial) {
  ExitsAnswer answer = callExitQueries(trial.after);
  trial.answered = llvm::any_of(answer.ops, [](const auto &queries) {
    return queries.hasBreakingControlFlowOps;
  });
  trial.answer = std::move(answer);
  return Verdict::holds();
}

static Verdict lowerExits(Trial &trial) {
  IRRewriter rewriter(trial.after.getContext());
  trial.answer =
      LoweringAnswer{succeeded(lowerEarlyExits(rewriter, trial.after))};
  return Verdict::holds();
}

void regionfuzz::registerUtilitySubjects(Registry &registry) {
  const std::vector<std::string> exits = {"nest.loop", "nest"},
                                 loops = {"invariants", "invariants",
                                          "guarded",    "sure-to-run",
                                          "nest.loop",  "nest.graph_loop",
                                          "scf.for"};
  const Utility utilities[] = {
      {{"core/licm", "Our loop-invariant code motion", "full", loops},
       "regionfuzz-licm",
       nullptr,
       hoist},
      {{"core/move-dependencies", "Our moveOperationDependencies"},
       "regionfuzz-move-dependencies",
       pinDependencyRequest,
       moveOps<Ours, findDependencyRequest>},
      {{"core/move-definitions", "Our moveValueDefinitions"},
       "regionfuzz-move-definitions",
       pinDefinitionRequest,
       moveOps<Ours, findDefinitionRequest>},
      {{"core/insert-after", "Our insertion point after values"},
       "regionfuzz-insert-after",
       pinRelatedValues,
       findInsertPoints},
      {{"core/slice-walk", "Our walkSlice and getControlFlowPredecessors"},
       "regionfuzz-slice-walk",
       pinWalk,
       walkFromPins<Ours>},
      {{"core/early-exits", "Our four queries about early exits", "full",
        exits},
       "regionfuzz-early-exits",
       nullptr,
       askAboutExits},
      {{"core/lower-exits", "Our lowering of the nest dialect", "full", exits},
       "regionfuzz-lower-exits",
       nullptr,
       lowerExits},
      {{"core/licm-parity", "Our LICM beside MLIR's", "full", loops},
       "regionfuzz-licm",
       nullptr,
       hoistBesideStock},
      {{"core/move-dependencies-parity",
        "Our moveOperationDependencies beside MLIR's"},
       "regionfuzz-move-dependencies",
       pinDependencyRequest,
       moveBesideStock<findDependencyRequest>},
      {{"core/move-definitions-parity",
        "Our moveValueDefinitions beside MLIR's"},
       "regionfuzz-move-definitions",
       pinDefinitionRequest,
       moveBesideStock<findDefinitionRequest>},
      {{"mlir/move-dependencies", "MLIR's moveOperationDependencies", "stock"},
       "regionfuzz-move-dependencies{stock=true}",
       pinDependencyRequest,
       moveOps<Stock, findDependencyRequest>},
      {{"mlir/move-definitions", "MLIR's moveValueDefinitions", "stock"},
       "regionfuzz-move-definitions{stock=true}",
       pinDefinitionRequest,
       moveOps<Stock, findDefinitionRequest>},
      {{"mlir/slice-walk", "MLIR's walkSlice and getControlFlowPredecessors",
        "stock"},
       "regionfuzz-slice-walk{stock=true}",
       pinWalk,
       walkFromPins<Stock>},
      {{"mlir/dominance", "MLIR's DominanceInfo and PostDominanceInfo",
        "stock"},
       "regionfuzz-dominance{stock=true}",
       pinRelatedValues,
       askDominance},
  };
  for (const Utility &utility : utilities)
    registry.addSubject(std::make_unique<UtilitySubject>(utility));
}
