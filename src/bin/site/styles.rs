//! Joins the screen's style sheets into two, which saves requests and compresses better: one for the first load, and
//! one that `start.js` fetches with the first chunk.

use std::fs;
use std::path::Path;

use crate::Result;

/// The page keeps its link to this one, and `start.js` puts the other right after it.
const FIRST: &str = "style.css";
const LATER: &str = "later.css";
/// Where the parts of the later sheet come from. Trunk stages all sheets side by side.
const LATER_SOURCES: &str = "styles/later";
const PRINT: &str = "print.css";

/// The names of the sheets that a page links, in its order, and the page with only the links that it still needs.
#[derive(Debug, Default)]
struct Sorted<'a> {
    first: Vec<&'a str>,
    later: Vec<&'a str>,
    page: String,
}

pub fn join(site: &Path) -> Result<()> {
    let page = site.join("index.html");
    let html = fs::read_to_string(&page)?;
    let sorted = sort(&html, |name| Path::new(LATER_SOURCES).join(name).exists())?;
    for (joined, parts) in [(FIRST, sorted.first), (LATER, sorted.later)] {
        let mut rules = String::new();
        for name in &parts {
            rules += &fs::read_to_string(site.join(name))?;
            fs::remove_file(site.join(name))?;
        }
        // A site that is packaged again has its later sheet already.
        if !parts.is_empty() {
            fs::write(site.join(joined), rules)?;
        }
    }
    Ok(fs::write(page, sorted.page)?)
}

fn sort(html: &str, is_later: impl Fn(&str) -> bool) -> Result<Sorted<'_>> {
    let mut sorted = Sorted::default();
    for line in html.lines().filter(|line| !line.trim().is_empty()) {
        let name = linked_sheet(line).filter(|&name| name != PRINT);
        match name {
            Some(name) if is_later(name) => sorted.later.push(name),
            Some(name) if sorted.later.is_empty() => sorted.first.push(name),
            Some(name) => {
                return Err(
                    format!("index.html must link {name} before those of {LATER_SOURCES}").into(),
                );
            }
            None => {}
        }
        if name.is_none_or(|name| name == FIRST) {
            sorted.page.extend([line, "\n"]);
        }
    }
    if !sorted.first.contains(&FIRST) {
        return Err(format!("found no link to {FIRST} in index.html").into());
    }
    Ok(sorted)
}

fn linked_sheet(line: &str) -> Option<&str> {
    let link = line
        .trim()
        .strip_prefix(r#"<link rel="stylesheet" href="./"#)?;
    link.split('"').next()?.rsplit('/').next()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn page(sheets: &[&str]) -> String {
        let link = |name: &&str| format!("  <link rel=\"stylesheet\" href=\"./{name}.css\"/>\n");
        String::from("<head>\n") + &sheets.iter().map(link).collect::<String>()
    }

    fn is_later(name: &str) -> bool {
        name == "guide.css"
    }

    #[test]
    fn the_page_keeps_only_the_first_sheet_and_the_one_for_print() {
        let html = page(&["themes", "style", "board", "guide", "print"]);
        let sorted = sort(&html, is_later).unwrap();
        assert_eq!(sorted.first, ["themes.css", "style.css", "board.css"]);
        assert_eq!(sorted.later, ["guide.css"]);
        assert_eq!(sorted.page, page(&["style", "print"]));
    }

    #[test]
    fn a_page_whose_cascade_would_change_or_that_lacks_the_first_sheet_is_refused() {
        assert!(sort(&page(&["style", "guide", "board"]), is_later).is_err());
        assert!(sort(&page(&["themes"]), is_later).is_err());
    }
}
