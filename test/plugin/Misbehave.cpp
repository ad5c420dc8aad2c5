//===- Misbehave.cpp - A pass that fails as no rewrite does ---------------===//

#undef NDEBUG

#include "mlir/Analysis/DataFlowFramework.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Pass/Pass.h"
#include "mlir/Tools/Plugins/DialectPlugin.h"
#include "mlir/Tools/Plugins/PassPlugin.h"
#include "mlir/Transforms/GreedyPatternRewriteDriver.h"
#include <cassert>
#include <csignal>
#include <random>
#include <thread>
#include <unistd.h>

using namespace mlir;

static void spin() {
  for (volatile bool goesOn = true; goesOn;)
    continue;
}

namespace {
struct EndlessAnalysis : DataFlowAnalysis {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(EndlessAnalysis)
  using DataFlowAnalysis::DataFlowAnalysis;
  LogicalResult initialize(Operation *) override {
    spin();
    return success();
  }
  LogicalResult visit(ProgramPoint *) override { return success(); }
};

struct ProductToSum : OpRewritePattern<arith::MulIOp> {
  using OpRewritePattern::OpRewritePattern;
  LogicalResult matchAndRewrite(arith::MulIOp op,
                                PatternRewriter &rewriter) const override {
    rewriter.replaceOpWithNewOp<arith::AddIOp>(op, op.getLhs(), op.getRhs());
    return success();
  }
};

/// It makes a constant before it has asked all its questions.
struct GivesUpLate : OpRewritePattern<arith::MulIOp> {
  using OpRewritePattern::OpRewritePattern;
  LogicalResult matchAndRewrite(arith::MulIOp op,
                                PatternRewriter &rewriter) const override {
    arith::ConstantOp::create(rewriter, op.getLoc(),
                              rewriter.getOneAttr(op.getType()));
    return failure();
  }
};

struct ClaimsSuccess : OpRewritePattern<arith::MulIOp> {
  using OpRewritePattern::OpRewritePattern;
  LogicalResult matchAndRewrite(arith::MulIOp,
                                PatternRewriter &) const override {
    return success();
  }
};

/// Does what its option `how` says, and else only marks the module.
struct Misbehave : PassWrapper<Misbehave, OperationPass<ModuleOp>> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(Misbehave)
  Misbehave() = default;
  Misbehave(const Misbehave &other) : PassWrapper(other) {}
  StringRef getArgument() const override { return "misbehave"; }
  void runOnOperation() override;

  void hang();
  void crash();
  void strain();

  Option<std::string> how{*this, "how"};
  bool hasRun = false;
};

/// What a dialect plugin can do to a stock pass.
struct Trap : OpRewritePattern<arith::MulIOp> {
  using OpRewritePattern::OpRewritePattern;
  LogicalResult matchAndRewrite(arith::MulIOp,
                                PatternRewriter &) const override {
    __builtin_trap();
  }
};
struct TrapDialect : Dialect {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(TrapDialect)
  explicit TrapDialect(MLIRContext *context)
      : Dialect(getDialectNamespace(), context, TypeID::get<TrapDialect>()) {}
  static StringRef getDialectNamespace() { return "trap"; }
  void getCanonicalizationPatterns(RewritePatternSet &patterns) const override {
    patterns.add<Trap>(getContext());
  }
};
} // namespace

void Misbehave::hang() {
  if (how == "spin")
    spin();
  while (how == "sleep")
    pause();
  for (SmallVector<std::vector<char>> hoard; how == "hoard";)
    hoard.emplace_back(64 << 20, 1);
  if (how == "analyse") {
    DataFlowSolver solver;
    solver.load<EndlessAnalysis>();
    (void)solver.initializeAndRun(getOperation());
  }
}

void Misbehave::crash() {
  static unsigned runsInProcess = 0;
  if (how == "fork-and-abort" && fork() == 0)
    for (;;)
      pause();
  if (how == "escape")
    llvm::errs() << "LLVM ERROR: \033[2J \xc2\x9b \xef\xbf\xbf \xff <b>\n";
  if (how == "abort" || how == "fork-and-abort" || how == "escape" ||
      (how == "flaky" && std::random_device()() % 20 == 0) ||
      (how == "stateful" && ++runsInProcess >= 20) ||
      (how == "once" && std::exchange(hasRun, true)))
    std::abort();
  if (how == "segfault")
    raise(SIGSEGV);
  if (how == "exit")
    _exit(0);
  getOperation().walk([&](Operation *op) {
    assert(how != "assert" || (!isa<scf::ForOp>(op) && "a loop"));
    assert(how != "assert" || (!isa<arith::XOrIOp>(op) && "an exclusive or"));
    if (how == "todo" && isa<scf::ForOp>(op))
      std::exit(1);
  });
}

/// None of this is a fault.
void Misbehave::strain() {
  std::vector<std::jthread> threads;
  while (how == "threads" && threads.size() < 64)
    threads.emplace_back([] {
      llvm::nulls() << std::string(100, 'x');
      usleep(2000);
    });
  if (how == "print")
    llvm::errs() << std::string(8 << 20, 'x');
  if (how == "leak")
    llvm::nulls() << (new std::vector<char>(20 << 20, 1))->back();
  if (how == "fold")
    (void)applyPatternsGreedily(getOperation(),
                                RewritePatternSet(&getContext()));
  if (how == "pattern") {
    RewritePatternSet patterns(&getContext());
    patterns.add<ProductToSum>(&getContext());
    arith::AddIOp::getCanonicalizationPatterns(patterns, &getContext());
    (void)applyPatternsGreedily(getOperation(), std::move(patterns));
  }
  if (how == "late-failure" || how == "idle-success") {
    RewritePatternSet patterns(&getContext());
    if (how == "late-failure")
      patterns.add<GivesUpLate>(&getContext());
    else
      patterns.add<ClaimsSuccess>(&getContext());
    (void)applyPatternsGreedily(getOperation(), std::move(patterns));
  }
  if (how == "decline") {
    getOperation().emitError("not for me");
    signalPassFailure();
  }
}

void Misbehave::runOnOperation() {
  if (how != "fold")
    getOperation()->setAttr("misbehave.seen", UnitAttr::get(&getContext()));
  hang();
  crash();
  strain();
}

extern "C" PassPluginLibraryInfo mlirGetPassPluginInfo() {
  return {MLIR_PLUGIN_API_VERSION, "misbehave", "1",
          [] { PassRegistration<Misbehave>(); }};
}

extern "C" DialectPluginLibraryInfo mlirGetDialectPluginInfo() {
  return {MLIR_PLUGIN_API_VERSION, "trap", "1", [](DialectRegistry *registry) {
            registry->addExtension(
                +[](MLIRContext *context, arith::ArithDialect *) {
                  context->loadDialect<TrapDialect>();
                });
          }};
}
