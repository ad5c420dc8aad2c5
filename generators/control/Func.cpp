//===- Func.cpp - Functions and calls -------------------------------------===//

#include "generators/control/Control.h"
#include "generators/core/Observation.h"
#include "generators/memory/Memory.h"
#include "generators/scalar/Scalars.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace mlir;

namespace regionfuzz::gen {

static constexpr unsigned maxCallDepth = 3;

static func::FuncOp declare(Builder &b, StringRef name, FunctionType type,
                            bool isPublic) {
  OpBuilder::InsertionGuard guard(b.ir);
  b.ir.setInsertionPointToEnd(b.module.getBody());
  auto function = b.create<func::FuncOp>(name, type);
  if (!isPublic)
    function.setPrivate();
  return function;
}

Callee emitFunction(Builder &b, bool isPublic, Grow grow) {
  Frame frame = {.hasKnownCallers = !isPublic};
  llvm::SaveAndRestore deepest(b.deepest, 0U);
  Callee callee = {nullptr, {}, b.place};
  Region body;
  Values results;
  {
    Scope scope(b, body, Scope::ManyBlocks, &frame);
    grow();
    // Results cost no ops, and one that is poison hides no other.
    results =
        b.place.callDepth == 0 ? observeAsOutputs(b) : observeAsResults(b, 3);
    if (b.mix.has(Call) && b.random.oneIn(4))
      b.addArgument(drawScalarType(b));
    scope.finish<func::ReturnOp>(results);
  }
  for (Value argument : body.getArguments())
    callee.ranges.push_back(b.getRange(argument));
  callee.function =
      declare(b, b.makeName("f"),
              b.ir.getFunctionType(body.getArgumentTypes(), TypeRange(results)),
              isPublic);
  callee.function.getBody().takeBody(body);
  return callee;
}

ValueRange callExternal(Builder &b, ValueRange arguments, TypeRange results) {
  FunctionType type = b.ir.getFunctionType(arguments.getTypes(), results);
  func::FuncOp &function = b.externals[type];
  if (!function)
    function = declare(b, b.makeName("opaque"), type, /*isPublic=*/false);
  return b.create<func::CallOp>(function, arguments).getResults();
}

Values supplyArguments(Builder &b, TypeRange types, ArrayRef<Range> ranges) {
  Values arguments, buffers;
  bool mayAlias = b.mix.has(View) && b.random.oneIn(4);
  for (auto [type, range] : llvm::zip(types, ranges)) {
    if (auto buffer = dyn_cast<MemRefType>(type)) {
      buffers.push_back(pickBufferOfType(b, buffer, b.place.parallelDepth == 0,
                                         mayAlias ? Values() : buffers));
      arguments.push_back(buffers.back());
    } else if (Range::of(type).isWithin(range)) {
      arguments.push_back(pickOperand(b, type));
    } else if (b.random.percent(b.mix.constants)) {
      arguments.push_back(
          getConstant(b, type, b.random.between(range.low, range.high)));
    } else {
      arguments.push_back(pickBounded(b, type, range));
    }
  }
  return arguments;
}

static func::CallOp call(Builder &b, Callee callee) {
  Values arguments =
      supplyArguments(b, callee.function.getArgumentTypes(), callee.ranges);
  auto op = b.create<func::CallOp>(callee.function, arguments);
  b.offerAll(op.getResults());
  return op;
}

static Callee emitCallee(Builder &b, Grow grow) {
  llvm::SaveAndRestore depth(b.place.callDepth, b.place.callDepth + 1);
  return emitFunction(b, /*isPublic=*/b.random.oneIn(4), grow);
}

func::CallOp callNewFunction(Builder &b, Grow grow) {
  b.callees.push_back(emitCallee(b, grow));
  return call(b, b.callees.back());
}

static void emitCall(Builder &b) {
  if (!b.callees.empty() && b.random.oneIn(2)) {
    Callee callee = b.random.pick(ArrayRef(b.callees).take_back(4));
    if (b.place.runs <= 2 * callee.place.runs &&
        (b.place.parallelDepth == 0 || callee.place.parallelDepth > 0)) {
      call(b, callee);
      return;
    }
  }
  if (b.place.callDepth < maxCallDepth)
    callNewFunction(b, [&] { b.growBody(); });
}

static void emitOpaqueCall(Builder &b) {
  Values arguments;
  for (int count = b.random.between(0, 2); count > 0; --count)
    arguments.push_back(pickValue(b, drawScalarType(b)));
  Types results;
  if (b.place.parallelDepth == 0)
    for (int count = b.random.between(0, 2); count > 0; --count)
      results.push_back(drawIntegerType(b));
  b.offerAll(callExternal(b, arguments, results));
}

static void emitUncalled(Builder &b) {
  if (b.place.callDepth < maxCallDepth)
    emitCallee(b, [&] { b.growBody(); });
}

/// Calls two functions that are the same, or differ in a predicate.
static void emitTwinFunctions(Builder &b) {
  if (b.place.callDepth >= maxCallDepth)
    return;
  int start = b.opCount;
  Callee callee = emitCallee(b, [&] { b.grow(b.random.between(1, 5)); });
  b.opCount += b.opCount - start;
  call(b, callee);
  callee.function = callee.function.clone();
  callee.function.setName(b.makeName("f"));
  b.module.push_back(callee.function);
  if (b.random.oneIn(2))
    callee.function.walk([&](arith::CmpIOp compare) {
      // Other comparisons guard an op or end a loop.
      if (llvm::all_of(compare->getUsers(), llvm::IsaPred<func::ReturnOp>))
        compare.setPredicate(arith::invertPredicate(compare.getPredicate()));
    });
  call(b, callee);
}

/// A function that calls itself until its first argument is zero.
static void emitRecursion(Builder &b) {
  if (b.place.callDepth >= maxCallDepth)
    return;
  Range depths = {0, std::min<int64_t>(getMaxTrips(b), 3)};
  Type type = drawIntegerType(b);
  auto function =
      declare(b, b.makeName("f"), b.ir.getFunctionType({type, type}, type),
              /*isPublic=*/false);
  Frame frame = {.takesArguments = false};
  {
    Scope scope(b, function.getBody(), Scope::ManyBlocks, &frame);
    scope.repeat(depths.high);
    ++b.place.callDepth;
    Value count = scope.addCounter(type, depths);
    Value value = scope.addArguments(type)[0];
    Value goesOn = b.create<arith::CmpIOp>(arith::CmpIPredicate::sgt, count,
                                           getConstant(b, type, 0));
    emitIf(b, goesOn, [&] {
      b.grow(b.random.below(3));
      Values arguments = {addNumber(b, count, -1), pickOperand(b, type)};
      b.offerAll(b.create<func::CallOp>(function, arguments).getResults());
    });
    b.offer(value);
    scope.finish<func::ReturnOp>(observeAs(b, type));
  }
  call(b, {function, {depths, Range()}, b.place});
}

ArrayRef<Row> getFuncRows() {
  static constexpr Row rows[] = {
      {"func.call", Call | Effects | Theme, 12, emitCall},
      {"opaque-call", Call | Effects, 4, emitOpaqueCall},
      {"uncalled-function", Call | Effects, 1, emitUncalled},
      {"twin-functions", Call | Effects, 1, emitTwinFunctions},
      {"recursion", Call | Effects, 1, emitRecursion},
  };
  return rows;
}

} // namespace regionfuzz::gen
