//===- TestPayload.cpp - The IR of a lit test -----------------------------===//

#include "lib/Triage/Document/TestPayload.h"
#include "lib/Core/CaseText.h"
#include "lib/Core/Execution.h"
#include "lib/Core/Pipeline.h"
#include "lib/Core/Script.h"
#include "lib/System/Text.h"

using namespace mlir;
using namespace regionfuzz;

static constexpr StringLiteral ownPrefix = "regionfuzz.";

static std::string printForStock(ModuleOp module, bool isGeneric = false) {
  auto isOurs = [](NamedAttribute attribute) {
    StringRef name = attribute.getName();
    return name.starts_with(ownPrefix) && !name.starts_with(targetMark);
  };
  module.walk([&](Operation *op) {
    op->setDiscardableAttrs(
        llvm::filter_to_vector(op->getDiscardableAttrs(), std::not_fn(isOurs)));
    if (auto function = dyn_cast<FunctionOpInterface>(op))
      for (unsigned index : llvm::seq(function.getNumArguments()))
        function.setArgAttrs(index,
                             llvm::filter_to_vector(function.getArgAttrs(index),
                                                    std::not_fn(isOurs)));
  });
  // A script needs its marks, under any name.
  return escapeDirectives(
      replaceAll(isGeneric ? toGenericText(module) : toFaithfulText(module),
                 targetMark, targetMark.drop_front(ownPrefix.size())));
}

TestPayload regionfuzz::printPlainly(Workbench &bench, const Check &check) {
  return {
      printForStock(*bench.load(check), check.subject == roundTripSubjectName)};
}

/// Lets symbol-dce remove the scripts, which nothing lowers. Returns whether
/// there is one.
static bool makeScriptsPrivate(ModuleOp module) {
  auto scripts = llvm::make_filter_range(
      llvm::make_pointer_range(*module.getBody()), isScript);
  for (Operation *script : scripts) {
    if (!script->hasAttr(SymbolTable::getSymbolAttrName()))
      SymbolTable::setSymbolName(script, "schedule");
    SymbolTable::setSymbolVisibility(script, SymbolTable::Visibility::Private);
  }
  return !scripts.empty();
}

/// Lowers the ops that only a transform step does.
static constexpr StringLiteral loweringScript = R"(
!any = !transform.any_op
!pack = !transform.op<"linalg.pack">
!unpack = !transform.op<"linalg.unpack">
!transpose = !transform.op<"linalg.transpose">
module @lowering attributes {sym_visibility = "private",
                             transform.with_named_sequence} {
  transform.named_sequence @lower(%root: !any {transform.readonly}) {
    %packs = transform.structured.match ops{["linalg.pack"]} in %root
      : (!any) -> !pack
    transform.structured.lower_pack %packs
      {lowerPadLikeWithInsertSlice = false} : (!pack)
      -> (!transform.op<"tensor.pad">, !transform.op<"tensor.expand_shape">,
          !transpose)
    %unpacks = transform.structured.match ops{["linalg.unpack"]} in %root
      : (!any) -> !unpack
    transform.structured.lower_unpack %unpacks
      {lowerUnpadLikeWithExtractSlice = false} : (!unpack)
      -> (!transform.op<"tensor.empty">, !transpose,
          !transform.op<"tensor.collapse_shape">,
          !transform.op<"tensor.extract_slice">)
    %softmax = transform.structured.match ops{["linalg.softmax"]} in %root
      : (!any) -> !any
    transform.structured.decompose_interface %softmax : (!any) -> !any
    transform.yield
  }
})";

static bool holdsOp(ArrayRef<ModuleOp> modules,
                    llvm::function_ref<bool(Operation *)> isWanted) {
  return llvm::any_of(modules, [&](ModuleOp module) {
    return module
        .walk([&](Operation *op) { return WalkResult(failure(isWanted(op))); })
        .wasInterrupted();
  });
}

static bool needsLoweringScript(Operation *op) {
  return llvm::is_contained({"linalg.pack", "linalg.unpack", "linalg.softmax"},
                            op->getName().getStringRef());
}

static bool freesOtherMemory(Operation *op) {
  return op->getName().getStringRef() == "memref.dealloc" &&
         cast<BaseMemRefType>(op->getOperand(0).getType()).getMemorySpace();
}

static TestPayload makePayload(Trial &trial, FunctionOpInterface entry,
                               const interp::Input &input) {
  OwningOpRef<ModuleOp> standalone =
      makeStandalone(trial.before, entry.getNameAttr(), input);
  if (!standalone)
    return {};

  std::string firstPasses =
      makeScriptsPrivate(*standalone) ? "symbol-dce," : "";
  OwningOpRef<ModuleOp> before = standalone->clone(),
                        after = standalone->clone();
  if (!trial.runSubjectOn(*after)) {
    abandon(after);
    return {};
  }
  if (Verdict ignored; const auto &lower = trial.execution->request.lower) {
    before = lower(*before, "", ignored);
    after = lower(*after, "", ignored);
  }
  auto lines = before && after ? listExpectedLines(*before) : std::nullopt;
  if (!lines)
    return {};
  if (holdsOp({*before, *after}, needsLoweringScript))
    if (OwningOpRef<ModuleOp> script =
            parseUnverified(loweringScript, entry.getContext())) {
      standalone->push_back(script.release());
      firstPasses = "transform-interpreter{entry-point=lower},symbol-dce,";
    }
  return {printForStock(*standalone), *lines,
          firstPasses + chooseLoweringPasses({*before, *after}),
          firstPasses + chooseLoweringPasses({*before, *after},
                                             /*verifiesAtRunTime=*/true),
          holdsOp({*before, *after}, freesOtherMemory)};
}

TestPayload regionfuzz::printStandalone(Workbench &bench, const Check &check) {
  TestPayload standalone;
  auto atEnd = [&](Trial &trial, const Result &) {
    for (FunctionOpInterface entry : interp::listEntries(trial.before))
      if (std::optional<interp::Input> input = interp::getPinnedInput(entry);
          input && standalone.text.empty())
        standalone = makePayload(trial, entry, *input);
  };
  bench.run(check, {.atEnd = atEnd});
  return standalone;
}
