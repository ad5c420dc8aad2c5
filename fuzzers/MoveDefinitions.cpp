//===- MoveDefinitions.cpp - Fuzzes moving definitions --------------------===//

#include "regionfuzz/Harness/FuzzTarget.h"

REGIONFUZZ_FUZZ_TARGET("core/move-definitions")
