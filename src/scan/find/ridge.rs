//! Looks for a line near where one side of a cell is expected.

use super::grey::Grey;
use super::point::Point;
use crate::scan::ranks::median;

/// The side is sampled at so many places along it, and across it in steps of this share of a cell.
const ALONG: usize = 8;
const STEP: f32 = 0.03;
/// In steps: how far off a line is looked for, and how far from its middle the paper is.
const REACH: usize = 10;
const FLANK: usize = 4;
const ACROSS: usize = 2 * (REACH + FLANK) + 1;
/// The grey levels of a streak that compression alone can make.
const NOISE: f32 = 1.5;

#[derive(Clone, Copy, PartialEq)]
pub enum Lines {
    Dark,
    Light,
}

impl Lines {
    pub fn sign(self) -> f32 {
        match self {
            Self::Dark => 1.0,
            Self::Light => -1.0,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Ridge {
    pub middle: Point,
    /// It lies within the picture.
    pub is_seen: bool,
    /// From 0, for no sign of a line, to 1.
    pub support: f32,
    /// How far it lies from where it was expected, in cells.
    pub offset: f32,
    /// In grey levels. A line of the other kind counts half.
    pub depth: f32,
    /// Its depth times its width. Negative for a line of the other kind.
    pub boldness: f32,
}

/// `across` leads to the next parallel side.
pub fn ridge(grey: &Grey, [start, end]: [Point; 2], across: Point, lines: Lines) -> Ridge {
    let middle = start.towards(end, 0.5);
    if !grey.contains(middle) {
        return Ridge {
            middle,
            is_seen: false,
            support: 0.0,
            offset: 0.0,
            depth: 0.0,
            boldness: 0.0,
        };
    }
    let offset = |step: usize| (step as f32 - (REACH + FLANK) as f32) * STEP;
    // Clear of the lines that cross at each end.
    let profiles: [[f32; ACROSS]; ALONG] = std::array::from_fn(|along| {
        let place = start.towards(end, (along as f32 + 1.5) / (ALONG + 2) as f32);
        std::array::from_fn(|step| grey.at(place + across * offset(step)) * lines.sign())
    });
    let (mut best_step, mut best_score, mut clarity) = (REACH + FLANK, 0.0, 0.0);
    let mut best_depth = 0.0;
    for step in FLANK..ACROSS - FLANK {
        let mut depths = profiles.each_ref().map(|profile| {
            let middle = (profile[step - 1] + 2.0 * profile[step] + profile[step + 1]) / 4.0;
            (profile[step - FLANK] + profile[step + FLANK]) / 2.0 - middle
        });
        depths.sort_unstable_by(f32::total_cmp);
        // A line runs the whole side, where a pen's stroke does not. A dark theme may have lines of both kinds.
        let (low, high) = (depths[2], depths[ALONG - 3]);
        let depth = low.max(-high / 2.0);
        let score = depth / (1.0 + (offset(step) / 0.15).powi(2));
        if score > best_score {
            (best_step, best_score, clarity) = (step, score, depth / (depth + high - low + NOISE));
            best_depth = depth;
        }
    }
    let boldness = profiles.iter().map(|profile| {
        let paper = (profile[best_step - FLANK] + profile[best_step + FLANK]) / 2.0;
        profile[best_step - FLANK..=best_step + FLANK]
            .iter()
            .map(|value| paper - value)
            .sum::<f32>()
    });
    Ridge {
        is_seen: true,
        offset: offset(best_step),
        depth: best_depth,
        boldness: median(boldness),
        middle: middle + across * offset(best_step),
        // Text and noise reach a clarity of 0.25, and a faint line has 0.5.
        support: ((clarity - 0.25) / 0.45).clamp(0.0, 1.0),
    }
}
