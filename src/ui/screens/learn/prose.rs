use leptos::prelude::*;

use crate::browser::InLanguage;
use crate::teach::lesson::Block;
use crate::ui::screens::figure::Figure;
use crate::words::Message;

#[component]
pub fn Prose(blocks: Vec<Block>) -> impl IntoView {
    let block = |block| match block {
        Block::Heading(heading) => view! { <h3>{heading.text()}</h3> }.into_any(),
        Block::Paragraph(text) => view! { <Paragraph text /> }.into_any(),
        Block::Figure(page) => view! { <Figure page=*page /> }.into_any(),
        Block::Table(rows) => view! { <Table rows /> }.into_any(),
    };
    view! { <div class="prose">{blocks.into_iter().map(block).collect::<Vec<_>>()}</div> }
}

#[component]
fn Paragraph(text: Message) -> impl IntoView {
    let run = |(index, run): (usize, &str)| match index % 2 {
        0 => run.to_owned().into_any(),
        _ => view! { <dfn>{run.to_owned()}</dfn> }.into_any(),
    };
    view! { <p>{text.text().split('*').enumerate().map(run).collect::<Vec<_>>()}</p> }
}

#[component]
fn Table(rows: Vec<Vec<Message>>) -> impl IntoView {
    let cell = |row: usize, column: usize, content: &Message| match (row, column) {
        (0, _) => view! { <th scope="col">{content.text()}</th> }.into_any(),
        (_, 0) => view! { <th scope="row">{content.text()}</th> }.into_any(),
        _ => view! { <td>{content.text()}</td> }.into_any(),
    };
    let row = |(row, cells): (usize, &Vec<Message>)| {
        let cells = cells
            .iter()
            .enumerate()
            .map(|(column, content)| cell(row, column, content));
        view! { <tr>{cells.collect::<Vec<_>>()}</tr> }
    };
    view! {
        <table>
            <tbody>{rows.iter().enumerate().map(row).collect_view()}</tbody>
        </table>
    }
}
