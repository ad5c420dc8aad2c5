//===- CaseEditor.cpp - Makes a mutant of one case ------------------------===//

#include "lib/Engine/Sources/CaseEditor.h"
#include "generators/mutate/Mutator.h"
#include "lib/Core/CaseText.h"
#include "lib/Core/Script.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Interfaces/FunctionImplementation.h"
#include "regionfuzz/Dialect/Nest.h"
#include "llvm/Support/xxhash.h"

using namespace mlir;
using namespace regionfuzz;
using Edited = CaseEditor::Edited;

static constexpr size_t editSlots = 1 << 15;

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
  std::string allowance;

  auto fields() { return std::tie(base, donor, recipe, allowance); }
};

} // namespace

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

/// Returns `module` after one of the edits that `allowance` lets through.
static Edited editModule(ModuleOp module, ModuleOp donor,
                         ArrayRef<gen::Enum> enums, StringRef allowance,
                         Random random) {
  dropPins(module);
  size_t edit = 0;
  std::string text =
      gen::mutateTest(module, donor, enums, random, [&](const Twine &name) {
        size_t slot = llvm::xxh3_64bits(name.str()) % editSlots;
        if (random.below(256) > uint8_t(allowance[slot]))
          return false;
        edit = slot;
        return true;
      });
  return text.empty() ? Edited() : Edited{edit, text};
}

static bool isValidMutant(ModuleOp mutant) {
  return mutant && verifiesQuietly(mutant) && namedOpsAreAsParsed(mutant);
}

static Edited mutateCase(Workbench &bench, const Mutation &mutation) {
  OwningOpRef<ModuleOp> module = bench.load(mutation.base), donor;
  if (!module || !suitsProfile(*module, mutation.recipe))
    return {};
  if (!mutation.donor.subject.empty() || !mutation.donor.ir.empty())
    donor = bench.load(mutation.donor);
  if (donor && !suitsProfile(*donor, mutation.recipe))
    donor = nullptr;
  Edited edited;
  // Only the edits of tests change types, sizes and ranks.
  if (Random random(~mutation.recipe.seed); random.oneIn(3)) {
    edited = editModule(*module, *donor, {}, mutation.allowance, random);
    module = parseUnverified(edited.ir, &bench.context);
    if (!module || module->getBody()->empty())
      return {edited.edit};
  } else {
    bench.registry.getGenerator().mutate(*module, *donor, mutation.recipe);
    dropPins(*module);
  }
  if (!isValidMutant(*module))
    return {edited.edit};
  if (!mutation.base.expectsAllDialects &&
      bench.isUndefined(mutation.base, *module))
    return {.edit = edited.edit, .isUndefined = true};
  return {edited.edit, toGenericText(*module)};
}

static Edited editOnce(Workbench &bench, const Request &request) {
  MLIRContext *context = &bench.context;
  OwningOpRef<ModuleOp> module = parseUnverified(request.base, context),
                        donor = parseUnverified(request.donor, context);
  if (!module)
    return {};
  Edited edited = editModule(*module, *donor, request.enums, request.allowance,
                             Random(request.seed));
  if (!edited.edit)
    return {};
  OwningOpRef<ModuleOp> mutant = parseUnverified(edited.ir, context);
  if (!isValidMutant(*mutant))
    return {edited.edit};
  return {edited.edit, toGenericText(*mutant),
          request.wantsCustomText ? toCustomText(*mutant) : ""};
}

CaseEditor::CaseEditor() : validity(editSlots), allowance(editSlots, -1) {}

Edited CaseEditor::editTest(Worker &worker, const std::string &base,
                            const std::string &donor,
                            const std::vector<gen::Enum> &enums, uint64_t seed,
                            bool wantsCustomText) const {
  return worker
      .call(editOnce,
            Request{base, donor, allowance, enums, seed, wantsCustomText})
      .value_or(Edited());
}

void CaseEditor::count(size_t edit, bool isValid) {
  validity[edit].count(isValid);
  // An edit that leaves valid IR half of the time gets one turn in sixteen.
  allowance[edit] = char(uint8_t(255 * std::pow(validity[edit].get(), 4)));
}

std::optional<std::string> CaseEditor::mutate(Worker &worker, const Check &base,
                                              const Check &donor,
                                              const Recipe &recipe) {
  Edited edited =
      worker.call(mutateCase, Mutation{base, donor, recipe, allowance})
          .value_or(Edited());
  bool isValid = !edited.ir.empty() || edited.isUndefined;
  if (edited.edit)
    count(*edited.edit, isValid);
  return isValid ? std::optional(edited.ir) : std::nullopt;
}
