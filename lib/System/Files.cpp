//===- Files.cpp - Files that several processes share ---------------------===//

#include "lib/System/Files.h"
#include "llvm/Support/Errno.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/raw_ostream.h"
#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

using namespace llvm;
using namespace regionfuzz;
namespace fs = llvm::sys::fs;

/// Readers pass over hidden names.
static constexpr StringLiteral draftPrefix = ".draft-";

Expected<std::string> regionfuzz::readFile(const Twine &path) {
  // A mapped file that another machine replaces would end in SIGBUS.
  auto buffer = MemoryBuffer::getFile(path, /*IsText=*/false,
                                      /*RequiresNullTerminator=*/false,
                                      /*IsVolatile=*/true);
  if (!buffer)
    return createFileError(path, buffer.getError());
  return (*buffer)->getBuffer().str();
}

/// LLVM's parser recurses once for each level.
static bool nestsTooDeeply(StringRef text) {
  constexpr int maxDepth = 100;
  int depth = 0;
  bool isInString = false;
  for (size_t index = 0; index < text.size() && depth <= maxDepth; ++index) {
    char letter = text[index];
    if (letter == '\\')
      ++index;
    else if (letter == '"')
      isInString = !isInString;
    else if (!isInString)
      depth +=
          StringRef("[{").contains(letter) - StringRef("]}").contains(letter);
  }
  return depth > maxDepth;
}

Expected<json::Value> regionfuzz::readJSON(const Twine &path) {
  Expected<std::string> text = readFile(path);
  if (!text)
    return text.takeError();
  if (nestsTooDeeply(*text))
    return createFileError(path,
                           createStringError("the JSON nests too deeply"));
  Expected<json::Value> value = json::parse(*text);
  if (!value)
    return createFileError(path, value.takeError());
  return value;
}

static std::string makeDraftName(StringRef target) {
  SmallString<128> name;
  fs::createUniquePath(draftPrefix + "%%%%%%%%%%%%", name,
                       /*MakeAbsolute=*/false);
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
  // To open it again would truncate a log that it is appended to.
  if (target == "-" || fs::equivalent(target, "/dev/stdout")) {
    outs() << content;
    return Error::success();
  }
  // A rename would replace a device or a pipe, and not write to it.
  if ((fs::exists(target) && !fs::is_regular_file(target)) ||
      fs::is_symlink_file(target)) {
    std::error_code error = writePlainly(target, content);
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

Error regionfuzz::writeFolder(
    StringRef path, ArrayRef<std::pair<StringRef, std::string>> files) {
  if (fs::exists(path))
    return Error::success();
  std::string draft = makeDraftName(path);
  std::error_code error = fs::create_directories(draft);
  for (const auto &[name, content] : files)
    if (!error && !content.empty())
      error = writePlainly(draft + "/" + name, content);
  if (!error)
    error = fs::rename(draft, path);
  (void)fs::remove_directories(draft);
  // Another campaign may have come first.
  return fs::exists(path) ? Error::success() : createFileError(path, error);
}

static std::vector<std::string> listEntries(const Twine &folder, bool drafts) {
  std::vector<std::string> paths;
  std::error_code error;
  for (fs::directory_iterator entry(folder, error), end; entry != end && !error;
       entry.increment(error)) {
    StringRef name = sys::path::filename(entry->path());
    if (drafts ? name.starts_with(draftPrefix) : !name.starts_with("."))
      paths.push_back(entry->path());
  }
  sort(paths);
  return paths;
}

std::vector<std::string> regionfuzz::listFolder(const Twine &folder) {
  return listEntries(folder, /*drafts=*/false);
}

bool regionfuzz::liesInAny(StringRef path, ArrayRef<std::string> roots) {
  SmallString<128> real;
  if (fs::real_path(path, real))
    return false;
  for (StringRef rest = real; !rest.empty();
       rest = sys::path::parent_path(rest))
    if (any_of(roots,
               [&](StringRef root) { return fs::equivalent(root, rest); }))
      return true;
  return false;
}

Error regionfuzz::makeWritableFolder(const Twine &folder) {
  std::string probe = makeDraftName((folder + "/probe").str());
  std::error_code error = fs::create_directories(folder);
  if (!error && !(error = writePlainly(probe, "")))
    error = fs::remove(probe);
  return error ? createFileError(folder, error) : Error::success();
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

void regionfuzz::require(bool succeeded, const char *what) {
  if (succeeded)
    return;
  errs() << "regionfuzz: error: cannot " << what << ": " << sys::StrError()
         << '\n';
  _exit(2);
}

MemoryFile::MemoryFile() : descriptor(memfd_create("regionfuzz", MFD_CLOEXEC)) {
  require(descriptor >= 0, "make a file in memory");
}

MemoryFile::~MemoryFile() { close(descriptor); }

size_t MemoryFile::size() const {
  struct stat status;
  return fstat(descriptor, &status) == 0 ? status.st_size : 0;
}

std::string MemoryFile::readTail(size_t limit) const {
  size_t whole = size();
  std::string tail(std::min(whole, limit), 0);
  ssize_t count =
      pread(descriptor, tail.data(), tail.size(), whole - tail.size());
  tail.resize(std::max<ssize_t>(count, 0));
  return tail;
}

void MemoryFile::keepTail(size_t limit) {
  if (size_t whole = size(); whole > limit)
    fallocate(descriptor, FALLOC_FL_PUNCH_HOLE | FALLOC_FL_KEEP_SIZE, 0,
              whole - limit);
}

void MemoryFile::assign(StringRef content) {
  require(
      ftruncate(descriptor, 0) == 0 && lseek(descriptor, 0, SEEK_SET) == 0 &&
          (content.empty() || pwrite(descriptor, content.data(), content.size(),
                                     0) == ssize_t(content.size())),
      "write a file in memory");
}

std::string regionfuzz::captureOutput(int descriptor,
                                      function_ref<void()> print) {
  outs().flush();
  // It fails if the descriptor is closed, whose number `file` may then get.
  int saved = fcntl(descriptor, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
  MemoryFile file;
  dup2(file.getDescriptor(), descriptor);
  print();
  outs().flush();
  if (saved >= 0) {
    dup2(saved, descriptor);
    close(saved);
  } else if (file.getDescriptor() != descriptor) {
    close(descriptor);
  }
  return file.readTail(file.size());
}
