use leptos::prelude::*;

use crate::browser::{InLanguage, page};
use crate::library::Switch;
use crate::ui::app::App;
use crate::words::{self, Message, say};

#[component]
pub fn KeyList(#[prop(name = "app")] _app: App) -> impl IntoView {
    let plain = |keys: &str| Message::Verbatim(keys.to_owned());
    let control = || {
        if page::is_apple() {
            say!(key_command)
        } else {
            say!(key_control)
        }
    };
    let moving = vec![
        (say!(key_move_keys), say!(key_move)),
        (say!(key_ends_keys), say!(key_ends, control = control())),
        (plain("E"), say!(key_next_empty)),
        (
            say!(key_several_keys, control = control()),
            say!(key_several),
        ),
        (say!(key_all_keys, control = control()), say!(key_all)),
        (say!(key_escape_keys), say!(key_escape)),
    ];
    let writing = vec![
        (plain("1–9"), say!(key_digit)),
        (plain("N"), say!(key_notes)),
        (say!(key_note_keys), say!(key_note)),
        (say!(key_erase_keys), say!(erase)),
        (plain("F"), say!(fill_notes)),
        (say!(key_undo_keys, control = control()), say!(key_undo)),
        (say!(key_armed_keys), say!(key_armed)),
        (say!(key_space), say!(key_next_mode)),
        (plain("Z X C V T"), say!(key_modes)),
    ];
    let help = vec![
        (plain("H G"), say!(key_hint)),
        (plain(", ."), say!(key_page)),
        (plain("K"), say!(key_check)),
        (plain("P"), say!(key_pause)),
        (plain("?"), say!(key_list)),
    ];
    let workbench = vec![
        (say!(key_lens_keys), say!(key_lens)),
        (plain("J"), say!(key_links)),
        (say!(key_trial_keys), say!(key_trial)),
        (plain("U"), say!(key_steps)),
    ];
    let aloud = vec![
        (plain("R L B"), say!(key_read_unit)),
        (plain("I"), say!(key_read_status)),
    ];
    // Nothing in here takes the focus, and a keyboard must be able to scroll it.
    view! {
        <div class="stack" tabindex="0" role="group" aria-label=say!(keys).text()>
            <KeyTable caption=say!(keys_moving) rows=moving />
            <KeyTable caption=say!(keys_writing) rows=writing />
            <KeyTable caption=say!(keys_help) rows=help />
            <KeyTable caption=words::switch_label(Switch::ExpertTools) rows=workbench />
            <KeyTable caption=say!(keys_aloud) rows=aloud />
        </div>
    }
}

#[component]
fn KeyTable(
    caption: Message,
    /// Keys with spaces between, and what they do.
    rows: Vec<(Message, Message)>,
) -> impl IntoView {
    let row = |(keys, action): &(Message, Message)| {
        let keys = keys
            .text()
            .split(' ')
            .map(|key| {
                view! {
                    <kbd>{key.to_owned()}</kbd>
                    " "
                }
            })
            .collect_view();
        view! {
            <tr>
                <th scope="row">{keys}</th>
                <td>{action.text()}</td>
            </tr>
        }
    };
    view! {
        <table class="keys">
            <caption>{caption.text()}</caption>
            <tbody>{rows.iter().map(row).collect_view()}</tbody>
        </table>
    }
}
