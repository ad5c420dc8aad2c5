//===- Summary.cpp - What a run checked and found -------------------------===//

#include "lib/Engine/Summary.h"
#include "lib/System/Files.h"
#include "lib/System/Text.h"
#include "lib/Triage/Store.h"
#include "llvm/Support/Path.h"

using namespace llvm;
using namespace regionfuzz;

static constexpr int64_t runVersion = 1;

std::string regionfuzz::explainNotCompared(const Result &result) {
  if (result.isViolated())
    return "it failed before that";
  return result.isInconclusive() ? result.rule
                                 : "no run went through the changed code";
}

void SubjectCounts::count(const Result &result) {
  ++checks;
  changed += result.changed;
  fired += result.fired;
  executed += result.executed;
  exercised += result.exercised;
  if (result.isInconclusive()) {
    ++inconclusive;
    ++reasons[result.rule];
  }
  if (result.fired && !result.exercised)
    ++notCompared[explainNotCompared(result)];
}

void SubjectCounts::add(const SubjectCounts &other) {
  label = other.label;
  checks += other.checks;
  changed += other.changed;
  fired += other.fired;
  executed += other.executed;
  exercised += other.exercised;
  inconclusive += other.inconclusive;
  for (const auto &[reason, count] : other.reasons)
    reasons[reason] += count;
  for (const auto &[reason, count] : other.notCompared)
    notCompared[reason] += count;
}

SubjectCounts Summary::getTotal() const {
  SubjectCounts total;
  for (const SubjectCounts &counts : make_second_range(subjects))
    total.add(counts);
  return total;
}

void Summary::add(const Summary &other) {
  cases += other.cases;
  checks += other.checks;
  mutants += other.mutants;
  validMutants += other.validMutants;
  seconds += other.seconds;
  started = started == 0 ? other.started : std::min(started, other.started);
  isComplete &= other.isComplete;
  append_range(unchecked, other.unchecked);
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
  for (const auto &[name, counts] : summary.subjects)
    subjects.push_back(
        json::Object{{"name", toUTF8(name)},
                     {"label", toUTF8(counts.label)},
                     {"checks", counts.checks},
                     {"changed", counts.changed},
                     {"fired", counts.fired},
                     {"executed", counts.executed},
                     {"exercised", counts.exercised},
                     {"inconclusive", counts.inconclusive},
                     {"reasons", toObject(counts.reasons)},
                     {"notCompared", toObject(counts.notCompared)}});
  std::vector<const Finding *> sorted = sortFindings(findings);
  for (const Finding &finding : make_pointee_range(sorted)) {
    json::Object facts = toJSON(finding);
    auto sighting = summary.sightings.find(finding.id);
    facts.erase("version");
    facts["hits"] = finding.hits;
    facts["known"] = finding.known;
    facts["preexisting"] = finding.preexisting;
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
      {"cases", summary.cases},
      {"checks", summary.checks},
      {"mutants", summary.mutants},
      {"validMutants", summary.validMutants},
      {"started", summary.started},
      {"seconds", summary.seconds},
      {"subjects", std::move(subjects)},
      {"patterns", toJSON(summary.patterns)},
      {"findings", std::move(listed)},
      {"timeline", std::move(timeline)}};
}

/// Calls `read` with a mapper of each object in the array `key`.
static bool readEach(const json::Value &value, StringLiteral key,
                     json::Path path,
                     llvm::function_ref<bool(json::ObjectMapper &)> read) {
  const json::Array *array = value.getAsObject()->getArray(key);
  json::Path inner = path.field(key);
  return array && all_of(*array, [&](const json::Value &element) {
           json::ObjectMapper mapper(element, inner);
           return mapper && read(mapper);
         });
}

bool regionfuzz::fromJSON(const json::Value &value, Summary &summary,
                          json::Path path) {
  json::ObjectMapper top(value, path);
  std::string key;
  auto readSubject = [&](json::ObjectMapper &subject) {
    if (!subject.map("name", key))
      return false;
    SubjectCounts &counts = summary.subjects[key];
    counts.label = key;
    // Keys that were added within this version are optional.
    return subject.map("checks", counts.checks) &&
           subject.map("changed", counts.changed) &&
           subject.map("executed", counts.executed) &&
           subject.map("inconclusive", counts.inconclusive) &&
           subject.map("reasons", counts.reasons) &&
           subject.mapOptional("label", counts.label) &&
           subject.mapOptional("fired", counts.fired) &&
           subject.mapOptional("exercised", counts.exercised) &&
           subject.mapOptional("notCompared", counts.notCompared);
  };
  auto readSighting = [&](json::ObjectMapper &finding) {
    if (!finding.map("id", key))
      return false;
    Sighting &sighting = summary.sightings[key];
    return finding.map("hits", sighting.hits) &&
           finding.map("known", sighting.known) &&
           finding.mapOptional("firstSeen", sighting.time) &&
           finding.mapOptional("preexisting", sighting.preexisting);
  };
  auto readSample = [&](json::ObjectMapper &stored) {
    Sample &sample = summary.timeline.emplace_back();
    return stored.map("time", sample.time) &&
           stored.map("checks", sample.checks) &&
           stored.map("corpus", sample.corpus);
  };
  return top && top.map("cases", summary.cases) &&
         top.mapOptional("complete", summary.isComplete) &&
         top.mapOptional("unchecked", summary.unchecked) &&
         top.mapOptional("patterns", summary.patterns) &&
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

Expected<Results> Results::load(StringRef folder, const Baseline &baseline) {
  Results results;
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
