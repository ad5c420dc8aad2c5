//===- Utilities.cpp - How the utilities scale, beside MLIR's own ---------===//

#include "mlir/Analysis/SliceWalk.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Parser/Parser.h"
#include "mlir/Transforms/LoopInvariantCodeMotionUtils.h"
#include "mlir/Transforms/RegionUtils.h"
#include "regionfuzz/Transforms/EarlyExits.h"
#include "regionfuzz/Transforms/InsertPoint.h"
#include "regionfuzz/Transforms/LoopInvariantCodeMotion.h"
#include "regionfuzz/Transforms/MoveDefinitions.h"
#include "regionfuzz/Transforms/SliceWalk.h"
#include "llvm/Support/FormatVariadic.h"
#include <chrono>

using namespace mlir;
using llvm::formatv;

namespace {
/// A loop that holds a marker, then a chain of links, then their one user.
struct Program {
  StringRef loop, link, end;
  unsigned opsPerLink = 1;
};

/// Is given the loop's body, and says whether it did its work.
using Utility = bool (*)(Block &body);
} // namespace

static constexpr StringLiteral scfLoop =
                                   "scf.for %i = %v0 to %v0 step %v0 : i32",
                               use = "func.call @use(%v{0}) : (i32) -> ()";
static const Program sums = {scfLoop, "%v{1} = arith.addi %v{0}, %v0 : i32",
                             use};
static const Program branches = {scfLoop,
                                 "%v{1} = scf.if %c -> i32 {{ scf.yield %v{0} "
                                 ": i32 } else {{ scf.yield %v0 : i32 }",
                                 use, 3};
static const Program exits = {
    "nest.loop",
    "%v{1} = nest.if %c -> i32 {{ nest.yield %v{0} : i32 } else {{ nest.break "
    "2 }",
    "func.call @use(%v{0}) : (i32) -> () nest.continue 1", 3};

/// Returns the milliseconds of the fastest of some runs.
static double measure(const Program &program, Utility utility, unsigned ops) {
  MLIRContext context(MLIRContext::Threading::DISABLED);
  context.loadDialect<arith::ArithDialect, func::FuncDialect, scf::SCFDialect,
                      regionfuzz::nest::NestDialect>();
  std::string text =
      formatv("func.func private @use(i32) func.func @f(%v0: i32, %c: i1) {{ "
              "{0} {{ func.call @use(%v0) : (i32) -> ()\n",
              program.loop);
  unsigned links = ops / program.opsPerLink;
  for (unsigned link = 0; link < links; ++link)
    text +=
        formatv(/*Validate=*/false, program.link.data(), link, link + 1).str() +
        "\n";
  text += formatv(program.end.data(), links).str() + "} return }";
  double best = INFINITY;
  for (int run = 0; run < 7; ++run) {
    OwningOpRef<ModuleOp> module = parseSourceString<ModuleOp>(text, &context);
    Operation &loop =
        cast<func::FuncOp>(module->getBody()->back()).front().front();
    auto start = std::chrono::steady_clock::now();
    if (!utility(loop.getRegion(0).front()))
      llvm::reportFatalInternalError("a utility did nothing");
    best = std::min(best, std::chrono::duration<double, std::milli>(
                              std::chrono::steady_clock::now() - start)
                              .count());
  }
  return best;
}

static Operation *getUser(Block &body) { return body.back().getPrevNode(); }

template <bool isOurs>
static bool hoist(Block &body) {
  auto loop = cast<LoopLikeOpInterface>(body.getParentOp());
  return (isOurs ? regionfuzz::moveLoopInvariantCode(loop)
                 : mlir::moveLoopInvariantCode(loop)) > 0;
}

template <bool isOurs>
static bool moveDependencies(Block &body) {
  IRRewriter rewriter(body.getParentOp());
  return succeeded(isOurs ? regionfuzz::moveOperationDependencies(
                                rewriter, getUser(body), &body.front())
                          : mlir::moveOperationDependencies(
                                rewriter, getUser(body), &body.front()));
}

template <bool isOurs>
static bool moveDefinitions(Block &body) {
  IRRewriter rewriter(body.getParentOp());
  ValueRange values = getUser(body)->getOperands();
  return succeeded(
      isOurs ? regionfuzz::moveValueDefinitions(rewriter, values, &body.front())
             : mlir::moveValueDefinitions(rewriter, values, &body.front()));
}

template <typename Continuation, auto walk, auto getPredecessors>
static bool walkBack(Block &body) {
  unsigned visits = 0;
  (void)walk(getUser(body)->getOperands(), [&](Value value) {
    ++visits;
    auto sources = getPredecessors(value);
    return sources ? Continuation::advanceTo(*sources) : Continuation::skip();
  });
  return visits > 2;
}

static bool insertAfter(Block &body) {
  SmallVector<Value> values;
  for (Operation &op : body)
    llvm::append_range(values, op.getResults());
  return regionfuzz::PositionDominance().whereAvailable(values).isSet() &&
         regionfuzz::PositionDominance().after(values).isSet();
}

static bool collectExits(Block &body) {
  SmallVector<Operation *> found;
  regionfuzz::collectAllNestedPredecessors(body.getParentOp(), found);
  return !found.empty();
}

static bool lowerExits(Block &body) {
  IRRewriter rewriter(body.getParentOp());
  return succeeded(
      regionfuzz::lowerEarlyExits(rewriter, body.getParentOp()->getParentOp()));
}

int main() {
  auto report = [](StringRef name, const Program &program, Utility ours,
                   Utility stock = nullptr) {
    double small = measure(program, ours, 10'000),
           large = measure(program, ours, 100'000);
    llvm::outs() << formatv("{0,-20}{1,12:f2}{2,13:f2}{3,8:f1}", name, small,
                            large, large / small);
    // MLIR's moves overflow the stack on the longer chain.
    if (stock)
      llvm::outs() << formatv("{0,22:f2}",
                              small / measure(program, stock, 10'000));
    llvm::outs() << '\n';
  };
  llvm::outs() << "                    10,000 (ms) 100,000 (ms)  growth  ours "
                  "/ stock, 10,000\n";
  report("licm", sums, hoist<true>, hoist<false>);
  report("move-dependencies", sums, moveDependencies<true>,
         moveDependencies<false>);
  report("move-definitions", sums, moveDefinitions<true>,
         moveDefinitions<false>);
  report("slice-walk", branches,
         walkBack<regionfuzz::WalkContinuation, regionfuzz::walkSlice,
                  regionfuzz::getControlFlowPredecessors>,
         walkBack<mlir::WalkContinuation, mlir::walkSlice,
                  mlir::getControlFlowPredecessors>);
  report("insert-after", branches, insertAfter);
  report("early-exits", exits, collectExits);
  report("lower-exits", exits, lowerExits);
}
