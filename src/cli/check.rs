//! `ringleader check`

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde_json::json;

use super::input::{open_scenario, printable, read_text};
use super::{Failure, Outcome, Verdict, print_json, submissions};
use super::{output, program};
use crate::assignments::{Assignment, CheckReport, CheckResult};
use crate::programs::Brief;
use crate::scenario::document::{Document, MAX_BYTES};
use crate::words::{Text, say};

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// A built-in name such as assignment/ring, or an assignment's file
    assignment: String,
    #[command(flatten)]
    program: program::Arguments,
    /// Print a JSON report, with each failure's replay as a scenario file's text
    #[arg(long)]
    json: bool,
    /// Run only the check of this name
    #[arg(long, value_name = "NAME")]
    only: Option<String>,
    /// Write each failure's replay into this folder
    #[arg(long, value_name = "FOLDER")]
    replays: Option<PathBuf>,
    /// Write Gradescope's results.json here
    #[arg(long, value_name = "FILE")]
    gradescope: Option<PathBuf>,
    /// Mark every program in this folder, and print CSV. In --command, {} stands for each one
    #[arg(long, value_name = "FOLDER")]
    #[arg(conflicts_with_all = ["program", "trust_program", "json", "replays", "gradescope"])]
    submissions: Option<PathBuf>,
    /// Print the handout and the starter, as a Python file to begin from
    #[arg(long, conflicts_with_all = ["a-program", "submissions", "json"])]
    starter: bool,
}

pub(super) fn check(arguments: &Arguments, out: &mut dyn Write) -> Outcome {
    let scenario = open_scenario(&arguments.assignment)?.scenario;
    let mut assignment =
        Assignment::of(&scenario).map_err(|error| locate(error, &arguments.assignment))?;
    if let Some(name) = &arguments.only {
        assignment.keep_only(name)?;
    }
    let brief = scenario.run.program().map(|it| Brief::clone(&it.brief));
    let brief = brief.unwrap_or_default();
    if arguments.starter {
        let handout = [&scenario.title, "", &scenario.description].join("\n");
        for line in handout.lines() {
            writeln!(out, "{}", format!("# {}", printable(line)).trim_end())?;
        }
        write!(out, "\n{}", brief.source.unwrap_or_default())?;
        return Ok(Verdict::Done);
    }
    if let Some(folder) = &arguments.submissions {
        let command = arguments.program.command.as_deref();
        return submissions::mark(&assignment, &brief, folder, command, out);
    }
    let program = arguments.program.start(&brief)?;
    let program = program.ok_or_else(|| Failure::BadInput(say!(program_not_given)))?;
    let (mut shown, mut written) = (0, Ok(()));
    let mut show = |results: &[CheckResult]| {
        if !arguments.json && written.is_ok() {
            written = results[shown..]
                .iter()
                .try_for_each(|it| print_result(out, it));
            shown = results.len();
        }
    };
    let marks = assignment.mark(&program, &mut show)?;
    show(&marks.checks);
    written?;
    if let Some(path) = &arguments.gradescope {
        output::write(path, format!("{:#}\n", gradescope(&marks)).as_bytes(), &[])?;
    }
    if let Some(folder) = &arguments.replays {
        write_replays(folder, &marks)?;
    }
    match arguments.json {
        true => print_json(out, &marks)?,
        false => print_total(out, &marks, arguments.replays.as_deref())?,
    }
    Ok(if marks.passed {
        Verdict::Done
    } else {
        Verdict::Failed
    })
}

/// Gives an error in an assignment's checks its file and line.
fn locate(error: crate::scenario::Error, argument: &str) -> Failure {
    let text = read_text(Path::new(argument), MAX_BYTES).unwrap_or_default();
    let located = Document::parse(&text).and_then(|it| it.locate::<()>(Err(error.clone())));
    let error = located.err().filter(|_| !text.is_empty()).unwrap_or(error);
    Failure::BadInput(Text::verbatim(format_args!("{argument}: {error}")))
}

fn print_result(out: &mut dyn Write, result: &CheckResult) -> io::Result<()> {
    let (passed, name) = (result.passed, result.name.clone());
    let heading = say!(check_result { passed, name }).to_string();
    let reason = result.reason.to_string();
    writeln!(out, "{}\n      {}", printable(&heading), printable(&reason))?;
    out.flush()
}

fn print_total(out: &mut dyn Write, marks: &CheckReport, replays: Option<&Path>) -> io::Result<()> {
    let total = say!(check_total {
        passed: marks.checks.iter().filter(|it| it.passed).count(),
        count: marks.checks.len(),
        percent: (100.0 * marks.score).round() as u32
    });
    let hint = match replays.map(|it| Text::verbatim(it.display())) {
        _ if marks.checks.iter().all(|it| it.replay.is_none()) => Text::default(),
        Some(folder) => say!(check_replays_written { folder }),
        None => say!(check_replays_hint),
    };
    writeln!(out, "\n{}", Text::sentences([total, hint]))
}

/// Each file is named by its check's place, so an earlier attempt's are replaced or removed.
fn write_replays(folder: &Path, marks: &CheckReport) -> Result<(), Failure> {
    // If this fails, so does the first write, which names the cause.
    std::fs::create_dir_all(folder).ok();
    for (check, number) in marks.checks.iter().zip(1..) {
        let path = folder.join(format!("check-{number}.toml"));
        match &check.replay {
            Some(text) => output::write(&path, text.as_bytes(), &[])?,
            None => drop(std::fs::remove_file(path)),
        }
    }
    Ok(())
}

fn gradescope(marks: &CheckReport) -> serde_json::Value {
    let test = |check: &CheckResult| {
        json!({
            "name": check.name,
            "score": if check.passed { check.weight } else { 0 },
            "max_score": check.weight,
            "status": if check.passed { "passed" } else { "failed" },
            "output": check.reason,
            "output_format": "text",
        })
    };
    json!({ "tests": Vec::from_iter(marks.checks.iter().map(test)) })
}
