//! Finds the worked examples that Learn ships with:
//!
//! ```sh
//! cargo run --release --example find_examples > found.txt && mv found.txt src/engine/generate/examples.txt
//! ```

fn main() {
    print!("{}", ninefold::entry::find_examples(400_000));
}
