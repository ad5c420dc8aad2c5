//===- Mutants.cpp - Cases from a project's tests -------------------------===//

#include "lib/Engine/Sources/Mutants.h"
#include "lib/Executor/OptProgram.h"
#include "lib/System/Assert.h"
#include "lib/System/Deadline.h"

using namespace mlir;
using namespace regionfuzz;

static constexpr size_t maxDescendants = 8;

struct Mutants::Mutant : CaseEditor::Edited {
  /// Null for the mutant of a case that the caller gave.
  Parent *parent;
  bool expectsAllDialects;
};

Mutants::Mutants(const Settings &settings, const Seeds &seeds, Worker &worker,
                 Summary &summary)
    : settings(settings), seeds(seeds), worker(worker), summary(summary),
      random(settings.seed) {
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
  CaseEditor::Edited edited =
      editor.editTest(worker, base, seeds.all[donor].ir, seeds.enums,
                      random.next(), settings.toolchain.isProgram());
  if (!edited.edit || edited.ir == base)
    return std::nullopt;
  if (!edited.ir.empty())
    return Mutant{edited, given ? nullptr : &parent,
                  given ? given->expectsAllDialects
                        : seeds.all[parent.seed].expectsAllDialects};
  countValidity(*edited.edit, false);
  return std::nullopt;
}

void Mutants::countValidity(size_t edit, bool isValid) {
  ++summary.mutants;
  summary.validMutants += isValid;
  editor.count(edit, isValid);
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
