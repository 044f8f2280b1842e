//! Takes comments and indentation out of scripts and style sheets.
//!
//! It drops only comments that start a line, and joins no lines, so it need not parse either language. A minifier
//! that does would save about 1% more of the first load.

use std::fs;
use std::path::Path;

use crate::Result;

pub fn compact_all(site: &Path) -> Result<()> {
    for entry in fs::read_dir(site)? {
        let file = entry?.path();
        if file
            .extension()
            .is_some_and(|kind| kind == "js" || kind == "css")
        {
            let compacted = compact(&fs::read_to_string(&file)?)
                .map_err(|error| format!("{}: {error}", file.display()))?;
            fs::write(file, compacted)?;
        }
    }
    Ok(())
}

fn compact(source: &str) -> Result<String> {
    let mut compacted = String::new();
    let mut rest = source.trim_start();
    while !rest.is_empty() {
        if let Some(comment) = rest.strip_prefix("/*") {
            (_, rest) = comment.split_once("*/").ok_or("a comment never ends")?;
        } else {
            let line;
            (line, rest) = rest.split_once('\n').unwrap_or((rest, ""));
            if !line.starts_with("//") {
                check_is_whole(line.trim_end())?;
                compacted.extend([line.trim_end(), "\n"]);
            }
        }
        rest = rest.trim_start();
    }
    Ok(compacted)
}

/// The next line must not start inside a string or a comment, where it would be misread.
fn check_is_whole(line: &str) -> Result<()> {
    let opens_comment = line
        .rsplit_once("/*")
        .is_some_and(|(_, after)| !after.contains("*/"));
    if opens_comment || line.ends_with('\\') || line.matches('`').count() % 2 == 1 {
        return Err(format!("a string or a comment may run on from this line: {line}").into());
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_that_start_a_line_go_with_the_indentation() {
        let source = "// It's `a.\n/**\n * One.\n */\nif (a) {\r\n\n  /* Two. */ b(); // Three.\n}";
        assert_eq!(compact(source).unwrap(), "if (a) {\nb(); // Three.\n}\n");
    }

    #[test]
    fn the_rest_of_a_line_is_left_alone() {
        let source = "* + * { content: \"//  /* */\"; }\nconst FILES = {/* BUILD_FILES */};\n";
        assert_eq!(compact(source).unwrap(), source);
    }

    #[test]
    fn what_runs_over_a_line_is_refused() {
        for source in [
            "a = `\n  b`;",
            "a = 'b\\\n  c';",
            "a; /* b\n// c */",
            "/* a",
        ] {
            assert!(compact(source).is_err(), "{source}");
        }
    }
}
