//===- PipelineSubject.cpp - A subject that runs a pipeline ---------------===//

#include "lib/Subjects/PipelineSubject.h"
#include "lib/Core/CaseText.h"
#include "lib/Core/Compare.h"
#include "lib/Core/Execution.h"
#include "lib/Core/Glob.h"
#include "lib/Core/Script.h"
#include "lib/Subjects/Catalogue/Catalogue.h"
#include "lib/Subjects/PassRegistration.h"
#include "lib/Subjects/Schedules/Schedules.h"

using namespace mlir;
using namespace regionfuzz;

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

const PipelineSubject::Plan &PipelineSubject::getPlan(StringRef text) const {
  auto [entry, isNew] = plans.try_emplace(text);
  Plan &plan = entry->second;
  if (!isNew)
    return plan;
  Pipeline pipeline = cantFail(Pipeline::parse(text)), segment;
  const Pipeline::Stage *own = nullptr;
  for (const Pipeline::Stage &stage : pipeline.stages)
    if (stage.pass == ownPass && &stage != &pipeline.stages.front())
      own = &stage;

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
    if (plan.segments.empty() || &stage == own ||
        isStock != plan.segments.back().isStock) {
      plan.segments.push_back({&stage == own, isStock});
      segment.stages.clear();
    }
    segment.stages.push_back(stage);
    plan.segments.back().pipeline = segment.str();
  }
  return plan;
}

Executor::Request PipelineSubject::Plan::makeRequest(const Trial &trial) const {
  const RunRequest &request = trial.execution->request;
  return {trial.pipeline, trial.timeLimit, request.copies, request.measuresWork,
          request.measuresWork && request.separatesFolds && !ownsFolds};
}

void PipelineSubject::anticipate(ArrayRef<Trial> trials) const {
  const Trial &first = trials.front();
  const RunRequest &request = first.execution->request;
  Executor::get(request.toolchain)
      .prefetch(llvm::map_to_vector(
                    trials, [](const Trial &trial) { return trial.before; }),
                getPlan(first.pipeline).makeRequest(first), request.lowering);
}

static Verdict execute(Trial &trial, const Executor::Request &request) {
  Execution &execution = *trial.execution;
  Executor::Answer answer =
      Executor::get(execution.request.toolchain).run(trial.after, request);
  if (auto *declined = std::get_if<Executor::Declined>(&answer)) {
    execution.refusal = declined->refusal;
    return Verdict::inconclusive(declined->reason, declined->detail);
  }
  if (auto *failed = std::get_if<Executor::Failed>(&answer)) {
    trial.faultKind = failed->kind;
    execution.crashSite = failed->site;
    return Verdict::violated(failed->rule, failed->detail);
  }
  if (auto &work = std::get<Executor::Finished>(answer).work) {
    trial.changed = work->changed;
    trial.rewritten = std::move(work->rewritten);
    trial.mayKnowOtherOps = work->mayKnowOtherOps;
    execution.fired = work->fired;
  }
  return Verdict::holds();
}

Verdict PipelineSubject::run(Trial &trial) const {
  const Plan &plan = getPlan(trial.pipeline);
  Execution &execution = *trial.execution;
  execution.ownsFolds = plan.ownsFolds;
  execution.borrowsCanonicalization = plan.isStock;
  execution.exemption = plan.exemption;
  trial.promises = plan.promises;
  Executor::Request request = plan.makeRequest(trial);
  if (!execution.request.beginOwnWork || plan.segments.size() < 2)
    return execute(trial, request);

  for (const Plan::Segment &segment : plan.segments) {
    if (&segment != &plan.segments.front() && !verifiesQuietly(trial.after))
      break;
    if (segment.beginsOwnWork)
      execution.request.beginOwnWork();
    std::optional<Snapshot> before;
    if (!segment.isStock)
      before.emplace(trial.after);
    request.pipeline = segment.pipeline;
    if (Verdict verdict = execute(trial, request);
        verdict.status != Verdict::Status::Holds)
      return verdict;
    if (before && !execution.changedByUser)
      execution.changedByUser.emplace();
    if (before)
      before->addChanges(Snapshot(trial.after), *execution.changedByUser);
  }
  return Verdict::holds();
}

/// A later pass meets other IR than the case. Triage asks again once it has cut
/// the pipeline down to the guilty pass and its input.
std::string PipelineSubject::findUnmetPrecondition(const Trial &trial,
                                                   FaultKind kind) const {
  bool isAboutMeaning = kind > FaultKind::InvalidIR;
  for (const Pipeline::Stage &stage :
       cantFail(Pipeline::parse(trial.pipeline)).stages) {
    const PassRow &row = tables.getPassRow(stage.pass);
    if (row.findUnmetPrecondition && (isAboutMeaning || !row.alwaysOwesValidIR))
      if (StringRef reason = row.findUnmetPrecondition(trial.before);
          !reason.empty())
        return stage.pass + ": " + reason.str();
    if (isAboutMeaning && row.meaning == PassRow::Meaning::LeftToCaller)
      return stage.pass + ": it leaves legality to its caller";
    if (isAboutMeaning && stage.pass == scriptPassName)
      if (std::string reason = findUnmetStepPrecondition(trial.before);
          !reason.empty())
        return reason;
  }
  return kind == FaultKind::Miscompile ? findCastOfNaN(trial.before).str() : "";
}
