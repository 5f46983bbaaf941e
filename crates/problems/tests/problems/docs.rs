//! `docs/problems.md` is made from the problems themselves. To write it anew, run this test with
//! `GRIDSTEP_REWRITE=1`.

use std::fmt::Write;

use gridstep_engine::form::{Bounds, Choices, Field, Form, Role};
use gridstep_engine::{Info, Manual};
use gridstep_problems::manuals;

use crate::read_as;

const OPENING: &str = "# The problems

These are the rules as the page gives them. A test makes this file from the problems' own source, so
change them there. A step's `outcome` and `counts` are those of [`step()`](library.md) and `trace --json`.

An input within a table's bounds is still refused if its **work** is above 16 million. That is an estimate of
the cells that a usual program would visit, summed over the input's games. Below its table, each problem that
counts work says how. [The limits](formats.md#limits) on the size of any input apply too.
";

fn bounds(Bounds { least, most }: Bounds) -> String {
    format!("{least} to {most}")
}

/// A row for each value that has bounds of its own.
fn limits(form: &Form, singles: Vec<&Field>) -> String {
    let all =
        singles.into_iter().chain(form.cell()).chain(form.piece_fields()).chain(form.move_fields());
    let is_bounded = |field: &&Field| {
        matches!(field.choices, Choices::Any) && !matches!(field.role, Role::Row | Role::Column)
    };
    let row = |field: &Field| {
        let name = if field.name.is_empty() { String::new() } else { format!(", {}", field.name) };
        [format!("{}{name}", field.meaning.0), bounds(field.legal), bounds(field.playable)]
    };
    let heading = ["Value", "The judge sends", "Gridstep plays"].map(String::from);
    table(std::iter::once(heading).chain(all.filter(is_bounded).map(row)).collect())
}

/// With its columns aligned, as the formatter wants them.
fn table(mut rows: Vec<[String; 3]>) -> String {
    let width = |column: usize| rows.iter().map(|row| row[column].chars().count()).max().unwrap();
    let widths = [0, 1, 2].map(width);
    rows.insert(1, widths.map(|width| "-".repeat(width)));
    let mut text = String::from("\n");
    for row in rows {
        for (cell, width) in row.iter().zip(widths) {
            write!(text, "| {cell:width$} ").unwrap();
        }
        text += "|\n";
    }
    text
}

fn section((info, manual): (&Info, &Manual)) -> Result<String, std::fmt::Error> {
    let Info { title, name, number, .. } = info;
    let mut text = format!("\n## {}\n\n`{name}`, {number}. {}\n\n", title.0, manual.input.0);
    for (number, step) in (1..).zip(manual.steps) {
        writeln!(text, "{number}. {}", step.0)?;
    }
    let case = crate::case_as(name, info.example);
    let listed = |names: Vec<&str>| format!("`{}`", names.join("`, `"));
    let outcomes = listed(info.outcomes.iter().map(|outcome| outcome.name).collect());
    let counts = listed(case.start().state().counts().0.iter().map(|(name, _)| *name).collect());
    writeln!(text, "\n{}\n\nOutcomes: {outcomes}. Counts: {counts}.", manual.output.0)?;
    if let Some(case) = case.declared() {
        text += &limits(&case.form, case.single_values().map(|(field, ..)| field).collect());
    }
    assert_eq!(manual.work.is_some(), case.work() > 0, "the work of {}", info.name);
    if let Some(work) = manual.work {
        writeln!(text, "\nWork: {work}.")?;
    }
    Ok(text)
}

#[test]
fn the_docs_give_the_rules_that_the_page_does() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/problems.md");
    let made =
        OPENING.to_owned() + &String::from_iter(manuals().map(|problem| section(problem).unwrap()));
    if std::env::var_os("GRIDSTEP_REWRITE").is_some() {
        std::fs::write(path, &made).unwrap();
    }
    let is_current = std::fs::read_to_string(path).unwrap() == made;
    assert!(is_current, "run this test with GRIDSTEP_REWRITE=1");
}

#[test]
fn work_is_refused_just_where_the_docs_say() {
    let rows = |count: usize, row: &str| format!("{row}\n").repeat(count);
    let zeros = |count: usize| "0 ".repeat(count);
    let (clean, purifier) = (rows(99, &zeros(200)), rows(2, &format!("-1 {}", zeros(199))));
    let dust = |seconds| format!("200 200 {seconds}\n{clean}{purifier}{clean}");
    let rain = |moves| format!("200 {moves}\n{}{}", rows(200, &zeros(200)), rows(moves, "1 1"));
    let fireballs = |orders| format!("100 1 {orders}\n1 1 5 1 0");
    for (problem, largest, beyond) in [
        ("dust", dust(200), dust(201)),
        ("rain", rain(80), rain(81)),
        ("fireballs", fireballs(1_579), fireballs(1_580)),
    ] {
        assert!(read_as(problem, &largest).is_ok(), "{problem}");
        let refusal = read_as(problem, &beyond).err().unwrap();
        assert!(refusal.to_string().contains("visits to cells"), "{problem}: {refusal}");
    }
}
