//===- Store.cpp - Findings on disk ---------------------------------------===//

#include "lib/Triage/Store.h"
#include "llvm/Support/Errno.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include <unistd.h>

using namespace llvm;
using namespace regionfuzz;
namespace fs = llvm::sys::fs;

/// Readers pass over hidden names.
static std::string makeDraftName(StringRef target) {
  SmallString<128> name;
  fs::createUniquePath(".draft-%%%%%%%%%%%%", name, /*MakeAbsolute=*/false);
  SmallString<128> draft = sys::path::parent_path(target);
  sys::path::append(draft, name);
  return draft.str().str();
}

static std::error_code writePlainly(const Twine &path, StringRef content) {
  std::error_code error;
  raw_fd_ostream out(path.str(), error);
  if (error)
    return error;
  out << content;
  out.close();
  error = out.error();
  out.clear_error();
  return error;
}

Error regionfuzz::writeAtomically(const Twine &path, StringRef content) {
  std::string target = path.str();
  // A rename would replace a device or a pipe, and not write to it.
  if (target == "-" || (fs::exists(target) && !fs::is_regular_file(target)) ||
      fs::is_symlink_file(target)) {
    outs().flush();
    std::error_code error =
        writePlainly(target == "-" ? "/dev/stdout" : target, content);
    return error ? createFileError(target, error) : Error::success();
  }
  std::string draft = makeDraftName(target);
  if (sys::path::has_parent_path(target))
    (void)fs::create_directories(sys::path::parent_path(target));
  std::error_code error = writePlainly(draft, content);
  if (!error && !(error = fs::rename(draft, target)))
    return Error::success();
  (void)fs::remove(draft);
  return createFileError(target, error);
}

static std::vector<std::string> listEntries(const Twine &folder, bool drafts) {
  std::vector<std::string> paths;
  std::error_code error;
  for (fs::directory_iterator entry(folder, error), end; entry != end && !error;
       entry.increment(error)) {
    StringRef name = sys::path::filename(entry->path());
    if (drafts ? name.starts_with(".draft-") : !name.starts_with("."))
      paths.push_back(entry->path());
  }
  sort(paths);
  return paths;
}

std::vector<std::string> regionfuzz::listFolder(const Twine &folder) {
  return listEntries(folder, /*drafts=*/false);
}

void regionfuzz::removeLeftovers(StringRef folder) {
  for (const std::string &inner : listFolder(folder))
    for (const std::string &draft : listEntries(inner, /*drafts=*/true)) {
      fs::file_status status;
      if (!fs::status(draft, status) &&
          std::chrono::system_clock::now() - status.getLastModificationTime() >
              std::chrono::hours(1))
        fs::is_directory(status) ? fs::remove_directories(draft)
                                 : fs::remove(draft);
    }
}

Expected<std::string> regionfuzz::readFile(const Twine &path) {
  auto buffer = MemoryBuffer::getFile(path);
  if (!buffer)
    return createFileError(path, buffer.getError());
  return (*buffer)->getBuffer().str();
}

Expected<Findings> regionfuzz::loadFindings(StringRef folder) {
  if (!fs::is_directory(folder))
    return createStringError(folder + ": no such folder");
  Findings findings;
  for (const std::string &entry : listFolder(
           fs::is_directory(folder + "/findings") ? folder.str() + "/findings"
                                                  : folder.str())) {
    std::string path = entry + "/finding.json";
    if (!fs::exists(path))
      continue;
    Expected<std::string> text = readFile(path);
    if (!text)
      return text.takeError();
    Expected<Finding> finding = readJSON<Finding>(path, *text);
    if (!finding)
      return finding.takeError();
    finding->file = entry + "/case.mlir";
    finding->reduced = expectedToOptional(readFile(finding->file)).value_or("");
    finding->after =
        expectedToOptional(readFile(entry + "/after.mlir")).value_or("");
    findings[finding->id] = *finding;
  }
  return findings;
}

Error regionfuzz::storeFinding(StringRef folder, Finding &finding) {
  std::string target = (folder + "/findings/" + finding.id).str(),
              draft = makeDraftName(target);
  std::error_code error;
  if (!fs::exists(target)) {
    error = fs::create_directories(draft);
    std::pair<StringRef, std::string> files[] = {
        {"finding.json", formatv("{0:2}\n", json::Value(toJSON(finding)))},
        {"case.mlir", finding.reduced},
        {"original.mlir", finding.original},
        {"after.mlir", finding.after},
        {"report.md", writeBugReport(finding)}};
    for (const auto &[name, content] : files)
      if (!error && !content.empty())
        error = writePlainly(draft + "/" + name, content);
    if (!error)
      error = fs::rename(draft, target);
    (void)fs::remove_directories(draft);
  }
  // Another campaign may have come first.
  if (!fs::exists(target))
    return createFileError(target, error);
  finding.file = target + "/case.mlir";
  return Error::success();
}
