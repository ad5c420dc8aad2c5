//===- Waiting.cpp - Failures that wait for a reduction -------------------===//

#include "lib/Cases/CaseFile.h"
#include "lib/System/Files.h"
#include "lib/Triage/Triage.h"
#include "llvm/Support/FileSystem.h"

using namespace llvm;
using namespace regionfuzz;

/// A campaign of days must not fill the disk with one frequent fault.
static constexpr size_t maxWaitingInBucket = 100;

/// The share of a campaign's time that promising buckets may take beyond its
/// budget. They run out, and a check is far less likely to show a new fault.
static constexpr double shareOfPromising = 0.25;

bool Triage::hasTime() const {
  return !isTimeUp() && (std::isinf(options.budget) ||
                         secondsOnOld < options.budget * (getTime() - started));
}

bool Triage::mustWait(const Hit &hit) const {
  if (hit.bucket->isBusy || hit.bucket->isClosed || defersReductions)
    return true;
  if (hasTime())
    return false;
  if (!hit.bucket->witnesses.empty())
    return true;
  // The first of its sort may fail a gate, or be the fault that the user seeks.
  return !std::isinf(options.budget) && hit.fault.check.toolchain.isBuiltIn() &&
         (hit.fault.result.is(FaultKind::Miscompile) ||
          hit.fault.result.is(FaultKind::Hang)) &&
         options.examining.isStock && options.examining.isStock(hit.fault);
}

std::string Triage::keepOnDisk(const Hit &hit) {
  Check check = hit.fault.check;
  if (!hit.fault.result.pinned.empty())
    check.ir = hit.fault.result.pinned;
  return output.keepCase("waiting", formatCase(check, check.ir));
}

void Triage::wait(Hit hit) {
  Bucket &bucket = *hit.bucket;
  Fault &fault = hit.fault;
  // A gate comes back to all of them, and a campaign may be killed.
  std::string file;
  if (!std::isinf(options.budget)) {
    if (bucket.waiting.size() >= maxWaitingInBucket) {
      ++bucket.overflow;
      return;
    }
    file = keepOnDisk(hit);
  }
  if (sys::fs::exists(file)) {
    hit.original = {};
    fault.check.ir = fault.result.pinned = "";
    fault.check.recipe.biases.clear();
    fault.result.patterns.clear();
  } else {
    file.clear();
  }
  bucket.waiting.push_back(
      {pack(hit), file, hit.isPreexisting(), fault.result.is(FaultKind::Hang)});
  bucket.waiting.back().packedHit.shrink_to_fit();
  ++queuedCount;
}

std::optional<Triage::Hit> Triage::takeFirst(Bucket &bucket) {
  Waiting first = std::move(bucket.waiting.front());
  bucket.waiting.pop_front();
  --queuedCount;
  Hit hit = unpack<Hit>(first.packedHit);
  hit.bucket = &bucket;
  if (first.file.empty())
    return hit;
  std::optional<std::string> bytes = expectedToOptional(readFile(first.file));
  Fault &fault = hit.fault;
  fault.check.ir = bytes ? parseCase(worker, *bytes).ir : "";
  if (fault.check.ir.empty()) {
    ++bucket.overflow;
    return std::nullopt;
  }
  (void)sys::fs::remove(first.file);
  fault.result.pinned = fault.check.ir;
  hit.original = fault.check;
  return hit;
}

std::vector<const Finding *> Triage::flushWaiting() {
  std::vector<const Finding *> found;
  if (!std::isinf(options.budget))
    return found;
  for (Bucket &bucket : make_second_range(buckets)) {
    if (!bucket.waiting.empty() && bucket.witnesses.empty() &&
        !bucket.waiting.front().isPreexisting)
      if (std::optional<Hit> hit = takeFirst(bucket))
        append_range(found, reduceHit(*hit));
    for (const Waiting &each : bucket.waiting)
      keepOnDisk(unpack<Hit>(each.packedHit));
  }
  return found;
}

bool Triage::mayTakeWaiting() const {
  if (queuedCount == 0 || defersReductions || isTimeUp())
    return false;
  // Waiting failures keep half of the budget, however long it takes to
  // deduplicate the frequent ones.
  double share = secondsOnWaiting / (getTime() - started);
  bool takesAny = hasTime() || share < options.budget / 2;
  return (takesAny || share < shareOfPromising) &&
         any_of(make_second_range(buckets), [&](const Bucket &bucket) {
           return bucket.hasWork() && (takesAny || bucket.isPromising());
         });
}

std::vector<const Finding *> Triage::takeWaiting() {
  Stopwatch stopwatch(*this, /*isForWaiting=*/true);
  Bucket &bucket =
      std::ranges::min_element(buckets, {}, [](auto &entry) {
        const Bucket &each = entry.second;
        bool isIdle = !each.hasWork();
        return std::tuple(isIdle, isIdle || each.waiting.front().isPreexisting,
                          !each.isPromising(), each.reductions,
                          isIdle || each.waiting.front().isHang, each.hits);
      })->second;
  std::optional<Hit> hit = takeFirst(bucket);
  if (!hit)
    return {};
  // The bucket may have more findings by now.
  if (const Finding *finding = creditHit(*hit))
    return {finding};
  return reduceHit(*hit);
}

uint64_t Triage::countWaiting(bool inOwnCode) const {
  uint64_t count = 0;
  for (const Bucket &bucket : make_second_range(buckets))
    if (!inOwnCode ||
        (!bucket.waiting.empty() && !bucket.waiting.front().isPreexisting &&
         (bucket.witnesses.empty() ||
          any_of(bucket.witnesses, [](const Witness &witness) {
            return !witness.finding->stock;
          }))))
      count += bucket.waiting.size() + bucket.overflow;
  return count;
}
