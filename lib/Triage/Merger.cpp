//===- Merger.cpp - One finding for each fault ----------------------------===//

#include "lib/Triage/Merger.h"
#include "lib/Core/Pipeline.h"
#include "lib/Triage/Blame.h"
#include "llvm/Support/FileSystem.h"

using namespace llvm;
using namespace regionfuzz;

/// A chain of passes fails in as many ways as all of its passes together.
static bool hasSeveralPasses(const Check &check) {
  std::optional<Pipeline> pipeline =
      expectedToOptional(Pipeline::parse(check.pipeline));
  return pipeline && pipeline->stages.size() > 1;
}

static std::string getPass(const Check &check, const Result &result) {
  std::optional<Pipeline> pipeline =
      expectedToOptional(Pipeline::parse(check.pipeline));
  if (!result.pass.empty() || !pipeline || pipeline->stages.size() != 1)
    return result.pass.empty() ? check.subject : result.pass;
  return StringRef(pipeline->stages[0].pass).starts_with("regionfuzz-")
             ? check.subject
             : pipeline->stages[0].pass;
}

bool Merger::wantsToConfirm(const Check &check, const Result &suspectedHang) {
  std::string pass = getPass(check, suspectedHang);
  bool isFound =
      any_of(make_second_range(findings), [&](const Finding &finding) {
        return finding.kind == FaultKind::Hang &&
               (finding.pass == pass ||
                (!finding.rule.empty() && finding.rule == suspectedHang.rule));
      });
  // All hangs of a pass are one finding, so another would add nothing.
  return !isFound || options.examinesAll;
}

Finding *Merger::examine(Fault fault, const Fault &original) {
  std::optional<Finding> finding = identify(worker, fault, options.budget);
  // The id of a case whose reduction was cut short would not be its true one.
  if (!finding || isInterrupted)
    return nullptr;
  auto [entry, isNew] = findings.try_emplace(finding->id, *finding);
  Finding &kept = entry->second;
  if (!isNew)
    return &kept;
  document(worker, kept, fault, original, options.secondOpinion);
  kept.known = options.baseline.contains(kept.id);
  if (!options.stores)
    return &kept;
  if (SmallString<64> made; options.folder.empty() &&
                            !sys::fs::createUniqueDirectory("regionfuzz", made))
    options.folder = made.str();
  if (Error error = storeFinding(options.folder, kept))
    storeError = toString(std::move(error));
  if (options.onFinding)
    options.onFinding(kept);
  return &kept;
}

const Finding *Merger::add(const Check &check, const Result &result) {
  std::optional<Fault> fault;
  bool isAlone = result.is(FaultKind::Crash) || result.is(FaultKind::Hang) ||
                 !hasSeveralPasses(check);
  if (!isAlone && !(fault = confirm(worker, check, result)))
    return nullptr;
  Fault seen =
      fault ? *fault : Fault{check, result, findBlame(worker, check, result)};
  Bucket &bucket = buckets[formatv(
      "{0}|{1}|{2}|{3}", getPass(seen.check, seen.result),
      getFaultKindName(seen.result.kind), seen.result.rule, seen.blame)];
  ++bucket.hits;

  Finding *finding = nullptr;
  if (options.examinesAll || bucket.ids.empty() ||
      (bucket.hits >= bucket.nextSample && mayResample)) {
    if (!fault)
      fault = confirm(worker, check, result);
    Fault original = {check, result};
    if (!result.pinned.empty())
      original.check.ir = result.pinned;
    if (!fault || !(finding = examine(*fault, original)))
      return nullptr;
    bool isNew = bucket.ids[finding->id]++ == 0;
    // Where the blame decides the id, a sample can only repeat the first.
    bool isSettled =
        !seen.blame.empty() ||
        !(seen.result.is(FaultKind::Miscompile) || seen.result.rule.empty());
    bucket.nextSample = isSettled
                            ? 8 * bucket.hits
                            : bucket.hits + (isNew ? 1 : 1 + bucket.hits / 4);
  } else {
    finding = &findings[max_element(bucket.ids, less_second())->first];
  }
  ++finding->hits;
  return finding;
}
