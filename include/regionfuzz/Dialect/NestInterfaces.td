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
                    "unsigned", "getNumRegionsLeft">
  ];
}

#endif // REGIONFUZZ_DIALECT_NESTINTERFACES_TD
