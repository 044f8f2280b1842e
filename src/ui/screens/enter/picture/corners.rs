//! The step in which the player says where the grid is.

use leptos::prelude::*;

use super::PictureFiles;
use super::corner_picker::CornerPicker;
use super::ways_in::Progress;
use crate::browser::{InLanguage, page};
use crate::jobs::scanning::GridCorners;
use crate::session::Navigate;
use crate::session::screens::enter::Entering;
use crate::session::screens::enter::picture::Scanning;
use crate::ui::parts::{Button, Problem};
use crate::words::say;

const HELP: &str = "corners-help";

#[component]
pub fn Corners(pictures: PictureFiles) -> impl IntoView {
    let picture = pictures.latest.get_untracked()?;
    let choices = pictures
        .enter
        .read(|enter| enter.pictures().choices().to_vec());
    let help = pictures.enter.read(|enter| enter.pictures().guidance());
    // Until a grid has been read, its number is all that there is to choose.
    let classes = match choices.is_empty() || picture.straightened.is_some() {
        true => "stack placing-corners",
        false => "stack placing-corners choosing",
    };
    let read = move || pictures.send(Scanning::Read(Some(pictures.corners.get_untracked())));
    let choice = move |(number, corners): (usize, GridCorners)| {
        let id = format!("grid-{number}");
        let middle = [0, 1].map(|axis| corners.0.iter().map(|point| point[axis]).sum::<i32>() / 4);
        Effect::new(move || {
            page::set_style_numbers(&format!("grid-{number}"), ["--x", "--y"], middle)
        });
        view! {
            <button
                type="button"
                id=id
                class="primary choice"
                aria-label=say!(grid_number, number).text()
                on:pointerdown=|event| event.stop_propagation()
                on:click=move |_| {
                    pictures.corners.set(corners);
                    read();
                }
            >
                {number.to_string()}
            </button>
        }
        .into_any()
    };
    let type_in = |kind| {
        let on_press = move || pictures.enter.send(Entering::TypeNew(kind));
        view! { <Button kind="primary" label=say!(type_it_in) on_press /> }.into_any()
    };
    let type_in = (pictures.enter.read(|enter| enter.pictures().kind_to_type())).map(type_in);
    let reading = type_in.as_ref().map_or("primary", |_| "plain");
    // So that a screen reader says why the player is here.
    page::focus_soon(HELP.to_owned());
    let step = view! {
        <div class=classes>
            <p id=HELP tabindex="-1">
                {help.text()}
                <span class="aside shortcuts">" " {say!(corners_keys).text()}</span>
            </p>
            <CornerPicker picture=picture.whole corners=pictures.corners>
                {(1..).zip(choices).map(choice).collect::<Vec<_>>()}
            </CornerPicker>
            <div class="stack">
                <Problem of=pictures.failure() />
                <Progress pictures>
                    <Button
                        label=say!(back)
                        on_press=move || pictures.enter.app.send(Navigate::Back)
                    />
                    <Button kind=reading label=say!(read_grid) on_press=read />
                    {type_in}
                </Progress>
            </div>
        </div>
    };
    Some(step.into_any())
}
