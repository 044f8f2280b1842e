//! Four 32-bit lanes with the few operations that the solver needs, on SIMD registers where there are any.

use std::ops::{Add, BitAnd, BitOr, Sub};

#[cfg_attr(target_arch = "x86_64", path = "sse2.rs")]
#[cfg_attr(target_feature = "simd128", path = "simd128.rs")]
#[cfg_attr(
    not(any(target_arch = "x86_64", target_feature = "simd128")),
    path = "scalar.rs"
)]
mod backend;

pub use backend::Lanes;

macro_rules! operator {
    ($trait:ident, $method:ident, $backend:ident) => {
        impl $trait for Lanes {
            type Output = Self;
            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                self.$backend(other)
            }
        }
    };
}

operator!(BitAnd, bitand, and);
operator!(BitOr, bitor, or);
operator!(Add, add, plus);
operator!(Sub, sub, minus);

impl Lanes {
    pub const ZERO: Self = Self::splat(0);

    pub const fn splat(band: u32) -> Self {
        Self::new([band; 3])
    }
}

// No browser runs the scalar backend, and few machines that run the tests do.
#[cfg(all(test, target_arch = "x86_64"))]
mod scalar;

#[cfg(all(test, target_arch = "x86_64"))]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::{Lanes, scalar};

    macro_rules! every_operation {
        ($lanes:ty, $one:expr, $other:expr) => {{
            let (one, other) = (<$lanes>::new($one), <$lanes>::new($other));
            let results = [
                one.and(other),
                one.or(other),
                one.without(other),
                one.without(one),
                one.plus(other),
                one.minus(other),
                one.up::<9>(),
                one.down::<18>(),
                one.next_band(),
            ];
            results.map(|lanes| (lanes.bands(), lanes.is_zero()))
        }};
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(9), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn the_scalar_backend_agrees_with_the_simd_one(one: [u32; 3], other: [u32; 3], kept: [bool; 3]) {
            let one = [0, 1, 2].map(|band| if kept[band] { one[band] } else { 0 });
            prop_assert_eq!(every_operation!(scalar::Lanes, one, other), every_operation!(Lanes, one, other));
        }
    }
}
