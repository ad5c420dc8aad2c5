//===- StructuredSteps.cpp - Script steps on linalg ops -------------------===//

#include "lib/Subjects/Schedules/ScheduleSteps.h"
#include "mlir/Dialect/Linalg/IR/LinalgInterfaces.h"
#include "mlir/Interfaces/TilingInterface.h"

using namespace mlir;
using namespace regionfuzz;
using namespace regionfuzz::steps;
using linalg::LinalgOp;
using llvm::formatv;
using utils::IteratorType;
using Numbers = SmallVector<int64_t>;

//===----------------------------------------------------------------------===//
// Targets
//===----------------------------------------------------------------------===//

static SmallVector<IteratorType> getIterators(Operation *op) {
  auto tileable = dyn_cast<TilingInterface>(op);
  return tileable ? tileable.getLoopIteratorTypes()
                  : SmallVector<IteratorType>();
}

static bool isTileable(Operation *op) { return !getIterators(op).empty(); }
static bool isStructured(Operation *op) {
  return isa<LinalgOp>(op) && isTileable(op);
}
static bool hasParallelLoop(Operation *op) {
  return llvm::is_contained(getIterators(op), IteratorType::parallel);
}
static bool hasReduction(Operation *op) {
  return isStructured(op) && isOnTensors(op) &&
         llvm::is_contained(getIterators(op), IteratorType::reduction);
}
static bool isStatic(Operation *op) {
  return !cast<LinalgOp>(op).hasDynamicShape();
}
static bool hasPermutationMaps(Operation *op) {
  return isStructured(op) && isOnTensors(op) &&
         cast<LinalgOp>(op).hasOnlyProjectedPermutations();
}

static Operation *findProducer(Operation *op) {
  for (Value operand : op->getOperands())
    if (Operation *producer = operand.getDefiningOp();
        producer && isTileable(producer))
      return producer;
  return nullptr;
}

static Operation *findConsumer(Operation *op) {
  auto users = op->getUsers();
  auto consumer = llvm::find_if(users, isTileable);
  return consumer == users.end() ? nullptr : *consumer;
}

//===----------------------------------------------------------------------===//
// Arguments
//===----------------------------------------------------------------------===//

static std::string toText(ArrayRef<int64_t> numbers) {
  return formatv("[{0:$[, ]}]",
                 llvm::make_range(numbers.begin(), numbers.end()));
}

static unsigned countNonZero(ArrayRef<int64_t> sizes) {
  return sizes.size() - llvm::count(sizes, 0);
}

/// Returns a size for each loop of the target. It is zero for those that are
/// not of the kind `only`, and for some others, but not for all.
static Numbers drawSizes(ScriptWriter &w,
                         std::optional<IteratorType> only = std::nullopt) {
  Numbers sizes, allowed;
  for (auto [loop, kind] : llvm::enumerate(getIterators(w.target))) {
    bool isAllowed = kind == only.value_or(kind);
    sizes.push_back(isAllowed ? w.random.pick({0, 0, 1, 2, 2, 3, 4}) : 0);
    if (isAllowed)
      allowed.push_back(loop);
  }
  if (countNonZero(sizes) == 0 && !allowed.empty())
    sizes[w.random.pick(allowed)] = 2;
  return sizes;
}

static Numbers drawPermutation(ScriptWriter &w, size_t size) {
  Numbers order = llvm::to_vector(llvm::seq<int64_t>(size));
  w.random.shuffle(order);
  return order;
}

/// Returns a size that divides `extent`, if that is static.
static int64_t drawDivisor(ScriptWriter &w, int64_t extent) {
  Numbers divisors = {1};
  for (int64_t size : {2, 2, 3, 3, 4, 4})
    if (ShapedType::isDynamic(extent) || extent % size == 0)
      divisors.push_back(size);
  return w.random.pick(divisors);
}

static std::string listZeros(Operation *op) {
  Builder builder(op->getContext());
  SmallVector<Attribute> zeros;
  for (Type type : op->getOperandTypes()) {
    Type element = getElementTypeOrSelf(type);
    auto complex = dyn_cast<ComplexType>(element);
    Attribute zero =
        builder.getZeroAttr(complex ? complex.getElementType() : element);
    zeros.push_back(
        complex || !zero
            ? builder.getArrayAttr(SmallVector<Attribute>(zero ? 2 : 0, zero))
            : zero);
  }
  return formatv("padding_values = {0}",
                 Attribute(builder.getArrayAttr(zeros)));
}

//===----------------------------------------------------------------------===//
// Steps
//===----------------------------------------------------------------------===//

static void keepLoops(ScriptWriter &w, StringRef name) {
  w.handle = w.apply(name);
}

static void tileBy(ScriptWriter &w, ArrayRef<int64_t> sizes,
                   const std::string &rest = "") {
  w.handle =
      w.apply("structured.tile_using_for", "tile_sizes " + toText(sizes) + rest,
              1 + countNonZero(sizes)) +
      "#0";
}

static void tileUsingFor(ScriptWriter &w, StringRef) {
  Numbers sizes = drawSizes(w);
  tileBy(w, sizes,
         w.random.oneIn(3)
             ? " interchange = " + toText(drawPermutation(w, sizes.size()))
             : "");
}

/// Returns the results: the tiled op, and the loop.
static std::string tileInParallel(ScriptWriter &w) {
  StringRef how = w.random.oneIn(2) ? "num_threads " : "tile_sizes ";
  std::string results =
      w.apply("structured.tile_using_forall",
              how + toText(drawSizes(w, IteratorType::parallel)), 2);
  w.handle = results + "#0";
  return results;
}

static void fuse(ScriptWriter &w, StringRef name) {
  bool isParallel = hasParallelLoop(w.target) && w.random.oneIn(3);
  Numbers sizes =
      isParallel ? drawSizes(w, IteratorType::parallel) : drawSizes(w);
  std::string text = "tile_sizes " + toText(sizes);
  if (!isParallel && w.random.oneIn(4))
    text += " interchange " + toText(drawPermutation(w, sizes.size()));
  text += w.drawAttributes({"apply_cleanup"},
                           isParallel ? Names{"use_forall"} : Names());
  w.handle =
      w.apply(name, text, 1 + (isParallel ? 1 : countNonZero(sizes))) + "#0";
}

static void fuseProducer(ScriptWriter &w, StringRef name) {
  std::string producer = w.match(findProducer(w.target));
  std::string loop = tileInParallel(w) + "#1";
  w.write(formatv("{0} {1} into {2} : (!op, !op) -> (!op, !op)", name, producer,
                  loop),
          2);
  w.handle.clear();
}

static void fuseConsumer(ScriptWriter &w, StringRef name) {
  std::string consumer = w.match(findConsumer(w.target)), loop;
  if (w.random.oneIn(2)) {
    loop = tileInParallel(w) + "#1";
  } else {
    // The step cannot take the handles of nested loops.
    Numbers sizes = drawSizes(w, IteratorType::parallel);
    while (countNonZero(sizes) > 1)
      sizes[w.random.below(sizes.size())] = 0;
    loop =
        w.apply("structured.tile_using_for", "tile_sizes " + toText(sizes), 2) +
        "#1";
  }
  w.write(formatv("{0} {1} into ({2}) : (!op, !op) -> (!op, !op)", name,
                  consumer, loop),
          2);
  w.handle.clear();
}

static void fuseAndYield(ScriptWriter &w, StringRef name) {
  Numbers sizes = drawSizes(w);
  w.apply(name, toText(sizes), 1 + countNonZero(sizes));
  w.handle.clear();
}

static void interchange(ScriptWriter &w, StringRef name) {
  if (w.target->getName().getStringRef() != "linalg.generic")
    keepLoops(w, "structured.generalize");
  w.apply(name, "iterator_interchange = " +
                    toText(drawPermutation(w, getIterators(w.target).size())));
  w.handle.clear();
}

static void splitLoop(ScriptWriter &w, StringRef name) {
  int64_t size = w.random.between(1, 3);
  w.write(formatv("{0} $h after {1} {{dimension = {2}} : !op", name, size,
                  w.random.below(getIterators(w.target).size())));
  w.handle.clear();
}

static void splitReduction(ScriptWriter &w, StringRef name) {
  auto op = cast<LinalgOp>(w.target);
  SmallVector<unsigned> loops;
  op.getReductionDims(loops);
  int64_t factor =
      std::max<int64_t>(2, drawDivisor(w, op.getStaticLoopRanges()[loops[0]]));
  int64_t place = w.random.between(0, op.getRank(op.getDpsInitOperand(0)));
  w.apply(name,
          w.drawAttributes(
              {"inner_parallel", "use_scaling_algorithm", "use_alloc"},
              {formatv("split_factor = {0}, insert_split_dimension = {1}",
                       factor, place)}),
          4);
  w.handle.clear();
}

static Write tileReduction(StringRef keyword) {
  return [=](ScriptWriter &w, StringRef name) {
    w.apply(name,
            "by " + keyword + " = " +
                toText(drawSizes(w, IteratorType::reduction)),
            3 + w.target->getNumResults());
    w.handle.clear();
  };
}

/// Returns the packed op.
static std::string packLoops(ScriptWriter &w) {
  Numbers sizes = drawSizes(w);
  // Sizes that divide need no padding, which few bodies would ignore.
  if (!w.random.oneIn(4))
    for (auto [size, extent] :
         llvm::zip(sizes, cast<LinalgOp>(w.target).getStaticLoopRanges()))
      size = size ? drawDivisor(w, extent) : 0;
  std::string packed =
      w.apply("structured.pack", "packed_sizes = " + toText(sizes));
  w.handle.clear();
  return packed;
}

static void transposePack(ScriptWriter &w, StringRef name) {
  OpOperand &operand =
      w.target->getOpOperand(w.random.below(w.target->getNumOperands()));
  Numbers order =
      drawPermutation(w, cast<LinalgOp>(w.target).getRank(&operand));
  std::string packed = packLoops(w);
  std::string pack =
      w.write(formatv("get_producer_of_operand {0}[{1}] : (!op) -> !op", packed,
                      operand.getOperandNumber()));
  w.write(formatv("{0} {1} with_compute_op({2}) outer_perm = {3} "
                  ": (!op, !op) -> (!op, !op, !op)",
                  name, pack, packed,
                  toText(order.empty() ? Numbers{0} : order)),
          3);
}

static void packGreedily(ScriptWriter &w, StringRef name) {
  Numbers sizes;
  while (sizes.size() < 3)
    sizes.push_back(w.random.between(1, 4));
  w.apply(name,
          "matmul_packed_sizes = " + toText(sizes) +
              " matmul_inner_dims_order = " + toText(drawPermutation(w, 3)));
  w.handle.clear();
}

static Numbers drawPadding(ScriptWriter &w) {
  return hasParallelLoop(w.target) && !w.random.oneIn(4)
             ? drawSizes(w, IteratorType::parallel)
             : drawSizes(w);
}

/// Pads the loops that have a size in `sizes`.
static void padTo(ScriptWriter &w, ArrayRef<int64_t> sizes, bool keepsPads) {
  Numbers loops, multiples;
  for (auto [loop, size] : llvm::enumerate(sizes))
    if (size != 0) {
      loops.push_back(loop);
      multiples.push_back(size);
    }
  Names required = {listZeros(w.target),
                    "padding_dimensions = " + toText(loops),
                    formatv("copy_back_op = \"{0}\"",
                            w.random.pick<StringRef>(
                                {"bufferization.materialize_in_destination",
                                 "linalg.copy", "none"}))};
  if (keepsPads)
    required.push_back("nofold_flags = " +
                       toText(Numbers(w.target->getNumOperands(), 1)));
  w.handle = w.apply("structured.pad",
                     "pad_to_multiple_of " + toText(multiples) +
                         w.drawAttributes({}, required),
                     3) +
             "#0";
}

static void pad(ScriptWriter &w, StringRef) {
  Numbers sizes = drawPadding(w);
  padTo(w, sizes, /*keepsPads=*/w.random.oneIn(3));
}

static void padIterationSpace(ScriptWriter &w, StringRef name) {
  w.apply(name,
          "to padding_sizes " + toText(drawPadding(w)) +
              " pad_to_multiple_of {" + listZeros(w.target) + "}",
          2);
  w.handle.clear();
}

static void hoistPad(ScriptWriter &w, StringRef name) {
  Numbers sizes = drawSizes(w, IteratorType::parallel);
  tileBy(w, sizes);
  padTo(w, sizes, /*keepsPads=*/true);
  w.handle = w.write(formatv("get_producer_of_operand $h[{0}] : (!op) -> !op",
                             w.random.below(w.target->getNumOperands())));
  w.apply(name,
          formatv("by {0} loops", w.random.between(1, countNonZero(sizes))));
  w.handle.clear();
}

static void promote(ScriptWriter &w, StringRef name) {
  tileBy(w, drawSizes(w));
  simple(1, {"use_alloca", "use_original_subview_size", "alignment = 16",
             "operands_to_promote = [0]"})(w, name);
}

static void promoteTensor(ScriptWriter &w, StringRef name) {
  w.handle = w.write("get_result $h[0] : (!op) -> !transform.any_value");
  w.write(name + " $h : !transform.any_value");
  w.handle.clear();
}

static void bufferizeToAllocation(ScriptWriter &w, StringRef name) {
  w.write(name + " $h" +
              w.drawAttributes({"bufferize_destination_only",
                                "memcpy_op = \"linalg.copy\""}) +
              " : !op",
          2);
  w.handle.clear();
}

static void vectorize(ScriptWriter &w, StringRef name) {
  auto op = dyn_cast<LinalgOp>(w.target);
  Numbers sizes =
      op ? op.getStaticLoopRanges()
         : Numbers(
               cast<ShapedType>(w.target->getResult(0).getType()).getShape());
  bool isDynamic = ShapedType::isDynamicShape(sizes);
  if (isDynamic && isTileable(w.target)) {
    // A tile bounds a dynamic size.
    sizes.resize(getIterators(w.target).size());
    for (int64_t &size : sizes)
      size = w.random.between(1, 4);
    tileBy(w, sizes);
  } else {
    for (int64_t &size : sizes)
      size = std::max<int64_t>(size, 1) + w.random.pick({0, 0, 1, 3});
  }
  bool isMasked = !sizes.empty() && (isDynamic || w.random.oneIn(2));
  w.applyInPlace(name, (isMasked ? "vector_sizes " + toText(sizes) : "") +
                           w.drawAttributes({"vectorize_nd_extract",
                                             "create_named_contraction"}));
  w.handle.clear();
}

static void transposeMatmul(ScriptWriter &w, StringRef name) {
  w.apply(name, w.random.oneIn(2) ? "<lhs>" : "<rhs>");
  w.handle.clear();
}

static void hoistTransfers(ScriptWriter &w, StringRef name) {
  w.apply(name, "{verify_non_zero_trip}");
}

std::vector<ScheduleStep> steps::listStructuredSteps() {
  const Names linalg = {"linalg"}, tensor = {"tensor"};
  const Predicate isMatmul = named({"linalg.matmul", "linalg.batch_matmul"});
  const Predicate isConvolution = [](Operation *op) {
    return isa<linalg::ConvolutionOpInterface>(op);
  };
  std::vector<ScheduleStep> steps = {
      {"tile_using_for", isTileable, tileUsingFor, linalg},
      {"tile_using_forall", hasParallelLoop,
       [](ScriptWriter &w, StringRef) { tileInParallel(w); }, linalg},
      {"tile_reduction_using_for", hasReduction, tileReduction("tile_sizes"),
       linalg},
      {"tile_reduction_using_forall", hasReduction,
       tileReduction("num_threads"), linalg},
      {"scalarize", both(isStructured, std::not_fn(isStatic)), simple(1),
       linalg},
      {"split", isStructured, splitLoop, linalg},
      {"split_reduction", hasReduction, splitReduction, linalg},
      {"fuse", both(isTileable, findProducer), fuse, linalg},
      {"fuse_into_containing_op", both(hasParallelLoop, findProducer),
       fuseProducer, linalg},
      {"interchange",
       both(isStructured,
            [](Operation *op) { return getIterators(op).size() > 1; }),
       interchange, linalg},
      {"generalize", both(isStructured, std::not_fn(named({"linalg.generic"}))),
       keepLoops, linalg},
      {"specialize", named({"linalg.generic"}), simple(1), linalg},
      {"flatten_elementwise", both(isStructured, std::not_fn(hasReduction)),
       simple(1), linalg},
      {"convert_to_loops", both(isStructured, isOnBuffers), simple(1), linalg},
      {"decompose", isConvolution, simple(1), linalg},
      {"decompose_interface", named({"linalg.softmax"}), simple(1), linalg},
      {"convert_conv2d_to_img2col",
       both(named({"linalg.conv_2d_nhwc_hwcf", "linalg.conv_2d_nhwc_fhwc",
                   "linalg.conv_2d_nchw_fchw",
                   "linalg.depthwise_conv_2d_nhwc_hwc"}),
            isOnTensors),
       simple(2), linalg},
      {"transpose_conv2d", named({"linalg.conv_2d_nhwc_fhwc"}), simple(1),
       linalg},
      {"transpose_matmul", isMatmul, transposeMatmul, linalg},
      {"pack", hasPermutationMaps,
       [](ScriptWriter &w, StringRef) { packLoops(w); }, linalg},
      {"pack_greedily", both(isMatmul, isOnTensors), packGreedily, linalg},
      {"pack_transpose", hasPermutationMaps, transposePack, linalg},
      {"lower_pack", named({"linalg.pack"}),
       narrowed({"tensor.pad", "tensor.expand_shape", "linalg.transpose"},
                {"lowerPadLikeWithInsertSlice = false"}),
       linalg},
      {"lower_unpack", named({"linalg.unpack"}),
       narrowed({"tensor.empty", "linalg.transpose", "tensor.collapse_shape",
                 "tensor.extract_slice"},
                {"lowerUnpadLikeWithExtractSlice = false"}),
       linalg},
      {"pad", both(isStructured, isOnTensors), pad, linalg},
      {"pad_tiling_interface", hasPermutationMaps, padIterationSpace, linalg},
      {"hoist_pad", both(hasPermutationMaps, hasParallelLoop), hoistPad,
       linalg},
      {"promote", both(isStructured, isOnBuffers), promote, linalg},
      {"promote_tensor", both(isStructured, isOnTensors), promoteTensor,
       linalg},
      {"linalg_copy_to_memref", both(named({"linalg.copy"}), isOnBuffers),
       simple(1), linalg},
      {"vectorize",
       [](Operation *op) {
         return isStructured(op) ||
                named({"tensor.pad", "linalg.pack", "linalg.unpack"})(op);
       },
       vectorize, linalg},
      {"vectorize_children_and_apply_patterns", isFunction,
       simple(1, {"vectorize_padding", "vectorize_nd_extract",
                  "fold_type_extensions_into_contract",
                  "flatten_1d_depthwise_conv",
                  "disable_multi_reduction_to_contract_patterns",
                  "disable_transfer_permutation_map_lowering_patterns"}),
       linalg},
      {"eliminate_empty_tensors", isFunction, inPlace(), linalg},
      {"rewrite_in_destination_passing_style",
       named({"tensor.pad", "tensor.generate", "tensor.from_elements"}),
       simple(1), tensor},
      {"insert_slice_to_copy",
       named({"tensor.insert_slice", "tensor.parallel_insert_slice"}),
       simple(1), tensor},
      {"bufferize_to_allocation",
       [](Operation *op) {
         return (isStructured(op) && isOnTensors(op)) ||
                named({"tensor.pad", "tensor.insert", "tensor.insert_slice",
                       "bufferization.alloc_tensor"})(op);
       },
       bufferizeToAllocation, tensor},
      {"hoist_redundant_vector_transfers",
       isFunction,
       hoistTransfers,
       {"vector"}},
      {"hoist_redundant_vector_broadcasts", isFunction, simple(1), {"vector"}},
  };
  for (ScheduleStep &step : steps)
    step.name.insert(0, "structured.");
  return steps;
}

std::vector<ScheduleStep> steps::listTestSteps() {
  const Names pairs = {"epilogue", "linalg-chain", "packed-neighbour"};
  return {
      {"test.fuse_consumer", both(hasParallelLoop, findConsumer), fuseConsumer,
       pairs},
      {"test.fuse_and_yield", both(isTileable, findProducer), fuseAndYield,
       pairs},
  };
}
