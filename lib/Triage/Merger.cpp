//===- Merger.cpp - One finding for each fault ----------------------------===//

#include "lib/Triage/Merger.h"
#include "lib/Cases/CaseFile.h"
#include "lib/Reduce/Blame.h"
#include "lib/Runner/Limits.h"
#include "lib/System/Deadline.h"
#include "lib/System/Files.h"
#include "lib/Triage/Confirm.h"
#include "lib/Triage/Store.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/xxhash.h"

using namespace llvm;
using namespace regionfuzz;

static constexpr unsigned maxUncheckedCases = 20, maxVainSamples = 4;

static std::string hashText(StringRef text) {
  return utohexstr(xxh3_64bits(text) >> 16, /*LowerCase=*/true, 12);
}

Merger::Merger(const Registry &registry, Options given)
    : options(std::move(given)), worker(registry) {
  if (options.examinesAll)
    return;
  // A search has better uses for its time than what cannot fail the run.
  options.examining.preexistingSteps = 48;
  options.examining.wasFound = [this](StringRef id) {
    return findings.contains(id.str());
  };
}

std::string Merger::getKey(const Fault &seen) {
  const Result &result = seen.result;
  // A rare fault of a program must not hide behind a frequent one of MLIR's.
  std::optional<Fault> local;
  if (seen.check.toolchain.isProgram()) {
    // A crash by chance only makes another bucket.
    Worker::IgnoringTaint ignoring(worker, result.is(FaultKind::InvalidIR));
    local = findLocally(worker, options.examining, seen, /*confirms=*/false);
  }
  return formatv("{0}|{1}|{2}|{3}|{4}|{5}|{6}|{7}",
                 result.pass.empty()
                     ? getPassNames(worker.getRegistry(), seen.check)
                     : result.pass,
                 getFaultKindName(result.kind), result.rule, result.site,
                 (local ? local->blame : seen.blame).str(), local.has_value(),
                 seen.blame.step, result.unmetPrecondition);
}

/// A chain of passes fails in as many ways as all of its passes together.
static bool hasSeveralPasses(const Worker &worker, const Check &check) {
  return StringRef(getPassNames(worker.getRegistry(), check)).contains(',');
}

bool Merger::wantsToConfirm(const Check &check, const Result &suspectedHang) {
  if (confirmedHangs.empty())
    return true;
  Fault seen = {check, suspectedHang};
  if (hasSeveralPasses(worker, check) &&
      (suspectedHang.pass.empty() || options.examining.against))
    seen = confirm(worker, check, suspectedHang);
  if (!seen.result.is(FaultKind::Hang) ||
      !confirmedHangs.contains(getKey(seen)))
    return true;
  // The same hang is known. With an old build, it must also be an old one.
  seen.check.timeLimit = limits::forFirstTry(check);
  return options.examining.against &&
         !tryOnOldBuild(worker, *options.examining.against, seen, 1)
              .isPreexisting &&
         none_of(make_second_range(findings), [](const Finding &finding) {
           return finding.kind == FaultKind::Hang && finding.failsRun();
         });
}

bool Merger::makeFolder() {
  if (!options.folder.empty())
    return true;
  SmallString<64> made;
  if (std::error_code error =
          sys::fs::createUniqueDirectory("regionfuzz", made)) {
    storeError = "cannot make a temporary folder for the findings (see TMPDIR "
                 "and --out): " +
                 error.message();
    return false;
  }
  options.folder = made.str();
  return true;
}

std::string Merger::keepUnchecked(const Check &check, const Result &result) {
  if (!options.stores || ++uncheckedCount > maxUncheckedCases || !makeFolder())
    return "";
  std::string content = formatCase(
      check, printCase(worker, check).value_or(check.ir),
      toComment(result.rule + ": " + result.detail) +
          toComment(
              formatv(
                  "The generator had seed {0}, {1} ops and the profile {2}.",
                  check.recipe.seed, check.recipe.ops, check.recipe.profile)
                  .str()));
  std::string path =
      options.folder + "/unchecked/" + hashText(content) + ".mlir";
  if (Error error = writeAtomically(path, content))
    storeError = toString(std::move(error));
  return path;
}

static void addAliases(Finding &finding, const Finding *earlier) {
  if (!earlier)
    return;
  for (const std::string &id :
       concat<const std::string>(ArrayRef(earlier->id), earlier->aliases))
    if (!finding.hasId(id))
      finding.aliases.push_back(id);
}

Finding &Merger::keep(Examined &examined, const Check &original,
                      const std::optional<OldVerdict> &old) {
  Finding &finding = examined.finding;
  if (old) {
    finding.preexisting = old->isPreexisting;
    finding.against = old->note;
  }
  auto lookUp = [&](FindingIndex &index) {
    return index.find(worker, options.examining, examined, original);
  };
  const Finding *listed = options.baseline.judge(finding, lookUp);
  const Finding *stored = lookUp(options.stored);
  // Its folder must show this run's regression, and not the old build's
  // failure.
  if (stored && old && stored->against != finding.against &&
      !finding.preexisting)
    stored = nullptr;
  std::string ownId = finding.id;
  if (stored)
    finding.id = stored->id;
  else if (old && options.stored.getFindings().contains(finding.id))
    finding.id = hashText(finding.id);
  // Never merge a new failure into a known finding with the same id: that would
  // turn exit 1 into exit 0.
  while (findings.contains(finding.id) &&
         (findings[finding.id].preexisting != finding.preexisting ||
          (findings[finding.id].known && !finding.known))) {
    finding.id = hashText(finding.id);
    stored = nullptr;
  }

  auto [entry, isNew] = findings.try_emplace(finding.id);
  Finding &kept = entry->second;
  if (isNew && stored) {
    kept = *stored;
    kept.known = finding.known;
    kept.preexisting = finding.preexisting;
    kept.against = finding.against;
    kept.family = finding.family;
    if (!kept.hasId(ownId))
      kept.aliases.push_back(ownId);
  } else if (isNew) {
    document(worker, options.examining, examined, original);
    kept = finding;
  }
  addAliases(kept, listed);
  addAliases(kept, lookUp(options.given));
  if (!isNew || !options.stores)
    return kept;
  if (!stored && makeFolder())
    if (Error error = storeFinding(options.folder, kept))
      storeError = toString(std::move(error));
  if (options.onFinding)
    options.onFinding(kept);
  return kept;
}

/// Returns the most frequent finding of `bucket` whose ops the case holds.
Finding *Merger::findLikeliest(const Bucket &bucket, const Fault &seen) {
  StringRef ir = seen.result.pinned;
  Finding *likeliest = nullptr;
  unsigned most = 0;
  for (const auto &[id, count] : bucket.ids) {
    Finding &finding = findings[id];
    bool fits = ir.empty() || finding.signature.isExact ||
                all_of(finding.keyOps, [&](const std::string &op) {
                  return ir.contains('"' + op + '"');
                });
    if (fits && count > most) {
      likeliest = &finding;
      most = count;
    }
  }
  return likeliest;
}

std::vector<const Finding *> Merger::add(const Check &check, Result &result) {
  const std::optional<Toolchain> &against = options.examining.against;
  std::optional<Fault> fault;
  if (options.examinesAll ||
      (hasSeveralPasses(worker, check) && (result.pass.empty() || against)))
    fault = confirm(worker, check, result);
  if (fault && !fault->result.isViolated()) {
    result = fault->result;
    return {};
  }
  Fault seen =
      fault ? *fault : Fault{check, result, findBlame(worker, check, result)};
  std::string key = getKey(seen);
  if (seen.result.is(FaultKind::Hang))
    confirmedHangs.insert(key);
  std::optional<OldVerdict> old;
  if (against) {
    // Once such a regression is known, another one changes no exit code.
    bool isKnownToRegress =
        !buckets[key + "|regression"].ids.empty() && !options.examinesAll;
    old = tryOnOldBuild(worker, *against, seen,
                        isKnownToRegress ? 2 : thoroughTries);
    // After heap corruption the kind of one run is arbitrary. The kind that
    // repeats is the one to compare.
    if (old->failsOtherwise && !fault) {
      fault = confirm(worker, check, result);
      if (fault->result.isViolated() && !fault->result.is(seen.result.kind)) {
        key = getKey(seen = *fault);
        old = tryOnOldBuild(worker, *against, seen, thoroughTries);
      }
    }
    key += old->isPreexisting ? "|preexisting" : "|regression";
  }
  Bucket &bucket = buckets[key];
  ++bucket.hits;
  if (bucket.isWaiting && bucket.ids.empty())
    return {};

  // Violations whose samples were all excused are sampled ever more rarely.
  if (StringRef excuse = seen.result.unmetPrecondition;
      !excuse.empty() && bucket.ids.empty() && !options.examinesAll &&
      !isPowerOf2_64(bucket.hits)) {
    result = Result::excused(excuse.str());
    return {};
  }
  Finding *likeliest = findLikeliest(bucket, seen);
  bool isDue = bucket.hits >= bucket.nextSample;
  bool isUnlike =
      !likeliest && bucket.vainSamples < maxVainSamples && !bucket.isSettled;
  if (!options.examinesAll && !bucket.ids.empty() &&
      !((isDue || isUnlike) && mayResample && !isTimeUp() &&
        !bucket.isWaiting)) {
    Finding &finding =
        likeliest ? *likeliest
                  : findings[max_element(bucket.ids, less_second())->first];
    ++finding.hits;
    return {&finding};
  }

  if (!fault)
    fault = confirm(worker, check, result);
  if (!fault->result.isViolated()) {
    result = fault->result;
    return {};
  }
  Sample sample = {&bucket, check, *fault, old, likeliest, isDue};
  if (check.ir.empty())
    sample.original.ir = result.pinned;
  // A program's failure is as a rule reduced in this process, and so quickly.
  if (options.putsOffReductions && !check.toolchain.isProgram() &&
      fault->repeats != Fault::Repeats::Never) {
    sample.reducer.emplace(worker, *fault, options.examining.steps);
    // A hang has just had the long limit.
    if (result.is(FaultKind::Hang) ||
        !sample.reducer->runFor(limits::triageSlice)) {
      bucket.isWaiting = true;
      backlog.push_back(std::move(sample));
      return {};
    }
  }
  examineSample(sample);
  std::vector<const Finding *> found = finish(sample);
  if (found.empty())
    result = sample.fault.result;
  return found;
}

std::vector<const Finding *> Merger::resume() {
  if (backlog.empty())
    return {};
  Sample sample = std::move(backlog.front());
  backlog.pop_front();
  // Each step takes a turn of its own, since each can take seconds for a hang.
  if (sample.examined) {
    sample.bucket->isWaiting = false;
    return finish(sample);
  }
  if (sample.isReduced)
    examineSample(sample);
  else
    sample.isReduced =
        sample.reducer->runFor(isTimeUp() ? INFINITY : limits::triageSlice);
  backlog.insert(sample.isReduced ? backlog.begin() : backlog.end(),
                 std::move(sample));
  return {};
}

void Merger::examineSample(Sample &sample) {
  sample.examined =
      examine(worker, options.examining, sample.fault,
              sample.old && !sample.old->isPreexisting,
              sample.reducer ? std::optional(sample.reducer->getFault())
                             : std::nullopt);
}

std::vector<const Finding *> Merger::finish(Sample &sample) {
  if (sample.examined->empty())
    return {};
  Bucket &bucket = *sample.bucket;
  const Check &original = sample.original;
  Finding *likeliest = sample.likeliest;
  std::vector<const Finding *> found;
  bool isNew = false, isSettled = true;
  for (Examined &each : *sample.examined) {
    // A sample that the deadline cut short adds nothing to what is known.
    if (each.finding.signature.isPartial && isTimeUp() && likeliest &&
        !options.examinesAll) {
      ++likeliest->hits;
      return {likeliest};
    }
    Finding &finding = keep(each, original, sample.old);
    ++finding.hits;
    // Another id in one family is as a rule another symptom of one fault.
    ++bucket.ids[finding.id];
    isNew |= bucket.families.insert(finding.family).second &&
             (finding.failsRun() || bucket.ids.size() == 1);
    isSettled &= finding.signature.isExact || finding.preexisting ||
                 (finding.failsRun() && original.toolchain.isProgram());
    found.push_back(&finding);
  }
  bucket.isSettled = isSettled;
  bucket.vainSamples = isNew ? 0 : bucket.vainSamples + !sample.isDue;
  // Where the trigger is no part of the id, a sample can only repeat the first.
  // Through a program samples are dear, and the run has failed anyway.
  bucket.nextSample = isSettled
                          ? 32 * bucket.hits
                          : bucket.hits + (isNew ? 1 : 1 + bucket.hits / 4);
  return found;
}
