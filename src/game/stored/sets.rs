//! Sets of puzzles for paper, and their options.

use serde_json::Value;

use super::fields::{field, grid, level, number, text, write_level};
use super::{Format, order};
use crate::engine::grid::Puzzle;
use crate::game::{
    BLANK_GRIDS, Extra, FIRST_NUMBERS, MOST_SET_PUZZLES, Made, Member, PaperSize, PerPage,
    PuzzleSet, SetId, SheetOptions,
};

impl Format for PuzzleSet {
    type Meaning = Self;

    fn read(data: &Value) -> Option<Self> {
        let members = data["puzzles"]
            .as_array()
            .filter(|members| (1..=MOST_SET_PUZZLES).contains(&members.len()))?;
        Some(Self {
            id: SetId(number(&data["id"])?),
            made_at: number(&data["made_at"])?,
            is_rising: data["rising"] == true,
            members: members.iter().map(member).collect::<Option<_>>()?,
            options: SheetOptions::read(&data["layout"])?,
        })
    }

    fn write(data: &mut Value, set: &Self) {
        *field(data, "id") = u64::from(set.id.0).into();
        *field(data, "made_at") = set.made_at.into();
        *field(data, "rising") = set.is_rising.into();
        SheetOptions::write(field(data, "layout"), &set.options);
        let mut members = data["puzzles"].as_array().cloned().unwrap_or_default();
        members.resize(set.members.len(), Value::Null);
        for (stored, member) in members.iter_mut().zip(&set.members) {
            let ordered = field(stored, "order");
            if ordered.is_null() || order::read(ordered) != member.order {
                order::write(ordered, member.order);
            }
            if let Some(made) = member.made {
                *field(stored, "givens") = made.puzzle.givens().to_string().into();
                *field(stored, "solution") = made.puzzle.solution().to_string().into();
                *field(stored, "seconds") = u64::from(made.seconds).into();
                write_level(stored, Some(made.level));
            }
        }
        *field(data, "puzzles") = Value::Array(members);
    }
}

/// A damaged puzzle spoils the set, as making another in its place would give a wrong answer for what was printed.
fn member(data: &Value) -> Option<Member> {
    let made = match data["givens"] {
        Value::Null => None,
        _ => Some(Made {
            puzzle: Puzzle::stored(grid(&data["givens"])?, grid(&data["solution"])?)?,
            level: level(&data["level"])?,
            seconds: number(&data["seconds"])?,
        }),
    };
    Some(Member {
        order: order::read(&data["order"]),
        made,
    })
}

const fn extra_code(extra: Extra) -> &'static str {
    match extra {
        Extra::Answers => "answers",
        Extra::Codes => "codes",
        Extra::Cover => "cover",
        Extra::NameLine => "name_line",
        Extra::Rules => "rules",
        Extra::Candidates => "candidates",
        Extra::Binding => "binding",
        Extra::PageNumbers => "page_numbers",
        Extra::Footer => "footer",
    }
}

/// What cannot be read takes its default.
impl Format for SheetOptions {
    type Meaning = Self;

    fn read(data: &Value) -> Option<Self> {
        let usual = Self::default();
        let mut options = Self {
            per_page: PerPage::ALL
                .into_iter()
                .find(|choice| number(&data["per_page"]) == Some(choice.count()))
                .unwrap_or(usual.per_page),
            paper: PaperSize::ALL
                .into_iter()
                .find(|paper| data["paper"] == paper.code())
                .unwrap_or(usual.paper),
            title: text(&data["title"]),
            first_number: number(&data["first_number"])
                .filter(|first| FIRST_NUMBERS.contains(first)),
            blank_grids: number(&data["blank_grids"])
                .filter(|count| BLANK_GRIDS.contains(count))
                .unwrap_or(0),
            extras: 0,
        };
        for extra in Extra::ALL {
            options.set(
                extra,
                data[extra_code(extra)]
                    .as_bool()
                    .unwrap_or(usual.has(extra)),
            );
        }
        Some(options)
    }

    fn write(data: &mut Value, options: &Self) {
        // An unknown choice stays until the player makes another.
        let stored = Self::read(data).filter(|_| data.is_object());
        if stored
            .as_ref()
            .is_none_or(|stored| stored.per_page != options.per_page)
        {
            *field(data, "per_page") = options.per_page.count().into();
        }
        if stored.is_none_or(|stored| stored.paper != options.paper) {
            *field(data, "paper") = options.paper.code().into();
        }
        *field(data, "title") = options.title.as_str().into();
        *field(data, "first_number") = options.first_number.into();
        *field(data, "blank_grids") = options.blank_grids.into();
        for extra in Extra::ALL {
            *field(data, extra_code(extra)) = options.has(extra).into();
        }
    }
}
