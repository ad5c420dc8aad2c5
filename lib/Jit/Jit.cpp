//===- Jit.cpp - Running cases on MLIR's ExecutionEngine ------------------===//

#include "lib/Jit/Jit.h"
#include "mlir/ExecutionEngine/CRunnerUtils.h"
#include "mlir/ExecutionEngine/ExecutionEngine.h"
#include "mlir/Target/LLVMIR/Dialect/Builtin/BuiltinToLLVMIRTranslation.h"
#include "mlir/Target/LLVMIR/Dialect/LLVMIR/LLVMToLLVMIRTranslation.h"
#include "mlir/Transforms/RegionUtils.h"
#include "regionfuzz/Interpreter/Interpreter.h"
#include "regionfuzz/Transforms/EarlyExits.h"
#include "llvm/Support/TargetSelect.h"

using namespace mlir;
using namespace regionfuzz;

/// It has no pass that only optimises, so that it rests on little under test.
static constexpr StringLiteral lowering =
    "func.func(lower-affine,scf-forall-to-for),expand-strided-metadata,func."
    "func(affine-expand-index-ops,lower-affine),"
    "convert-scf-to-cf,arith-expand,convert-to-llvm,reconcile-unrealized-casts";
static constexpr StringLiteral bufferization =
    "one-shot-bufferize{copy-before-write allow-return-allocs-from-loops},";

static std::vector<uint64_t> reported;

static void report(uint64_t number) { reported.push_back(number); }

/// What the lowering of memref.copy calls for a buffer with gaps.
static void copyStrided(int64_t bytes, ::UnrankedMemRefType<char> *from,
                        ::UnrankedMemRefType<char> *to) {
  DynamicMemRefType<char> source(*from), target(*to);
  for (int64_t left = llvm::product_of(ArrayRef(source.sizes, source.rank));
       left-- > 0;) {
    int64_t read = source.offset, write = target.offset;
    for (int64_t dim = 0, rest = left; dim < source.rank;
         rest /= source.sizes[dim++]) {
      read += rest % source.sizes[dim] * source.strides[dim];
      write += rest % source.sizes[dim] * target.strides[dim];
    }
    std::memmove(target.data + write * bytes, source.data + read * bytes,
                 bytes);
  }
}

void regionfuzz::registerJitTranslations(DialectRegistry &dialects) {
  registerBuiltinDialectTranslation(dialects);
  registerLLVMDialectTranslation(dialects);
}

std::optional<std::vector<interp::Scalar>>
regionfuzz::interpretClosed(ModuleOp closed) {
  interp::Outcome outcome = interp::Interpreter(closed).run(
      closed.lookupSymbol<func::FuncOp>(closedEntryName));
  if (!outcome.isDefined() || outcome.aborted)
    return std::nullopt;
  std::vector<interp::Scalar> numbers;
  for (const interp::ExternalCall &call : outcome.calls)
    numbers.push_back(call.arguments[0].elements[0]);
  return numbers;
}

/// MLIR's lowering cuts the selector to 32 bits, so this numbers the cases.
static void numberCases(RewriterBase &rewriter, scf::IndexSwitchOp op) {
  rewriter.setInsertionPoint(op);
  auto constant = [&](int64_t number) -> Value {
    return arith::ConstantIndexOp::create(rewriter, op.getLoc(), number);
  };
  Value selector = constant(op.getNumCases());
  for (auto [number, value] : llvm::enumerate(op.getCases())) {
    Value matches =
        arith::CmpIOp::create(rewriter, op.getLoc(), arith::CmpIPredicate::eq,
                              op.getArg(), constant(value));
    selector = arith::SelectOp::create(rewriter, op.getLoc(), matches,
                                       constant(number), selector);
  }
  op.getArgMutable().assign(selector);
  op.setCases(llvm::to_vector(llvm::seq<int64_t>(op.getNumCases())));
}

static LogicalResult lower(ModuleOp module) {
  IRRewriter rewriter(module.getContext());
  module.walk([&](scf::IndexSwitchOp op) { numberCases(rewriter, op); });
  // Conversion passes over unreachable blocks.
  (void)eraseUnreachableBlocks(rewriter, module->getRegions());
  std::string pipeline = lowering.str();
  bool hasTensors = false, hasLayouts = false;
  module.walk([&](Operation *op) {
    for (Type type : op->getResultTypes()) {
      hasTensors |= isa<TensorType>(type);
      hasLayouts |=
          isa<MemRefType>(type) && !cast<MemRefType>(type).isStrided();
    }
  });
  pipeline = (Twine(hasLayouts ? "normalize-memrefs," : "") +
              (hasTensors ? bufferization.data() : "") +
              (hasTensors ? "convert-linalg-to-loops," : "") + pipeline)
                 .str();
  PassManager manager(module.getContext());
  return success(succeeded(lowerEarlyExits(rewriter, module)) &&
                 succeeded(parsePassPipeline(pipeline, manager)) &&
                 succeeded(manager.run(module)));
}

std::optional<std::vector<uint64_t>>
regionfuzz::executeClosed(ModuleOp closed, function_ref<void()> beforeRun) {
  llvm::InitializeNativeTarget();
  llvm::InitializeNativeTargetAsmPrinter();
  OwningOpRef<ModuleOp> lowered = closed.clone();
  if (failed(lower(*lowered)))
    return std::nullopt;
  ExecutionEngineOptions options;
  options.jitCodeGenOptLevel = llvm::CodeGenOptLevel::None;
  options.enableGDBNotificationListener =
      options.enablePerfNotificationListener = false;
  auto engine =
      llvm::expectedToOptional(ExecutionEngine::create(*lowered, options));
  if (!engine)
    return std::nullopt;
  (*engine)->registerSymbols([](llvm::orc::MangleAndInterner mangle) {
    auto define = [](auto *function) {
      return llvm::orc::ExecutorSymbolDef::fromPtr(
          function, llvm::JITSymbolFlags::Exported);
    };
    return llvm::orc::SymbolMap{{mangle(reportName), define(report)},
                                {mangle("memrefCopy"), define(copyStrided)}};
  });
  auto entry =
      llvm::expectedToOptional((*engine)->lookupPacked(closedEntryName));
  if (!entry)
    return std::nullopt;
  if (beforeRun)
    beforeRun();
  reported.clear();
  (*entry)(nullptr);
  return reported;
}

std::optional<bool>
regionfuzz::differsUnderJit(ModuleOp before, ModuleOp after,
                            function_ref<void()> beforeSecond) {
  std::optional<bool> differs;
  for (auto entry : before.getOps<func::FuncOp>()) {
    std::optional<interp::Input> input = interp::getPinnedInput(entry);
    if (!entry.isPublic() || !input)
      continue;
    OwningOpRef<ModuleOp> first =
        closeProgram(before, entry.getSymNameAttr(), *input);
    OwningOpRef<ModuleOp> second =
        closeProgram(after, entry.getSymNameAttr(), *input);
    auto meant = first && second ? interpretClosed(*first) : std::nullopt;
    auto expected = meant ? executeClosed(*first) : std::nullopt;
    auto actual =
        expected ? executeClosed(*second, beforeSecond) : std::nullopt;
    if (!actual)
      continue;
    differs = expected->size() != actual->size();
    for (auto [number, old, now] : llvm::zip(*meant, *expected, *actual))
      *differs |= number.isKnown() && old != now;
    if (*differs)
      break;
  }
  return differs;
}
