//===- Triage.cpp - Takes failures through the stages ---------------------===//

#include "lib/Triage/Triage.h"
#include "lib/Reduce/Blame.h"
#include "lib/Runner/Limits.h"
#include "lib/System/Deadline.h"

using namespace llvm;
using namespace regionfuzz;

Triage::Triage(const Registry &registry, Options given)
    : options(std::move(given)), output(options.folder, options.stores),
      worker(registry), started(getTime()) {
  if (options.examinesAll)
    return;
  options.examining.wasFound = [this](const Finding &finding) {
    return findings.contains(finding.id) ||
           options.baseline.accepted.find(finding) ||
           (finding.stock && options.baseline.stock.find(finding));
  };
}

std::string Triage::getKey(Hit &hit) {
  const Fault &seen = hit.fault;
  const Result &result = seen.result;
  // A rare fault of a program must not hide behind a frequent one of MLIR's.
  if (seen.check.toolchain.isProgram())
    hit.local =
        findLocally(worker, options.examining, seen, /*confirms=*/false);
  return formatv(
      "{0}|{1}|{2}|{3}|{4}|{5}|{6}|{7}",
      result.pass.empty() ? getPassNames(worker.getRegistry(), seen.check)
                          : result.pass,
      getFaultKindName(result.kind), result.rule, result.site,
      (hit.local ? hit.local->blame : seen.blame).str(), hit.local.has_value(),
      seen.blame.step, result.unmetPrecondition);
}

/// A chain of passes fails in as many ways as all of its passes together.
static bool hasSeveralPasses(const Worker &worker, const Check &check) {
  return StringRef(getPassNames(worker.getRegistry(), check)).contains(',');
}

bool Triage::wantsToConfirm(const Check &check, const Result &suspectedHang) {
  if (confirmedHangs.empty())
    return true;
  Stopwatch stopwatch(*this);
  Hit hit = {check, {check, suspectedHang}};
  hit.fault.check.against.reset();
  Fault &seen = hit.fault;
  if (hasSeveralPasses(worker, check) &&
      (suspectedHang.pass.empty() || options.examining.against))
    seen = confirm(worker, seen.check, suspectedHang);
  if (!seen.result.is(FaultKind::Hang) || !confirmedHangs.contains(getKey(hit)))
    return true;
  // The same hang is known. With an old build, it must also be an old one.
  seen.check.timeLimit = limits::forFirstTry(check);
  return options.examining.against &&
         !tryOnOldBuild(worker, *options.examining.against, seen, 1)
              .isPreexisting() &&
         none_of(make_second_range(findings), [](const Finding &finding) {
           return finding.kind == FaultKind::Hang && !finding.preexisting;
         });
}

void Triage::confirmHit(Hit &hit, ArrayRef<Check> history) {
  if (std::exchange(hit.isConfirmed, true))
    return;
  Fault &fault = hit.fault;
  fault = confirm(worker, fault.check, fault.result);
  if (fault.repeats != Fault::Repeats::Never ||
      !fault.result.is(FaultKind::Crash) || fault.check.toolchain.isProgram())
    return;
  if (std::optional<Fault> culprit = blameHistory(worker, fault, history)) {
    fault = *culprit;
    hit.original = fault.check;
  }
}

void Triage::sortIntoBucket(Hit &hit) {
  std::string key = getKey(hit);
  if (hit.fault.result.is(FaultKind::Hang))
    confirmedHangs.insert(key);
  if (const std::optional<Toolchain> &against = options.examining.against) {
    // Once such a regression is known, another one changes no exit code.
    bool isKnownToRegress =
        !buckets[key + std::to_string(OldVerdict::Regression)]
             .witnesses.empty();
    hit.old = tryOnOldBuild(worker, *against, hit.fault,
                            isKnownToRegress ? 2 : thoroughTries);
    key += std::to_string(hit.old->standing);
  }
  hit.bucket = &buckets[key];
}

Finding *Triage::creditHit(const Hit &hit) {
  ArrayRef<Witness> witnesses = hit.bucket->witnesses;
  if (!hit.fault.result.unmetPrecondition.empty())
    return nullptr;
  const Fault &fault = hit.local ? *hit.local : hit.fault;
  // The user has vouched for all that has this blame.
  const auto *ignored = find_if(witnesses, [&](const Witness &witness) {
    return options.baseline.ignores(witness.finding->blame);
  });
  bool isIgnored = ignored != witnesses.end() &&
                   (options.baseline.ignores(fault.blame.str()) ||
                    options.baseline.ignores(fault.blame.step));
  // The old build has been asked about this very failure.
  const auto *old = find_if(witnesses, [](const Witness &witness) {
    return witness.finding->preexisting;
  });
  Finding *finding = isIgnored ? ignored->finding
                     : hit.isPreexisting() && old != witnesses.end()
                         ? old->finding
                         : credit(worker, fault, witnesses);
  if (finding)
    ++finding->hits;
  return finding;
}

Triage::Hit Triage::makeHit(const Check &check, const Result &result) {
  Hit hit = {check, {check, result}};
  if (check.ir.empty())
    hit.original.ir = result.pinned;
  // The old build is asked about the others only now and then.
  if (!result.needsOldBuild)
    hit.fault.check.against.reset();
  return hit;
}

Triage::Examination Triage::examineAlone(const Check &check,
                                         const Result &result,
                                         ArrayRef<Check> history) {
  Stopwatch stopwatch(*this);
  Hit hit = makeHit(check, result);
  confirmHit(hit, history);
  if (!hit.fault.result.isViolated())
    return {hit.original, hit.fault, {}, {}};
  if (const std::optional<Toolchain> &against = options.examining.against)
    hit.old = tryOnOldBuild(worker, *against, hit.fault, thoroughTries);
  examineHit(hit);
  return {hit.original, hit.fault, hit.old, *hit.examined};
}

std::vector<const Finding *> Triage::add(Examination examination,
                                         Result &result) {
  Stopwatch stopwatch(*this);
  Hit hit = {.original = examination.original,
             .fault = examination.fault,
             .old = examination.old};
  std::vector<const Finding *> found;
  for (Examined &each : examination.examined) {
    Finding &finding = keep(each, hit);
    ++finding.hits;
    found.push_back(&finding);
  }
  if (found.empty())
    result = hit.fault.result;
  return found;
}

std::vector<const Finding *> Triage::add(const Check &check, Result &result,
                                         ArrayRef<Check> history) {
  Stopwatch stopwatch(*this);
  Hit hit = makeHit(check, result);
  if (hasSeveralPasses(worker, check) &&
      (result.pass.empty() || options.examining.against))
    confirmHit(hit, history);
  else
    hit.fault.blame = findBlame(worker, hit.fault.check, result);

  // After heap corruption the symptom of one run is arbitrary, so a failure
  // that is like no finding gets a second look once it is confirmed.
  while (hit.fault.result.isViolated()) {
    sortIntoBucket(hit);
    if (const Finding *finding = creditHit(hit))
      return {finding};
    if (std::optional<Examined> known = lookUpEarly(hit)) {
      hit.examined = {*known};
      return finish(hit);
    }
    if (hit.isConfirmed ||
        (result.kind > FaultKind::InvalidIR &&
         !(hit.old && hit.old->standing == OldVerdict::FailsOtherwise)))
      break;
    confirmHit(hit, history);
  }
  if (!hit.fault.result.isViolated()) {
    result = hit.fault.result;
    return {};
  }

  // Where reduction has always confirmed that a precondition is unmet, it is
  // tried ever more rarely. The other failures count as inconclusive.
  Bucket &bucket = *hit.bucket;
  if (StringRef excuse = hit.fault.result.unmetPrecondition;
      !isPowerOf2_64(++bucket.hits) && !excuse.empty() &&
      bucket.witnesses.empty()) {
    result = Result::excused(excuse.str());
    return {};
  }
  if (mustWait(hit)) {
    wait(std::move(hit));
    return {};
  }
  std::vector<const Finding *> found = reduceHit(hit);
  if (found.empty() && !hit.fault.result.isViolated())
    result = hit.fault.result;
  return found;
}

/// A failure with a short key needs no reduction if a finding has that key, and
/// its case fails here in the same way.
std::optional<Examined> Triage::lookUpEarly(const Hit &hit) {
  const Fault &fault = hit.fault;
  if (fault.result.kind > FaultKind::InvalidIR ||
      fault.repeats == Fault::Repeats::Never ||
      (hit.old && !hit.isPreexisting()) ||
      fault.blame.kind == Blame::Kind::NotYetKnown ||
      !fault.result.unmetPrecondition.empty())
    return std::nullopt;
  Examined named =
      identify(worker, options.examining, fault, /*isReduced=*/false);
  Finding &finding = named.finding;
  if (!finding.signature.isExact)
    return std::nullopt;
  if (findings.contains(finding.id))
    return named;
  for (FindingIndex *index :
       {&options.baseline.accepted, &options.baseline.stock, &options.stored})
    if (index->adoptCase(worker, named))
      return named;
  return std::nullopt;
}

std::vector<const Finding *> Triage::reduceHit(Hit &hit) {
  confirmHit(hit, {});
  if (!hit.fault.result.isViolated())
    return {};
  ++hit.bucket->reductions;
  ++hit.bucket->fruitless;
  // A program's failure is as a rule reduced in this process, and so quickly.
  if (options.putsOffReductions && !isTimeUp() &&
      !hit.fault.check.toolchain.isProgram() &&
      hit.fault.repeats != Fault::Repeats::Never) {
    hit.reducer.emplace(worker, hit.fault, options.examining.steps);
    // A hang has just had the long limit.
    if (hit.fault.result.is(FaultKind::Hang) ||
        !hit.reducer->runFor(limits::triageSlice)) {
      hit.bucket->isBusy = true;
      backlog.push_back(hit);
      return {};
    }
  }
  examineHit(hit);
  return finish(hit);
}

void Triage::examineHit(Hit &hit) {
  hit.examined = examine(worker, options.examining, hit.fault, hit.old,
                         hit.reducer ? std::optional(hit.reducer->getFault())
                                     : std::nullopt);
}

std::vector<const Finding *> Triage::resume() {
  if (backlog.empty())
    return {};
  Stopwatch stopwatch(*this, /*isForWaiting=*/true);
  Hit hit = std::move(backlog.front());
  backlog.pop_front();
  // Each step takes a turn of its own, since each can take seconds for a hang.
  if (hit.examined) {
    hit.bucket->isBusy = false;
    return finish(hit);
  }
  if (hit.isReduced)
    examineHit(hit);
  else
    hit.isReduced =
        hit.reducer->runFor(isTimeUp() ? INFINITY : limits::triageSlice);
  backlog.insert(hit.isReduced ? backlog.begin() : backlog.end(),
                 std::move(hit));
  return {};
}

std::vector<const Finding *> Triage::finish(Hit &hit) {
  std::vector<Witness> &witnesses = hit.bucket->witnesses;
  std::vector<const Finding *> found;
  for (Examined &each : *hit.examined) {
    // A reduction that the deadline cut short would look like a new fault.
    const Signature &signature = each.finding.signature;
    if (signature.isPartial && !signature.isExact && isTimeUp() &&
        !witnesses.empty()) {
      wait(hit);
      break;
    }
    size_t countBefore = findings.size();
    Finding &finding = keep(each, hit);
    if (findings.size() != countBefore)
      hit.bucket->fruitless = 0;
    ++finding.hits;
    found.push_back(&finding);
    const Check &check = hit.fault.check;
    hit.bucket->isClosed |=
        finding.failsRun() && hit.bucket->reductions >= 2 &&
        std::isinf(options.budget) &&
        (check.against || (check.toolchain.isProgram() && !hit.local));
    auto witness = find_if(witnesses, [&](const Witness &earlier) {
      return earlier.finding == &finding && earlier.trigger == each.trigger &&
             earlier.rewrite == each.rewrite;
    });
    (witness == witnesses.end() ? witnesses.emplace_back(finding, each)
                                : *witness)
        .stacks.push_back((hit.local ? *hit.local : hit.fault).result.stack);
  }
  return found;
}

static void addAliases(Finding &finding, const Finding *earlier) {
  if (!earlier)
    return;
  for (const std::string &id :
       concat<const std::string>(ArrayRef(earlier->id), earlier->aliases))
    if (!finding.hasId(id))
      finding.aliases.push_back(id);
}

Finding &Triage::keep(Examined &examined, const Hit &hit) {
  Finding &finding = examined.finding;
  Baseline &baseline = options.baseline;
  const std::optional<OldVerdict> &old = examined.old ? examined.old : hit.old;
  if (old) {
    finding.preexisting = old->isPreexisting();
    finding.regression = old->standing == OldVerdict::Regression;
    finding.against = old->note;
  }
  auto lookUp = [&](FindingIndex &index) {
    return index.find(worker, options.examining, examined, hit.original);
  };
  if (!baseline.ignoredBlames.empty())
    locate(worker, options.examining, examined);
  const Finding *listed = baseline.judge(finding, lookUp);
  const Finding *stored = lookUp(options.stored);
  // Its folder must show this run's regression, and not the old build's
  // failure.
  if (stored && old && !old->isPreexisting() &&
      stored->against != finding.against)
    stored = nullptr;
  std::string ownId = finding.id;
  if (stored)
    finding.id = stored->id;
  else if (old && options.stored.getFindings().contains(finding.id))
    finding.id = hashText(finding.id);
  // What was known when it was stored has no report yet.
  if (stored && !stored->documented && finding.failsRun())
    stored = nullptr;
  // Never merge a new failure into a known finding with the same id: that would
  // turn exit 1 into exit 0.
  while (findings.contains(finding.id) &&
         (findings[finding.id].preexisting != finding.preexisting ||
          findings[finding.id].regression != finding.regression ||
          (findings[finding.id].known && !finding.known))) {
    finding.id = hashText(finding.id);
    stored = nullptr;
  }

  auto [entry, isNew] = findings.try_emplace(finding.id);
  Finding &kept = entry->second;
  if (isNew && stored) {
    kept = *stored;
    kept.known = finding.known;
    kept.knownAs = finding.knownAs;
    kept.preexisting = finding.preexisting;
    kept.regression = finding.regression;
    kept.against = finding.against;
    if (!kept.hasId(ownId))
      kept.aliases.push_back(ownId);
  } else if (isNew) {
    addCases(worker, examined, hit.original);
    finding.documented = finding.failsRun();
    if (finding.documented && options.stores)
      document(worker, options.examining, examined);
    newCount += finding.documented;
    kept = finding;
  }
  if (isNew)
    kept.nearest = baseline.listNearest(kept);
  addAliases(kept, listed);
  addAliases(kept, lookUp(options.given));
  if (isNew && !stored)
    output.store(kept);
  if (isNew && options.onFinding)
    options.onFinding(kept);
  return kept;
}
