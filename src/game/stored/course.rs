//! Progress in the course. `docs/course.md` describes it.

use serde_json::Value;

use super::fields::{field, number};
use super::{Document, Format};
use crate::engine::logic::Technique;
use crate::game::GameId;
use crate::game::course::{Course, Study};

pub struct CourseFormat;

impl Format for CourseFormat {
    type Meaning = Course;

    fn read(data: &Value) -> Option<Course> {
        let study = |&technique: &Technique| {
            let stored = data["stops"].get(technique.slug())?;
            Some((technique, read_study(stored)))
        };
        data.is_object().then(|| Course {
            has_taken_tutorial: data["tutorial"] == true,
            has_read_rules: data["rules"] == true,
            studies: Technique::ALL.iter().filter_map(study).collect(),
        })
    }

    fn write(data: &mut Value, course: &Course) {
        *field(data, "tutorial") = course.has_taken_tutorial.into();
        *field(data, "rules") = course.has_read_rules.into();
        for (technique, study) in &course.studies {
            let stored = field(field(data, "stops"), technique.slug());
            if read_study(stored) != *study {
                *field(stored, "read") = study.is_read.into();
                *field(stored, "found") = u64::from(study.found).into();
                *field(stored, "games") = study.games.iter().map(GameId::to_string).collect();
            }
        }
    }
}

impl CourseFormat {
    /// Takes in the fields that only `theirs` has, which another release may have written.
    pub fn adopt(ours: &mut Document, theirs: &Document) {
        fill_in(&mut ours.0, &theirs.0);
    }
}

/// The parser's limit on nesting bounds its depth.
fn fill_in(ours: &mut Value, theirs: &Value) {
    if ours.is_null() {
        ours.clone_from(theirs);
    } else if let (true, Some(fields)) = (ours.is_object(), theirs.as_object()) {
        for (name, value) in fields {
            fill_in(field(ours, name), value);
        }
    }
}

fn read_study(data: &Value) -> Study {
    let games = data["games"].as_array().into_iter().flatten();
    Study {
        is_read: data["read"] == true,
        found: number(&data["found"]).unwrap_or(0),
        games: games.filter_map(|id| GameId::parse(id.as_str()?)).collect(),
    }
}
