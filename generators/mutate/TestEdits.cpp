//===- TestEdits.cpp - Changing a case that someone wrote -----------------===//
//
// A test shows a pass the input that its author thought of. These edits go one
// step beyond that, and know nothing of the test's dialect.
//
//===----------------------------------------------------------------------===//

#include "generators/mutate/Mutator.h"
#include "lib/Core/CaseText.h"
#include "lib/Core/Script.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "regionfuzz/Dialect/Nest.h"

using namespace mlir;
using namespace regionfuzz;
using gen::Mutator;

static StringRef getName(Operation *op) { return op->getName().getStringRef(); }

/// Returns the inherent attributes, as generic form shows them.
static NamedAttrList getProperties(Operation *op) {
  auto properties =
      dyn_cast_or_null<DictionaryAttr>(op->getPropertiesAsAttribute());
  return properties ? NamedAttrList(properties) : NamedAttrList();
}

/// Replaces `op` by one with the same operands, regions and result types.
/// Fails if that can be seen not to verify.
static bool rebuild(Operation *op, OperationName name,
                    const NamedAttrList &properties) {
  OperationState state(op->getLoc(), name, op->getOperands(),
                       op->getResultTypes(), {}, op->getSuccessors());
  state.addAttributes(op->getDiscardableAttrDictionary().getValue());
  for (unsigned count = 0; count < op->getNumRegions(); ++count)
    state.addRegion();
  Operation *fresh = OpBuilder(op).create(state);
  FirstError ignored(op->getContext());
  bool isValid =
      properties.empty() || succeeded(fresh->setPropertiesFromAttribute(
                                properties.getDictionary(op->getContext()),
                                [&] { return emitError(op->getLoc()); }));
  if (!isValid || (name != op->getName() && !verifiesQuietly(fresh))) {
    fresh->erase();
    return false;
  }
  for (auto [from, to] : llvm::zip(op->getRegions(), fresh->getRegions()))
    to.takeBody(from);
  op->replaceAllUsesWith(fresh);
  op->erase();
  return true;
}

static bool haveSameSignature(Operation *a, Operation *b) {
  return llvm::equal(a->getOperandTypes(), b->getOperandTypes()) &&
         llvm::equal(a->getResultTypes(), b->getResultTypes()) &&
         b->getNumRegions() == 0 && Mutator::isFree(b);
}

/// Another op of the tests may stand in. A loaded dialect also has a verifier
/// that tells which of all its ops can.
bool Mutator::swapOp(Operation *op) {
  if (!isFree(op) || op->getNumRegions() != 0 ||
      op->hasTrait<OpTrait::ConstantLike>() ||
      !isAllowed("swap " + getName(op)))
    return false;
  SmallVector<std::pair<OperationName, NamedAttrList>> others;
  for (ModuleOp source : {module, donor})
    for (Operation *other :
         source ? listOps(source) : SmallVector<Operation *>())
      if (other->getName() != op->getName() && haveSameSignature(op, other))
        others.emplace_back(other->getName(), getProperties(other));
  StringRef dialect = op->getName().getDialectNamespace();
  bool isElementwise = op->hasTrait<OpTrait::Elementwise>();
  if (dialect == "arith" && isElementwise && random.oneIn(2))
    dialect = "math";
  if (op->isRegistered())
    for (OperationName name :
         op->getContext()->getRegisteredOperationsByDialect(dialect))
      if (name != op->getName() && name.hasTrait<OpTrait::ZeroRegions>() &&
          !name.hasTrait<OpTrait::IsTerminator>() &&
          name.hasTrait<OpTrait::Elementwise>() == isElementwise)
        others.emplace_back(name, getProperties(op));
  random.shuffle(others);
  for (const auto &[name, properties] : ArrayRef(others).take_front(64))
    if (isAllowed("swap " + getName(op) + " for " + name.getStringRef()) &&
        rebuild(op, name, properties))
      return true;
  return false;
}

/// Drops an attribute, or takes one from another op of the same name.
bool Mutator::swapAttribute(Operation *op) {
  NamedAttrList properties = getProperties(op);
  SmallVector<std::pair<StringAttr, Attribute>> choices;
  for (NamedAttribute own : properties)
    choices.emplace_back(own.getName(), nullptr);
  for (ModuleOp source : {module, donor})
    for (Operation *other :
         source ? listOps(source) : SmallVector<Operation *>())
      if (other->getName() == op->getName())
        for (NamedAttribute held : getProperties(other))
          if (properties.get(held.getName()) != held.getValue())
            choices.emplace_back(held.getName(), held.getValue());
  // Names and counts of operands say nothing about what an op does. A type
  // changes only together with its other uses, in editText.
  llvm::erase_if(choices, [&](const auto &choice) {
    return choice.first.strref().ends_with("SegmentSizes") ||
           isa<StringAttr, SymbolRefAttr, TypeAttr>(
               choice.second ? choice.second : properties.get(choice.first));
  });
  if (choices.empty() || op->hasTrait<OpTrait::ConstantLike>())
    return false;
  auto [name, value] = random.pick(choices);
  if (!isAllowed((value ? "take " : "drop ") + name.strref() + " in " +
                 getName(op)))
    return false;
  value ? properties.set(name, value) : properties.erase(name);
  return rebuild(op, op->getName(), properties);
}

static TypedAttr drawTestConstant(Type type, Random &random) {
  mlir::Builder builder(type.getContext());
  int64_t number = random.pick({0, 0, 1, 1, -1, 2, 3});
  if (type.isSignlessIntOrIndex())
    return builder.getIntegerAttr(type,
                                  type.isInteger(1) ? number & 1 : number);
  if (isa<FloatType>(type))
    return builder.getFloatAttr(
        type, random.oneIn(2) || type.getIntOrFloatBitWidth() < 16
                  ? number
                  : random.pick<double>(
                        {-0.0, 0.5, -0.5, 0.1, HUGE_VAL, -HUGE_VAL, NAN}));
  auto shaped = dyn_cast<ShapedType>(type);
  if (!isa<RankedTensorType, VectorType>(type) || !shaped.hasStaticShape())
    return nullptr;
  Attribute element = drawTestConstant(shaped.getElementType(), random);
  return element ? DenseElementsAttr::get(shaped, element) : nullptr;
}

/// Replaces one use of a value, or all, by a constant, or by another one.
bool Mutator::makeConstant(Operation *op) {
  if (op->getNumOperands() == 0)
    return false;
  OpOperand &use = op->getOpOperand(random.below(op->getNumOperands()));
  Value old = use.get();
  TypedAttr value = drawTestConstant(old.getType(), random);
  // A guard may be off by one.
  if (IntegerAttr number; value && matchPattern(old, m_Constant(&number)) &&
                          isa<IntegerAttr>(value))
    value = IntegerAttr::get(old.getType(), random.oneIn(3)
                                                ? number.getValue() - 1
                                                : number.getValue() + 1);
  if (!value)
    return false;
  // A region that is no control flow may allow only its own ops.
  Operation *place = op;
  while (!place->getParentOp()->hasTrait<OpTrait::IsIsolatedFromAbove>())
    place = place->getParentOp();
  OpBuilder builder =
      OpBuilder::atBlockBegin(&place->getParentRegion()->front());
  Value constant = arith::ConstantOp::create(builder, op->getLoc(), value);
  if (entersAllRegions && isa<BlockArgument>(old) && random.oneIn(2))
    old.replaceAllUsesWith(constant);
  else
    use.set(constant);
  return true;
}

/// Hides a constant, or the op that an operand comes from, behind an argument.
bool Mutator::makeArgument(Operation *op) {
  if (op->getNumOperands() == 0)
    return false;
  OpOperand &use = op->getOpOperand(random.below(op->getNumOperands()));
  Value old = use.get();
  bool isConstant = matchPattern(old, m_Constant());
  if (!isConstant && (isa<BlockArgument>(old) || !random.oneIn(4)))
    return false;
  Value argument = isAllowed("argument " + Twine(use.getOperandNumber()) +
                             " of " + getName(op))
                       ? addArgument(old.getType(), op)
                       : nullptr;
  if (argument)
    use.set(argument);
  return bool(argument);
}

bool Mutator::returnToo(Value value) {
  auto function =
      dyn_cast<func::FuncOp>(value.getParentRegion()->getParentOp());
  if (!function || !function.getBody().hasOneBlock() ||
      findUncalledFunction(&function.front().back()) != function ||
      !isa<func::ReturnOp>(function.front().back()) ||
      failed(
          function.insertResult(function.getNumResults(), value.getType(), {})))
    return false;
  cast<func::ReturnOp>(function.front().back())
      .getOperandsMutable()
      .append(value);
  return true;
}

bool Mutator::observe(Value value) {
  if (isa<BaseMemRefType>(value.getType()))
    return false;
  if (returnToo(value))
    return true;
  Operation *owner = value.getParentRegion()->getParentOp();
  while (isa<scf::ForOp, scf::IfOp, scf::WhileOp, scf::IndexSwitchOp,
             scf::ExecuteRegionOp, affine::AffineForOp, affine::AffineIfOp,
             nest::LoopOp, nest::IfOp>(owner))
    owner = owner->getParentOp();
  if (!isa<func::FuncOp>(owner) || owner->getParentOp() != module)
    return false;
  OpBuilder builder(module.getContext());
  auto callee = func::FuncOp::create(
      value.getLoc(), "observe", builder.getFunctionType(value.getType(), {}));
  callee.setPrivate();
  SymbolTable(module).insert(callee);
  builder.setInsertionPointAfterValue(value);
  func::CallOp::create(builder, value.getLoc(), callee, value);
  return true;
}

/// Many rewrites take for granted that a value has no other use.
bool Mutator::useAgain(Operation *op) {
  if (op->getNumOperands() == 0 || !isFree(op))
    return false;
  return returnToo(op->getOperand(random.below(op->getNumOperands())));
}

static std::string printWithoutAliases(ModuleOp module) {
  std::string text;
  llvm::raw_string_ostream stream(text);
  module.print(stream, OpPrintingFlags().printGenericOpForm().useLocalScope());
  return text;
}

std::string gen::mutateTest(ModuleOp module, ModuleOp donor,
                            ArrayRef<Enum> enums, Random &random,
                            EditFilter allows) {
  using M = Mutator;
  using Edit = std::pair<StringRef, bool (M::*)(Operation *)>;
  static constexpr Edit edits[] = {{"clone", &M::clone},
                                   {"rewire", &M::rewire},
                                   {"rewire", &M::rewire},
                                   {"erase", &M::erase},
                                   {"move", &M::move},
                                   {"tweak", &M::tweak},
                                   {"wrap", &M::wrap},
                                   {"splice", &M::splice},
                                   {"splice", &M::splice},
                                   {"swap", &M::swapOp},
                                   {"swap", &M::swapOp},
                                   {"attribute", &M::swapAttribute},
                                   {"constant", &M::makeConstant},
                                   {"constant", &M::makeConstant},
                                   {"argument", &M::makeArgument},
                                   {"use again", &M::useAgain},
                                   {"cross", &M::crossOperands},
                                   {"repeat", &M::repeat},
                                   {"vary", &M::varyAttribute},
                                   {"vary", &M::varyAttribute},
                                   {"flag", &M::setFlag},
                                   {"split", &M::splitCast},
                                   {"scalable", &M::makeScalable}};
  module.getContext()->loadDialect<arith::ArithDialect, scf::SCFDialect>();
  // A step of a script has preconditions that no verifier checks.
  ScriptsSetAside scripts(module);
  Mutator mutator = {module,
                     donor,
                     random,
                     {},
                     allows,
                     /*entersAllRegions=*/true};
  for (int attempt = 0; attempt < 64; ++attempt) {
    if (random.percent(40)) {
      std::string edited =
          editText(printWithoutAliases(module), enums, random, allows);
      if (edited.empty())
        continue;
      OwningOpRef<ModuleOp> parsed =
          parseUnverified(edited, module.getContext());
      if (!parsed)
        return edited;
      module.getBody()->clear();
      module.getBody()->getOperations().splice(
          module.getBody()->end(), parsed->getBody()->getOperations());
      return toGenericText(scripts.restore());
    }
    SmallVector<Operation *> ops = mutator.listOps(module);
    if (ops.empty())
      continue;
    auto [name, edit] = random.pick(edits);
    Operation *op = random.pick(ops);
    if (allows(name + " " + getName(op) + " in " +
               getName(op->getParentOp())) &&
        (mutator.*edit)(op))
      return toGenericText(scripts.restore());
  }
  return "";
}
