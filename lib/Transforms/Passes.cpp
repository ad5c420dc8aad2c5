//===- Passes.cpp - The region utilities as passes ------------------------===//

#include "regionfuzz/Transforms/Passes.h"
#include "lib/Transforms/PinnedCalls.h"
#include "lib/Transforms/Pins.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlow.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/IR/AsmState.h"
#include "regionfuzz/Transforms/EarlyExits.h"
#include "regionfuzz/Transforms/InsertPoint.h"
#include "regionfuzz/Transforms/LoopInvariantCodeMotion.h"

namespace regionfuzz {
#define GEN_PASS_DEF_HOISTINVARIANTSPASS
#define GEN_PASS_DEF_LOWEREXITSPASS
#define GEN_PASS_DEF_MOVEDEPENDENCIESPASS
#define GEN_PASS_DEF_MOVEDEFINITIONSPASS
#define GEN_PASS_DEF_INSERTAFTERPASS
#define GEN_PASS_DEF_POSITIONDOMINANCEPASS
#define GEN_PASS_DEF_SLICEWALKPASS
#define GEN_PASS_DEF_EARLYEXITSPASS
#include "regionfuzz/Transforms/Passes.h.inc"
} // namespace regionfuzz

using namespace mlir;
using namespace regionfuzz;

static Implementation choose(bool stock) {
  return stock ? Implementation::Stock : Implementation::Ours;
}

/// Fails only if the request is missing: a refusal is an answer.
static LogicalResult repeatMove(Operation *root, bool stock,
                                const std::optional<MoveRequest> &request) {
  if (!request)
    return emitError(root->getLoc(),
                     "the arguments of the move are not pinned");
  IRRewriter rewriter(root->getContext());
  std::optional<Refusal> refusal;
  if (succeeded(callMove(choose(stock), rewriter, *request,
                         {.onRefusal = [&](Refusal why) { refusal = why; }})))
    return success();
  InFlightDiagnostic remark = emitRemark(request->insertionPoint->getLoc(),
                                         "refused to move anything here");
  if (refusal && refusal->op)
    remark.attachNote(refusal->op->getLoc())
        << "'" << refusal->op->getName() << "' " << refusal->describe();
  return success();
}

namespace {
/// Names values as the printed IR does.
class Names {
public:
  explicit Names(Operation *root) : state(root) {
    root->walk([&](Operation *op) { genuine.insert_range(op->getOperands()); });
  }

  std::string operator()(Value value) {
    std::string name;
    llvm::raw_string_ostream stream(name);
    value.printAsOperand(stream, state);
    return name;
  }

  /// The lists of MLIR's utility may hold values from past the end of the
  /// operands.
  std::string ofOperand(Value value) {
    return genuine.contains(value) ? (*this)(value) : "garbage";
  }

private:
  AsmState state;
  DenseSet<Value> genuine;
};

struct HoistInvariants
    : regionfuzz::impl::HoistInvariantsPassBase<HoistInvariants> {
  using Base::Base;
  void runOnOperation() override {
    MotionPolicy policy;
    if (explain)
      policy.onRefusal = [](const Refusal &refusal) {
        emitRemark(refusal.op->getLoc(), "not hoisted: '")
            << refusal.op->getName() << "' " << refusal.describe();
      };
    IRRewriter rewriter(&getContext());
    if (moveLoopInvariantCodeWithin(rewriter, getOperation(), policy) == 0)
      markAllAnalysesPreserved();
  }
};

struct LowerExits : regionfuzz::impl::LowerExitsPassBase<LowerExits> {
  void runOnOperation() override {
    struct Reporter : RewriterBase::Listener {
      void notifyMatchFailure(Location loc,
                              function_ref<void(Diagnostic &)> why) override {
        InFlightDiagnostic error = emitError(loc, "cannot lower ");
        why(*error.getUnderlyingDiagnostic());
      }
    } reporter;
    IRRewriter rewriter(&getContext(), &reporter);
    if (failed(lowerEarlyExits(rewriter, getOperation())))
      signalPassFailure();
  }
};

struct MoveDependencies
    : regionfuzz::impl::MoveDependenciesPassBase<MoveDependencies> {
  using Base::Base;
  void runOnOperation() override {
    Operation *root = getOperation();
    if (failed(repeatMove(root, stock, findDependencyRequest(root))))
      signalPassFailure();
  }
};

struct MoveDefinitions
    : regionfuzz::impl::MoveDefinitionsPassBase<MoveDefinitions> {
  using Base::Base;
  void runOnOperation() override {
    Operation *root = getOperation();
    if (failed(repeatMove(root, stock, findDefinitionRequest(root))))
      signalPassFailure();
  }
};

struct InsertAfter : regionfuzz::impl::InsertAfterPassBase<InsertAfter> {
  void runOnOperation() override {
    SmallVector<Value> values = pins::findValues(getOperation());
    PositionDominance dominance;
    show("after all values", dominance.after(values));
    show("all values available", dominance.whereAvailable(values));
    markAllAnalysesPreserved();
  }

  void show(StringRef what, InsertPoint point) {
    if (!point.isSet())
      emitRemark(getOperation()->getLoc(), what) << ": nowhere";
    else if (point.getPoint() == point.getBlock()->end())
      emitRemark(point.getBlock()->getParentOp()->getLoc(), what)
          << ": at the end of the body";
    else
      emitRemark(point.getPoint()->getLoc(), what) << ": before this op";
  }
};

struct ShowDominance
    : regionfuzz::impl::PositionDominancePassBase<ShowDominance> {
  using Base::Base;
  void runOnOperation() override {
    Names name(getOperation());
    for (const auto &pair :
         callDominance(choose(stock), getOperation()).pairs) {
      auto show = [&](bool holds, StringRef relation) {
        if (holds && pair.a != pair.b)
          emitRemark(pair.a.getLoc())
              << name(pair.a) << relation << name(pair.b);
      };
      show(pair.dominates, " dominates ");
      show(pair.covers, " covers ");
    }
    markAllAnalysesPreserved();
  }
};

struct ShowSlice : regionfuzz::impl::SliceWalkPassBase<ShowSlice> {
  using Base::Base;
  void runOnOperation() override {
    Names name(getOperation());
    SliceAnswer answer = callSliceWalk(choose(stock), getOperation());
    for (const auto &[value, list] : answer.predecessors) {
      InFlightDiagnostic remark = emitRemark(value.getLoc());
      remark << name(value) << " comes from ";
      if (!list) {
        remark << "anywhere";
        continue;
      }
      auto entries = llvm::map_to_vector(
          *list, [&](Value entry) { return name.ofOperand(entry); });
      remark << "[" << llvm::join(entries, ", ") << "]";
    }
    markAllAnalysesPreserved();
  }
};

struct ShowExits : regionfuzz::impl::EarlyExitsPassBase<ShowExits> {
  void runOnOperation() override {
    for (const auto &queries : callExitQueries(getOperation()).ops) {
      if (queries.visited.empty())
        continue;
      InFlightDiagnostic remark = emitRemark(queries.op->getLoc());
      remark << "targeted by " << queries.collected.size() - 1 << " of "
             << queries.visited.size() << " terminators"
             << (queries.hasNestedPredecessors ? ", some nested" : "")
             << (queries.hasBreakingControlFlowOps ? ", escaped" : "");
      for (auto [exit, level] : queries.visited)
        remark.attachNote(exit->getLoc()) << "at level " << level;
    }
    markAllAnalysesPreserved();
  }
};
} // namespace
