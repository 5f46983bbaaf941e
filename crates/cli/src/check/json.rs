//! The report for editors and scripts. Its fields are promised: see `docs/find-a-bug.md`.

use std::io::{self, Write};

use serde_json::json;

use super::{Args, Outcome};

pub fn write(outcome: &Outcome, _: &Args, out: &mut impl Write) -> io::Result<()> {
    let (rules, fault, compiler) = match outcome {
        Outcome::NotCompiled(run, rules) => (*rules, None, Some(run)),
        Outcome::Checked(report, rules) => (Some(*rules), report.fault.as_ref(), None),
    };
    let verdict = match (fault, compiler) {
        (Some(fault), _) => json!(fault.verdict),
        (_, Some(_)) => json!("compile-error"),
        _ => json!("passed"),
    };
    let report = json!({
        "rules": rules.map(|rules| rules.info.name),
        "verdict": verdict,
        "cause": fault.and_then(|fault| fault.cause),
        "line": fault.and_then(|fault| fault.line).or(compiler.and_then(|run| run.line)),
        "input": fault.map(|fault| &fault.input),
        "expected": fault.map(|fault| &fault.expected),
        "actual": fault.map(|fault| &fault.actual),
        "errors": fault.map(|fault| &fault.errors).or(compiler.map(|run| &run.errors)),
        "move": fault.map(|fault| fault.at).filter(|&at| at > 0),
    });
    writeln!(out, "{report}")
}
