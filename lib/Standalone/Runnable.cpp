//===- Runnable.cpp - A closed program for mlir-runner --------------------===//

#include "lib/Standalone/Standalone.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "mlir/Transforms/CSE.h"
#include "regionfuzz/Interpreter/Interpreter.h"
#include "llvm/Support/Format.h"

using namespace mlir;
using namespace regionfuzz;

static constexpr StringLiteral mainName = "main";

/// Prints a number in its own type, where the runner can.
static void replaceByPrint(func::CallOp report) {
  IRRewriter rewriter(report);
  Value number = report.getOperand(0);
  Operation *widening = number.getDefiningOp();
  bool isWidened = isa_and_nonnull<arith::ExtUIOp, arith::ExtFOp>(widening) &&
                   number.hasOneUse() && widening->getNextNode() == report;
  Type own = isWidened ? widening->getOperand(0).getType() : nullptr;
  bool isPrintable = own && (own.isF32() || own.isInteger());
  rewriter.replaceOpWithNewOp<vector::PrintOp>(
      report, isPrintable ? widening->getOperand(0) : number);
  if (isPrintable)
    widening->erase();
}

void regionfuzz::makeRunnable(ModuleOp closed) {
  closed.walk([](func::CallOp call) {
    if (call.getCallee() == reportName || call.getCallee() == reportFloatName)
      replaceByPrint(call);
  });
  SymbolTable symbols(closed);
  for (StringRef name : {reportName, reportFloatName})
    symbols.erase(symbols.lookup(name));
  if (Operation *taken = symbols.lookup(mainName))
    (void)symbols.renameToUnique(taken, {&symbols});
  Operation *main = symbols.lookup(closedEntryName);
  SymbolTable::setSymbolName(main, mainName);
  IRRewriter rewriter(main);
  DominanceInfo dominance;
  eliminateCommonSubExpressions(rewriter, dominance, main);
}

static std::string formatFloat(double number) {
  std::string text;
  llvm::raw_string_ostream(text) << llvm::format("%g", number);
  return text;
}

static ExpectedLine describeLine(const interp::Datum &number) {
  if (std::optional<interp::Interval> bounds = number.getBounds(0)) {
    std::string lower = formatFloat(bounds->lower);
    if (lower == formatFloat(bounds->upper) && bounds->lower != 0)
      return {lower};
    return {bounds->lower > 0   ? "[^-n].*"
            : bounds->upper < 0 ? "-[^n].*"
                                : "-?[^-n].*",
            true};
  }
  interp::Scalar scalar = number.elements[0];
  if (!scalar.isKnown())
    return {".+", true};
  if (!isa<FloatType>(number.type))
    return {number.type.isInteger(1) ? std::to_string(scalar.bits)
                                     : toString(scalar, number.type)};
  double real = number.type.isF32()
                    ? llvm::bit_cast<float>(uint32_t(scalar.bits))
                    : llvm::bit_cast<double>(scalar.bits);
  return std::isnan(real) ? ExpectedLine{"-?nan", true}
                          : ExpectedLine{formatFloat(real)};
}

std::optional<std::vector<ExpectedLine>>
regionfuzz::listExpectedLines(ModuleOp runnable) {
  auto main = runnable.lookupSymbol<FunctionOpInterface>(mainName);
  if (!main)
    return std::nullopt;
  interp::Interpreter interpreter(runnable);
  interp::Outcome outcome = interpreter.run(main);
  if (!outcome.isDefined() || outcome.aborted)
    return std::nullopt;
  std::vector<ExpectedLine> lines;
  for (const interp::ExternalCall &call : outcome.calls) {
    if (!isa<vector::PrintOp>(call.op))
      return std::nullopt;
    lines.push_back(describeLine(call.arguments[0]));
  }
  return lines;
}
