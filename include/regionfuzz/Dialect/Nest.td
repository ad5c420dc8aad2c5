//===- Nest.td - Early exits, isolated and graph regions ---*- tablegen -*-===//

#ifndef REGIONFUZZ_DIALECT_NEST_TD
#define REGIONFUZZ_DIALECT_NEST_TD

include "mlir/IR/OpBase.td"
include "mlir/IR/RegionKindInterface.td"
include "mlir/Interfaces/ControlFlowInterfaces.td"
include "mlir/Interfaces/LoopLikeInterface.td"
include "mlir/Interfaces/SideEffectInterfaces.td"
include "regionfuzz/Dialect/NestInterfaces.td"

def Nest_Dialect : Dialect {
  let name = "nest";
  let cppNamespace = "::regionfuzz::nest";
  let summary = "The kinds of region that MLIR's own dialects lack";
}

// No op here has RegionBranchOpInterface: it cannot describe an edge from a
// nested terminator, so SCCP would miss the breaks and fold loop results.
class Nest_Op<string mnemonic, list<Trait> traits>
    : Op<Nest_Dialect, mnemonic, traits>;

def Nest_LoopOp : Nest_Op<"loop", [
    RecursiveMemoryEffects, PropagateControlFlowBreak, ExitTargetOpInterface,
    DeclareOpInterfaceMethods<BranchLoweringOpInterface>,
    DeclareOpInterfaceMethods<LoopLikeOpInterface>]> {
  let summary = "Runs its body until an exit leaves it";
  let description = [{
    The entry arguments of the body are the carried values, at first the operands.
    `nest.continue` restarts the body and `nest.break` supplies the results.
    Where the text leaves the result types out, they are those of the breaks.

    ```mlir
    %r = nest.loop(%init) -> i32 {
    ^bb0(%x: i32):
      nest.if %done {
        nest.break 2 %x : i32
      }
      nest.continue 1 %next : i32
    }
    ```
  }];
  // LoopLikeOpInterface would take operands named "inits" for its own.
  let arguments = (ins Variadic<AnyType>:$initialValues);
  let results = (outs Variadic<AnyType>:$results);
  let regions = (region MinSizedRegion<1>:$body);
  let hasCustomAssemblyFormat = 1;
  let hasVerifier = 1;
}

def Nest_IfOp : Nest_Op<"if", [
    RecursiveMemoryEffects, PropagateControlFlowBreak, NoRegionArguments,
    DeclareOpInterfaceMethods<BranchLoweringOpInterface>,
    DeclareOpInterfaceMethods<ConditionallySpeculatable>]> {
  let summary = "Runs one of two regions, which exits may leave";
  let description = [{
    Without results, the else region may be empty.
  }];
  let arguments = (ins I1:$condition);
  let results = (outs Variadic<AnyType>:$results);
  let regions = (region MinSizedRegion<1>:$thenRegion, AnyRegion:$elseRegion);
  let assemblyFormat = [{
    $condition `` custom<ResultTypes>(type($results)) $thenRegion
    (`else` $elseRegion^)? attr-dict
  }];
  let hasVerifier = 1;
}

// An exit declares nothing about its effects. Were it free of them, DCE would
// delete a `nest.if` that does nothing but leave a loop.
class Nest_ExitOp<string mnemonic, string restarts>
    : Nest_Op<mnemonic, [Terminator, RegionTerminatorOpInterface]> {
  let description = [{
    Leaves `count` regions, its own included. The last one belongs to the
    target, an `ExitTargetOpInterface` such as `nest.loop`. The owners of the
    others have the trait `PropagateControlFlowBreak`.
  }];
  let arguments = (ins ConfinedAttr<I32Attr, [IntPositive]>:$count,
                       Variadic<AnyType>:$values);
  let assemblyFormat = "$count attr-dict ($values^ `:` type($values))?";
  let extraClassDeclaration = [{
    unsigned getNumRegionsLeft() { return getCount(); }
    bool restartsTarget() { return }] # restarts # [{; }
  }];
  let hasVerifier = 1;
}

def Nest_BreakOp : Nest_ExitOp<"break", "false"> {
  let summary = "Ends an enclosing loop and supplies its results";
}

def Nest_ContinueOp : Nest_ExitOp<"continue", "true"> {
  let summary = "Restarts an enclosing loop with new carried values";
}

def Nest_YieldOp : Nest_Op<"yield", [
    Pure, Terminator, RegionTerminatorOpInterface,
    ParentOneOf<["IfOp", "IsolatedOp", "GraphOp", "GraphLoopOp"]>]> {
  let summary = "Ends its region and supplies the results of the parent";
  let arguments = (ins Variadic<AnyType>:$values);
  let builders = [OpBuilder<(ins), [{ (void)$_state; }]>];
  let assemblyFormat = "attr-dict ($values^ `:` type($values))?";
  let extraClassDeclaration = [{
    unsigned getNumRegionsLeft() { return 1; }
  }];
  let hasVerifier = 1;
}

def Nest_ProduceOp : Nest_Op<"produce", [
    Pure, Terminator, DeclareOpInterfaceMethods<BranchOpInterface>]> {
  let summary = "Branches, and itself makes the first argument of the target";
  let description = [{
    The first argument is an `i1`, and becomes true. No upstream branch has such
    an argument, though `BranchOpInterface` allows it.
  }];
  let arguments = (ins Variadic<AnyType>:$values);
  let successors = (successor AnySuccessor:$target);
  let assemblyFormat = "$target (`(` $values^ `:` type($values) `)`)? attr-dict";
  let hasVerifier = 1;
}

def Nest_IsolatedOp : Nest_Op<"isolated", [
    IsolatedFromAbove, RecursiveMemoryEffects,
    DeclareOpInterfaceMethods<BranchLoweringOpInterface>,
    DeclareOpInterfaceMethods<ConditionallySpeculatable>]> {
  let summary = "Runs once a body that sees nothing but its inputs";
  let arguments = (ins Variadic<AnyType>:$inputs);
  let results = (outs Variadic<AnyType>:$results);
  let regions = (region MinSizedRegion<1>:$body);
  let hasCustomAssemblyFormat = 1;
  let hasVerifier = 1;
}

class Nest_GraphBodyOp<string mnemonic, list<Trait> traits = []>
    : Nest_Op<mnemonic, traits # [
        RegionKindInterface, HasOnlyGraphRegion, SingleBlock, NoRegionArguments,
        RecursiveMemoryEffects, RecursivelySpeculatable]> {
  let description = [{
    The body may use values before their definition. Each op runs after the ops
    of the body whose results it needs, and otherwise in textual order. A value
    on a cycle, or one that needs such a value, has no defined meaning.
  }];
  let regions = (region SizedRegion<1>:$body);
}

def Nest_GraphOp : Nest_GraphBodyOp<"graph"> {
  let summary = "Runs a graph region once";
  let results = (outs Variadic<AnyType>:$results);
  let assemblyFormat = "`` custom<ResultTypes>(type($results)) $body attr-dict";
}

def Nest_GraphLoopOp : Nest_GraphBodyOp<"graph_loop", [
    DeclareOpInterfaceMethods<LoopLikeOpInterface>]> {
  let summary = "Runs a graph region a signed number of times";
  let arguments = (ins Index:$count);
  let assemblyFormat = "$count $body attr-dict";
}

#endif // REGIONFUZZ_DIALECT_NEST_TD
