//===- Fuzzer.cpp - The transforms as a libFuzzer target ------------------===//

#include "regionfuzz/Harness/FuzzTarget.h"
#include "test/routes/Transforms.h"

REGIONFUZZ_FUZZ_TARGET("chosen", harness.getOptions().timeout = 0.3,
                       harness.getOptions().shrinkSeconds = 2,
                       harness.addTransform("chosen", runChosenTransform))
