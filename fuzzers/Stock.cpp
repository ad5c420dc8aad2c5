//===- Stock.cpp - Fuzzes stock MLIR --------------------------------------===//

#include "regionfuzz/Harness/FuzzTarget.h"

REGIONFUZZ_FUZZ_TARGET("mlir/*")
