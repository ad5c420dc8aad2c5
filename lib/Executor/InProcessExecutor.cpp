//===- InProcessExecutor.cpp - Pipelines in a PassManager -----------------===//

#include "lib/Core/CaseText.h"
#include "lib/Executor/Executor.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Pass/Pass.h"
#include "mlir/Pass/PassInstrumentation.h"
#include "mlir/Pass/PassManager.h"
#include "mlir/Pass/PassRegistry.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;
using namespace regionfuzz;

namespace {
/// Names two protected methods. The first tells where a pass on an interface
/// can run.
struct SchedulablePass : Pass {
  static bool canRunOn(const Pass &pass, RegisteredOperationName name) {
    bool (Pass::*query)(RegisteredOperationName) const =
        &SchedulablePass::canScheduleOn;
    return (pass.*query)(name);
  }
  static void fail(Pass &pass) {
    (pass.*&SchedulablePass::signalPassFailure)();
  }
};

/// Stops a pipeline before a pass is handed invalid IR, which would not be
/// that pass's fault. The properties then judge what is left.
struct StopAtInvalidIR : PassInstrumentation {
  void runAfterPass(Pass *, Operation *) override { mayBeInvalid = true; }
  void runBeforePass(Pass *pass, Operation *op) override {
    if (!mayBeInvalid || verifiesQuietly(op))
      return;
    stopped = true;
    SchedulablePass::fail(*pass);
  }
  bool mayBeInvalid = false;
  bool stopped = false;
};

/// Pass managers are costly to set up and tied to one context, so they are
/// kept in a dialect, which the context owns. Only the canonicalizer's
/// are used twice, since it collects all patterns at its start. Other passes,
/// stock ones too, may keep state from run to run, which mlir-opt, with new
/// passes for each input, would never show.
struct PassManagerCache : Dialect {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(PassManagerCache)
  explicit PassManagerCache(MLIRContext *context)
      : Dialect(getDialectNamespace(), context,
                TypeID::get<PassManagerCache>()) {}
  static StringRef getDialectNamespace() { return "regionfuzz_pass_managers"; }

  struct Entry {
    std::unique_ptr<PassManager> manager;
    StopAtInvalidIR *guard = nullptr;
    bool isReusable = false;
  };
  llvm::StringMap<Entry> entries;
};

class InProcessExecutor : public Executor {
public:
  llvm::Expected<std::string> complete(StringRef text) override;
  Answer run(ModuleOp module, const Request &request) override;

private:
  llvm::Expected<std::string> findAnchor(const Pipeline::Stage &stage);

  MLIRContext scratch{MLIRContext::Threading::DISABLED};
};
} // namespace

static llvm::Error addPasses(OpPassManager &manager, StringRef pipeline) {
  std::string message;
  llvm::raw_string_ostream stream(message);
  FailureOr<OpPassManager> parsed = parsePassPipeline(pipeline, stream);
  if (succeeded(parsed)) {
    manager = std::move(*parsed);
    return llvm::Error::success();
  }
  StringRef reason = StringRef(message).split('\n').first;
  if (reason.contains("error: "))
    reason = reason.split("error: ").second;
  return llvm::createStringError(reason + ", in the pipeline '" + pipeline +
                                 "'");
}

/// Returns the op that a pass has to be nested in, or "" for the module.
llvm::Expected<std::string>
InProcessExecutor::findAnchor(const Pipeline::Stage &stage) {
  if (!PassInfo::lookup(stage.pass)) {
    if (PassPipelineInfo::lookup(stage.pass))
      return "";
    return llvm::createStringError(
        "unknown pass '" + stage.pass +
        "'; load its plugin, or name its program with --opt-tool");
  }
  OpPassManager anywhere;
  if (llvm::Error error = addPasses(anywhere, "any(" + stage.pass + ")"))
    return error;
  const Pass &pass = *anywhere.begin();
  if (std::optional<StringRef> name = pass.getOpName())
    return name == ModuleOp::getOperationName() ? "" : name->str();
  scratch.loadDialect<func::FuncDialect>();
  auto canRunOn = [&](StringRef name) {
    return SchedulablePass::canRunOn(
        pass, *RegisteredOperationName::lookup(name, &scratch));
  };
  if (canRunOn(ModuleOp::getOperationName()))
    return "";
  return canRunOn(func::FuncOp::getOperationName()) ? "func.func" : "any";
}

llvm::Expected<std::string> InProcessExecutor::complete(StringRef text) {
  llvm::Expected<Pipeline> pipeline = Pipeline::parse(text);
  if (!pipeline)
    return pipeline.takeError();
  for (Pipeline::Stage &stage : pipeline->stages) {
    llvm::Expected<std::string> anchor = findAnchor(stage);
    if (!anchor)
      return anchor.takeError();
    if (stage.anchors.empty() && !anchor->empty())
      stage.anchors.push_back(*anchor);
  }
  OpPassManager probe;
  if (llvm::Error error = addPasses(probe, pipeline->str()))
    return error;
  return pipeline->str();
}

Executor::Answer InProcessExecutor::run(ModuleOp module,
                                        const Request &request) {
  MLIRContext *context = module.getContext();
  StringRef pipeline = request.pipeline;
  auto &entries = context->getOrLoadDialect<PassManagerCache>()->entries;
  auto &[manager, guard, isReusable] = entries[pipeline];
  if (!isReusable) {
    auto fresh = std::make_unique<PassManager>(context);
    if (llvm::Error error = addPasses(*fresh, pipeline))
      return Declined{"the pipeline is not valid", toString(std::move(error))};
    manager = std::move(fresh);
    manager->enableVerifier(false);
    Pipeline parsed = cantFail(Pipeline::parse(pipeline));
    isReusable = llvm::all_of(parsed.stages, [](const Pipeline::Stage &stage) {
      return stage.pass == canonicalizerName;
    });
    if (parsed.stages.size() > 1)
      manager->addInstrumentation(
          std::unique_ptr<StopAtInvalidIR>(guard = new StopAtInvalidIR));
  }

  if (guard)
    guard->mayBeInvalid = guard->stopped = false;
  FirstError error(context);
  if (succeeded(manager->run(module)) || (guard && guard->stopped))
    return Finished();
  return Declined{"the pass declined the case", error.message,
                  Execution::Refusal::Declined};
}

std::unique_ptr<Executor> regionfuzz::createInProcessExecutor() {
  return std::make_unique<InProcessExecutor>();
}
