//===- MoveDependencies.cpp - Fuzzes moving dependencies ------------------===//

#include "regionfuzz/Harness/FuzzTarget.h"

REGIONFUZZ_FUZZ_TARGET("core/move-dependencies")
