//===- LICM.cpp - Fuzzes our LICM -----------------------------------------===//

#include "regionfuzz/Harness/FuzzTarget.h"

REGIONFUZZ_FUZZ_TARGET("core/licm")
