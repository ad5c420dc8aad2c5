//===- ScheduleSubjects.cpp - Transform-dialect scripts as subjects -------===//

#include "lib/Core/Script.h"
#include "lib/Subjects/PipelineSubject.h"
#include "lib/Subjects/Schedules/ScheduleSteps.h"
#include "lib/Subjects/Schedules/Schedules.h"

using namespace mlir;
using namespace regionfuzz;

/// Aims at one of the ops that suit `step`, and writes it. Returns whether
/// there is one.
static bool writeOnNewTarget(ScriptWriter &writer, ModuleOp module,
                             const ScheduleStep &step) {
  SmallVector<Operation *> targets;
  module.walk([&](Operation *op) {
    if (step.suits(op))
      targets.push_back(op);
  });
  if (targets.empty())
    return false;
  Operation *target = writer.random.pick(targets);
  // A step on functions gets them all.
  if (isa<func::FuncOp>(target)) {
    writer.target = target;
    writer.handle = writer.write(
        "structured.match ops{[\"func.func\"]} in %root : (!op) -> !op");
  } else {
    writer.aimAt(target);
  }
  step.write(writer, step.name);
  return true;
}

/// Writes a step on an op, and then one on what it has made of that op, or on
/// the whole function.
static void writeTwoSteps(ScriptWriter &writer, ModuleOp module) {
  auto functions = module.getOps<func::FuncOp>();
  auto function = llvm::find_if(
      functions, [](func::FuncOp each) { return !each.isExternal(); });
  if (function == functions.end())
    return;
  auto steps = llvm::to_vector(llvm::make_pointer_range(getScheduleSteps()));
  writer.random.shuffle(steps);
  // Most steps are sets of patterns, which act on what the others make.
  bool startsOnOp = !writer.random.oneIn(4);
  for (const ScheduleStep *step : steps)
    if (step->suits(*function) != startsOnOp &&
        writeOnNewTarget(writer, module, *step))
      break;
  writer.random.shuffle(steps);
  bool staysOnOp = startsOnOp && writer.target && !writer.handle.empty();
  for (const ScheduleStep *step : steps) {
    if (staysOnOp && step->suits(writer.target))
      return step->write(writer, step->name);
    if (!staysOnOp && step->suits(*function))
      return (void)writeOnNewTarget(writer, module, *step);
  }
}

namespace {
class ScheduleSubject : public PipelineSubject {
public:
  /// With no `step`, it draws two.
  ScheduleSubject(SubjectInfo info, const Tables &tables,
                  const ScheduleStep *step)
      : PipelineSubject(std::move(info), tables), step(step) {}

  std::string choosePipeline(Random &) const override {
    return ("builtin.module(" + scriptPassName + ")").str();
  }

  void pinArguments(ModuleOp module, Random &random) const override {
    if (findEntryPoint(module))
      return;
    ScriptWriter writer(module, random);
    if (step)
      writeOnNewTarget(writer, module, *step);
    else
      writeTwoSteps(writer, module);
    writer.finish();
  }

private:
  const ScheduleStep *step;
};
} // namespace

static void addStepSubjects(Registry &registry, ArrayRef<ScheduleStep> steps) {
  for (const ScheduleStep &step : steps)
    registry.addSubject(std::make_unique<ScheduleSubject>(
        SubjectInfo{"mlir/transform." + step.name,
                    "A script with this step of the transform dialect",
                    step.profile, step.shapes},
        registry.getTables(), &step));
}

void regionfuzz::registerTestStepSubjects(Registry &registry) {
  static const std::vector<ScheduleStep> steps = steps::listTestSteps();
  addStepSubjects(registry, steps);
}

void regionfuzz::registerScheduleSubjects(Registry &registry) {
  addStepSubjects(registry, getScheduleSteps());
  registry.addSubject(std::make_unique<ScheduleSubject>(
      SubjectInfo{.name = ("mlir/" + scriptPassName).str(),
                  .summary = "A script with two steps of the transform dialect",
                  .profile = "structured",
                  .weight = 8},
      registry.getTables(), nullptr));
}
