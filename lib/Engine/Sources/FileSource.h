//===- FileSource.h - Checks on stored cases --------------------*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_ENGINE_SOURCES_FILESOURCE_H
#define REGIONFUZZ_LIB_ENGINE_SOURCES_FILESOURCE_H

#include "lib/Cases/CaseFile.h"
#include "lib/Engine/Engine.h"

namespace regionfuzz {

/// What became of one stored case.
struct FileOutcome {
  /// The worst of its checks counts.
  enum Status { Passes, Inconclusive, Fails, Skipped, NotReached, Unreadable };

  /// The file, and the line for a part of one.
  std::string path, place;
  Status status = Passes;
  /// What was not checked or compared, and why.
  std::string reason = {};
  std::vector<std::string> findings = {};
  /// Why RUN lines were not used.
  std::vector<std::string> skippedLines = {};
  size_t tasksLeft = 0;
  bool wasCompared = false;
};

/// The checks of one stored case.
struct FileTasks {
  Batch tasks;
  std::vector<std::string> skippedLines;
};

/// Returns the checks that the user's options ask of `stored`, or else those
/// that it names itself, or else one for each subject.
llvm::Expected<FileTasks> listTasks(const Settings &settings,
                                    const StoredCase &stored);

/// The source of `replay`, `triage` and `reduce`: every case under some paths,
/// whatever becomes of the others.
class FileSource : public CaseSource {
public:
  FileSource(Engine &engine, llvm::ArrayRef<std::string> paths);

  Batch next() override;
  void observe(const Task &task, const TaskResult &done) override;
  double getShareDone() const override {
    return double(filesDone) / std::max<size_t>(fileCount, 1);
  }

  /// Call it last. What the engine has not come to is NotReached.
  std::vector<FileOutcome> takeOutcomes();

private:
  void addCase(const std::string &path, const StoredCase &stored, Batch &batch);

  Engine &engine;
  std::deque<std::string> files;
  size_t fileCount, filesDone = 0;
  std::vector<FileOutcome> outcomes;
};

/// Whether the case of `finding` now passes with its own pipeline.
bool isFixed(Engine &engine, const Finding &finding);

} // namespace regionfuzz

#endif // REGIONFUZZ_LIB_ENGINE_SOURCES_FILESOURCE_H
