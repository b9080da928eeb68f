//! The products of a stack's rows with the first layer, which take most of a pass's time.

use crate::net::{OUTPUTS, Row, SECOND};

/// A sum for each unit of the second layer, and for each output.
pub(crate) type Sums = [i32; SECOND + OUTPUTS];

#[inline]
pub(crate) fn products(stack: &[Row], units: &Row) -> Sums {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") {
        #[expect(unsafe_code, reason = "the compiler's own vector code takes four times as long")]
        // SAFETY: the processor has AVX2.
        return unsafe { with_avx2(stack, units) };
    }
    portable(stack, units)
}

#[inline(never)]
#[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
pub(crate) fn portable(stack: &[Row], units: &Row) -> Sums {
    std::array::from_fn(|row| dot(&stack[row].0, &units.0))
}

#[inline(always)]
pub(crate) fn dot<const N: usize>(one: &[i16; N], other: &[i16; N]) -> i32 {
    let mut sum = 0_i32;
    for unit in 0..N {
        sum = sum.wrapping_add(i32::from(one[unit]) * i32::from(other[unit]));
    }
    sum
}

/// It takes four rows at a time, so that they share the work of adding up their lanes.
#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2")]
fn with_avx2(stack: &[Row], units: &Row) -> Sums {
    use std::arch::x86_64::{
        __m256i, _mm256_add_epi32, _mm256_hadd_epi32, _mm256_madd_epi16, _mm256_setzero_si256,
    };

    let vector = |row: &Row, place: usize| bytemuck::cast(row.0.as_chunks::<16>().0[place]);
    let mut sums = [0; SECOND + OUTPUTS];
    for (sums, rows) in sums.as_chunks_mut::<4>().0.iter_mut().zip(stack.as_chunks::<4>().0) {
        let mut totals = [_mm256_setzero_si256(); 4];
        for place in 0..units.0.len() / 16 {
            let units: __m256i = vector(units, place);
            for (total, row) in totals.iter_mut().zip(rows) {
                *total = _mm256_add_epi32(*total, _mm256_madd_epi16(units, vector(row, place)));
            }
        }
        let [a, b, c, d] = totals;
        let halves = _mm256_hadd_epi32(_mm256_hadd_epi32(a, b), _mm256_hadd_epi32(c, d));
        let [low, high]: [[i32; 4]; 2] = bytemuck::cast(halves);
        *sums = [0, 1, 2, 3].map(|row| low[row].wrapping_add(high[row]));
    }
    sums
}
