//===- Inspect.cpp - generate and list ------------------------------------===//

#include "lib/Cases/CaseFile.h"
#include "lib/Core/Pipeline.h"
#include "lib/Engine/Sources/Mutants.h"
#include "lib/System/Deadline.h"
#include "lib/System/Files.h"
#include "tools/regionfuzz/Options.h"
#include "tools/regionfuzz/Progress.h"
#include "tools/regionfuzz/Setup.h"
#include "llvm/Support/FileSystem.h"

using namespace llvm;
using namespace regionfuzz;

Expected<int> regionfuzz::runGenerate(Settings &settings) {
  if (options::out.empty())
    return createStringError("generate needs --out");
  if (any_of(options::corpora, [](StringRef corpus) {
        return sys::fs::equivalent(corpus, options::out);
      }))
    return createStringError("--out is a --corpus, which is only read");
  Worker worker(*settings.registry);
  Target plain = {settings.registry->findSubject(pipelineSubjectName),
                  Pipeline().str()};
  bool hasSubject = settings.hasChosenTargets;
  if (!hasSubject)
    settings.targets = {plain};
  Seeds seeds;
  if (!options::corpora.empty())
    if (Error error = loadSeeds(settings).moveInto(seeds))
      return error;
  Summary unused;
  Mutants mutants(settings, seeds, worker, unused);
  Progress progress;
  for (uint64_t index = 0; index < options::count && !isTimeUp(); ++index) {
    progress.show(Twine(index) + " cases", double(index) / options::count);
    size_t target = index % settings.targets.size();
    Check check = makeCheck(settings, settings.targets[target], index);
    if (!seeds.all.empty()) {
      std::vector<Check> drawn = mutants.draw(target, 1);
      if (drawn.empty())
        continue;
      check = drawn.front();
      hasSubject = true;
    }
    std::optional<std::string> text = printCase(worker, check);
    if (!text && isTimeUp())
      break;
    if (!text)
      return createStringError("the generator crashed on case " + Twine(index));
    if (Error error = writeAtomically(
            formatv("{0}/case-{1,0+6}.mlir", options::out, index),
            hasSubject ? formatCase(check, *text) : *text))
      return error;
  }
  return Green;
}

Expected<int> regionfuzz::runList(Settings &settings) {
  auto show = [](StringRef name, StringRef summary) {
    outs() << formatv("  {0,-41} {1}\n", name, summary);
  };
  outs() << "subjects:\n";
  for (const Target &target : settings.targets)
    show(target.subject->getInfo().name, target.subject->getInfo().summary);
  if (!settings.hasChosenTargets) {
    outs() << "\nout of reach:\n";
    for (const Subject &subject : settings.registry->getSubjects())
      if (!subject.getInfo().outOfReach.empty())
        show(subject.getInfo().name, subject.getInfo().outOfReach);
  }
  outs() << "\nproperties:\n";
  show("survives", "The subject does not crash");
  show("terminates", "The subject keeps to the limits on time and memory");
  for (const Property &property : settings.registry->getProperties())
    show(property.name, property.summary);
  outs() << "\nprofiles:\n";
  for (const Generator::Profile &profile :
       settings.registry->getGenerator().getProfiles())
    show(profile.name, profile.summary);
  show(corpusProfile, "the tests of --corpus, and their mutants");
  return Green;
}
