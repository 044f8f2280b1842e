//! Generating natively, beside QQWing.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::Instant;

use ninefold::{Grade, Order};
use ninefold_peers::median_and_p95;

/// The milliseconds between one item and the next.
fn times<T>(items: impl Iterator<Item = T>) -> Vec<f64> {
    let mut last = Instant::now();
    items
        .map(|_| {
            std::mem::replace(&mut last, Instant::now())
                .elapsed()
                .as_secs_f64()
                * 1e3
        })
        .collect()
}

fn main() {
    let pairs = [
        (Grade::Easy, "simple", 50),
        (Grade::Medium, "easy", 300),
        (Grade::Hard, "intermediate", 300),
        (Grade::Expert, "expert", 500),
    ];
    for (grade, difficulty, count) in pairs {
        let mut ours = times((0..1000).map(|seed| Order::new(grade).generate(seed).unwrap()));
        let arguments = [
            "--generate",
            &count.to_string(),
            "--difficulty",
            difficulty,
            "--one-line",
        ];
        let mut qqwing = Command::new("qqwing")
            .args(arguments)
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let mut theirs = times(BufReader::new(qqwing.stdout.take().unwrap()).lines());
        assert!(qqwing.wait().unwrap().success() && theirs.len() == count);

        let mean = |times: &[f64]| times.iter().sum::<f64>() / times.len() as f64;
        let ratio = mean(&theirs) / mean(&ours);
        let [ours, theirs] = [&mut ours, &mut theirs].map(|times| {
            let (median, p95) = median_and_p95(times);
            format!(
                "mean {:.2} ms (median {median:.2}, p95 {p95:.2})",
                mean(times)
            )
        });
        println!(
            "{}: {ours}, QQWing {difficulty} {theirs}, {ratio:.1}× as fast",
            grade.name()
        );
    }
}
