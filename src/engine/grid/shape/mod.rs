//! The board that a puzzle is set on. A small one is the top left corner of the 9×9 frame, so cells and grids are the same
//! for all.

mod text;

use serde::{Deserialize, Serialize};

use super::{
    Cage, CageError, Cages, Cell, CellSet, Digit, DigitSet, FEWEST_CLUES, Grid, Kind, Unit,
    UnitKind,
};

/// Which cells and digits are in play, and the units among them.
///
/// It displays as a puzzle's line without the givens: `6x6+jigsaw:112223…`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Shape {
    /// A bit for each [`Kind`] but the classic one.
    kinds: u8,
    side: u8,
    /// Its boxes or regions, in the order of their first cells. A small board leaves the last ones empty.
    blocks: [CellSet; 9],
    cages: Cages,
}

/// Why a text is not a [`Shape`]. A region has the number that the text gave it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ShapeError {
    UnknownKind(String),
    /// They need boards of different sizes.
    Incompatible(Kind, Kind),
    /// So many cells have a region, of so many that need one.
    RegionCells {
        found: usize,
        wanted: usize,
    },
    /// It names none of this many regions.
    RegionLabel {
        label: char,
        side: usize,
    },
    RegionSize {
        region: u8,
        found: usize,
        wanted: usize,
    },
    RegionInPieces {
        region: u8,
    },
    Cages(CageError),
    /// It goes on after its last field.
    Surplus,
}

impl Shape {
    pub const CLASSIC: Self = Self::boxed(9);

    const fn boxed(side: usize) -> Self {
        let (height, width) = box_size(side);
        let (mut blocks, mut number) = ([CellSet::EMPTY; 9], 0);
        while number < side {
            let (band, stack) = (number / height, number % height);
            blocks[number] = CellSet::rectangle(band * height, stack * width, height, width);
            number += 1;
        }
        Self {
            kinds: 0,
            side: side as u8,
            blocks,
            cages: Cages::NONE,
        }
    }

    /// A jigsaw has boxes for its regions, until it is [painted](Self::painted).
    pub const fn of(kind: Kind) -> Self {
        Self {
            kinds: bit(kind),
            ..Self::boxed(kind.side())
        }
    }

    pub fn combining(kinds: &[Kind]) -> Result<Self, ShapeError> {
        let sized = kinds
            .iter()
            .copied()
            .find(|kind| kind.is_small())
            .unwrap_or_default();
        let mut shape = Self::of(sized);
        for &kind in kinds {
            let has_own_side = kind.is_small() || kind == Kind::Windoku;
            if has_own_side && kind.side() != sized.side() {
                return Err(ShapeError::Incompatible(sized, kind));
            }
            shape.kinds |= bit(kind);
        }
        Ok(shape)
    }

    /// With this cell in the region of that number. Such a shape is only a sketch until it is [checked](Self::checked).
    pub fn painted(mut self, cell: Cell, region: Digit) -> Self {
        self.blocks
            .iter_mut()
            .for_each(|block| *block = block.without(cell));
        self.blocks[region.index()] |= CellSet::only(cell);
        self
    }

    /// The same for all its cells, with these regions in turn.
    pub fn with_regions(mut self, regions: &[CellSet]) -> Self {
        self.blocks
            .iter_mut()
            .zip(regions)
            .for_each(|(block, region)| *block = *region);
        self
    }

    pub const fn caged(self, cages: Cages) -> Self {
        Self {
            cages,
            kinds: self.kinds | bit(Kind::Killer),
            ..self
        }
    }

    /// With its regions numbered in the order of their first cells, if each region and each cage is whole and of the right size.
    pub fn checked(self) -> Result<Self, ShapeError> {
        let (wanted, mut unplaced, mut numbered) = (self.side(), self.cells(), self);
        for (region, cells) in (1..).zip(&self.blocks[..wanted]) {
            if cells.len() != wanted {
                return Err(ShapeError::RegionSize {
                    region,
                    found: cells.len(),
                    wanted,
                });
            }
            if !cells.is_connected() {
                return Err(ShapeError::RegionInPieces { region });
            }
        }
        for block in &mut numbered.blocks[..wanted] {
            *block = self.block_of(unplaced.first().unwrap_or_default()).cells();
            unplaced -= *block;
        }
        self.cages.check(self.digits()).map_err(ShapeError::Cages)?;
        Ok(numbered)
    }

    pub const fn is_classic(&self) -> bool {
        self.kinds == 0
    }

    pub const fn has(&self, kind: Kind) -> bool {
        !matches!(kind, Kind::Classic) && self.kinds & bit(kind) == bit(kind)
    }

    /// None for the classic board.
    pub fn kinds(&self) -> impl Iterator<Item = Kind> + Clone {
        Kind::ALL
            .iter()
            .copied()
            .filter(|&kind| self.has(kind) && !kind.is_compound())
    }

    /// The one that it counts as: a killer if it is one, or else its size if it is small, and otherwise its first.
    pub fn kind(&self) -> Kind {
        let killers = [Kind::SmallKiller, Kind::Killer].into_iter();
        let mut own = killers
            .filter(|&kind| self.has(kind) && kind.side() == self.side())
            .chain(self.kinds());
        own.next().unwrap_or_default()
    }

    pub const fn has_cages(&self) -> bool {
        self.has(Kind::Killer)
    }

    /// Pictures can stand for a few digits, but do not add up.
    pub const fn suits_pictures(&self) -> bool {
        self.side < 9 && !self.has_cages()
    }

    pub const fn cages(&self) -> &Cages {
        &self.cages
    }

    pub fn cage_of(&self, cell: Cell) -> Option<Cage> {
        self.cages.of_cell(cell)
    }

    pub const fn side(&self) -> usize {
        self.side as usize
    }

    /// The height and the width of its boxes, if it has those.
    pub const fn box_size(&self) -> (usize, usize) {
        box_size(self.side())
    }

    pub const fn cells(&self) -> CellSet {
        CellSet::rectangle(0, 0, self.side(), self.side())
    }

    pub const fn digits(&self) -> DigitSet {
        DigitSet::from_bits((1 << self.side()) - 1)
    }

    pub fn row(&self, number: usize) -> Unit {
        Unit::new(
            UnitKind::Row,
            number,
            CellSet::rectangle(number, 0, 1, self.side()),
        )
    }

    pub fn column(&self, number: usize) -> Unit {
        Unit::new(
            UnitKind::Column,
            number,
            CellSet::rectangle(0, number, self.side(), 1),
        )
    }

    /// Its boxes, or a jigsaw's regions.
    pub fn blocks(&self) -> impl Iterator<Item = Unit> + Clone {
        (0..self.side()).map(|place| self.block(place))
    }

    fn block(&self, place: usize) -> Unit {
        // A small board has left and right boxes, but no middle ones.
        let (kind, number) = match self.side() {
            _ if self.has(Kind::Jigsaw) => (UnitKind::Region, place),
            4 => (UnitKind::Block, place / 2 * 6 + place % 2 * 2),
            6 => (UnitKind::Block, place / 2 * 3 + place % 2 * 2),
            _ => (UnitKind::Block, place),
        };
        Unit::new(kind, number, self.blocks[place])
    }

    pub fn block_of(&self, cell: Cell) -> Unit {
        self.block(
            self.blocks
                .iter()
                .position(|block| block.contains(cell))
                .unwrap_or(0),
        )
    }

    /// Those besides its rows, columns and blocks.
    pub fn extra_units(&self) -> impl Iterator<Item = Unit> + Clone {
        self.kinds().flat_map(|kind| kind.extra_units(self.side()))
    }

    /// Rows, columns, blocks, and then the others.
    pub fn units(&self) -> Vec<Unit> {
        let mut units = Vec::new();
        units.extend((0..self.side()).map(|number| self.row(number)));
        units.extend((0..self.side()).map(|number| self.column(number)));
        units.extend(self.blocks().chain(self.extra_units()));
        units
    }

    /// The cell's row, column and block, and then its others.
    pub fn units_of(&self, cell: Cell) -> Vec<Unit> {
        let mut units = vec![
            self.row(cell.row()),
            self.column(cell.column()),
            self.block_of(cell),
        ];
        units.extend(
            self.extra_units()
                .filter(|unit| unit.cells().contains(cell)),
        );
        units
    }

    /// The other cells that share a unit or a cage with this one. A solver has a [`Geometry`](super::Geometry) to look them up in.
    pub fn peers(&self, cell: Cell) -> CellSet {
        if self.is_classic() {
            return cell.classic_peers();
        }
        let caged = self
            .cage_of(cell)
            .map(|cage| cage.cells)
            .unwrap_or_default();
        (Unit::cells_of(&self.units_of(cell)) | caged).without(cell)
    }

    /// The digits that an empty cell of the grid does not see. Any other cell has none.
    pub fn unseen(&self, grid: &Grid, cell: Cell) -> DigitSet {
        if grid.get(cell).is_some() || !self.cells().contains(cell) {
            return DigitSet::EMPTY;
        }
        self.digits()
            - self
                .peers(cell)
                .iter()
                .filter_map(|peer| grid.get(peer))
                .collect()
    }

    /// Those of them that leave a way to make its cage's sum.
    pub fn allowed(&self, grid: &Grid, cell: Cell) -> DigitSet {
        self.unseen(grid, cell) & self.within_sum(grid, cell)
    }

    /// The digits in some combination that would complete the cell's cage. Once there is none, that rules nothing out.
    pub fn within_sum(&self, grid: &Grid, cell: Cell) -> DigitSet {
        let choices = self
            .cage_of(cell)
            .map(|cage| cage.combinations(grid, self.digits()));
        choices
            .and_then(|choices| choices.reduce(|all, choice| all | choice))
            .unwrap_or(DigitSet::ALL)
    }

    /// The first cage whose digits leave no way to make its sum.
    pub fn broken_cage(&self, grid: &Grid) -> Option<Cage> {
        self.cages
            .list()
            .into_iter()
            .find(|cage| cage.is_broken(grid, self.digits()))
    }

    /// The cells whose digit stands twice in a unit or a cage.
    pub fn clashes(&self, grid: &Grid) -> CellSet {
        let clashing = |cells: CellSet| {
            cells
                .iter()
                .filter(move |&cell| self.peers(cell).intersects(cells))
        };
        Digit::all()
            .flat_map(|digit| clashing(grid.cells_with(digit)))
            .collect()
    }

    /// Whether the grid has no digit but this board's, and none off it.
    pub fn holds(&self, grid: &Grid) -> bool {
        let (cells, digits) = (self.cells(), self.digits());
        grid.clues()
            .all(|(cell, digit)| cells.contains(cell) && digits.contains(digit))
    }

    /// No puzzle has fewer. Of two digits that no clue has, either could stand for the other.
    pub const fn fewest_clues(&self) -> usize {
        if self.is_classic() {
            FEWEST_CLUES
        } else if self.has_cages() {
            0
        } else {
            self.side() - 1
        }
    }

    /// Where a digit's note lies among the nine places of its cell. Fewer digits keep to its corners and edges.
    pub const fn note_place(&self, digit: Digit) -> usize {
        match (self.side, digit.index()) {
            (4, index @ ..4) => index / 2 * 6 + index % 2 * 2,
            (6, index @ 3..6) => index + 3,
            (_, index) => index,
        }
    }

    pub fn is_full(&self, grid: &Grid) -> bool {
        grid.clue_count() == self.side() * self.side()
    }
}

const fn bit(kind: Kind) -> u8 {
    match kind {
        Kind::SmallKiller => bit(Kind::Six) | bit(Kind::Killer),
        _ => (1 << kind as u8) >> 1,
    }
}

const fn box_size(side: usize) -> (usize, usize) {
    (side.isqrt(), side / side.isqrt())
}

impl Default for Shape {
    fn default() -> Self {
        Self::CLASSIC
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const REGIONS: &str =
        "111222233114442233114552333114522633444555666774885699777855699778866699778888999";

    #[test]
    fn each_kind_gives_its_cells_their_peers() {
        let peers = |kind, row, column| Shape::of(kind).peers(Cell::at(row, column)).len();
        assert_eq!(
            [Kind::Four, Kind::Six, Kind::Classic].map(|kind| peers(kind, 1, 1)),
            [7, 12, 20]
        );
        assert_eq!(
            [(0, 1), (0, 0), (4, 4)].map(|(row, column)| peers(Kind::Diagonal, row, column)),
            [20, 26, 32]
        );
        assert_eq!(
            [(0, 0), (1, 1), (3, 3)].map(|(row, column)| peers(Kind::Windoku, row, column)),
            [20, 23, 24]
        );
        assert_eq!(
            Shape::of(Kind::Six).block_of(Cell::at(2, 4)).cells(),
            CellSet::rectangle(2, 3, 2, 3)
        );
    }

    #[test]
    fn a_shape_reads_back_from_its_text_whatever_its_regions_are_called() {
        for text in [
            "classic",
            "4x4",
            "6x6+diagonal",
            "diagonal+windoku",
            &format!("jigsaw:{REGIONS}"),
        ] {
            assert_eq!(text.parse::<Shape>().unwrap().to_string(), text);
        }
        let renamed = REGIONS
            .replace('1', "x")
            .replace('9', "1")
            .replace('x', "9");
        assert_eq!(
            format!("jigsaw:{renamed}").parse(),
            Shape::sketch(&format!("jigsaw:{REGIONS}"))
        );
    }

    #[test]
    fn a_shape_that_is_not_valid_has_its_fault_named() {
        let fault =
            |kinds, regions: &str| format!("{kinds}:{regions}").parse::<Shape>().unwrap_err();
        assert_eq!(
            fault("hyper", ""),
            ShapeError::UnknownKind("hyper".to_owned())
        );
        assert_eq!(
            fault("6x6+windoku", ""),
            ShapeError::Incompatible(Kind::Six, Kind::Windoku)
        );
        assert_eq!(
            fault("jigsaw", &REGIONS[1..]),
            ShapeError::RegionCells {
                found: 80,
                wanted: 81
            }
        );
        assert_eq!(
            fault("jigsaw", &REGIONS.replacen('1', "2", 1)),
            ShapeError::RegionSize {
                region: 1,
                found: 8,
                wanted: 9
            }
        );
        assert_eq!(
            fault("4x4+jigsaw", "1122112233443345"),
            ShapeError::RegionLabel {
                label: '5',
                side: 4
            }
        );
        assert_eq!(
            fault("4x4+jigsaw", "1221122133443344"),
            ShapeError::RegionInPieces { region: 1 }
        );
    }
}
