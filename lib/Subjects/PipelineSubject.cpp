//===- PipelineSubject.cpp - A subject that runs a pipeline ---------------===//

#include "lib/Subjects/PipelineSubject.h"
#include "lib/Core/CaseText.h"
#include "lib/Core/Glob.h"
#include "lib/Core/Script.h"
#include "lib/Core/Snapshot.h"
#include "lib/Executor/Executor.h"
#include "lib/Subjects/PassRegistration.h"
#include "lib/Subjects/PassSubjects.h"
#include "lib/Subjects/Schedules/Schedules.h"

using namespace mlir;
using namespace regionfuzz;

/// A run has a toolchain or two, and keeps their runners to its end.
static Executor &getRunner(const Toolchain &toolchain) {
  static auto *runners =
      new std::map<std::pair<std::string, std::vector<std::string>>,
                   std::unique_ptr<Executor>>;
  std::unique_ptr<Executor> &runner =
      (*runners)[{toolchain.program, toolchain.arguments}];
  if (!runner)
    runner = toolchain.isProgram() ? createProgramExecutor(toolchain)
                                   : createInProcessExecutor();
  return *runner;
}

llvm::Expected<std::string>
regionfuzz::completePipeline(const Toolchain &toolchain, StringRef text) {
  return getRunner(toolchain).complete(text);
}

static SubjectInfo markAsPipeline(SubjectInfo info) {
  info.runsPipeline = true;
  return info;
}

PipelineSubject::PipelineSubject(SubjectInfo info, const Tables &tables,
                                 std::string ownPass)
    : Subject(markAsPipeline(std::move(info))), tables(tables),
      ownPass(std::move(ownPass)) {}

std::vector<std::string> PipelineSubject::chooseShapes(StringRef text) const {
  Pipeline pipeline = cantFail(Pipeline::parse(text));
  if (!ownPass.empty())
    return tables.getPassRow(ownPass).shapes;
  // The first pass meets the case as it was generated.
  if (!getInfo().shapes.empty() || pipeline.stages.empty())
    return getInfo().shapes;
  return tables.getPassRow(pipeline.stages.front().pass).shapes;
}

static std::string findExemption(const PassRow &row,
                                 const Pipeline::Stage &stage) {
  if (row.meaning == PassRow::Meaning::Changed)
    return stage.pass + ": it is meant to change the meaning";
  if (row.meaning == PassRow::Meaning::LeftToCaller)
    return stage.pass + ": it leaves legality to its caller";
  for (StringRef option : stage.options) {
    auto [name, value] = option.split('=');
    // MLIR reads each of these as true.
    bool isOn = llvm::is_contained({"", "1", "True", "TRUE"}, value);
    for (const std::string &glob : row.changesMeaningWith)
      if (matchesGlob(glob, option) ||
          (isOn && matchesGlob(glob, name.str() + "=true")))
        return stage.pass + ": its option " + name.str() +
               " changes the meaning";
  }
  return "";
}

void PipelineSubject::Plan::describe(Execution &execution) const {
  execution.ownsFolds = ownsFolds;
  execution.borrowsCanonicalization = isStock;
  execution.exemption = exemption;
}

PipelineSubject::Plan PipelineSubject::makePlan(const Trial &trial) const {
  Pipeline pipeline = cantFail(Pipeline::parse(trial.pipeline)), segment;
  // Only the first segment is run in batches, so a program gets as few as can
  // be.
  bool isProgram = trial.execution->toolchain.isProgram();
  const Pipeline::Stage *own = nullptr;
  for (const Pipeline::Stage &stage : llvm::drop_begin(
           pipeline.stages, std::min<size_t>(1, pipeline.stages.size())))
    if (stage.pass == ownPass && !isProgram)
      own = &stage;

  Plan plan;
  Promises &promises = plan.promises;
  promises.pureMotion = promises.hoistsInvariants = true;
  for (const Pipeline::Stage &stage : pipeline.stages) {
    const PassRow &row = tables.getPassRow(stage.pass);
    promises.pureMotion &= row.promises.pureMotion;
    promises.hoistsInvariants &= row.promises.hoistsInvariants;
    promises.freesBuffers = row.promises.freesBuffers ||
                            (promises.freesBuffers && row.keepsBuffersFreed);
    plan.ownsFolds = row.ownsFolds || (plan.ownsFolds && &stage != own);
    bool isStock = isStockPass(stage.pass);
    plan.isStock &= isStock;
    if (plan.exemption.empty())
      plan.exemption = findExemption(row, stage);
    if (plan.segments.empty() || &stage == own || row.findUnmetPrecondition ||
        stage.pass == scriptPassName ||
        (!isProgram && isStock != plan.segments.back().isStock)) {
      plan.segments.push_back({stage.pass, &row, &stage == own, isStock});
      segment.stages.clear();
    }
    segment.stages.push_back(stage);
    plan.segments.back().pipeline = segment.str();
  }
  if (plan.segments.empty())
    plan.segments.push_back(
        {"", &tables.getPassRow(""), false, true, segment.str()});
  return plan;
}

const PipelineSubject::Plan &
PipelineSubject::getPlan(const Trial &trial) const {
  auto [entry, isNew] =
      plans[trial.execution->toolchain.isProgram()].try_emplace(trial.pipeline);
  if (isNew)
    entry->second = makePlan(trial);
  return entry->second;
}

void PipelineSubject::anticipate(ArrayRef<Trial> trials) const {
  const Plan &plan = getPlan(trials.front());
  plan.describe(*trials.front().execution);
  getRunner(trials.front().execution->toolchain)
      .anticipate(trials, plan.segments.front().pipeline);
}

Verdict PipelineSubject::run(Trial &trial) const {
  const Plan &plan = getPlan(trial);
  Execution &execution = *trial.execution;
  plan.describe(execution);
  trial.promises = plan.promises;
  for (const Plan::Segment &segment : plan.segments) {
    if (&segment != &plan.segments.front() && !verifiesQuietly(trial.after))
      break;
    if (auto *findUnmet = segment.row->findUnmetPrecondition)
      if (StringRef reason = findUnmet(trial.after); !reason.empty())
        return Verdict::inconclusive(segment.pass + ": " + reason.str());
    if (segment.pass == scriptPassName && execution.exemption.empty())
      execution.exemption = findScriptExemption(trial.after);
    if (segment.beginsOwnWork && execution.beginOwnWork)
      execution.beginOwnWork();
    std::optional<Snapshot> before;
    if (execution.measuresWork && !execution.toolchain.isProgram() &&
        !segment.isStock && plan.segments.size() > 1)
      before.emplace(trial.after);
    Verdict verdict =
        getRunner(execution.toolchain).run(trial, segment.pipeline);
    if (verdict.status != Verdict::Status::Holds)
      return verdict;
    if (before && !execution.changedByUser)
      execution.changedByUser.emplace();
    if (before)
      before->addDifferences(Snapshot(trial.after), *execution.changedByUser);
  }
  return Verdict::holds();
}
