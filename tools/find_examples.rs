//! Finds the worked examples that Learn ships with. An argument sets how many puzzles to try for each technique.
//!
//! ```sh
//! cargo run --release --example find_examples > found.txt && mv found.txt src/engine/generate/examples.txt
//! ```

const DEFAULT_PUZZLES: usize = 100_000;

fn main() -> Result<(), std::num::ParseIntError> {
    let argument = std::env::args().nth(1);
    let puzzles = argument.map_or(Ok(DEFAULT_PUZZLES), |text| text.parse())?;
    print!("{}", ninefold::entry::find_examples(puzzles));
    Ok(())
}
