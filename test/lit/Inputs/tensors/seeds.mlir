func.func @product(%a: tensor<4x8xf32>, %b: tensor<8x4xf32>) -> tensor<4x4xf32> {
  %zero = arith.constant 0.0 : f32
  %empty = tensor.empty() : tensor<4x4xf32>
  %init = linalg.fill ins(%zero : f32) outs(%empty : tensor<4x4xf32>) -> tensor<4x4xf32>
  %r = linalg.matmul ins(%a, %b : tensor<4x8xf32>, tensor<8x4xf32>) outs(%init : tensor<4x4xf32>) -> tensor<4x4xf32>
  return %r : tensor<4x4xf32>
}

// -----

#same = affine_map<(i) -> (i)>
#sum = affine_map<(i) -> ()>
func.func @weighted_sum(%a: tensor<?xi32>, %init: tensor<i32>) -> i32 {
  %r = linalg.generic {indexing_maps = [#same, #sum], iterator_types = ["reduction"]}
      ins(%a : tensor<?xi32>) outs(%init : tensor<i32>) {
  ^bb0(%x: i32, %total: i32):
    %i = linalg.index 0 : index
    %weight = arith.index_cast %i : index to i32
    %term = arith.muli %x, %weight : i32
    %next = arith.addi %total, %term : i32
    linalg.yield %next : i32
  } -> tensor<i32>
  %value = tensor.extract %r[] : tensor<i32>
  return %value : i32
}

// -----

func.func @padded(%a: tensor<4x6xf32>, %fill: f32, %i: index) -> tensor<16xf32> {
  %part = tensor.extract_slice %a[%i, 0] [2, 4] [1, 1] : tensor<4x6xf32> to tensor<2x4xf32>
  %square = tensor.pad %part low[1, 0] high[1, 0] {
  ^bb0(%row: index, %column: index):
    tensor.yield %fill : f32
  } : tensor<2x4xf32> to tensor<4x4xf32>
  %flat = tensor.collapse_shape %square [[0, 1]] : tensor<4x4xf32> into tensor<16xf32>
  return %flat : tensor<16xf32>
}

// -----

func.func @lanes(%m: memref<?xf32>, %i: index, %x: f32, %mask: vector<4xi1>) -> f32 {
  %read = vector.mask %mask { vector.transfer_read %m[%i], %x : memref<?xf32>, vector<4xf32> } : vector<4xi1> -> vector<4xf32>
  %wide = vector.broadcast %x : f32 to vector<4xf32>
  %fused = vector.fma %read, %wide, %read : vector<4xf32>
  %mixed = vector.shuffle %fused, %wide [0, 5, 2, 7] : vector<4xf32>, vector<4xf32>
  vector.transfer_write %mixed, %m[%i] : vector<4xf32>, memref<?xf32>
  %total = vector.reduction <add>, %mixed : vector<4xf32> into f32
  return %total : f32
}
