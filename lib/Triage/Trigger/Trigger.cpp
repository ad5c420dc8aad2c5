//===- Trigger.cpp - What a failure needs, by experiment ------------------===//

#include "lib/Core/CaseText.h"
#include "lib/Core/Pipeline.h"
#include "lib/Core/Script.h"
#include "lib/Runner/Limits.h"
#include "lib/System/Deadline.h"
#include "lib/Triage/Trigger/Experiments.h"
#include "regionfuzz/Interpreter/Interpreter.h"
#include "llvm/ADT/SetVector.h"
#include <set>

using namespace mlir;
using namespace regionfuzz;
using Category = Fact::Category;

/// Each op costs several checks of the whole case.
static constexpr size_t maxOps = 400;

namespace {

struct Query {
  std::string ir;
  size_t index;
  auto fields() { return std::tie(ir, index); }
};

/// An experiment, with the variants that verify as text.
struct Prepared {
  bool exists = false;
  Fact fact = {}, weaker = {}, broader = {};
  bool isPresumed = false;
  std::vector<std::string> variants = {};
  auto fields() {
    return std::tie(exists, fact, weaker, broader, isPresumed, variants);
  }
};

struct Cure {
  std::string ir;
  Fact fact;
  auto fields() { return std::tie(ir, fact); }
};

struct Kept {
  std::string ir;
  Trigger facts;
  auto fields() { return std::tie(ir, facts); }
};

/// Notes the loops that a run reaches, and those whose body it enters.
struct LoopObserver : interp::Observer {
  void willExecute(Operation *op) override {
    if (auto loop = dyn_cast<LoopLikeOpInterface>(op);
        loop && loop.getLoopInductionVars())
      reached.insert(op);
    entered.insert(op->getParentOp());
  }
  llvm::SetVector<Operation *> reached, entered;
};

} // namespace

static Experiments listExperiments(ModuleOp module) {
  Experiments experiments;
  listOpExperiments(module, experiments);
  listShapeExperiments(module, experiments);
  listNumberExperiments(module, experiments);
  return experiments;
}

static Prepared prepare(Workbench &bench, const Query &query) {
  OwningOpRef<ModuleOp> original = parseUnverified(query.ir, &bench.context);
  ScriptsSetAside originalScripts(*original);
  Experiments experiments = listExperiments(*original);
  originalScripts.restore();
  if (query.index >= experiments.size())
    return {};
  const Experiment &experiment = experiments[query.index];
  Prepared prepared = {true, experiment.fact, experiment.weaker,
                       experiment.broader, experiment.isPresumed};
  for (size_t variant = 0; variant < experiment.variants.size(); ++variant) {
    OwningOpRef<ModuleOp> copy = original->clone();
    ScriptsSetAside scripts(*copy);
    if (listExperiments(*copy)[query.index].variants[variant]() &&
        verifiesQuietly(scripts.restore()))
      prepared.variants.push_back(toGenericText(*copy));
  }
  return prepared;
}

/// Returns the loops that the pinned input reaches, and never enters.
static SmallVector<Operation *> listEmptyLoops(ModuleOp module) {
  interp::Interpreter interpreter(module);
  LoopObserver loops;
  for (FunctionOpInterface entry : interp::listEntries(module))
    if (std::optional<interp::Input> input = interp::getPinnedInput(entry))
      interpreter.run(entry, *input, {.observer = &loops});
  return llvm::filter_to_vector(loops.reached, [&](Operation *loop) {
    return !loops.entered.contains(loop);
  });
}

/// The reducer keeps only loops that matter, so one that does not run on the
/// pinned input matters by not running.
static bool skipsLoop(Workbench &bench, const Check &check) {
  return !listEmptyLoops(*bench.load(check)).empty();
}

static bool hasEmptyLoop(Worker &worker, const Fault &fault) {
  return fault.result.is(FaultKind::Miscompile) &&
         worker.call(skipsLoop, fault.check).value_or(false);
}

static bool isNeeded(Worker &worker, const Fault &fault, bool needsEmptyLoop,
                     const Prepared &prepared) {
  bool passed = false;
  for (const std::string &ir : prepared.variants) {
    Check variant = fault.check;
    variant.ir = ir;
    // Another input may show another fault. Only the stand-in for an op brings
    // new arguments, which need one.
    if (!prepared.isPresumed)
      variant.inputs = 1;
    Result seen;
    if (std::optional<Fault> found = fault.findIn(worker, variant, &seen);
        found && (needsEmptyLoop || !hasEmptyLoop(worker, *found)))
      return false;
    passed |= seen.holds();
  }
  return passed || prepared.isPresumed;
}

void regionfuzz::addOptions(const Registry &registry, const Fault &fault,
                            Trigger &trigger) {
  // Options only decide whether a pattern gets its turn.
  if (!runsPipeline(registry, fault.check) ||
      fault.blame.kind != Blame::Kind::None)
    return;
  Pipeline pipeline = cantFail(Pipeline::parse(fault.check.pipeline));
  for (const Pipeline::Stage &stage : pipeline.stages)
    for (StringRef option : stage.options)
      // One fault shows under many sizes and factors.
      if (StringRef value = option.split('=').second;
          value.empty() ||
          value.find_first_not_of("0123456789-,.{}") != StringRef::npos)
        trigger.push_back({Category::PassOption, "option " + option.str()});
  llvm::sort(trigger);
}

std::optional<Trigger> regionfuzz::findTrigger(Worker &worker,
                                               const Fault &fault) {
  if (limits::hasMoreOpsThan(fault.check, maxOps))
    return std::nullopt;

  std::set<Fact> facts;
  bool needsEmptyLoop = hasEmptyLoop(worker, fault);
  std::vector<Prepared> experiments;
  std::vector<Check> variants;
  for (size_t index = 0; !mustAbandonWork(); ++index) {
    // MLIR's verifier does not survive every edit.
    Prepared prepared = worker.call(prepare, Query{fault.check.ir, index})
                            .value_or(Prepared{index < 100 * maxOps});
    if (!prepared.exists)
      break;
    if (!prepared.broader.name.empty() &&
        !fault.result.is(FaultKind::Miscompile))
      prepared.fact = prepared.broader;
    for (const std::string &ir : prepared.variants)
      variants.emplace_back(fault.check).ir = ir;
    experiments.push_back(std::move(prepared));
  }
  if (fault.suitsBatches())
    worker.anticipate(variants);
  for (const Prepared &prepared : experiments) {
    if (facts.contains(prepared.fact) && prepared.weaker.name.empty())
      continue;
    if (isNeeded(worker, fault, needsEmptyLoop, prepared))
      facts.insert(prepared.fact);
    else if (!prepared.weaker.name.empty())
      facts.insert(prepared.weaker);
  }
  if (needsEmptyLoop) {
    // Many numbers make a loop empty.
    std::erase_if(facts, [](const Fact &fact) {
      return fact.category == Category::Number;
    });
    facts.insert({Category::EmptyLoop, "an empty loop"});
  }
  if (mustAbandonWork())
    return std::nullopt;
  return Trigger(facts.begin(), facts.end());
}

/// Such a loop gives its initial values.
static bool eraseEmptyLoop(Operation *op) {
  auto loop = cast<LoopLikeOpInterface>(op);
  if (loop.getInits().getTypes() != op->getResultTypes())
    return false;
  IRRewriter(op).replaceOp(op, loop.getInits());
  return true;
}

/// Returns "" if the fact cannot be taken away.
static std::string applyCure(Workbench &bench, const Cure &cure) {
  OwningOpRef<ModuleOp> module = parseUnverified(cure.ir, &bench.context);
  ScriptsSetAside scripts(*module);
  if (cure.fact.category == Category::Number) {
    cureNumbers(*module, cure.fact);
  } else if (cure.fact.category == Category::EmptyLoop) {
    if (!llvm::all_of(listEmptyLoops(*module), eraseEmptyLoop))
      return "";
  } else if (cure.fact.category == Category::Op) {
    for (Operation *op : shrink::listOps(*module))
      if (op->getName().getStringRef() == cure.fact.name)
        shrink::replaceWithCall(op, op->getOperands());
  } else {
    for (const Experiment &experiment : listExperiments(*module))
      if (experiment.fact == cure.fact)
        (void)llvm::any_of(experiment.variants,
                           [](const shrink::Edit &edit) { return edit(); });
  }
  return verifiesQuietly(scripts.restore()) ? toGenericText(*module) : "";
}

std::optional<Check> regionfuzz::cure(Worker &worker, Check check,
                                      const Fact &fact) {
  if (!fact.hasCure())
    return std::nullopt;
  check.inputs = 1;
  check.ir = worker
                 .call(applyCure, Cure{check.ir, fact})

                 .value_or("");
  return check.ir.empty() ? std::nullopt : std::optional(check);
}

static std::string dropAllBut(Workbench &bench, const Kept &kept) {
  OwningOpRef<ModuleOp> module = parseUnverified(kept.ir, &bench.context);
  ScriptsSetAside scripts(*module);
  bool hasDropped = false;
  Experiments experiments;
  listAttributeExperiments(*module, experiments);
  for (const Experiment &experiment : experiments) {
    if (llvm::is_contained(kept.facts, experiment.fact))
      continue;
    // An op may need the attribute.
    Operation *op = experiment.op;
    DictionaryAttr before = op->getAttrDictionary();
    if (experiment.variants.front()() && verifiesQuietly(op))
      hasDropped |= op->getAttrDictionary() != before;
    else
      op->setAttrs(before);
  }
  return hasDropped && verifiesQuietly(scripts.restore())
             ? toGenericText(*module)
             : "";
}

std::optional<Check> regionfuzz::dropOtherConditions(Worker &worker,
                                                     Check check,
                                                     const Trigger &trigger) {
  check.inputs = 1;
  check.ir = worker.call(dropAllBut, Kept{check.ir, trigger}).value_or("");
  return check.ir.empty() ? std::nullopt : std::optional(check);
}
