//===- Background.cpp - Work in a fork of this process --------------------===//

#include "lib/System/Background.h"
#include "lib/System/Deadline.h"
#include "llvm/Support/raw_ostream.h"
#include <csignal>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace regionfuzz;

Background::Background(llvm::function_ref<std::string()> work) {
  llvm::outs().flush();
  pid_t parent = getpid();
  child = fork();
  require(child >= 0, "start a job");
  if (child != 0)
    return;
  if (prctl(PR_SET_PDEATHSIG, SIGKILL) != 0 || getppid() != parent)
    _exit(1);
  answer.assign(work());
  _exit(0);
}

Background::~Background() {
  if (child == 0)
    return;
  kill(child, SIGKILL);
  waitpid(child, nullptr, 0);
}

bool Background::isDone() {
  if (child != 0 && waitpid(child, &status, WNOHANG) != 0)
    child = 0;
  if (child != 0 && getStopSignal() != 0)
    kill(child, SIGTERM);
  return child == 0;
}

std::string Background::getAnswer() const {
  return status == 0 ? answer.readTail(answer.size()) : "";
}

void Background::pause() {
  showProgress();
  usleep(1000);
}
