//===- InsertAfter.cpp - Fuzzes the insertion point -----------------------===//

#include "regionfuzz/Harness/FuzzTarget.h"

REGIONFUZZ_FUZZ_TARGET("core/insert-after")
