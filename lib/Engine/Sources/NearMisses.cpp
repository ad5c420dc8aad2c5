//===- NearMisses.cpp - Variations of what a subject acts on --------------===//

#include "lib/Engine/Sources/NearMisses.h"
#include "lib/Core/Choices.h"
#include "lib/Runner/Archive.h"

using namespace llvm;
using namespace regionfuzz;

static constexpr size_t maxExamples = 16, maxVariations = 3;

namespace {
struct Drawn {
  Recipe recipe;
  std::string pipeline;
  uint64_t seed;
  auto fields() { return std::tie(recipe, pipeline, seed); }
};
} // namespace

std::shared_ptr<const NearMisses::Origin> NearMisses::keep(const Check &check) {
  Drawn drawn = {check.recipe, check.pipeline, check.seed};
  std::string biases = pack(std::exchange(drawn.recipe.biases, {}));
  std::erase_if(biasLists, [](const auto &list) { return list.expired(); });
  auto same = find_if(biasLists,
                      [&](const auto &list) { return *list.lock() == biases; });
  Origin origin = {pack(drawn), same == biasLists.end()
                                    ? std::make_shared<std::string>(biases)
                                    : same->lock()};
  if (same == biasLists.end())
    biasLists.push_back(origin.biases);
  // A copy has no spare capacity.
  return std::make_shared<Origin>(origin);
}

void NearMisses::learn(const Check &check, const CheckTrace &trace,
                       Random &random) {
  size_t depth = check.recipe.variations.size();
  if (!check.ir.empty() || depth >= maxVariations)
    return;
  std::shared_ptr<const Origin> origin;
  for (CheckTrace::Site site : trace.sites.get()) {
    Kind &kind = kinds[site.kind];
    kind.hasChanged = site.hasChanged;
    std::vector<Example> &examples = kind.examples;
    auto same = find_if(examples, [&](const Example &example) {
      return example.context == site.context;
    });
    // A variation repeats most sites of its case, and would crowd out others.
    if (same != examples.end()
            ? depth != 0 || random.oneIn(2)
            : examples.size() == maxExamples && !random.oneIn(4))
      continue;
    if (!origin)
      origin = keep(check);
    Example &slot = same != examples.end() ? *same
                    : examples.size() < maxExamples
                        ? examples.emplace_back()
                        : examples[random.below(maxExamples)];
    slot = {origin, site.context, site.op};
  }
}

void NearMisses::vary(Check &check, Random &random) const {
  if (kinds.empty() || random.oneIn(12)) {
    for (int count = random.between(1, 3); count > 0; --count)
      check.recipe.variations.push_back({random.next(), random.next()});
    return;
  }
  const Kind *kind = pickByWeight(
      random, to_vector(make_pointer_range(make_second_range(kinds))),
      [](const Kind *each) { return each->hasChanged ? 3 : 1; });
  const Example &example = kind->examples[random.below(kind->examples.size())];
  auto drawn = unpack<Drawn>(example.origin->packed);
  check.recipe = std::move(drawn.recipe);
  check.recipe.biases =
      unpack<std::vector<Recipe::Bias>>(*example.origin->biases);
  check.recipe.variations.push_back({random.next(), example.op});
  // The seed also decides the arguments of a transform step.
  if (!random.oneIn(4)) {
    check.pipeline = drawn.pipeline;
    check.seed = drawn.seed;
  }
}
