//===- Deadline.h - When a command has to stop ------------------*- C++ -*-===//
//
// `--time` and a signal both set one deadline for the process, which forked
// processes inherit. Work winds down in stages after it, so that a failure that
// was already seen still becomes a finding.
//
//===----------------------------------------------------------------------===//

#ifndef REGIONFUZZ_LIB_SYSTEM_DEADLINE_H
#define REGIONFUZZ_LIB_SYSTEM_DEADLINE_H

#include <functional>

namespace regionfuzz {

/// Seconds since 1970.
double getTime();

/// Moves the deadline to `time`, unless it is earlier already.
void setDeadline(double time);

/// Makes SIGINT, SIGTERM and SIGHUP move the deadline to now. A process that is
/// still there some seconds later exits with 128 plus the signal.
void stopOnSignals();

/// Returns the first signal that came, or 0.
int getStopSignal();

/// No new check starts.
bool isTimeUp();
/// A reduction ends with the best case that it has.
bool mustStopReducing();
/// Workers and programs are killed, and none is started.
bool mustAbandonWork();

/// Seconds after the deadline. Work whose caller must still have time to go on
/// lowers `workGrace` for a while.
inline constexpr double reductionGrace = 0.8;
extern double workGrace;

/// Whatever waits for long calls this now and then, which calls the hook.
void showProgress();
/// It holds for this process only, and not for its forks.
void setProgressHook(std::function<void()> hook);
/// Infinite if there is none.
double getDeadline();

} // namespace regionfuzz

#endif // REGIONFUZZ_LIB_SYSTEM_DEADLINE_H
