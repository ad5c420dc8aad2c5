//===- LowerExits.cpp - Fuzzes the lowering of exits ----------------------===//

#include "regionfuzz/Harness/FuzzTarget.h"

REGIONFUZZ_FUZZ_TARGET("core/lower-exits")
