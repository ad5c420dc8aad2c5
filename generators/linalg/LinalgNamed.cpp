//===- LinalgNamed.cpp - Rows of named linalg ops, and of near misses -----===//

#include "generators/linalg/Linalg.h"
#include "generators/scalar/Scalars.h"
#include "generators/tensor/TensorOperands.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"

using namespace mlir;

namespace regionfuzz::gen {
namespace {
/// An op of two inputs that reduces, with a letter for each dimension of each
/// operand. Along `d`, `h` and `w`, the second input slides over the first.
struct Layout {
  StringRef name, lhs, rhs, result;
  enum Kind { Plain, Quantized, Unsigned, Mapped } kind = Plain;
};

/// An op in the making.
struct Named {
  Operands operands;
  std::string name = {};
  SmallVector<NamedAttribute> attributes = {};
};
} // namespace

static constexpr Layout matmuls[] = {
    {"matmul", "mk", "kn", "mn", Layout::Mapped},
    {"matmul", "mk", "kn", "mn", Layout::Mapped},
    {"batch_matmul", "bmk", "bkn", "bmn", Layout::Mapped}};

static constexpr Layout contractions[] = {
    {"batch_reduce_matmul", "bmk", "bkn", "mn", Layout::Mapped},
    {"contract", "mk", "kn", "mn", Layout::Mapped},
    {"contract", "bmk", "kn", "bnm", Layout::Mapped},
    {"contract", "mkl", "lk", "m", Layout::Mapped},
    {"matvec", "mk", "k", "m"},
    {"vecmat", "k", "kn", "n"},
    {"dot", "k", "k", ""},
    {"batch_matvec", "bmk", "bk", "bm"},
    {"batch_vecmat", "bk", "bkn", "bn"},
    {"mmt4d", "MKmk", "NKnk", "MNmn"},
    {"batch_mmt4d", "bMKmk", "bNKnk", "bMNmn"},
    {"quantized_matmul", "mk", "kn", "mn", Layout::Quantized},
    {"quantized_batch_matmul", "bmk", "bkn", "bmn", Layout::Quantized}};

static constexpr Layout convolutions[] = {
    {"conv_1d", "w", "w", "w"},
    {"conv_2d", "hw", "hw", "hw"},
    {"conv_3d", "dhw", "dhw", "dhw"},
    {"conv_1d_nwc_wcf", "nwc", "wcf", "nwf"},
    {"conv_1d_ncw_fcw", "ncw", "fcw", "nfw"},
    {"conv_2d_nhwc_hwcf", "nhwc", "hwcf", "nhwf"},
    {"conv_2d_nhwc_hwcf", "nhwc", "hwcf", "nhwf"},
    {"conv_2d_nhwc_fhwc", "nhwc", "fhwc", "nhwf"},
    {"conv_2d_nchw_fchw", "nchw", "fchw", "nfhw"},
    {"conv_2d_nhwc_hwcf_q", "nhwc", "hwcf", "nhwf", Layout::Quantized},
    {"conv_2d_nhwc_fhwc_q", "nhwc", "fhwc", "nhwf", Layout::Quantized},
    {"conv_2d_nchw_fchw_q", "nchw", "fchw", "nfhw", Layout::Quantized},
    {"conv_2d_ngchw_fgchw", "ngchw", "fgchw", "ngfhw"},
    {"conv_2d_ngchw_gfchw", "ngchw", "gfchw", "ngfhw"},
    {"conv_2d_ngchw_gfchw_q", "ngchw", "gfchw", "ngfhw", Layout::Quantized},
    {"conv_2d_nhwgc_gfhwc", "nhwgc", "gfhwc", "nhwgf"},
    {"conv_2d_nhwgc_gfhwc_q", "nhwgc", "gfhwc", "nhwgf", Layout::Quantized},
    {"conv_3d_ncdhw_fcdhw", "ncdhw", "fcdhw", "nfdhw"},
    {"conv_3d_ndhwc_dhwcf", "ndhwc", "dhwcf", "ndhwf"},
    {"conv_3d_ndhwc_dhwcf_q", "ndhwc", "dhwcf", "ndhwf", Layout::Quantized},
    {"depthwise_conv_1d_nwc_wc", "nwc", "wc", "nwc"},
    {"depthwise_conv_1d_ncw_cw", "ncw", "cw", "ncw"},
    {"depthwise_conv_1d_nwc_wcm", "nwc", "wcm", "nwcm"},
    {"depthwise_conv_2d_nhwc_hwc", "nhwc", "hwc", "nhwc"},
    {"depthwise_conv_2d_nhwc_hwc_q", "nhwc", "hwc", "nhwc", Layout::Quantized},
    {"depthwise_conv_3d_ncdhw_cdhw", "ncdhw", "cdhw", "ncdhw"},
    {"depthwise_conv_3d_ndhwc_dhwc", "ndhwc", "dhwc", "ndhwc"},
    {"depthwise_conv_3d_ndhwc_dhwcm", "ndhwc", "dhwcm", "ndhwcm"},
    {"depthwise_conv_2d_nchw_chw", "nchw", "chw", "nchw"},
    {"depthwise_conv_2d_nhwc_hwcm", "nhwc", "hwcm", "nhwcm"},
    {"depthwise_conv_2d_nhwc_hwcm_q", "nhwc", "hwcm", "nhwcm",
     Layout::Quantized}};

static constexpr Layout poolings[] = {
    {"pooling_nwc_sum", "nwc", "w", "nwc"},
    {"pooling_nwc_max", "nwc", "w", "nwc"},
    {"pooling_nwc_min", "nwc", "w", "nwc"},
    {"pooling_nwc_max_unsigned", "nwc", "w", "nwc", Layout::Unsigned},
    {"pooling_nwc_min_unsigned", "nwc", "w", "nwc", Layout::Unsigned},
    {"pooling_ncw_sum", "ncw", "w", "ncw"},
    {"pooling_ncw_max", "ncw", "w", "ncw"},
    {"pooling_nhwc_sum", "nhwc", "hw", "nhwc"},
    {"pooling_nhwc_max", "nhwc", "hw", "nhwc"},
    {"pooling_nhwc_min", "nhwc", "hw", "nhwc"},
    {"pooling_nhwc_max_unsigned", "nhwc", "hw", "nhwc", Layout::Unsigned},
    {"pooling_nhwc_min_unsigned", "nhwc", "hw", "nhwc", Layout::Unsigned},
    {"pooling_nchw_sum", "nchw", "hw", "nchw"},
    {"pooling_nchw_max", "nchw", "hw", "nchw"},
    {"pooling_ndhwc_sum", "ndhwc", "dhw", "ndhwc"},
    {"pooling_ndhwc_min", "ndhwc", "dhw", "ndhwc"},
    {"pooling_ndhwc_max", "ndhwc", "dhw", "ndhwc"}};

/// Makes one small change to a payload, which its type still allows.
static void perturb(Builder &b, Block &body) {
  Scope scope(b, &body);
  Operation *op =
      &*std::next(body.begin(), b.random.below(body.getOperations().size()));
  if (op->getNumOperands() == 0)
    return;
  b.ir.setInsertionPoint(op);
  OpOperand &operand = op->getOpOperand(b.random.below(op->getNumOperands()));
  auto replaceBy = [&](Value value) {
    op->getResult(0).replaceAllUsesWith(value);
    op->erase();
  };
  bool isBinary = op->getNumOperands() == 2 &&
                  op->hasTrait<OpTrait::SameOperandsAndResultType>();
  if (isa<arith::ExtSIOp>(op))
    replaceBy(b.create<arith::ExtUIOp>(op->getResultTypes()[0], operand.get()));
  else if (isBinary && b.random.oneIn(3))
    op->setOperands({op->getOperand(1), op->getOperand(0)});
  else if (isBinary && b.random.oneIn(4))
    operand.set(op->getOperand(1 - operand.getOperandNumber()));
  else if (isBinary && b.random.oneIn(2))
    replaceBy(applyBinary(b, op->getOperand(0), op->getOperand(1)));
  else
    operand.set(applyUnary(b, operand.get()));
}

/// Now and then spells `op` as a linalg.generic, the same or almost.
static void finish(Builder &b, Operands &operands, Operation *op) {
  auto named = cast<linalg::LinalgOp>(op);
  if (b.random.percent(b.mix.generalized)) {
    auto generic = b.create<linalg::GenericOp>(
        op->getResultTypes(), operands.inputs, operands.outputs,
        named.getIndexingMapsArray(), named.getIteratorTypesArray());
    generic.getRegion().takeBody(op->getRegion(0));
    op->erase();
    op = generic;
    b.opCount += generic.getBody()->getOperations().size();
    if (b.random.oneIn(2))
      perturb(b, *generic.getBody());
  }
  operands.offerResults(op);
}

static void create(Builder &b, Named &named) {
  Operands &operands = named.operands;
  OperationState state(b.loc, "linalg." + named.name);
  state.addOperands(operands.inputs);
  state.addOperands(operands.outputs);
  state.addTypes(operands.getResultTypes());
  state.addAttributes(named.attributes);
  state.addAttribute(
      "operandSegmentSizes",
      b.ir.getDenseI32ArrayAttr({int(operands.inputs.size()), 1}));
  Block &body = state.addRegion()->emplaceBlock();
  for (Type type : operands.getElementTypes())
    body.addArgument(type, b.loc);
  ImplicitLocOpBuilder payload(b.loc, b.ir.getContext());
  payload.setInsertionPointToEnd(&body);
  b.ir.getContext()
      ->getLoadedDialect<linalg::LinalgDialect>()
      ->getRegionBuilder(state.name.getStringRef())(payload, body,
                                                    named.attributes, {});
  b.opCount += 2;
  finish(b, operands, b.ir.create(state));
}

static bool isWindow(char letter) { return StringRef("dhw").contains(letter); }

/// Gives the op maps of its own, and transposes or broadcasts its inputs.
static void drawMaps(Builder &b, Named &named, const Layout &layout,
                     std::string &lhs, std::string &rhs) {
  std::string loops;
  for (char letter : StringRef("bmnkl"))
    if ((lhs + rhs).find(letter) != std::string::npos)
      loops += letter;
  for (std::string *input : {&lhs, &rhs})
    if (b.random.oneIn(4))
      std::swap(input->back(), input->end()[-2]);
  if (layout.name == "matmul" && b.random.oneIn(12))
    rhs = "k";
  SmallVector<AffineMap> maps;
  for (StringRef letters : {StringRef(lhs), StringRef(rhs), layout.result})
    maps.push_back(getProjection(b, loops.size(),
                                 llvm::map_to_vector(letters, [&](char letter) {
                                   return int64_t(loops.find(letter));
                                 })));
  named.attributes.emplace_back("indexing_maps",
                                b.ir.getAffineMapArrayAttr(maps));
  if (b.random.oneIn(6))
    named.attributes.emplace_back("cast", b.ir.getAttr<linalg::TypeFnAttr>(
                                              linalg::TypeFn::cast_unsigned));
}

/// Adds the first input, with room for the windows if it is new.
static Value addFirstInput(Builder &b, Operands &operands, StringRef letters,
                           bool needsIntegers) {
  int64_t rank = letters.size();
  if (Value found = needsIntegers ? nullptr : operands.findInput({rank, rank}))
    return found;
  Sizes sizes = drawSizes(b, rank, getMaxElements(b));
  if (llvm::any_of(letters, isWindow)) {
    Sizes sorted = sizes;
    llvm::sort(sorted);
    for (bool wanted : {true, false})
      for (size_t dim : drawPermutation(b.random, rank))
        if (isWindow(letters[dim]) == wanted)
          sizes[dim] = sorted.pop_back_val();
  }
  return operands.addInput(sizes, needsIntegers ? b.ir.getI8Type()
                                                : drawElementType(b));
}

static void emitLayout(Builder &b, const Layout &layout) {
  Named named = {Operands(b), layout.name.str()};
  Operands &operands = named.operands;
  std::string lhs = layout.lhs.str(), rhs = layout.rhs.str();
  if (layout.kind == Layout::Mapped)
    drawMaps(b, named, layout, lhs, rhs);
  bool isQuantized = layout.kind == Layout::Quantized;
  Value first = addFirstInput(b, operands, lhs,
                              isQuantized || layout.kind == Layout::Unsigned);

  // Only the convolutions without channels have no strides.
  bool hasStrides = !llvm::all_of(lhs, isWindow);
  llvm::SmallDenseMap<char, int64_t> counts, kernels;
  Sizes strides, dilations;
  int64_t work = 1;
  for (auto [letter, size] : llvm::zip(lhs, getSizes(b, first))) {
    counts[letter] = size;
    if (isWindow(letter)) {
      for (Sizes *steps : {&strides, &dilations})
        steps->push_back(hasStrides && b.random.oneIn(3) ? 2 : 1);
      kernels[letter] = b.random.between(
          1, std::min<int64_t>((size - 1) / dilations.back() + 1, 3));
      int64_t reach = (kernels[letter] - 1) * dilations.back() + 1;
      counts[letter] = (size - reach) / strides.back() + 1;
      work *= kernels[letter];
    }
    work *= counts[letter];
  }
  auto measure = [&](StringRef letters, bool isKernel) {
    Sizes sizes;
    for (char letter : letters) {
      if (!counts.contains(letter))
        work *= counts[letter] =
            drawSizes(b, 1, 3 * getMaxElements(b) / work)[0];
      sizes.push_back(
          (isKernel && isWindow(letter) ? kernels : counts)[letter]);
    }
    return sizes;
  };
  if (hasStrides && !strides.empty()) {
    named.attributes.emplace_back("strides", b.ir.getI64TensorAttr(strides));
    named.attributes.emplace_back("dilations",
                                  b.ir.getI64TensorAttr(dilations));
  }
  Type element = getElementType(first);
  operands.addInput(measure(rhs, /*isKernel=*/true), element);
  if (isQuantized) {
    element = b.ir.getI32Type();
    llvm::append_range(operands.inputs, pickOperands(b, {element, element}));
  } else if (layout.kind != Layout::Unsigned) {
    element = drawWiderType(b, element);
  }
  operands.addOutput(measure(layout.result, /*isKernel=*/false), element,
                     /*isRead=*/true);
  create(b, named);
}

template <const auto &Layouts>
static void emitOneOf(Builder &b) {
  emitLayout(b, b.random.pick(Layouts));
}

static void emitNamedElementwise(Builder &b) {
  using Kind = linalg::ElementwiseKind;
  Named named = {Operands(b)};
  Operands &operands = named.operands;
  Value first = operands.addInput(Range{0, 4});
  Sizes sizes = getSizes(b, first);
  Type element = getElementType(first);
  Kind kind = b.random.pick({Kind::add, Kind::add, Kind::sub, Kind::mul,
                             Kind::max_signed, Kind::min_signed});
  bool isUnary = isa<FloatType>(element) && b.random.oneIn(3);
  if (isUnary)
    kind = b.mix.has(Math) ? Kind(b.random.between(0, int(Kind::erf)))
                           : b.random.pick({Kind::negf, Kind::abs, Kind::square,
                                            Kind::ceil, Kind::floor});
  else if (isa<FloatType>(element) && b.random.oneIn(6))
    kind = Kind::div;

  named.name = stringifyEnum(kind).split('_').first.str();
  Sizes all = getSequence(sizes.size()), used = all;
  if (b.random.oneIn(3)) {
    if (b.random.oneIn(2))
      used = drawSubset(b.random, sizes.size());
    if (b.random.oneIn(2))
      b.random.shuffle(used);
    SmallVector<AffineMap> maps(isUnary ? 2 : 3,
                                getProjection(b, sizes.size(), all));
    if (!isUnary)
      maps[1] = getProjection(b, sizes.size(), used);
    named.name = "elementwise";
    named.attributes = {
        {"kind", b.ir.getAttr<linalg::ElementwiseKindAttr>(kind)},
        {"indexing_maps", b.ir.getAffineMapArrayAttr(maps)}};
  }
  if (!isUnary)
    operands.addInput(select(sizes, used), element);
  operands.addOutput(sizes, element, /*isRead=*/false);
  create(b, named);
}

/// An op that only some operands suit.
static void emitPartialElementwise(Builder &b) {
  Named named = {Operands(b, /*onBuffers=*/false)};
  Value first = named.operands.addInput(Range{0, 4});
  Sizes sizes = getSizes(b, first), numbers;
  Type element = getElementType(first);
  bool selects = b.random.oneIn(2);
  while (std::ssize(numbers) < countElements(sizes))
    numbers.push_back(selects ? b.random.below(2) : b.random.between(1, 3));
  Value constant = getAggregateConstant(
      b, RankedTensorType::get(sizes, selects ? b.boolType : element), numbers);
  Values &inputs = named.operands.inputs;
  inputs.insert(selects ? inputs.begin() : inputs.end(), constant);
  if (selects)
    named.operands.addInput(sizes, element);
  named.name = selects                   ? "select"
               : isa<FloatType>(element) ? "powf"
                                         : "div_unsigned";
  named.operands.addOutput(sizes, element, /*isRead=*/false);
  create(b, named);
}

/// One of the functions that have an op of their own.
static void emitNamedFunction(Builder &b) {
  using Kind = linalg::ElementwiseKind;
  Named named = {
      Operands(b),
      stringifyEnum(Kind(b.random.between(0, int(Kind::erf)))).str()};
  Sizes sizes = drawSizes(b, drawRank(b, {1, 3}), getMaxElements(b));
  named.operands.addInput(sizes, b.mix.floatType);
  named.operands.addOutput(sizes, b.mix.floatType, /*isRead=*/false);
  create(b, named);
}

static void emitNamedCopy(Builder &b) {
  Named named = {Operands(b), "copy"};
  Value input = named.operands.addInput(Range{0, 4});
  named.operands.addOutput(getSizes(b, input),
                           drawWiderType(b, getElementType(input)), false);
  if (b.random.oneIn(4))
    named.attributes.emplace_back("cast", b.ir.getAttr<linalg::TypeFnAttr>(
                                              linalg::TypeFn::cast_unsigned));
  create(b, named);
}

static void emitFill(Builder &b) {
  Named named = {Operands(b), "fill"};
  Type element = drawElementType(b);
  named.operands.inputs.push_back(pickOperand(b, element));
  named.operands.addOutput(drawSizes(b, drawRank(b, {0, 4}), getMaxElements(b)),
                           element, /*isRead=*/false);
  create(b, named);
}

static void emitNamedTranspose(Builder &b) {
  for (int count = b.random.pick({1, 1, 2}); count > 0; --count) {
    Operands operands(b);
    Value input = operands.addInput(Range{2, 4});
    Sizes sizes = getSizes(b, input);
    Sizes order = drawPermutation(b.random, sizes.size());
    operands.addOutput(select(sizes, order), getElementType(input), false);
    operands.unifyShapes();
    finish(b, operands,
           b.create<linalg::TransposeOp>(operands.inputs[0],
                                         operands.outputs[0], order));
  }
}

static void emitNamedBroadcast(Builder &b) {
  Operands operands(b);
  Value input = operands.addInput(Range{0, 3});
  Sizes sizes = getSizes(b, input);
  int64_t count = b.random.pick({1, 1, 1, 2});
  Sizes added = drawPermutation(b.random, sizes.size() + count);
  added.resize(count);
  llvm::sort(added);
  Sizes extra = drawSizes(b, count, getMaxElements(b) / countElements(sizes));
  for (auto [dim, size] : llvm::zip(added, extra))
    sizes.insert(sizes.begin() + dim, size);
  operands.addOutput(sizes, getElementType(input), /*isRead=*/false);
  operands.unifyShapes();
  finish(b, operands,
         b.create<linalg::BroadcastOp>(operands.inputs[0], operands.outputs[0],
                                       added));
}

static void emitSoftmax(Builder &b) {
  Operands operands(b, /*onBuffers=*/false);
  Sizes sizes = drawSizes(b, drawRank(b, {1, 3}), getMaxElements(b));
  operands.addInput(sizes, b.mix.floatType);
  Value output = operands.addOutput(sizes, b.mix.floatType, /*isRead=*/false);
  operands.offerResults(
      b.create<linalg::SoftmaxOp>(output.getType(), operands.inputs[0], output,
                                  b.random.below(sizes.size())));
}

ArrayRef<Row> getNamedLinalgRows() {
  static constexpr unsigned flags = Structured | Linalg;
  static constexpr Row rows[] = {
      {"linalg.matmul", flags | Theme, 8, emitOneOf<matmuls>},
      {"linalg-contraction", flags | Theme, 7, emitOneOf<contractions>},
      {"linalg-convolution", flags | Theme, 10, emitOneOf<convolutions>},
      {"linalg-pooling", flags | Theme, 5, emitOneOf<poolings>},
      {"linalg.elementwise", flags | Theme, 9, emitNamedElementwise},
      {"linalg.select", flags, 2, emitPartialElementwise},
      {"linalg-function", flags | Math, 6, emitNamedFunction},
      {"linalg.copy", flags, 4, emitNamedCopy},
      {"linalg.fill", flags, 5, emitFill},
      {"linalg.transpose", flags | Theme, 6, emitNamedTranspose},
      {"linalg.broadcast", flags | Theme, 5, emitNamedBroadcast},
      {"linalg.softmax", flags | Math, 2, emitSoftmax},
  };
  return rows;
}

} // namespace regionfuzz::gen
