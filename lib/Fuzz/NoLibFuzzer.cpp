//===- NoLibFuzzer.cpp - `fuzz` in a build without libFuzzer --------------===//

#include "lib/Fuzz/Fuzz.h"

llvm::Expected<regionfuzz::Summary>
regionfuzz::runFuzzJobs(const Settings &, const FuzzOptions &,
                        llvm::function_ref<void(const Summary &)>) {
  return llvm::createStringError(
      "this build has no libFuzzer; use `check --time`, or configure it with "
      "-DREGIONFUZZ_LIBFUZZER=<path of libclang_rt.fuzzer_no_main.a>");
}
