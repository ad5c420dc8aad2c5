//===- EarlyExits.cpp - Fuzzes the early-exit queries ---------------------===//

#include "regionfuzz/Harness/FuzzTarget.h"

REGIONFUZZ_FUZZ_TARGET("core/early-exits")
