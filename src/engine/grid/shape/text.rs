//! A shape as it is written in a puzzle's line.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{Shape, ShapeError};
use crate::engine::grid::{Cages, Digit, Kind};

impl Shape {
    /// The `KINDS` of a puzzle's line.
    pub fn kinds_text(&self) -> String {
        let codes = Vec::from_iter(self.kinds().map(Kind::code));
        if codes.is_empty() {
            Kind::Classic.code().to_owned()
        } else {
            codes.join("+")
        }
    }

    /// What follows the givens in a puzzle's line: a jigsaw's regions, and a killer's cages and sums.
    pub fn fields(&self) -> impl Iterator<Item = String> + use<> {
        let label = |cell| Digit::from_index(self.block_of(cell).number()).to_char();
        let regions = self
            .has(Kind::Jigsaw)
            .then(|| self.cells().iter().map(label).collect());
        regions
            .into_iter()
            .chain(self.has_cages().then(|| self.cages.text(self.cells())))
    }

    /// The reverse of displaying it, as yet unchecked.
    pub fn sketch(text: &str) -> Result<Self, ShapeError> {
        let mut fields = text.split(':');
        let kinds = fields.next().unwrap_or_default();
        let kind = |code: &str| {
            Kind::from_code(code).ok_or_else(|| ShapeError::UnknownKind(code.to_owned()))
        };
        let mut shape =
            Self::combining(&kinds.split('+').map(kind).collect::<Result<Vec<_>, _>>()?)?;
        if shape.has(Kind::Jigsaw) {
            shape = shape.with_regions_in(fields.next().unwrap_or_default())?;
        }
        if shape.has_cages() {
            let [labels, sums] = [(); 2].map(|()| fields.next().unwrap_or_default());
            shape.cages = Cages::read(shape.cells(), labels, sums).map_err(ShapeError::Cages)?;
        }
        fields
            .next()
            .map_or(Ok(shape), |_| Err(ShapeError::Surplus))
    }

    fn with_regions_in(self, regions: &str) -> Result<Self, ShapeError> {
        let mut shape = self;
        let (side, found) = (shape.side(), regions.chars().count());
        if found != side * side {
            return Err(ShapeError::RegionCells {
                found,
                wanted: side * side,
            });
        }
        for (cell, label) in shape.cells().iter().zip(regions.chars()) {
            let region = Digit::from_char(label).filter(|&region| shape.digits().contains(region));
            shape = shape.painted(cell, region.ok_or(ShapeError::RegionLabel { label, side })?);
        }
        Ok(shape)
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.kinds_text())?;
        self.fields()
            .try_for_each(|field| write!(formatter, ":{field}"))
    }
}

impl fmt::Debug for Shape {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}

impl FromStr for Shape {
    type Err = ShapeError;

    fn from_str(text: &str) -> Result<Self, ShapeError> {
        Self::sketch(text)?.checked()
    }
}

impl Serialize for Shape {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.to_string())
    }
}

impl<'de> Deserialize<'de> for Shape {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        text.parse()
            .map_err(|_| de::Error::custom("that is no shape"))
    }
}
