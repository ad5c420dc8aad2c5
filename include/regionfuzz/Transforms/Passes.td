//===- Passes.td - The region utilities as passes ----------*- tablegen -*-===//

#ifndef REGIONFUZZ_TRANSFORMS_PASSES_TD
#define REGIONFUZZ_TRANSFORMS_PASSES_TD

include "mlir/Pass/PassBase.td"

def HoistInvariantsPass : Pass<"regionfuzz-licm"> {
  let summary = "Hoist the invariant ops that are safe or sure to run";
  let options = [Option<"explain", "explain", "bool", "false",
                        "Say in a remark why an invariant op stays">];
}

def LowerExitsPass : Pass<"regionfuzz-lower-exits"> {
  let summary = "Lower the nest dialect to cf, scf and arith";
  let dependentDialects = ["mlir::arith::ArithDialect",
                           "mlir::cf::ControlFlowDialect",
                           "mlir::scf::SCFDialect"];
}

// These repeat the one call that a saved case pins, and tell the answer in
// remarks.

class StockOption<string function>
    : Option<"stock", "stock", "bool", "false",
             "Call mlir::" # function # " instead of ours">;

def MoveDependenciesPass : Pass<"regionfuzz-move-dependencies"> {
  let summary = "Move what the pinned op needs before the pinned point";
  let options = [StockOption<"moveOperationDependencies">];
}

def MoveDefinitionsPass : Pass<"regionfuzz-move-definitions"> {
  let summary = "Move the pinned values' definitions before the pinned point";
  let options = [StockOption<"moveValueDefinitions">];
}

def InsertAfterPass : Pass<"regionfuzz-insert-after"> {
  let summary = "Show the insertion points that follow the pinned values";
}

def PositionDominancePass : Pass<"regionfuzz-dominance"> {
  let summary = "Show how the pinned values' definitions dominate each other";
  let options = [StockOption<"DominanceInfo and PostDominanceInfo">];
}

def SliceWalkPass : Pass<"regionfuzz-slice-walk"> {
  let summary = "Show the predecessors met on a walk from the pinned values";
  let options = [StockOption<"walkSlice and getControlFlowPredecessors">];
}

def EarlyExitsPass : Pass<"regionfuzz-early-exits"> {
  let summary = "Show the terminators that target or escape each op";
}

#endif // REGIONFUZZ_TRANSFORMS_PASSES_TD
