//===- Reach.cpp - The code that each subject has run ---------------------===//

#include "lib/Engine/Reach.h"
#include "lib/System/Files.h"
#include "lib/System/Text.h"
#include "lib/Triage/Store.h"
#include "llvm/Support/Path.h"

using namespace llvm;
using namespace regionfuzz;

static constexpr int64_t mapVersion = 1;

json::Array regionfuzz::toJSON(const PatternTries &patterns) {
  json::Array array;
  for (const auto &[name, tries] : patterns)
    array.push_back(json::Object{{"name", toUTF8(name)},
                                 {"tried", tries.tried},
                                 {"applied", tries.applied}});
  return array;
}

bool regionfuzz::fromJSON(const json::Value &value, PatternTries &patterns,
                          json::Path path) {
  const json::Array *array = value.getAsArray();
  return array && all_of(*array, [&](const json::Value &element) {
           json::ObjectMapper mapper(element, path);
           PatternCount count;
           if (!mapper || !mapper.map("name", count.name) ||
               !mapper.map("tried", count.tried) ||
               !mapper.map("applied", count.applied))
             return false;
           patterns[count.name].add({count.tried, count.applied});
           return true;
         });
}

void Reach::add(const std::string &subject, ArrayRef<PatternCount> patterns) {
  for (const PatternCount &count : patterns)
    subjects[subject].patterns[count.name].add({count.tried, count.applied});
}

PatternTries Reach::getTotal() const {
  PatternTries total;
  for (const OfSubject &subject : make_second_range(subjects))
    for (const auto &[name, tries] : subject.patterns)
      total[name].add(tries);
  return total;
}

Error Reach::store(StringRef folder, StringRef name) const {
  if (subjects.empty())
    return Error::success();
  // It is large, so it is streamed and never held as a tree.
  std::string text;
  raw_string_ostream stream(text);
  json::OStream out(stream);
  auto writeSubject = [&](const std::string &key, const OfSubject &subject) {
    out.attribute("name", toUTF8(key));
    out.attribute("patterns", toJSON(subject.patterns));
    out.attributeArray("libraries", [&] {
      for (const auto &[library, blocks] : subject.blocks)
        out.value(json::Object{{"path", toUTF8(library.first)},
                               {"identity", library.second},
                               {"blocks", blocks}});
    });
  };
  out.object([&] {
    out.attribute("version", mapVersion);
    out.attributeArray("subjects", [&] {
      for (const auto &entry : subjects)
        out.object([&] { writeSubject(entry.first, entry.second); });
    });
  });
  return writeAtomically(folder + "/maps/" + name + ".json", text);
}

Expected<Reach> Reach::load(StringRef folder) {
  Reach reach;
  auto readRun = [&](const json::Value &run, json::Path path) {
    return readEach(run, "subjects", path, [&](auto &subject, auto &facts) {
      std::string name;
      if (!facts.map("name", name))
        return false;
      OfSubject &total = reach.subjects[name];
      return facts.map("patterns", total.patterns) &&
             readEach(subject, "libraries", path, [&](auto &, auto &stored) {
               Library library;
               std::vector<uint64_t> blocks;
               if (!stored.map("path", library.first) ||
                   !stored.map("identity", library.second) ||
                   !stored.map("blocks", blocks))
                 return false;
               append_range(total.blocks[library], blocks);
               return true;
             });
    });
  };
  for (const std::string &path : listFolder(folder + "/maps"))
    if (sys::path::extension(path) == ".json")
      if (Error error = readStored(path, mapVersion, readRun))
        return error;
  return reach;
}
