//===- Jit.cpp - Running cases on MLIR's ExecutionEngine ------------------===//

#include "test/jit/Jit.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "mlir/ExecutionEngine/CRunnerUtils.h"
#include "mlir/ExecutionEngine/ExecutionEngine.h"
#include "mlir/Target/LLVMIR/Dialect/Builtin/BuiltinToLLVMIRTranslation.h"
#include "mlir/Target/LLVMIR/Dialect/LLVMIR/LLVMToLLVMIRTranslation.h"
#include "regionfuzz/Interpreter/Interpreter.h"
#include "llvm/Support/TargetSelect.h"

using namespace mlir;
using namespace regionfuzz;

static constexpr StringLiteral reportName = "regionfuzz_report",
                               reportFloatName = "regionfuzz_report_float";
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

static interp::Outcome interpret(ModuleOp standalone) {
  return interp::Interpreter(standalone)
      .run(standalone.lookupSymbol<FunctionOpInterface>(mainName));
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

static std::optional<std::vector<uint64_t>> executeLowered(ModuleOp lowered) {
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
  auto entry = llvm::expectedToOptional((*engine)->lookupPacked(mainName));
  if (!entry)
    return std::nullopt;

  reported.clear();
  (*entry)(nullptr);
  return reported;
}

/// Whether the JIT may report `bits` where the interpreter reports `number`.
static bool allows(const interp::Datum &number, uint64_t bits) {
  auto real = llvm::bit_cast<double>(bits);
  if (std::optional<interp::Interval> bounds = number.getBounds(0))
    return bounds->lower <= real && real <= bounds->upper;
  interp::Scalar meant = number.elements[0];
  if (!meant.isKnown() || meant.bits == bits)
    return true;
  return isa<FloatType>(number.type) && std::isnan(real) &&
         std::isnan(llvm::bit_cast<double>(meant.bits));
}

/// Replaces each print by a call that passes on all bits of the number.
static void reportPrints(ModuleOp module) {
  IRRewriter rewriter(module.getContext());
  Location loc = module.getLoc();
  auto declare = [&](StringRef name, Type type) {
    rewriter.setInsertionPointToStart(module.getBody());
    auto function = func::FuncOp::create(rewriter, loc, name,
                                         rewriter.getFunctionType(type, {}));
    function.setPrivate();
    return function;
  };
  func::FuncOp integers = declare(reportName, rewriter.getI64Type()),
               floats = declare(reportFloatName, rewriter.getF64Type());
  module.walk([&](vector::PrintOp print) {
    rewriter.setInsertionPoint(print);
    Value number = print.getSource();
    bool isFloat = isa<FloatType>(number.getType());
    if (number.getType().isF32())
      number =
          arith::ExtFOp::create(rewriter, loc, rewriter.getF64Type(), number);
    else if (!isFloat && !number.getType().isInteger(64))
      number =
          arith::ExtUIOp::create(rewriter, loc, rewriter.getI64Type(), number);
    rewriter.replaceOpWithNewOp<func::CallOp>(
        print, isFloat ? floats : integers, number);
  });
}

Agreement regionfuzz::compareWithJit(ModuleOp standalone) {
  reportPrints(standalone);
  auto meant = getReported(interpret(standalone));
  if (!meant)
    return Agreement::NotDefined;
  OwningOpRef<ModuleOp> lowered = standalone.clone();
  auto actual = succeeded(lowerForJit(*lowered)) ? executeLowered(*lowered)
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
