//===- Sensitivity.cpp - How much of a case reaches an output -------------===//
//
// Prints how many cases have a defined run, how many of their ops those runs
// execute, and how often refinement notices a small change to one op.
//
//===----------------------------------------------------------------------===//

#include "lib/Core/CaseText.h"
#include "lib/Runner/Workbench.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/TypeUtilities.h"
#include "properties/refinement/Inputs.h"
#include "regionfuzz/Harness/Harness.h"
#include "regionfuzz/Interpreter/Interpreter.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using namespace regionfuzz;

static llvm::cl::opt<unsigned> caseCount("cases", llvm::cl::init(10000));
static llvm::cl::opt<std::string> profile("profile", llvm::cl::init("full"));

/// Returns whether `op` does nothing but write to a buffer.
static bool isStore(Operation *op) {
  return op->getNumResults() == 0 && hasEffect<MemoryEffects::Write>(op) &&
         !isa<RegionBranchOpInterface>(op);
}

static bool isChangeable(Operation *op) {
  if (op->getNumResults() != 1 || op->use_empty() ||
      isa<RegionBranchOpInterface>(op) || isa<tensor::EmptyOp>(op))
    return false;
  Type type = op->getResult(0).getType();
  if (auto shaped = dyn_cast<ShapedType>(type))
    return isa<VectorType, RankedTensorType>(type) && shaped.hasStaticShape() &&
           shaped.getNumElements() != 0;
  return type.isIntOrIndexOrFloat();
}

/// Returns one, or an aggregate of zeros in which one drawn element is one.
static TypedAttr getUnit(OpBuilder &builder, Type type, Random &random) {
  auto shaped = dyn_cast<ShapedType>(type);
  if (!shaped)
    return builder.getOneAttr(type);
  SmallVector<Attribute> elements(shaped.getNumElements(),
                                  builder.getZeroAttr(shaped.getElementType()));
  elements[random.below(elements.size())] =
      builder.getOneAttr(shaped.getElementType());
  return DenseElementsAttr::get(shaped, elements);
}

/// Adds one to a number or to one element of a result, drops a store, or swaps
/// the arms of a branch.
static bool change(Operation *op, Random &random) {
  OpBuilder builder(op->getContext());
  if (isStore(op)) {
    op->erase();
    return true;
  }
  bool branches = isa<scf::IfOp, cf::CondBranchOp>(op);
  if (!branches && !isChangeable(op))
    return false;
  Value value = branches ? op->getOperand(0) : op->getResult(0);
  builder.setInsertionPoint(branches ? op : op->getNextNode());
  Value one = arith::ConstantOp::create(
      builder, op->getLoc(), getUnit(builder, value.getType(), random));
  Operation *sum = nullptr;
  if (isa<FloatType>(getElementTypeOrSelf(value)))
    sum = arith::AddFOp::create(builder, op->getLoc(), value, one);
  else
    sum = arith::AddIOp::create(builder, op->getLoc(), value, one);
  if (branches)
    op->setOperand(0, sum->getResult(0));
  else
    value.replaceAllUsesExcept(sum->getResult(0), sum);
  return true;
}

namespace {
/// The op is drawn from all that can change, whether they run or not.
struct SingleChange : Subject {
  SingleChange() : Subject({"single-change", ""}) {}

  Verdict run(Trial &trial) const override {
    SmallVector<Operation *> ops;
    trial.after.walk([&](Operation *op) { ops.push_back(op); });
    Random random(trial.seed);
    random.shuffle(ops);
    if (llvm::any_of(ops, [&](Operation *op) { return change(op, random); }) &&
        verifiesQuietly(trial.after))
      return Verdict::holds();
    return Verdict::inconclusive("no valid change");
  }
};

struct Coverage : interp::Observer {
  void willExecute(Operation *op) override { ops.insert(op); }
  DenseSet<Operation *> ops;
};
} // namespace

/// Returns the ops that the defined runs of a check execute.
static DenseSet<Operation *> findExecuted(ModuleOp module, uint64_t seed) {
  DenseSet<Operation *> executed;
  interp::Interpreter interpreter(module);
  for (auto entry : module.getOps<func::FuncOp>()) {
    InputSource inputs(entry, seed);
    for (unsigned left = entry.isPublic() ? Trial().inputs : 0; left > 0;
         --left) {
      Coverage coverage;
      if (interpreter.run(entry, *inputs.next(), {20'000, &coverage})
              .isDefined())
        executed.insert_range(coverage.ops);
    }
  }
  return executed;
}

int main(int argc, char **argv) {
  llvm::cl::ParseCommandLineOptions(argc, argv);
  Harness harness;
  harness.getRegistry().addSubject(std::make_unique<SingleChange>());
  auto shared = std::make_unique<SharedState>();
  Workbench bench(harness.getRegistry(), *shared);
  double defined = 0, ops = 0, executed = 0, planted = 0, noticed = 0;
  for (uint64_t seed = 0; seed < caseCount; ++seed) {
    Check check = {.subject = "single-change",
                   .recipe = {.seed = seed, .profile = profile},
                   .seed = seed,
                   .measuresWork = true};
    OwningOpRef<ModuleOp> module = bench.load(check);
    if (size_t count = findExecuted(*module, seed).size()) {
      ++defined;
      executed += count;
      ops += countOps(*module) - module->getBody()->getOperations().size();
    }
    Result result = bench.run(check);
    planted += result.changed;
    noticed += result.is(FaultKind::Miscompile);
  }
  llvm::outs() << llvm::formatv(
      "cases with a defined run: {0:p1}\nops that those runs execute: "
      "{1:p1}\nsingle changes noticed: {2:p1} of {3:f0}\n",
      defined / caseCount, executed / ops, noticed / planted, planted);
  return defined / caseCount >= 0.95 && executed / ops >= 0.7 &&
                 noticed / planted >= 0.6
             ? 0
             : 1;
}
