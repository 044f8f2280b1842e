use super::photos::Photo;

/// What `ninefold scan` makes of a photo: givens, entries and whether any cell is doubtful.
pub fn scanned(photo: &Photo) -> Option<(String, String, bool)> {
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_ninefold"));
    let output = command
        .args(["scan", "--json"])
        .arg(&photo.file)
        .output()
        .unwrap();
    let report: serde_json::Value = serde_json::from_slice(&output.stdout).ok()?;
    let grid = |name: &str| report[name].as_str().unwrap().to_owned();
    Some((
        grid("givens"),
        grid("entries"),
        !report["doubtful"].as_array().unwrap().is_empty(),
    ))
}
