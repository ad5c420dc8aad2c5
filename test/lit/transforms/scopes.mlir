// RUN: regionfuzz-opt %s --regionfuzz-move-definitions --split-input-file --verify-diagnostics | FileCheck %s

func.func @thread_id_stays_in_its_kernel(%n: index, %c: i1) {
  // expected-remark @below {{refused}}
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n)
             threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) {
    %r = scf.if %c -> index {
      // expected-note @below {{may mean something else outside its scope}}
      %t = gpu.thread_id x
      scf.yield %t : index
    } else {
      scf.yield %n : index
    } {regionfuzz.results = [[0, 0]]}
    gpu.terminator
  } {regionfuzz.insertion_point}
  return
}

// -----

// CHECK-LABEL: @thread_id_moves_within_its_kernel
// CHECK: gpu.thread_id
// CHECK-NEXT: scf.if
func.func @thread_id_moves_within_its_kernel(%n: index, %c: i1) {
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n)
             threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) {
    scf.if %c {
      %t = gpu.thread_id x {regionfuzz.results = [[0, 0]]}
    } {regionfuzz.insertion_point}
    gpu.terminator
  }
  return
}

// -----

// CHECK-LABEL: @arithmetic_means_the_same_anywhere
// CHECK-NEXT: arith.addi
func.func @arithmetic_means_the_same_anywhere(%n: index) {
  omp.parallel {
    %token = async.execute {
      %sum = arith.addi %n, %n {regionfuzz.results = [[0, 0]]} : index
      async.yield
    }
    omp.terminator
  } {regionfuzz.insertion_point}
  return
}

// -----

func.func @a_symbol_would_become_a_dimension(%n: index) {
  affine.for %i = 0 to 8 {
    // expected-remark @below {{refused}}
    gpu.launch blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n)
             threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) {
      // expected-note @below {{would make an affine dimension or symbol invalid}}
      %a = affine.apply affine_map<()[s0] -> (s0 * 4)>()[%i] {regionfuzz.results = [[0, 0]]}
      gpu.terminator
    } {regionfuzz.insertion_point}
  }
  return
}

// -----

// CHECK-LABEL: @a_dimension_stays_one
// CHECK-NEXT: affine.for
// CHECK-NEXT: arith.muli
// CHECK-NEXT: affine.apply
// CHECK-NEXT: affine.apply
func.func @a_dimension_stays_one(%n: index) {
  affine.for %i = 0 to 8 {
    gpu.launch blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n)
             threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) {
      %square = arith.muli %n, %n : index
      %a = affine.apply affine_map<(d0)[s0] -> (d0 + s0)>(%i)[%square]
      %b = affine.apply affine_map<(d0) -> (d0 * 4)>(%a) {regionfuzz.results = [[0, 0]]}
      gpu.terminator
    } {regionfuzz.insertion_point}
  }
  return
}

// -----

func.func @a_size_would_be_no_symbol(%n: index, %m: memref<4xf32>) {
  affine.for %i = 0 to 8 {
    // expected-remark @below {{refused}}
    gpu.launch blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n)
             threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) {
      %c0 = arith.constant 0 : index
      %any = memref.cast %m {regionfuzz.results = [[0, 0]]} : memref<4xf32> to memref<?xf32>
      affine.for %j = 0 to 2 {
        // expected-note @below {{would make an affine dimension or symbol invalid}}
        %size = memref.dim %any, %c0 : memref<?xf32>
        %a = affine.apply affine_map<()[s0] -> (s0 * 4)>()[%size]
      }
      gpu.terminator
    } {regionfuzz.insertion_point}
  }
  return
}

// -----

func.func @a_wrapper_holds_only_its_loop(%n: index) {
  // expected-note @below {{takes no further ops}}
  omp.wsloop {
    // expected-remark @below {{refused}}
    omp.loop_nest (%i) : index = (%n) to (%n) step (%n) {
      %sum = arith.addi %n, %n {regionfuzz.results = [[0, 0]]} : index
      omp.yield
    } {regionfuzz.insertion_point}
  }
  return
}

// -----

// CHECK-LABEL: @an_index_moves_within_its_block
// CHECK: linalg.index
// CHECK-NEXT: arith.muli
// CHECK-NEXT: arith.addi
func.func @an_index_moves_within_its_block(%t: tensor<4xindex>, %x: index) {
  %r = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]}
      outs(%t : tensor<4xindex>) {
  ^bb0(%o: index):
    %a = arith.addi %o, %x {regionfuzz.insertion_point} : index
    %i = linalg.index 0 : index
    %b = arith.muli %i, %x {regionfuzz.results = [[0, 0]]} : index
    linalg.yield %a : index
  } -> tensor<4xindex>
  return
}
