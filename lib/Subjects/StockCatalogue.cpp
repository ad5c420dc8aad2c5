//===- StockCatalogue.cpp - A row for each upstream pass ------------------===//

#include "lib/Subjects/StockPasses.h"

using namespace regionfuzz;

llvm::ArrayRef<StockPass> regionfuzz::getStockPasses() {
  static const StockPass rows[] = {
      {.name = "affine-loop-invariant-code-motion",
       .promises = {.pureMotion = true, .hoistsInvariants = true}},
      {.name = "canonicalize", .options = {{"", "top-down=false"}}},
      {.name = "cse"},
      {.name = "loop-invariant-code-motion",
       .promises = {.pureMotion = true, .hoistsInvariants = true}},
      {.name = "symbol-dce"},
  };
  return rows;
}
