//===- Slices.cpp - Predecessors of values, and walks ---------------------===//

#include "lib/Answers/Answers.h"
#include "properties/Properties.h"
#include "properties/refinement/Inputs.h"
#include "properties/utilities/ReferenceMotion.h"
#include "regionfuzz/Core/Identity.h"
#include "regionfuzz/Interpreter/Interpreter.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using namespace regionfuzz;
using llvm::formatv;

namespace {

/// One row of the table of predecessors, which uses no interface.
struct Sources {
  enum Kind { List, NoList, Unknown } kind = List;
  /// Every edge that the op's syntax has.
  SmallVector<Value> values = {};
  /// An op may leave out the edges that its constants rule out.
  bool mayBePruned = false;
};

struct ForwardRecorder : interp::Observer {
  void didForward(Value source, Value target) override {
    seen.insert({source, target});
  }
  llvm::SetVector<std::pair<Value, Value>> seen;
};

} // namespace

static Sources getBranchSources(BlockArgument argument) {
  Sources sources;
  Block *block = argument.getOwner();
  auto add = [&](Block *target, ValueRange passed) {
    if (target == block)
      sources.values.push_back(passed[argument.getArgNumber()]);
  };
  for (Block &other : *block->getParent()) {
    Operation *last = &other.back();
    if (auto jump = dyn_cast<cf::BranchOp>(last)) {
      add(jump.getDest(), jump.getDestOperands());
    } else if (auto branch = dyn_cast<cf::CondBranchOp>(last)) {
      add(branch.getTrueDest(), branch.getTrueDestOperands());
      add(branch.getFalseDest(), branch.getFalseDestOperands());
    } else if (auto choice = dyn_cast<cf::SwitchOp>(last)) {
      add(choice.getDefaultDestination(), choice.getDefaultOperands());
      for (auto [target, passed] :
           llvm::zip(choice.getCaseDestinations(), choice.getCaseOperands()))
        add(target, passed);
    } else if (last->getName().getStringRef() == "nest.produce") {
      if (last->getSuccessor(0) != block)
        continue;
      if (argument.getArgNumber() == 0)
        return {Sources::NoList};
      sources.values.push_back(last->getOperand(argument.getArgNumber() - 1));
    } else if (llvm::is_contained(last->getSuccessors(), block)) {
      // Only a registered branch says what it passes.
      return {last->isRegistered() ? Sources::Unknown : Sources::NoList};
    }
  }
  return sources;
}

static Sources getSources(Value value) {
  auto argument = dyn_cast<BlockArgument>(value);
  if (argument && !argument.getOwner()->isEntryBlock())
    return getBranchSources(argument);
  Operation *op =
      argument ? argument.getOwner()->getParentOp() : value.getDefiningOp();
  unsigned number = argument ? argument.getArgNumber()
                             : cast<OpResult>(value).getResultNumber();
  StringRef name = op->getName().getStringRef();

  Sources sources;
  auto addFrom = [&](StringRef terminator, unsigned position) {
    op->walk([&](Operation *nested) {
      Operation *target = reference::climb(nested).target;
      if (nested->getName().getStringRef() == terminator &&
          (target ? target : nested->getParentOp()) == op)
        sources.values.push_back(nested->getOperand(position));
    });
    return sources;
  };
  StringRef yield = name.starts_with("scf.") ? "scf.yield" : "affine.yield";
  if (name == "arith.select")
    return {Sources::List, {op->getOperand(1), op->getOperand(2)}};
  if (name == "scf.for" || name == "affine.for") {
    if (argument && number-- == 0)
      return {Sources::NoList};
    sources = {Sources::List,
               {op->getOperands().take_back(op->getNumResults())[number]},
               name == "affine.for"};
    return addFrom(yield, number);
  }
  if (llvm::is_contained(
          {"scf.if", "scf.index_switch", "scf.execute_region", "affine.if"},
          name))
    return addFrom(yield, number);
  if (name == "memref.alloca_scope")
    return addFrom("memref.alloca_scope.return", number);
  if (name == "scf.while") {
    if (!argument || argument.getParentRegion()->getRegionNumber() == 1)
      return addFrom("scf.condition", number + 1);
    sources.values = {op->getOperand(number)};
    return addFrom(yield, number);
  }
  if (auto loop = dyn_cast<scf::ForallOp>(op);
      loop && argument && number >= loop.getRank())
    return {Sources::List, {loop.getOutputs()[number - loop.getRank()]}};
  if (name == "nest.if")
    return addFrom("nest.yield", number);
  if (name == "nest.loop" && argument)
    sources.values = {op->getOperand(number)};
  if (name == "nest.loop")
    return addFrom(argument ? "nest.continue" : "nest.break", number);
  bool isKnown =
      reference::isOneOf(op, "llvm.sdiv llvm.udiv llvm.srem llvm.urem") ||
      llvm::is_contained({"affine", "arith", "async", "bufferization",
                          "complex", "func", "gpu", "index", "linalg", "math",
                          "memref", "nest", "omp", "scf", "tensor", "ub",
                          "vector"},
                         op->getName().getDialectNamespace());
  return {isKnown ? Sources::NoList : Sources::Unknown};
}

static Verdict checkList(const SliceAnswer::Predecessors &given, bool isExact,
                         const ForwardRecorder &run) {
  Sources right = getSources(given.value);
  auto violated = [&](StringRef rule, const Twine &detail) {
    return Verdict::violated(rule.str(),
                             (describe(given.value) + " " + detail).str());
  };
  if (right.kind == Sources::Unknown)
    return Verdict::inconclusive("the oracle does not know an op");
  if (!given.list) {
    if (isExact && right.kind == Sources::List && !right.mayBePruned)
      return violated("predecessors are missing",
                      "has predecessors, but none were given");
    return Verdict::holds();
  }
  StringRef wrong = "a list of predecessors is wrong";
  if (right.kind == Sources::NoList)
    return violated(wrong, "is no copy of another value, but was given a list");
  for (Value entry : *given.list) {
    auto *found = llvm::find(right.values, entry);
    if (found == right.values.end())
      return violated(wrong, "was given a value that no edge passes to it");
    right.values.erase(found);
  }
  for (Value left : right.values)
    if (!right.mayBePruned &&
        (isExact || !llvm::is_contained(*given.list, left)))
      return violated(wrong, "can also be " + describe(left));
  for (auto [source, target] : run.seen)
    if (target == given.value && !llvm::is_contained(*given.list, source))
      return violated(wrong, "was " + describe(source) + " in a run");
  return Verdict::holds();
}

/// Follows the same answers by plain recursion. Returns false at an interrupt.
static bool retrace(ArrayRef<Value> values, const SliceAnswer &answer,
                    llvm::SetVector<Value> &order) {
  for (Value value : llvm::reverse(values)) {
    if (!order.insert(value))
      continue;
    auto visit =
        llvm::find_if(answer.visits, [&](const SliceAnswer::Visit &any) {
          return any.value == value;
        });
    if (visit != answer.visits.end() &&
        (visit->interrupts || !retrace(visit->next, answer, order)))
      return false;
  }
  return true;
}

static Verdict checkSlice(Trial &trial) {
  const auto *answer = std::any_cast<SliceAnswer>(&trial.answer);
  if (!answer)
    return Verdict::holds();
  constexpr size_t maxVisits = 5000;
  if (answer->visits.size() > maxVisits)
    return Verdict::inconclusive("too long a walk for the oracle");
  llvm::SetVector<Value> order;
  bool ends = retrace(answer->roots, *answer, order);
  if (!llvm::equal(order, answer->visits,
                   [](Value value, const auto &visit) {
                     return value == visit.value;
                   }) ||
      answer->wasSkipped != ends || answer->wasInterrupted == ends)
    return Verdict::violated(
        "the walk went wrong",
        formatv(
            "it must visit {0} values, depth first, and {1}; it visited {2}",
            order.size(), ends ? "finish" : "be interrupted",
            answer->visits.size()));

  ForwardRecorder run;
  interp::Interpreter interpreter(trial.after);
  for (auto entry : trial.after.getOps<func::FuncOp>())
    if (std::optional<interp::Input> input =
            InputSource(entry, trial.seed).next())
      interpreter.run(entry, *input, {10'000, &run});
  Verdict verdict;
  for (const SliceAnswer::Predecessors &given : answer->predecessors)
    if (Verdict found = checkList(given, answer->isExact, run);
        found.status != Verdict::Status::Holds && !verdict.isViolated())
      verdict = found;
  return verdict;
}

Property regionfuzz::getSliceProperty() {
  return {"slices",
          "Predecessors match a table of ops and a run; walks are depth first",
          FaultKind::WrongAnswer, checkSlice};
}
