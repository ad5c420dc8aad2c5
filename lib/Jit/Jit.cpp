//===- Jit.cpp - Running cases on MLIR's ExecutionEngine ------------------===//

#include "lib/Jit/Jit.h"
#include "mlir/ExecutionEngine/CRunnerUtils.h"
#include "mlir/ExecutionEngine/ExecutionEngine.h"
#include "mlir/Target/LLVMIR/Dialect/Builtin/BuiltinToLLVMIRTranslation.h"
#include "mlir/Target/LLVMIR/Dialect/LLVMIR/LLVMToLLVMIRTranslation.h"
#include "regionfuzz/Interpreter/Interpreter.h"
#include "llvm/Support/TargetSelect.h"

using namespace mlir;
using namespace regionfuzz;

static std::vector<uint64_t> reported;

static void report(uint64_t number) { reported.push_back(number); }

/// All NaNs count as one.
static void reportFloat(double number) {
  report(std::isnan(number) ? -1 : llvm::bit_cast<uint64_t>(number));
}

/// What the lowering of memref.copy calls for a buffer with gaps.
static void copyStrided(int64_t bytes, ::UnrankedMemRefType<char> *from,
                        ::UnrankedMemRefType<char> *to) {
  DynamicMemRefType<char> source(*from), target(*to);
  for (int64_t left =
           ShapedType::getNumElements(ArrayRef(source.sizes, source.rank));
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

static interp::Outcome interpret(ModuleOp closed) {
  return interp::Interpreter(closed).run(
      closed.lookupSymbol<FunctionOpInterface>(closedEntryName));
}

static std::optional<std::vector<interp::Datum>>
getReported(const interp::Outcome &outcome) {
  if (!outcome.isDefined() || outcome.aborted)
    return std::nullopt;
  std::vector<interp::Datum> numbers;
  for (const interp::ExternalCall &call : outcome.calls) {
    if (call.callee != reportName && call.callee != reportFloatName)
      return std::nullopt;
    numbers.push_back(call.arguments[0]);
  }
  return numbers;
}

std::optional<std::vector<interp::Datum>>
regionfuzz::interpretClosed(ModuleOp closed) {
  return getReported(interpret(closed));
}

static std::optional<std::vector<uint64_t>>
executeLowered(ModuleOp lowered, function_ref<void()> beforeRun) {
  llvm::InitializeNativeTarget();
  llvm::InitializeNativeTargetAsmPrinter();
  ExecutionEngineOptions options;
  options.jitCodeGenOptLevel = llvm::CodeGenOptLevel::None;
  options.enableGDBNotificationListener =
      options.enablePerfNotificationListener = false;
  auto engine =
      llvm::expectedToOptional(ExecutionEngine::create(lowered, options));
  if (!engine)
    return std::nullopt;
  (*engine)->registerSymbols([](llvm::orc::MangleAndInterner mangle) {
    auto define = [](auto *function) {
      return llvm::orc::ExecutorSymbolDef::fromPtr(
          function, llvm::JITSymbolFlags::Exported);
    };
    return llvm::orc::SymbolMap{{mangle(reportName), define(report)},
                                {mangle(reportFloatName), define(reportFloat)},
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

std::optional<std::vector<uint64_t>>
regionfuzz::executeClosed(ModuleOp closed, function_ref<void()> beforeRun) {
  OwningOpRef<ModuleOp> lowered = closed.clone();
  if (failed(lowerForJit(*lowered)))
    return std::nullopt;
  return executeLowered(*lowered, beforeRun);
}

bool regionfuzz::allows(const interp::Datum &number, uint64_t bits) {
  auto real = llvm::bit_cast<double>(bits);
  if (std::optional<interp::Interval> bounds = number.getBounds(0))
    return bounds->lower <= real && real <= bounds->upper;
  interp::Scalar meant = number.elements[0];
  if (!meant.isKnown() || meant.bits == bits)
    return true;
  return isa<FloatType>(number.type) && std::isnan(real) &&
         std::isnan(llvm::bit_cast<double>(meant.bits));
}

Agreement regionfuzz::compareWithJit(ModuleOp closed) {
  auto meant = interpretClosed(closed);
  if (!meant)
    return Agreement::NotDefined;
  OwningOpRef<ModuleOp> lowered = closed.clone();
  auto actual = succeeded(lowerForJit(*lowered)) ? executeLowered(*lowered, {})
                                                 : std::nullopt;
  if (!actual)
    return Agreement::NoLowering;
  if (!llvm::equal(*meant, *actual, allows))
    return Agreement::Differs;
  interp::Outcome outcome = interpret(*lowered);
  if (outcome.ending == interp::Ending::Inconclusive)
    return Agreement::UntilLowered;
  meant = getReported(outcome);
  return meant && llvm::equal(*meant, *actual, allows)
             ? Agreement::Full
             : Agreement::DiffersOnceLowered;
}

/// Compares the two on one input.
static std::optional<bool> differsOn(ModuleOp before, ModuleOp after,
                                     StringAttr entry,
                                     const interp::Input &input,
                                     function_ref<void()> beforeSecond) {
  OwningOpRef<ModuleOp> first = closeProgram(before, entry, input),
                        second = closeProgram(after, entry, input);
  auto meant = first && second ? interpretClosed(*first) : std::nullopt;
  auto expected = meant ? executeClosed(*first) : std::nullopt;
  auto actual = expected ? executeClosed(*second, beforeSecond) : std::nullopt;
  if (!actual)
    return std::nullopt;
  if (expected->size() != actual->size())
    return true;
  bool areBothWrong = meant->size() != actual->size();
  for (auto [number, old, now] : llvm::zip(*meant, *expected, *actual)) {
    if (allows(number, old) && allows(number, now))
      continue;
    if (old != now)
      return true;
    areBothWrong = true;
  }
  return areBothWrong ? std::nullopt : std::optional(false);
}

std::optional<bool>
regionfuzz::differsUnderJit(ModuleOp before, ModuleOp after,
                            function_ref<void()> beforeSecond) {
  std::optional<bool> differs;
  for (auto entry : before.getOps<FunctionOpInterface>()) {
    std::optional<interp::Input> input = interp::getPinnedInput(entry);
    if (!entry.isPublic() || entry.isExternal() || !input)
      continue;
    if (auto answer =
            differsOn(before, after, entry.getNameAttr(), *input, beforeSecond))
      differs = answer;
    if (differs == true)
      break;
  }
  return differs;
}
