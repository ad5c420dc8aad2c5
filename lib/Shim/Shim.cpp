//===- Shim.cpp - Comparing across a change of signature ------------------===//

#include "lib/Shim/Shim.h"
#include "lib/Compatibility/Compatibility.h"
#include "lib/Shim/ShimBuilder.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using namespace regionfuzz;
using namespace regionfuzz::interp;

/// The shim reads its input from external functions whose names start so.
static constexpr StringLiteral readerPrefix = "regionfuzz_read_";

namespace {
/// Reads and shows numbers by calling external functions.
class CallingBuilder : public ShimBuilder {
public:
  using ShimBuilder::ShimBuilder;

  /// Declares the function, if need be.
  ValueRange call(const Twine &name, ValueRange arguments, TypeRange results);
  /// The width of an index is not part of any external signature.
  Type toStable(Type type) { return type.isIndex() ? b.getI64Type() : type; }
  Value convert(Value value, Type type) {
    return value.getType() == type ? value
                                   : arith::IndexCastOp::create(b, type, value);
  }

private:
  bool supportsScalar(Type type) const override {
    return getScalarWidth(type) != 0;
  }
  Value readScalar(Type type) override {
    Type stable = toStable(type);
    return convert(
        call(readerPrefix + llvm::formatv("{0}", stable), {}, stable)[0], type);
  }
  void showScalar(Value value) override {
    Type stable = toStable(value.getType());
    call(llvm::formatv("regionfuzz_show_{0}", stable), convert(value, stable),
         {});
  }
  Value readContent(Value shaped, ValueRange sizes, const Datum &) override;
};
} // namespace

ValueRange CallingBuilder::call(const Twine &name, ValueRange arguments,
                                TypeRange results) {
  auto callee = module.lookupSymbol<func::FuncOp>(name.str());
  if (!callee) {
    OpBuilder::InsertionGuard guard(b);
    b.setInsertionPointToEnd(module.getBody());
    callee = func::FuncOp::create(b, name.str(),
                                  b.getFunctionType(arguments, results));
    callee.setPrivate();
  }
  return func::CallOp::create(b, callee, arguments).getResults();
}

Value CallingBuilder::readContent(Value shaped, ValueRange sizes,
                                  const Datum &) {
  Type element = cast<ShapedType>(shaped.getType()).getElementType();
  if (isa<TensorType>(shaped.getType()))
    return loop(sizes, shaped, [&](ValueRange indices, ValueRange current) {
      return scf::ValueVector{tensor::InsertOp::create(b, readElement(element),
                                                       current[0], indices)};
    });
  loop(sizes, {}, [&](ValueRange indices, ValueRange) {
    memref::StoreOp::create(b, readElement(element), shaped, indices);
    return scf::ValueVector();
  });
  return shaped;
}

func::FuncOp regionfuzz::addShim(func::FuncOp entry, const Input &model,
                                 bool callsEntry) {
  CallingBuilder builder(cast<ModuleOp>(entry->getParentOp()));
  std::string name = ("regionfuzz_shim_" + entry.getName()).str();
  if (!builder.supports(entry.getArgumentTypes()) ||
      !builder.supports(entry.getResultTypes()) ||
      builder.module.lookupSymbol(name))
    return nullptr;
  func::FuncOp shim = builder.startFunction(name);
  SmallVector<Value> arguments = builder.readArguments(model);
  if (callsEntry)
    builder.show(
        func::CallOp::create(builder.b, entry, arguments).getResults());
  for (Value argument : arguments) {
    if (isa<UnrankedMemRefType, UnrankedTensorType>(argument.getType()))
      argument = argument.getDefiningOp()->getOperand(0);
    if (!callsEntry || isa<MemRefType>(argument.getType()))
      builder.show(argument);
  }
  return shim;
}

LogicalResult regionfuzz::wrapExternal(func::FuncOp external) {
  CallingBuilder builder(cast<ModuleOp>(external->getParentOp()));
  if (!builder.supports(external.getArgumentTypes()) ||
      !llvm::all_of(external.getResultTypes(), getScalarWidth))
    return failure();
  ImplicitLocOpBuilder &b = builder.b;
  b.setInsertionPointToStart(external.addEntryBlock());
  SmallVector<Value> numbers;
  for (Value argument : external.getArguments()) {
    Type type = argument.getType();
    if (getScalarWidth(type))
      numbers.push_back(builder.convert(argument, builder.toStable(type)));
    else
      builder.show(argument);
  }
  // A lowering packs several results into a struct, so each has its own call.
  StringRef name = external.getName();
  if (external.getNumResults() == 0)
    builder.call("regionfuzz_call_" + name, numbers, {});
  SmallVector<Value> results;
  for (auto [index, type] : llvm::enumerate(external.getResultTypes()))
    results.push_back(builder.call(
        index == 0 ? ("regionfuzz_call_" + name).str()
                   : ("regionfuzz_call" + Twine(index) + "_" + name).str(),
        numbers, builder.toStable(type))[0]);
  // An external function returns small indices, which serve as sizes.
  for (auto [result, type] : llvm::zip(results, external.getResultTypes()))
    if (type.isIndex())
      result = arith::AndIOp::create(
          b, builder.convert(result, type),
          createOp<arith::ConstantIndexOp>(b, b.getLoc(), 3));
  func::ReturnOp::create(b, results);
  return success();
}

LogicalResult regionfuzz::wrapPrints(ModuleOp module) {
  return CallingBuilder(module).replacePrints();
}

Outcome regionfuzz::runShim(Interpreter &interpreter, FunctionOpInterface shim,
                            const Input &input, RunOptions options) {
  std::vector<uint64_t> numbers = serialize(input);
  size_t next = 0;
  options.answer = [&](StringRef callee) -> std::optional<uint64_t> {
    if (!callee.starts_with(readerPrefix) || next == numbers.size())
      return std::nullopt;
    return numbers[next++];
  };
  return interpreter.run(shim, {{}, input.environment, input.vscale}, options);
}
