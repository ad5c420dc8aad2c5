//===- Reducer.cpp - A smaller case with the same fault -------------------===//

#include "lib/Triage/Reducer.h"
#include "lib/Core/Answers.h"
#include "lib/Core/CaseText.h"
#include "lib/Core/Pipeline.h"
#include "lib/Triage/Blame.h"
#include "lib/Triage/Edits.h"
#include "llvm/Support/xxhash.h"

using namespace mlir;
using namespace regionfuzz;
using namespace regionfuzz::shrink;

volatile std::sig_atomic_t regionfuzz::isInterrupted = 0;

double regionfuzz::getTime() {
  return std::chrono::duration<double>(
             std::chrono::system_clock::now().time_since_epoch())
      .count();
}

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
    eraseSymbols,      eraseDeadOps,       eraseRegionOps,  eraseRunsOf<4096>,
    eraseRunsOf<512>,  eraseRunsOf<64>,    eraseRunsOf<16>, inlineCalls,
    inlineRegions,     straightenBranches, eraseRunsOf<4>,  dropFromSignatures,
    dropRegionResults, dropBlockArguments, eraseSingleOps,  bypassOps};

/// These only tidy up, so they wait until the others are stuck.
static constexpr void (*finishingKinds[])(ModuleOp, Edits &) = {
    withoutSweep<inlineRegions>,
    withoutSweep<dropRegionResults>,
    replaceNestOps,
    simplifyAccesses,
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
    bench.board.bookmark = {cursor.kind, cursor.index, cursor.progressed};
    OwningOpRef<ModuleOp> copy = original->clone();
    Edits edits;
    (cursor.kind < mainCount
         ? editKinds[cursor.kind]
         : finishingKinds[cursor.kind - mainCount])(*copy, edits);
    if (cursor.index >= edits.size() && cursor.progressed &&
        cursor.kind + 1 == mainCount)
      cursor = {};
    else if (cursor.index >= edits.size())
      cursor = {cursor.kind + 1, 0, cursor.progressed};
    else if (edits[cursor.index]() && verifiesQuietly(*copy) &&
             !copy->getBody()->empty())
      return {toGenericText(*copy), cursor};
    else
      ++cursor.index;
  }
  return {};
}

bool Reducer::adopt(Check candidate) {
  for (unsigned attempt = 0; attempt < attempts; ++attempt) {
    Check moved = candidate;
    moved.decoys = attempt;
    Result result = worker->run(moved);
    // A crash with no known place may get one.
    bool isExplained =
        fault.result.rule.empty() && result.rule == freedMemoryRule;
    if (!result.is(fault.result.kind) ||
        (result.rule != fault.result.rule && !isExplained))
      continue;
    // Invalid IR on the way may only have hidden which rewrite was wrong.
    std::string blame = findBlame(*worker, candidate, result);
    if (blame != fault.blame &&
        !(fault.blame == leftInvalidBlame && result.is(FaultKind::Miscompile)))
      continue;
    fault.blame = std::move(blame);
    if (!result.pinned.empty())
      candidate.ir = result.pinned;
    fault.check = std::move(candidate);
    fault.result = std::move(result);
    return true;
  }
  return false;
}

bool Reducer::step() {
  while (budget.steps > 0 && !isInterrupted && getTime() < budget.deadline) {
    std::optional<Candidate> next =
        worker->call(findCandidate, Candidate{fault.check.ir, cursor});
    if (next && next->ir.empty())
      return false;
    --budget.steps;
    if (next) {
      cursor = next->cursor;
      Check candidate = fault.check;
      candidate.ir = std::move(next->ir);
      // Trying nothing twice also keeps two edits from undoing each other.
      if (tried.insert(llvm::xxh3_64bits(candidate.ir) >> 1).second &&
          adopt(std::move(candidate)))
        return cursor.progressed = true;
    } else {
      // MLIR's verifier does not survive every edit.
      auto [kind, index, progressed] = worker->getBoard().bookmark;
      cursor = {kind, index, progressed != 0};
    }
    ++cursor.index;
  }
  return false;
}

void Reducer::simplifyPipeline() {
  if (!worker->getRegistry()
           .findSubject(fault.check.subject)
           ->getInfo()
           .runsPipeline)
    return;
  Pipeline pipeline = cantFail(Pipeline::parse(fault.check.pipeline));
  auto tryWithout = [&](function_ref<void(Pipeline &)> drop) {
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
