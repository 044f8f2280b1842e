//! Four 32-bit lanes with the few operations that the solver needs, on SIMD registers where there are any.

use std::ops::{Add, BitAnd, BitOr, Sub};

#[cfg_attr(target_arch = "x86_64", path = "sse2.rs")]
#[cfg_attr(all(target_arch = "wasm32", feature = "simd"), path = "simd128.rs")]
#[cfg_attr(
    not(any(target_arch = "x86_64", all(target_arch = "wasm32", feature = "simd"))),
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
