//! Ordering a set.

use leptos::prelude::*;

use super::PrintDesk;
use super::kept::KeptSets;
use crate::browser::{InLanguage, dates, page};
use crate::engine::generate::Order;
use crate::engine::logic::{Grade, Level};
use crate::library::{MOST_SET_PUZZLES, Member, PuzzleSet, SetId, SheetOptions, SheetsDraft};
use crate::session::Sets;
use crate::ui::parts::{
    Button, Checkbox, Choices, Folded, Problem, SymmetryChoices, TextField, whole_number,
};
use crate::ui::screens::order_fields::{TechniqueField, with_clues};
use crate::words::{self, Message, say};

const LEVELS: [Option<Level>; 4] = [None, Some(Level::One), Some(Level::Two), Some(Level::Three)];

#[component]
pub(super) fn Form(desk: PrintDesk) -> impl IntoView {
    let PrintDesk { app, form, failure } = desk;
    let grade = |grade: Grade| {
        let choose = move |is_on: bool| {
            let form = &mut *form.write();
            let is_chosen = |&other: &Grade| {
                if other == grade {
                    is_on
                } else {
                    form.grades.contains(&other)
                }
            };
            form.grades = Grade::ALL.into_iter().filter(is_chosen).collect();
            form.technique = form
                .technique
                .filter(|technique| form.grades == [technique.tier().grade()]);
        };
        view! {
            <Checkbox
                label=words::grade(grade)
                is_checked=move || form.read().grades.contains(&grade)
                on_change=choose
            />
        }
        .into_any()
    };
    let start = move || match form.with_untracked(plan) {
        Ok(members) => {
            let id = SetId(page::random() as u32);
            let options = app
                .look_up(|session| session.draft::<SheetOptions>())
                .for_another_set();
            let is_rising = form.read_untracked().is_rising;
            app.send(Sets::DropEmpty);
            app.send(Sets::Keep(PuzzleSet {
                id,
                made_at: dates::now(),
                is_rising,
                members,
                options,
            }));
            desk.open(id);
        }
        Err(reason) => failure.set(Some(reason)),
    };
    view! {
        <div class="stack">
            <KeptSets desk />
            <fieldset>
                <legend>{say!(grades).text()}</legend>
                <div class="inline">{Grade::ALL.into_iter().map(grade).collect::<Vec<_>>()}</div>
            </fieldset>
            <Choices
                legend=say!(level)
                values=&LEVELS
                describe=words::level
                chosen=move || form.read().level
                on_choose=move |level| form.write().level = level
            />
            <TextField
                label=say!(how_many_puzzles)
                keyboard="numeric"
                most_characters=4
                text=move || form.read().count.clone()
                on_input=move |count| form.write().count = count
                on_enter=start
            />
            <p class="aside">{say!(sheets_help).text()}</p>
            <Checkbox
                label=say!(sheets_rising)
                is_checked=move || form.read().is_rising
                on_change=move |is_on| form.write().is_rising = is_on
            />
            <CustomFields form on_enter=start />
            <Problem of=failure />
            <Button kind="primary" label=say!(make_puzzles) on_press=start />
        </div>
    }
}

#[component]
fn CustomFields(
    form: RwSignal<SheetsDraft>,
    #[prop(into)] on_enter: Callback<()>,
) -> impl IntoView {
    let is_used = form.with_untracked(|form| !form.clues.is_empty() || form.technique.is_some());
    let only_grade = move || match form.read().grades[..] {
        [grade] => Some(grade),
        _ => None,
    };
    view! {
        <Folded label=say!(sheets_custom) is_open=is_used>
            <SymmetryChoices
                chosen=move || form.read().symmetry
                on_choose=move |symmetry| form.write().symmetry = symmetry
            />
            <TextField
                label=say!(clues)
                keyboard="numeric"
                most_characters=4
                text=move || form.read().clues.clone()
                on_input=move |clues| form.write().clues = clues
                on_enter
            />
            <TechniqueField
                grade=only_grade
                chosen=move || form.read().technique
                on_choose=move |technique| form.write().technique = technique
            />
            <p class="aside">{say!(sheets_custom_help).text()}</p>
        </Folded>
    }
}

fn plan(form: &SheetsDraft) -> Result<Vec<Member>, Message> {
    let &first = form.grades.first().ok_or_else(|| say!(choose_a_grade))?;
    let Some(count @ 1..=MOST_SET_PUZZLES) = whole_number(&form.count) else {
        return Err(say!(sheet_count_range, most = MOST_SET_PUZZLES));
    };
    let custom = with_clues(
        Order {
            technique: form.technique,
            ..Order::new(first)
        },
        &form.clues,
    )?;
    form.members(count, custom)
        .map_err(|(grade, error)| grade_refused(grade, words::generate_error(error)))
}

pub fn grade_refused(grade: Grade, reason: Message) -> Message {
    say!(sheets_grade_refused, grade = words::grade(grade), reason)
}
