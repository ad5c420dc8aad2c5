//===- Store.cpp - Findings on disk ---------------------------------------===//

#include "lib/Triage/Store.h"
#include "lib/System/Files.h"
#include "lib/System/Text.h"
#include "lib/Triage/FaultFile.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/xxhash.h"

using namespace llvm;
using namespace regionfuzz;
namespace fs = llvm::sys::fs;

Error regionfuzz::readStored(
    const std::string &path, int64_t latest,
    llvm::function_ref<bool(const json::Value &, json::Path)> read) {
  Expected<json::Value> value = readJSON(path);
  if (const json::Object *object = value ? value->getAsObject() : nullptr;
      object && object->getInteger("version") > latest)
    return createStringError(path + ": this version needs a later regionfuzz");
  json::Path::Root root;
  if (value && read(*value, root))
    return Error::success();
  std::string problem = toString(value ? createFileError(path, root.getError())
                                       : value.takeError());
  // A campaign reads its folder again and again.
  static llvm::StringSet<> reported;
  if (reported.insert(path).second)
    errs() << "regionfuzz: warning: left out " << toPrintable(problem) << '\n';
  return Error::success();
}

bool regionfuzz::readEach(
    const json::Value &value, StringLiteral key, json::Path path,
    llvm::function_ref<bool(const json::Value &, json::ObjectMapper &)> read) {
  const json::Object *object = value.getAsObject();
  const json::Array *array = object ? object->getArray(key) : nullptr;
  json::Path inner = path.field(key);
  return array && all_of(*array, [&](const json::Value &element) {
           json::ObjectMapper mapper(element, inner);
           return mapper && read(element, mapper);
         });
}

std::string regionfuzz::getFindingFolder(StringRef file) {
  return sys::path::has_parent_path(file) ? sys::path::parent_path(file).str()
                                          : ".";
}

Error regionfuzz::loadFinding(const std::string &folder, Findings &findings) {
  std::string path = folder + "/finding.json";
  if (!fs::exists(path))
    return Error::success();
  return readStored(
      path, findingVersion, [&](const json::Value &value, json::Path place) {
        Finding finding;
        if (!fromJSON(value, finding, place))
          return false;
        finding.file = folder + "/case.mlir";
        finding.reduced =
            expectedToOptional(readFile(finding.file)).value_or("");
        finding.after =
            expectedToOptional(readFile(folder + "/after.mlir")).value_or("");
        finding.listedAs = {getTitle(finding), "", finding.file};
        findings[finding.id] = finding;
        return true;
      });
}

std::string regionfuzz::getFindingsRoot(StringRef folder) {
  return fs::is_directory(folder + "/findings") ? folder.str() + "/findings"
                                                : folder.str();
}

Expected<Findings> regionfuzz::loadFindings(StringRef folder,
                                            const Findings &held) {
  if (!fs::is_directory(folder))
    return createStringError(folder + ": no such folder");
  Findings findings;
  for (const std::string &entry : listFolder(getFindingsRoot(folder))) {
    if (held.contains(sys::path::filename(entry).str()))
      continue;
    if (Error error = loadFinding(entry, findings))
      return error;
    if (fs::exists(entry + "/finding.json"))
      continue;
    for (const std::string &path :
         fs::is_directory(entry) ? listFolder(entry) : std::vector{entry})
      if (Error error = loadFaultFile(path, findings))
        return error;
  }
  return findings;
}

std::string regionfuzz::hashText(StringRef text) {
  return utohexstr(xxh3_64bits(text) >> 16, /*LowerCase=*/true, 12);
}

bool OutputFolder::prepare() {
  if (!stores || !path.empty())
    return stores;
  SmallString<64> made;
  if (std::error_code code = fs::createUniqueDirectory("regionfuzz", made)) {
    error = "cannot make a temporary folder for the findings (see TMPDIR and "
            "--out): " +
            code.message();
    return false;
  }
  path = made.str();
  return true;
}

void OutputFolder::store(Finding &finding) {
  if (!prepare())
    return;
  std::string folder = path + "/findings/" + finding.id;
  // The facts come last, since they say whether the report is there.
  const std::pair<StringRef, std::string> files[] = {
      {"case.mlir", finding.reduced},
      {"original.mlir", finding.original},
      {"after.mlir", finding.after},
      {"test.mlir", finding.test},
      {"report.md", finding.documented ? writeBugReport(finding) : ""},
      {"finding.json", formatv("{0:2}\n", json::Value(toJSON(finding)))}};
  Findings earlier;
  Error failure =
      joinErrors(loadFinding(folder, earlier), writeFolder(folder, files));
  if (finding.documented && !earlier.empty() &&
      !earlier.begin()->second.documented)
    for (const auto &[name, content] : files)
      if (!failure && !content.empty())
        failure = writeAtomically(folder + "/" + name, content);
  if (failure) {
    error = toString(std::move(failure));
    return;
  }
  finding.file = folder + "/case.mlir";
  // A campaign holds thousands of findings.
  for (std::string *text : {&finding.original, &finding.test, &finding.shown})
    std::string().swap(*text);
}

std::string OutputFolder::keepCase(StringRef kind, StringRef content) {
  if (!prepare())
    return "";
  std::string file = formatv("{0}/{1}/{2}.mlir", path, kind, hashText(content));
  if (Error failure = writeAtomically(file, content))
    error = toString(std::move(failure));
  return file;
}
