//===- Deadline.cpp - When a command has to stop --------------------------===//

#include "lib/System/Deadline.h"
#include <atomic>
#include <cmath>
#include <csignal>
#include <ctime>
#include <pthread.h>
#include <unistd.h>

using namespace regionfuzz;

double regionfuzz::workGrace = 1.4;
static constexpr unsigned exitGrace = 3;

static std::atomic<double> deadline = INFINITY;
static std::atomic<int> stopSignal = 0;

double regionfuzz::getTime() {
  timespec now;
  clock_gettime(CLOCK_REALTIME, &now);
  return now.tv_sec + now.tv_nsec / 1e9;
}

void regionfuzz::setDeadline(double time) {
  if (time < deadline)
    deadline = time;
}

static void onStopSignal(int number) {
  if (int none = 0; !stopSignal.compare_exchange_strong(none, number))
    return;
  setDeadline(getTime());
  // Writing to a pipe that nobody reads can block for ever.
  signal(SIGALRM, [](int) { _exit(128 + stopSignal); });
  alarm(exitGrace);
}

void regionfuzz::stopOnSignals() {
  signal(SIGINT, onStopSignal);
  signal(SIGTERM, onStopSignal);
  // `nohup` has asked for this one to be ignored.
  if (signal(SIGHUP, onStopSignal) == SIG_IGN)
    signal(SIGHUP, SIG_IGN);
}

int regionfuzz::getStopSignal() { return stopSignal; }

bool regionfuzz::isTimeUp() { return getTime() >= deadline; }

bool regionfuzz::mustStopReducing() {
  return getTime() >= deadline + reductionGrace;
}

bool regionfuzz::mustAbandonWork() { return getTime() >= deadline + workGrace; }

double regionfuzz::getDeadline() { return deadline; }

static std::function<void()> progressHook;
static bool isForked;

void regionfuzz::setProgressHook(std::function<void()> hook) {
  progressHook = std::move(hook);
  pthread_atfork(nullptr, nullptr, [] { isForked = true; });
}

void regionfuzz::showProgress() {
  if (progressHook && !isForked)
    progressHook();
}
