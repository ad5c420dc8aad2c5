// RUN: rm -rf %t
// RUN: %exits 1 regionfuzz replay %s --pass-pipeline loop-invariant-code-motion --no-baseline --out %t --junit %t.xml
// RUN: regionfuzz report %t --html %t.html
// RUN: FileCheck %s --implicit-check-not='<script' < %t.html
// RUN: %python -c 'import sys, xml.etree.ElementTree as E; assert "<script>" in "".join(E.parse(sys.argv[1]).find(".//failure").itertext())' %t.xml

// CHECK: &lt;script&gt;
func.func @"<script>&"(%n: index) -> index {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  %r = scf.for %i = %zero to %n step %one iter_args(%x = %n) -> index {
    %left = arith.remui %one, %n : index
    scf.yield %left : index
  }
  return %r : index
}
