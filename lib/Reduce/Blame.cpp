//===- Blame.cpp - The pass, pattern or fold at fault ---------------------===//

#include "lib/Reduce/Blame.h"
#include "lib/Core/CaseText.h"
#include "lib/Core/Compare.h"
#include "lib/Core/Pipeline.h"
#include "lib/Core/Script.h"
#include "lib/Executor/OptProgram.h"
#include "lib/Reduce/Changes.h"
#include "lib/Runner/Limits.h"
#include "mlir/Transforms/FoldUtils.h"
#include "regionfuzz/Core/Identity.h"
#include "regionfuzz/Interpreter/Interpreter.h"

using namespace mlir;
using namespace regionfuzz;
using Kind = Blame::Kind;

/// Judging the whole module after each rewrite is quadratic, so a larger case
/// is reduced first.
static constexpr size_t maxOpsToBlame = 500;

void regionfuzz::isolatePass(Worker &worker, Fault &fault) {
  if (!runsPipeline(worker.getRegistry(), fault.check))
    return;
  Pipeline pipeline = cantFail(Pipeline::parse(fault.check.pipeline));
  if (pipeline.stages.size() < 2)
    return;
  Check check = fault.check;
  for (const Pipeline::Stage &stage : pipeline.stages) {
    check.pipeline = Pipeline{{stage}}.str();
    if (Result result = worker.run(check); result.isViolated()) {
      if (!result.pinned.empty())
        check.ir = result.pinned;
      fault.check = check;
      fault.result = result;
      return;
    }
    check.ir = worker.call(printResult, check).value_or("");
    if (check.ir.empty())
      return;
  }
}

namespace {

struct Question {
  Check check;
  FaultKind kind;
  auto fields() { return std::tie(check, kind); }
};

/// Judges the IR after each rewrite of a driver, up to the first violation.
class RewriteJudge {
public:
  RewriteJudge(Workbench &bench, const Question &question)
      : bench(bench), question(question) {}

  void atRewrite(Trial &trial, Rewrite rewrite);

  std::optional<Blame> blame;
  /// Set to have the changes of the first rewrite that fails described.
  std::vector<std::string> *changes = nullptr;

private:
  Result judge(const Trial &trial, ModuleOp state);
  Blame findFold(const Trial &trial);

  Workbench &bench;
  const Question &question;
  OwningOpRef<ModuleOp> lastGood;
  /// What has since left the IR in a state that could not be judged.
  Blame suspect;
  /// A subject that is to free all buffers leaks until it has added the frees.
  bool owesFrees = false;
};

} // namespace

Result RewriteJudge::judge(const Trial &trial, ModuleOp state) {
  Trial probe = trial;
  probe.after = state;
  // The input that shows the fault is pinned.
  probe.inputs = 1;
  Result result = bench.judge(question.check, probe);
  owesFrees |= result.holds() && !isSameIR(trial.before, state);
  if (owesFrees || !std::exchange(probe.promises.freesBuffers, false))
    return result;
  return bench.judge(question.check, probe);
}

/// Folds are no actions, so they are repeated one at a time, until `fails`.
static std::optional<Blame> foldUntil(ModuleOp module,
                                      llvm::function_ref<bool()> fails) {
  for (bool folded = true; std::exchange(folded, false);) {
    OperationFolder folder(module.getContext());
    std::string name;
    WalkResult search = module.walk([&](Operation *op) {
      name = op->getName().getStringRef();
      if (op->hasTrait<OpTrait::ConstantLike>() || failed(folder.tryToFold(op)))
        return WalkResult::advance();
      folded = true;
      return WalkResult(failure(fails()));
    });
    if (search.wasInterrupted())
      return Blame{Kind::Fold, name};
  }
  return std::nullopt;
}

Blame RewriteJudge::findFold(const Trial &trial) {
  return foldUntil(*lastGood,
                   [&] { return judge(trial, *lastGood).is(question.kind); })
      .value_or(Blame{Kind::RegionSimplification});
}

void RewriteJudge::atRewrite(Trial &trial, Rewrite rewrite) {
  if (blame || (*lastGood && isSameIR(*lastGood, trial.after)))
    return;
  Blame doer;
  if (rewrite.by == Rewrite::By::Pattern) {
    doer = {Kind::Pattern, rewrite.pattern.str()};
    suspect.isGuess |= suspect.kind != Kind::None && suspect != doer;
  }
  Result result = judge(trial, trial.after);
  if (result.is(question.kind)) {
    if (changes)
      *changes =
          describeChanges(*lastGood ? *lastGood : trial.before, trial.after);
    blame = suspect.kind != Kind::None          ? suspect
            : !*lastGood                        ? Blame()
            : rewrite.by == Rewrite::By::Driver ? findFold(trial)
                                                : doer;
    abandon(lastGood);
  } else if (verifiesQuietly(trial.after)) {
    lastGood = trial.after.clone();
    // Once a fold has left IR that cannot be compared, the later fold that
    // makes it comparable again is not to blame.
    if (!result.isInconclusive() || question.kind != FaultKind::Miscompile)
      suspect = {};
    else if (suspect.kind == Kind::None)
      suspect = doer;
  } else if (suspect.kind == Kind::None) {
    suspect = *lastGood ? doer : Blame{Kind::InvalidInput};
  }
}

static Blame judgeRewrites(Workbench &bench, const Question &question) {
  RewriteJudge judge(bench, question);
  auto atRewrite = [&](Trial &trial, Rewrite rewrite) {
    judge.atRewrite(trial, rewrite);
  };
  bench.run(question.check, {.atRewrite = atRewrite});
  return judge.blame.value_or(Blame());
}

static std::vector<std::string> listGuiltyChanges(Workbench &bench,
                                                  const Question &question) {
  std::vector<std::string> changes;
  RewriteJudge judge(bench, question);
  judge.changes = &changes;
  auto atRewrite = [&](Trial &trial, Rewrite rewrite) {
    judge.atRewrite(trial, rewrite);
  };
  auto atEnd = [&](Trial &trial, const Result &result) {
    if (!judge.blame && result.is(question.kind))
      changes = describeChanges(trial.before, trial.after);
  };
  bench.run(question.check, {atRewrite, atEnd});
  return changes;
}

std::vector<std::string> regionfuzz::describeGuiltyStep(Worker &worker,
                                                        const Fault &fault) {
  if (fault.result.kind <= FaultKind::Hang)
    return {};
  Question question = {fault.check, fault.result.kind};
  question.check.measuresWork = question.check.wantsFeedback = false;
  if (!fault.result.pinned.empty())
    question.check.ir = fault.result.pinned;
  auto changes = worker.call(listGuiltyChanges, question);
  if (fault.result.isTainted)
    worker.retire();
  return changes.value_or(std::vector<std::string>());
}

/// The job crashes and never returns, so it leaves its answer in shared memory.
static bool noteInvalidStart(Workbench &bench, const Check &check) {
  bool isFirst = true;
  bench.shared.mailbox.post(false);
  auto atRewrite = [&](Trial &trial, Rewrite) {
    if (!std::exchange(isFirst, false))
      return;
    Trial probe = trial;
    probe.inputs = 0;
    bench.shared.mailbox.post(bench.judge(check, probe).isViolated());
  };
  bench.run(check, {.atRewrite = atRewrite});
  return true;
}

namespace {
/// A case whose script ends with the step `name`.
struct Prefix {
  std::string name, ir;
  auto fields() { return std::tie(name, ir); }
};
} // namespace

/// The longest is the case itself, and has no IR.
static std::vector<Prefix> listPrefixes(Workbench &bench, const Check &check) {
  OwningOpRef<ModuleOp> module = bench.load(check);
  std::vector<Prefix> prefixes;
  if (!module)
    return prefixes;
  SmallVector<Operation *> steps = listSteps(*module);
  for (Operation *step : llvm::reverse(steps)) {
    Operation *end = step->getBlock()->getTerminator();
    if (!prefixes.empty() && end->getNumOperands() != 0)
      break;
    while (!prefixes.empty() && end->getPrevNode() != step)
      end->getPrevNode()->erase();
    std::string ir = prefixes.empty() ? "" : toGenericText(*module);
    prefixes.insert(prefixes.begin(), {getStepName(step).str(), ir});
  }
  return prefixes;
}

/// Returns the first step after which the check fails.
static std::string findStep(Worker &worker, Check check, const Result &result) {
  if (!StringRef(check.pipeline).contains(scriptPassName) ||
      (!result.pass.empty() && result.pass != scriptPassName))
    return "";
  if (!result.pinned.empty())
    check.ir = result.pinned;
  check.measuresWork = check.wantsFeedback = false;
  check.timeLimit = limits::forVariant(check);
  for (const Prefix &prefix :
       worker.call(listPrefixes, check).value_or(std::vector<Prefix>())) {
    check.ir = prefix.ir;
    if (prefix.ir.empty() || worker.run(check).isViolated())
      return prefix.name;
  }
  return "";
}

static Blame findRewrite(Worker &worker, const Check &check,
                         const Result &result) {
  if (result.is(FaultKind::PatternContract))
    return {Kind::Pattern, result.pattern};
  if (!result.pattern.empty()) {
    worker.retire();
    worker.call(noteInvalidStart, check);
    worker.retire();
    return worker.getShared().mailbox.read<bool>()
               ? Blame{Kind::InvalidInput}
               : Blame{Kind::Pattern, result.pattern};
  }
  if (!result.usedPatterns || result.needsOldBuild)
    return {};
  if (limits::hasMoreOpsThan(check, maxOpsToBlame))
    return {Kind::NotYetKnown};
  Question question = {check, result.kind};
  question.check.measuresWork = question.check.wantsFeedback = false;
  if (!result.pinned.empty())
    question.check.ir = result.pinned;
  Blame blame = worker.call(judgeRewrites, question).value_or(Blame());
  if (result.isTainted)
    worker.retire();
  return blame;
}

Blame regionfuzz::findBlame(Worker &worker, const Check &check,
                            const Result &result) {
  Blame blame = findRewrite(worker, check, result);
  blame.step = findStep(worker, check, result);
  return blame;
}

static std::vector<std::string> listPatternTries(Workbench &bench,
                                                 const Check &check) {
  return OptProgram(check.toolchain)
      .listPatternTries(toCustomText(*bench.load(check)), check.pipeline);
}

Blame regionfuzz::findBlameInProgram(Worker &worker, const Fault &fault) {
  Blame blame = fault.blame;
  if (fault.result.kind <= FaultKind::Hang ||
      !fault.check.toolchain.isProgram())
    return blame;
  std::vector<std::string> tries = worker.call(listPatternTries, fault.check)
                                       .value_or(std::vector<std::string>());
  auto runWith = [&](size_t count) {
    Check check = fault.check;
    check.toolchain = OptProgram(check.toolchain).limitPatternTries(count);
    return worker.run(check);
  };
  auto counts = llvm::to_vector(llvm::seq(tries.size()));
  size_t needed =
      llvm::partition_point(
          counts,
          [&](size_t count) { return !runWith(count).is(fault.result.kind); }) -
      counts.begin();
  // A conversion that lacks a pattern gives up, which says nothing of that one.
  if (needed != 0 && !tries[needed - 1].empty() && runWith(needed - 1).holds())
    blame = {Kind::Pattern, tries[needed - 1], blame.step};
  return blame;
}

static Blame findSpeculation(Trial &trial) {
  Blame blame;
  interp::Interpreter interpreter(trial.after);
  IdentityMap originals(trial.before);
  for (FunctionOpInterface entry : interp::listEntries(trial.after)) {
    std::optional<interp::Input> input = interp::getPinnedInput(entry);
    interp::Outcome outcome =
        input ? interpreter.run(entry, *input) : interp::Outcome();
    if (outcome.ending != interp::Ending::Undefined || !outcome.stoppedAt)
      continue;
    Operation *op = originals.find(outcome.stoppedAt);
    if (op && isPure(op) &&
        op->getParentOp()->getLoc() !=
            outcome.stoppedAt->getParentOp()->getLoc())
      blame = {Kind::Speculation, op->getName().getStringRef().str()};
  }
  return blame;
}

static Blame judgeResult(Workbench &bench, const Check &check) {
  Blame blame;
  auto atEnd = [&](Trial &trial, const Result &result) {
    if (result.is(FaultKind::Miscompile))
      blame = findSpeculation(trial);
    if (blame.kind != Kind::None)
      return;
    Trial probe = trial;
    probe.after = trial.before.clone();
    probe.inputs = 1;
    probe.promises.freesBuffers = false;
    blame = foldUntil(probe.after, [&] {
              Result seen = bench.judge(check, probe);
              return seen.is(result.kind) && seen.detail == result.detail;
            }).value_or(Blame());
  };
  bench.run(check, {.atEnd = atEnd});
  return blame;
}

Blame regionfuzz::findBlameOutsideDrivers(Worker &worker, const Fault &fault) {
  if (fault.result.needsOldBuild || (!fault.result.is(FaultKind::Miscompile) &&
                                     !fault.result.is(FaultKind::InvalidIR)))
    return fault.blame;
  Blame blame = worker.call(judgeResult, fault.check).value_or(Blame());
  blame.step = fault.blame.step;
  worker.retire();
  return blame;
}
