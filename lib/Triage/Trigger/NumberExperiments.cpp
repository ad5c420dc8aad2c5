//===- NumberExperiments.cpp - Which numbers a failure needs --------------===//
//
// Integer zero is no class: it stands in most bounds, subscripts and buffers,
// where another number changes much else too.
//
//===----------------------------------------------------------------------===//

#include "lib/Triage/Trigger/Experiments.h"
#include "mlir/IR/AttrTypeSubElements.h"

using namespace mlir;
using namespace regionfuzz;
using namespace regionfuzz::shrink;

static constexpr StringRef negative = "a negative number",
                           large = "a large number";

/// These return "" for an ordinary number.
static StringRef classify(const APInt &number) {
  unsigned width = number.getBitWidth();
  if (width < 4)
    return "";
  if (number.getSignificantBits() > std::min(width - 2, 8U))
    return large;
  return number.isNegative() ? negative : "";
}

static StringRef classify(const APFloat &number) {
  if (number.isNaN())
    return "a NaN";
  if (number.isDenormal())
    return "a subnormal number";
  // From here on, the format has no room for a fraction.
  int precision = APFloat::semanticsPrecision(number.getSemantics());
  if (number.isInfinity() ||
      (!number.isZero() && ilogb(number) >= precision - 1))
    return large;
  if (number.isNegative())
    return negative;
  return number.isZero() ? "a floating-point zero" : "";
}

/// Returns `attribute` with `choose` applied to each scalar and element in it.
/// That is given the class, and returns the ordinary number to put there, or 0.
static Attribute mapNumbers(Attribute attribute,
                            llvm::function_ref<unsigned(StringRef)> choose) {
  auto mapInteger = [&](const APInt &number) {
    unsigned ordinary = choose(classify(number));
    return ordinary ? APInt(number.getBitWidth(), ordinary) : number;
  };
  auto mapFloat = [&](const APFloat &number) {
    unsigned ordinary = choose(classify(number));
    return ordinary ? APFloat(number.getSemantics(), ordinary) : number;
  };
  AttrTypeReplacer replacer;
  replacer.addReplacement(
      [](Type type) { return std::pair(type, WalkResult::skip()); });
  replacer.addReplacement([&](IntegerAttr number) -> Attribute {
    return IntegerAttr::get(number.getType(), mapInteger(number.getValue()));
  });
  replacer.addReplacement([&](FloatAttr number) -> Attribute {
    return FloatAttr::get(number.getType(), mapFloat(number.getValue()));
  });
  replacer.addReplacement([&](DenseIntElementsAttr elements) -> Attribute {
    return elements.mapValues(elements.getElementType(), mapInteger);
  });
  replacer.addReplacement([&](DenseFPElementsAttr elements) -> Attribute {
    if (!isa<FloatType>(elements.getElementType()))
      return elements;
    return elements.mapValues(elements.getElementType(),
                              [&](const APFloat &number) {
                                return mapFloat(number).bitcastToAPInt();
                              });
  });
  return replacer.replace(attribute);
}

namespace {
/// A constant, the initial value of a global, or the input of an argument.
struct NumberSite {
  Attribute value;
  std::function<void(Attribute)> set;
  bool isInput = false;

  void replace(StringRef wanted, unsigned ordinary) const {
    set(mapNumbers(value, [&](StringRef found) {
      return found == wanted ? ordinary : 0;
    }));
  }
};
} // namespace

static std::vector<NumberSite> listSites(ModuleOp module) {
  std::vector<NumberSite> sites;
  for (Operation *op : listOps(module)) {
    if (auto function = dyn_cast<FunctionOpInterface>(op)) {
      for (unsigned index = 0; index < function.getNumArguments(); ++index)
        if (DictionaryAttr pins = function.getArgAttrDict(index))
          sites.push_back({pins,
                           [=](Attribute value) mutable {
                             function.setArgAttrs(index,
                                                  cast<DictionaryAttr>(value));
                           },
                           /*isInput=*/true});
    } else if (op->hasTrait<OpTrait::ConstantLike>() ||
               isa<SymbolOpInterface>(op)) {
      for (NamedAttribute held : op->getAttrDictionary())
        sites.push_back({held.getValue(), [=](Attribute value) {
                           op->setAttr(held.getName(), value);
                         }});
    }
  }
  return sites;
}

/// Raises all integer inputs by one amount, which keeps their order. Returns
/// whether that made each of them ordinary.
static bool raiseInputs(const NumberSite &site, ModuleOp module) {
  bool areOrdinary = true;
  AttrTypeReplacer replacer;
  replacer.addReplacement([&](IntegerAttr number) -> Attribute {
    if (number.getValue().getBitWidth() < 8)
      return number;
    APInt raised = number.getValue() + 8;
    areOrdinary &= classify(raised).empty();
    return IntegerAttr::get(number.getType(), raised);
  });
  for (const NumberSite &each : listSites(module))
    if (each.isInput)
      each.set(replacer.replace(each.value));
  return site.isInput && replacer.replace(site.value) != site.value &&
         areOrdinary;
}

void regionfuzz::listNumberExperiments(ModuleOp module,
                                       Experiments &experiments) {
  for (const NumberSite &site : listSites(module)) {
    llvm::SmallSetVector<StringRef, 4> classes;
    mapNumbers(site.value, [&](StringRef found) {
      classes.insert(found);
      return 0;
    });
    classes.remove("");
    for (StringRef found : classes) {
      Edits variants;
      for (unsigned ordinary : {1, 2, 3, 4, 7})
        variants.push_back([=] {
          site.replace(found, ordinary);
          return true;
        });
      // A number may be negative only so as to be the smaller of two.
      if (found == negative)
        variants.push_back([=] { return raiseInputs(site, module); });
      experiments.push_back({{Fact::Category::Number, found.str()}, variants});
    }
  }
}

void regionfuzz::cureNumbers(ModuleOp module, const Fact &fact) {
  for (const NumberSite &site : listSites(module))
    site.replace(fact.name, 2);
}
