//===- Table.cpp - Small programs, each with its outcome ------------------===//

#include "test/ops/Table.h"
#include "lib/Core/CaseText.h"
#include "mlir/Dialect/Complex/IR/Complex.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/TypeUtilities.h"
#include "mlir/IR/Verifier.h"
#include "llvm/ADT/StringExtras.h"
#include <filesystem>
#include <fstream>

using namespace mlir;
using namespace regionfuzz;

std::vector<std::string> regionfuzz::listTables() {
  std::vector<std::string> paths;
  for (const auto &entry : std::filesystem::directory_iterator("."))
    if (entry.path().extension() == ".ops")
      paths.push_back(entry.path().filename());
  llvm::sort(paths);
  return paths;
}

std::vector<Row> regionfuzz::readTable(const std::string &path) {
  std::vector<Row> rows;
  std::ifstream file(path);
  Row row;
  unsigned number = 0;
  for (std::string line; ++number, std::getline(file, line);) {
    if (StringRef(line).trim().empty() || StringRef(line).starts_with("//"))
      continue;
    if (row.ops.empty())
      row.place = path + ":" + std::to_string(number);
    auto [ops, outcome] = StringRef(line).split("=>");
    row.ops += ops.str() + "\n";
    if (outcome.empty())
      continue;
    row.expected = outcome.split("//").first.trim();
    row.remark = outcome.split("//").second.trim();
    rows.push_back(std::exchange(row, {}));
  }
  if (!row.ops.empty())
    rows.push_back(row);
  return rows;
}

/// Takes the text of a literal off the front of `text`.
static StringRef takeLiteral(StringRef &text) {
  size_t length = 0;
  if (text.starts_with("[") || text.starts_with("("))
    for (int depth = 0; length < text.size() && (depth || !length); ++length)
      depth += StringRef("[(").contains(text[length]) -
               StringRef("])").contains(text[length]);
  else
    length = text.find_first_of(" ,)[]\n");
  StringRef literal = text.take_front(length);
  text = text.substr(length);
  return literal;
}

/// Returns the sizes of nested lists.
static SmallVector<int64_t> getShape(StringRef literal) {
  SmallVector<int64_t> shape;
  while (literal.consume_front("[")) {
    StringRef rest = literal;
    int64_t size = 0;
    for (; !rest.empty() && !rest.starts_with("]"); rest = rest.ltrim(", "))
      size += !takeLiteral(rest).empty();
    shape.push_back(size);
  }
  return shape;
}

static TypedAttr parseNumber(StringRef text, Type type) {
  if (auto real = dyn_cast<FloatType>(type))
    return FloatAttr::get(type, APFloat(real.getFloatSemantics(), text));
  APInt number = APInt(256, text, 10);
  return IntegerAttr::get(
      type, number.trunc(type.isIndex() ? 64 : type.getIntOrFloatBitWidth()));
}

static Value makeLiteral(ImplicitLocOpBuilder &b, StringRef text, Type type) {
  if (text == "poison")
    return ub::PoisonOp::create(b, type);
  Type element = getElementTypeOrSelf(type);
  auto complex = dyn_cast<ComplexType>(type);
  SmallVector<StringRef> words;
  llvm::SplitString(text, words, "[](), ");
  auto numbers = llvm::map_to_vector(words, [&](StringRef word) -> Attribute {
    return parseNumber(word, complex ? complex.getElementType() : element);
  });
  if (complex)
    return complex::ConstantOp::create(b, type, b.getArrayAttr(numbers));
  auto shaped = dyn_cast<ShapedType>(type);
  if (!shaped)
    return arith::ConstantOp::create(b, cast<TypedAttr>(numbers[0]));
  if (isa<VectorType>(type))
    return arith::ConstantOp::create(b,
                                     DenseElementsAttr::get(shaped, numbers));

  auto content = DenseElementsAttr::get(
      RankedTensorType::get(shaped.hasStaticShape() ? shaped.getShape()
                                                    : ArrayRef(getShape(text)),
                            element),
      numbers);
  if (isa<TensorType>(type)) {
    Value tensor = arith::ConstantOp::create(b, content);
    return tensor.getType() == type ? tensor
                                    : tensor::CastOp::create(b, type, tensor);
  }
  auto plain = MemRefType::get(content.getType().getShape(), element);
  auto global = memref::GlobalOp::create(
      b, "literal" + std::to_string(b.getBlock()->getOperations().size()),
      b.getStringAttr("private"), plain, content, /*constant=*/false, nullptr);
  Value buffer = memref::GetGlobalOp::create(b, plain, global.getSymName());
  return plain == type ? buffer : memref::CastOp::create(b, type, buffer);
}

/// Parses `body` as a function with an argument for each literal. The parser
/// itself tells their types, one by one, as it refuses a wrong one.
static llvm::Expected<OwningOpRef<ModuleOp>>
parseFunction(StringRef body, size_t literals, MLIRContext &context) {
  SmallVector<Type> types(literals, NoneType::get(&context));
  while (true) {
    std::string text = "func.func @row(", error;
    for (auto [index, type] : llvm::enumerate(types))
      text +=
          llvm::formatv("{0}%literal{1}: {2}", index ? ", " : "", index, type);
    bool learnt = false;
    ScopedDiagnosticHandler handler(&context, [&](Diagnostic &diagnostic) {
      if (!error.empty())
        return;
      error = diagnostic.str();
      StringRef rest = StringRef(error).split("%literal").second;
      size_t index;
      if (rest.consumeInteger(10, index) || !isa<NoneType>(types[index]))
        return;
      for (const DiagnosticArgument &part : diagnostic.getArguments())
        if (part.getKind() ==
                DiagnosticArgument::DiagnosticArgumentKind::Type &&
            !std::exchange(learnt, true))
          types[index] = part.getAsType();
    });
    if (OwningOpRef<ModuleOp> module =
            parseUnverified((text + ") {\n" + body + "}").str(), &context))
      return module;
    if (!learnt)
      return llvm::createStringError(error);
  }
}

llvm::Expected<OwningOpRef<ModuleOp>>
regionfuzz::buildProgram(const Row &row, MLIRContext &context) {
  std::string body;
  SmallVector<StringRef> literals;
  for (StringRef rest = row.ops; !rest.empty();) {
    body += rest.take_until([](char c) { return c == '$'; });
    rest = rest.split('$').second;
    if (rest.empty())
      break;
    body += "%literal" + std::to_string(literals.size());
    literals.push_back(takeLiteral(rest));
  }
  auto module = parseFunction(body, literals.size(), context);
  if (!module)
    return module;

  context.loadDialect<arith::ArithDialect, complex::ComplexDialect,
                      memref::MemRefDialect, tensor::TensorDialect,
                      ub::UBDialect>();
  auto function = cast<func::FuncOp>((*module)->getBody()->front());
  Block &entry = function.front(), &last = function.back();
  SmallVector<Value> outputs, buffers;
  for (Operation &op : last)
    llvm::copy_if(op.getResults(), std::back_inserter(outputs),
                  [](Value result) { return result.use_empty(); });
  auto b = ImplicitLocOpBuilder::atBlockBegin(function.getLoc(), &entry);
  for (auto [argument, text] : llvm::zip(entry.getArguments(), literals)) {
    Value literal = makeLiteral(b, text, argument.getType());
    argument.replaceAllUsesWith(literal);
    if (isa<BaseMemRefType>(literal.getType()))
      buffers.push_back(literal);
  }
  entry.eraseArguments(0, entry.getNumArguments());
  if (outputs.empty())
    outputs = buffers;
  b.setInsertionPointToEnd(&last);
  if (last.empty() || !last.back().hasTrait<OpTrait::IsTerminator>())
    func::ReturnOp::create(b, outputs);
  function.setType(b.getFunctionType({}, TypeRange(outputs)));
  for (Operation &op : llvm::make_early_inc_range(entry))
    if (isa<SymbolOpInterface>(op))
      op.moveBefore(function);

  FirstError error(&context);
  if (failed(verify(**module)))
    return llvm::createStringError(error.message);
  return module;
}
