//===- Summary.cpp - What a run checked and found -------------------------===//

#include "lib/Engine/Summary.h"
#include "lib/System/Assert.h"
#include "lib/System/Files.h"
#include "lib/System/Text.h"
#include "lib/Triage/Store.h"
#include "llvm/Support/Path.h"

using namespace llvm;
using namespace regionfuzz;

static constexpr int64_t runVersion = 1;

std::vector<std::pair<std::string, uint64_t>>
regionfuzz::sortReasons(const std::map<std::string, uint64_t> &reasons) {
  std::vector<std::pair<std::string, uint64_t>> sorted(reasons.begin(),
                                                       reasons.end());
  llvm::sort(sorted, [](const auto &a, const auto &b) {
    return std::tie(b.second, a.first) < std::tie(a.second, b.first);
  });
  return sorted;
}

std::string regionfuzz::explainNotCompared(const Result &result) {
  if (result.isInconclusive())
    return result.rule;
  return result.reachedChange
             ? "no known value that was compared came from the changed code"
             : "no run went through the changed code";
}

void Tally::count(const Result &result) {
  REGIONFUZZ_ASSERT(!result.exercised || (result.fired && result.holds()),
                    "only a check that fired and holds is exercised");
  ++checks;
  changed += result.changed;
  executed += result.executed;
  decided +=
      !result.isInconclusive() ||
      (result.owesOnlyValidity && result.stage != Result::Stage::HarnessDied);
  failed += result.isViolated();
  identical += result.identical;
  different += result.differs;
  if (result.isInconclusive())
    countInconclusive(result.rule);
  // A failure is evidence neither for the subject nor against the run.
  if (!result.fired || result.isViolated())
    return;
  ++fired;
  decisions += result.decisions;
  decisionsBothWays += result.decisionsBothWays;
  if (result.exercised)
    ++exercised;
  else if (result.owesOnlyValidity)
    ++validOnly;
  else
    ++notCompared[explainNotCompared(result)];
}

/// The counts of a Tally that are stored, by their keys.
static constexpr std::pair<StringLiteral, uint64_t Tally::*> storedCounts[] = {
    {"checks", &Tally::checks},
    {"changed", &Tally::changed},
    {"fired", &Tally::fired},
    {"executed", &Tally::executed},
    {"exercised", &Tally::exercised},
    {"inconclusive", &Tally::inconclusive},
    {"failed", &Tally::failed},
    {"validOnly", &Tally::validOnly},
    {"identical", &Tally::identical},
    {"different", &Tally::different},
    {"decisions", &Tally::decisions},
    {"decisionsBothWays", &Tally::decisionsBothWays}};

void Tally::add(const Tally &other) {
  label = other.label;
  decided += other.decided;
  for (auto count : make_second_range(storedCounts))
    this->*count += other.*count;
  for (const auto &[reason, count] : other.reasons)
    reasons[reason] += count;
  for (const auto &[reason, count] : other.notCompared)
    notCompared[reason] += count;
}

Tally Summary::getTotal() const {
  Tally total;
  for (const Tally &counts : make_second_range(subjects))
    total.add(counts);
  return total;
}

void Summary::add(const Summary &other) {
  cases += other.cases;
  checks += other.checks;
  mutants += other.mutants;
  validMutants += other.validMutants;
  seconds += other.seconds;
  triageSeconds += other.triageSeconds;
  waiting += other.waiting;
  waitingInOwnCode += other.waitingInOwnCode;
  started = started == 0 ? other.started : std::min(started, other.started);
  isComplete &= other.isComplete;
  append_range(unchecked, other.unchecked);
  for (const std::string &note : other.notes)
    if (!is_contained(notes, note))
      notes.push_back(note);
  for (const auto &[name, counts] : other.subjects)
    subjects[name].add(counts);
  for (const auto &[name, tries] : other.patterns)
    patterns[name].add(tries);
  for (const auto &[id, sighting] : other.sightings)
    if (auto [entry, isNew] = sightings.try_emplace(id, sighting); !isNew) {
      Sighting &total = entry->second;
      total = {total.hits + sighting.hits, std::min(total.time, sighting.time),
               total.known && sighting.known,
               total.preexisting && sighting.preexisting};
    }
  append_range(timeline, other.timeline);
}

json::Object regionfuzz::toJSON(const Summary &summary,
                                const Findings &findings) {
  json::Array subjects, listed, timeline;
  auto toObject = [](const std::map<std::string, uint64_t> &reasons) {
    json::Object object;
    for (const auto &[reason, count] : reasons)
      object[toUTF8(reason)] = count;
    return object;
  };
  for (const auto &[name, tally] : summary.subjects) {
    json::Object subject{{"name", toUTF8(name)},
                         {"label", toUTF8(tally.label)},
                         {"reasons", toObject(tally.reasons)},
                         {"notCompared", toObject(tally.notCompared)}};
    for (auto [key, count] : storedCounts)
      subject[key] = tally.*count;
    subjects.push_back(std::move(subject));
  }
  std::vector<const Finding *> sorted = sortFindings(findings);
  for (const Finding &finding : make_pointee_range(sorted)) {
    json::Object facts = toJSON(finding);
    auto sighting = summary.sightings.find(finding.id);
    facts.erase("version");
    facts["hits"] = finding.hits;
    facts["known"] = finding.known;
    facts["preexisting"] = finding.preexisting;
    if (!finding.knownAs.file.empty())
      facts["knownAs"] = finding.knownAs;
    facts["file"] = toUTF8(finding.file);
    if (sighting != summary.sightings.end())
      facts["firstSeen"] = sighting->second.time;
    listed.push_back(std::move(facts));
  }
  for (const Sample &sample : summary.timeline)
    timeline.push_back(json::Object{{"time", sample.time},
                                    {"checks", sample.checks},
                                    {"corpus", sample.corpus}});
  return json::Object{
      {"version", runVersion},
      {"complete", summary.isComplete},
      {"unchecked", json::Array(map_range(summary.unchecked, toUTF8))},
      {"notes", json::Array(map_range(summary.notes, toUTF8))},
      {"tests", summary.tests},
      {"changedTests", summary.changedTests},
      {"comparedTests", summary.comparedTests},
      {"cases", summary.cases},
      {"checks", summary.checks},
      {"mutants", summary.mutants},
      {"validMutants", summary.validMutants},
      {"started", summary.started},
      {"seconds", summary.seconds},
      {"triageSeconds", summary.triageSeconds},
      {"waiting", summary.waiting},
      {"waitingInOwnCode", summary.waitingInOwnCode},
      {"subjects", std::move(subjects)},
      {"patterns", toJSON(summary.patterns)},
      {"findings", std::move(listed)},
      {"timeline", std::move(timeline)}};
}

bool regionfuzz::fromJSON(const json::Value &value, Summary &summary,
                          json::Path path) {
  json::ObjectMapper top(value, path);
  std::string key;
  auto readSubject = [&](const json::Value &, json::ObjectMapper &subject) {
    if (!subject.map("name", key))
      return false;
    Tally &counts = summary.subjects[key];
    counts.label = key;
    // Keys that were added within this version are optional.
    return all_of(storedCounts,
                  [&](auto count) {
                    return subject.mapOptional(count.first,
                                               counts.*count.second);
                  }) &&
           subject.map("reasons", counts.reasons) &&
           subject.mapOptional("label", counts.label) &&
           subject.mapOptional("notCompared", counts.notCompared);
  };
  auto readSighting = [&](const json::Value &, json::ObjectMapper &finding) {
    if (!finding.map("id", key))
      return false;
    Sighting &sighting = summary.sightings[key];
    return finding.map("hits", sighting.hits) &&
           finding.map("known", sighting.known) &&
           finding.mapOptional("firstSeen", sighting.time) &&
           finding.mapOptional("preexisting", sighting.preexisting);
  };
  auto readSample = [&](const json::Value &, json::ObjectMapper &stored) {
    Sample &sample = summary.timeline.emplace_back();
    return stored.map("time", sample.time) &&
           stored.map("checks", sample.checks) &&
           stored.map("corpus", sample.corpus);
  };
  return top && top.map("cases", summary.cases) &&
         top.mapOptional("complete", summary.isComplete) &&
         top.mapOptional("unchecked", summary.unchecked) &&
         top.mapOptional("patterns", summary.patterns) &&
         top.mapOptional("triageSeconds", summary.triageSeconds) &&
         top.mapOptional("notes", summary.notes) &&
         top.mapOptional("waiting", summary.waiting) &&
         top.mapOptional("waitingInOwnCode", summary.waitingInOwnCode) &&
         top.map("checks", summary.checks) &&
         top.map("mutants", summary.mutants) &&
         top.map("validMutants", summary.validMutants) &&
         top.map("started", summary.started) &&
         top.map("seconds", summary.seconds) &&
         readEach(value, "subjects", path, readSubject) &&
         readEach(value, "findings", path, readSighting) &&
         readEach(value, "timeline", path, readSample);
}

Expected<Summary> regionfuzz::loadRuns(StringRef folder, StringRef prefix) {
  Summary total;
  for (const std::string &path : listFolder(folder + "/runs")) {
    if (!sys::path::filename(path).starts_with(prefix) ||
        sys::path::extension(path) != ".json")
      continue;
    auto addRun = [&](const json::Value &value, json::Path place) {
      Summary run;
      if (!fromJSON(value, run, place))
        return false;
      total.add(run);
      return true;
    };
    if (Error error = readStored(path, runVersion, addRun))
      return error;
  }
  return total;
}

Expected<Results> Results::load(StringRef folder, Baseline &baseline) {
  Results results;
  results.folder = folder;
  if (Error error = loadFindings(folder).moveInto(results.findings))
    return error;
  if (Error error = loadRuns(folder).moveInto(results.summary))
    return error;
  for (auto &[id, finding] : results.findings) {
    baseline.judgeStored(finding);
    // A run can be killed between storing a finding and counting it.
    finding.hits = 1;
    if (auto met = results.summary.sightings.find(id);
        met != results.summary.sightings.end()) {
      finding.hits = met->second.hits;
      finding.preexisting = met->second.preexisting;
    }
  }
  return results;
}

size_t Results::countNew() const {
  return count_if(make_second_range(findings),
                  [](const Finding &finding) { return finding.failsRun(); });
}
