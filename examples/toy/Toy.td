include "mlir/IR/OpBase.td"
include "mlir/Interfaces/ControlFlowInterfaces.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

def Toy_Dialect : Dialect {
  let name = "toy";
  let cppNamespace = "::toy";
  let dependentDialects = ["::mlir::arith::ArithDialect"];
  let hasConstantMaterializer = 1;
}

def Toy_TwiceOp : Op<Toy_Dialect, "twice", [Pure]> {
  let summary = "Doubles a number, and wraps around";
  let arguments = (ins I32:$number);
  let results = (outs I32:$result);
  let assemblyFormat = "$number attr-dict";
  let hasFolder = 1;
}

def Toy_RepeatOp : Op<Toy_Dialect, "repeat", [RecursiveMemoryEffects]> {
  let summary = "Feeds a number through its body three times";
  let arguments = (ins I32:$start);
  let results = (outs I32:$result);
  let regions = (region SizedRegion<1>:$body);
  let assemblyFormat = "$start $body attr-dict";
  let hasVerifier = 1;
}

def Toy_NextOp : Op<Toy_Dialect, "next", [
    Pure, ReturnLike, Terminator, HasParent<"RepeatOp">]> {
  let arguments = (ins I32:$number);
  let assemblyFormat = "$number attr-dict";
}
