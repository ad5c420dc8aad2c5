//===- ActionObserver.cpp - Watching passes and patterns at work ----------===//

#include "lib/Runner/ActionObserver.h"
#include "lib/Compatibility/Compatibility.h"
#include "lib/System/Text.h"
#include "mlir/Pass/Pass.h"
#include "mlir/Rewrite/PatternApplicator.h"
#include "llvm/Support/Endian.h"
#include "llvm/Support/SaveAndRestore.h"
#include "llvm/Support/xxhash.h"

using namespace mlir;
using namespace regionfuzz;

/// An action does not say whether its pattern applied, so the module is hashed
/// around each. To stay linear, hashing stops after this many ops, which only
/// large cases reach.
static constexpr int64_t firstAllowance = 200'000, allowancePerAction = 64;

ActionObserver::ActionObserver(Trial &trial, SharedState &shared,
                               bool wantsFeedback, Callback atRewrite)
    : trial(trial), shared(shared), wantsFeedback(wantsFeedback),
      atRewrite(atRewrite), allowance(firstAllowance) {
  shared.isInOwnCode = false;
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
/// It runs after each pattern, so it reads only pointers and raw properties.
struct Fingerprint {
  void add(size_t word) {
    // The multiplications are independent, so the processor overlaps them.
    hash = llvm::rotl(hash, 5) + word * 0x9e3779b97f4a7c15;
  }
  void add(const void *part) { add(reinterpret_cast<size_t>(part)); }
  void addOp(Operation &op) {
    ++ops;
    add(&op);
    add(op.getName().getAsOpaquePointer());
    add(op.getLoc().getAsOpaquePointer());
    const char *properties = op.getPropertiesStorage().as<const char *>();
    for (int offset = 0; offset < op.getPropertiesStorageSize(); offset += 8)
      add(llvm::support::endian::read64le(properties + offset));
    // A named op of linalg stores its maps when it is first asked for them.
    if (DictionaryAttr all = op.getRawDictionaryAttrs(); all != noAttributes)
      for (NamedAttribute attribute : all)
        if (attribute.getName() != "linalg.memoized_indexing_maps") {
          add(attribute.getName().getAsOpaquePointer());
          add(attribute.getValue().getAsOpaquePointer());
        }
    for (OpOperand &operand : op.getOpOperands())
      add(operand.get().getAsOpaquePointer());
    for (BlockOperand &successor : op.getBlockOperands())
      add(successor.get());
    for (OpResult result : op.getResults())
      add(result.getType().getAsOpaquePointer());
    for (Region &region : op.getRegions())
      for (Block &block : region) {
        add(&block);
        for (BlockArgument argument : block.getArguments())
          add(argument.getType().getAsOpaquePointer());
        for (Operation &nested : block)
          addOp(nested);
        add(&region);
      }
  }

  DictionaryAttr noAttributes;
  size_t hash = 0, ops = 0;
};
} // namespace

size_t ActionObserver::takeFingerprint() {
  Fingerprint fingerprint = {DictionaryAttr::get(trial.after.getContext())};
  fingerprint.addOp(*trial.after);
  allowance -= fingerprint.ops;
  return fingerprint.hash;
}

void ActionObserver::checkContract(StringRef pattern, bool hasChanged) {
  Execution &execution = *trial.execution;
  missesPatternResults |= !patternHook.lastResult;
  if (!patternHook.lastResult ||
      succeeded(*patternHook.lastResult) == hasChanged ||
      !execution.brokenPattern.empty())
    return;
  execution.brokenPattern = pattern;
  execution.brokenPatternSucceeded = !hasChanged;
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
  sawSilentDriver |= !isInConversion && !isInDriver && announcesConversions;

  Operation *op = getRoot(action);
  Location place = op->getLoc();
  report("");
  // A dialect conversion rolls back what a pattern has done before it failed,
  // and a pattern may also work on IR of its own.
  bool hasContract = trial.execution->request.checksPatterns &&
                     (isInDriver || announcesConversions) && !isInConversion &&
                     trial.after->isAncestor(op);
  PatternCount *count =
      (last || hasContract) && allowance > 0 ? &patterns[name] : nullptr;
  if (count && (failures.visit == 0 || failures.visit != patternHook.visits))
    failures = {patternHook.visits, takeFingerprint()};
  auto before = std::exchange(failures, {});
  shared.crash.pattern.set(name);
  patternHook.lastResult.reset();
  bool isOwn = last && !(trial.execution->borrowsCanonicalization &&
                         separatesFolds() && isCanonicalization(name, root));
  bool wasInOwnCode = std::exchange(shared.isInOwnCode, isOwn);
  transform();
  shared.isInOwnCode = wasInOwnCode;
  shared.crash.pattern.set("");
  bool hasApplied = count && takeFingerprint() != before.fingerprint;
  if (count) {
    ++count->tried;
    count->applied += hasApplied;
  }
  if (count && hasContract)
    checkContract(name, hasApplied);
  failures = count && !hasApplied ? before : decltype(before)();
  if (isOwn && hasApplied)
    patternsByOp[place] = llvm::xxh3_64bits(name) | 1;
  else if (isOwn)
    patternsByOp.try_emplace(place, 0);
  if (isOwn && hasApplied && shared.crash.isInGreedyDriver && separatesFolds())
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
    llvm::SaveAndRestore inPass(shared.isInOwnCode, true);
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
  llvm::SaveAndRestore inFolds(shared.isInOwnCode, !separatesFolds());
  llvm::SaveAndRestore inGreedyDriver(shared.crash.isInGreedyDriver, isGreedy);
  transform();
  if (isAccounted)
    account(/*isOwn=*/false);
  report("");
}

void ActionObserver::restart() {
  account(/*isOwn=*/false);
  trial.rewritten.clear();
  patternsByOp.clear();
  wasRestarted = true;
}

bool ActionObserver::finish() {
  if (last)
    account(/*isOwn=*/true);
  if (sawSilentDriver && separatesFolds())
    for (Operation *op : findDeadOps(trial.before))
      trial.rewritten.erase(op->getLoc());
  if (wasRestarted || (sawSilentDriver && separatesFolds()))
    return !trial.rewritten.empty();
  return !sawGreedyDriver || !separatesFolds() || !trial.rewritten.empty();
}
