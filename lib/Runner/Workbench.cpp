//===- Workbench.cpp - Runs checks in this process ------------------------===//

#include "lib/Runner/Workbench.h"
#include "lib/Core/CaseText.h"
#include "lib/Runner/Feedback.h"
#include "mlir/Rewrite/PatternApplicator.h"
#include "regionfuzz/Core/Identity.h"
#include "llvm/Support/SaveAndRestore.h"
#include "llvm/Support/xxhash.h"

using namespace mlir;
using namespace regionfuzz;
using Phase = Board::Phase;

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" [[gnu::weak]] void __lsan_ignore_object(const void *);

bool regionfuzz::isFreeingSuspended = false;

Workbench::Workbench(const Registry &registry, Board &board)
    : registry(registry), board(board),
      context(registry.getDialects(), MLIRContext::Threading::DISABLED) {
  context.allowUnregisteredDialects();
  // Printing an op that does not verify is not safe.
  context.printOpOnDiagnostic(false);
  context.getDiagEngine().registerHandler([](Diagnostic &) {});
  context.registerActionHandler(
      [this](function_ref<void()> transform, const tracing::Action &action) {
        handle(transform, action);
      });
  // Loads the generator's dialects, which forked workers then inherit.
  registry.getGenerator().generate(context, {.ops = 1});
}

/// A pattern that is a plain function has no name, so its op stands in.
static void namePattern(const tracing::Action &action,
                        SmallVectorImpl<char> &name) {
  SmallString<200> printed;
  llvm::raw_svector_ostream stream(printed);
  action.print(stream);
  StringRef given = printed.str().split("pattern: ").second;
  llvm::raw_svector_ostream out(name);
  if (!given.empty() && !given.contains("FnPattern")) {
    for (StringRef part : llvm::split(given, "(anonymous namespace)::"))
      out << part;
    return;
  }
  auto *op = llvm::dyn_cast_if_present<Operation *>(
      action.getContextIRUnits().front());
  out << "canonicalize of '" << op->getName().getStringRef() << "'";
}

void Workbench::handle(function_ref<void()> transform,
                       const tracing::Action &action) {
  if (!running)
    return transform();
  auto atRewrite = [&](StringRef pattern) {
    if (!running->isInConversion && running->watcher.atRewrite)
      running->watcher.atRewrite(running->trial,
                                 running->isInDriver || !pattern.empty()
                                     ? std::optional(pattern)
                                     : std::nullopt);
  };
  if (isa<ApplyPatternAction>(action)) {
    SmallString<200> name;
    namePattern(action, name);
    if (running->wantsFeedback)
      board.addFeature(llvm::xxh3_64bits(name));
    running->usedPatterns |= !running->isInConversion;
    atRewrite("");
    board.pattern.set(name);
    transform();
    board.pattern.set("");
    return atRewrite(name);
  }
  if (const auto *execution = dyn_cast<PassExecutionAction>(&action)) {
    // A pass that another one runs, as the inliner does, is part of that one.
    bool isOutermost = board.pass.get().empty();
    if (isOutermost)
      board.pass.set(execution->getPass().getArgument());
    transform();
    if (isOutermost)
      board.pass.set("");
    return;
  }
  // The IR is not valid between the patterns of a dialect conversion.
  if (action.getTag() == "apply-conversion") {
    llvm::SaveAndRestore inConversion(running->isInConversion, true);
    return transform();
  }
  if (action.getTag() != "GreedyPatternRewriteIteration" &&
      action.getTag() != "walk-and-apply-patterns")
    return transform();
  running->usedPatterns = true;
  atRewrite("");
  llvm::SaveAndRestore inDriver(running->isInDriver, true);
  transform();
  atRewrite("");
}

static double getOwnLimit(const Check &check) {
  return getHarnessLimit(
      std::max<size_t>(check.ir.size(), 100 * check.recipe.ops));
}

OwningOpRef<ModuleOp> Workbench::load(const Check &check) {
  board.enter(Phase::Harness, getOwnLimit(check));
  OwningOpRef<ModuleOp> module =
      check.ir.empty() ? registry.getGenerator().generate(context, check.recipe)
                       : parseUnverified(check.ir, &context);
  if (!module)
    return nullptr;
  Random random(check.seed);
  if (const Subject *subject = registry.findSubject(check.subject))
    subject->pinArguments(*module, random);
  assignIdentities(*module);
  return module;
}

static Trial makeTrial(const Check &check, ModuleOp before) {
  Trial trial;
  trial.before = before;
  trial.seed = check.seed;
  trial.pipeline = check.pipeline;
  trial.timeLimit = check.timeLimit;
  trial.inputs = check.inputs;
  return trial;
}

static Result toResult(Verdict verdict, FaultKind kind, StringRef property) {
  return {verdict.status, std::move(verdict.rule), std::move(verdict.detail),
          kind, property.str()};
}

Result Workbench::judge(Trial &trial) {
  // A result can be as much larger than the case as the subject had time for.
  int spent = board.ticks, allowed = board.tickLimit;
  board.phase = Phase::FirstLook;
  board.tickLimit = 2 * subjectTicks + spent + allowed / 10;
  trial.changed = !isSameIR(trial.before, trial.after);
  Result result;
  for (const Property &property : registry.getProperties()) {
    bool isMLIR = property.kind == FaultKind::InvalidIR ||
                  property.kind == FaultKind::RoundTrip;
    if (property.kind != FaultKind::Crash) {
      board.phase = isMLIR ? Phase::Subject : Phase::Harness;
      board.tickLimit = allowed;
    }
    Verdict verdict = property.check(trial);
    if (verdict.isViolated() ||
        (verdict.isInconclusive() && !result.isInconclusive()))
      result = toResult(std::move(verdict), property.kind, property.name);
    if (result.isViolated())
      break;
  }
  board.phase = Phase::Harness;
  board.tickLimit = allowed;
  return result;
}

Result Workbench::run(const Check &check, const Watcher &watcher) {
  double ownLimit = getOwnLimit(check);
  std::vector<OwningOpRef<ModuleOp>> decoys;
  while (decoys.size() < check.decoys)
    decoys.push_back(load(check));
  OwningOpRef<ModuleOp> before = load(check);
  if (!before)
    return {Verdict::Status::Inconclusive, "the case does not parse back"};
  OwningOpRef<ModuleOp> after = before->clone();
  Trial trial = makeTrial(check, *before);
  trial.after = *after;
  const Subject &subject = *registry.findSubject(check.subject);
  if (check.wantsFeedback)
    resetFeedback(board);

  Running state = {trial, watcher, check.wantsFeedback};
  running = &state;
  board.waitsForProgram = subject.getInfo().batchSize > 1;
  board.enter(Phase::Subject, watcher.atRewrite ? ownLimit : check.timeLimit);
  isFreeingSuspended = check.keepsFreedMemory;
  Verdict verdict = subject.run(trial);
  isFreeingSuspended = false;
  subjectTicks = board.ticks;
  board.enter(Phase::Harness,
              ownLimit + 20.0 * subjectTicks / Board::ticksPerSecond);
  running = nullptr;

  trial.runSubjectOn = [&](ModuleOp module) {
    OwningOpRef<ModuleOp> original = module.clone();
    Trial again = makeTrial(check, *original);
    again.after = module;
    return subject.run(again).status == Verdict::Status::Holds &&
           verifiesQuietly(module);
  };

  bool finished = verdict.status == Verdict::Status::Holds;
  if (check.wantsFeedback)
    addCoverage(board);
  Result result =
      finished ? judge(trial) : toResult(verdict, trial.faultKind, "subject");
  result.changed = trial.changed || trial.answered || verdict.isViolated();
  result.executed = trial.executed;
  result.usedPatterns = state.usedPatterns;
  result.isTainted = finished && (result.is(FaultKind::InvalidIR) ||
                                  result.is(FaultKind::Crash));
  // The subject is not to blame if a user's generator row made invalid IR.
  if (result.isViolated() && check.ir.empty() && !verifiesQuietly(*before))
    result = {.status = Verdict::Status::Inconclusive,
              .rule = "the generated case does not verify",
              .isTainted = true};
  if (result.isViolated())
    result.pinned = toGenericText(*before);
  else if (finished && check.wantsFeedback)
    addChanges(board, check.subject, trial);
  if (watcher.atEnd)
    watcher.atEnd(trial, result);
  // Destroying broken IR would write to freed memory, and a subject that gave
  // up half-way may have left it so.
  if (result.isTainted ||
      (!finished && !board.waitsForProgram && !isSameIR(*before, *after))) {
    Operation *abandoned = after.release();
    if (__lsan_ignore_object)
      __lsan_ignore_object(abandoned);
  }
  return result;
}

void Workbench::anticipate(ArrayRef<Check> checks) {
  std::vector<OwningOpRef<ModuleOp>> cases;
  std::vector<Trial> trials;
  for (const Check &check : checks)
    if (*cases.emplace_back(load(check)))
      trials.push_back(makeTrial(check, *cases.back()));
  board.waitsForProgram = true;
  if (!trials.empty())
    registry.findSubject(checks.front().subject)->anticipate(trials);
}
