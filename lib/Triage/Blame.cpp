//===- Blame.cpp - The pass, pattern or fold at fault ---------------------===//

#include "lib/Triage/Blame.h"
#include "lib/Core/CaseText.h"
#include "lib/Core/Pipeline.h"
#include "mlir/Transforms/FoldUtils.h"

using namespace mlir;
using namespace regionfuzz;

static std::string printResult(Workbench &bench, const Check &check) {
  std::string text;
  auto atEnd = [&](Trial &trial, const Result &result) {
    if (!result.isViolated() && verifiesQuietly(trial.after))
      text = toGenericText(trial.after);
  };
  bench.run(check, {.atEnd = atEnd});
  return text;
}

void regionfuzz::isolatePass(Worker &worker, Fault &fault) {
  if (!worker.getRegistry()
           .findSubject(fault.check.subject)
           ->getInfo()
           .runsPipeline)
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
      fault = {check, result};
      return;
    }
    check.ir = worker.call(printResult, check).value_or("");
    if (check.ir.empty())
      return;
  }
}

namespace {

/// Judges the IR after each rewrite of a driver, up to the first violation.
class Inquest {
public:
  Inquest(Workbench &bench, FaultKind kind) : bench(bench), kind(kind) {}

  void atRewrite(Trial &trial, std::optional<StringRef> pattern);

  std::optional<std::string> blame;

private:
  bool isGuilty(const Trial &trial, ModuleOp state);
  std::string findFold(const Trial &trial);

  Workbench &bench;
  FaultKind kind;
  OwningOpRef<ModuleOp> lastGood;
  /// What has left the IR invalid since then, so that it could not be judged.
  std::string suspect;
};

struct Question {
  Check check;
  FaultKind kind;
  auto fields() { return std::tie(check, kind); }
};

} // namespace

bool Inquest::isGuilty(const Trial &trial, ModuleOp state) {
  Trial probe = trial;
  probe.after = state;
  // The input that shows the fault is pinned.
  probe.inputs = 1;
  return bench.judge(probe).is(kind);
}

/// Folds are no actions, so they are repeated one at a time.
std::string Inquest::findFold(const Trial &trial) {
  for (bool folded = true; std::exchange(folded, false);) {
    OperationFolder folder(&bench.context);
    std::string found;
    lastGood->walk([&](Operation *op) {
      std::string name = op->getName().getStringRef().str();
      if (op->hasTrait<OpTrait::ConstantLike>() || failed(folder.tryToFold(op)))
        return WalkResult::advance();
      folded = true;
      if (!isGuilty(trial, *lastGood))
        return WalkResult::advance();
      found = "fold of '" + name + "'";
      return WalkResult::interrupt();
    });
    if (!found.empty())
      return found;
  }
  return regionSimplificationBlame.str();
}

void Inquest::atRewrite(Trial &trial, std::optional<StringRef> pattern) {
  if (blame || (*lastGood && isSameIR(*lastGood, trial.after)))
    return;
  // Each rewrite gets the time of a whole check.
  bench.board.ticks = 0;
  if (isGuilty(trial, trial.after)) {
    blame = !suspect.empty()         ? suspect
            : !*lastGood || !pattern ? ""
            : pattern->empty()       ? findFold(trial)
                                     : pattern->str();
    (void)lastGood.release();
  } else if (verifiesQuietly(trial.after)) {
    lastGood = trial.after.clone();
    suspect.clear();
  } else if (suspect.empty()) {
    suspect = *lastGood ? pattern.value_or("") : StringRef(leftInvalidBlame);
  }
}

static std::string holdInquest(Workbench &bench, const Question &question) {
  Inquest inquest(bench, question.kind);
  auto atRewrite = [&](Trial &trial, std::optional<StringRef> pattern) {
    inquest.atRewrite(trial, pattern);
  };
  bench.run(question.check, {.atRewrite = atRewrite});
  return inquest.blame.value_or("");
}

/// Runs up to the crash, so the answer has to go on the board.
static bool noteInvalidStart(Workbench &bench, const Check &check) {
  bool isFirst = true;
  bench.board.bookmark = {};
  auto atRewrite = [&](Trial &trial, std::optional<StringRef>) {
    Trial probe = trial;
    probe.inputs = 0;
    if (std::exchange(isFirst, false))
      bench.board.bookmark[0] = bench.judge(probe).isViolated();
  };
  bench.run(check, {.atRewrite = atRewrite});
  return true;
}

std::string regionfuzz::findBlame(Worker &worker, const Check &check,
                                  const Result &result) {
  if (!result.pattern.empty()) {
    worker.call(noteInvalidStart, check);
    worker.retire();
    return worker.getBoard().bookmark[0] ? leftInvalidBlame.str()
                                         : result.pattern;
  }
  if (!result.usedPatterns)
    return "";
  Question question = {check, result.kind};
  if (!result.pinned.empty())
    question.check.ir = result.pinned;
  std::string blame = worker.call(holdInquest, question).value_or("");
  if (result.isTainted)
    worker.retire();
  return blame;
}
