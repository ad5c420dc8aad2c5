//===- Settings.cpp - What a run checks, and how --------------------------===//

#include "lib/Engine/Settings.h"
#include "lib/Executor/Executor.h"

using namespace llvm;
using namespace regionfuzz;

const Target *regionfuzz::findTarget(const Settings &settings,
                                     StringRef subject, StringRef pipeline) {
  for (const Target &target : settings.targets)
    if (target.subject->getInfo().name == subject &&
        (target.pipeline.empty() || target.pipeline == pipeline))
      return &target;
  return nullptr;
}

unsigned regionfuzz::getBatchSize(const Settings &settings,
                                  const Target &target) {
  const SubjectInfo &info = target.subject->getInfo();
  const std::optional<Toolchain> &old = settings.triage.examining.against;
  return info.runsPipeline
             ? Executor::get(old ? *old : settings.toolchain).getBatchSize()
             : info.batchSize;
}

Check regionfuzz::makeCheck(const Settings &settings, const Target &target,
                            uint64_t index, const Steering &steering) {
  const SubjectInfo &info = target.subject->getInfo();
  Check check = {info.name, target.pipeline};
  check.toolchain =
      info.runsPipeline ? settings.toolchain : settings.triage.examining.local;
  if (info.runsPipeline)
    check.against = settings.triage.examining.against;
  check.lowering =
      settings.lowering.empty() ? info.lowering : settings.lowering;
  // A batch shares its pipeline.
  Random options(
      Random::mix(~settings.seed, index / getBatchSize(settings, target)));
  if (check.pipeline.empty())
    check.pipeline = steering.steerPipeline(
        target.subject->choosePipeline(options), *target.subject, options);
  check.recipe = {Random::mix(settings.seed, index),
                  settings.ops.value_or(Recipe().ops),
                  !settings.profile.empty() ? settings.profile
                  : !target.profile.empty() ? target.profile
                                            : info.profile,
                  target.subject->chooseShapes(check.pipeline)};
  // The user's lowering says which ops the cases are about.
  if (check.recipe.shapes.empty() && !settings.lowering.empty())
    check.recipe.shapes = settings.registry->findSubject(pipelineSubjectName)
                              ->chooseShapes(settings.lowering);
  check.seed = check.recipe.seed >> 32;
  check.distinctBuffers = settings.distinctBuffers;
  steering.steerCase(check);
  return check;
}
