//===- Supervisor.cpp - Starts and stops the jobs -------------------------===//

#include "lib/Fuzz/Fuzz.h"
#include "lib/System/Deadline.h"
#include "llvm/Support/Errno.h"
#include <sys/prctl.h>
#include <sys/wait.h>
#include <thread>
#include <unistd.h>

using namespace llvm;
using namespace regionfuzz;

/// How long a job may take to finish its check when it is told to stop.
static constexpr double graceSeconds = 2;

Expected<Summary>
regionfuzz::runFuzzJobs(const Settings &settings, const FuzzOptions &options,
                        function_ref<void(const Summary &)> onProgress) {
  std::string name = makeRunName(), failure;
  double started = getTime(), nextProgress = started + 1, stoppedAt = 0;
  std::vector<pid_t> jobs;
  unsigned startCount = 0;
  auto startJob = [&] {
    Settings own = settings;
    own.jobs = 1;
    own.seed = Random::mix(settings.seed, ++startCount);
    outs().flush();
    pid_t supervisor = getpid(), job = fork();
    if (job == 0 &&
        (prctl(PR_SET_PDEATHSIG, SIGKILL) != 0 || getppid() != supervisor))
      _exit(2);
    if (job == 0)
      runFuzzJob(own, options, name + "-" + std::to_string(startCount));
    if (job < 0)
      failure = "cannot start a job: " + sys::StrError();
    else
      jobs.push_back(job);
  };
  auto loadOwnRuns = [&] {
    Expected<Summary> summary = loadRuns(settings.triage.folder, name);
    if (summary) {
      summary->seconds = getTime() - started;
      summary->isComplete = getStopSignal() == 0;
    }
    return summary;
  };

  for (unsigned count = 0; count < options.jobs; ++count)
    startJob();
  while (!jobs.empty()) {
    std::this_thread::sleep_for(std::chrono::milliseconds(50));
    double now = getTime();
    if (!stoppedAt && (isTimeUp() || !failure.empty()))
      stoppedAt = now;
    for (pid_t job : std::vector(jobs)) {
      int status = 0;
      // The jobs have the same deadline, unless something has moved ours.
      if (stoppedAt && (getStopSignal() || !failure.empty() ||
                        now - stoppedAt > graceSeconds))
        kill(job, now - stoppedAt > graceSeconds ? SIGKILL : SIGTERM);
      if (waitpid(job, &status, WNOHANG) == 0)
        continue;
      std::erase(jobs, job);
      // A job that something killed is replaced, unless that keeps happening.
      if (WIFEXITED(status) && WEXITSTATUS(status) == 2)
        failure = "the campaign stopped early; what it has stored is whole";
      else if (status != 0 && !stoppedAt &&
               startCount > 4 * options.jobs + (now - started) / 60)
        failure = "the jobs keep dying";
      else if (status != 0 && !stoppedAt)
        startJob();
    }
    if (now >= nextProgress) {
      onProgress(expectedToOptional(loadOwnRuns()).value_or(Summary()));
      nextProgress = scheduleNextUpdate(now);
    }
  }
  if (!failure.empty())
    return createStringError(failure);
  return loadOwnRuns();
}
