//===- Steering.cpp - Learning what makes a subject work ------------------===//
//
// Only arithmetic and square roots are used, which give the same bits with
// every C library.
//
//===----------------------------------------------------------------------===//

#include "lib/Engine/Sources/Steering.h"
#include "lib/Core/Choices.h"
#include "lib/Core/Pipeline.h"
#include <cmath>

using namespace llvm;
using namespace regionfuzz;

static constexpr uint64_t checksPerUpdate = 16;
/// What is rare changes as steering takes hold, so old checks fade.
static constexpr uint64_t halfLife = 1024;
static constexpr double leastFactor = 0.125, mostFactor = 16;

static llvm::SetVector<Choice> listChoices(StringRef text) {
  llvm::SetVector<Choice> choices;
  for (const Pipeline::Stage &stage :
       expectedToOptional(Pipeline::parse(text)).value_or(Pipeline()).stages) {
    choices.insert(nameChoice("pass", stage.pass));
    for (const std::string &option : stage.options)
      choices.insert(nameChoice(stage.pass, option));
  }
  return choices;
}

void Steering::steerCase(Check &check) const {
  if (!Random(~check.recipe.seed).oneIn(4))
    check.recipe.biases = biases;
}

std::string Steering::steerPipeline(std::string drawn, const Subject &subject,
                                    Random &random) const {
  if (biases.empty() || random.oneIn(4))
    return drawn;
  std::vector<std::string> pipelines = {std::move(drawn)};
  while (pipelines.size() < 3)
    pipelines.push_back(subject.choosePipeline(random));
  if (all_equal(pipelines))
    return pipelines.front();
  return pickByWeight(random, pipelines, [&](StringRef pipeline) {
    double weight = 1;
    for (Choice choice : listChoices(pipeline))
      weight *= getFactor(biases, choice);
    return weight;
  });
}

double Steering::appraise(const Result &result, const CheckTrace &trace) {
  // Caps the weight of a kind of site that is met for the first time.
  constexpr double mostRarity = 50;
  double rarity = result.fired && !result.isViolated();
  SmallDenseSet<uint32_t, 32> seen;
  for (CheckTrace::Site site : trace.sites.get())
    if (seen.insert(site.kind).second)
      rarity += std::min(double(checks) / ++kinds[site.kind], mostRarity) *
                (site.hasChanged ? 1 : 0.25);
  // A result that was not compared can show only crashes and invalid IR.
  return std::sqrt(rarity) * (result.exercised || !result.fired ? 1 : 0.4);
}

void Steering::learn(const Check &check, const Result &result,
                     const CheckTrace &trace, bool isNovel) {
  // The choices behind a file are not known, and a variation made none.
  if (!check.ir.empty() || !check.recipe.variations.empty() ||
      result.stage == Result::Stage::Abandoned)
    return;
  ++checks;
  // The later a block is first reached, the rarer it is.
  double worth = appraise(result, trace) +
                 isNovel * std::sqrt(std::min<double>(checks, 2500));
  total = {total.checks + 1, total.worth + worth};
  squaredWorth += worth * worth;
  llvm::SetVector<Choice> choices = listChoices(check.pipeline);
  choices.insert_range(trace.choices.get());
  for (Choice choice : choices) {
    Sum &sum = byChoice[choice];
    sum = {sum.checks + 1, sum.worth + worth};
  }
  if (checks % checksPerUpdate == 0)
    deriveBiases();
  if (checks % halfLife != 0)
    return;
  squaredWorth /= 2;
  total = {total.checks / 2, total.worth / 2};
  for (Sum &sum : make_second_range(byChoice))
    sum = {sum.checks / 2, sum.worth / 2};
}

void Steering::deriveBiases() {
  biases.clear();
  if (total.worth == 0)
    return;
  // Both estimates are shrunk towards the mean, the more so the higher the
  // variance.
  double mean = total.worth / total.checks;
  double prior = 3 + squaredWorth / total.checks / (mean * mean);
  auto estimate = [&](double count, double worth) {
    return (std::max(worth, 0.0) + prior * mean) / (count + prior);
  };
  for (auto [choice, with] : byChoice) {
    double ratio =
        estimate(with.checks, with.worth) /
        estimate(total.checks - with.checks, total.worth - with.worth);
    // Steps of two keep noise out, and one flaky check from changing much.
    double factor = leastFactor;
    while (factor < mostFactor &&
           ratio * ratio > factor * (factor < 1 ? 1.25 : 1.6))
      factor *= 2;
    if (factor != 1)
      biases.push_back({choice, float(factor)});
  }
}
