use leptos::prelude::*;

use crate::browser::InLanguage;
use crate::teach::lesson::Block;
use crate::ui::coach::figure::Figure;
use crate::words::Message;

#[component]
pub fn Prose(blocks: Vec<Block>) -> impl IntoView {
    let block = |block| match block {
        Block::Heading(heading) => view! { <h3>{heading.text()}</h3> }.into_any(),
        Block::Paragraph(text) => view! { <Paragraph text /> }.into_any(),
        Block::Figure(page) => view! { <Figure page=*page /> }.into_any(),
        Block::Table(rows) => view! { <Table rows /> }.into_any(),
    };
    let section = |blocks: Vec<Block>| {
        let has_picture = blocks.iter().any(|block| matches!(block, Block::Figure(_)));
        let kind = if has_picture { "illustrated" } else { "" };
        view! { <section class=kind>{blocks.into_iter().map(block).collect::<Vec<_>>()}</section> }
    };
    view! { <div class="prose">{sections(blocks).into_iter().map(section).collect_view()}</div> }
}

/// A section starts at a heading and ends at its picture, so that a wide screen can set the two side by side.
fn sections(blocks: Vec<Block>) -> Vec<Vec<Block>> {
    let mut sections: Vec<Vec<Block>> = Vec::new();
    for block in blocks {
        let open = sections.last_mut().filter(|section| {
            !matches!(block, Block::Heading(_)) && !matches!(section.last(), Some(Block::Figure(_)))
        });
        match open {
            Some(section) => section.push(block),
            None => sections.push(vec![block]),
        }
    }
    sections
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
