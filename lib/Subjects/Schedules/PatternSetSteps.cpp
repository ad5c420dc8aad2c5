//===- PatternSetSteps.cpp - Script steps that apply a set of patterns ----===//

#include "lib/Subjects/Schedules/ScheduleSteps.h"

using namespace mlir;
using namespace regionfuzz;
using namespace regionfuzz::steps;

std::vector<ScheduleStep> steps::listPatternSets() {
  std::vector<ScheduleStep> steps;
  // `shape` is what the sets act on, and a set may draw from `arguments`.
  auto add = [&](StringRef dialect, const std::string &shape, const Names &sets,
                 const Names &arguments = {""}) {
    auto write = [=](ScriptWriter &w, StringRef name) {
      w.write("apply_patterns to $h {\ntransform." + name + " " +
                  w.random.pick(arguments) + "\n} : !op",
              0);
    };
    for (const std::string &set : sets)
      steps.push_back({("apply_patterns." + dialect + "." + set).str(),
                       isFunction,
                       write,
                       {shape}});
  };
  auto strategies = [](StringRef key, const Names &values) {
    Names arguments;
    for (const std::string &value : values)
      arguments.push_back((key + " = \"" + value + "\"").str());
    return arguments;
  };
  add("linalg", "linalg",
      {"decompose_pack_unpack", "erase_unnecessary_inputs",
       "fold_add_into_dest", "fold_pack_unpack_into_empty",
       "fold_unit_extent_dims_via_reshapes",
       "fold_unit_extent_dims_via_slices"});
  add("linalg", "tensor", {"decompose_pad", "pad_vectorization"});
  add("tensor", "packed-neighbour", {"fold_into_pack_and_unpack"});
  add("tensor", "sliced-result", {"bubble_up_extract_slice"});
  add("tensor", "tensor",
      {"decompose_concat", "fold_tensor_subset_ops",
       "merge_consecutive_insert_extract_slice",
       "reassociative_reshape_folding"});
  add("tensor", "unit-dim-slices",
      {"drop_redundant_insert_slice_rank_expansion"});
  add("tensor", "derived-empty", {"fold_tensor_empty"});
  add("tensor", "tensor", {"rewrite_as_constant"}, {"", "aggressive"});
  add("tensor", "vector", {"fold_tensor_subset_ops_into_vector_transfers"});
  add("memref", "loop-buffer", {"alloc_to_alloca"}, {"", "size_limit(64)"});
  add("memref", "views",
      {"expand_strided_metadata", "extract_address_computations",
       "fold_memref_alias_ops"});
  add("memref", "tensor", {"resolve_ranked_shaped_type_result_dims"});
  add("scf", "tile-size", {"for_loop_canonicalization"});
  add("vector", "vector",
      {"cast_away_vector_leading_one_dim",
       "drop_inner_most_unit_dims_from_xfer_ops",
       "drop_unit_dims_with_shape_cast",
       "interleave_to_shuffle",
       "lower_bitcast",
       "lower_broadcast",
       "lower_create_mask",
       "lower_gather",
       "lower_interleave",
       "lower_masked_transfers",
       "lower_masks",
       "lower_outerproduct",
       "lower_scan",
       "lower_shape_cast",
       "materialize_masks",
       "rank_reducing_subview_patterns",
       "reduction_to_contract",
       "sink_mem_ops",
       "sink_ops",
       "transfer_permutation_patterns",
       "unroll_from_elements",
       "unroll_to_elements"});
  add("vector", "broadcast-product", {"elementwise_to_vector"});
  add("vector", "vector.contract", {"fold_arith_extension"});
  add("vector", "sub-byte-casts", {"rewrite_narrow_types"});
  add("vector", "vector", {"lower_contraction"},
      strategies("lowering_strategy",
                 {"dot", "outerproduct", "parallelarith"}));
  add("vector", "vector", {"lower_multi_reduction"},
      strategies("lowering_strategy", {"innerparallel", "innerreduction"}));
  add("vector", "vector", {"lower_transpose"},
      strategies("lowering_strategy",
                 {"eltwise", "shuffle_1d", "shuffle_16x16"}));
  add("vector", "vector", {"split_transfer_full_partial"},
      strategies("split_transfer_strategy",
                 {"vector-transfer", "linalg-copy"}));
  add("vector", "vector", {"lower_transfer"}, {"", "max_transfer_rank = 2"});
  add("vector", "vector", {"transfer_to_scf"},
      {"", "full_unroll = true", "max_transfer_rank = 2"});
  return steps;
}
