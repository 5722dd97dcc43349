//! Gradescope's `results.json`, and the autograder that writes it.

use std::io::{self, Cursor, Write};
use std::path::Path;

use serde_json::{Value, json};
use zip::write::{SimpleFileOptions, ZipWriter};

use super::check::Task;
use super::input::in_file;
use super::submissions::{Unmarked, words_for_each};
use super::{CommandResult, Failure, Verdict};
use crate::assignments::{CheckReport, CheckResult};
use crate::homework::submissions::Download;
use crate::scenario::assignment::for_marking;
use crate::scenario::document::to_text;
use crate::words::{Text, say};

const SETUP: &str = include_str!("gradescope/setup.sh");
const RUN: &str = include_str!("gradescope/run_autograder");
/// The licences of what this program holds. `scripts/notices/command-line.js` writes them.
const NOTICES: &str = include_str!("NOTICES");

/// Marks the one student whose files are at `handed_in`.
pub(super) fn mark_student(task: &Task, handed_in: &Path) -> Result<CheckReport, Failure> {
    let marker = task.marker()?;
    let download = Download::of_student(handed_in).map_err(|cause| in_file(handed_in, cause))?;
    let submission = &download.submissions[0];
    let files = download.files_of(submission).map_err(Unmarked::NoProgram);
    match files.and_then(|files| marker.mark(submission, files)) {
        Ok(report) => Ok(report),
        Err(Unmarked::NoProgram(reason)) => {
            let check = CheckResult::new(say!(check_one_program), false, reason);
            Ok(CheckReport::of(vec![check]))
        }
        Err(Unmarked::NotRun(reason)) => Err(Failure::BadInput(reason)),
    }
}

pub(super) fn results(report: &CheckReport, points: f64) -> Value {
    let weight: u32 = report.checks.iter().map(|it| it.weight).sum();
    let scaled = |share: f64| (100.0 * points * share).round() / 100.0;
    let test = |check: &CheckResult| {
        let most = scaled(f64::from(check.weight) / f64::from(weight));
        json!({
            "name": check.name,
            "score": if check.passed { most } else { 0.0 },
            "max_score": most,
            "status": if check.passed { "passed" } else { "failed" },
            "output": check.reason,
            "output_format": "text",
            "visibility": if check.hidden { "after_published" } else { "visible" },
        })
    };
    json!({
        "score": scaled(report.score),
        "tests": Vec::from_iter(report.checks.iter().map(test)),
    })
}

/// It has no score, so that nobody takes it for a zero.
pub(super) fn unmarked(cause: &Text) -> Value {
    let output = say!(gradescope_unmarked {
        cause: cause.clone()
    });
    json!({ "output": output, "output_format": "text" })
}

/// The zip holds this very program, so that the autograder needs no compiler and no download.
pub(super) fn write_autograder(task: &Task, path: &Path) -> CommandResult {
    if !cfg!(all(target_os = "linux", target_arch = "x86_64")) {
        return Err(Failure::BadInput(say!(gradescope_needs_linux)));
    }
    let arguments = task.arguments;
    let confinement = &arguments.program.confinement;
    let mut flags = vec![
        format!("--points={}", arguments.points()),
        format!("--time-limit={}", arguments.time_limit),
    ];
    if let Some(command) = &arguments.program.command {
        words_for_each(command)?;
        flags.push(format!("--command={command}"));
    }
    flags.extend(arguments.only.iter().map(|it| format!("--only={it}")));
    flags.extend(
        confinement
            .runtime
            .iter()
            .map(|it| format!("--runtime={}", it.display())),
    );
    flags.extend(confinement.unconfined.then(|| "--unconfined".into()));
    let flags = shlex::try_join(flags.iter().map(String::as_str)).map_err(io::Error::other)?;

    task.judge()?;
    let assignment = to_text(&for_marking(task.scenario.instructors_keys()));
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in [
        ("setup.sh", SETUP.into()),
        ("run_autograder", RUN.replace("FLAGS", &flags).into_bytes()),
        ("assignment.toml", assignment.into_bytes()),
        ("ringleader", std::fs::read(std::env::current_exe()?)?),
        ("NOTICES", NOTICES.into()),
    ] {
        let options = SimpleFileOptions::default().unix_permissions(0o755);
        zip.start_file(name, options).map_err(io::Error::from)?;
        zip.write_all(&bytes)?;
    }
    let bytes = zip.finish().map_err(io::Error::from)?.into_inner();
    arguments.write(path, &bytes)?;
    let points = Text::verbatim(arguments.points());
    eprintln!("{}", say!(gradescope_written { points }));
    Ok(Verdict::Done)
}
