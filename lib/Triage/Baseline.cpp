//===- Baseline.cpp - Stored findings that a failure may be ---------------===//

#include "lib/Triage/Baseline.h"
#include "lib/Cases/CaseFile.h"
#include "lib/Core/Glob.h"
#include "lib/Core/Pipeline.h"
#include "lib/System/Deadline.h"
#include "lib/Triage/Nearest.h"

using namespace llvm;
using namespace regionfuzz;

const Finding *FindingIndex::find(const Finding &finding) {
  loadAll();
  for (const Finding &stored : make_second_range(findings))
    if (finding.signature.matches(stored.signature))
      return &stored;
  // Equal signatures that do not match are too vague, so only other ids count.
  for (const Finding &stored : make_second_range(findings))
    if ((!finding.signature.isCurrent() && stored.hasId(finding.id)) ||
        any_of(finding.aliases,
               [&](const std::string &alias) { return stored.hasId(alias); }) ||
        (stored.id == finding.id && stored.reduced == finding.reduced))
      return &stored;
  return nullptr;
}

FindingIndex::Derived &FindingIndex::readCase(Worker &worker,
                                              const Finding &stored,
                                              const Check &like) {
  auto [entry, isNew] = derived.try_emplace(stored.id);
  if (!isNew || !worker.getRegistry().findSubject(stored.subject) ||
      errorToBool(Pipeline::parse(stored.pipeline).takeError()))
    return entry->second;
  if (StoredCase read = parseCase(worker, stored.reduced); !read.ir.empty())
    entry->second.check = {.subject = stored.subject,
                           .pipeline = stored.pipeline,
                           .ir = read.ir,
                           .seed = read.seed,
                           .timeLimit = like.timeLimit,
                           .inputs = like.inputs,
                           .distinctBuffers = like.distinctBuffers,
                           .toolchain = like.toolchain,
                           .lowering = read.lowering,
                           .against = like.against,
                           .checksPatterns = like.checksPatterns};
  return entry->second;
}

bool FindingIndex::adoptCase(Worker &worker, Examined &named) {
  Finding &finding = named.finding;
  for (const Finding &stored : make_second_range(loadAll())) {
    if (!finding.signature.matches(stored.signature) ||
        stored.signature.isPartial)
      continue;
    const std::optional<Check> &own =
        readCase(worker, stored, named.fault.check).check;
    if (!own)
      continue;
    // Many passes share a pattern or a fold.
    Check check = named.fault.check;
    check.ir = own->ir;
    if (stored.pass == finding.pass)
      check.pipeline = own->pipeline;
    std::optional<Fault> found = named.fault.findIn(worker, check);
    if (!found)
      continue;
    named.fault = *found;
    finding.signature = stored.signature;
    finding.keyOps = stored.keyOps;
    finding.pipeline = check.pipeline;
    finding.detail = found->result.detail;
    return true;
  }
  return false;
}

static std::vector<Signature> derive(Worker &worker,
                                     const ExamineOptions &options,
                                     const Check &check, FaultKind kind) {
  // It is known to have failed, so it gets all the attempts that a flaky one
  // needs.
  Fault fault = confirm(worker, check,
                        {.status = Verdict::Status::Violated, .kind = kind});
  std::vector<Signature> signatures;
  if (fault.result.isViolated() && fault.repeats != Fault::Repeats::Never)
    for (const Examined &examined : examine(worker, options, fault))
      signatures.push_back(examined.finding.signature);
  return signatures;
}

/// Whether two kinds can be the symptoms of one fault on one case.
static bool canShareCause(FaultKind a, FaultKind b) {
  auto mayCorruptHeap = [](FaultKind kind) {
    return kind <= FaultKind::InvalidIR;
  };
  return a == b || (mayCorruptHeap(a) && mayCorruptHeap(b));
}

/// Reduced cases are so small that two builds can have different faults on one.
static bool isOneFaultOnOneCase(const Finding &stored, const Finding &finding) {
  return !stored.signature.isCurrent() || stored.flaky ||
         (stored.stock && finding.stock) ||
         (stored.kind == finding.kind && stored.rule == finding.rule &&
          stored.blame == finding.blame &&
          stored.signature.rewrite == finding.signature.rewrite);
}

const Finding *FindingIndex::find(Worker &worker, const ExamineOptions &options,
                                  const Examined &examined,
                                  const Check &original) {
  const Finding &finding = examined.finding;
  if (const Finding *stored = find(finding))
    return stored;
  const Check &reduced = examined.fault.check;
  std::vector<const Finding *> candidates;
  // The stored pipeline may have passes that this run has found needless.
  for (const Finding &stored : make_second_range(findings))
    if (canShareCause(stored.kind, finding.kind) &&
        (stored.pass == finding.pass ||
         (!stored.blame.empty() && stored.blame == finding.blame) ||
         (!stored.pipeline.empty() && stored.pipeline == original.pipeline)))
      candidates.push_back(&stored);
  for (const Finding *stored : candidates)
    if (const std::optional<Check> &own =
            readCase(worker, *stored, original).check;
        own && isOneFaultOnOneCase(*stored, finding) &&
        (own->ir == original.ir
             ? is_contained({original.pipeline, reduced.pipeline},
                            own->pipeline)
             : own->ir == reduced.ir && own->pipeline == reduced.pipeline))
      return stored;

  // Deriving is slow, so the likeliest come first.
  auto rank = [&](const Finding *stored) {
    return std::tuple(stored->kind != finding.kind,
                      stored->blame != finding.blame, stored->id);
  };
  sort(candidates,
       [&](const Finding *a, const Finding *b) { return rank(a) < rank(b); });
  for (const Finding *stored : candidates) {
    auto &[check, signatures] = readCase(worker, *stored, original);
    if (stored->signature.isCurrent() || !check || mustStopReducing() ||
        (stored->kind == FaultKind::Hang) != (finding.kind == FaultKind::Hang))
      continue;
    if (!signatures)
      signatures = derive(worker, options, *check, stored->kind);
    if (any_of(*signatures, [&](const Signature &signature) {
          return finding.signature.matches(signature);
        }))
      return stored;
  }
  return nullptr;
}

const Finding *
Baseline::judge(Finding &finding,
                llvm::function_ref<const Finding *(FindingIndex &)> lookUp) {
  const Finding *listed = lookUp(accepted);
  finding.known = listed || (excusesStock && finding.stock) ||
                  ignores(finding.blame) || ignores(finding.function);
  if (!listed && finding.stock && (listed = lookUp(stock)))
    // A known fault that the old build lacks is a regression, and is not
    // excused.
    finding.known |= !finding.regression;
  finding.knownAs = listed ? listed->listedAs : KnownFault();
  return listed;
}

void Baseline::judgeStored(Finding &finding) {
  Finding judged = finding;
  judged.regression = false;
  judged.stock |= finding.signature.vocabulary == 0 && takesOldForStock;
  judge(judged, [&](FindingIndex &index) { return index.find(finding); });
  finding.known = judged.known;
  finding.knownAs = judged.knownAs;
  finding.nearest = listNearest(finding);
}

bool Baseline::ignores(StringRef blame) const {
  SmallVector<StringRef> names = {blame};
  for (StringRef part : split(blame, ": "))
    names.append({part, part.split('<').first});
  return !blame.empty() && any_of(ignoredBlames, [&](StringRef glob) {
    return any_of(names,
                  [&](StringRef name) { return matchesGlob(glob, name); });
  });
}

std::vector<KnownFault> Baseline::listNearest(const Finding &finding) {
  if (finding.known)
    return {};
  std::vector<const Finding *> known;
  append_range(known,
               make_pointer_range(make_second_range(accepted.loadAll())));
  // A program may be another build of MLIR.
  if (finding.stock ||
      (finding.toolchain.isProgram() &&
       any_of(make_second_range(stock.loadAll()), [&](const Finding &other) {
         return other.pass == finding.pass;
       })))
    append_range(known, make_pointer_range(make_second_range(stock.loadAll())));
  return findNearest(finding, known);
}
