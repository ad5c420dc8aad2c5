//===- Mutants.cpp - Cases from a project's tests -------------------------===//

#include "lib/Engine/Sources/Mutants.h"
#include "generators/mutate/Mutator.h"
#include "lib/Core/CaseText.h"
#include "lib/Core/Script.h"
#include "lib/Executor/OptProgram.h"
#include "lib/System/Assert.h"
#include "lib/System/Deadline.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/Linalg/IR/LinalgInterfaces.h"
#include "mlir/Interfaces/FunctionImplementation.h"
#include "regionfuzz/Dialect/Nest.h"
#include "llvm/Support/xxhash.h"

using namespace mlir;
using namespace regionfuzz;

static constexpr size_t editSlots = 1 << 15, maxDescendants = 8;

namespace {

struct Request {
  std::string base, donor, allowance;
  std::vector<gen::Enum> enums;
  uint64_t seed;
  bool wantsCustomText;
  auto fields() {
    return std::tie(base, donor, allowance, enums, seed, wantsCustomText);
  }
};

struct Mutation {
  Check base, donor;
  Recipe recipe;

  auto fields() { return std::tie(base, donor, recipe); }
};

struct Edited {
  /// The slot of the edit, if one was made.
  std::optional<size_t> edit;
  /// These are empty if it does not verify here.
  std::string ir = {}, customText = {};
  auto fields() { return std::tie(edit, ir, customText); }
};

} // namespace

struct Mutants::Mutant : Edited {
  /// Null for the mutant of a case that the caller gave.
  Parent *parent;
  bool expectsAllDialects;
};

/// Pins would tie every descendant to one input and one call.
static void dropPins(ModuleOp module) {
  for (ModuleOp inner : llvm::make_early_inc_range(module.getOps<ModuleOp>()))
    if (inner->hasAttr(drawnScriptMark))
      inner.erase();
  auto isPin = [](NamedAttribute attribute) {
    return attribute.getName().strref().starts_with("regionfuzz.");
  };
  module.walk([&](Operation *op) {
    for (NamedAttribute attribute : op->getDiscardableAttrDictionary())
      if (isPin(attribute))
        op->removeDiscardableAttr(attribute.getName());
    auto function = dyn_cast<func::FuncOp>(op);
    for (unsigned index = 0; function && index < function.getNumArguments();
         ++index)
      for (NamedAttribute attribute :
           function_interface_impl::getArgAttrs(function, index))
        if (isPin(attribute))
          function.removeArgAttr(index, attribute.getName());
  });
}

static bool suitsProfile(ModuleOp module, const Recipe &recipe) {
  return recipe.profile == Recipe().profile ||
         !module
              .walk([](Operation *op) {
                return WalkResult(failure(
                    isa_and_nonnull<nest::NestDialect>(op->getDialect())));
              })
              .wasInterrupted();
}

/// The name of a named op decides its body, which custom syntax leaves out. An
/// edit of that body, or of what it follows from, makes an op that no parser
/// would, and whose meaning is open.
static bool hasImpliedBodies(ModuleOp module) {
  SmallVector<Operation *> named, parsed;
  auto listNamed = [](ModuleOp root, SmallVectorImpl<Operation *> &ops) {
    root.walk([&](linalg::LinalgOp op) {
      if (op.getRegionBuilder())
        ops.push_back(op);
    });
  };
  listNamed(module, named);
  if (named.empty())
    return true;
  OwningOpRef<ModuleOp> copy =
      parseUnverified(toCustomText(module), module.getContext());
  // That is for the round trip to report.
  if (!copy)
    return true;
  listNamed(*copy, parsed);
  return llvm::equal(named, parsed, [](Operation *a, Operation *b) {
    return OperationEquivalence::isRegionEquivalentTo(
        &a->getRegion(0), &b->getRegion(0),
        OperationEquivalence::IgnoreLocations);
  });
}

static std::optional<std::string> mutateCase(Workbench &bench,
                                             const Mutation &mutation) {
  OwningOpRef<ModuleOp> module = bench.load(mutation.base), donor;
  if (!module || !suitsProfile(*module, mutation.recipe))
    return std::nullopt;
  if (!mutation.donor.subject.empty() || !mutation.donor.ir.empty())
    donor = bench.load(mutation.donor);
  if (donor && !suitsProfile(*donor, mutation.recipe))
    donor = nullptr;
  // Only the edits of tests change types, sizes and ranks.
  if (Random random(~mutation.recipe.seed); random.oneIn(3)) {
    dropPins(*module);
    std::vector<gen::Enum> enums;
    module =
        parseUnverified(gen::mutateTest(*module, *donor, enums, random,
                                        [](const Twine &) { return true; }),
                        &bench.context);
    if (!module || module->getBody()->empty())
      return std::nullopt;
  } else {
    bench.registry.getGenerator().mutate(*module, *donor, mutation.recipe);
    dropPins(*module);
  }
  if (!verifiesQuietly(*module) || !hasImpliedBodies(*module))
    return std::nullopt;
  return mutation.base.expectsAllDialects ||
                 !bench.isUndefined(mutation.base, *module)
             ? toGenericText(*module)
             : "";
}

std::optional<std::string>
regionfuzz::mutateWithGenerator(Worker &worker, const Check &base,
                                const Check &donor, const Recipe &recipe) {
  return worker.call(mutateCase, Mutation{base, donor, recipe})
      .value_or(std::nullopt);
}

static Edited editOnce(Workbench &bench, const Request &request) {
  MLIRContext *context = &bench.context;
  OwningOpRef<ModuleOp> module = parseUnverified(request.base, context),
                        donor = parseUnverified(request.donor, context);
  if (!module)
    return {};
  dropPins(*module);
  Random random(request.seed);
  size_t edit = 0;
  std::string text = gen::mutateTest(
      *module, *donor, request.enums, random, [&](const Twine &name) {
        size_t slot = llvm::xxh3_64bits(name.str()) % editSlots;
        if (random.below(256) > uint8_t(request.allowance[slot]))
          return false;
        edit = slot;
        return true;
      });
  if (text.empty())
    return {};
  OwningOpRef<ModuleOp> mutant = parseUnverified(text, context);
  if (!mutant || !verifiesQuietly(*mutant) || !hasImpliedBodies(*mutant))
    return {edit};
  return {edit, toGenericText(*mutant),
          request.wantsCustomText ? toCustomText(*mutant) : ""};
}

Mutants::Mutants(const Settings &settings, const Seeds &seeds, Worker &worker,
                 Summary &summary)
    : settings(settings), seeds(seeds), worker(worker), summary(summary),
      random(settings.seed), validity(editSlots), allowance(editSlots, -1) {
  for (const std::vector<size_t> &own : seeds.byTarget) {
    std::vector<Parent> &parents = sources.emplace_back().parents;
    for (size_t seed : own)
      parents.push_back({seed});
    random.shuffle(parents);
  }
}

void Mutants::noteSeed(size_t target, size_t seed, const Result &result) {
  std::vector<Parent> &parents = sources[target].parents;
  sources[target].checkedCount = parents.size();
  auto found = llvm::find_if(
      parents, [&](const Parent &parent) { return parent.seed == seed; });
  found->firing.count(result.fired && !result.isViolated());
  found->isFavoured = result.differs && !result.isViolated();
  if (found->isFavoured)
    std::rotate(parents.begin(), found, std::next(found));
}

Mutants::Parent &Mutants::pickParent(Source &source) {
  // The favoured ones come first.
  size_t favoured =
      llvm::partition_point(source.parents, std::mem_fn(&Parent::isFavoured)) -
      source.parents.begin();
  size_t count =
      favoured != 0 && !random.oneIn(3) ? favoured : source.parents.size();
  for (int left = 8;; --left)
    if (Parent &parent = source.parents[random.below(count)];
        left == 0 || random.below(256) < 256 * parent.firing.get())
      return parent;
}

std::optional<Mutants::Mutant> Mutants::mutate(Source &source,
                                               const Check *given) {
  Parent &parent = pickParent(source);
  const std::string &base =
      given ? given->ir
      : parent.descendants.empty() || random.oneIn(2)
          ? seeds.all[parent.seed].ir
          : parent.descendants[random.below(parent.descendants.size())];
  size_t donor = random.oneIn(4)
                     ? random.below(seeds.all.size())
                     : source.parents[random.below(source.parents.size())].seed;
  std::optional<Edited> edited = worker.call(
      editOnce, Request{base, seeds.all[donor].ir, allowance, seeds.enums,
                        random.next(), settings.toolchain.isProgram()});
  if (!edited || !edited->edit || edited->ir == base)
    return std::nullopt;
  if (!edited->ir.empty())
    return Mutant{*edited, given ? nullptr : &parent,
                  given ? given->expectsAllDialects
                        : seeds.all[parent.seed].expectsAllDialects};
  countValidity(*edited->edit, false);
  return std::nullopt;
}

void Mutants::countValidity(size_t edit, bool isValid) {
  ++summary.mutants;
  summary.validMutants += isValid;
  validity[edit].count(isValid);
  // An edit that leaves valid IR half of the time gets one turn in sixteen.
  allowance[edit] = char(uint8_t(255 * std::pow(validity[edit].get(), 4)));
}

std::vector<Check> Mutants::draw(size_t target, size_t count,
                                 const Check *base) {
  Source &source = sources[target];
  std::vector<Check> batch;

  auto add = [&](Parent *parent, std::string ir, bool expectsAllDialects) {
    Check check =
        makeCheck(settings, settings.targets[target], source.drawnCount++);
    check.ir = std::move(ir);
    check.expectsAllDialects = expectsAllDialects;
    if (!batch.empty())
      check.pipeline = batch.front().pipeline;
    batch.push_back(std::move(check));
    lastParents.push_back(parent);
  };

  std::vector<Mutant> mutants;
  for (size_t tries = 8 * count;
       tries > 0 && batch.size() + mutants.size() < count && !isTimeUp();
       --tries)
    if (source.checkedCount < source.parents.size() && random.oneIn(2)) {
      Parent &parent = source.parents[source.checkedCount++];
      const Seed &seed = seeds.all[parent.seed];
      add(&parent, seed.ir, seed.expectsAllDialects);
    } else if (std::optional<Mutant> mutant =
                   mutate(source, base && random.oneIn(2) ? base : nullptr)) {
      mutants.push_back(std::move(*mutant));
    }

  // Only a program knows the rules of its own dialects.
  std::vector<std::string> texts;
  for (Mutant &mutant : mutants)
    texts.push_back(std::move(mutant.customText));
  if (settings.toolchain.isProgram())
    texts = OptProgram(settings.toolchain)
                .convert(texts, OptProgram::Syntax::Generic);
  if (mustAbandonWork())
    return {};
  for (auto [mutant, text] : llvm::zip(mutants, texts)) {
    bool isValid = !settings.toolchain.isProgram() || !text.empty();
    countValidity(*mutant.edit, isValid);
    if (isValid)
      add(mutant.parent, std::move(mutant.ir), mutant.expectsAllDialects);
  }
  return batch;
}

void Mutants::note(const Check &check, const Result &result) {
  REGIONFUZZ_ASSERT(!lastParents.empty(), "each mutant is noted once");
  Parent *origin = lastParents.front();
  lastParents.pop_front();
  if (!origin)
    return;
  Parent &parent = *origin;
  // The mutants of a failing case would fail too. Those whose results cannot be
  // compared may still crash.
  bool isGood = result.fired && !result.isViolated() &&
                result.stage == Result::Stage::Judged;
  parent.firing.count(isGood);
  if (!isGood || check.ir.size() > 2 * seeds.all[parent.seed].ir.size() + 2000)
    return;
  if (parent.descendants.size() < maxDescendants)
    parent.descendants.push_back(check.ir);
  else
    parent.descendants[random.below(maxDescendants)] = check.ir;
}
