mod checking;
mod collections;
mod custom;
mod entering;
pub mod practice;
mod sheets;

use super::*;
