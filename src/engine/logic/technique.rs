//! The one table of techniques.

use serde::{Deserialize, Serialize};

use super::findings::{Finder, Findings};
use super::techniques::{
    chains, colouring, fish, forcing, intersections, sets, single_digit, singles, subsets,
    sue_de_coq, uniqueness, wings,
};
use super::{Candidates, Step, Tier};

macro_rules! techniques {
    ($($technique:ident $name:literal $tier:ident $finder:expr;)*) => {
        /// A way of reasoning. They are declared in the order in which a person would try them.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
        #[non_exhaustive]
        pub enum Technique {
            $(#[doc = $name] $technique,)*
        }

        impl Technique {
            pub(crate) const ALL: &[Self] = &[$(Self::$technique,)*];

            /// The technique's usual English name.
            pub const fn name(self) -> &'static str {
                match self { $(Self::$technique => $name,)* }
            }

            pub(crate) const fn tier(self) -> Tier {
                match self { $(Self::$technique => Tier::$tier,)* }
            }

            fn finder(self) -> Finder {
                match self { $(Self::$technique => $finder,)* }
            }
        }
    };
}

techniques! {
    FullHouse           "Full House"                  NakedSingles singles::full_house;
    HiddenSingle        "Hidden Single"               Singles      singles::hidden;
    NakedSingle         "Naked Single"                NakedSingles singles::naked;
    Pointing            "Pointing"                    Pairs        intersections::pointing;
    BoxLine             "Box/Line Reduction"          Pairs        intersections::box_line;
    NakedPair           "Naked Pair"                  Pairs        subsets::naked::<2>;
    HiddenPair          "Hidden Pair"                 Pairs        subsets::hidden::<2>;
    NakedTriple         "Naked Triple"                Subsets      subsets::naked::<3>;
    HiddenTriple        "Hidden Triple"               Subsets      subsets::hidden::<3>;
    NakedQuad           "Naked Quad"                  Subsets      subsets::naked::<4>;
    HiddenQuad          "Hidden Quad"                 Subsets      subsets::hidden::<4>;
    XWing               "X-Wing"                      Expert       fish::basic::<2>;
    Skyscraper          "Skyscraper"                  Expert       single_digit::skyscraper;
    Kite                "Two-String Kite"             Expert       single_digit::kite;
    TurbotFish          "Turbot Fish"                 Expert       single_digit::turbot_fish;
    XyWing              "XY-Wing"                     Expert       wings::xy;
    Swordfish           "Swordfish"                   Expert       fish::basic::<3>;
    XyzWing             "XYZ-Wing"                    Expert       wings::xyz;
    RemotePair          "Remote Pair"                 Expert       chains::remote_pairs;
    WWing               "W-Wing"                      Expert       wings::w;
    EmptyRectangle      "Empty Rectangle"             Expert       single_digit::empty_rectangle;
    FinnedXWing         "Finned X-Wing"               Expert       fish::finned::<2>;
    SashimiXWing        "Sashimi X-Wing"              Expert       fish::sashimi::<2>;
    Rectangle1          "Unique Rectangle 1"          Extreme      uniqueness::type_1;
    Rectangle2          "Unique Rectangle 2"          Extreme      uniqueness::type_2;
    Rectangle4          "Unique Rectangle 4"          Extreme      uniqueness::type_4;
    Rectangle3          "Unique Rectangle 3"          Extreme      uniqueness::type_3;
    Rectangle5          "Unique Rectangle 5"          Extreme      uniqueness::type_5;
    Rectangle6          "Unique Rectangle 6"          Extreme      uniqueness::type_6;
    HiddenRectangle     "Hidden Rectangle"            Extreme      uniqueness::hidden;
    AvoidableRectangle  "Avoidable Rectangle"         Extreme      uniqueness::avoidable;
    BugPlusOne          "BUG+1"                       Extreme      uniqueness::bug_plus_one;
    SimpleColouring     "Simple Colouring"            Expert       colouring::simple;
    Jellyfish           "Jellyfish"                   Expert       fish::basic::<4>;
    FinnedSwordfish     "Finned Swordfish"            Expert       fish::finned::<3>;
    SashimiSwordfish    "Sashimi Swordfish"           Expert       fish::sashimi::<3>;
    WxyzWing            "WXYZ-Wing"                   Expert       sets::wing::<3>;
    MultiColouring      "Multi-Colouring"             Expert       colouring::multiple;
    FinnedJellyfish     "Finned Jellyfish"            Expert       fish::finned::<4>;
    SashimiJellyfish    "Sashimi Jellyfish"           Expert       fish::sashimi::<4>;
    XChain              "X-Chain"                     Expert       chains::x;
    XyChain             "XY-Chain"                    Expert       chains::xy;
    NiceLoop            "Nice Loop"                   Expert       chains::nice_loop;
    Aic                 "Alternating Inference Chain" Expert       chains::alternating;
    SueDeCoq            "Sue de Coq"                  Extreme      sue_de_coq::find;
    GroupedNiceLoop     "Grouped Nice Loop"           Extreme      chains::grouped_loop;
    GroupedAic          "Grouped Chain"               Extreme      chains::grouped;
    AlsXz               "ALS-XZ"                      Extreme      chains::of_sets::<2>;
    AlsXyWing           "ALS-XY-Wing"                 Extreme      chains::of_sets::<3>;
    DeathBlossom        "Death Blossom"               Extreme      sets::death_blossom;
    AlsChain            "ALS Chain"                   Extreme      chains::of_any_sets;
    MixedChain          "Chain with Sets"             Extreme      chains::mixed;
    ForcingChain        "Forcing Chain"               Extreme      forcing::chain;
    DynamicForcingChain "Dynamic Forcing Chain"       Extreme      forcing::dynamic;
}

/// Kinds of chain that are about as hard as each other, so that the shortest is taken whatever its kind.
const RIVALS: [&[Technique]; 3] = {
    use Technique::*;
    [
        &[XChain, XyChain, NiceLoop, Aic],
        &[GroupedNiceLoop, GroupedAic],
        &[AlsChain, MixedChain],
    ]
};

impl Technique {
    /// Every step that this technique finds in a position. A kind of chain also finds the simpler kinds within it.
    pub fn find_all(self, position: &Candidates) -> Vec<Step> {
        Findings::all(self).run(self.finder(), position)
    }

    /// The plainest step that this technique finds in a position.
    pub(crate) fn find(self, position: &Candidates) -> Option<Step> {
        Findings::first(self).run(self.finder(), position).pop()
    }

    /// The same, unless a later kind of chain has a shorter one.
    pub(super) fn find_or_better(self, position: &Candidates) -> Option<Step> {
        let first = self.find(position)?;
        let rivals = RIVALS
            .into_iter()
            .flat_map(|kinds| kinds.iter().skip_while(|&&kind| kind != self).skip(1));
        Some(rivals.fold(first, |best, &rival| {
            Findings::shorter_than(rival, best.evidence.size())
                .run(rival.finder(), position)
                .pop()
                .unwrap_or(best)
        }))
    }

    /// The name in lower case with hyphens, for flags and links.
    pub(crate) fn slug(self) -> String {
        self.name().to_ascii_lowercase().replace([' ', '/'], "-")
    }

    pub(crate) fn from_slug(slug: &str) -> Option<Self> {
        Self::ALL
            .iter()
            .copied()
            .find(|technique| technique.slug() == slug)
    }

    /// Sorts techniques from easy to hard.
    pub(crate) const fn difficulty(self) -> (Tier, usize) {
        (self.tier(), self as usize)
    }
}
