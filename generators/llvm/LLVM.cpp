//===- LLVM.cpp - Rows of the llvm dialect --------------------------------===//

#include "generators/control/Control.h"
#include "generators/scalar/Scalars.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace mlir;

namespace regionfuzz::gen {

static Type drawWordType(Builder &b) {
  return b.ir.getIntegerType(b.random.pick({8, 16, 32, 32, 64, 64}));
}

static Value getWord(Builder &b, Type type, int64_t number) {
  return b.create<LLVM::ConstantOp>(
      type,
      IntegerAttr::get(type, APInt(64, number).sextOrTrunc(getWidth(type))));
}

static Value pickWord(Builder &b, Type type) {
  return b.random.percent(b.mix.constants) && type.isInteger()
             ? getWord(b, type, drawNumber(b.random, type))
             : pickValue(b, type);
}

static void emitLLVMArithmetic(Builder &b) {
  Type type = drawWordType(b);
  Value value = pickWord(b, type);
  auto apply = [&](StringRef name, ValueRange operands, Type result) {
    return b.create(name, operands, result)->getResult(0);
  };
  for (int count = b.random.between(1, 4); count > 0; --count) {
    switch (Type other = drawWordType(b); b.random.below(6)) {
    case 0:
      value = apply(b.random.pick({"llvm.shl", "llvm.lshr", "llvm.ashr"}),
                    {value, getWord(b, type, b.random.below(getWidth(type)))},
                    type);
      break;
    case 1:
      value =
          apply(other == type ? b.random.pick({"llvm.bitcast", "llvm.freeze"})
                : getWidth(other) < getWidth(type)
                    ? "llvm.trunc"
                    : b.random.pick({"llvm.zext", "llvm.sext"}),
                value, other);
      type = other;
      break;
    case 2: {
      Value bound = b.random.oneIn(6) ? value : pickWord(b, type);
      Value holds = b.create<LLVM::ICmpOp>(
          LLVM::ICmpPredicate(b.random.below(10)), value, bound);
      value = apply("llvm.select", {holds, value, pickWord(b, type)}, type);
      break;
    }
    default:
      value = apply(b.random.pick({"llvm.add", "llvm.sub", "llvm.mul",
                                   "llvm.and", "llvm.or", "llvm.xor"}),
                    {value, pickWord(b, type)}, type);
    }
  }
  b.offer(value);
}

namespace {
/// A scalar within a struct or an array.
struct Field {
  Type type;
  Sizes position;
};
} // namespace

/// Draws a type, and lists its scalars.
static Type drawLayout(Builder &b, unsigned depth,
                       SmallVectorImpl<Field> &fields) {
  if (depth == 0) {
    Type type = b.random.oneIn(5) ? b.ir.getF32Type() : drawWordType(b);
    fields.push_back({type, {}});
    return type;
  }
  bool isArray = b.random.oneIn(2);
  SmallVector<Type> members;
  SmallVector<Field> inner;
  for (int64_t member = 0, count = b.random.between(1, 3); member < count;
       ++member) {
    if (!isArray || member == 0) {
      inner.clear();
      members.push_back(drawLayout(b, b.random.below(depth), inner));
    } else {
      members.push_back(members.back());
    }
    for (Field field : inner) {
      field.position.insert(field.position.begin(), member);
      fields.push_back(field);
    }
  }
  if (isArray)
    return LLVM::LLVMArrayType::get(members[0], members.size());
  return LLVM::LLVMStructType::getLiteral(b.ir.getContext(), members);
}

static void emitLLVMAggregate(Builder &b) {
  SmallVector<Field> fields;
  Type type = drawLayout(b, b.random.between(1, 2), fields);
  SmallVector<Value> versions = {b.create<LLVM::ZeroOp>(type)};
  for (int count = b.random.between(1, 4); count > 0; --count) {
    Field field = b.random.pick(fields);
    Value whole = versions.back(), part = pickWord(b, field.type);
    if (field.position.size() > 1 && b.random.oneIn(2)) {
      Value member = b.create<LLVM::ExtractValueOp>(
          b.random.pick(versions), ArrayRef(field.position).take_front());
      part = b.create<LLVM::InsertValueOp>(
          member, part, ArrayRef(field.position).drop_front());
      field.position.truncate(1);
    }
    versions.push_back(
        b.create<LLVM::InsertValueOp>(whole, part, ArrayRef(field.position)));
  }
  for (int count = b.random.between(1, 2); count > 0; --count) {
    Sizes position = b.random.pick(fields).position;
    Value whole = versions.back();
    if (position.size() > 1 && b.random.oneIn(2)) {
      whole = b.create<LLVM::ExtractValueOp>(whole,
                                             ArrayRef(position).take_front());
      position.erase(position.begin());
    }
    b.offer(b.create<LLVM::ExtractValueOp>(whole, ArrayRef(position)));
  }
}

namespace {
/// A variable on the stack, as a C front end leaves it.
class StackSlot {
public:
  explicit StackSlot(Builder &b);

  void access();
  void observe();

private:
  Value allocate();
  Value getAddress(const Field &field);
  void describe(Value value);

  Builder &b;
  SmallVector<Field> fields;
  Type type, pointerType;
  Value pointer;
};
} // namespace

Value StackSlot::allocate() {
  Value memory = b.create<LLVM::AllocaOp>(pointerType, type,
                                          getWord(b, b.ir.getI32Type(), 1));
  if (b.random.oneIn(6)) {
    // In MLIR 21 the op has a size, which is -1 for the whole allocation.
    NamedAttrList size;
    for (StringRef name : LLVM::LifetimeStartOp::getAttributeNames())
      size.set(name, b.ir.getI64IntegerAttr(-1));
    b.create<LLVM::LifetimeStartOp>(TypeRange(), ValueRange(memory),
                                    size.getAttrs());
  }
  return memory;
}

Value StackSlot::getAddress(const Field &field) {
  if (llvm::all_of(field.position,
                   [](int64_t member) { return member == 0; }) &&
      !b.random.oneIn(3))
    return pointer;
  SmallVector<LLVM::GEPArg> indices = {0};
  for (int64_t member : field.position)
    indices.push_back(int32_t(member));
  if (isa<LLVM::LLVMArrayType>(type) && b.random.oneIn(4))
    indices[1] = getWord(b, b.ir.getI64Type(), field.position[0]);
  return b.create<LLVM::GEPOp>(pointerType, type, pointer, ArrayRef(indices));
}

/// Tells a debugger where the variable is, or what it holds.
void StackSlot::describe(Value value) {
  MLIRContext *context = b.ir.getContext();
  auto file = LLVM::DIFileAttr::get(context, "case.c", "");
  auto variable = LLVM::DILocalVariableAttr::get(
      file, "variable", file, /*line=*/0, /*arg=*/0, /*alignInBits=*/0,
      /*type=*/nullptr, LLVM::DIFlags::Zero);
  auto expression = LLVM::DIExpressionAttr::get(context);
  if (value == pointer)
    b.create<LLVM::DbgDeclareOp>(value, variable, expression);
  else
    b.create<LLVM::DbgValueOp>(value, variable, expression);
}

StackSlot::StackSlot(Builder &b)
    : b(b), type(drawLayout(b, b.random.pick({0, 0, 1, 1, 2}), fields)),
      pointerType(LLVM::LLVMPointerType::get(b.ir.getContext())),
      pointer(allocate()) {
  if (b.random.oneIn(3))
    describe(pointer);
  if (fields.size() > 3)
    b.create<LLVM::StoreOp>(b.create<LLVM::ZeroOp>(type), pointer);
  else
    for (const Field &field : fields)
      b.create<LLVM::StoreOp>(pickWord(b, field.type), getAddress(field));
}

void StackSlot::access() {
  Field field = b.random.pick(fields);
  Value address = getAddress(field);
  unsigned width = getWidth(field.type);
  // An access may be narrower than its field, or of another type.
  if (b.random.oneIn(5))
    field.type =
        b.ir.getIntegerType(std::min(width, getWidth(drawWordType(b))));
  auto getBytes = [&](uint64_t count) {
    return getWord(b, b.ir.getI64Type(), count);
  };
  bool isVolatile = b.random.oneIn(24);
  switch (b.random.below(8)) {
  case 0:
    b.create<LLVM::MemsetOp>(address, pickWord(b, b.ir.getI8Type()),
                             getBytes(b.random.between(1, width / 8)),
                             /*isVolatile=*/false);
    break;
  case 1: {
    uint64_t size = DataLayout().getTypeSize(type);
    Value copy = allocate();
    b.create<LLVM::MemcpyOp>(copy, pointer, getBytes(size),
                             /*isVolatile=*/false);
    llvm::SaveAndRestore original(pointer, copy);
    access();
    if (b.random.oneIn(2))
      observe();
    else
      b.create<LLVM::MemcpyOp>(original.get(), copy, getBytes(size),
                               /*isVolatile=*/false);
    break;
  }
  case 2:
  case 3:
    b.create<LLVM::StoreOp>(pickWord(b, field.type), address, /*alignment=*/0U,
                            isVolatile);
    break;
  default:
    Value value = b.offer(b.create<LLVM::LoadOp>(field.type, address,
                                                 /*alignment=*/0U, isVolatile));
    if (b.random.oneIn(8))
      describe(value);
    if (b.random.oneIn(2))
      return;
    if (field.type.isInteger() && !b.random.oneIn(3))
      value = b.create<LLVM::AddOp>(value, pickWord(b, field.type));
    b.create<LLVM::StoreOp>(value, address);
  }
}

void StackSlot::observe() {
  for (const Field &field : fields)
    if (b.random.below(fields.size()) < 3)
      b.offer(b.create<LLVM::LoadOp>(field.type, getAddress(field)));
}

static void emitLLVMSlot(Builder &b) {
  StackSlot slot(b);
  for (int count = b.random.between(1, 4); count > 0; --count) {
    if (b.random.oneIn(3))
      emitCfIf(b, pickCondition(b), [&] { slot.access(); });
    else if (b.random.oneIn(12))
      emitLoop(b, drawBounds(b), [&] { slot.access(); });
    else
      slot.access();
  }
  slot.observe();
}

ArrayRef<Row> getLLVMRows() {
  static constexpr Row rows[] = {
      {"llvm-arithmetic", LLVMOps, 20, emitLLVMArithmetic},
      {"llvm-aggregate", LLVMOps, 8, emitLLVMAggregate},
      {"llvm-slot", LLVMOps | Cf | Branches | Writes | Theme, 10, emitLLVMSlot},
  };
  return rows;
}

} // namespace regionfuzz::gen
