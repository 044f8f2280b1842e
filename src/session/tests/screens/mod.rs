mod custom;
mod help;
mod import;
pub mod practice;
mod sheets;

use super::*;
