//! The corpus's labelled photos, and which of them training may see.

use std::path::{Path, PathBuf};

pub struct Photo {
    pub file: PathBuf,
    /// With dots for blanks, as is the next.
    pub givens: String,
    /// The givens and the handwriting.
    pub digits: String,
}

impl Photo {
    /// Those whose givens are known.
    pub fn all(corpus: &Path) -> Vec<Self> {
        let folder = corpus.join("photos");
        let labels =
            std::fs::read_to_string(folder.join("labels.tsv")).expect("the corpus has photos");
        let photos =
            labels
                .lines()
                .filter_map(|line| match line.split('\t').collect::<Vec<_>>()[..] {
                    [file, givens, digits] if givens.len() == 81 => Some(Self {
                        file: folder.join(file),
                        givens: givens.to_owned(),
                        digits: digits.to_owned(),
                    }),
                    _ => None,
                });
        photos.collect()
    }

    /// A third of the puzzles, with every photo of each. Nothing is trained on these.
    pub fn is_held_out(&self) -> bool {
        let terms = (1..)
            .zip(self.givens.chars())
            .map(|(place, given)| place * given.to_digit(10).unwrap_or(0));
        terms.sum::<u32>() % 3 == 0
    }
}
