//! What to draw for each kind of evidence.

use serde::{Deserialize, Serialize};

use crate::engine::grid::{Cell, CellSet, Digit, DigitSet, Sum, Unit};
use crate::engine::logic::{
    Candidate, Candidates, Chain, Escape, Evidence, Exocet, Fault, Forced, Need, Node, Step,
    StrongLink,
};

use crate::game::Strength;

/// How a candidate is picked out. Each differs in shape, not only in colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Badge {
    Disc,
    CellState,
    Diamond,
    Hexagon,
    Ring,
    Struck,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Marks {
    pub shows_candidates: bool,
    /// Outlined: where the pattern is found.
    pub units: Vec<Unit>,
    /// Shaded lightly: where it acts.
    pub reach: CellSet,
    /// Shaded strongly: the pattern itself.
    pub cells: CellSet,
    /// A later badge replaces an earlier one.
    pub badges: Vec<(Candidate, Badge)>,
    pub arrows: Vec<(Node, Node, Strength)>,
    /// Placed digits that matter, each with the cells that it rules out.
    pub blockers: Vec<(Cell, CellSet)>,
    pub crossed: CellSet,
    pub placement: Option<Candidate>,
    /// A little arithmetic, written in each of the pattern's empty cells.
    pub sum: String,
    /// No candidates matter but the pattern's. In a killer the rest would be a sea of figures.
    pub is_local: bool,
}

/// How many of the badges and the arrows have been drawn at some point of a chain.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Extent {
    badges: usize,
    arrows: usize,
}

impl Marks {
    pub fn of(step: &Step, position: &Candidates) -> Self {
        Self::in_stages(step, position).0
    }

    /// With how far each sentence takes them, if the step is a chain.
    pub(super) fn in_stages(step: &Step, position: &Candidates) -> (Self, Vec<Extent>) {
        let mut marks = Self {
            shows_candidates: true,
            placement: step.placement,
            ..Self::default()
        };
        let mut stages = Vec::new();
        marks.add_evidence(step, position, &mut stages);
        marks.badge(step.eliminations.clone(), Badge::Struck);
        stages.push(marks.extent());
        (marks, stages)
    }

    const fn extent(&self) -> Extent {
        Extent {
            badges: self.badges.len(),
            arrows: self.arrows.len(),
        }
    }

    /// Short of the whole, only the cells that the last sentence has reached are shaded.
    pub(super) fn cut_to(&mut self, extent: Extent) {
        if extent != self.extent() {
            self.badges.truncate(extent.badges);
            self.arrows.truncate(extent.arrows);
            let reached = self.arrows.last().map(|(_, to, _)| to.cells);
            let first = self.badges.iter().map(|((cell, _), _)| *cell);
            self.cells = reached.unwrap_or_else(|| first.collect());
        }
    }

    pub fn revealing(placement: Candidate) -> Self {
        Self {
            placement: Some(placement),
            ..Self::default()
        }
    }

    /// Outlines and tints these units.
    pub fn around(units: Vec<Unit>) -> Self {
        let cells = units
            .iter()
            .fold(CellSet::EMPTY, |cells, unit| cells | unit.cells());
        Self {
            units,
            cells,
            ..Self::default()
        }
    }

    /// The badge that a candidate ends up with.
    pub fn badge_of(&self, candidate: Candidate) -> Option<Badge> {
        let last = self.badges.iter().rfind(|(marked, _)| *marked == candidate);
        last.map(|(_, badge)| *badge)
    }

    fn add_evidence(&mut self, step: &Step, position: &Candidates, stages: &mut Vec<Extent>) {
        match &step.evidence {
            Evidence::OnlyDigit => step
                .placement
                .into_iter()
                .for_each(|found| self.only_digit(found, position)),
            Evidence::OnlyPlace(unit) => step
                .placement
                .into_iter()
                .for_each(|found| self.only_place(*unit, found, position)),
            &Evidence::Locked { digit, base, cover } => {
                self.confined(digit, &[base], &[cover], position)
            }
            &Evidence::Seen { digit, unit } => self.confined(digit, &[unit], &[], position),
            &Evidence::Placed { unit, holder, .. } => {
                (self.units, self.cells) = (vec![unit], unit.cells());
                self.blockers = vec![(holder, CellSet::EMPTY)];
            }
            Evidence::Leftovers {
                lines,
                regions,
                source,
                ..
            } => {
                (self.units, self.reach) = (regions.clone(), Unit::cells_of(lines));
                self.cells = Unit::cells_of(lines) ^ Unit::cells_of(regions);
                self.badge(position.among(*source, DigitSet::ALL), Badge::Disc);
            }
            &Evidence::LastInCage(cage) => {
                (self.cells, self.shows_candidates) = (cage.cells, false);
                if cage.cells.len() > 1 {
                    self.sum = format!("{}−{}", cage.sum, position.grid().total(cage.cells));
                }
            }
            &Evidence::Combinations(cage) | &Evidence::Arrangement(cage) => {
                (self.cells, self.is_local) = (cage.cells, true)
            }
            &Evidence::Needed { cage, digit } => {
                self.cells = cage.cells;
                self.badge(position.of_digit(cage.cells, digit), Badge::Disc);
            }
            Evidence::Balance(span, balance) => {
                (self.units, self.reach) = (span.units.clone(), balance.caged.cells);
                (self.cells, self.shows_candidates) =
                    (balance.rest.cells, step.placement.is_none());
                let Sum { cells, total } = balance.rest;
                self.is_local = true;
                self.sum = match (step.placement, cells.is_subset(span.cells)) {
                    (None, _) => format!("Σ{total}"),
                    (Some(_), true) => format!("{}−{}", span.total, span.total - total),
                    (Some(_), false) => format!("{}−{}", span.total + total, span.total),
                };
            }
            &Evidence::NakedSubset {
                unit,
                cells,
                digits,
            }
            | &Evidence::HiddenSubset {
                unit,
                cells,
                digits,
            } => {
                self.units = vec![unit];
                self.pattern(position.among(cells, digits), Badge::Disc);
            }
            Evidence::Fish {
                digit,
                bases,
                covers,
                fins,
            } => {
                self.confined(*digit, bases, covers, position);
                self.pattern(position.of_digit(*fins, *digit), Badge::CellState);
            }
            &Evidence::Wing {
                pivot,
                pincers,
                digit,
            } => {
                for pincer in pincers {
                    for shared in position.digits(pincer).without(digit).iter() {
                        self.arrows.push((
                            Node::new(pivot, shared),
                            Node::new(pincer, shared),
                            Strength::Weak,
                        ));
                        self.link(StrongLink::in_cell(pincer, shared, digit));
                    }
                }
                self.pattern(
                    position.among(CellSet::only(pivot), DigitSet::ALL),
                    Badge::CellState,
                );
            }
            Evidence::Colours {
                digit,
                colours,
                links,
                ..
            } => {
                self.arrows = links
                    .iter()
                    .map(|link| (link.from, link.to, Strength::Strong))
                    .collect();
                for (&cells, badge) in colours.iter().zip([
                    Badge::Disc,
                    Badge::CellState,
                    Badge::Diamond,
                    Badge::Hexagon,
                ]) {
                    self.pattern(position.of_digit(cells, *digit), badge);
                }
            }
            Evidence::Rectangle {
                cells,
                pair,
                escape,
            } => {
                self.cells = *cells;
                self.badge(position.among(*cells, *pair), Badge::Disc);
                match escape {
                    Escape::Corner => {}
                    Escape::Extra(extra) => {
                        self.badge(position.of_digit(*cells, *extra), Badge::CellState)
                    }
                    Escape::Subset {
                        cells: others,
                        digits,
                        ..
                    } => self.pattern(position.among(*cells | *others, *digits), Badge::CellState),
                    Escape::Confined { units, .. } => self.units.clone_from(units),
                }
            }
            Evidence::Medusa {
                colours,
                links,
                fault,
            } => self.medusa(colours, links, *fault),
            Evidence::Templates {
                digit, templates, ..
            } => self.templates(*digit, templates, position),
            Evidence::AlignedPair {
                supposed,
                partner,
                exclusions,
            } => self.aligned_pair(*supposed, *partner, exclusions, position),
            Evidence::Exocet(exocet) => self.exocet(exocet, position),
            Evidence::Grave => self.cells = step.placement.iter().map(|found| found.0).collect(),
            Evidence::SueDeCoq { sides } => {
                for (&(unit, cells, digits), badge) in
                    sides.iter().zip([Badge::Disc, Badge::CellState])
                {
                    self.units.push(unit);
                    self.pattern(position.among(cells, digits), badge);
                }
            }
            Evidence::Chain(chain) => self.chain(chain, stages),
            Evidence::Blossom { stem, petals } => {
                for &petal in petals {
                    self.arrows.push((
                        Node::new(*stem, petal.from.digit),
                        petal.from,
                        Strength::Weak,
                    ));
                    self.link(petal);
                }
                self.pattern(
                    position.among(CellSet::only(*stem), DigitSet::ALL),
                    Badge::CellState,
                );
            }
            Evidence::Nested(case) => super::case::draw(case, position, self),
            Evidence::Forcing {
                trail,
                unmet,
                after,
            } => self.forcing(trail, *unmet, after, position, stages),
        }
    }

    fn badge(&mut self, candidates: Vec<Candidate>, badge: Badge) {
        self.badges
            .extend(candidates.into_iter().map(|candidate| (candidate, badge)));
    }

    fn pattern(&mut self, candidates: Vec<Candidate>, badge: Badge) {
        self.cells |= candidates.iter().map(|candidate| candidate.0).collect();
        self.badge(candidates, badge);
    }

    fn link(&mut self, link: StrongLink) {
        self.cells |= link.cells();
        for (node, badge) in [(link.from, Badge::Ring), (link.to, Badge::Disc)] {
            self.badge(
                node.cells.iter().map(|cell| (cell, node.digit)).collect(),
                badge,
            );
        }
        self.arrows.push((link.from, link.to, Strength::Strong));
    }

    fn confined(&mut self, digit: Digit, bases: &[Unit], covers: &[Unit], position: &Candidates) {
        self.units = bases.to_vec();
        covers.iter().for_each(|cover| self.reach |= cover.cells());
        bases
            .iter()
            .for_each(|base| self.pattern(position.of_digit(base.cells(), digit), Badge::Disc));
    }

    /// Only the cells at fault are shaded, as a cluster may cover half the board.
    fn medusa(
        &mut self,
        colours: &[Vec<Candidate>; 2],
        links: &[StrongLink],
        fault: Option<Fault>,
    ) {
        for link in links {
            self.arrows.push((link.from, link.to, Strength::Strong));
        }
        self.badge(colours[0].clone(), Badge::Disc);
        self.badge(colours[1].clone(), Badge::CellState);
        self.cells = match fault {
            Some(Fault::Clash(one, other)) => CellSet::only(one.0).with(other.0),
            Some(Fault::Empties(cell)) => CellSet::only(cell),
            None => CellSet::EMPTY,
        };
    }

    /// Every place that a template uses, with the first template picked out.
    fn templates(&mut self, digit: Digit, templates: &[CellSet], position: &Candidates) {
        let used = templates.iter().fold(CellSet::EMPTY, |all, &one| all | one);
        self.badge(position.of_digit(used, digit), Badge::Ring);
        self.reach = used;
        if let Some(&first) = templates.first() {
            self.pattern(position.of_digit(first, digit), Badge::Disc);
        }
    }

    fn aligned_pair(
        &mut self,
        (cell, digit): Candidate,
        partner: Cell,
        exclusions: &[(Digit, CellSet)],
        position: &Candidates,
    ) {
        self.cells = CellSet::only(cell).with(partner);
        for &(other, set) in exclusions {
            self.reach |= set;
            self.badge(position.among(set, DigitSet::ALL), Badge::Disc);
            self.badges.push(((partner, other), Badge::CellState));
            for from in [Node::new(cell, digit), Node::new(partner, other)] {
                let cells = set & position.places(from.digit);
                self.arrows
                    .push((from, Node { cells, ..from }, Strength::Weak));
            }
        }
    }

    fn exocet(&mut self, exocet: &Exocet, position: &Candidates) {
        let digits = position.digits_in(exocet.base);
        self.units.clone_from(&exocet.cross_lines);
        for line in &exocet.cross_lines {
            self.reach |= line.cells();
        }
        for line in exocet.band {
            self.reach -= line.cells();
        }
        self.badge(position.among(self.reach, digits), Badge::Ring);
        self.badge(position.among(exocet.base, digits), Badge::Disc);
        self.badge(position.among(exocet.targets, digits), Badge::CellState);
        self.cells = exocet.base | exocet.targets;
    }

    fn only_digit(&mut self, (cell, digit): Candidate, position: &Candidates) {
        self.reach = position.peers(cell);
        let holder = |other| (position.grid().cells_with(other) & position.peers(cell)).first();
        self.blockers = DigitSet::ALL
            .without(digit)
            .iter()
            .filter_map(holder)
            .map(|peer| (peer, CellSet::EMPTY))
            .collect();
        self.shows_candidates = self.blockers.len() + 1 < position.shape().side();
    }

    fn only_place(&mut self, unit: Unit, (cell, digit): Candidate, position: &Candidates) {
        self.units = vec![unit];
        let others = (unit.cells() & position.empty()).without(cell);
        let (blockers, unblocked) = position.blockers(others, digit);
        self.blockers = blockers
            .iter()
            .map(|blocker| (blocker, position.peers(blocker) & others))
            .collect();
        self.shows_candidates = !unblocked.is_empty();
        self.crossed = if self.shows_candidates {
            CellSet::EMPTY
        } else {
            others
        };
    }

    fn chain(&mut self, Chain { links, is_loop }: &Chain, stages: &mut Vec<Extent>) {
        let mut end = None;
        for &link in links {
            self.arrows
                .extend(end.map(|end| (end, link.from, Strength::Weak)));
            self.link(link);
            stages.push(self.extent());
            end = Some(link.to);
        }
        if let (Some(end), Some(first), true) = (end, links.first(), is_loop) {
            self.arrows.push((end, first.from, Strength::Weak));
        }
    }

    /// Each forced digit strikes out an option by a weak link, and the last option left follows by a strong one.
    fn forcing(
        &mut self,
        trail: &[Forced],
        unmet: Need,
        after: &[usize],
        position: &Candidates,
        stages: &mut Vec<Extent>,
    ) {
        let node = |(cell, digit)| Node::new(cell, digit);
        let forced = trail
            .iter()
            .map(|forced| (forced.need, &forced.after[..], Some(forced.candidate)));
        for (need, causes, result) in forced.chain([(Some(unmet), after, None)]) {
            let (cells, digits) = need.map(|need| need.options(position)).unwrap_or_default();
            let struck = position
                .among(cells, digits)
                .into_iter()
                .filter(|&option| Some(option) != result);
            for (option, &cause) in struck.zip(causes) {
                // In the contradiction, a digit that was forced may be struck out too.
                if self.badge_of(option).is_none() {
                    self.badges.push((option, Badge::Ring));
                }
                self.arrows
                    .push((node(trail[cause].candidate), node(option), Strength::Weak));
                self.arrows
                    .extend(result.map(|result| (node(option), node(result), Strength::Strong)));
            }
            if let Some(result) = result {
                self.badges.push((result, Badge::Disc));
                stages.push(self.extent());
            }
        }
        self.cells = unmet.options(position).0;
    }
}
