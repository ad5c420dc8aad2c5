//===- Executor.cpp - Runs pipelines on one toolchain ---------------------===//

#include "lib/Executor/Executor.h"
#include <map>

using namespace regionfuzz;

Executor &Executor::get(const Toolchain &toolchain) {
  static auto *executors =
      new std::map<std::tuple<std::string, std::vector<std::string>, bool>,
                   std::unique_ptr<Executor>>;
  std::unique_ptr<Executor> &executor =
      (*executors)[{toolchain.program, toolchain.arguments, toolchain.isOld}];
  if (!executor)
    executor = toolchain.isProgram() ? createProgramExecutor(toolchain)
                                     : createInProcessExecutor();
  return *executor;
}
