//===- TransformOps.cpp - The utilities as transform ops ------------------===//

#include "regionfuzz/TransformOps/TransformOps.h"
#include "regionfuzz/Transforms/LoopInvariantCodeMotion.h"
#include "regionfuzz/Transforms/MoveDefinitions.h"

using namespace mlir;
using namespace regionfuzz;
using transform::TransformResults;
using transform::TransformRewriter;
using transform::TransformState;

DiagnosedSilenceableFailure
HoistInvariantsOp::apply(TransformRewriter &rewriter, TransformResults &,
                         TransformState &state) {
  for (Operation *target : state.getPayloadOps(getTarget())) {
    moveLoopInvariantCodeWithin(rewriter, target);
    if (auto loop = dyn_cast<LoopLikeOpInterface>(target))
      regionfuzz::moveLoopInvariantCode(rewriter, loop);
  }
  return DiagnosedSilenceableFailure::success();
}

/// Returns null unless `handle` has exactly one op.
static Operation *getOnlyOp(TransformState &state, Value handle) {
  auto ops = state.getPayloadOps(handle);
  return llvm::hasSingleElement(ops) ? *ops.begin() : nullptr;
}

static DiagnosedSilenceableFailure
tryMove(Operation *step,
        function_ref<LogicalResult(const MotionPolicy &)> move) {
  Refusal refusal = {Refusal::BadArgument, nullptr};
  if (succeeded(move({.onRefusal = [&](Refusal why) { refusal = why; }})))
    return DiagnosedSilenceableFailure::success();
  if (!refusal.op)
    return emitSilenceableFailure(step, "expects one op in each op handle");
  DiagnosedSilenceableFailure failure =
      emitSilenceableFailure(step, "cannot move");
  failure.attachNote(refusal.op->getLoc())
      << "'" << refusal.op->getName() << "' " << refusal.describe();
  return failure;
}

DiagnosedSilenceableFailure
MoveDefinitionsOp::apply(TransformRewriter &rewriter, TransformResults &,
                         TransformState &state) {
  return tryMove(*this, [&](const MotionPolicy &policy) {
    return regionfuzz::moveValueDefinitions(
        rewriter, llvm::to_vector(state.getPayloadValues(getValues())),
        getOnlyOp(state, getPoint()), policy);
  });
}

DiagnosedSilenceableFailure
MoveDependenciesOp::apply(TransformRewriter &rewriter, TransformResults &,
                          TransformState &state) {
  return tryMove(*this, [&](const MotionPolicy &policy) {
    return regionfuzz::moveOperationDependencies(
        rewriter, getOnlyOp(state, getUser()), getOnlyOp(state, getPoint()),
        policy);
  });
}

namespace {
struct Extension : transform::TransformDialectExtension<Extension> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(Extension)

  Extension() {
    registerTransformOps<HoistInvariantsOp, MoveDefinitionsOp,
                         MoveDependenciesOp>();
  }
};
} // namespace

void regionfuzz::registerTransformOps(DialectRegistry &registry) {
  registry.addExtensions<Extension>();
}

#define GET_OP_CLASSES
#include "regionfuzz/TransformOps/TransformOps.cpp.inc"
