//===- SliceWalk.cpp - Fuzzes slice walking -------------------------------===//

#include "regionfuzz/Harness/FuzzTarget.h"

REGIONFUZZ_FUZZ_TARGET("core/slice-walk")
