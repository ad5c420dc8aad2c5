//===- Summary.cpp - What a run checked and found -------------------------===//

#include "lib/Campaign/Summary.h"
#include "llvm/Support/Path.h"

using namespace llvm;
using namespace regionfuzz;

static constexpr int64_t formatVersion = 1;

void Summary::add(const Summary &other) {
  cases += other.cases;
  checks += other.checks;
  mutants += other.mutants;
  validMutants += other.validMutants;
  seconds += other.seconds;
  started = started == 0 ? other.started : std::min(started, other.started);
  for (const auto &[name, counts] : other.subjects) {
    SubjectCounts &total = subjects[name];
    total.checks += counts.checks;
    total.changed += counts.changed;
    total.executed += counts.executed;
    total.inconclusive += counts.inconclusive;
    for (const auto &[reason, count] : counts.reasons)
      total.reasons[reason] += count;
  }
  for (const auto &[id, sighting] : other.sightings) {
    Sighting &total = sightings.try_emplace(id, 0, sighting.time).first->second;
    total = {total.hits + sighting.hits, std::min(total.time, sighting.time)};
  }
  append_range(timeline, other.timeline);
}

json::Object regionfuzz::toJSON(const Summary &summary,
                                const Findings &findings) {
  json::Array subjects, listed, timeline;
  for (const auto &[name, counts] : summary.subjects) {
    json::Object reasons;
    for (const auto &[reason, count] : counts.reasons)
      reasons[toUTF8(reason)] = count;
    subjects.push_back(json::Object{{"name", toUTF8(name)},
                                    {"checks", counts.checks},
                                    {"changed", counts.changed},
                                    {"executed", counts.executed},
                                    {"inconclusive", counts.inconclusive},
                                    {"reasons", std::move(reasons)}});
  }
  for (const auto &[id, finding] : findings) {
    json::Object facts = toJSON(finding);
    auto sighting = summary.sightings.find(id);
    facts.erase("version");
    facts["hits"] = finding.hits;
    facts["known"] = finding.known;
    facts["file"] = toUTF8(finding.file);
    if (sighting != summary.sightings.end())
      facts["firstSeen"] = sighting->second.time;
    listed.push_back(std::move(facts));
  }
  for (const Sample &sample : summary.timeline)
    timeline.push_back(json::Object{{"time", sample.time},
                                    {"checks", sample.checks},
                                    {"corpus", sample.corpus}});
  return json::Object{{"version", formatVersion},
                      {"cases", summary.cases},
                      {"checks", summary.checks},
                      {"mutants", summary.mutants},
                      {"validMutants", summary.validMutants},
                      {"started", summary.started},
                      {"seconds", summary.seconds},
                      {"subjects", std::move(subjects)},
                      {"findings", std::move(listed)},
                      {"timeline", std::move(timeline)}};
}

/// Calls `read` with a mapper of each object in the array `key`.
static bool readEach(const json::Value &value, StringLiteral key,
                     json::Path path,
                     function_ref<bool(json::ObjectMapper &)> read) {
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
  int64_t version = 0;
  if (top && top.map("version", version) && version != formatVersion)
    path.field("version").report("this version needs a later regionfuzz");
  std::string key;
  auto readSubject = [&](json::ObjectMapper &subject) {
    if (!subject.map("name", key))
      return false;
    SubjectCounts &counts = summary.subjects[key];
    return subject.map("checks", counts.checks) &&
           subject.map("changed", counts.changed) &&
           subject.map("executed", counts.executed) &&
           subject.map("inconclusive", counts.inconclusive) &&
           subject.map("reasons", counts.reasons);
  };
  auto readSighting = [&](json::ObjectMapper &finding) {
    return finding.map("id", key) &&
           finding.map("hits", summary.sightings[key].hits) &&
           finding.mapOptional("firstSeen", summary.sightings[key].time);
  };
  auto readSample = [&](json::ObjectMapper &stored) {
    Sample &sample = summary.timeline.emplace_back();
    return stored.map("time", sample.time) &&
           stored.map("checks", sample.checks) &&
           stored.map("corpus", sample.corpus);
  };
  return version == formatVersion && top.map("cases", summary.cases) &&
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
    Expected<std::string> text = readFile(path);
    Expected<Summary> run =
        text ? readJSON<Summary>(path, *text) : text.takeError();
    if (!run)
      return run.takeError();
    total.add(*run);
  }
  return total;
}

Expected<Results> Results::load(StringRef folder, const Findings &baseline) {
  Results results;
  if (Error error = loadFindings(folder).moveInto(results.findings))
    return error;
  if (Error error = loadRuns(folder).moveInto(results.summary))
    return error;
  for (auto &[id, finding] : results.findings) {
    auto sighting = results.summary.sightings.find(id);
    // A run can be killed between storing a finding and counting it.
    finding.hits =
        sighting == results.summary.sightings.end() ? 1 : sighting->second.hits;
    finding.known = baseline.contains(id);
  }
  return results;
}

size_t Results::countNew() const {
  return count_if(make_second_range(findings),
                  [](const Finding &finding) { return !finding.known; });
}
