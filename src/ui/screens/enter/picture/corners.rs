//! The step in which the player says where the grid is.

use leptos::prelude::*;

use super::PictureFiles;
use super::corner_picker::CornerPicker;
use super::ways_in::Progress;
use crate::browser::{InLanguage, page};
use crate::session::Navigate;
use crate::session::screens::enter::picture::Scanning;
use crate::ui::parts::{Button, Problem};
use crate::words::say;

const HELP: &str = "corners-help";

#[component]
pub fn Corners(pictures: PictureFiles) -> impl IntoView {
    let picture = pictures.latest.get_untracked()?;
    let help = match picture.straightened {
        Some(_) => say!(corners_help),
        None => say!(no_grid_found).then(say!(corners_help)),
    };
    let read = move || pictures.send(Scanning::Read(Some(pictures.corners.get_untracked())));
    // So that a screen reader says why the player is here.
    page::focus_soon(HELP.to_owned());
    let step = view! {
        <div class="stack placing-corners">
            <p id=HELP tabindex="-1">
                {help.text()}
                <span class="aside shortcuts">" " {say!(corners_keys).text()}</span>
            </p>
            <CornerPicker picture=picture.whole corners=pictures.corners />
            <div class="stack">
                <Problem of=pictures.failure() />
                <Progress pictures>
                    <Button
                        label=say!(back)
                        on_press=move || pictures.enter.app.send(Navigate::Back)
                    />
                    <Button kind="primary" label=say!(read_grid) on_press=read />
                </Progress>
            </div>
        </div>
    };
    Some(step.into_any())
}
