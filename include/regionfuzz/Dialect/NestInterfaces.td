//===- NestInterfaces.td - How ops take part in exits ------*- tablegen -*-===//

#ifndef REGIONFUZZ_DIALECT_NESTINTERFACES_TD
#define REGIONFUZZ_DIALECT_NESTINTERFACES_TD

include "mlir/IR/OpBase.td"

def PropagateControlFlowBreak : NativeOpTrait<"PropagateControlFlowBreak"> {
  let cppNamespace = "::regionfuzz::nest";
}

def RegionTerminatorOpInterface : OpInterface<"RegionTerminatorOpInterface"> {
  let cppNamespace = "::regionfuzz::nest";
  let description = [{
    A terminator that passes its operands to the owner of an enclosing region.
  }];
  let methods = [
    InterfaceMethod<"Returns how many regions it leaves, its own included.",
                    "unsigned", "getNumRegionsLeft">,
    InterfaceMethod<[{
      Returns whether it starts the next trip of a loop. Otherwise its operands
      become the results of the op that it targets.
    }], "bool", "restartsTarget", (ins), "", "return false;">
  ];
}

def BranchLoweringOpInterface : OpInterface<"BranchLoweringOpInterface"> {
  let cppNamespace = "::regionfuzz::nest";
  let description = [{
    An op that `lowerEarlyExits` turns into branches. It inlines the regions,
    and replaces each `RegionTerminatorOpInterface` that targets the op.
  }];
  let methods = [
    InterfaceMethod<[{
      Creates the branch that enters the regions, at the end of the block that
      held the op, where `rewriter` stands. `after` takes the results as its
      arguments. Returns the block to which a restart passes the carried values,
      or null for an op that is no loop. New blocks go into the op's regions.
    }], "::mlir::Block *", "branchIntoRegions",
    (ins "::mlir::RewriterBase &":$rewriter, "::mlir::Block *":$after)>
  ];
}

def ExitTargetOpInterface : OpInterface<"ExitTargetOpInterface"> {
  let cppNamespace = "::regionfuzz::nest";
  let description = [{
    A loop that `nest.break` can end and `nest.continue` can restart.
  }];
  let methods = [
    InterfaceMethod<"Returns the block arguments that a restart sets.",
                    "::mlir::ValueRange", "getCarriedValues", (ins), "",
                    "return $_op->getRegion(0).getArguments();">
  ];
}

#endif // REGIONFUZZ_DIALECT_NESTINTERFACES_TD
