//===- Reducer.cpp - A smaller case with the same fault -------------------===//

#include "lib/Reduce/Reducer.h"
#include "lib/Core/CaseText.h"
#include "lib/Core/Pipeline.h"
#include "lib/Core/Script.h"
#include "lib/Reduce/Blame.h"
#include "lib/Reduce/Edits/Edits.h"
#include "lib/Runner/Limits.h"
#include "lib/System/Deadline.h"
#include "llvm/Support/xxhash.h"

using namespace mlir;
using namespace regionfuzz;
using namespace regionfuzz::shrink;

template <size_t length>
static void eraseRunsOf(ModuleOp module, Edits &edits) {
  eraseRuns(module, edits, length);
}

/// A sweep spares the location of each op that is unused, so here it spares
/// all.
template <void (*listEdits)(ModuleOp, Edits &)>
static void withoutSweep(ModuleOp module, Edits &edits) {
  module.walk([&](Operation *op) { op->setLoc(module.getLoc()); });
  listEdits(module, edits);
}

/// Large edits come first: for a crash, each one that is kept costs a process.
static constexpr void (*editKinds[])(ModuleOp, Edits &) = {
    shrinkSchedule,     eraseSymbols,      eraseDeadOps,       eraseRegionOps,
    eraseRunsOf<4096>,  eraseRunsOf<512>,  eraseRunsOf<64>,    eraseRunsOf<16>,
    inlineCalls,        inlineRegions,     straightenBranches, eraseRunsOf<4>,
    dropFromSignatures, dropRegionResults, dropBlockArguments, eraseSingleOps,
    bypassOps,          returnEarlier};

/// These only tidy up, so they wait until the others are stuck.
static constexpr void (*finishingKinds[])(ModuleOp, Edits &) = {
    withoutSweep<inlineRegions>,
    withoutSweep<dropRegionResults>,
    replaceNestOps,
    replaceUnregisteredOps,
    simplifyAccesses,
    shrinkSizes,
    dropUnitDimensions,
    simplifyAttributes,
    narrowTypes};

namespace {

struct Candidate {
  std::string ir;
  ShrinkCursor cursor;
  auto fields() { return std::tie(ir, cursor); }
};

} // namespace

/// Makes the first edit from the cursor on that leaves valid IR. The result has
/// no IR if there is none.
static Candidate findCandidate(Workbench &bench, const Candidate &from) {
  OwningOpRef<ModuleOp> original = parseUnverified(from.ir, &bench.context);
  constexpr size_t mainCount = std::size(editKinds);
  for (ShrinkCursor cursor = from.cursor; original;) {
    bool isAtEnd = cursor.kind == mainCount + std::size(finishingKinds);
    if (cursor.progressed && isAtEnd)
      cursor = {};
    else if (isAtEnd)
      break;
    bench.shared.mailbox.post(cursor);
    OwningOpRef<ModuleOp> copy = original->clone();
    Edits edits;
    auto *listEdits = cursor.kind < mainCount
                          ? editKinds[cursor.kind]
                          : finishingKinds[cursor.kind - mainCount];
    ScriptsSetAside scripts(*copy);
    if (listEdits == shrinkSchedule)
      scripts.restore();
    listEdits(*copy, edits);
    if (cursor.index >= edits.size() && cursor.progressed &&
        cursor.kind + 1 == mainCount)
      cursor = {};
    else if (cursor.index >= edits.size())
      cursor = {cursor.kind + 1, 0, cursor.progressed};
    else if (edits[cursor.index]() && !copy->getBody()->empty() &&
             verifiesQuietly(scripts.restore()) &&
             (namedOpsAreAsParsed(*copy) || !namedOpsAreAsParsed(*original)))
      return {toGenericText(*copy), cursor};
    else
      ++cursor.index;
  }
  return {};
}

/// The top bit would make some hashes the special keys of a DenseSet.
static uint64_t hashCase(StringRef ir) { return llvm::xxh3_64bits(ir) >> 1; }

Reducer::Reducer(Worker &worker, Fault fault, unsigned steps,
                 Condition condition)
    : worker(&worker), fault(std::move(fault)), steps(steps),
      condition(std::move(condition)) {
  // Each candidate that still hangs uses up its whole time.
  if (this->fault.result.is(FaultKind::Hang))
    this->steps /= 8;
}

bool Reducer::adopt(Check candidate) {
  std::optional<Fault> smaller = fault.findIn(*worker, std::move(candidate));
  if (!smaller || (condition && !condition(*smaller)))
    return false;
  fault = std::move(*smaller);
  return true;
}

std::vector<std::pair<Check, ShrinkCursor>>
Reducer::listCandidates(size_t count) {
  std::vector<std::pair<Check, ShrinkCursor>> candidates;
  for (; candidates.size() < count && steps > 0 && !mustStopReducing() &&
         getTime() < pausesAt;
       ++cursor.index) {
    std::optional<Candidate> next =
        worker->call(findCandidate, Candidate{fault.check.ir, cursor});
    if (next && next->ir.empty())
      break;
    // MLIR's verifier does not survive every edit.
    cursor =
        next ? next->cursor : worker->getShared().mailbox.read<ShrinkCursor>();
    if (!next || tried.contains(hashCase(next->ir)))
      --steps;
    else
      candidates.emplace_back(fault.check, cursor).first.ir =
          std::move(next->ir);
  }
  return candidates;
}

bool Reducer::step() {
  for (size_t count = fault.suitsBatches() ? 8 : 1;;
       count = count == 1 ? 1 : 32) {
    auto candidates = listCandidates(count);
    if (candidates.empty())
      return false;
    auto checks = llvm::make_first_range(candidates);
    worker->anticipate({checks.begin(), checks.end()});
    for (auto &[candidate, place] : candidates) {
      steps -= steps != 0;
      // No candidate is tried twice, which also keeps two edits from undoing
      // each other.
      if (tried.insert(hashCase(candidate.ir)).second &&
          adopt(std::move(candidate))) {
        cursor = place;
        return cursor.progressed = true;
      }
    }
  }
}

void Reducer::simplifyPipeline() {
  if (!runsPipeline(worker->getRegistry(), fault.check))
    return;
  Pipeline pipeline = cantFail(Pipeline::parse(fault.check.pipeline));
  auto tryWithout = [&](llvm::function_ref<void(Pipeline &)> drop) {
    Pipeline smaller = pipeline;
    drop(smaller);
    Check candidate = fault.check;
    candidate.pipeline = smaller.str();
    if (!smaller.stages.empty() && adopt(candidate))
      pipeline = smaller;
  };
  for (size_t stage = pipeline.stages.size(); stage-- > 0;) {
    for (size_t option = pipeline.stages[stage].options.size(); option-- > 0;)
      tryWithout([&](Pipeline &smaller) {
        std::vector<std::string> &options = smaller.stages[stage].options;
        options.erase(options.begin() + option);
      });
    tryWithout([&](Pipeline &smaller) {
      smaller.stages.erase(smaller.stages.begin() + stage);
    });
  }
}

/// A precondition may excuse the failure of one function and not that of
/// another. The first edits drop whole functions and regions.
void Reducer::meetPrecondition() {
  if (fault.result.unmetPrecondition.empty())
    return;
  Reducer scout(*worker, fault, /*steps=*/16);
  for (auto &[check, place] : scout.listCandidates(16)) {
    Check quick = check;
    quick.timeLimit = limits::forVariant(check);
    Result result = worker->run(quick);
    if (!result.is(fault.result.kind) || !result.unmetPrecondition.empty())
      continue;
    if (!result.pinned.empty())
      check.ir = result.pinned;
    Fault other = {check, result, findBlame(*worker, check, result)};
    if (!condition || condition(other)) {
      fault = other;
      return;
    }
  }
}

bool Reducer::runFor(double seconds) {
  pausesAt = getTime() + seconds;

  if (!std::exchange(hasStarted, true)) {
    simplifyPipeline();
    meetPrecondition();
  }
  while (step())
    continue;
  if (getTime() >= pausesAt && !mustStopReducing())
    return false;
  simplifyPipeline();
  return true;
}
