//===- Utilities.cpp - How the utilities scale, beside MLIR's own ---------===//

#include "mlir/Analysis/SliceWalk.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"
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
/// Returns one region op of about `ops` ops, which may use %v0 and %c.
using Shape = std::string (*)(unsigned ops);

/// Is given that op's body, and says whether it did its work.
using Utility = bool (*)(Block &body);
} // namespace

static constexpr StringLiteral scfLoop =
                                   "scf.for %i = %v0 to %v0 step %v0 : i32",
                               use = "func.call @use(%v{0}) : (i32) -> ()";

/// Repeats `line`, in which {0} is its number and {1} the next.
static std::string repeat(StringRef line, unsigned count) {
  std::string text;
  for (unsigned number = 0; number < count; ++number)
    text += formatv(/*Validate=*/false, line.data(), number, number + 1).str() +
            "\n";
  return text;
}

/// A loop that holds a marker, then a chain of links, then their one user.
static std::string makeChain(StringRef loop, StringRef link, unsigned links,
                             StringRef end = "") {
  return formatv("{0} {{ {1}\n{2}{3} {4} }", loop, formatv(use.data(), 0),
                 repeat(link, links), formatv(use.data(), links), end);
}

static std::string sums(unsigned ops) {
  return makeChain(scfLoop, "%v{1} = arith.addi %v{0}, %v0 : i32", ops);
}

static std::string branches(unsigned ops) {
  return makeChain(scfLoop,
                   "%v{1} = scf.if %c -> i32 {{ scf.yield %v{0} : i32 } else "
                   "{{ scf.yield %v0 : i32 }",
                   ops / 3);
}

static std::string exits(unsigned ops) {
  return makeChain("nest.loop",
                   "%v{1} = nest.if %c -> i32 {{ nest.yield %v{0} : i32 } else "
                   "{{ nest.break 2 }",
                   ops / 3, "nest.continue 1");
}

/// Calls and sums in turn.
static std::string pairs(unsigned ops) {
  return makeChain(
      scfLoop,
      "func.call @use(%v0) : (i32) -> () %v{1} = arith.addi %v0, %v0 : i32",
      ops / 2);
}

/// A loop with a carried value for each op.
static std::string carried(unsigned ops) {
  std::string types = repeat("i32,", ops) + "i32";
  return formatv("nest.loop({0} %v0) {{ ^bb0({1} %x: i32): {2} nest.continue 1 "
                 "{3} %x : {4} }",
                 repeat("%v0,", ops), repeat("%a{0}: i32,", ops),
                 repeat("%b{0} = arith.addi %a{0}, %v0 : i32", ops),
                 repeat("%b{0},", ops), types);
}

static constexpr unsigned opsPerLevel = 100;

/// Nests levels that each hold many of `op`, and then end in `open`.
static std::string makeNest(unsigned ops, StringRef op, StringRef open,
                            StringRef innermost, StringRef close) {
  std::string level;
  for (unsigned number = 1; number < opsPerLevel; ++number)
    level += formatv("%x{{0}_{0} = {1} %v0, %v0 : i32\n", number, op);
  return repeat(level + open.str(), ops / opsPerLevel) + innermost.str() +
         repeat(close, ops / opsPerLevel);
}

static std::string deepLoops(unsigned ops) {
  return "scf.execute_region { " +
         makeNest(ops, "arith.addi",
                  "scf.for %i{0} = %v0 to %v0 step %v0 : i32 {{", "", "}") +
         "scf.yield }";
}

/// Each division is sure to run, and the call keeps the loops in place.
static std::string deepDivisions(unsigned ops) {
  return "scf.execute_region { " +
         makeNest(ops, "arith.divsi", "affine.for %i{0} = 0 to 2 {{",
                  formatv(use.data(), 0).str(), "}") +
         "scf.yield }";
}

static std::string deepExit(unsigned ops) {
  return "nest.loop { " +
         makeNest(
             ops, "arith.addi", "nest.if %c {{",
             formatv("nest.if %c {{ nest.break {0} }", ops / opsPerLevel + 2)
                 .str(),
             "nest.yield }") +
         "nest.continue 1 }";
}

static std::string deepBranches(unsigned ops) {
  return "scf.execute_region { " +
         makeNest(ops, "arith.addi", "scf.if %c {{", "", "}") + "scf.yield }";
}

/// Returns the milliseconds of the fastest of some runs.
static double measure(Shape shape, Utility utility, unsigned ops) {
  MLIRContext context(MLIRContext::Threading::DISABLED);
  context.loadDialect<affine::AffineDialect, arith::ArithDialect,
                      func::FuncDialect, scf::SCFDialect,
                      regionfuzz::nest::NestDialect>();
  std::string text =
      "func.func private @use(i32) func.func @f(%v0: i32, %c: i1) { " +
      shape(ops) + " return }";
  double best = INFINITY;
  for (int run = 0; run < 7; ++run) {
    OwningOpRef<ModuleOp> module = parseSourceString<ModuleOp>(
        text, ParserConfig(&context, /*verifyAfterParse=*/false));
    Operation &outer =
        cast<func::FuncOp>(module->getBody()->back()).front().front();
    auto start = std::chrono::steady_clock::now();
    if (!utility(outer.getRegion(0).front()))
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
static bool hoistWithin(Block &body) {
  if (isOurs)
    return regionfuzz::moveLoopInvariantCodeWithin(body.getParentOp()) > 0;
  size_t count = 0;
  body.walk([&](LoopLikeOpInterface loop) {
    count += mlir::moveLoopInvariantCode(loop);
  });
  return count > 0;
}

/// One call for each sum, which goes up by one place or to the top.
template <bool isOurs, bool goesToTop>
static bool moveEach(Block &body) {
  IRRewriter rewriter(body.getParentOp());
  DominanceInfo dominance;
  Operation *top = &body.front();
  return llvm::all_of(
      llvm::to_vector(body.getOps<arith::AddIOp>()), [&](arith::AddIOp sum) {
        Operation *point = goesToTop ? top : sum->getPrevNode();
        return succeeded(
            isOurs ? regionfuzz::moveValueDefinitions(
                         rewriter, sum->getResults(), point, dominance)
                   : mlir::moveValueDefinitions(rewriter, sum->getResults(),
                                                point, dominance));
      });
}

static bool askAboutArguments(Block &body) {
  regionfuzz::ControlFlowPredecessors predecessors;
  return llvm::all_of(body.getArguments(), [&](Value argument) {
    return predecessors.get(argument).has_value();
  });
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

/// The values of a nest are all available only in its innermost block.
static bool insertInNest(Block &body) {
  SmallVector<Value> values;
  body.walk<WalkOrder::PreOrder>(
      [&](arith::AddIOp sum) { values.push_back(sum); });
  (void)regionfuzz::PositionDominance().after(values);
  return regionfuzz::PositionDominance().whereAvailable(values).isSet();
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

/// Shows what the processor's caches do to work that is plainly linear.
static bool visitAll(Block &body) {
  size_t uses = 0;
  body.walk([&](Operation *op) { uses += op->getNumOperands(); });
  return uses != 0;
}

int main(int argc, char **argv) {
  auto report = [&](StringRef name, Shape shape, Utility ours,
                    Utility stock = nullptr) {
    if (argc > 1 && !name.contains(argv[1]))
      return;
    double small = measure(shape, ours, 1'000),
           medium = measure(shape, ours, 10'000),
           large = measure(shape, ours, 100'000);
    llvm::outs() << formatv("{0,-28}{1,12:f2}{2,13:f1}{3,13:f1}", name, medium,
                            medium / small, large / medium);
    // MLIR's moves overflow the stack on the longer chain.
    if (stock)
      llvm::outs() << formatv("{0,14:f2}",
                              medium / measure(shape, stock, 10'000));
    llvm::outs() << '\n';
  };
  llvm::outs() << formatv("{0,40}{1,13}{2,13}{3,14}\n", "10,000 (ms)",
                          "/ 1,000", "100,000 /", "ours / MLIR");
  report("a plain walk", exits, visitAll);
  report("licm", sums, hoist<true>, hoist<false>);
  report("licm, regions", branches, hoist<true>, hoist<false>);
  report("licm, deep", deepLoops, hoistWithin<true>, hoistWithin<false>);
  report("licm, deep and sure to run", deepDivisions, hoistWithin<true>);
  report("move-dependencies", sums, moveDependencies<true>,
         moveDependencies<false>);
  report("move-definitions", sums, moveDefinitions<true>,
         moveDefinitions<false>);
  report("many moves by one place", pairs, moveEach<true, false>,
         moveEach<false, false>);
  report("many moves to one point", pairs, moveEach<true, true>,
         moveEach<false, true>);
  report("slice-walk", branches,
         walkBack<regionfuzz::WalkContinuation, regionfuzz::walkSlice,
                  regionfuzz::getControlFlowPredecessors>,
         walkBack<mlir::WalkContinuation, mlir::walkSlice,
                  mlir::getControlFlowPredecessors>);
  report("predecessors, many carried", carried, askAboutArguments);
  report("insert-after", branches, insertAfter);
  report("insert-after, deep", deepBranches, insertInNest);
  report("insert-after, deep exit", deepExit, insertInNest);
  report("early-exits", exits, collectExits);
  report("lower-exits", exits, lowerExits);
  report("lower-exits, deep", deepExit, lowerExits);
}
