//! `ringleader check --mutants`: which small changes to a right program still get full marks?

use std::io::Write;
use std::time::Duration;

use serde::Serialize;

use super::check::Task;
use super::input::printable;
use super::{CommandResult, Failure, Verdict, parallel, print_json};
use crate::assignments::Mutant;
use crate::programs::{Launcher, PythonSource};
use crate::words::{Text, say};

#[derive(Serialize)]
struct Report<'a> {
    mutants: usize,
    survivors: Vec<&'a Mutant>,
}

pub(super) fn try_mutants(task: &Task, out: &mut dyn Write) -> CommandResult {
    let flags = &task.arguments.program;
    let (launcher, solution) = match (&flags.program, &task.assignment.solution) {
        (Some(path), _) => (flags.own_python()?, super::program::read_source(path)?),
        (None, Some(text)) => (
            flags.confinement.python(&[])?,
            PythonSource::alone(text.clone()),
        ),
        (None, None) => return Err(Failure::BadInput(say!(mutants_no_solution))),
    };
    let judge = task.judge()?;
    let passes = |source: &PythonSource| passes(task, &launcher, judge.as_ref(), source);
    if !passes(&solution)? {
        return Err(Failure::BadInput(say!(mutants_solution_fails)));
    }
    let mutants = Mutant::all(&mut launcher.python(&solution)).map_err(Failure::BadInput)?;
    eprintln!(
        "{}",
        say!(mutants_begin {
            count: mutants.len()
        })
    );
    let survived = parallel::map(mutants.len(), |place| {
        let mutant = &mutants[place];
        let mut source = solution.clone();
        source.main = mutant.applied_to(&solution.main);
        let survived = passes(&source)?;
        if survived {
            eprintln!("{}", say!(mutants_survived { line: mutant.line }));
        }
        Ok(survived)
    });
    let survived = survived
        .into_iter()
        .collect::<Result<Vec<bool>, Failure>>()?;
    let survivors = mutants.iter().zip(survived).filter(|it| it.1);
    let report = Report {
        mutants: mutants.len(),
        survivors: survivors.map(|it| it.0).collect(),
    };
    match task.arguments.json {
        true => print_json(out, &report)?,
        false => print_report(out, &report)?,
    }
    Ok(Verdict::Done)
}

fn passes(
    task: &Task,
    launcher: &Launcher,
    judge: Option<&Launcher>,
    source: &PythonSource,
) -> Result<bool, Failure> {
    let limit = Duration::from_secs(task.arguments.time_limit);
    let process = launcher.python(source).muted().limited_to(limit);
    let program = process.started(&task.brief, Some(source.main.clone()), judge);
    Ok(task
        .assignment
        .passes(&program.map_err(Failure::BadInput)?, &mut || {})?)
}

fn print_report(out: &mut dyn Write, report: &Report) -> std::io::Result<()> {
    for mutant in &report.survivors {
        let change = say!(mutants_change {
            line: mutant.line,
            before: Text::verbatim(&mutant.before),
            after: Text::verbatim(&mutant.after)
        });
        writeln!(out, "{}", printable(&change.to_string()))?;
    }
    let total = say!(mutants_total {
        survivors: report.survivors.len(),
        count: report.mutants
    });
    writeln!(out, "\n{total}")
}
