//===- ActionObserver.cpp - Watching passes and patterns at work ----------===//

#include "lib/Runner/ActionObserver.h"
#include "lib/System/Text.h"
#include "mlir/Pass/Pass.h"
#include "mlir/Rewrite/PatternApplicator.h"
#include "llvm/Support/SaveAndRestore.h"
#include "llvm/Support/xxhash.h"

using namespace mlir;
using namespace regionfuzz;

/// An action does not say whether its pattern applied, so the module is looked
/// at around each. To keep that linear, a look is left out when more ops have
/// been visited than this allows, which only large cases come to.
static constexpr int64_t firstAllowance = 200'000, allowancePerAction = 64;

ActionObserver::ActionObserver(Trial &trial, SharedState &shared,
                               bool wantsFeedback, Callback atRewrite)
    : trial(trial), shared(shared), wantsFeedback(wantsFeedback),
      atRewrite(atRewrite), allowance(firstAllowance) {
  RunRequest &request = trial.execution->request;
  // The actions of another program cannot be seen.
  if (!request.measuresWork || request.toolchain.isProgram())
    return;
  last.emplace(trial.after);
  request.beginOwnWork = [this] { restart(); };
}

static Operation *getRoot(const tracing::Action &action) {
  return llvm::dyn_cast_if_present<Operation *>(
      action.getContextIRUnits().front());
}

/// A pattern that is a plain function has no name, so its op stands in.
static std::string namePattern(StringRef debugName, OperationName root) {
  if (debugName.empty() || debugName.contains("FnPattern"))
    return ("canonicalize of '" + root.getStringRef() + "'").str();
  return dropAnonymousNamespaces(debugName);
}

static bool isCanonicalization(StringRef pattern, OperationName root) {
  static llvm::StringMap<llvm::StringSet<>> namesByOp;
  auto [entry, isNew] = namesByOp.try_emplace(root.getStringRef());
  if (isNew) {
    RewritePatternSet patterns(root.getContext());
    root.getCanonicalizationPatterns(patterns, root.getContext());
    for (const auto &each : patterns.getNativePatterns())
      entry->second.insert(namePattern(each->getDebugName(), root));
  }
  return entry->second.contains(pattern);
}

bool ActionObserver::separatesFolds() const {
  return last && !trial.execution->ownsFolds;
}

void ActionObserver::account(bool isOwn) {
  Snapshot now(trial.after);
  allowance -= now.size();
  if (isOwn)
    last->addChanges(now, trial.rewritten);
  last = std::move(now);
}

namespace {
/// It runs after each pattern, so it reads only pointers, and properties only
/// where a pattern is likely to edit them.
struct Fingerprint {
  void add(const void *part) {
    hash = hash * 0x9e3779b97f4a7c15 + reinterpret_cast<size_t>(part);
  }
  void addOp(Operation &op) {
    ++ops;
    if (&op == root)
      hash ^= op.hashProperties();
    add(&op);
    add(op.getName().getAsOpaquePointer());
    add(op.getRawDictionaryAttrs().getAsOpaquePointer());
    for (OpOperand &operand : op.getOpOperands())
      add(operand.get().getAsOpaquePointer());
    for (BlockOperand &successor : op.getBlockOperands())
      add(successor.get());
    for (OpResult result : op.getResults())
      add(result.getType().getAsOpaquePointer());
    for (Region &region : op.getRegions())
      for (Block &block : region) {
        add(&block);
        for (Operation &nested : block)
          addOp(nested);
      }
  }

  Operation *root;
  size_t hash = 0, ops = 0;
};
} // namespace

size_t ActionObserver::takeFingerprint(Operation *root) {
  Fingerprint fingerprint = {root};
  fingerprint.addOp(*trial.after);
  allowance -= fingerprint.ops;
  return fingerprint.hash;
}

std::vector<PatternCount> ActionObserver::listPatterns() const {
  std::vector<PatternCount> list;
  for (const auto &[name, count] : patterns)
    list.push_back({name.str(), count.tried, count.applied});
  return list;
}

void ActionObserver::report(StringRef pattern) {
  // The IR is not valid between the patterns of a dialect conversion.
  if (atRewrite && !isInConversion)
    atRewrite(trial, {!pattern.empty() ? Rewrite::By::Pattern
                      : isInDriver     ? Rewrite::By::Driver
                                       : Rewrite::By::Pass,
                      pattern});
}

void ActionObserver::handlePattern(llvm::function_ref<void()> transform,
                                   const tracing::Action &action) {
  SmallString<200> printed;
  llvm::raw_svector_ostream stream(printed);
  action.print(stream);
  OperationName root = getRoot(action)->getName();
  std::string name = namePattern(printed.str().split("pattern: ").second, root);
  if (wantsFeedback)
    shared.features.add(llvm::xxh3_64bits(name));
  usedPatterns |= !isInConversion;

  Operation *op = getRoot(action);
  Location place = op->getLoc();
  report("");
  PatternCount *count = last && allowance > 0 ? &patterns[name] : nullptr;
  // A driver that comes back to an op starts with its first pattern again.
  if (count && (failures.root != op || failures.first == count))
    failures = {op, count, takeFingerprint(op)};
  auto before = std::exchange(failures, {});
  shared.crash.pattern.set(name);
  transform();
  shared.crash.pattern.set("");
  bool hasApplied = count && takeFingerprint(op) != before.fingerprint;
  if (count) {
    ++count->tried;
    count->applied += hasApplied;
  }
  failures = count && !hasApplied ? before : decltype(before)();
  if (hasApplied && shared.crash.isInGreedyDriver && separatesFolds() &&
      !(trial.execution->borrowsCanonicalization &&
        isCanonicalization(name, root)))
    trial.rewritten.insert(place);
  report(name);
}

void ActionObserver::handle(llvm::function_ref<void()> transform,
                            const tracing::Action &action) {
  allowance += allowancePerAction;
  if (isa<ApplyPatternAction>(action))
    return handlePattern(transform, action);
  if (const auto *execution = dyn_cast<PassExecutionAction>(&action)) {
    // A pass that another one runs, as the inliner does, is part of that one.
    bool isOutermost = shared.crash.pass.get().empty();
    if (isOutermost)
      shared.crash.pass.set(execution->getPass().getArgument());
    transform();
    if (isOutermost)
      shared.crash.pass.set("");
    return;
  }
  if (action.getTag() == "apply-conversion") {
    llvm::SaveAndRestore inConversion(isInConversion, true);
    return transform();
  }
  bool isGreedy = action.getTag() == "GreedyPatternRewriteIteration";
  if (!isGreedy && action.getTag() != "walk-and-apply-patterns")
    return transform();

  usedPatterns = true;
  sawGreedyDriver |= isGreedy;
  // A driver within a pattern is part of that pattern.
  bool isAccounted = isGreedy && !isInDriver && separatesFolds() &&
                     allowance > -100 * int64_t(last->size());
  report("");
  if (isAccounted)
    account(/*isOwn=*/true);
  llvm::SaveAndRestore inDriver(isInDriver, true);
  llvm::SaveAndRestore inGreedyDriver(shared.crash.isInGreedyDriver, isGreedy);
  transform();
  if (isAccounted)
    account(/*isOwn=*/false);
  report("");
}

void ActionObserver::restart() {
  account(/*isOwn=*/false);
  trial.rewritten.clear();
  wasRestarted = true;
}

bool ActionObserver::finish() {
  if (last)
    account(/*isOwn=*/true);
  if (wasRestarted)
    return !trial.rewritten.empty();
  return !sawGreedyDriver || !separatesFolds() || !trial.rewritten.empty();
}
