//===- PatternHook.cpp - Hears whether a pattern has succeeded ------------===//

#include "lib/Runner/ActionObserver.h"
#include "mlir/Rewrite/PatternApplicator.h"
#include <dlfcn.h>

using namespace mlir;

thread_local regionfuzz::PatternHook regionfuzz::patternHook;

#if !REGIONFUZZ_STATIC
/// MLIR's shared library calls this through its PLT, so a program can define
/// it, and wrap its callbacks.
LogicalResult PatternApplicator::matchAndRewrite(
    Operation *op, PatternRewriter &rewriter,
    function_ref<bool(const Pattern &)> canApply,
    function_ref<void(const Pattern &)> onFailure,
    function_ref<LogicalResult(const Pattern &)> onSuccess) {
  using Function = LogicalResult(PatternApplicator *, Operation *,
                                 PatternRewriter &, decltype(canApply),
                                 decltype(onFailure), decltype(onSuccess));
  static auto *next = reinterpret_cast<Function *>(dlsym(
      RTLD_NEXT, "_ZN4mlir17PatternApplicator15matchAndRewriteEPNS_"
                 "9OperationERNS_15PatternRewriterEN4llvm12function_refIFbRKNS_"
                 "7PatternEEEENS6_IFvS9_EEENS6_IFNS5_13LogicalResultES9_EEE"));
  ++regionfuzz::patternHook.visits;
  return next(
      this, op, rewriter, canApply,
      [&](const Pattern &pattern) {
        regionfuzz::patternHook.lastResult = failure();
        if (onFailure)
          onFailure(pattern);
      },
      [&](const Pattern &pattern) {
        regionfuzz::patternHook.lastResult = success();
        return onSuccess ? onSuccess(pattern) : success();
      });
}
#endif
