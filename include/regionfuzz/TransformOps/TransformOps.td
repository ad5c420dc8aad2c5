//===- TransformOps.td - The utilities as transform ops ----*- tablegen -*-===//

#ifndef REGIONFUZZ_TRANSFORMOPS_TRANSFORMOPS_TD
#define REGIONFUZZ_TRANSFORMOPS_TRANSFORMOPS_TD

include "mlir/Dialect/Transform/IR/TransformDialect.td"
include "mlir/Dialect/Transform/Interfaces/TransformInterfaces.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

// Ops only move, so each handle stays valid.
class RegionFuzz_TransformOp<string mnemonic>
    : Op<Transform_Dialect, "regionfuzz." # mnemonic, [
        DeclareOpInterfaceMethods<TransformOpInterface>,
        DeclareOpInterfaceMethods<MemoryEffectsOpInterface>]> {
  let cppNamespace = "::regionfuzz";
  let extraClassDefinition = [{
    void $cppClass::getEffects(
        ::llvm::SmallVectorImpl<::mlir::MemoryEffects::EffectInstance> &effects) {
      ::mlir::transform::onlyReadsHandle(getOperation()->getOpOperands(), effects);
      ::mlir::transform::modifiesPayload(effects);
    }
  }];
}

def HoistInvariantsOp : RegionFuzz_TransformOp<"hoist_invariants"> {
  let summary = "Hoists from each target that is a loop, and each loop inside";
  let arguments = (ins TransformHandleTypeInterface:$target);
  let assemblyFormat = "$target attr-dict `:` type($target)";
}

def MoveDefinitionsOp : RegionFuzz_TransformOp<"move_definitions"> {
  let summary = "Makes values available before an op";
  let description = [{
    A refusal is a silenceable failure that says why, and changes nothing.
  }];
  let arguments = (ins TransformValueHandleTypeInterface:$values,
                       TransformHandleTypeInterface:$point);
  let assemblyFormat = "$values `before` $point attr-dict `:` type(operands)";
}

def MoveDependenciesOp : RegionFuzz_TransformOp<"move_dependencies"> {
  let summary = "Makes all that one op needs available before another";
  let description = [{
    A refusal is a silenceable failure that says why, and changes nothing.
  }];
  let arguments = (ins TransformHandleTypeInterface:$user,
                       TransformHandleTypeInterface:$point);
  let assemblyFormat = "$user `before` $point attr-dict `:` type(operands)";
}

#endif // REGIONFUZZ_TRANSFORMOPS_TRANSFORMOPS_TD
