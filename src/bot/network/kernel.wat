;; The network's two inner loops, which work on eight numbers at a time. `npm run generate`
;; assembles this into kernel-bytes.ts. Parameters are addresses in the memory.
(module
  (import "network" "memory" (memory 1))
  ;; How many sums a side has, and the value at which one is clipped.
  (import "network" "width" (global $width i32))
  (import "network" "unit" (global $unit i32))

  ;; Adds one row of 8-bit weights to the 16-bit sums, and subtracts another.
  (func (export "swap") (param $sums i32) (param $added i32) (param $removed i32)
    (local $end i32)
    (local.set $end (i32.add (local.get $added) (global.get $width)))
    (loop $eight
      (v128.store (local.get $sums)
        (i16x8.add
          (v128.load (local.get $sums))
          (i16x8.sub (v128.load8x8_s (local.get $added)) (v128.load8x8_s (local.get $removed)))))
      (local.set $sums (i32.add (local.get $sums) (i32.const 16)))
      (local.set $added (i32.add (local.get $added) (i32.const 8)))
      (local.set $removed (i32.add (local.get $removed) (i32.const 8)))
      (br_if $eight (i32.lt_u (local.get $added) (local.get $end)))))

  ;; The total of the sums, each clipped, squared and multiplied by its 16-bit weight.
  (func (export "weigh") (param $sums i32) (param $weights i32) (result i32)
    (local $end i32) (local $ceiling v128) (local $clipped v128) (local $totals v128)
    (local.set $end (i32.add (local.get $sums) (i32.mul (global.get $width) (i32.const 2))))
    (local.set $ceiling (i16x8.splat (global.get $unit)))
    (loop $eight
      (local.set $clipped
        (i16x8.min_s
          (i16x8.max_s (v128.load (local.get $sums)) (v128.const i64x2 0 0))
          (local.get $ceiling)))
      (local.set $totals
        (i32x4.add
          (local.get $totals)
          (i32x4.dot_i16x8_s
            (i16x8.mul (local.get $clipped) (local.get $clipped))
            (v128.load (local.get $weights)))))
      (local.set $sums (i32.add (local.get $sums) (i32.const 16)))
      (local.set $weights (i32.add (local.get $weights) (i32.const 16)))
      (br_if $eight (i32.lt_u (local.get $sums) (local.get $end))))
    (i32.add
      (i32.add (i32x4.extract_lane 0 (local.get $totals)) (i32x4.extract_lane 1 (local.get $totals)))
      (i32.add (i32x4.extract_lane 2 (local.get $totals)) (i32x4.extract_lane 3 (local.get $totals))))))
